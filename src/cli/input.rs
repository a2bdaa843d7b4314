//! Reading the levels that a command names, and reporting the bad ones.

use std::{
    io::{self, Write},
    path::Path,
};

use serde::Serialize;

use super::{Status, complain, write_json};
use crate::level::{
    LevelError,
    pack::{self, Contents, Listed, Pack},
    text::printable,
};

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether the argument is itself a share code or a link, and no file's name.
pub(super) fn is_code(path: &Path) -> bool {
    let is_link = |text: &str| text.contains('#');
    let is_meant = |text: &str| {
        pack::is_code(text)
            && (is_link(text)
                || !text.contains(['.', '/', '\\'])
                || Contents::of_text(text).is_ok())
    };
    path.to_str().is_some_and(is_meant) && !path.exists()
}

pub(super) fn is_folder(path: &Path) -> bool {
    path.is_dir() && !is_standard_input(path)
}

/// What is in a file, on standard input, or in the argument itself if that is a share code.
pub(super) fn read(path: &Path) -> Result<Contents, LevelError> {
    match path {
        _ if is_standard_input(path) => Contents::of_bytes(&pack::read_bytes(Ok(io::stdin()))?),
        _ if is_code(path) => Contents::of_text(&path.to_string_lossy()),
        _ => pack::read_file(path),
    }
}

/// What `path` holds, a folder being a pack too. Tells the user of all that is wrong in it, and
/// returns with it whether nothing was.
pub(super) fn read_whole(path: &Path) -> Option<(Contents, Status)> {
    let mut status = Status::Fine;
    let mut look_at = |file: &Path, reading: &Result<_, LevelError>| {
        if let Err(error) = reading {
            report(file, error);
            status = Status::BadInput;
        }
    };
    let contents = if is_folder(path) {
        let listed = expand(path).inspect(|it| look_at(&it.file, &it.member.reading));
        Contents::Pack(Pack::of_folder(path, listed))
    } else {
        let contents = read(path).inspect_err(|error| report(path, error)).ok()?;
        if let Contents::Pack(pack) = &contents {
            pack.members().for_each(|member| look_at(path, &member.reading));
        }
        contents
    };
    Some((contents, status))
}

/// Each level that `path` holds. If there is none, an error stands in their place.
pub(super) fn expand(path: &Path) -> impl Iterator<Item = Listed> + use<> {
    let mut inside = is_folder(path).then(|| pack::list(path)).into_iter().flatten().peekable();
    let alone = inside.peek().is_none().then(|| match is_folder(path) {
        true => Err(LevelError::new("this folder has no `.ron` or `.txt` files with levels")),
        false => read(path),
    });
    inside.chain(alone.map(|contents| Listed::all(path, "", contents)).into_iter().flatten())
}

/// A path as it may be shown in a terminal.
pub(super) fn shown(path: &Path) -> String {
    let most = if is_code(path) { 60 } else { 300 };
    if is_standard_input(path) {
        "<stdin>".into()
    } else {
        printable(&path.to_string_lossy(), most)
    }
}

pub(super) fn report(path: &Path, error: &LevelError) {
    complain(error.report(&shown(path)));
}

#[derive(Serialize)]
struct BadFile {
    file: String,
    error: String,
    line: Option<usize>,
    column: Option<usize>,
}

/// Reports a bad file on standard error and, with `--json`, as an object too.
pub(super) fn reject(
    out: &mut impl Write,
    json: bool,
    path: &Path,
    error: &LevelError,
) -> io::Result<Status> {
    if json {
        let file = path.to_string_lossy().into();
        write_json(
            out,
            &BadFile { file, error: error.message(), line: error.line(), column: error.column() },
        )?;
    }
    out.flush()?;
    report(path, error);
    Ok(Status::BadInput)
}
