//! `pivotbot solve`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Status, diagram, input, searching::PackSearch, write_json};
use crate::{
    Level, LevelError, Move, Position, Solution,
    level::{ParsedLevel, pack::ListedLevel, text::printable},
    puzzle::{Cell, Obstacle, Refusal, Transition},
};

/// Print par and one optimal solution
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pivotbot solve level.ron\n  pivotbot solve level.ron --after right,down-left --json\n  pivotbot solve big-room.ron --any"
)]
pub(super) struct Solve {
    /// Level files, packs, share codes, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
    /// Solve from the position after these moves, such as right,down-left
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    /// If the level is too big for an optimal solution, print the best one that is found
    #[arg(long)]
    any: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    file: String,
    name: &'a str,
    width: usize,
    height: usize,
    /// Left out if it is not proved, since `null` means no way through.
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<Option<usize>>,
    /// Only with `--any`.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Option<u32>>,
    moves: &'a [Move],
    poses: Vec<[[i32; 2]; 2]>,
    /// Only on levels with pieces: the others print as they always have.
    #[serde(skip_serializing_if = "Option::is_none")]
    crates: Option<Vec<Vec<[i32; 2]>>>,
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> io::Result<Status> {
        let mut status = Status::Fine;
        for path in &self.files {
            let levels = input::expand(path).levels;
            let count = levels.len();
            let mut search =
                if self.any { PackSearch::any(count) } else { PackSearch::optimal(count) };
            for listed in levels {
                status = status.max(self.solve(out, listed, &mut search)?);
                out.flush()?;
            }
        }
        Ok(status)
    }

    fn solve(
        &self,
        out: &mut impl Write,
        listed: ListedLevel,
        search: &mut PackSearch,
    ) -> io::Result<Status> {
        let label = input::label(&listed);
        let ListedLevel { file, entry: member, .. } = listed;
        let started =
            member.parsed.and_then(|reading| Ok((self.position_after(&reading.level)?, reading)));
        let (from, reading) = match started {
            Ok(started) => started,
            Err(error) => return input::reject(out, self.json, &file, &error),
        };
        match search.solve(&reading.level, &from) {
            Ok(solution) => self.answer(out, &file, &reading, &from, solution),
            Err(error) => {
                let level = input::Named { file: &file, label: &label, name: reading.json_name() };
                input::reject_too_big(out, self.json, level, &error)
            }
        }
    }

    fn position_after(&self, level: &Level) -> Result<Position, LevelError> {
        let (board, mut position) = (&level.puzzle.board, level.first_position());
        let words = self.after.as_deref().unwrap_or_default().split([',', ' ', '\n']);
        for (word, number) in words.filter(|word| !word.is_empty()).zip(1_u32..) {
            let refuse =
                |cause: String| LevelError::new(format!("step {number} of --after: {cause}"));
            let step: Move = word.parse().map_err(|error| refuse(format!("{error}")))?;
            if let Some(goal) =
                position.pose.cells().into_iter().find(|&cell| board.goals().contains(cell))
            {
                return Err(refuse(format!("`{step}` comes after the level is solved at {goal}")));
            }
            position = board
                .step(&position, step)
                .map_err(|refusal| refuse(format!("`{step}` {}", explain(refusal))))?
                .to;
        }
        Ok(position)
    }

    fn answer(
        &self,
        out: &mut impl Write,
        path: &Path,
        reading: &ParsedLevel,
        from: &Position,
        solution: Option<Solution>,
    ) -> io::Result<Status> {
        let level = &reading.level;
        let (board, moves) =
            (&level.puzzle.board, solution.as_ref().map_or(&[][..], Solution::moves));
        let way: Vec<Transition> = board.play_moves(from.clone(), moves.iter().copied()).collect();
        let par = solution.is_some().then_some(moves.len());
        let is_proved = solution.as_ref().is_none_or(Solution::is_optimal);
        let at_least = solution.as_ref().map(Solution::at_least);
        if self.json {
            let positions = || [from].into_iter().chain(way.iter().map(|made| &made.to));
            let pair = |cell: Cell| [cell.row, cell.column];
            let answer = Answer {
                file: path.to_string_lossy().into(),
                name: reading.json_name(),
                width: level.width(),
                height: level.height(),
                par: is_proved.then_some(par),
                at_least: self.any.then_some(at_least),
                moves,
                poses: positions().map(|position| position.pose.cells().map(pair)).collect(),
                crates: board.has_pieces().then(|| {
                    positions().map(|position| position.crates().map(pair).collect()).collect()
                }),
            };
            write_json(out, &answer)?;
        } else {
            let verdict = match (par, &self.after) {
                (None, _) => "no way through".into(),
                (Some(moves), _) if !is_proved => {
                    format!("at most {moves} moves, and at least {}", at_least.unwrap_or(0))
                }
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
            diagram::write(out, board, from, &way)?;
        }
        Ok(Status::of_search(solution.is_some()))
    }
}

fn explain(Refusal { by, obstacle, pushed, .. }: Refusal) -> String {
    let what = match obstacle {
        Obstacle::NoGround => return format!("would leave both ends over pits, at {by}"),
        Obstacle::HangingPivot => {
            return format!("turns about the end that hangs over the pit at {by}");
        }
        Obstacle::Wall => "the wall",
        Obstacle::Edge => "the edge of the board",
        Obstacle::ShutDoor => "the shut door",
        Obstacle::Crate => "the crate",
    };
    match pushed {
        Some(pushed) => format!("would push the crate at {pushed} into {what} at {by}"),
        None => format!("is blocked by {what} at {by}"),
    }
}
