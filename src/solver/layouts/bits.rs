//! Sets of cells and of poses on a square of 8, 16 or 32 cells a side, in `N` = 1, 4 or 16 words.

use std::{
    array,
    ops::{BitAnd, BitOr, BitOrAssign, Not},
};

use crate::puzzle::{Cell, CellSet, Patch, Pose};

/// The four directions, so that `3 - d` is the opposite of `d`.
pub(super) const UP: usize = 0;
pub(super) const LEFT: usize = 1;
pub(super) const RIGHT: usize = 2;
pub(super) const DOWN: usize = 3;

/// Bit `SIDE * row + column`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const SIDE: usize = 8 * N.isqrt();
    pub const NONE: Self = Self([0; N]);
    const LEFT_COLUMN: u64 = u64::MAX / ((1 << Self::SIDE) - 1);

    /// Nothing, if `cell` is outside the square.
    #[inline]
    pub fn single(cell: Cell) -> Self {
        let (mut bits, side) = (Self::NONE, 0..Self::SIDE as i32);
        if side.contains(&cell.row) && side.contains(&cell.column) {
            let index = cell.row as usize * Self::SIDE + cell.column as usize;
            bits.0[index / 64] = 1 << (index % 64);
        }
        bits
    }

    #[inline]
    pub fn of_patch(patch: &Patch) -> Self {
        let rows = 64 / Self::SIDE;
        Self(array::from_fn(|word| {
            (0..rows).fold(0, |bits, row| {
                bits | u64::from(patch.0[word * rows + row]) << (row * Self::SIDE)
            })
        }))
    }

    #[inline]
    pub fn of_set(set: &CellSet) -> Self {
        match *set.tiles() {
            [word] if N == 1 => Self([word; N]),
            _ => set.iter().fold(Self::NONE, |bits, cell| bits | Self::single(cell)),
        }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Each cell moved one step in `direction`. What leaves the square is lost.
    #[inline(always)]
    pub fn moved(self, direction: usize) -> Self {
        let (side, words) = (Self::SIDE, self.0);
        Self(array::from_fn(|at| match direction {
            UP => words[at] >> side | if at + 1 < N { words[at + 1] << (64 - side) } else { 0 },
            LEFT => (words[at] & !Self::LEFT_COLUMN) >> 1,
            RIGHT => words[at] << 1 & !Self::LEFT_COLUMN,
            _ => words[at] << side | if at > 0 { words[at - 1] >> (64 - side) } else { 0 },
        }))
    }

    /// Each member as a set of its own.
    #[inline(always)]
    pub fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let (at, mut single) = (self.0.iter().position(|&word| word != 0)?, Self::NONE);
            single.0[at] = self.0[at] & self.0[at].wrapping_neg();
            self.0[at] ^= single.0[at];
            Some(single)
        })
    }

    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..N).flat_map(move |at| {
            let rests =
                std::iter::successors(Some(self.0[at]), |word| Some(word & word.wrapping_sub(1)));
            rests.take_while(|&word| word != 0).map(move |word| {
                let index = 64 * at + word.trailing_zeros() as usize;
                Cell::new((index / Self::SIDE) as i32, (index % Self::SIDE) as i32)
            })
        })
    }
}

/// For each way of lying, a bit at the pose's top or left cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Poses<const N: usize> {
    pub flat: Bits<N>,
    pub upright: Bits<N>,
}

impl<const N: usize> Poses<N> {
    pub const NONE: Self = Self { flat: Bits::NONE, upright: Bits::NONE };

    #[inline]
    pub fn single(pose: Pose) -> Self {
        Self::with_heads(Bits::single(pose.anchor()), if pose.is_upright() { UP } else { LEFT })
    }

    /// The poses that lie along `direction` and have their foremost end on one of `heads`.
    #[inline(always)]
    pub fn with_heads(heads: Bits<N>, direction: usize) -> Self {
        match direction {
            UP => Self { upright: heads, ..Self::NONE },
            LEFT => Self { flat: heads, ..Self::NONE },
            RIGHT => Self { flat: heads.moved(LEFT), ..Self::NONE },
            _ => Self { upright: heads.moved(UP), ..Self::NONE },
        }
    }

    /// The foremost ends of those that lie along `direction`.
    #[inline(always)]
    pub fn heads(self, direction: usize) -> Bits<N> {
        match direction {
            UP => self.upright,
            LEFT => self.flat,
            RIGHT => self.flat.moved(RIGHT),
            _ => self.upright.moved(DOWN),
        }
    }

    /// The poses with both ends on `cells`.
    #[inline(always)]
    pub fn on(cells: Bits<N>) -> Self {
        Self { flat: cells & cells.moved(LEFT), upright: cells & cells.moved(UP) }
    }

    /// The poses with an end on `cells`.
    #[inline(always)]
    pub fn touching(cells: Bits<N>) -> Self {
        Self { flat: cells | cells.moved(LEFT), upright: cells | cells.moved(UP) }
    }

    /// The cells under them.
    #[inline(always)]
    pub fn cover(self) -> Bits<N> {
        self.flat | self.upright | self.heads(RIGHT) | self.heads(DOWN)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.flat | self.upright).is_empty()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Pose> {
        self.flat
            .cells()
            .map(|cell| Pose::at(cell, false))
            .chain(self.upright.cells().map(|cell| Pose::at(cell, true)))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $sign:tt),*) => {$(
        impl<const N: usize> $name for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|at| self.0[at] $sign other.0[at]))
            }
        }

        impl<const N: usize> $name for Poses<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { flat: self.flat $sign other.flat, upright: self.upright $sign other.upright }
            }
        }
    )*};
}

operators!(BitAnd bitand &, BitOr bitor |);

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(array::from_fn(|at| !self.0[at]))
    }
}

impl<const N: usize> Not for Poses<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { flat: !self.flat, upright: !self.upright }
    }
}

impl<const N: usize> BitOrAssign for Poses<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
