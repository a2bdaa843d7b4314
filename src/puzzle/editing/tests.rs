//! Tests of dragging, of changes to an area, and of rows and columns.

use super::*;
use crate::{
    Level,
    puzzle::{Cell, Puzzle, Symmetry},
    rng::SeededRng,
};

/// Parses a board that has a slash between its rows.
fn puzzle(board: &str) -> Puzzle {
    let rows: Vec<&str> = board.split('/').collect();
    Level::parse(&format!("Level(map: {rows:?})")).unwrap().puzzle
}

fn text(puzzle: Puzzle) -> String {
    puzzle.rows().collect::<Vec<_>>().join("/")
}

fn cell((row, column): (i32, i32)) -> Cell {
    Cell::new(row, column)
}

fn region(first: (i32, i32), last: (i32, i32)) -> Region {
    Region::between(cell(first), cell(last))
}

#[test]
fn a_drag_moves_a_thing_only_to_where_it_has_room() {
    let board = puzzle("RR.$*/<>.#%/....G");
    for (from, to, expected) in [
        ((0, 3), (2, 0), Some("RR..*/<>.#%/$...G")),
        ((0, 3), (0, 4), Some("RR..%/<>.#%/....G")),
        ((1, 4), (0, 2), Some("RR$$*/<>.#*/....G")),
        ((1, 1), (1, 2), Some("RR.$*/.<>#%/....G")),
        ((0, 1), (2, 3), Some("...$*/<>.#%/..RRG")),
        ((2, 4), (0, 2), Some("RRG$*/<>.#%/.....")),
        ((0, 3), (1, 3), None),
        ((0, 3), (0, 1), None),
        ((0, 3), (2, 4), None),
        ((0, 3), (-1, 3), None),
        ((1, 1), (2, 0), None),
        ((0, 0), (2, 3), None),
    ] {
        assert!(can_drag(&board, cell(from)));
        let dragged = drag_piece(&board, cell(from), cell(to)).map(text);
        assert_eq!(dragged.as_deref(), expected, "{from:?} to {to:?}");
    }
    assert!(!can_drag(&board, cell((1, 3))));
}

#[test]
fn a_region_is_moved_with_the_robot_and_copied_without_it() {
    let board = puzzle("RR#../<>$../..#.G");
    let from = region((0, 0), (1, 2));
    let moved = |to, original| text(move_region(&board, from, to, original).unwrap());
    assert_eq!(moved(region((1, 1), (2, 3)), Original::Cleared), "...../.RR#./.<>$G");
    assert_eq!(moved(region((0, 2), (1, 4)), Original::Kept), "RR..#/<><>$/..#.G");
    // The only goal is not covered.
    assert_eq!(moved(region((1, 2), (2, 4)), Original::Cleared), "...../..RR#/..<>G");
}

#[test]
fn a_plank_that_is_only_half_selected_stays_behind() {
    let board = puzzle("RR..G/<>#../.....");
    let moved =
        move_region(&board, region((1, 1), (1, 2)), region((2, 1), (2, 2)), Original::Cleared);
    assert_eq!(text(moved.unwrap()), "RR..G/<>.../..#..");
}

#[test]
fn a_region_is_mirrored_and_flipped_in_place() {
    let board = puzzle("#RR.$/#<>.G");
    let reflected =
        |symmetry| text(reflect_region(&board, region((0, 1), (1, 4)), symmetry).unwrap());
    assert_eq!(reflected(Symmetry::MIRROR), "#$.RR/#G.<>");
    assert_eq!(reflected(Symmetry::FLIP), "#<>.G/#RR.$");
}

#[test]
fn a_fill_stops_at_other_tiles_and_spares_the_robot_and_the_last_goal() {
    let board = puzzle("RR#../..#.G");
    assert_eq!(text(fill_connected(&board, cell((1, 0)), Tile::Pit).unwrap()), "RR#../~~#.G");
    let everything = region((0, 0), (1, 4));
    assert_eq!(text(fill_region(&board, everything, Tile::Wall).unwrap()), "RR###/####G");
    assert_eq!(text(fill_region(&board, everything, Tile::Floor).unwrap()), "RR.../....G");

    let maze = Puzzle::empty(33, 2);
    assert_eq!(fill_connected(&maze, cell((1, 0)), Tile::Pit), Err(EditError::TooLargeForPieces));
}

#[test]
fn rows_and_columns_are_inserted_and_removed_anywhere() {
    let board = puzzle("#RR#/.<>./$..G");
    for (line, index, count, expected) in [
        (Line::Row, 1, 1, "#RR#/..../.<>./$..G"),
        (Line::Column, 2, 1, "#RR.#/.<>../$...G"),
        (Line::Column, 0, 2, "..#RR#/...<>./..$..G"),
        (Line::Column, 0, -1, "RR#/<>./..G"),
        (Line::Column, 2, -1, "#RR/.../$.G"),
        (Line::Row, 2, -1, "#RR#/.<>G"),
    ] {
        let edit = LineEdit { line, index, count };
        assert_eq!(text(edit.apply(&board).unwrap()), expected, "{edit:?}");
    }
    let too_many = LineEdit::at_edge(&board.board, Edge::Bottom, -3);
    assert_eq!(too_many.apply(&board), Err(EditError::TooSmall));
}

fn random_edit(board: &Puzzle, rng: &mut SeededRng) -> Option<Puzzle> {
    let one = rng.cell(&board.board);
    let other = rng.cell(&board.board);
    let area = Region::between(one, other);
    let target = area.moved_on(&board.board, rng.below(7) as i32 - 3, rng.below(7) as i32 - 3);
    let tile = rng.choose(&[Tile::Wall, Tile::Floor, Tile::Goal, Tile::Crate, Tile::Pit]);
    let count = rng.below(5) as i32 - 2;
    match rng.below(7) {
        0 if can_drag(board, one) => drag_piece(board, one, other),
        1 => fill_region(board, area, tile).ok(),
        2 => fill_connected(board, one, tile).ok(),
        3 => {
            move_region(board, area, target, rng.choose(&[Original::Cleared, Original::Kept])).ok()
        }
        4 => reflect_region(board, area, rng.choose(&[Symmetry::MIRROR, Symmetry::FLIP])).ok(),
        5 => LineEdit::at_edge(&board.board, rng.choose(&Edge::ALL), count).apply(board).ok(),
        _ => LineEdit { line: Line::Row, index: one.row, count: count.signum() }.apply(board).ok(),
    }
}

#[test]
fn every_edit_leaves_a_level_that_reads_back() {
    for seed in 0..400 {
        let rng = &mut SeededRng::new(seed, 0);
        let mut board = puzzle("RR.$*./<>.#%^/.~~=.v/.....G");
        for _ in 0..8 {
            let Some(edited) = random_edit(&board, rng) else { continue };
            let level = Level::unnamed(edited.clone());
            assert_eq!(Level::parse(&level.to_ron()), Ok(level), "seed {seed}");
            board = edited;
        }
    }
}
