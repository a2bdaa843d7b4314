//! Random numbers, cells and poses that are the same for a seed on every machine.

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use crate::puzzle::{Board, Cell, Move, Pose};

/// The only source of randomness for the generator and for bite. Any change to how it draws changes
/// every generated level.
pub(crate) struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// One of the many independent streams of `seed`.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mixed_seed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(mixed_seed ^ stream))
    }

    /// A number in `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // 32 random bits are a fraction of one, which is multiplied by the bound.
        let fraction = self.0.next_u64() >> 32;
        ((fraction * u64::from(bound)) >> 32) as u32
    }

    /// One of `items`, which must not be empty.
    #[inline]
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// An exponentially distributed number: about −log₂ of a uniform one, in 256ths. With it the
    /// annealer needs no `exp` and no floating point.
    #[inline]
    pub fn exponential(&mut self) -> u32 {
        let bits = self.0.next_u64();
        let whole = bits.leading_zeros();
        let fraction = (bits & 0xff) as u32;
        256 * whole + fraction
    }

    /// A cell of `board`.
    #[inline]
    pub fn cell(&mut self, board: &Board) -> Cell {
        let row = self.below(board.height() as u32);
        let column = self.below(board.width() as u32);
        Cell::new(row as i32, column as i32)
    }

    /// `cell` or one of the eight cells around it.
    #[inline]
    pub fn cell_near(&mut self, cell: Cell) -> Cell {
        let index = self.below(9) as i32;
        cell.offset(index / 3 - 1, index % 3 - 1)
    }

    /// A pose whose top or left cell is on `board`. The other cell may be off it.
    pub fn pose(&mut self, board: &Board) -> Pose {
        let anchor = self.cell(board);
        let is_upright = self.below(2) == 1;
        Pose::at(anchor, is_upright)
    }

    /// A pose that is one move from `pose`, whatever is in the way.
    #[inline]
    pub fn pose_near(&mut self, pose: Pose) -> Pose {
        pose.after(self.choose(&Move::ALL))
    }
}
