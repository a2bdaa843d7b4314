//! `pivotbot convert`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Status, input};
use crate::{LevelError, puzzle::Puzzle};

/// Write a level in another form to standard output
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pivotbot convert board.txt --to ron > level.ron\n  pivotbot convert level.ron --to code"
)]
pub(super) struct Convert {
    /// A level file, a share code, or - for standard input
    file: PathBuf,
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Form,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// A level file
    Ron,
    /// The judge's matrix of 0 and 1, for classic boards only
    Matrix,
    /// A share code: one short, URL-safe word
    Code,
}

impl Convert {
    pub fn run(self, out: &mut impl Write) -> io::Result<Status> {
        let Some(reading) = input::read_or_report(&self.file) else { return Ok(Status::BadInput) };
        let (level, board) = (&reading.level, &reading.level.puzzle.board);
        match self.to {
            Form::Ron => write!(out, "{}", level.to_ron())?,
            Form::Code => writeln!(out, "{}", level.to_share_code())?,
            Form::Matrix
                if let Some(cell) = board.cells().find(|&cell| board.tile(cell).is_piece()) =>
            {
                let cause = format!(
                    "a matrix holds only floor and walls, and this level has a {} at {cell}",
                    board.tile(cell).name()
                );
                return input::reject(out, false, &self.file, &LevelError::new(cause));
            }
            Form::Matrix if level.puzzle.is_classic() => {
                writeln!(out, "{}", matrix(&level.puzzle))?
            }
            Form::Matrix => {
                let cause = "this level is not classic: a matrix holds only a robot that starts flat at the top left, and one goal at the bottom right";
                return input::reject(out, false, &self.file, &LevelError::new(cause));
            }
        }
        Ok(Status::Fine)
    }
}

fn matrix(puzzle: &Puzzle) -> String {
    let row = |row: String| {
        let cells: Vec<&str> =
            row.chars().map(|glyph| if glyph == '#' { "1" } else { "0" }).collect();
        format!("[{}]", cells.join(","))
    };
    format!("[{}]", puzzle.rows().map(row).collect::<Vec<_>>().join(","))
}
