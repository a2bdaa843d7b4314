//! A model of how hard a level with pieces is, from one of its optimal solutions.

use crate::puzzle::{Cell, Transition};

/// What a change of crate adds, in moves. It is where a player's plan has a joint.
const CHANGE_WEIGHT: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Load {
    pub moves: u32,
    /// The moves that move a crate.
    pub pushes: u32,
    /// The pushes that move none of the crates that the push before did.
    pub crate_changes: u32,
}

impl Load {
    pub fn of(way: &[Transition]) -> Self {
        let mut load = Self { moves: way.len() as u32, ..Self::default() };
        let mut last_pushed: Vec<Cell> = Vec::new();
        for made in way.iter().filter(|made| made.pushes().next().is_some()) {
            let is_same_crate = made.pushes().any(|push| last_pushed.contains(&push.from));
            load.crate_changes += u32::from(load.pushes > 0 && !is_same_crate);
            load.pushes += 1;
            last_pushed = made.pushes().filter(|push| !push.fills).map(|push| push.to).collect();
        }
        load
    }

    /// The one figure by which levels are ordered.
    pub fn total(self) -> u32 {
        self.moves + self.pushes + CHANGE_WEIGHT * self.crate_changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, Move};

    #[test]
    fn a_crate_that_has_filled_a_pit_is_not_the_next_one_over_that_cell() {
        let puzzle = Level::parse("RR$.~$...\n########G").unwrap().puzzle;
        let way: Vec<Transition> =
            puzzle.board.play_moves(puzzle.first_position(), [Move::Right; 5]).collect();
        let load = Load::of(&way);
        assert_eq!(load, Load { moves: 5, pushes: 4, crate_changes: 1 });
        assert_eq!(load.total(), 12);
    }
}
