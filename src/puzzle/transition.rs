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
    /// The crates that the move has moved: first those that the robot has pushed, and then those
    /// that planks have.
    pub fn pushes(&self) -> impl Iterator<Item = Push> + '_ {
        let by_planks = self.plank_moves().flat_map(|plank| plank.pushes);
        self.effects.pushes.into_iter().chain(by_planks).flatten()
    }

    /// The planks that the move has struck: none, one or two.
    pub fn plank_moves(&self) -> impl Iterator<Item = PlankMove> + '_ {
        self.effects.planks.iter().copied()
    }

    /// Whether it has moved a crate or a plank.
    pub fn moves_a_piece(&self) -> bool {
        self.effects.pushes.iter().any(Option::is_some) || !self.effects.planks.is_empty()
    }
}

/// Every trick that a move of `path` uses.
pub(crate) fn tricks_used(path: &[Transition]) -> Tricks {
    path.iter().flat_map(|transition| transition.effects.tricks.iter()).collect()
}

/// What a move did to the pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effects {
    /// The crate that each of the move's [`Sweep::end_steps`] has pushed, if any.
    pub pushes: [Option<Push>; 2],
    /// The planks that the robot has struck.
    pub planks: Vec<PlankMove>,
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

/// One plank that the robot has struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlankMove {
    /// The plank's own slide or turn.
    pub sweep: Sweep,
    /// The crate that each of the plank's [`Sweep::end_steps`] has pushed, if any.
    pub pushes: [Option<Push>; 2],
    /// Whether both ends have come to rest over pits. The plank is then gone, and they are floor.
    pub sinks: bool,
}

/// A move that the rules do not allow, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub sweep: Sweep,
    /// The first cell that is in the way.
    pub by: Cell,
    pub obstacle: Obstacle,
    /// The crate that would hit the obstacle. `None` if the robot or a plank would.
    pub pushed: Option<Cell>,
    /// The move that a struck plank would make, if the obstacle stops that plank or its crate.
    pub plank: Option<Sweep>,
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
    /// A plank that a crate or another plank would hit.
    Plank,
    /// A plank that lies on both cells that the robot's turn enters.
    PlankInTurn,
    /// Both ends of the robot would be over pits.
    NoGround,
    /// The end that the robot or a plank would turn about is over a pit.
    HangingPivot,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{by} is in the way")]
#[non_exhaustive]
pub struct Blocked {
    /// The first cell that the robot, a crate or a plank would hit, which may be just off the board; or the
    /// pit that gives the robot no footing.
    pub by: Cell,
}

impl From<Refusal> for Blocked {
    fn from(refusal: Refusal) -> Self {
        Self { by: refusal.by }
    }
}
