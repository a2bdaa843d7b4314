//! `pivotbot solve`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Status, input, write_json};
use crate::{
    Level, LevelError, Move, Pose, Solution,
    level::text::printable,
    puzzle::{Cell, Obstacle, Tile},
    solver,
};

/// Boards up to this wide are drawn with the number of each move, and wider ones a letter a cell.
const NUMBERED_WIDTH: usize = 32;
const DRAWN_WIDTH: usize = 200;

/// Print par and one optimal solution
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pivotbot solve level.ron\n  pivotbot solve level.ron --after right,down-left --json"
)]
pub(super) struct Solve {
    /// Level files, share codes, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
    /// Solve from the pose after these moves, such as right,down-left
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
}

#[derive(Serialize)]
struct Answer<'a> {
    file: String,
    name: &'a str,
    width: usize,
    height: usize,
    par: Option<usize>,
    moves: &'a [Move],
    poses: Vec<[[i32; 2]; 2]>,
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> io::Result<Status> {
        let mut status = Status::Fine;
        for (path, reading) in input::expand(&self.files) {
            let played =
                reading.and_then(|reading| Ok((self.pose_after(&reading.level)?, reading.level)));
            status = status.max(match played {
                Ok((pose, level)) => self.answer(out, &path, &level, pose)?,
                Err(error) => input::reject(out, self.json, &path, &error)?,
            });
        }
        Ok(status)
    }

    fn pose_after(&self, level: &Level) -> Result<Pose, LevelError> {
        let words = self.after.as_deref().unwrap_or_default().split([',', ' ', '\n']);
        words.filter(|word| !word.is_empty()).zip(1..).try_fold(
            level.start(),
            |pose, (word, number): (_, u32)| {
                let refuse =
                    |cause: String| LevelError::new(format!("step {number} of --after: {cause}"));
                let step: Move = word.parse().map_err(|error| refuse(format!("{error}")))?;
                if let Some(goal) = pose
                    .cells()
                    .into_iter()
                    .find(|&cell| level.puzzle.board.tile(cell) == Tile::Goal)
                {
                    return Err(refuse(format!(
                        "`{step}` comes after the level is solved at {goal}"
                    )));
                }
                let made = level.puzzle.board.step(&pose.into(), step).map_err(|refusal| {
                    let what = match refusal.obstacle {
                        Obstacle::Wall => "the wall",
                        Obstacle::Edge => "the edge of the board",
                    };
                    refuse(format!("`{step}` is blocked by {what} at {}", refusal.by))
                })?;
                Ok(made.to.pose)
            },
        )
    }

    fn answer(
        &self,
        out: &mut impl Write,
        path: &Path,
        level: &Level,
        from: Pose,
    ) -> io::Result<Status> {
        let solution = solver::solve(&level.puzzle.board, from);
        let moves = solution.as_ref().map_or(&[][..], Solution::moves);
        let poses: Vec<Pose> =
            solution.as_ref().map_or(vec![from], |solution| solution.poses().collect());
        let par = solution.is_some().then_some(moves.len());
        if self.json {
            let (file, name) = (path.to_string_lossy().into(), level.title());
            let poses =
                poses.iter().map(|pose| pose.cells().map(|cell| [cell.row, cell.column])).collect();
            write_json(
                out,
                &Answer {
                    file,
                    name,
                    width: level.width(),
                    height: level.height(),
                    par,
                    moves,
                    poses,
                },
            )?;
        } else {
            let verdict = match (par, &self.after) {
                (None, _) => "no way through".into(),
                (Some(par), None) => format!("par {par}"),
                (Some(par), Some(_)) => format!("{par} to go"),
            };
            writeln!(
                out,
                "{} ({}×{}): {verdict}\n",
                printable(level.title(), 80),
                level.width(),
                level.height()
            )?;
            draw(out, level, &poses)?;
            let names: Vec<&str> = moves.iter().map(|step| step.name()).collect();
            for line in names.chunks(10) {
                writeln!(out, "{}", line.join(" "))?;
            }
        }
        Ok(Status::of_search(solution.is_some()))
    }
}

/// The board, with each cell that the robot covers marked by the move that first takes it there.
fn draw(out: &mut impl Write, level: &Level, poses: &[Pose]) -> io::Result<()> {
    let board = &level.puzzle.board;
    if level.width() > DRAWN_WIDTH {
        return writeln!(
            out,
            "Too wide to draw here: `pivotbot render --solution` makes a picture.\n"
        );
    }
    let mut reached = vec![None; board.area()];
    for (number, pose) in poses.iter().enumerate().rev() {
        pose.cells().into_iter().for_each(|cell| reached[board.index(cell)] = Some(number));
    }
    let is_numbered = level.width() <= NUMBERED_WIDTH && poses.len() <= 100;
    for row in 0..board.height() {
        for cell in (0..board.width()).map(|column| Cell::new(row, column)) {
            let mark = match (reached[board.index(cell)], board.tile(cell)) {
                (Some(0), _) => "R".into(),
                (_, Tile::Goal) => "G".into(),
                (Some(number), _) if is_numbered => number.to_string(),
                (Some(_), _) => "*".into(),
                (None, Tile::Wall) => "█".repeat(if is_numbered { 3 } else { 1 }),
                (None, Tile::Floor) => "·".into(),
            };
            if is_numbered { write!(out, "{mark:^3}")? } else { write!(out, "{mark}")? }
        }
        writeln!(out)?;
    }
    writeln!(out)
}
