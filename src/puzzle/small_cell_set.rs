//! A set of cells on a board that is small enough for pieces.

use std::{
    array,
    hash::{Hash, Hasher},
    ops::{BitAnd, BitOr, Not},
};

use super::Cell;

/// The most cells a side of a board with pits, crates, plates or doors.
pub(crate) const MAX_SIDE_WITH_PIECES: i32 = 32;

/// A set of cells on a square of 8, 16 or 32 cells a side, in `N` = 1, 4 or 16 words.
///
/// A cell is bit `SIDE * row + column`. Searches take the smallest square that holds their board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SmallCellSet<const N: usize = 16>([u64; N]);

impl<const N: usize> SmallCellSet<N> {
    pub const SIDE: usize = 8 * N.isqrt();
    pub const CELLS: usize = 64 * N;
    pub const EMPTY: Self = Self([0; N]);
    const ROWS_PER_WORD: usize = 64 / Self::SIDE;
    const FIRST_ROW: u64 = (1 << Self::SIDE) - 1;
    const FIRST_COLUMN: u64 = u64::MAX / Self::FIRST_ROW;

    /// The bit of a cell that is inside the square.
    #[inline(always)]
    pub fn index_of(cell: Cell) -> usize {
        cell.row as usize * Self::SIDE + cell.column as usize
    }

    #[inline(always)]
    pub fn single(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    /// The bit of `cell`, if it is inside the square.
    #[inline(always)]
    fn index(cell: Cell) -> Option<usize> {
        // A negative coordinate becomes a large one, and the side is a power of two.
        let row = cell.row as u32 as usize;
        let column = cell.column as u32 as usize;
        ((row | column) < Self::SIDE).then(|| row * Self::SIDE + column)
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        Self::index(cell).is_some_and(|index| self.0[index / 64 % N] >> (index % 64) & 1 == 1)
    }

    /// Puts `cell` in or takes it out. A cell outside the square stays out.
    #[inline(always)]
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        if let Some(index) = Self::index(cell) {
            let word = &mut self.0[index / 64 % N];
            *word = *word & !(1 << (index % 64)) | u64::from(is_member) << (index % 64);
        }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Takes out the first member in reading order.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Cell> {
        let at = self.0.iter().position(|&word| word != 0)?;
        let index = 64 * at + self.0[at].trailing_zeros() as usize;
        self.0[at] &= self.0[at] - 1;
        Some(Cell::new((index / Self::SIDE) as i32, (index % Self::SIDE) as i32))
    }

    /// The members, in reading order.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.pop())
    }

    /// Each member moved one cell up. What leaves the square is lost, here and in the other shifts.
    #[inline(always)]
    pub fn up(self) -> Self {
        let next = |at: usize| if at + 1 < N { self.0[at + 1] << (64 - Self::SIDE) } else { 0 };
        Self(array::from_fn(|at| self.0[at] >> Self::SIDE | next(at)))
    }

    #[inline(always)]
    pub fn down(self) -> Self {
        let previous = |at: usize| if at > 0 { self.0[at - 1] >> (64 - Self::SIDE) } else { 0 };
        Self(array::from_fn(|at| self.0[at] << Self::SIDE | previous(at)))
    }

    #[inline(always)]
    pub fn left(self) -> Self {
        Self(array::from_fn(|at| (self.0[at] & !Self::FIRST_COLUMN) >> 1))
    }

    #[inline(always)]
    pub fn right(self) -> Self {
        Self(array::from_fn(|at| self.0[at] << 1 & !Self::FIRST_COLUMN))
    }

    /// The members and their neighbours.
    #[inline(always)]
    pub fn grown(self) -> Self {
        self | self.up() | self.down() | self.left() | self.right()
    }
}

impl SmallCellSet {
    /// The members that lie in a square of `M` words.
    #[inline]
    pub fn cropped<const M: usize>(&self) -> SmallCellSet<M> {
        let mut cropped = SmallCellSet::<M>::EMPTY;
        for row in 0..SmallCellSet::<M>::SIDE {
            let word = self.0[row / Self::ROWS_PER_WORD];
            let cells = word >> (row % Self::ROWS_PER_WORD * Self::SIDE);
            let shift = row % SmallCellSet::<M>::ROWS_PER_WORD * SmallCellSet::<M>::SIDE;
            cropped.0[row / SmallCellSet::<M>::ROWS_PER_WORD] |=
                (cells & SmallCellSet::<M>::FIRST_ROW) << shift;
        }
        cropped
    }
}

impl<const N: usize> Default for SmallCellSet<N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const N: usize> FromIterator<Cell> for SmallCellSet<N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.set(cell, true);
        }
        set
    }
}

/// Word by word, which is quicker than the derived hash of a slice of bytes.
impl<const N: usize> Hash for SmallCellSet<N> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        for &word in &self.0 {
            state.write_u64(word);
        }
    }
}

impl<const N: usize> BitAnd for SmallCellSet<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl<const N: usize> BitOr for SmallCellSet<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl<const N: usize> Not for SmallCellSet<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(array::from_fn(|at| !self.0[at]))
    }
}
