//! `pivotbot render`

use std::path::PathBuf;

use super::{Status, complain, input, refuse};
use crate::{LevelError, files::write_atomically, picture::export::Picture, puzzle::Transition};

/// Draw a level as PNG or SVG, or its solution as an animated GIF
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pivotbot render level.ron -o level.png --solution\n  pivotbot render level.ron -o level.gif"
)]
pub(super) struct Render {
    /// A level file, a share code, or - for standard input
    file: PathBuf,
    /// The picture to write: .png, .svg or .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Draw the numbered ghost path; among crates, up to the next push
    #[arg(long)]
    solution: bool,
}

impl Render {
    pub fn run(self) -> Status {
        let output = input::shown(&self.output);
        let kind = self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if !matches!(kind.as_str(), "png" | "svg" | "gif") {
            return refuse(format_args!("{output}: a picture's name ends in .png, .svg or .gif"));
        }
        let Some(reading) = input::read_or_report(&self.file) else { return Status::BadInput };
        let wants_solution = self.solution || kind == "gif";
        let solution = match wants_solution.then(|| reading.level.solve_within_budget()) {
            None => None,
            Some(Ok(solution)) => solution,
            Some(Err(cause)) => {
                input::report(&self.file, &LevelError::too_big(cause));
                return Status::BadInput;
            }
        };
        let (puzzle, moves) =
            (&reading.level.puzzle, solution.iter().flat_map(|solution| solution.moves()));
        let way: Vec<Transition> =
            puzzle.board.walk(puzzle.first_position(), moves.copied()).collect();
        let picture = Picture::new(&reading.level, if self.solution { &way } else { &[] });
        let bytes = match kind.as_str() {
            "png" => picture.png(),
            "gif" => picture.gif(&way),
            _ => Ok(picture.svg().into_bytes()),
        };
        if let Err(error) = bytes.and_then(|bytes| write_atomically(&self.output, &bytes)) {
            return refuse(format_args!("cannot write {output}: {}", error.kind()));
        }
        if solution.is_none() && wants_solution {
            complain(format_args!(
                "{}: no way through, so the picture has no solution",
                input::shown(&self.file)
            ));
            return Status::NoWayThrough;
        }
        Status::Fine
    }
}
