//! Making an author's own board harder, with few enough changes that it stays theirs.

use super::{
    anneal::{Annealing, Cost, Freedom},
    rng::SeededRng,
};
use crate::{
    job::WorkCounter,
    puzzle::{Cell, Puzzle},
    solver::{Budget, MazeDistances, Query, Solver},
};

/// The most cells that one request changes.
const MOST_CHANGES: u32 = 6;
/// How many poses at each end of the solution the changes may be near.
const REACH: usize = 48;

/// `original` with a few walls added or removed, so that its detour grows or, failing that, its
/// par. Neither shrinks. `None` if nothing was found, or if it has no way through to begin with.
pub(crate) async fn harder(original: &Puzzle, seed: u64, pace: &mut WorkCounter) -> Option<Puzzle> {
    if original.board.has_pieces() {
        return longer_among_pieces(original, seed, pace).await;
    }
    let before = Cost::of(original, pace).await?;
    let distances = MazeDistances::search(&original.board, pace).await;
    let mut cells: Vec<Cell> = Vec::new();
    let way = distances.hint_path(&original.first_position()).map(|made| made.to.pose);
    for (index, pose) in [original.start].into_iter().chain(way).enumerate() {
        if index < REACH || index + REACH > before.par as usize {
            cells.extend(pose.cells());
        }
        pace.spend(4).await;
    }
    let mut changeable: Vec<Cell> = cells
        .iter()
        .flat_map(|cell| (0..25).map(|place| cell.offset(place / 5 - 2, place % 5 - 2)))
        .collect();
    changeable.sort_unstable();
    changeable.dedup();

    let score = |puzzle: &Puzzle, cost: Cost| {
        let differs = |&&cell: &&Cell| {
            puzzle.board.floor().contains(cell) != original.board.floor().contains(cell)
        };
        let changes = changeable.iter().filter(differs).count() as u32;
        let gain = 16 * (cost.detour - before.detour) + 8 * (cost.par - before.par);
        let is_allowed =
            changes <= MOST_CHANGES && cost.par >= before.par && cost.detour >= before.detour;
        if is_allowed { gain - changes as i32 } else { -1000 }
    };
    let steps = (20_000_000 / original.board.area() as u64).clamp(60, 60_000);
    let annealing =
        Annealing { freedom: Freedom::WallsNear(&cells), steps, heat: (16, 2), progress: &drop };
    let (score, puzzle) =
        annealing.run(original.clone(), score, &mut SeededRng::new(seed, 0), pace).await?;
    (score > 0).then_some(puzzle)
}

/// Anneals the set of changed walls for the greatest par, until its steps or its budget run out.
async fn longer_among_pieces(
    original: &Puzzle,
    seed: u64,
    pace: &mut WorkCounter,
) -> Option<Puzzle> {
    const STEPS: u32 = 4000;
    const WORK: u64 = 15_000_000;
    let mut solver = Solver::new(&original.board, Budget::of_work(WORK));
    let mut dice = SeededRng::new(seed, 0);
    let first_par = solver.shortest_on(original, Query::PAR, pace).await.ok()??.length;
    let (mut changed, mut score): (Vec<Cell>, i32) = (Vec::new(), 0);
    let mut best: Option<(i32, Puzzle)> = None;
    for step in 0..STEPS {
        let (mut cells, cell) = (changed.clone(), dice.cell(&original.board));
        if cells.len() == MOST_CHANGES as usize || !cells.is_empty() && dice.below(3) == 0 {
            cells.swap_remove(dice.below(cells.len() as u32) as usize);
        }
        cells.extend(
            Some(cell).filter(|cell| original.can_toggle(*cell) && !changed.contains(cell)),
        );
        let mut trial = original.clone();
        cells.iter().for_each(|&cell| trial.board.toggle(cell));
        let Ok(found) = solver.shortest_on(&trial, Query::PAR, pace).await else { break };
        let Some(par) = found.map(|shortest| shortest.length) else { continue };
        let gain = 8 * (par as i32 - first_par as i32) - cells.len() as i32;
        let heat = 2 + 14 * (STEPS - step) / STEPS;
        if gain + (dice.exponential() * heat / 256) as i32 >= score {
            (changed, score) = (cells, gain);
            if gain > best.as_ref().map_or(0, |best| best.0) {
                best = Some((gain, trial));
            }
        }
    }
    best.map(|(_, puzzle)| puzzle)
}
