//! All that moves can change.

use std::sync::Arc;

use super::{Cell, Patch, Pose};

/// Where the crates are, and which pits are still open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    pub crates: Patch,
    pub pits: Patch,
}

/// The robot's pose, where the crates are, and which pits are still open.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pose: Pose,
    /// `None` for a robot that is alone with the walls. Moves that push nothing share it.
    pub(crate) layout: Option<Arc<Layout>>,
}

impl Position {
    pub(crate) fn alone(pose: Pose) -> Self {
        Self { pose, layout: None }
    }

    /// Where the robot is.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// The cells of the crates, in reading order.
    pub fn crates(&self) -> impl Iterator<Item = Cell> + '_ {
        self.layout.iter().flat_map(|layout| layout.crates.iter())
    }

    /// The pits that no crate has filled, in reading order.
    pub fn open_pits(&self) -> impl Iterator<Item = Cell> + '_ {
        self.layout.iter().flat_map(|layout| layout.pits.iter())
    }

    pub(crate) fn has_crate(&self, cell: Cell) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.crates.contains(cell))
    }

    pub(crate) fn has_pit(&self, cell: Cell) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.pits.contains(cell))
    }

    /// Whether the robot or a crate is on `cell`.
    pub(crate) fn covers(&self, cell: Cell) -> bool {
        self.pose.covers(cell) || self.has_crate(cell)
    }
}
