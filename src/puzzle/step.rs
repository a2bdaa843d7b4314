//! [`Board::step`], the one function that makes a move, and the questions that follow from it.
//!
//! On a maze only walls matter. On any other board it applies the rules in `rules`.

use std::sync::Arc;

use super::{
    Board, Cell, Move, Obstacle, Position, Refusal, SmallBoard, Sweep, Transition,
    transition::Effects,
};

impl Board {
    /// Makes the move `step` from the position `from`, or says why it is refused.
    #[inline]
    pub fn step(&self, from: &Position, step: Move) -> Result<Transition, Refusal> {
        let sweep = Sweep::new(from.pose, step);
        if let Some(board) = self.small() {
            return step_among_pieces(board, from, sweep);
        }
        let entered = sweep.end_steps().map(|[_, to]| to);
        if let Some(by) = self.first_wall(entered) {
            let obstacle = if self.contains(by) { Obstacle::Wall } else { Obstacle::Edge };
            return Err(Refusal { sweep, by, obstacle, pushed: None, plank: None });
        }
        let to = Position::without_pieces(sweep.to);
        Ok(Transition { sweep, from: from.clone(), to, effects: Effects::default() })
    }

    /// The plates that have nothing on them. Any one keeps the doors shut.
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

    /// Whether the robot can be in `position`: off walls, crates and planks, and with an end on ground.
    pub fn can_stand(&self, position: &Position) -> bool {
        let cells = position.pose.cells();
        let is_on_wall = self.first_wall(cells).is_some();
        let movable = position.layout().movable();
        let is_on_piece = cells.iter().any(|&cell| movable.contains(cell));
        let has_ground = cells.iter().any(|&cell| !position.has_pit(cell));
        has_ground && !is_on_wall && !is_on_piece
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
        moves.into_iter().scan(from, |position, step| {
            if self.is_won(position.pose) {
                return None;
            }
            let transition = self.step(position, step).ok()?;
            position.clone_from(&transition.to);
            Some(transition)
        })
    }
}

/// Applies the rules of pieces, and works out the effects that animation and sound need.
fn step_among_pieces(
    board: &SmallBoard,
    from: &Position,
    sweep: Sweep,
) -> Result<Transition, Refusal> {
    let moved = board.step(from.layout(), sweep)?;
    let is_same_layout = moved.layout == *from.layout();
    let layout = if is_same_layout { from.layout.clone() } else { Some(Arc::new(moved.layout)) };

    let uncovered_before = board.uncovered_plates(from.layout(), sweep.from);
    let uncovered_after = board.uncovered_plates(&moved.layout, sweep.to);
    let newly_covered = uncovered_before & !uncovered_after;
    let were_open = uncovered_before.is_empty();
    let are_open = uncovered_after.is_empty();
    let doors_change = !board.doors.is_empty() && were_open != are_open;
    let effects = Effects {
        pushes: moved.pushes,
        planks: moved.planks.into_iter().flatten().collect(),
        tricks: board.tricks(from.layout(), sweep, &moved),
        presses_plate: !newly_covered.is_empty(),
        doors_opened: doors_change.then_some(are_open),
    };
    Ok(Transition { sweep, from: from.clone(), to: Position { pose: sweep.to, layout }, effects })
}

#[cfg(test)]
mod tests;
