//! What an author wants to know about a board.

use std::sync::Arc;

use hashbrown::HashMap;

use super::{
    DistanceTable, MazeDistances, PieceGroup, Solution, Solver, TiledBfs, WalkDistances,
    idle_pieces, needed_tricks,
};
use crate::{
    job::WorkCounter,
    puzzle::{Cell, CellSet, Pose, Position, Puzzle, Tile, Transition, Tricks},
};

/// Counting optimal solutions stops here.
const MOST_SOLUTIONS: u32 = 1_000_000_000;

/// Drawing a longer ghost path than this would slow every frame.
const LONGEST_WAY: usize = 20_000;

/// The measures of one puzzle. One that is `None` has no meaning there, or was too big to search for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Measures {
    pub par: Option<u32>,
    /// The length of the best known solution, while par is not proved.
    pub at_most: Option<u32>,
    /// How many move sequences win in par, up to a thousand million.
    pub optimal_solutions: Option<u32>,
    /// Par less the steps of a one-cell piece: what the robot's shape costs.
    pub detour: Option<u32>,
    /// The floor that the robot could never cover, even if goals did not stop it.
    pub unreachable: Option<CellSet>,
    pub unreachable_count: Option<usize>,
    pub needs: Option<Tricks>,
    /// The pieces that could go with no change to par or to the needed tricks.
    pub idle: Option<Vec<PieceGroup>>,
    /// The ghost's way to a goal or, where walls alone allow none, to the pose nearest to one. Of a very long
    /// one, the beginning.
    pub path: Arc<[Transition]>,
    /// Where that way ends, if it leaves the start.
    pub end: Option<Pose>,
}

impl Measures {
    /// With pieces: what a solution says, or the proof that there is none. The two `add_` steps have
    /// the rest.
    pub fn of_solution(puzzle: &Puzzle, solution: Option<&Solution>) -> Self {
        let Some(solution) = solution else { return Self::default() };
        let moves = solution.moves().iter().copied();
        let length = moves.len() as u32;
        Self {
            par: solution.is_optimal().then_some(length),
            at_most: (!solution.is_optimal()).then_some(length),
            path: puzzle.board.play_moves(puzzle.first_position(), moves).collect(),
            end: solution.poses().last(),
            ..Self::default()
        }
    }

    /// Adds the needed tricks and the idle pieces, once par is proved.
    pub async fn add_needs_and_idle(
        &mut self,
        solver: &mut Solver,
        puzzle: &Puzzle,
        pace: &mut WorkCounter,
    ) {
        self.needs = needed_tricks(solver, puzzle, &self.path, pace).await.ok();
        self.idle = match (self.par, self.needs) {
            (None, _) => Some(Vec::new()),
            (_, Some(needs)) => idle_pieces(solver, puzzle, &self.path, needs, pace).await.ok(),
            (_, None) => None,
        };
    }

    /// Adds those that take a search of every position.
    pub async fn add_counts(
        &mut self,
        solver: &mut Solver,
        puzzle: &Puzzle,
        pace: &mut WorkCounter,
    ) {
        let Ok(table) = solver.measure_all(&puzzle.first_position(), pace).await else { return };
        self.optimal_solutions = count_among_pieces(solver, puzzle, &table, pace).await;
        self.unreachable_count = Some(table.unreachable.iter().count());
        self.unreachable = Some(table.unreachable);
    }

