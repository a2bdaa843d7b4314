//! Writes to standard output and standard error, whose reader may stop early, as `head` does.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

use serde::Serialize;

use crate::{
    Cell,
    level::text::{is_invisible, printable_char},
};

/// Discards what is written once the pipe is closed. The command then runs to its end, so its exit
/// status does not depend on how much of the output was read.
pub(super) struct IgnoreClosedPipe<W>(pub W);

impl<W: Write> Write for IgnoreClosedPipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write(bytes) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(bytes.len()),
            result => result,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self.0.flush() {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => result,
        }
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn print_to_stderr(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Writes `object` as one line of JSON, and escapes each character that could control a terminal.
pub(super) fn write_json(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    for character in serde_json::to_string(object)?.chars() {
        let is_safe = printable_char(character) == character && !is_invisible(character);
        if is_safe {
            write!(out, "{character}")?;
        } else {
            // Such a character can only be inside a string, where its escape means the same.
            write!(out, "\\u{:04x}", u32::from(character))?;
        }
    }
    writeln!(out)
}

/// A cell as JSON has it: `[row, column]`.
pub(super) type JsonCell = [i32; 2];

/// Converts `cell` for JSON.
pub(super) fn json_cell(cell: Cell) -> JsonCell {
    [cell.row, cell.column]
}
