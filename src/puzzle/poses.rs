//! A set of poses on a board with pieces, and the bit operations that move all of them at once.
//!
//! The solver stores the robot's poses in it, and a layout stores its planks.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::{Cell, Pose, SmallCellSet};

/// A set of poses. Each is stored as its top or left cell, in a set of cells of `N` `u64`s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Poses<const N: usize = 16> {
    /// The left cells of the poses that lie along a row.
    pub flat: SmallCellSet<N>,
    /// The top cells of the poses that lie along a column.
    pub upright: SmallCellSet<N>,
}

impl<const N: usize> Poses<N> {
    /// The set with no pose.
    pub const EMPTY: Self = Self { flat: SmallCellSet::EMPTY, upright: SmallCellSet::EMPTY };

    /// The set of one pose.
    #[inline(always)]
    pub fn single(pose: Pose) -> Self {
        let mut poses = Self::EMPTY;
        poses.flat.set(pose.anchor(), !pose.is_upright());
        poses.upright.set(pose.anchor(), pose.is_upright());
        poses
    }

    /// The poses with both ends on `cells`.
    #[inline(always)]
    pub fn on(cells: SmallCellSet<N>) -> Self {
        Self { flat: cells & cells.left(), upright: cells & cells.up() }
    }

    /// The poses with an end on `cells`.
    #[inline(always)]
    pub fn touching(cells: SmallCellSet<N>) -> Self {
        Self { flat: cells | cells.left(), upright: cells | cells.up() }
    }

    /// The pose that covers `cell`, in a set whose poses do not overlap.
    #[inline(always)]
    pub fn covering(&self, cell: Cell) -> Option<Pose> {
        let candidates = [
            Pose::at(cell, false),
            Pose::at(cell.offset(0, -1), false),
            Pose::at(cell, true),
            Pose::at(cell.offset(-1, 0), true),
        ];
        candidates.into_iter().find(|&pose| self.contains(pose))
    }

    /// The cells under the poses.
    #[inline(always)]
    pub fn cover(self) -> SmallCellSet<N> {
        self.flat | self.flat.right() | self.upright | self.upright.down()
    }

    /// The 2×2 squares that hold any of the poses, by their top-left cell.
    #[inline(always)]
    pub fn squares_around(self) -> SmallCellSet<N> {
        self.flat | self.flat.up() | self.upright | self.upright.left()
    }

    /// The poses that are one move from these, if the robot may pass over only the cells of
    /// `floor`. The result may include poses of this set.
    ///
    /// A slide along the robot's length is a shift. Every other move stays inside one 2×2 square,
    /// and each of the four poses in a free square is one move from the other three.
    #[inline(always)]
    pub fn spread(self, floor: SmallCellSet<N>) -> Self {
        let standing = Self::on(floor);
        let Self { flat, upright } = self & standing;
        let squares = self.squares_around() & standing.flat & standing.flat.up();
        let reached = Self {
            flat: flat.left() | flat.right() | squares | squares.down(),
            upright: upright.up() | upright.down() | squares | squares.right(),
        };
        reached & standing
    }

    /// Whether `pose` is in the set.
    #[inline(always)]
    pub fn contains(&self, pose: Pose) -> bool {
        let anchors = if pose.is_upright() { &self.upright } else { &self.flat };
        anchors.contains(pose.anchor())
    }

    /// Whether the set has no pose.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.flat | self.upright).is_empty()
    }

    /// Whether the two sets share a pose.
    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The flat poses and then the upright ones, each in reading order.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Pose> {
        std::iter::from_fn(move || {
            let is_upright = self.flat.is_empty();
            let anchors = if is_upright { &mut self.upright } else { &mut self.flat };
            Some(Pose::at(anchors.pop()?, is_upright))
        })
    }
}

impl<const N: usize> BitAnd for Poses<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self { flat: self.flat & other.flat, upright: self.upright & other.upright }
    }
}

impl<const N: usize> BitOr for Poses<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self { flat: self.flat | other.flat, upright: self.upright | other.upright }
    }
}

impl<const N: usize> BitOrAssign for Poses<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Not for Poses<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { flat: !self.flat, upright: !self.upright }
    }
}
