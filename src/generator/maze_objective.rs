//! Scores a maze by its par and its detour alone, which is quick enough to try millions of them.

use std::ops::ControlFlow;

use super::anneal::Objective;
use crate::{
    job::WorkCounter,
    puzzle::Puzzle,
    solver::{self, BlockBfs, WalkDistances},
};

/// Boards up to this many cells are searched in one go; larger ones in slices.
const SMALL_AREA: usize = 64 * 64;

/// The lengths by which a solvable maze is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MazeLengths {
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

/// Looks for the maze whose lengths get the highest score from a function `F`.
pub(super) struct MazeObjective<F> {
    score_lengths: F,
    best_score: i32,
    /// The maze with the highest score so far.
    pub best: Option<Puzzle>,
}

impl<F: Fn(MazeLengths) -> i32> MazeObjective<F> {
    /// An objective that has seen no maze yet.
    pub fn new(score_lengths: F) -> Self {
        Self { score_lengths, best_score: i32::MIN, best: None }
    }
}

impl<F: Fn(MazeLengths) -> i32> Objective for MazeObjective<F> {
    #[inline]
    async fn score(
        &mut self,
        puzzle: &Puzzle,
        threshold: i32,
        counter: &mut WorkCounter,
    ) -> Option<i32> {
        let score = (self.score_lengths)(MazeLengths::measure(puzzle, counter).await?);
        (score >= threshold).then_some(score)
    }

    #[inline]
    async fn accept(
        &mut self,
        puzzle: &mut Puzzle,
        score: i32,
        _: &mut WorkCounter,
    ) -> ControlFlow<(), i32> {
        if score > self.best_score {
            self.best_score = score;
            self.best = Some(puzzle.clone());
        }
        ControlFlow::Continue(score)
    }
}
