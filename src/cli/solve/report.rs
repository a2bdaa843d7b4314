//! Writes what `solve` has found for one level, as text or as JSON.

use std::{
    io::{self, Write},
    path::Path,
};

use serde::Serialize;

use super::diagram;
use crate::{
    Move, Position, Solution,
    cli::output::{self, JsonCell, json_cell},
    level::{
        ParsedLevel,
        text::{counted, printable},
    },
    puzzle::{Tile, Transition, Trick, Tricks},
};

/// The result of solving one level.
pub(super) struct SolveReport<'a> {
    parsed: &'a ParsedLevel,
    /// The position from which it was solved.
    from: &'a Position,
    /// `None` if it is unsolvable.
    solution: Option<&'a Solution>,
    /// The tricks that the solution had to do without.
    avoided: Tricks,
    /// The moves of the solution, played out.
    path: Vec<Transition>,
}

/// The JSON object for one level. In an `Option<Option<_>>`, `None` leaves the field out, and
/// `Some(None)` is `null`, which means that the level is unsolvable.
#[derive(Serialize)]
struct SolutionJson<'a> {
    file: String,
    name: &'a str,
    width: usize,
    height: usize,
    /// It is there only with `--without`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    without: Vec<Trick>,
    /// It is left out if it is not proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<Option<usize>>,
    /// A lower bound on par. It is there only with `--any`.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Option<u32>>,
    moves: &'a [Move],
    /// The robot's two cells, at the start and after each move.
    poses: Vec<[JsonCell; 2]>,
    /// The cells of the crates, at the start and after each move. It is left out for a level whose
    /// format version has no crates, so that the output for such levels stays the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    crates: Option<Vec<Vec<JsonCell>>>,
    /// The two cells of each plank, at the start and after each move. It is left out for a level
    /// that has no plank.
    #[serde(skip_serializing_if = "Option::is_none")]
    planks: Option<Vec<Vec<[JsonCell; 2]>>>,
}

impl<'a> SolveReport<'a> {
    /// Plays out `solution`, which starts at `from`.
    pub fn new(
        parsed: &'a ParsedLevel,
        from: &'a Position,
        solution: Option<&'a Solution>,
        avoided: Tricks,
    ) -> Self {
        let moves = solution.map(Solution::moves).unwrap_or_default();
        let board = &parsed.level.puzzle.board;
        let path = board.play_moves(from.clone(), moves.iter().copied()).collect();
        Self { parsed, from, solution, avoided, path }
    }

    /// Writes a heading and a diagram. `is_midway` says that moves were played before solving.
    pub fn write_text(&self, out: &mut impl Write, is_midway: bool) -> io::Result<()> {
        const MAX_HEADING_TITLE_LENGTH: usize = 80;
        let level = &self.parsed.level;
        let title = printable(level.title(), MAX_HEADING_TITLE_LENGTH);
        let summary = self.summary(is_midway);
        writeln!(out, "{title} ({}×{}): {summary}\n", level.width(), level.height())?;
        diagram::write(out, &level.puzzle.board, self.from, &self.path)
    }

    fn summary(&self, is_midway: bool) -> String {
        let avoided = self.avoided.names().join(" or ");
        let Some(solution) = self.solution else {
            let condition = if avoided.is_empty() { "" } else { " without " };
            return format!("no way through{condition}{avoided}");
        };
        let length = solution.moves().len();
        if !avoided.is_empty() {
            format!("{} without {avoided}", counted(length, "move"))
        } else if !solution.is_optimal() {
            format!("at most {length} moves, and at least {}", solution.at_least())
        } else if is_midway {
            format!("{length} to go")
        } else {
            format!("par {length}")
        }
    }

    /// Writes one line of JSON. `with_lower_bound` adds the field `at_least`.
    pub fn write_json(
        &self,
        out: &mut impl Write,
        file: &Path,
        with_lower_bound: bool,
    ) -> io::Result<()> {
        let level = &self.parsed.level;
        let length = self.solution.map(|solution| solution.moves().len());
        let is_proved = self.solution.is_none_or(Solution::is_optimal);
        let lower_bound = self.solution.map(Solution::at_least);
        let format_has_crates =
            level.puzzle.board.format_version() >= Tile::Crate.info().format_version;
        let has_planks = level.puzzle.board.planks().next().is_some();
        let object = SolutionJson {
            file: file.to_string_lossy().into(),
            name: self.parsed.json_name(),
            width: level.width(),
            height: level.height(),
            without: self.avoided.iter().collect(),
            par: is_proved.then_some(length),
            at_least: with_lower_bound.then_some(lower_bound),
            moves: self.solution.map(Solution::moves).unwrap_or_default(),
            poses: self.positions().map(robot_cells).collect(),
            crates: format_has_crates.then(|| self.positions().map(crate_cells).collect()),
            planks: has_planks.then(|| self.positions().map(plank_cells).collect()),
        };
        output::write_json(out, &object)
    }

    /// Returns the position at the start, and the position after each move.
    fn positions(&self) -> impl Iterator<Item = &Position> {
        let after_moves = self.path.iter().map(|transition| &transition.to);
        [self.from].into_iter().chain(after_moves)
    }
}

fn robot_cells(position: &Position) -> [JsonCell; 2] {
    position.pose.cells().map(json_cell)
}

fn crate_cells(position: &Position) -> Vec<JsonCell> {
    position.crates().map(json_cell).collect()
}

fn plank_cells(position: &Position) -> Vec<[JsonCell; 2]> {
    position.planks().map(|plank| plank.cells().map(json_cell)).collect()
}
