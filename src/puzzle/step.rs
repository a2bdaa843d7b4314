//! What a move does. Everything else stores or reads the answer of [`Board::step`].

use std::sync::Arc;

use super::{Board, Cell, Move, Pose, Position, Sweep, Tile, Trick, Tricks};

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
    pub presses: bool,
    /// Whether the doors are now open, if that has changed.
    pub doors: Option<bool>,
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
    /// Everything in a move is judged on the position before it.
    #[inline]
    pub fn step(&self, from: &Position, step: Move) -> Result<Transition, Refusal> {
        let sweep = Sweep::new(from.pose, step);
        for [_, by] in sweep.strokes() {
            if let Some(obstacle) = self.barrier(from, by) {
                return Err(Refusal { sweep, by, obstacle, pushed: None });
            }
        }
        match from.layout {
            None => Ok(Transition {
                sweep,
                from: from.clone(),
                to: Position::alone(sweep.to),
                effects: Effects::default(),
            }),
            Some(_) => self.step_among_pieces(from, sweep),
        }
    }

    /// What keeps both the robot and a crate out of `cell`.
    #[inline]
    fn barrier(&self, position: &Position, cell: Cell) -> Option<Obstacle> {
        if !self.floor().contains(cell) {
            return Some(if self.contains(cell) { Obstacle::Wall } else { Obstacle::Edge });
        }
        (position.layout.is_some() && self.is_shut(position, cell)).then_some(Obstacle::ShutDoor)
    }

    fn step_among_pieces(&self, from: &Position, sweep: Sweep) -> Result<Transition, Refusal> {
        let refusal = |by: Cell, obstacle: Obstacle, pushed: Option<Cell>| Refusal {
            sweep,
            by,
            obstacle,
            pushed,
        };
        if let Some(pivot) = sweep.pivot.filter(|&pivot| from.has_pit(pivot)) {
            return Err(refusal(pivot, Obstacle::HangingPivot, None));
        }
        if sweep.to.cells().into_iter().all(|cell| from.has_pit(cell)) {
            let entered = sweep.to.cells().into_iter().rfind(|&cell| !sweep.from.covers(cell));
            return Err(refusal(entered.unwrap_or_default(), Obstacle::NoGround, None));
        }
        let (mut to, mut pushes) =
            (Position { pose: sweep.to, layout: from.layout.clone() }, [None; 2]);
        for (push, [before, cell]) in pushes.iter_mut().zip(sweep.strokes()) {
            let Some(layout) = to.layout.as_mut().filter(|_| from.has_crate(cell)) else {
                continue;
            };
            let behind = cell.offset(cell.row - before.row, cell.column - before.column);
            if let Some(obstacle) =
                self.barrier(from, behind).or(from.has_crate(behind).then_some(Obstacle::Crate))
            {
                return Err(refusal(behind, obstacle, Some(cell)));
            }
            let (layout, fills) = (Arc::make_mut(layout), from.has_pit(behind));
            layout.crates.set(cell, false);
            layout.crates.set(behind, !fills);
            layout.pits.set(behind, false);
            *push = Some(Push { from: cell, to: behind, fills });
        }
        let [was_open, is_open] =
            [from, &to].map(|position| self.bare_plates(position).next().is_none());
        let effects = Effects {
            pushes,
            tricks: self.tricks(from, sweep, pushes),
            presses: self.bare_plates(from).any(|plate| to.covers(plate)),
            doors: (was_open != is_open && self.cells_of(Tile::Door).next().is_some())
                .then_some(is_open),
        };
        Ok(Transition { sweep, from: from.clone(), to, effects })
    }

    fn tricks(&self, from: &Position, sweep: Sweep, pushes: [Option<Push>; 2]) -> Tricks {
        let pushes = || pushes.into_iter().flatten();
        let entered = sweep
            .strokes()
            .into_iter()
            .map(|[_, cell]| cell)
            .filter(|&cell| !sweep.from.covers(cell));
        let doors = entered
            .chain(pushes().map(|push| push.to))
            .filter(|&cell| self.tile(cell) == Tile::Door);
        let is_weighted = self.cells_of(Tile::Plate).all(|plate| from.has_crate(plate));
        let by_doors = doors.map(|door| match (is_weighted, from.has_crate(door)) {
            (true, _) => Trick::Weight,
            (false, true) => Trick::Prop,
            (false, false) => Trick::Hold,
        });
        let others = [
            (Trick::Overhang, sweep.to.cells().into_iter().any(|cell| from.has_pit(cell))),
            (if sweep.pivot.is_some() { Trick::Swat } else { Trick::Push }, pushes().count() > 0),
            (Trick::Double, pushes().count() == 2),
            (Trick::Fill, pushes().any(|push| push.fills)),
        ];
        by_doors
            .chain(others.into_iter().filter_map(|(trick, is_done)| is_done.then_some(trick)))
            .collect()
    }

    /// The plates that keep the doors shut.
    pub fn bare_plates<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = Cell> + 'a {
        self.cells_of(Tile::Plate).filter(|&plate| !position.covers(plate))
    }

    /// A door never shuts on the robot or a crate.
    pub fn is_shut(&self, position: &Position, cell: Cell) -> bool {
        self.tile(cell) == Tile::Door
            && !position.covers(cell)
            && self.bare_plates(position).next().is_some()
    }

    /// [`step`](Self::step) for a robot that is alone with the walls.
    #[inline]
    pub fn apply(&self, pose: Pose, step: Move) -> Result<Pose, Blocked> {
        Ok(self.step(&Position::alone(pose), step)?.to.pose)
    }

    /// The moves that can be made from `from`, in the order of [`Move::ALL`].
    pub fn exits(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        let from = from.clone();
        Move::ALL.into_iter().filter_map(move |step| self.step(&from, step).ok())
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
mod tests;
