//! The figures about a puzzle that the editor and `check` show to its author.

use std::{cmp, sync::Arc};

use super::{
    BiteQuery, BlockBfs, Budget, MazeDistances, Openings, PieceGroup, Solution, Solver,
    WalkDistances, bite::bite, idle_pieces, near_miss, needed_tricks, solution_count,
};
use crate::{
    job::WorkCounter,
    puzzle::{Cell, CellSet, Pose, Puzzle, Tile, Transition, Tricks},
};

/// The most moves in [`Measures::path`] of a maze. Drawing a longer path would slow every frame.
const MAX_PATH_MOVES: usize = 20_000;
/// The work of following the hint for one move.
const WORK_PER_MOVE: usize = 4;
/// The work of visiting the poses that one block of 8×8 cells gains in one layer of a search.
const WORK_PER_BLOCK: usize = 16;

/// The figures of one puzzle. A figure is `None` if it has no meaning for the puzzle, or if its
/// search was too big.
#[derive(Clone, Debug, Default)]
pub(crate) struct Measures {
    /// The proved length of a shortest solution.
    pub par: Option<u32>,
    /// The length of the best known solution, while par is not proved.
    pub at_most: Option<u32>,
    /// How many sequences of moves win in par, up to a thousand million.
    pub optimal_solutions: Option<u32>,
    /// Par minus the steps that a one-cell piece needs. It is what the robot's shape costs.
    pub detour: Option<u32>,
    /// The moves that a player who does not think needs to win, up to [`MAX_BITE`](super::MAX_BITE).
    pub bite: Option<u32>,
    /// The floor that the robot can never cover, even if reaching a goal did not end the level.
    pub unreachable: Option<CellSet>,
    /// The number of cells in `unreachable`.
    pub unreachable_count: Option<usize>,
    /// The tricks without which the puzzle is unsolvable.
    pub needs: Option<Tricks>,
    /// The pieces that could be removed with no change to par or to the needed tricks.
    pub idle: Option<Vec<PieceGroup>>,
    /// The ghost's path to a goal. In an unsolvable puzzle it leads to the pose nearest to a goal. A
    /// very long path is cut short.
    pub path: Arc<[Transition]>,
    /// Where the whole path ends, if it leaves the start.
    pub end: Option<Pose>,
    /// The single cells that would make an unsolvable puzzle solvable.
    pub openings: Option<Openings>,
}

impl Measures {
    /// Whether it is proved that there is no solution.
    pub fn is_unsolvable(&self) -> bool {
        self.par.is_none() && self.at_most.is_none()
    }

    /// The pose nearest to a goal that the robot gets to, once that is known of an unsolvable puzzle.
    pub fn nearest_pose(&self, puzzle: &Puzzle) -> Option<Pose> {
        let is_known = self.is_unsolvable() && self.unreachable.is_some();
        is_known.then(|| self.end.unwrap_or(puzzle.start))
    }

    /// Adds the openings of an unsolvable puzzle. Call it after the other figures.
    pub async fn add_openings(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
        counter: &mut WorkCounter,
    ) {
        let unreachable = self.unreachable.as_ref();
        self.openings = Some(near_miss::find_openings(puzzle, unreachable, budget, counter).await);
    }
}

/// Measuring a puzzle with pieces, in three steps of rising cost.
impl Measures {
    /// The figures that follow from the best known `solution`, which is `None` for an unsolvable
    /// puzzle. The two `add_` methods add the other figures.
    pub fn from_solution(puzzle: &Puzzle, solution: Option<&Solution>) -> Self {
        let Some(solution) = solution else { return Self::default() };
        let moves = solution.moves().iter().copied();
        let length = moves.len() as u32;
        let mut measures = Self {
            path: puzzle.board.play_moves(puzzle.first_position(), moves).collect(),
            end: solution.poses().last(),
            ..Self::default()
        };
        if solution.is_optimal() {
            measures.par = Some(length);
        } else {
            measures.at_most = Some(length);
        }
        measures
    }

    /// Adds the needed tricks and the idle pieces. Call it once par is proved.
    pub async fn add_needs_and_idle(
        &mut self,
        solver: &mut Solver,
        puzzle: &Puzzle,
        counter: &mut WorkCounter,
    ) {
        self.needs = needed_tricks(solver, puzzle, &self.path, counter).await.ok();
        self.idle = if self.par.is_none() {
            Some(Vec::new())
        } else if let Some(needs) = self.needs {
            idle_pieces(solver, puzzle, &self.path, needs, counter).await.ok()
        } else {
            None
        };
    }

