//! The edits that keep a board within a few cells of an author's original.

use std::collections::BTreeSet;

use crate::{
    generator::edit::{AllowedEdits, Edit},
    puzzle::{Cell, Puzzle, Tile},
    rng::SeededRng,
};

/// The most cells in which a variation differs from the original.
const MAX_CHANGED_CELLS: usize = 3;

/// Compares boards with the original, by looking only at the cells that an edit can reach.
pub(super) struct Comparison<'a> {
    original: &'a Puzzle,
    /// Those cells in reading order, each with the original's tile.
    tiles: Vec<(Cell, Tile)>,
}

impl<'a> Comparison<'a> {
    /// An edit reaches up to two cells from one of `centres`.
    pub fn new(original: &'a Puzzle, centres: &[Cell]) -> Self {
        let mut cells = Vec::new();
        for centre in centres {
            for rows in -2..=2 {
                cells.extend((-2..=2).map(|columns| centre.offset(rows, columns)));
            }
        }
        cells.retain(|&cell| original.board.contains(cell));
        cells.sort_unstable();
        cells.dedup();
        let tiles = cells.into_iter().map(|cell| (cell, original.board.tile(cell))).collect();
        Self { original, tiles }
    }

    /// The cells in which `puzzle` differs from the original, in reading order.
    pub fn changed_cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let changed = self.tiles.iter().filter(|&&(cell, tile)| puzzle.board.tile(cell) != tile);
        changed.map(|&(cell, _)| cell).collect()
    }

    /// The work of one comparison.
    pub fn work(&self) -> usize {
        self.tiles.len()
    }

    /// `puzzle` with the original's tile at `cell`.
    pub fn restored_at(&self, puzzle: &Puzzle, cell: Cell) -> Puzzle {
        let mut restored = puzzle.clone();
        restored.board.set(cell, self.original.board.tile(cell));
        restored
    }
}

/// The edits of `E`, as long as few cells differ from the original, and none of them is locked.
pub(super) struct VariationEdits<'a, E> {
    pub comparison: &'a Comparison<'a>,
    pub locked: &'a BTreeSet<Cell>,
    pub inner: E,
}

impl<E: AllowedEdits> AllowedEdits for VariationEdits<'_, E> {
    fn propose(&self, puzzle: &Puzzle, rng: &mut SeededRng) -> Option<Edit> {
        // The more cells are changed, the likelier each is to be restored first, to make room.
        let changed = self.comparison.changed_cells(puzzle);
        let mut varied = puzzle.clone();
        for &cell in &changed {
            if (rng.below(2 * MAX_CHANGED_CELLS as u32) as usize) < changed.len() {
                varied = self.comparison.restored_at(&varied, cell);
            }
        }
        self.inner.propose(&varied, rng)?.apply_or_undo(&mut varied);

        let changed = self.comparison.changed_cells(&varied);
        let is_near = changed.len() <= MAX_CHANGED_CELLS;
        let respects_locks = !changed.iter().any(|cell| self.locked.contains(cell));
        let has_new_mismatch = varied.board.plate_door_mismatch().is_some()
            && self.comparison.original.board.plate_door_mismatch().is_none();
        (is_near && respects_locks && !has_new_mismatch).then(|| Edit::Replace(Box::new(varied)))
    }
}
