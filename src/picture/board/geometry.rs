//! Measures a board for drawing: its bounds, the cells that are in view, and runs of equal cells.

use emath::{Pos2, Rect};

use crate::{
    picture::area_of,
    puzzle::{Board, Cell},
};

/// Below this many pixels per cell, details turn to noise and are left out.
pub(crate) const DETAIL_SCALE: f32 = 14.0;
/// How far the frame reaches beyond the cells.
pub(crate) const FRAME_WIDTH: f32 = 0.2;

/// A rectangle of cells, given by its top-left and its bottom-right cell.
pub(super) type CellRange = [Cell; 2];

/// Returns the rectangle that the board's cells cover, without the frame.
pub(crate) fn bounds(board: &Board) -> Rect {
    area_of([Cell::default(), board.bottom_right()])
}

/// Returns the range of the board's cells that reach into `view`.
pub(crate) fn visible_range(board: &Board, view: Rect) -> CellRange {
    let last = board.bottom_right();
    let nearest_cell = |point: Pos2| {
        let row = (point.y as i32).clamp(0, last.row);
        let column = (point.x as i32).clamp(0, last.column);
        Cell::new(row, column)
    };
    [nearest_cell(view.min), nearest_cell(view.max)]
}

/// Returns the cells of a range in reading order.
pub(crate) fn cells_in([first, last]: CellRange) -> impl Iterator<Item = Cell> {
    (first.row..=last.row)
        .flat_map(move |row| (first.column..=last.column).map(move |column| Cell::new(row, column)))
}

/// The direction of a run of cells.
#[derive(Clone, Copy)]
pub(super) enum RunDirection {
    Across,
    Down,
}

impl RunDirection {
    /// Returns the cell that is `steps` further in this direction.
    fn advance(self, cell: Cell, steps: i32) -> Cell {
        match self {
            Self::Across => cell.offset(0, steps),
            Self::Down => cell.offset(steps, 0),
        }
    }
}

/// Returns each run in `range`. A run is an unbroken line of selected cells.
pub(super) fn runs(
    range: CellRange,
    direction: RunDirection,
    is_selected: &impl Fn(Cell) -> bool,
) -> impl Iterator<Item = CellRange> {
    let [first, last] = range;
    let is_in_run = move |cell: Cell| {
        (first.row..=last.row).contains(&cell.row)
            && (first.column..=last.column).contains(&cell.column)
            && is_selected(cell)
    };
    let starts_run = move |&cell: &Cell| is_in_run(cell) && !is_in_run(direction.advance(cell, -1));
    cells_in(range).filter(starts_run).map(move |start| {
        let mut end = start;
        while is_in_run(direction.advance(end, 1)) {
            end = direction.advance(end, 1);
        }
        [start, end]
    })
}
