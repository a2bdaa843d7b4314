//! Simulated annealing over boards.

use super::rng::SeededRng;
use crate::{
    job::WorkCounter,
    puzzle::{Cell, Move, Pose, Puzzle, Tile},
    solver::{self, TiledBfs, WalkDistances},
};

/// Boards up to this many cells are searched in one go; larger ones in slices.
const SMALL_AREA: usize = 64 * 64;
const REPORT_EVERY: u64 = 1 << 13;

/// What a solvable board costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cost {
    pub par: i32,
    pub detour: i32,
}

impl Cost {
    fn new(par: u32, walk: u32) -> Self {
        Self { par: par as i32, detour: (par - walk) as i32 }
    }

    #[inline]
    fn of_small(Puzzle { board, start }: &Puzzle) -> Option<Self> {
        Some(Self::new(solver::maze_par(board, *start)?, solver::walk_length(board, *start)?))
    }

    /// `None` with no way through.
    pub async fn of(puzzle: &Puzzle, pace: &mut WorkCounter) -> Option<Self> {
        let Puzzle { board, start } = puzzle;
        if board.area() <= SMALL_AREA {
            pace.spend(board.area() / 4).await;
            return Self::of_small(puzzle);
        }
        let par = TiledBfs::from_goals(board).paced_run_to(board, *start, pace).await?;
        Some(Self::new(
            par,
            WalkDistances::to_goals(board, pace).await.steps_for_robot(board, *start)?,
        ))
    }
}

/// What the annealer may change.
#[derive(Clone, Copy)]
pub(super) enum Freedom<'a> {
    Walls,
    /// Walls, start and goal, on a board with one goal.
    Everything,
    /// Walls at and next to these cells.
    WallsNear(&'a [Cell]),
}

/// A change that undoes itself when it is applied again.
enum Change {
    Toggle(Cell, Option<Cell>),
    Start(Pose),
    Goal(Cell, Cell),
}

impl Change {
    #[inline]
    fn propose(puzzle: &Puzzle, freedom: Freedom, dice: &mut SeededRng) -> Option<Self> {
        let Puzzle { board, start } = puzzle;
        let roll = dice.below(16);
        let cell = match freedom {
            Freedom::Everything if roll < 2 => {
                let pose = if roll == 0 {
                    dice.pose(board)
                } else {
                    start.after(Move::ALL[dice.below(8) as usize])
                };
                return (board.first_wall(pose.cells()).is_none() && !board.is_won(pose))
                    .then_some(Self::Start(pose));
            }
            Freedom::Everything if roll < 4 => {
                let goal = board.goals().iter().next()?;
                let cell = if roll == 2 { dice.cell(board) } else { dice.near(goal) };
                return (puzzle.can_toggle(cell) && board.floor().contains(cell))
                    .then_some(Self::Goal(goal, cell));
            }
            Freedom::WallsNear(cells) => {
                let cell = cells[dice.below(cells.len() as u32) as usize];
                dice.near(cell)
            }
            _ => dice.cell(board),
        };
        // Two neighbours at once can move a wall, which one at a time would block the way or spoil it.
        let second = (roll >= 9)
            .then(|| dice.near(cell))
            .filter(|&second| second != cell && puzzle.can_toggle(second));
        puzzle.can_toggle(cell).then_some(Self::Toggle(cell, second))
    }

    #[inline]
    fn swap_into(&mut self, puzzle: &mut Puzzle) {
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

/// One run from hot to cold.
pub(super) struct Annealing<'a> {
    pub freedom: Freedom<'a>,
    pub steps: u64,
    /// The loss of score that is accepted half of the time, at the first step and at the last.
    pub heat: (u32, u32),
    /// Hears now and then how many more steps are done.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

impl Annealing<'_> {
    /// The best puzzle on the way, with its score. `None` if `puzzle` has no way through.
    pub async fn run(
        &self,
        mut puzzle: Puzzle,
        score: impl Fn(&Puzzle, Cost) -> i32,
        dice: &mut SeededRng,
        pace: &mut WorkCounter,
    ) -> Option<(i32, Puzzle)> {
        let mut present = score(&puzzle, Cost::of(&puzzle, pace).await?);
        let mut best = (present, puzzle.clone());
        let (hot, cold) = (u64::from(self.heat.0), u64::from(self.heat.1));
        for step in 0..self.steps {
            if step % REPORT_EVERY == 0 {
                (self.progress)(REPORT_EVERY.min(self.steps - step));
            }
            let Some(mut change) = Change::propose(&puzzle, self.freedom, dice) else { continue };
            change.swap_into(&mut puzzle);
            let proposed = Cost::of(&puzzle, pace).await.map(|cost| score(&puzzle, cost));
            let accepted = proposed.filter(|&proposed| {
                proposed >= present || {
                    let heat = 256 * hot - 256 * (hot - cold) * step / self.steps;
                    (present - proposed) as u64 * 256 * 256 < heat * u64::from(dice.exponential())
                }
            });
            match accepted {
                Some(accepted) => present = accepted,
                None => change.swap_into(&mut puzzle),
            }
            if present > best.0 {
                best = (present, puzzle.clone());
            }
        }
        Some(best)
    }
}
