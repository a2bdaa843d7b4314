//! [`Position`]: the state of a level in play, which is everything that a move can change.

use std::sync::Arc;

use super::{Cell, Pose, SmallCellSet};

/// The state of the pieces: where the crates are, and which pits are still open.
///
/// `N` is the size of its [`SmallCellSet`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layout<const N: usize = 16> {
    pub crates: SmallCellSet<N>,
    /// The pits that no crate has filled.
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

    /// The same layout in smaller sets, for a board that fits them.
    #[inline]
    pub fn cropped<const M: usize>(&self) -> Layout<M> {
        Layout { crates: self.crates.cropped(), pits: self.pits.cropped() }
    }
}

/// The robot's pose, where the crates are, and which pits are still open.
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

    /// The pits that no crate has filled, in reading order.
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

    /// Whether the robot or a crate is on `cell`.
    pub(crate) fn covers(&self, cell: Cell) -> bool {
        self.pose.covers(cell) || self.has_crate(cell)
    }
}
