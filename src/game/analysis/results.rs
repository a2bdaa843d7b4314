//! What has been found out about one board.

use std::{collections::HashMap, sync::Arc};

use crate::{
    Cell,
    puzzle::{Puzzle, Transition, Trick},
    solver::{Measures, SearchResult, Solver},
};

/// For each cell, the par that the board would have with that cell toggled between wall and floor.
/// `None` means that the board would be unsolvable.
pub(super) type ParByToggledCell = HashMap<Cell, Option<u32>>;

/// Whether a level can be solved without one trick.
pub(super) enum WithoutTrick {
    /// Every solution needs it.
    Impossible,
    /// This is the shortest solution that avoids it.
    Solution(Arc<[Transition]>),
    /// The search was too big.
    Unknown,
}

/// A board and its results so far. It is replaced when the board changes.
pub(super) struct BoardResults {
    pub puzzle: Arc<Puzzle>,
    /// With pieces, this finds par in rounds. A maze has none, as one search gives all its measures.
    pub solver: Option<Box<Solver>>,
    pub measures: Option<Measures>,
    /// Whether the needed tricks and the idle pieces have been searched for.
    pub has_needs: bool,
    /// Whether bite, the optimal solutions and the unreachable cells have been searched for.
    pub has_counts: bool,
    /// The answer for each trick that the author has ticked.
    pub without_tricks: Vec<(Trick, WithoutTrick)>,
    pub toggles: ParByToggledCell,
}

impl BoardResults {
    /// No results yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        let is_maze = !puzzle.board.has_pieces();
        Self {
            puzzle: Arc::new(puzzle.clone()),
            solver: (!is_maze).then(|| Box::new(Solver::for_puzzle(puzzle))),
            measures: None,
            has_needs: is_maze,
            has_counts: is_maze,
            without_tricks: Vec::new(),
            toggles: ParByToggledCell::new(),
        }
    }

    /// The answer for `trick`, once it has been searched for.
    pub fn without(&self, trick: Trick) -> Option<&WithoutTrick> {
        let (_, answer) = self.without_tricks.iter().find(|(other, _)| *other == trick)?;
        Some(answer)
    }

    /// Gives the result of a round to the solver, and measures its best known solution.
    pub fn store_round(&mut self, result: SearchResult) {
        let Some(solver) = &mut self.solver else { return };
        solver.record(result);
        let best = solver.best_known(&self.puzzle.first_position());
        self.measures =
            best.ok().map(|solution| Measures::from_solution(&self.puzzle, solution.as_ref()));
    }
}
