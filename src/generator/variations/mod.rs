//! Finds harder variations of an author's level. Each changes so few cells that it stays their level.

mod edits;
mod objective;

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
};

pub(crate) use self::objective::{Hardness, Variation};
use self::{
    edits::{Comparison, VariationEdits},
    objective::VariationObjective,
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
/// In a maze, walls change only near this many poses at each end of the solution.
const POSES_NEAR_EACH_END: usize = 48;

/// Why a level has no variations to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadOriginal {
    Unsolvable,
    TooBig,
}

/// How long one search for variations goes on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct VariationEffort {
    /// How many edits it tries.
    steps: u64,
    /// It tries no more edits after this much work.
    max_work: u64,
    /// How many of the most promising boards it measures in full.
    candidates: usize,
    /// Whether it steers by bite as well as by par. Without bite it tries far more boards.
    steers_by_bite: bool,
}

impl VariationEffort {
    /// Takes a second or two.
    pub const FULL: Self =
        Self { steps: 20_000, max_work: 30_000_000, candidates: 30, steers_by_bite: true };
    /// Searches of rising length, for someone who watches the results arrive.
    pub const ROUNDS: [Self; 5] = [
        Self { steps: 200, max_work: 400_000, candidates: 2, steers_by_bite: true },
        Self { steps: 1_500, max_work: 2_000_000, candidates: 2, steers_by_bite: false },
        Self { steps: 1_000, max_work: 1_500_000, candidates: 4, steers_by_bite: true },
        Self { steps: 4_000, max_work: 6_000_000, candidates: 10, steers_by_bite: true },
        Self::FULL,
    ];
}

/// The settings of one search for variations.
#[derive(Clone, Copy)]
pub(crate) struct VariationQuery<'a> {
    pub seed: u64,
    pub effort: VariationEffort,
    /// The cells that must not change.
    pub locked: &'a BTreeSet<Cell>,
}

/// Variations of `original` with a higher bite or par. Some may mirror each other.
pub(crate) async fn find_variations(
    original: &Puzzle,
    query: VariationQuery<'_>,
    counter: &mut WorkCounter,
) -> Result<Vec<Variation>, BadOriginal> {
    let par =
        SearchBudget::VARIATION.par(original, counter).await.map_err(|_| BadOriginal::TooBig)?;
    let par = par.ok_or(BadOriginal::Unsolvable)?;
    let bite = SearchBudget::VARIATION.bite(original, BiteQuery::FULL, counter).await;

    let cells = cells_to_vary(original, par, counter).await;
    let comparison = Comparison::new(original, &cells);
    let VariationQuery { seed, effort, locked } = query;
    let mut objective = VariationObjective::new(
        &comparison,
        bite.is_some() && effort.steers_by_bite,
        effort.candidates,
    );
    let cooling = Cooling { hot: 48, cold: 16 };
    let annealing =
        Annealing { max_work: effort.max_work, ..Annealing::new(effort.steps, cooling) };
    let rng = &mut SeededRng::new(seed, 0);
    if original.board.has_pieces() {
        let edits = VariationEdits {
            comparison: &comparison,
            locked,
            inner: edits_with_own_pieces(original),
        };
        annealing.run(original.clone(), &edits, &mut objective, rng, counter).await;
    } else {
        let edits =
            VariationEdits { comparison: &comparison, locked, inner: MazeEdits::WallsNear(&cells) };
        annealing.run(original.clone(), &edits, &mut objective, rng, counter).await;
    }
    Ok(objective.into_variations(Hardness { bite, par }, counter).await)
}

/// The best ten of `variations`, best first, without mirrored or rotated copies.
pub(crate) fn best_distinct(mut variations: Vec<Variation>) -> Vec<Variation> {
    variations.sort_by_key(|found| (Reverse(found.hardness), found.changed_cells.len()));
    let mut seen = HashSet::new();
    let is_new = |variation: &Variation| seen.insert(Symmetry::canonical_hash(&variation.puzzle));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, job::finish};

    #[test]
    fn no_variation_changes_a_locked_cell() {
        for rows in
            [["RR....", "......", "..#...", ".....G"], ["RR....", ".<>.$.", "..#...", ".....G"]]
        {
            let original = Level::parse(&format!("Level(map: {rows:?})")).unwrap().puzzle;
            let locked = original.board.cells().filter(|cell| cell.column % 3 == 2).collect();
            let query =
                VariationQuery { seed: 1, effort: VariationEffort::ROUNDS[2], locked: &locked };
            let found = finish(find_variations(&original, query, &mut WorkCounter::default()));
            let variations = found.unwrap();
            assert!(!variations.is_empty());
            for Variation { puzzle, .. } in variations {
                for &cell in &locked {
                    assert_eq!(puzzle.board.tile(cell), original.board.tile(cell), "{cell}");
                }
            }
        }
    }
}
