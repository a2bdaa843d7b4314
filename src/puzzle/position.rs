//! All that moves can change.

use std::sync::Arc;

use super::{Cell, Pose, SmallCellSet};

/// Where the crates are, and which pits are still open: all that moves can change but the robot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layout<const N: usize = 16> {
    pub crates: SmallCellSet<N>,
    pub pits: SmallCellSet<N>,
}

impl<const N: usize> Layout<N> {
    /// The cells of the pieces that the robot can move. A move that sweeps none of them leaves the
    /// layout as it is.
    #[inline(always)]
    pub fn movable(&self) -> SmallCellSet<N> {
        self.crates
    }
}

impl Layout {
    const EMPTY: Self = Self { crates: SmallCellSet::EMPTY, pits: SmallCellSet::EMPTY };

    /// The same layout in `M` words.
    #[inline]
    pub fn cropped<const M: usize>(&self) -> Layout<M> {
        Layout { crates: self.crates.cropped(), pits: self.pits.cropped() }
    }
}

/// The robot's pose, where the crates are, and which pits are still open.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pose: Pose,
    /// `None` for a robot that is alone with the walls. Moves that push nothing share it.
    pub(crate) layout: Option<Arc<Layout>>,
}

impl Position {
    pub(crate) fn without_pieces(pose: Pose) -> Self {
        Self { pose, layout: None }
    }

    /// Where the robot is.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.layout.as_deref().unwrap_or(&Layout::EMPTY)
    }

    /// The cells of the crates, in reading order.
    pub fn crates(&self) -> impl Iterator<Item = Cell> + '_ {
        self.layout().crates.iter()
    }

    /// The pits that no crate has filled, in reading order.
    pub fn open_pits(&self) -> impl Iterator<Item = Cell> + '_ {
        self.layout().pits.iter()
    }

    pub(crate) fn has_crate(&self, cell: Cell) -> bool {
        self.layout().crates.contains(cell)
    }

    pub(crate) fn has_pit(&self, cell: Cell) -> bool {
        self.layout().pits.contains(cell)
    }

    /// The open pit under one end of the robot, if it hangs over one.
    pub(crate) fn overhung_pit(&self) -> Option<Cell> {
        self.pose.cells().into_iter().find(|&cell| self.has_pit(cell))
    }

    /// Whether the robot or a crate is on `cell`.
    pub(crate) fn covers(&self, cell: Cell) -> bool {
        self.pose.covers(cell) || self.has_crate(cell)
    }
}