    /// All measures of a board of walls alone.
    pub async fn of_walls(puzzle: &Puzzle, pace: &mut WorkCounter) -> Self {
        let Puzzle { board, start } = puzzle;
        let walk = WalkDistances::to_goals(board, pace).await;
        let (unreachable, nearest) = explore(puzzle, &walk, pace).await;
        let mut unreachable_count = 0;
        for _ in unreachable.iter() {
            unreachable_count += 1;
            pace.spend(1).await;
        }

        let mut distances = MazeDistances::search(board, pace).await;
        let par = distances.moves_to_go(*start);
        let optimal_solutions = count_solutions(puzzle, &distances, pace).await;
        if par.is_none() {
            let mut second_best = board.clone();
            second_best.set(nearest, Tile::Goal);
            distances = MazeDistances::search(&second_best, pace).await;
        }
        let (mut way, mut end) = (Vec::new(), None);
        for made in distances.hint_path(&puzzle.first_position()) {
            end = Some(made.to.pose);
            way.extend(Some(made).filter(|_| way.len() < LONGEST_WAY));
            pace.spend(4).await;
        }
        let detour = par.zip(walk.steps_for_robot(board, *start)).map(|(par, steps)| par - steps);
        let (unreachable, unreachable_count) = (Some(unreachable), Some(unreachable_count));
        Self {
            par,
            optimal_solutions: Some(optimal_solutions),
            detour,
            unreachable,
            unreachable_count,
            path: way.into(),
            end,
            ..Self::default()
        }
    }
}

/// The floor that the robot never covers, and of the rest the cell nearest to a goal.
async fn explore(puzzle: &Puzzle, walk: &WalkDistances, pace: &mut WorkCounter) -> (CellSet, Cell) {
    let board = &puzzle.board;
    let goal = board.goals().iter().next().unwrap_or_default();
    // Where walls seal the goal off even from a one-cell piece, nearness is as the crow flies.
    let remoteness = |cell: Cell| (walk.steps(board, cell), cell.steps_to(goal));
    let mut unreachable = board.floor().clone();
    let mut nearest = puzzle.start.anchor();
    let mut wave = TiledBfs::from_pose(board, puzzle.start);
    while wave.active_tiles() > 0 {
        pace.spend(16 * wave.active_tiles()).await;
        wave.advance(|pose| {
            for cell in pose.cells() {
                if unreachable.contains(cell) {
                    unreachable.set(cell, false);
                    nearest = std::cmp::min_by_key(nearest, cell, |&cell| remoteness(cell));
                }
            }
        });
    }
    (unreachable, nearest)
}

async fn count_solutions(
    puzzle: &Puzzle,
    distances: &MazeDistances,
    pace: &mut WorkCounter,
) -> u32 {
    let Puzzle { board, start } = puzzle;
    let Some(par) = distances.moves_to_go(*start) else { return 0 };
    let add = |ways: u32, more: u32| (ways + more).min(MOST_SOLUTIONS);
    let mut ways = vec![0_u32; 2 * board.area()];
    ways[board.pose_index(*start)] = 1;
    let mut layer = vec![*start];
    for _ in 0..par {
        for pose in std::mem::take(&mut layer) {
            for next in distances.best_moves(pose).map(|made| made.to.pose) {
                let index = board.pose_index(next);
                if ways[index] == 0 {
                    layer.push(next);
                }
                ways[index] = add(ways[index], ways[board.pose_index(pose)]);
            }
            pace.spend(4).await;
        }
    }
    layer.iter().map(|&pose| ways[board.pose_index(pose)]).fold(0, add)
}

/// `None` if the optimal solutions lead through too many positions.
async fn count_among_pieces(
    solver: &mut Solver,
    puzzle: &Puzzle,
    table: &DistanceTable,
    pace: &mut WorkCounter,
) -> Option<u32> {
    /// The work and the memory of one position here, which is stored whole.
    const WORK: usize = 60;
    const BYTES: usize = 1000;
    let Some(par) = table.moves_to_go(&puzzle.first_position())? else { return Some(0) };
    let add = |ways: u32, more: u32| (ways + more).min(MOST_SOLUTIONS);
    let mut layer: HashMap<Position, u32> = [(puzzle.first_position(), 1)].into();
    for to_go in (0..par).rev() {
        for (position, ways) in std::mem::take(&mut layer) {
            for made in puzzle.board.legal_moves(&position) {
                if table.moves_to_go(&made.to) == Some(Some(to_go)) {
                    let known = layer.entry(made.to).or_default();
                    *known = add(*known, ways);
                }
            }
            solver.budget.spend(WORK, layer.len() * BYTES).ok()?;
            pace.spend(WORK).await;
        }
    }
    Some(layer.into_values().fold(0, add))
}
