//! Reading the levels that a command names, and reporting the bad ones.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Status, complain, write_json};
use crate::level::{LevelError, Reading, pack, text::printable};

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The level in a file, on standard input, or in the argument itself if that is a share code.
pub(super) fn read(path: &Path) -> Result<Reading, LevelError> {
    if is_standard_input(path) {
        return Reading::of_bytes(&pack::read_bytes(Ok(io::stdin()))?);
    }
    match path.to_str().filter(|text| crate::level::is_share_code(text) && !path.exists()) {
        Some(code) => Reading::of_text(code),
        None => pack::read_file(path),
    }
}

/// Like [`read`], and tells the user what is wrong.
pub(super) fn read_or_report(path: &Path) -> Option<Reading> {
    read(path).inspect_err(|error| report(path, error)).ok()
}

/// `paths` with each folder replaced by its levels. An empty folder is an error in its place.
pub(super) fn expand(
    paths: &[PathBuf],
) -> impl Iterator<Item = (PathBuf, Result<Reading, LevelError>)> {
    let files = paths.iter().flat_map(|path| {
        let inside = if path.is_dir() && !is_standard_input(path) {
            pack::level_files(path)
        } else {
            Vec::new()
        };
        if inside.is_empty() { vec![path.clone()] } else { inside }
    });
    files.map(|path| {
        let is_empty_folder = !is_standard_input(&path) && path.read_dir().is_ok();
        let reading = if is_empty_folder {
            Err(LevelError::new("this folder has no `.ron` or `.txt` files"))
        } else {
            read(&path)
        };
        (path, reading)
    })
}

/// A path as it may be shown in a terminal.
pub(super) fn shown(path: &Path) -> String {
    if is_standard_input(path) { "<stdin>".into() } else { printable(&path.to_string_lossy(), 300) }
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
