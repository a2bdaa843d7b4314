//! Finds harder variations of an author's level. Each changes so few cells that it stays their level.

mod edits;
mod objective;

use std::collections::HashSet;

pub(crate) use self::objective::Variation;
use self::{
    edits::{Comparison, VariationEdits},
    objective::{Hardness, VariationObjective},
};
use super::{
    anneal::{Annealing, Cooling},
    maze_edits::MazeEdits,
    piece_edits::{MAX_CRATES, PieceEdits},
    searches::SearchBudget,
};
use crate::{
    job::WorkCounter,
    puzzle::{Cell, Puzzle, Symmetry, Tile},
    rng::SeededRng,
    solver::{BiteQuery, MazeDistances},
};

/// The most variations that the author is shown.
const MAX_VARIATIONS: usize = 10;
const STEPS: u64 = 20_000;
/// The work of the annealing run, which takes a second or two.
const MAX_WORK: u64 = 30_000_000;
/// In a maze, walls change only near this many poses at each end of the solution.
const POSES_NEAR_EACH_END: usize = 48;

/// Why a level has no variations to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadOriginal {
    Unsolvable,
    TooBig,
}

/// Variations of `original` with a higher bite or par, best first. Some may mirror each other.
pub(crate) async fn find_variations(
    original: &Puzzle,
    seed: u64,
    counter: &mut WorkCounter,
) -> Result<Vec<Variation>, BadOriginal> {
    let par =
        SearchBudget::VARIATION.par(original, counter).await.map_err(|_| BadOriginal::TooBig)?;
    let par = par.ok_or(BadOriginal::Unsolvable)?;
    let bite = SearchBudget::VARIATION.bite(original, BiteQuery::FULL, counter).await;

    let cells = cells_to_vary(original, par, counter).await;
    let comparison = Comparison::new(original, &cells);
    let mut objective = VariationObjective::new(&comparison, bite.is_some());
    let cooling = Cooling { hot: 48, cold: 16 };
    let annealing = Annealing { max_work: MAX_WORK, ..Annealing::new(STEPS, cooling) };
    let rng = &mut SeededRng::new(seed, 0);
    if original.board.has_pieces() {
        let edits =
            VariationEdits { comparison: &comparison, inner: edits_with_own_pieces(original) };
        annealing.run(original.clone(), &edits, &mut objective, rng, counter).await;
    } else {
        let edits = VariationEdits { comparison: &comparison, inner: MazeEdits::WallsNear(&cells) };
        annealing.run(original.clone(), &edits, &mut objective, rng, counter).await;
    }
    Ok(objective.into_variations(Hardness { bite, par }, counter).await)
}

/// The first ten of `variations` that are not mirrored or rotated copies of an earlier one.
pub(crate) fn best_distinct(variations: Vec<Variation>) -> Vec<Variation> {
    let mut seen = HashSet::new();
    let is_new = |variation: &Variation| seen.insert(Symmetry::canonical(&variation.puzzle));
    variations.into_iter().filter(is_new).take(MAX_VARIATIONS).collect()
}

/// Edits that paint only the kinds of piece that `original` has.
fn edits_with_own_pieces(original: &Puzzle) -> PieceEdits {
    let has = |piece: &Tile| original.board.cells_of(*piece).next().is_some();
    let pieces: Vec<Tile> = Tile::pieces().filter(has).collect();
    PieceEdits::new(&pieces, MAX_CRATES, true)
}

/// The cells around which `original` may change: all of a board with pieces, and those near the
/// ends of the solution in a maze, which may be huge.
async fn cells_to_vary(original: &Puzzle, par: u32, counter: &mut WorkCounter) -> Vec<Cell> {
    if original.board.has_pieces() {
        return original.board.cells().collect();
    }
    let distances = MazeDistances::compute(&original.board, counter).await;
    let mut cells: Vec<Cell> = original.start.cells().into();
    for (index, transition) in distances.hint_path(&original.first_position()).enumerate() {
        if index < POSES_NEAR_EACH_END || index + POSES_NEAR_EACH_END >= par as usize {
            cells.extend(transition.to.pose.cells());
        }
        counter.spend(4).await;
    }
    cells
}
