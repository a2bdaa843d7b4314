//! `pivotbot convert` writes a level or a pack in another format: RON, a matrix, a share code or a
//! folder.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use super::{
    argument::display_path,
    errors::{fail, print_file_error},
    input::{self, LoadedInput},
    output::print_to_stderr,
    status::CommandStatus,
};
use crate::{
    LevelError,
    files::{describe_error, write_folder_atomically},
    level::{
        MAX_MESSAGE_CHARS, ParsedLevel,
        pack::{LevelOrPack, Pack},
    },
    puzzle::{Cell, Puzzle, Tile},
};

const EXAMPLES: &str = "\
Examples:
  pivotbot convert board.txt --to ron > level.ron
  pivotbot convert my-pack --to code
  pivotbot convert pack.ron --to folder -o my-pack";

/// Write a level or a pack in another form to standard output
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ConvertCommand {
    /// A level file, a pack's file or folder, a share code, or - for standard input
    file: PathBuf,
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: ConvertFormat,
    /// With --to folder, the folder to write; it must be new or empty
    #[arg(short, long, value_name = "FOLDER", required_if_eq("to", "folder"))]
    output: Option<PathBuf>,
}

/// The values of `--to`.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum ConvertFormat {
    /// A level file, or a pack as one file
    Ron,
    /// The judge's matrix of 0 and 1, for classic boards only
    Matrix,
    /// A share code: one short, URL-safe word
    Code,
    /// A pack as a file a level
    Folder,
}

impl ConvertCommand {
    /// Converts the input, unless any level in it is not valid.
    pub fn run(self, out: &mut impl Write) -> io::Result<CommandStatus> {
        if self.output.is_some() && self.to != ConvertFormat::Folder {
            return Ok(fail(
                "-o is for --to folder; the other forms go to standard output, so use `> FILE`",
            ));
        }
        let loaded = input::load_and_report(&self.file);
        let Some(LoadedInput { contents, status: CommandStatus::Success }) = loaded else {
            return Ok(CommandStatus::BadInput);
        };
        let text = match contents {
            LevelOrPack::Level(parsed) => level_to_text(&parsed, self.to),
            LevelOrPack::Pack(pack) => match self.to {
                ConvertFormat::Ron => pack.to_ron(),
                ConvertFormat::Code => pack.to_share_code().map(|code| code + "\n"),
                ConvertFormat::Matrix => {
                    Err(LevelError::new("this is a pack, and a matrix holds one level"))
                }
                ConvertFormat::Folder => {
                    return Ok(write_folder(pack, &self.output.unwrap_or_default()));
                }
            },
        };
        match text {
            Ok(text) => {
                out.write_all(text.as_bytes())?;
                if self.to == ConvertFormat::Code {
                    warn_if_too_long_for_chat(text.trim_end());
                }
                Ok(CommandStatus::Success)
            }
            Err(error) => {
                print_file_error(&self.file, &error);
                Ok(CommandStatus::BadInput)
            }
        }
    }
}

fn warn_if_too_long_for_chat(code: &str) {
    if code.len() > MAX_MESSAGE_CHARS {
        print_to_stderr(format_args!(
            "warning: this code has {} characters, and Discord cuts a message at {MAX_MESSAGE_CHARS}; \
            `--to ron` gives a file to send",
            code.len()
        ));
    }
}

fn level_to_text(parsed: &ParsedLevel, format: ConvertFormat) -> Result<String, LevelError> {
    match format {
        ConvertFormat::Ron => Ok(parsed.to_ron()),
        ConvertFormat::Code => Ok(parsed.level.to_share_code() + "\n"),
        ConvertFormat::Matrix => to_matrix(&parsed.level.puzzle),
        ConvertFormat::Folder => {
            Err(LevelError::new("this is one level, and only a pack becomes a folder"))
        }
    }
}

/// Writes each level of `pack` to a file in `folder`. After an error or Ctrl+C, nothing is written.
fn write_folder(pack: Pack, folder: &Path) -> CommandStatus {
    // Ctrl+C only sets a flag, so that what was written can be removed again.
    static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
    let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
    let is_interrupted = || IS_INTERRUPTED.load(Ordering::Relaxed);
    match write_folder_atomically(folder, &pack.into_files(), is_interrupted) {
        Ok(()) => CommandStatus::Success,
        Err(error) => {
            fail(format!("cannot write {}: {}", display_path(folder), describe_error(&error)))
        }
    }
}

/// Returns the board as a list of rows, such as `[[0,0,1],[0,0,0]]`, in which 1 is a wall.
///
/// # Errors
/// If the level has a piece, or if its start or its goal is not the classic one.
fn to_matrix(puzzle: &Puzzle) -> Result<String, LevelError> {
    let board = &puzzle.board;
    if let Some(cell) = board.cells().find(|&cell| board.tile(cell).is_piece()) {
        let piece = board.tile(cell).indefinite_name();
        return Err(LevelError::new(format!(
            "a matrix holds only floor and walls, and this level has {piece} at {cell}"
        )));
    }
    if !puzzle.is_classic() {
        return Err(LevelError::new(
            "this level is not classic: a matrix holds only a robot that starts flat at the top left, and one goal at the bottom right",
        ));
    }
    let digit = |cell: Cell| if board.tile(cell) == Tile::Wall { "1" } else { "0" };
    let mut rows = Vec::new();
    for row in 0..board.height() {
        let digits: Vec<&str> =
            (0..board.width()).map(|column| digit(Cell::new(row, column))).collect();
        rows.push(format!("[{}]", digits.join(",")));
    }
    Ok(format!("[{}]\n", rows.join(",")))
}
