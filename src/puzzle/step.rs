//! What a move does. Everything else stores or reads the answer of [`Board::step`].

use super::{Board, Cell, Move, Pose};

/// All that moves can change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub pose: Pose,
}

impl From<Pose> for Position {
    fn from(pose: Pose) -> Self {
        Self { pose }
    }
}

/// The way that the robot goes in a move, whether or not it gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sweep {
    pub from: Pose,
    pub step: Move,
    pub to: Pose,
    /// The cell that a turn swings about.
    pub pivot: Option<Cell>,
}

impl Sweep {
    #[inline]
    fn new(from: Pose, step: Move) -> Self {
        let to = from.after(step);
        let shared = from.cells().into_iter().find(|&cell| to.covers(cell));
        Self { from, step, to, pivot: shared.filter(|_| step.is_turn()) }
    }

    /// The top-left and bottom-right cell of the rectangle that the robot passes over.
    #[inline]
    pub fn area(self) -> [Cell; 2] {
        let ([a, b], [c, d]) = (self.from.cells(), self.to.cells());
        [
            Cell::new(a.row.min(c.row), a.column.min(c.column)),
            Cell::new(b.row.max(d.row), b.column.max(d.column)),
        ]
    }

    /// The cells that must be floor, in the order that the robot meets them.
    #[inline]
    fn needs(self) -> [Cell; 2] {
        let Some(pivot) = self.pivot else { return self.to.cells() };
        let [first, last] = self.area();
        let corner =
            Cell::new(first.row + last.row - pivot.row, first.column + last.column - pivot.column);
        let [one, other] = self.to.cells();
        [corner, if one == pivot { other } else { one }]
    }
}

/// A move that was made, and all that happened on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transition {
    pub sweep: Sweep,
    pub from: Position,
    pub to: Position,
}

/// A move that cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub sweep: Sweep,
    /// The first cell that is in the way.
    pub by: Cell,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Wall,
    Edge,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{by} is in the way")]
#[non_exhaustive]
pub struct Blocked {
    /// The first cell that the robot would hit: a wall, or a cell just off the board.
    pub by: Cell,
}

impl Board {
    /// The position after `step` and all that happened on the way, or why it cannot be made.
    #[inline]
    pub fn step(&self, from: &Position, step: Move) -> Result<Transition, Refusal> {
        let sweep = Sweep::new(from.pose, step);
        if let Some(by) = self.first_wall(sweep.needs()) {
            let obstacle = if self.contains(by) { Obstacle::Wall } else { Obstacle::Edge };
            return Err(Refusal { sweep, by, obstacle });
        }
        Ok(Transition { sweep, from: from.clone(), to: sweep.to.into() })
    }

    /// [`step`](Self::step) for the robot alone.
    #[inline]
    pub fn apply(&self, pose: Pose, step: Move) -> Result<Pose, Blocked> {
        self.step(&pose.into(), step)
            .map(|made| made.to.pose)
            .map_err(|refusal| Blocked { by: refusal.by })
    }

    /// The moves that can be made from `from`, in the order of [`Move::ALL`].
    pub fn exits<'a>(&'a self, from: &'a Position) -> impl Iterator<Item = Transition> + 'a {
        Move::ALL.into_iter().filter_map(move |step| self.step(from, step).ok())
    }

    /// Makes `moves` one after another, until one is refused or the level is won.
    pub fn walk<I: IntoIterator<Item = Move>>(
        &self,
        from: Position,
        moves: I,
    ) -> impl Iterator<Item = Transition> + use<'_, I> {
        moves.into_iter().scan(from, |here, step| {
            let made = self.step(here, step).ok().filter(|_| !self.is_won(here.pose))?;
            here.clone_from(&made.to);
            Some(made)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;

    fn try_first(rows: &str, step: Move) -> Result<Transition, Refusal> {
        let puzzle = Level::parse(rows).unwrap().puzzle;
        puzzle.board.step(&puzzle.first_position(), step)
    }

    #[test]
    fn a_turn_tells_its_pivot_and_a_slide_has_none() {
        let pivot = |step: Move| try_first("RR.\n..G", step).unwrap().sweep.pivot;
        assert_eq!(
            [Move::DownLeft, Move::DownRight, Move::Right].map(pivot),
            [Some(Cell::new(0, 0)), Some(Cell::new(0, 1)), None]
        );
    }

    #[test]
    fn a_refusal_tells_what_is_in_the_way() {
        let cause = |step: Move| {
            try_first("RR.\n.#G", step)
                .map_err(|refusal| (refusal.obstacle, refusal.by))
                .unwrap_err()
        };
        assert_eq!(cause(Move::DownLeft), (Obstacle::Wall, Cell::new(1, 1)));
        assert_eq!(cause(Move::Left), (Obstacle::Edge, Cell::new(0, -1)));
    }
}
