//! `pivotbot convert`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use super::{Status, input, refuse};
use crate::{
    Level, LevelError,
    files::{cause, write_folder_atomically},
    level::pack::{LevelOrPack, Pack},
};

/// Write a level or a pack in another form to standard output
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pivotbot convert board.txt --to ron > level.ron\n  pivotbot convert my-pack --to code\n  pivotbot convert pack.ron --to folder -o my-pack"
)]
pub(super) struct Convert {
    /// A level file, a pack's file or folder, a share code, or - for standard input
    file: PathBuf,
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Form,
    /// With --to folder, the folder to write; it must be new or empty
    #[arg(short, long, value_name = "FOLDER", required_if_eq("to", "folder"))]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Form {
    /// A level file, or a pack as one file
    Ron,
    /// The judge's matrix of 0 and 1, for classic boards only
    Matrix,
    /// A share code: one short, URL-safe word
    Code,
    /// A pack as a file a level
    Folder,
}

impl Convert {
    pub fn run(self, out: &mut impl Write) -> io::Result<Status> {
        if self.output.is_some() && self.to != Form::Folder {
            return Ok(refuse(
                "-o is for --to folder; the other forms go to standard output, so use `> FILE`",
            ));
        }
        let Some((contents, Status::Fine)) = input::read_whole(&self.file) else {
            return Ok(Status::BadInput);
        };
        let text = match (contents, self.to) {
            (LevelOrPack::Level(reading), Form::Ron) => Ok(reading.to_ron()),
            (LevelOrPack::Level(reading), Form::Code) => Ok(reading.level.to_share_code() + "\n"),
            (LevelOrPack::Level(reading), Form::Matrix) => matrix(&reading.level),
            (LevelOrPack::Level(_), Form::Folder) => {
                Err(LevelError::new("this is one level, and only a pack becomes a folder"))
            }
            (LevelOrPack::Pack(pack), Form::Ron) => pack.to_ron(),
            (LevelOrPack::Pack(pack), Form::Code) => pack.to_code().map(|code| code + "\n"),
            (LevelOrPack::Pack(_), Form::Matrix) => {
                Err(LevelError::new("this is a pack, and a matrix holds one level"))
            }
            (LevelOrPack::Pack(pack), Form::Folder) => {
                return Ok(write_folder(pack, &self.output.unwrap_or_default()));
            }
        };
        match text {
            Ok(text) => out.write_all(text.as_bytes()).map(|()| Status::Fine),
            Err(error) => input::reject(out, false, &self.file, &error),
        }
    }
}

fn write_folder(pack: Pack, folder: &Path) -> Status {
    // Ctrl+C only sets a flag, so that what was written can be removed again.
    static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
    let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
    let is_interrupted = || IS_INTERRUPTED.load(Ordering::Relaxed);
    match write_folder_atomically(folder, &pack.into_files(), is_interrupted) {
        Ok(()) => Status::Fine,
        Err(error) => {
            refuse(format_args!("cannot write {}: {}", input::shown(folder), cause(&error)))
        }
    }
}

fn matrix(Level { puzzle, .. }: &Level) -> Result<String, LevelError> {
    let board = &puzzle.board;
    if let Some(cell) = board.cells().find(|&cell| board.tile(cell).is_piece()) {
        let piece = board.tile(cell).name();
        return Err(LevelError::new(format!(
            "a matrix holds only floor and walls, and this level has a {piece} at {cell}"
        )));
    }
    if !puzzle.is_classic() {
        let cause = "this level is not classic: a matrix holds only a robot that starts flat at the top left, and one goal at the bottom right";
        return Err(LevelError::new(cause));
    }
    let row = |row: String| {
        let cells: Vec<&str> =
            row.chars().map(|glyph| if glyph == '#' { "1" } else { "0" }).collect();
        format!("[{}]", cells.join(","))
    };
    Ok(format!("[{}]\n", puzzle.rows().map(row).collect::<Vec<_>>().join(",")))
}
