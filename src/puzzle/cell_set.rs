//! A set of cells on a board of any size, stored as one bit for each cell.
//!
//! The board is cut into blocks of 8×8 cells. A block is one `u64`, in which a cell is bit
//! `8 * row + column`. So the maze search can move all the poses in a block with a few shifts.

use super::Cell;

/// The distance between the corners of neighbouring blocks.
///
/// It is one less than their side, so neighbours share a row or a column. Then every pose and every
/// 2×2 square lies completely inside some block.
pub(crate) const BLOCK_STRIDE: i32 = 7;

/// A set of cells of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellSet {
    width: i32,
    height: i32,
    /// The number of blocks in a row of blocks.
    blocks_across: usize,
    /// The blocks in reading order. A cell that several blocks share is set in all of them.
    blocks: Vec<u64>,
}

/// Where a cell is stored in a [`CellSet`].
pub(crate) struct CellInBlock {
    pub block_row: usize,
    pub block_column: usize,
    pub bit: u32,
}

impl CellSet {
    /// A set with no cells, for a rectangle of this size.
    pub fn empty(width: i32, height: i32) -> Self {
        let blocks_across = last_block(width) + 1;
        let blocks_down = last_block(height) + 1;
        Self { width, height, blocks_across, blocks: vec![0; blocks_across * blocks_down] }
    }

    /// The number of columns of the rectangle.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows of the rectangle.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Whether `cell` is inside the rectangle.
    #[inline]
    pub fn in_bounds(&self, cell: Cell) -> bool {
        (0..self.height).contains(&cell.row) && (0..self.width).contains(&cell.column)
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        if !self.in_bounds(cell) {
            return false;
        }
        let CellInBlock { block_row, block_column, bit } = self.locate(cell);
        let block = self.blocks[block_row * self.blocks_across + block_column];
        block & (1 << bit) != 0
    }

    /// Adds or removes `cell`. A cell outside the rectangle is ignored.
    #[inline]
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        if !self.in_bounds(cell) {
            return;
        }
        let CellInBlock { block_row, block_column, bit } = self.locate(cell);
        let index = block_row * self.blocks_across + block_column;
        self.set_bit(index, bit, is_member);

        // A block's first row is also the last row of the block above, and likewise for columns.
        const TO_LAST_ROW: u32 = 56;
        const TO_LAST_COLUMN: u32 = 7;
        let is_shared_above = bit < 8 && block_row > 0;
        let is_shared_left = bit % 8 == 0 && block_column > 0;
        if is_shared_above {
            self.set_bit(index - self.blocks_across, bit + TO_LAST_ROW, is_member);
        }
        if is_shared_left {
            self.set_bit(index - 1, bit + TO_LAST_COLUMN, is_member);
        }
        if is_shared_above && is_shared_left {
            let last_bit = TO_LAST_ROW + TO_LAST_COLUMN;
            self.set_bit(index - self.blocks_across - 1, last_bit, is_member);
        }
    }

    #[inline]
    fn set_bit(&mut self, block: usize, bit: u32, is_set: bool) {
        if is_set {
            self.blocks[block] |= 1 << bit;
        } else {
            self.blocks[block] &= !(1 << bit);
        }
    }

    /// The cells in the set, block by block. Each comes once.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells_in_blocks(self.blocks.iter().copied())
    }

    /// The cells that are in only one of two sets of the same size.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Cell> + 'a {
        let pairs = self.blocks.iter().zip(&other.blocks);
        self.cells_in_blocks(pairs.map(|(own, other)| own ^ other))
    }

    /// The cells that are set in `blocks`, which are laid out like this set's own.
    fn cells_in_blocks(&self, blocks: impl Iterator<Item = u64>) -> impl Iterator<Item = Cell> {
        const FIRST_ROW: u64 = 0xff;
        const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
        blocks.enumerate().flat_map(move |(index, mut block)| {
            let block_row = (index / self.blocks_across) as i32;
            let block_column = (index % self.blocks_across) as i32;
            // An earlier block has already given the shared cells.
            if block_row > 0 {
                block &= !FIRST_ROW;
            }
            if block_column > 0 {
                block &= !FIRST_COLUMN;
            }
            let origin = Cell::new(block_row * BLOCK_STRIDE, block_column * BLOCK_STRIDE);
            cells_in_block(block).map(move |cell| origin.offset(cell.row, cell.column))
        })
    }

    /// The blocks in reading order.
    #[inline]
    pub fn blocks(&self) -> &[u64] {
        &self.blocks
    }

    /// The number of blocks in a row of blocks.
    pub fn blocks_across(&self) -> usize {
        self.blocks_across
    }

    /// Finds `cell` in a block that also holds the cells to its right and below it.
    #[inline]
    pub fn locate(&self, cell: Cell) -> CellInBlock {
        const STRIDE: usize = BLOCK_STRIDE as usize;
        let row = cell.row as usize;
        let column = cell.column as usize;
        let block_row = (row / STRIDE).min(last_block(self.height));
        let block_column = (column / STRIDE).min(self.blocks_across - 1);
        let bit = 8 * (row - block_row * STRIDE) + (column - block_column * STRIDE);
        CellInBlock { block_row, block_column, bit: bit as u32 }
    }
}

/// The index of the last block along a side of so many cells.
#[inline]
fn last_block(side: i32) -> usize {
    ((side - 2).max(0) / BLOCK_STRIDE) as usize
}

/// The cells that are set in one block, counted from its top left.
#[inline]
pub(crate) fn cells_in_block(mut block: u64) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        if block == 0 {
            return None;
        }
        let lowest_bit = block.trailing_zeros() as i32;
        // This clears the lowest bit.
        block &= block - 1;
        Some(Cell::new(lowest_bit / 8, lowest_bit % 8))
    })
}
