//! The editor's pointer: dragging pieces, selections, fills and the handles on the edges.

use bevy_egui::egui::{TouchPhase, vec2};

use super::harness::{Game, finger_events};

const YARD: &str = r#"Level(map: ["RR...", ".$.#.", "<>...", "....G"])"#;
const YARD_BOARD: &str = "RR.../.$.#./<>.../....G";

#[test]
fn a_drag_moves_a_crate_a_plank_the_robot_or_the_goal_as_one_undo_step_with_any_tool() {
    for tool in ["1", "3", "6", "9"] {
        let mut game = Game::editing(YARD);
        game.press(tool);
        for (cells, board) in [
            // It passes over the wall, and leaves that as it is.
            ([(1, 1), (1, 3), (1, 4)], "RR.../...#$/<>.../....G"),
            ([(2, 1), (2, 2), (3, 2)], "RR.../.$.#./...../.<>.G"),
            ([(0, 0), (0, 1), (0, 3)], "...RR/.$.#./<>.../....G"),
            // It stays on the last cell that had room for it.
            ([(3, 4), (2, 3), (1, 3)], "RR.../.$.#./<>.G./....."),
        ] {
            assert_eq!(game.drag_cells(&cells).editor_board(), board, "{tool}: {cells:?}");
            assert_eq!(game.press("u").editor_board(), YARD_BOARD);
        }
    }
}

#[test]
fn a_finger_drags_a_crate_and_a_tap_uses_the_tool_on_it() {
    let mut game = Game::editing(YARD);
    let points = game.press("6").cell_points(&[(1, 1), (1, 2), (2, 2)]);
    assert_eq!(game.swipe(&points, 5).editor_board(), "RR.../...#./<>$../....G");
    assert_eq!(game.touch_at(points[2]).editor_board(), "RR.../...#./<>.../....G");
}

#[test]
fn a_drag_that_becomes_a_pinch_moves_nothing() {
    let mut game = Game::editing(YARD);
    let points = game.cell_points(&[(1, 1), (1, 2), (3, 0)]);
    game.send_pointer_events(finger_events(0, TouchPhase::Start, points[0]));
    game.send_pointer_events(finger_events(0, TouchPhase::Move, points[1])).run_frames(1);
    assert_ne!(game.editor_board(), YARD_BOARD);
    game.send_pointer_events(finger_events(1, TouchPhase::Start, points[2])).run_frames(2);
    assert_eq!(game.editor_board(), YARD_BOARD);
}

#[test]
fn a_selection_is_moved_copied_mirrored_filled_and_cleared() {
    let mut game = Game::editing(YARD);
    game.settle().click("Select").drag_cells(&[(1, 0), (2, 1)]);
    // What it passes over comes back.
    game.drag_cells(&[(1, 1), (1, 4), (2, 2)]);
    assert_eq!(game.editor_board(), "RR.../...#./..$../.<>.G");

    game.click("Copy").drag_cells(&[(2, 2), (0, 4)]);
    assert_eq!(game.editor_board(), "RR..$/...<>/..$../.<>.G");
    assert_eq!(game.click("Mirror").editor_board(), "RR.$./...<>/..$../.<>.G");
    assert_eq!(game.click("Flip").editor_board(), "RR.<>/...$./..$../.<>.G");
    assert_eq!(game.click("Fill").editor_board(), "RR.##/...##/..$../.<>.G");
    assert_eq!(game.click("Clear").editor_board(), "RR.../...../..$../.<>.G");
    assert_eq!(game.press("u u u u u u").editor_board(), YARD_BOARD);
}

#[test]
fn the_keyboard_selects_and_moves_and_an_undo_lets_go() {
    let mut game = Game::editing(YARD);
    game.press("v Shift+Right Shift+Down Right Right Right Right");
    assert_eq!(game.editor_board(), "...RR/....$/<>.../....G");
    assert_eq!(game.press("Left Left").editor_board(), ".RR../..$#./<>.../....G");
    assert_eq!(game.press("u Down").editor_board(), YARD_BOARD);
}

#[test]
fn a_row_or_a_column_is_inserted_and_removed_at_the_selection() {
    let mut game = Game::editing(YARD);
    game.press("v").drag_cells(&[(1, 3)]);
    assert_eq!(game.click("+ Row").editor_board(), "RR.../...../.$.#./<>.../....G");
    assert_eq!(game.click("− Column").editor_board(), "RR../..../.$../<>../...G");
    assert_eq!(game.press("[ Shift+]").editor_board(), "RR.../.$.../<>.../....G");
}

#[test]
fn a_fill_paints_the_area_that_is_clicked() {
    let mut game = Game::editing("RR#..\n..#..\n..#.G");
    game.settle().click("Fill an area").click("Water").drag_cells(&[(0, 4)]);
    assert_eq!(game.editor_board(), "RR#~~/..#~~/..#~G");
}

#[test]
fn a_handle_resizes_from_its_own_edge_and_cuts_nothing_until_it_is_let_go() {
    let mut game = Game::editing(YARD);
    let left = game.board_point(1.5, -0.72);
    game.drag(&[left, left + vec2(150.0, 0.0), left - vec2(96.0, 0.0)]);
    assert_eq!(game.editor_board(), "..RR.../...$.#./..<>.../......G");
    assert_eq!(game.press("u").editor_board(), YARD_BOARD);

    // The board keeps the last size that it could have.
    let bottom = game.board_point(3.72, 2.0);
    game.drag(&[bottom, bottom - vec2(0.0, 96.0), bottom - vec2(0.0, 300.0)]);
    assert_eq!(game.editor_board(), "RR.../.$.#G");

    let top = game.board_point(-0.72, 2.0);
    assert_eq!(game.touch_at(top).editor_board(), "...../RR.../.$.#G");
}
