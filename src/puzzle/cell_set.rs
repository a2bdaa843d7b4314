//! A set of cells, one bit each.

use super::Cell;

/// How far apart tiles begin. They are 8 cells a side, so neighbours share a row or a column, and
/// every pose and every 2×2 square lies whole in some tile.
pub(crate) const BLOCK_STRIDE: i32 = 7;

/// A set of cells of a rectangle, kept as 8×8 tiles of one word each (bit `8 * row + column`).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellSet {
    width: i32,
    height: i32,
    tiles_across: usize,
    tiles: Vec<u64>,
}

impl CellSet {
    pub fn empty(width: i32, height: i32) -> Self {
        let tiles_across = last_tile(width) + 1;
        Self { width, height, tiles_across, tiles: vec![0; tiles_across * (last_tile(height) + 1)] }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    #[inline]
    pub fn in_bounds(&self, cell: Cell) -> bool {
        (0..self.height).contains(&cell.row) && (0..self.width).contains(&cell.column)
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.in_bounds(cell) && {
            let (down, across, bit) = self.locate(cell);
            self.tiles[down * self.tiles_across + across] >> bit & 1 == 1
        }
    }

    /// Puts `cell` in or takes it out. A cell outside the rectangle stays out.
    #[inline]
    pub fn set(&mut self, cell: Cell, member: bool) {
        if !self.in_bounds(cell) {
            return;
        }
        let (down, across, bit) = self.locate(cell);
        let shared_above = usize::from(bit < 8 && down > 0);
        let shared_left = usize::from(bit % 8 == 0 && across > 0);
        for up in 0..=shared_above {
            for left in 0..=shared_left {
                let mask = 1 << (bit as usize + 56 * up + 7 * left);
                let tile = &mut self.tiles[(down - up) * self.tiles_across + across - left];
                *tile = if member { *tile | mask } else { *tile & !mask };
            }
        }
    }

    /// The members, each once, tile by tile.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells_of(self.tiles.iter().copied())
    }

    /// The cells that are in only one of two sets of the same size.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Cell> + 'a {
        self.cells_of(self.tiles.iter().zip(&other.tiles).map(|(own, other)| own ^ other))
    }

    fn cells_of(&self, tiles: impl Iterator<Item = u64>) -> impl Iterator<Item = Cell> {
        tiles.enumerate().flat_map(move |(index, tile)| {
            let (down, across) = (index / self.tiles_across, index % self.tiles_across);
            let origin = Cell::new(down as i32 * BLOCK_STRIDE, across as i32 * BLOCK_STRIDE);
            cells_in_block(tile)
                .filter(move |cell| (cell.row > 0 || down == 0) && (cell.column > 0 || across == 0))
                .map(move |cell| origin.offset(cell.row, cell.column))
        })
    }

    /// The tiles in reading order.
    #[inline]
    pub fn blocks(&self) -> &[u64] {
        &self.tiles
    }

    pub fn blocks_across(&self) -> usize {
        self.tiles_across
    }

    /// The row and column of a tile that holds `cell` together with the cells to its right and
    /// below it, and the cell's bit there.
    #[inline]
    pub fn locate(&self, cell: Cell) -> (usize, usize, u32) {
        let (row, column, stride) =
            (cell.row as usize, cell.column as usize, BLOCK_STRIDE as usize);
        let down = (row / stride).min(last_tile(self.height));
        let across = (column / stride).min(self.tiles_across - 1);
        (down, across, (8 * (row - down * stride) + column - across * stride) as u32)
    }
}

#[inline]
fn last_tile(side: i32) -> usize {
    ((side - 2).max(0) / BLOCK_STRIDE) as usize
}

/// The cells of one tile, counted from its top left.
#[inline]
pub(crate) fn cells_in_block(mut tile: u64) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let bit = (tile != 0).then(|| tile.trailing_zeros() as i32)?;
        tile &= tile - 1;
        Some(Cell::new(bit / 8, bit % 8))
    })
}
