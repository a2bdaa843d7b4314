//! What a move does. Everything else stores or reads the answer of [`Board::step`].

use std::sync::Arc;

use super::{Board, Cell, Move, Position, SmallBoard, Sweep, Tricks};

/// A move that was made, and all that happened on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transition {
    pub sweep: Sweep,
    pub from: Position,
    pub to: Position,
    pub effects: Effects,
}

/// What a move did to pits, crates, plates and doors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effects {
    /// By each of the robot's two strokes; in a turn, the corner's and then the landing's.
    pub pushes: [Option<Push>; 2],
    pub tricks: Tricks,
    /// Whether a bare plate was covered.
    pub presses_plate: bool,
    /// Whether the doors are now open, if that has changed.
    pub doors_opened: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Push {
    pub from: Cell,
    pub to: Cell,
    pub fills: bool,
}

impl Transition {
    pub fn pushes(&self) -> impl Iterator<Item = Push> + use<> {
        self.effects.pushes.into_iter().flatten()
    }
}

/// Every trick that a move of `path` uses.
pub(crate) fn tricks_used(path: &[Transition]) -> Tricks {
    path.iter().flat_map(|transition| transition.effects.tricks.iter()).collect()
}

/// A move that cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub sweep: Sweep,
    /// The first cell that is in the way.
    pub by: Cell,
    pub obstacle: Obstacle,
    /// The crate that would hit it, if it is not the robot that would.
    pub pushed: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Wall,
    Edge,
    ShutDoor,
    Crate,
    /// Both ends would be over a pit.
    NoGround,
    /// The end to turn about is over a pit.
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

impl Board {
    /// The position after `step` and all that happened on the way, or why it cannot be made.
    #[inline]
    pub fn step(&self, from: &Position, step: Move) -> Result<Transition, Refusal> {
        let sweep = Sweep::new(from.pose, step);
        if let Some(board) = self.small() {
            return step_among_pieces(board, from, sweep);
        }
        if let Some(by) = self.first_wall(sweep.end_steps().map(|[_, cell]| cell)) {
            let obstacle = if self.contains(by) { Obstacle::Wall } else { Obstacle::Edge };
            return Err(Refusal { sweep, by, obstacle, pushed: None });
        }
        let to = Position::without_pieces(sweep.to);
        Ok(Transition { sweep, from: from.clone(), to, effects: Effects::default() })
    }

    /// The plates that keep the doors shut.
    pub fn uncovered_plates(&self, position: &Position) -> impl Iterator<Item = Cell> + use<> {
        let plates =
            self.small().map(|board| board.uncovered_plates(position.layout(), position.pose));
        plates.unwrap_or_default().iter()
    }

    /// Whether `cell` is a shut door.
    pub fn is_shut(&self, position: &Position, cell: Cell) -> bool {
        let Some(board) = self.small() else { return false };
        let open = board.open_floor(position.layout(), position.pose.cells().into_iter().collect());
        board.doors.contains(cell) && !open.contains(cell)
    }

    /// Whether the robot can be in `position`: off walls and crates, and with an end on ground.
    pub fn can_stand(&self, position: &Position) -> bool {
        let cells = position.pose.cells();
        self.first_wall(cells).is_none()
            && !cells.iter().any(|&cell| position.has_crate(cell))
            && !cells.iter().all(|&cell| position.has_pit(cell))
    }

    /// The moves that can be made from `from`, in the order of [`Move::ALL`].
    pub fn legal_moves(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        let from = from.clone();
        Move::ALL.into_iter().filter_map(move |step| self.step(&from, step).ok())
    }

    /// Makes `moves` one after another, until one is refused or the level is won.
    pub fn play_moves<I: IntoIterator<Item = Move>>(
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

fn step_among_pieces(
    board: &SmallBoard,
    from: &Position,
    sweep: Sweep,
) -> Result<Transition, Refusal> {
    let moved = board.step(from.layout(), sweep)?;
    let is_same_layout = moved.layout == *from.layout();
    let layout = if is_same_layout { from.layout.clone() } else { Some(Arc::new(moved.layout)) };
    let bare_before = board.uncovered_plates(from.layout(), sweep.from);
    let bare_after = board.uncovered_plates(&moved.layout, sweep.to);
    let doors_change = !board.doors.is_empty() && bare_before.is_empty() != bare_after.is_empty();
    let effects = Effects {
        pushes: moved.pushes,
        tricks: board.tricks(from.layout(), sweep, &moved),
        presses_plate: !(bare_before & !bare_after).is_empty(),
        doors_opened: doors_change.then_some(bare_after.is_empty()),
    };
    Ok(Transition { sweep, from: from.clone(), to: Position { pose: sweep.to, layout }, effects })
}

#[cfg(test)]
mod tests;
