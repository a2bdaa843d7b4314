//! The result of trying a move: a [`Transition`] if the rules allow it, or else a [`Refusal`].

use super::{Cell, Position, Sweep, Tricks};

/// A move that was made, and everything that it changed. Undo, animation and sound read this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transition {
    pub sweep: Sweep,
    pub from: Position,
    pub to: Position,
    pub effects: Effects,
}

impl Transition {
    /// The crates that the move has pushed: none, one or two.
    pub fn pushes(&self) -> impl Iterator<Item = Push> + use<> {
        self.effects.pushes.into_iter().flatten()
    }
}

/// Every trick that a move of `path` uses.
pub(crate) fn tricks_used(path: &[Transition]) -> Tricks {
    path.iter().flat_map(|transition| transition.effects.tricks.iter()).collect()
}

/// What a move did to pits, crates, plates and doors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effects {
    /// The crate that each of the move's [`Sweep::end_steps`] has pushed, if any.
    pub pushes: [Option<Push>; 2],
    pub tricks: Tricks,
    /// Whether the move has covered a plate that was uncovered.
    pub presses_plate: bool,
    /// `Some(true)` if the move has opened the doors, and `Some(false)` if it has shut them.
    pub doors_opened: Option<bool>,
}

/// One crate that moves by one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Push {
    pub from: Cell,
    pub to: Cell,
    /// Whether the crate drops into a pit at `to`, and so fills it.
    pub fills: bool,
}

/// A move that the rules do not allow, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub sweep: Sweep,
    /// The first cell that is in the way.
    pub by: Cell,
    pub obstacle: Obstacle,
    /// The crate that would hit the obstacle. `None` if the robot itself would.
    pub pushed: Option<Cell>,
}

/// The reason for a [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Wall,
    /// The edge of the board.
    Edge,
    ShutDoor,
    /// A second crate behind the one that is pushed.
    Crate,
    /// Both ends of the robot would be over pits.
    NoGround,
    /// The end that the robot would turn about is over a pit.
    HangingPivot,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{by} is in the way")]
#[non_exhaustive]
pub struct Blocked {
    /// The first cell that the robot or a crate would hit, which may be just off the board; or the
    /// pit that gives the robot no footing.
    pub by: Cell,
}

impl From<Refusal> for Blocked {
    fn from(refusal: Refusal) -> Self {
        Self { by: refusal.by }
    }
}
