//! [`Position`]: the state of a level in play, which is everything that a move can change.

use std::sync::Arc;

use super::{Cell, Layout, Pose};

/// The robot's pose, where the crates and planks are, and which pits are still open.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pose: Pose,
    /// `None` on a maze. It is shared between positions, since most moves push nothing.
    pub(crate) layout: Option<Arc<Layout>>,
}

impl Position {
    /// The position on a maze, where only the robot moves.
    pub(crate) fn without_pieces(pose: Pose) -> Self {
        Self { pose, layout: None }
    }

    /// Where the robot is.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// The state of the pieces, which is empty on a maze.
    pub(crate) fn layout(&self) -> &Layout {
        self.layout.as_deref().unwrap_or(&Layout::EMPTY)
    }

    /// The cells of the crates, in reading order.
    pub fn crates(&self) -> impl Iterator<Item = Cell> + '_ {
        self.layout().crates.iter()
    }

    /// Where the planks lie, in reading order of their top or left cells.
    pub fn planks(&self) -> impl Iterator<Item = Pose> + use<> {
        let mut planks: Vec<Pose> = self.layout().planks().iter().collect();
        planks.sort_by_key(|plank| plank.anchor());
        planks.into_iter()
    }

    /// The plank that has an end on `cell`.
    pub(crate) fn plank_at(&self, cell: Cell) -> Option<Pose> {
        self.layout.as_ref()?.planks().covering(cell)
    }

    /// The pits that no crate or plank has filled, in reading order.
    pub fn open_pits(&self) -> impl Iterator<Item = Cell> + '_ {
        self.layout().pits.iter()
    }

    /// Whether a crate is on `cell`.
    pub(crate) fn has_crate(&self, cell: Cell) -> bool {
        self.layout().crates.contains(cell)
    }

    /// Whether `cell` is an open pit.
    pub(crate) fn has_pit(&self, cell: Cell) -> bool {
        self.layout().pits.contains(cell)
    }

    /// The open pit under one end of the robot, if it hangs over one.
    pub(crate) fn overhung_pit(&self) -> Option<Cell> {
        self.pose.cells().into_iter().find(|&cell| self.has_pit(cell))
    }

    /// Whether the robot, a crate or a plank is on `cell`.
    pub(crate) fn covers(&self, cell: Cell) -> bool {
        self.pose.covers(cell) || self.has_crate(cell) || self.plank_at(cell).is_some()
    }
}
