//! Simulated annealing for mazes: makes a small random change, solves the maze, and keeps the change
//! if the score rises, or by a chance that falls as the run cools.

use super::cooling::Cooling;
use crate::{
    job::WorkCounter,
    puzzle::{Cell, Pose, Puzzle, Tile},
    rng::SeededRng,
    solver::{self, BlockBfs, WalkDistances},
};

/// Boards up to this many cells are searched in one go; larger ones in slices.
const SMALL_AREA: usize = 64 * 64;
/// Progress is reported once in this many steps.
const REPORT_EVERY: u64 = 1 << 13;

/// The lengths by which a solvable maze is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MazeLengths {
    /// The moves of a shortest solution.
    pub par: i32,
    /// Par minus the steps that a one-cell piece needs.
    pub detour: i32,
}

impl MazeLengths {
    fn new(par: u32, walk: u32) -> Self {
        Self { par: par as i32, detour: (par - walk) as i32 }
    }

    #[inline]
    fn measure_small(Puzzle { board, start }: &Puzzle) -> Option<Self> {
        Some(Self::new(solver::maze_par(board, *start)?, solver::walk_length(board, *start)?))
    }

    /// Measures a maze. Returns `None` if it is unsolvable.
    pub async fn measure(puzzle: &Puzzle, counter: &mut WorkCounter) -> Option<Self> {
        let Puzzle { board, start } = puzzle;
        if board.area() <= SMALL_AREA {
            counter.spend(board.area() / 4).await;
            return Self::measure_small(puzzle);
        }
        let par = BlockBfs::from_goals(board).run_to_in_slices(board, *start, counter).await?;
        let walk = WalkDistances::to_goals(board, counter).await.steps_for_robot(board, *start)?;
        Some(Self::new(par, walk))
    }
}

/// What the annealer may change.
#[derive(Clone, Copy)]
pub(super) enum AllowedChanges<'a> {
    /// Any wall.
    Walls,
    /// Walls, start and goal, on a board with one goal.
    Everything,
    /// Walls at and next to these cells.
    WallsNear(&'a [Cell]),
}

/// A change that undoes itself when it is applied again.
enum MazeChange {
    /// Turns one cell, or two neighbours, from wall to floor or back.
    Toggle(Cell, Option<Cell>),
    /// Moves the robot's start.
    Start(Pose),
    /// Moves the goal from the first cell to the second.
    Goal(Cell, Cell),
}

impl MazeChange {
    /// Draws a random change. Returns `None` if the one drawn is not possible.
    #[inline]
    fn propose(
        puzzle: &Puzzle,
        allowed_changes: AllowedChanges,
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let Puzzle { board, start } = puzzle;
        // Of 16 rolls, two move the start and two the goal, if that is allowed. The others toggle walls.
        let roll = rng.below(16);
        let cell = match allowed_changes {
            AllowedChanges::Everything if roll < 2 => {
                let pose = if roll == 0 { rng.pose(board) } else { rng.pose_near(*start) };
                return (board.first_wall(pose.cells()).is_none() && !board.is_won(pose))
                    .then_some(Self::Start(pose));
            }
            AllowedChanges::Everything if roll < 4 => {
                let goal = board.goals().iter().next()?;
                let cell = if roll == 2 { rng.cell(board) } else { rng.cell_near(goal) };
                return (puzzle.can_toggle(cell) && board.floor().contains(cell))
                    .then_some(Self::Goal(goal, cell));
            }
            AllowedChanges::WallsNear(cells) => {
                let cell = rng.choose(cells);
                rng.cell_near(cell)
            }
            _ => rng.cell(board),
        };
        // Toggling two neighbours at once can move a wall. In two steps, the maze between them would
        // often be unsolvable or much too easy.
        let second = (roll >= 9)
            .then(|| rng.cell_near(cell))
            .filter(|&second| second != cell && puzzle.can_toggle(second));
        puzzle.can_toggle(cell).then_some(Self::Toggle(cell, second))
    }

    /// Applies the change, and turns it into its own inverse.
    #[inline]
    fn apply_or_undo(&mut self, puzzle: &mut Puzzle) {
        match self {
            Self::Toggle(cell, second) => {
                puzzle.board.toggle(*cell);
                if let Some(second) = second {
                    puzzle.board.toggle(*second);
                }
            }
            Self::Start(pose) => std::mem::swap(pose, &mut puzzle.start),
            Self::Goal(from, to) => {
                puzzle.board.set(*from, Tile::Floor);
                puzzle.board.set(*to, Tile::Goal);
                std::mem::swap(from, to);
            }
        }
    }
}

/// A maze and its score.
pub(super) struct ScoredMaze {
    pub score: i32,
    pub puzzle: Puzzle,
}

/// The settings of one annealing run.
pub(super) struct MazeAnnealing<'a> {
    pub allowed_changes: AllowedChanges<'a>,
    /// How many changes to try.
    pub steps: u64,
    pub cooling: Cooling,
    /// Is called now and then with the number of steps since its last call.
    pub report_steps: &'a (dyn Fn(u64) + Sync),
}

impl MazeAnnealing<'_> {
    /// Anneals `puzzle`, and returns the maze with the highest `score` that the run has seen.
    /// Returns `None` if `puzzle` is unsolvable.
    pub async fn run(
        &self,
        mut puzzle: Puzzle,
        score: impl Fn(&Puzzle, MazeLengths) -> i32,
        rng: &mut SeededRng,
        counter: &mut WorkCounter,
    ) -> Option<ScoredMaze> {
        let mut current = score(&puzzle, MazeLengths::measure(&puzzle, counter).await?);
        let mut best = ScoredMaze { score: current, puzzle: puzzle.clone() };
        for step in 0..self.steps {
            if step % REPORT_EVERY == 0 {
                (self.report_steps)(REPORT_EVERY.min(self.steps - step));
            }
            let Some(mut change) = MazeChange::propose(&puzzle, self.allowed_changes, rng) else {
                continue;
            };
            change.apply_or_undo(&mut puzzle);
            let proposed =
                MazeLengths::measure(&puzzle, counter).await.map(|cost| score(&puzzle, cost));
            let accepted = proposed.filter(|&proposed| {
                proposed >= current || {
                    let temperature = self.cooling.temperature(step, self.steps);
                    let loss = (current - proposed) as u64;
                    // The temperature and the random number are both in 256ths.
                    loss * 256 * 256 < temperature * u64::from(rng.exponential())
                }
            });
            match accepted {
                Some(accepted) => current = accepted,
                None => change.apply_or_undo(&mut puzzle),
            }
            if current > best.score {
                best = ScoredMaze { score: current, puzzle: puzzle.clone() };
            }
        }
        Some(best)
    }
}
