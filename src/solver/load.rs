//! Measures load, the difficulty of a level with pieces, from one of its optimal solutions.

use crate::puzzle::{Cell, Transition};

/// How many moves a change of crate counts as. A player has to plan a new step at each change.
const CRATE_CHANGE_WEIGHT: u32 = 3;

/// The counts along one solution that make up its load.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Load {
    /// All moves of the solution.
    pub moves: u32,
    /// The moves that move a crate or a plank.
    pub pushes: u32,
    /// The pushes that move none of the crates and planks that the previous push moved.
    pub crate_changes: u32,
}

impl Load {
    /// Counts the moves, pushes and changes of crate in `solution`.
    pub fn from_solution(solution: &[Transition]) -> Self {
        let mut load = Self { moves: solution.len() as u32, ..Self::default() };
        // The cells of the pieces that the previous push moved. One that has filled a pit is gone.
        let mut previous_pieces: Vec<Cell> = Vec::new();
        for transition in solution.iter().filter(|transition| transition.moves_a_piece()) {
            let crates = transition.pushes().map(|push| push.from);
            let planks = transition.plank_moves().map(|plank| plank.sweep.from.anchor());
            let is_same_piece = crates.chain(planks).any(|cell| previous_pieces.contains(&cell));
            if load.pushes > 0 && !is_same_piece {
                load.crate_changes += 1;
            }
            load.pushes += 1;

            let crates = transition.pushes().filter(|push| !push.fills).map(|push| push.to);
            let planks = transition.plank_moves().filter(|plank| !plank.sinks);
            previous_pieces = crates.chain(planks.map(|plank| plank.sweep.to.anchor())).collect();
        }
        load
    }

    /// The weighted sum of the counts, by which levels are ordered.
    pub fn total(self) -> u32 {
        self.moves + self.pushes + CRATE_CHANGE_WEIGHT * self.crate_changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, Move};

    #[test]
    fn a_crate_that_has_filled_a_pit_is_not_the_next_one_over_that_cell() {
        let puzzle = Level::parse("RR$.~$...\n########G").unwrap().puzzle;
        let path: Vec<Transition> =
            puzzle.board.play_moves(puzzle.first_position(), [Move::Right; 5]).collect();
        let load = Load::from_solution(&path);
        assert_eq!(load, Load { moves: 5, pushes: 4, crate_changes: 1 });
        assert_eq!(load.total(), 12);
    }
}
