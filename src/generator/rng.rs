//! Portable randomness.

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use crate::puzzle::{Board, Cell, Pose};

pub(super) struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// One of the many independent streams of `seed`.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mixed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(mixed ^ stream))
    }

    /// A number from 0 up to but without `bound`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// About −log₂ of a uniform number, in 256ths: the annealer's `exp`, without floating point.
    #[inline]
    pub fn exponential(&mut self) -> u32 {
        let bits = self.0.next_u64();
        256 * bits.leading_zeros() + (bits & 0xff) as u32
    }

    #[inline]
    pub fn cell(&mut self, board: &Board) -> Cell {
        Cell::new(self.below(board.height() as u32) as i32, self.below(board.width() as u32) as i32)
    }

    /// A pose whose first cell is on the board. The second may not be.
    pub fn pose(&mut self, board: &Board) -> Pose {
        Pose::at(self.cell(board), self.below(2) == 1)
    }

    /// `cell` or one of the eight round it.
    #[inline]
    pub fn near(&mut self, cell: Cell) -> Cell {
        let place = self.below(9) as i32;
        cell.offset(place / 3 - 1, place % 3 - 1)
    }
}
