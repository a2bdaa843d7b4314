//! Makes an author's own board harder by adding or removing a few walls, so that it stays their board.

use super::{
    anneal::{AllowedChanges, MazeAnnealing, MazeLengths},
    cooling::Cooling,
};
use crate::{
    job::WorkCounter,
    puzzle::{Cell, Puzzle},
    rng::SeededRng,
    solver::{Budget, MazeDistances, ShortestQuery, Solver},
};

/// The most cells that one request changes.
const MAX_CHANGES: u32 = 6;
/// In a maze, walls change only near this many poses at each end of the solution.
const POSES_NEAR_EACH_END: usize = 48;

/// Returns `original` with a few walls added or removed, so that its detour grows or else its par.
/// Neither shrinks. Returns `None` if nothing was found, or if `original` is unsolvable.
pub(crate) async fn make_harder(
    original: &Puzzle,
    seed: u64,
    counter: &mut WorkCounter,
) -> Option<Puzzle> {
    if original.board.has_pieces() {
        return lengthen_among_pieces(original, seed, counter).await;
    }
    make_maze_harder(original, seed, counter).await
}

/// Anneals the walls near the maze's solution.
async fn make_maze_harder(
    original: &Puzzle,
    seed: u64,
    counter: &mut WorkCounter,
) -> Option<Puzzle> {
    let before = MazeLengths::measure(original, counter).await?;
    let distances = MazeDistances::compute(&original.board, counter).await;
    let mut cells: Vec<Cell> = Vec::new();
    let path = distances.hint_path(&original.first_position()).map(|transition| transition.to.pose);
    for (index, pose) in [original.start].into_iter().chain(path).enumerate() {
        if index < POSES_NEAR_EACH_END || index + POSES_NEAR_EACH_END > before.par as usize {
            cells.extend(pose.cells());
        }
        counter.spend(4).await;
    }
    // A change reaches at most two cells from those, which is a square of 5×5.
    let mut changeable: Vec<Cell> = cells
        .iter()
        .flat_map(|cell| (0..25).map(|place| cell.offset(place / 5 - 2, place % 5 - 2)))
        .collect();
    changeable.sort_unstable();
    changeable.dedup();

    let score = |puzzle: &Puzzle, cost: MazeLengths| {
        let differs = |&&cell: &&Cell| {
            puzzle.board.floor().contains(cell) != original.board.floor().contains(cell)
        };
        let changes = changeable.iter().filter(differs).count() as u32;
        let gain = 16 * (cost.detour - before.detour) + 8 * (cost.par - before.par);
        let is_allowed =
            changes <= MAX_CHANGES && cost.par >= before.par && cost.detour >= before.detour;
        if is_allowed { gain - changes as i32 } else { -1000 }
    };
    let steps = (20_000_000 / original.board.area() as u64).clamp(60, 60_000);
    let annealing = MazeAnnealing {
        allowed_changes: AllowedChanges::WallsNear(&cells),
        steps,
        cooling: Cooling { hot: 16, cold: 2 },
        report_steps: &|_| {},
    };
    let best =
        annealing.run(original.clone(), score, &mut SeededRng::new(seed, 0), counter).await?;
    (best.score > 0).then_some(best.puzzle)
}

/// Anneals the set of changed walls for the greatest par, until its steps or its budget run out.
async fn lengthen_among_pieces(
    original: &Puzzle,
    seed: u64,
    counter: &mut WorkCounter,
) -> Option<Puzzle> {
    const STEPS: u32 = 4000;
    const WORK: u64 = 15_000_000;
    let mut solver = Solver::new(&original.board, Budget::with_work(WORK));
    let mut rng = SeededRng::new(seed, 0);
    let first_par =
        solver.find_shortest_on(original, ShortestQuery::PAR, counter).await.ok()??.length;
    let mut changed: Vec<Cell> = Vec::new();
    let mut score = 0;
    let mut best = None;
    let mut best_gain = 0;
    for step in 0..STEPS {
        let mut cells = changed.clone();
        let cell = rng.cell(&original.board);
        if cells.len() == MAX_CHANGES as usize || !cells.is_empty() && rng.below(3) == 0 {
            cells.swap_remove(rng.below(cells.len() as u32) as usize);
        }
        if original.can_toggle(cell) && !changed.contains(&cell) {
            cells.push(cell);
        }
        let mut trial = original.clone();
        for &cell in &cells {
            trial.board.toggle(cell);
        }
        let Ok(found) = solver.find_shortest_on(&trial, ShortestQuery::PAR, counter).await else {
            break;
        };
        let Some(par) = found.map(|shortest| shortest.length) else { continue };
        let gain = 8 * (par as i32 - first_par as i32) - cells.len() as i32;
        let temperature = 2 + 14 * (STEPS - step) / STEPS;
        if gain + (rng.exponential() * temperature / 256) as i32 >= score {
            changed = cells;
            score = gain;
            if gain > best_gain {
                best = Some(trial);
                best_gain = gain;
            }
        }
    }
    best
}
