//! A set of cells on a board that is small enough for pieces.

use super::Cell;

/// The most cells a side of a board with pits, crates, plates or doors.
pub(crate) const MAX_SIDE_WITH_PIECES: i32 = 32;

/// A word a row, and a bit a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Patch(pub [u32; MAX_SIDE_WITH_PIECES as usize]);

impl Patch {
    fn holds(cell: Cell) -> bool {
        (0..MAX_SIDE_WITH_PIECES).contains(&cell.row)
            && (0..MAX_SIDE_WITH_PIECES).contains(&cell.column)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        Self::holds(cell) && self.0[cell.row as usize] >> cell.column & 1 == 1
    }

    /// Puts `cell` in or takes it out. A cell beyond the limit stays out.
    pub fn set(&mut self, cell: Cell, member: bool) {
        if Self::holds(cell) {
            let row = &mut self.0[cell.row as usize];
            *row = *row & !(1 << cell.column) | u32::from(member) << cell.column;
        }
    }

    /// The members, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        self.0.iter().zip(0..).flat_map(|(&bits, row)| {
            let rests = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            rests
                .take_while(|&bits| bits != 0)
                .map(move |bits| Cell::new(row, bits.trailing_zeros() as i32))
        })
    }
}
