//! Reports errors on standard error and, with `--json`, as objects on standard output too.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use serde::Serialize;

use super::{
    argument::display_path,
    output::{print_to_stderr, write_json},
    status::CommandStatus,
};
use crate::level::LevelError;

/// Prints an error message, and returns the status with which the command should end.
pub(super) fn fail(message: impl Display) -> CommandStatus {
    print_to_stderr(format_args!("error: {message}"));
    CommandStatus::BadInput
}

/// Prints an error in the file at `path`, with its place in the file if that is known.
pub(super) fn print_file_error(path: &Path, error: &LevelError) {
    print_to_stderr(error.report(&display_path(path)));
}

/// Reports a file or a level that is not valid.
pub(super) fn report_bad_file(
    out: &mut impl Write,
    as_json: bool,
    path: &Path,
    error: &LevelError,
) -> io::Result<CommandStatus> {
    if as_json {
        write_json(out, &ErrorJson::new(path, error))?;
    }
    // Flushing keeps the two streams in order in a terminal.
    out.flush()?;
    print_file_error(path, error);
    Ok(CommandStatus::BadInput)
}

/// The names by which a report refers to one level.
#[derive(Clone, Copy)]
pub(super) struct LevelNames<'a> {
    pub file: &'a Path,
    /// Its name in a message on standard error.
    pub label: &'a str,
    pub json_name: &'a str,
}

/// Reports a valid level that is too big to search.
pub(super) fn report_too_big(
    out: &mut impl Write,
    as_json: bool,
    level: LevelNames,
    error: &LevelError,
) -> io::Result<CommandStatus> {
    if as_json {
        let error = ErrorJson::new(level.file, error);
        write_json(out, &TooBigJson { error, name: level.json_name, too_big: true })?;
    }
    out.flush()?;
    print_to_stderr(error.report(level.label));
    Ok(CommandStatus::BadInput)
}

/// The JSON object for an error.
#[derive(Serialize)]
struct ErrorJson {
    file: String,
    error: String,
    line: Option<usize>,
    column: Option<usize>,
}

impl ErrorJson {
    fn new(path: &Path, error: &LevelError) -> Self {
        Self {
            file: path.to_string_lossy().into(),
            error: error.message(),
            line: error.line(),
            column: error.column(),
        }
    }
}

/// The JSON object for a level that is too big to search.
#[derive(Serialize)]
struct TooBigJson<'a> {
    #[serde(flatten)]
    error: ErrorJson,
    name: &'a str,
    /// Always `true`.
    too_big: bool,
}
