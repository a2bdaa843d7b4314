//! Names the places on a board, and what is in them.

use crate::puzzle::{Board, Cell, Position, Tile};

/// "row 2, column 5".
pub(super) fn place_of_cell(cell: Cell) -> String {
    tr!("place-cell", row = cell.row + 1, column = cell.column + 1)
}

/// The place of a crate, a plank or the robot, from its top-left cell and its bottom-right cell.
pub(super) fn place_of([first, second]: [Cell; 2]) -> String {
    let (row, column) = (first.row + 1, first.column + 1);
    if first == second {
        place_of_cell(first)
    } else if first.row == second.row {
        tr!("place-flat", row = row, column = column, next = column + 1)
    } else {
        tr!("place-upright", row = row, column = column, next = row + 1)
    }
}

/// What is in `cell`, such as "wall" or "crate on plate". Plain floor under something is left out.
pub(super) fn content(board: &Board, position: &Position, cell: Cell) -> String {
    let name = |content: &str| tr!("cell-content", content = content);
    match (occupant(position, cell), ground(board, position, cell)) {
        (None, ground) => name(ground),
        (Some(top), "floor") => name(top),
        (Some(top), ground) => tr!("cell-covered", top = name(top), ground = name(ground)),
    }
}

fn occupant(position: &Position, cell: Cell) -> Option<&'static str> {
    if position.pose.covers(cell) {
        return Some("robot");
    }
    if position.has_crate(cell) {
        return Some("crate");
    }
    let plank = position.plank_at(cell)?;
    Some(if plank.is_upright() { "upright-plank" } else { "flat-plank" })
}

fn ground(board: &Board, position: &Position, cell: Cell) -> &'static str {
    if !board.contains(cell) {
        return "edge";
    }
    match board.tile(cell) {
        Tile::Wall => "wall",
        Tile::Goal => "goal",
        Tile::Plate | Tile::CrateOnPlate => "plate",
        Tile::Door if board.is_shut(position, cell) => "shut-door",
        Tile::Door => "open-door",
        Tile::Pit if position.has_pit(cell) => "water",
        Tile::Pit
        | Tile::Floor
        | Tile::Crate
        | Tile::PlankLeft
        | Tile::PlankRight
        | Tile::PlankTop
        | Tile::PlankBottom => "floor",
    }
}

/// The contents of a whole row from left to right. Cells that are alike are counted.
pub(super) fn row_contents(board: &Board, position: &Position, row: i32) -> String {
    let cells = (0..board.width()).map(|column| content(board, position, Cell::new(row, column)));
    let contents: Vec<String> = cells.collect();
    let runs = contents.chunk_by(|one, next| one == next).map(|run| match run {
        [only] => only.clone(),
        _ => tr!("cell-run", content = &run[0], count = run.len()),
    });
    tr!("reader-row", row = row + 1, contents = runs.collect::<Vec<String>>().join(", "))
}
