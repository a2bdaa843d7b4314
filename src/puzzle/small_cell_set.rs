//! A set of cells on a board of up to 32×32, stored as bits without allocation.
//!
//! The rules of pieces and their search work on these sets.

use std::{
    array,
    hash::{Hash, Hasher},
    ops::{BitAnd, BitOr, Not},
};

use super::Cell;

/// The largest width and height of a board with pits, crates, plates or doors.
pub(crate) const MAX_SIDE_WITH_PIECES: i32 = 32;

/// A set of cells on a square of 8, 16 or 32 cells a side, in `N` = 1, 4 or 16 words.
///
/// A cell is bit `SIDE * row + column`. Searches take the smallest square that holds their board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SmallCellSet<const N: usize = 16>([u64; N]);

impl<const N: usize> SmallCellSet<N> {
    /// The width and height of the square.
    pub const SIDE: usize = 8 * N.isqrt();
    /// The number of cells in the square.
    pub const CELLS: usize = 64 * N;
    /// The set with no cells.
    pub const EMPTY: Self = Self([0; N]);
    const ROWS_PER_WORD: usize = 64 / Self::SIDE;
    /// The bits of the first row in a word.
    const FIRST_ROW: u64 = (1 << Self::SIDE) - 1;
    /// The bit of the first column, for each row in a word.
    const FIRST_COLUMN: u64 = u64::MAX / Self::FIRST_ROW;

    /// The bit of a cell that is inside the square.
    #[inline(always)]
    pub fn index_of(cell: Cell) -> usize {
        cell.row as usize * Self::SIDE + cell.column as usize
    }

    /// The set with only `cell`.
    #[inline(always)]
    pub fn single(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    /// The bit of `cell`, if it is inside the square.
    #[inline(always)]
    fn checked_index(cell: Cell) -> Option<usize> {
        // One comparison covers all four edges: a negative coordinate becomes a large one, and the
        // side is a power of two.
        let row = cell.row as u32 as usize;
        let column = cell.column as u32 as usize;
        if (row | column) >= Self::SIDE {
            return None;
        }
        Some(row * Self::SIDE + column)
    }

    /// The word that holds the bit `index`. The remainder changes nothing, but lets the compiler
    /// drop the bounds check.
    #[inline(always)]
    fn word_of(index: usize) -> usize {
        index / 64 % N
    }

    /// Whether `cell` is in the set.
    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        let Some(index) = Self::checked_index(cell) else {
            return false;
        };
        (self.0[Self::word_of(index)] >> (index % 64)) & 1 == 1
    }

    /// Adds or removes `cell`. A cell outside the square is ignored.
    #[inline(always)]
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        if let Some(index) = Self::checked_index(cell) {
            let word = &mut self.0[Self::word_of(index)];
            let bit = 1 << (index % 64);
            if is_member {
                *word |= bit;
            } else {
                *word &= !bit;
            }
        }
    }

    /// Whether the set has no cells.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The number of cells in the set.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Removes and returns the first cell in reading order.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Cell> {
        let i = self.0.iter().position(|&word| word != 0)?;
        let index = 64 * i + self.0[i].trailing_zeros() as usize;
        // This clears the lowest bit.
        self.0[i] &= self.0[i] - 1;
        Some(Cell::new((index / Self::SIDE) as i32, (index % Self::SIDE) as i32))
    }

    /// The cells, in reading order.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.pop())
    }

    /// The set shifted one cell up. Each shift drops the cells that leave the square.
    #[inline(always)]
    pub fn up(self) -> Self {
        let from_next_word =
            |i: usize| if i + 1 < N { self.0[i + 1] << (64 - Self::SIDE) } else { 0 };
        Self(array::from_fn(|i| (self.0[i] >> Self::SIDE) | from_next_word(i)))
    }

    /// The set shifted one cell down.
    #[inline(always)]
    pub fn down(self) -> Self {
        let from_previous_word =
            |i: usize| if i > 0 { self.0[i - 1] >> (64 - Self::SIDE) } else { 0 };
        Self(array::from_fn(|i| (self.0[i] << Self::SIDE) | from_previous_word(i)))
    }

    /// The set shifted one cell to the left.
    #[inline(always)]
    pub fn left(self) -> Self {
        Self(array::from_fn(|i| (self.0[i] & !Self::FIRST_COLUMN) >> 1))
    }

    /// The set shifted one cell to the right.
    #[inline(always)]
    pub fn right(self) -> Self {
        Self(array::from_fn(|i| (self.0[i] << 1) & !Self::FIRST_COLUMN))
    }

    /// The cells and their four neighbours.
    #[inline(always)]
    pub fn grown(self) -> Self {
        self | self.up() | self.down() | self.left() | self.right()
    }
}

impl SmallCellSet {
    /// The top-left part of the set, as a smaller set of `M` words.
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

/// Hashes word by word, which is quicker than the derived hash of a slice of bytes.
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
        Self(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const N: usize> BitOr for SmallCellSet<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const N: usize> Not for SmallCellSet<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(array::from_fn(|i| !self.0[i]))
    }
}
