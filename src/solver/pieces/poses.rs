//! Sets of poses on a board with pieces.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::puzzle::{Pose, SmallBoard, SmallCellSet};

/// A set of poses: for each way of lying, a bit at the pose's top or left cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Poses<const N: usize> {
    pub flat: SmallCellSet<N>,
    pub upright: SmallCellSet<N>,
}

impl<const N: usize> Poses<N> {
    pub const EMPTY: Self = Self { flat: SmallCellSet::EMPTY, upright: SmallCellSet::EMPTY };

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

    /// The poses that win on `board`.
    #[inline]
    pub fn winning(board: &SmallBoard<N>) -> Self {
        Self::touching(board.goals) & Self::on(board.floor)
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

    /// The poses that are one move from these, if the robot may sweep only the cells of `floor`. Some
    /// of these poses themselves may be among them.
    ///
    /// A slide along the robot's length is a shift. Each other move stays inside one 2×2 square,
    /// and the four poses in a free square are all one move apart.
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

    #[inline(always)]
    pub fn contains(&self, pose: Pose) -> bool {
        let plane = if pose.is_upright() { &self.upright } else { &self.flat };
        plane.contains(pose.anchor())
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.flat | self.upright).is_empty()
    }

    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Pose> {
        std::iter::from_fn(move || {
            let is_upright = self.flat.is_empty();
            let plane = if is_upright { &mut self.upright } else { &mut self.flat };
            Some(Pose::at(plane.pop()?, is_upright))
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
