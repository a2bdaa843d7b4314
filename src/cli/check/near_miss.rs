//! Reports for an unsolvable level how near the robot gets, and which single cells would open a way.

use serde::Serialize;

use crate::{
    Move,
    cli::output::{JsonCell, json_cell},
    level::text::counted,
    puzzle::Puzzle,
    solver::{Measures, Opening, Openings},
};

/// The text names at most this many openings. JSON has them all.
const MAX_LISTED_OPENINGS: usize = 8;

/// The fields of JSON that only an unsolvable level has.
#[derive(Serialize)]
pub(super) struct NearMiss {
    /// `None` if the level has too many positions to tell.
    nearest: Option<Nearest>,
    openings: Vec<JsonOpening>,
    /// Whether every cell was tried as an opening.
    all_openings: bool,
    /// The same in words, as lines to go under the level's row.
    #[serde(skip)]
    pub lines: Vec<String>,
}

/// The nearest that the robot gets to a goal.
#[derive(Serialize)]
struct Nearest {
    pose: [JsonCell; 2],
    /// The steps from there to a goal, through walls and pieces.
    distance: u32,
    /// The moves that lead there.
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct JsonOpening {
    cell: JsonCell,
    tile: &'static str,
    par: u32,
}

impl NearMiss {
    /// Returns `None` unless `measures` are those of an unsolvable puzzle.
    pub fn new(puzzle: &Puzzle, measures: &Measures) -> Option<Self> {
        let openings = measures.openings.as_ref()?;
        let mut lines = Vec::new();
        let mut nearest = None;
        if let Some(pose) = measures.nearest_pose(puzzle) {
            let distance = puzzle.board.steps_to_goal(pose);
            let [one, other] = pose.cells();
            let cells = counted(distance as usize, "cell");
            lines.push(format!("the robot gets within {cells} of a goal, on {one} and {other}"));
            let moves = measures.path.iter().map(|transition| transition.sweep.step).collect();
            nearest = Some(Nearest { pose: pose.cells().map(json_cell), distance, moves });
        }
        lines.extend(describe_openings(openings));

        let to_json = |opening: &Opening| JsonOpening {
            cell: json_cell(opening.cell),
            tile: opening.tile.name(),
            par: opening.par,
        };
        let all_openings = openings.is_complete;
        Some(Self {
            nearest,
            openings: openings.found.iter().map(to_json).collect(),
            all_openings,
            lines,
        })
    }
}

fn describe_openings(openings: &Openings) -> Vec<String> {
    let mut lines = Vec::new();
    for Opening { cell, tile, par } in openings.found.iter().take(MAX_LISTED_OPENINGS) {
        lines.push(format!("without the {} at {cell}, par would be {par}", tile.name()));
    }
    let unlisted = openings.found.len() - lines.len();
    if unlisted > 0 {
        lines.push(format!("{} would open a way too", counted(unlisted, "more cell")));
    }
    if !openings.is_complete {
        lines.push("the level is too big to try clearing every cell".into());
    } else if lines.is_empty() {
        lines.push("clearing one cell is not enough to open a way".into());
    }
    lines
}
