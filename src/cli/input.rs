//! Reading the levels that a command names, and reporting the bad ones.

use std::{
    io::{self, Write},
    path::Path,
};

use serde::Serialize;

use super::{Status, complain, write_json};
use crate::level::{
    LevelError,
    pack::{self, LevelFolder, LevelOrPack, ListedLevel, Skipped, disk},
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
                || LevelOrPack::from_text(text).is_ok())
    };
    path.to_str().is_some_and(is_meant) && !path.exists()
}

pub(super) fn is_folder(path: &Path) -> bool {
    path.is_dir() && !is_standard_input(path)
}

/// What is in a file, on standard input, or in the argument itself if that is a share code.
pub(super) fn read(path: &Path) -> Result<LevelOrPack, LevelError> {
    match path {
        _ if is_standard_input(path) => LevelOrPack::from_bytes(&disk::read_bytes(io::stdin())?),
        _ if is_code(path) => LevelOrPack::from_text(&path.to_string_lossy()),
        _ => disk::read_file(path),
    }
}

/// Loads a folder, and warns of each file in it that is skipped.
fn read_folder(path: &Path) -> LevelFolder {
    let folder = disk::read_folder(path);
    for Skipped { path, reason } in &folder.skipped {
        complain(format_args!("warning: {} is skipped: {reason}", shown(path)));
    }
    folder
}

/// What `path` holds, a folder being a pack too. Tells the user of all that is wrong in it, and
/// returns with it whether nothing was.
pub(super) fn read_whole(path: &Path) -> Option<(LevelOrPack, Status)> {
    let contents = if is_folder(path) {
        let folder = read_folder(path);
        let levels = folder.levels();
        for ListedLevel { file, entry: member, .. } in &levels {
            if let Err(error) = &member.parsed {
                report(file, error);
            }
        }
        LevelOrPack::Pack(folder.to_pack(&levels))
    } else {
        let contents = read(path).inspect_err(|error| report(path, error)).ok()?;
        if let LevelOrPack::Pack(pack) = &contents {
            pack.errors().for_each(|error| report(path, error));
        }
        contents
    };
    let has_errors = matches!(&contents, LevelOrPack::Pack(pack) if pack.errors().next().is_some());
    Some((contents, if has_errors { Status::BadInput } else { Status::Fine }))
}

/// The levels that one argument names.
pub(super) struct Expanded {
    /// If there is none, an error stands in their place.
    pub levels: Vec<ListedLevel>,
    /// How many files of a folder were skipped, each with a warning.
    pub skipped: usize,
}

pub(super) fn expand(path: &Path) -> Expanded {
    if !is_folder(path) {
        return Expanded { levels: ListedLevel::all(path, "", read(path)), skipped: 0 };
    }
    let folder = read_folder(path);
    Expanded { levels: folder.levels(), skipped: folder.skipped.len() }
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

/// What tells a level from the others in a message.
pub(super) fn label(ListedLevel { file, entry: member, is_packed, .. }: &ListedLevel) -> String {
    match member.level().filter(|_| *is_packed) {
        Some(level) => format!("{} in {}", printable(level.title(), 60), shown(file)),
        None => shown(file),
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

impl BadFile {
    fn new(path: &Path, error: &LevelError) -> Self {
        let file = path.to_string_lossy().into();
        Self { file, error: error.message(), line: error.line(), column: error.column() }
    }
}

#[derive(Serialize)]
struct TooBigLevel<'a> {
    #[serde(flatten)]
    error: BadFile,
    name: &'a str,
    too_big: bool,
}

/// Reports a bad file on standard error and, with `--json`, as an object too.
pub(super) fn reject(
    out: &mut impl Write,
    json: bool,
    path: &Path,
    error: &LevelError,
) -> io::Result<Status> {
    if json {
        write_json(out, &BadFile::new(path, error))?;
    }
    out.flush()?;
    report(path, error);
    Ok(Status::BadInput)
}

/// How a level is named in messages and in JSON.
#[derive(Clone, Copy)]
pub(super) struct Named<'a> {
    pub file: &'a Path,
    pub label: &'a str,
    pub name: &'a str,
}

/// Like [`reject`], for a valid level that is too big to search.
pub(super) fn reject_too_big(
    out: &mut impl Write,
    json: bool,
    level: Named,
    error: &LevelError,
) -> io::Result<Status> {
    if json {
        let error = BadFile::new(level.file, error);
        write_json(out, &TooBigLevel { error, name: level.name, too_big: true })?;
    }
    out.flush()?;
    complain(error.report(level.label));
    Ok(Status::BadInput)
}