    /// Adds the optimal solutions, the unreachable floor and bite, which take a search of every
    /// position. If the puzzle is unsolvable, it also adds the path that gets nearest.
    pub async fn add_counts(
        &mut self,
        solver: &mut Solver,
        puzzle: &Puzzle,
        counter: &mut WorkCounter,
    ) {
        let Ok(table) = solver.build_table(&puzzle.first_position(), counter).await else { return };
        self.optimal_solutions =
            solution_count::count_among_pieces(puzzle, &table, &mut solver.budget, counter).await;
        if table.answer(&puzzle.first_position()).moves().is_some() {
            self.bite = Some(bite(puzzle, Some(&table), BiteQuery::FULL, counter).await);
        } else {
            let budget = &mut solver.budget;
            let search =
                near_miss::moves_to_nearest_cell(puzzle, &table.unreachable, budget, counter);
            let Some(moves) = search.await else { return };
            self.path = puzzle.board.play_moves(puzzle.first_position(), moves).collect();
            self.end = self.path.last().map(|last| last.to.pose);
        }
        self.unreachable_count = Some(table.unreachable.iter().count());
        self.unreachable = Some(table.unreachable);
    }
}

/// Measuring a maze, which is never too big.
impl Measures {
    /// All figures of a maze.
    pub async fn from_maze(puzzle: &Puzzle, counter: &mut WorkCounter) -> Self {
        let Puzzle { board, start } = puzzle;
        let mut measures = Self::default();
        let walk = WalkDistances::to_goals(board, counter).await;
        let reach = Reach::explore(puzzle, &walk, counter).await;
        measures.unreachable_count = Some(count_cells(&reach.unreachable, counter).await);
        measures.unreachable = Some(reach.unreachable);

        let mut distances = MazeDistances::compute(board, counter).await;
        measures.par = distances.moves_to_go(*start);
        measures.optimal_solutions =
            Some(solution_count::count_in_maze(puzzle, &distances, counter).await);
        if let Some(par) = measures.par {
            measures.detour = walk.steps_for_robot(board, *start).map(|steps| par - steps);
            measures.bite = Some(bite(puzzle, None, BiteQuery::FULL, counter).await);
        } else {
            let mut with_nearer_goal = board.clone();
            with_nearer_goal.set(reach.nearest_to_goal, Tile::Goal);
            distances = MazeDistances::compute(&with_nearer_goal, counter).await;
        }
        measures.add_maze_path(puzzle, &distances, counter).await;
        measures
    }

    /// Adds the path that the hint shows, and its end.
    async fn add_maze_path(
        &mut self,
        puzzle: &Puzzle,
        distances: &MazeDistances,
        counter: &mut WorkCounter,
    ) {
        let mut path = Vec::new();
        for transition in distances.hint_path(&puzzle.first_position()) {
            self.end = Some(transition.to.pose);
            if path.len() < MAX_PATH_MOVES {
                path.push(transition);
            }
            counter.spend(WORK_PER_MOVE).await;
        }
        self.path = path.into();
    }
}

/// Where the robot can get to in a maze.
struct Reach {
    /// The floor that the robot never covers.
    unreachable: CellSet,
    /// The cell nearest to a goal among those that it does cover.
    nearest_to_goal: Cell,
}

impl Reach {
    /// Visits every pose that the robot can reach. `walk` has the distances to the goals.
    async fn explore(puzzle: &Puzzle, walk: &WalkDistances, counter: &mut WorkCounter) -> Self {
        let board = &puzzle.board;
        let goal = board.first_goal();
        let distance = |cell: &Cell| near_miss::distance_to_goal(board, walk, goal, *cell);
        let mut unreachable = board.floor().clone();
        let mut nearest_to_goal = puzzle.start.anchor();
        let mut bfs = BlockBfs::from_pose(board, puzzle.start);
        while bfs.active_blocks() > 0 {
            counter.spend(WORK_PER_BLOCK * bfs.active_blocks()).await;
            bfs.advance(|pose| {
                for cell in pose.cells() {
                    if unreachable.contains(cell) {
                        unreachable.set(cell, false);
                        nearest_to_goal = cmp::min_by_key(nearest_to_goal, cell, distance);
                    }
                }
            });
        }
        Self { unreachable, nearest_to_goal }
    }
}

/// Counts `cells` in slices, since there may be a million of them.
async fn count_cells(cells: &CellSet, counter: &mut WorkCounter) -> usize {
    let mut count = 0;
    for _ in cells.iter() {
        count += 1;
        counter.spend(1).await;
    }
    count
}
