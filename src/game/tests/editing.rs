//! The editor: painting, the measures of the board, and the text fields.

use super::harness::{Game, SMALL, assert_contains, repeat_key};
use crate::{
    Level,
    game::{analysis::Analysis, editor::EDITOR},
};

#[test]
fn the_keyboard_paints_and_reshapes_and_every_step_can_be_undone() {
    let mut game = Game::editing(SMALL);
    let steps = [
        ("Down Space", "RR../#.../...G"),
        ("Right Shift+Right", "RR../###./...G"),
        ("Left Space", "RR../#.#./...G"),
        ("4 Down Left Space", "RR../#.#./G..G"),
        ("3 Right Up Space", "..../#R#./GR.G"),
        ("m", "..../.#R#/G.RG"),
        ("t", "G../.#./RR./G#."),
        ("Ctrl+Right", "G.../.#../RR../G#.."),
    ];
    for (keys, board) in steps {
        assert_eq!(game.send_keys(keys).editor_board(), board, "{keys}");
    }

    game.send_keys(&repeat_key("Ctrl+z", steps.len()));
    assert_eq!(game.editor_board(), "RR../..../...G");
    game.send_keys(&repeat_key("Ctrl+y", steps.len()));
    assert_eq!(game.editor_board(), "G.../.#../RR../G#..");
}

#[test]
fn no_edit_makes_the_board_invalid() {
    let mut game = Game::editing(SMALL);
    game.send_keys("Space c c Right Space 2 Space 3 Space");
    assert_eq!(game.editor_board(), "RR../..../...G");

    game.send_keys("Ctrl+Left Ctrl+Left Ctrl+Left Ctrl+Left Ctrl+Up");
    assert_eq!(game.editor_board(), "R/R/G");
}

#[test]
fn a_drag_paints_every_cell_that_it_crosses_as_one_undo_step() {
    let mut game = Game::editing("RR...\n.....\n.....\n.....\n....G");
    game.drag_cells(&[(2, 0), (2, 3)]);
    assert_eq!(game.editor_board(), "RR.../...../####./...../....G");
    assert_eq!(game.send_keys("u").editor_wall_count(), 0);
}

#[test]
fn the_board_is_measured_after_each_edit() {
    let mut game = Game::editing("RR..G\n..#..");
    assert_eq!(game.settle().title(), "level | editing | par 3");
    // A cross marks each cell where a wall would make the level unsolvable.
    assert_eq!(game.count_labels("×"), 2);

    assert_eq!(game.press("d d d Space").title(), "level | editing | no way through");
    let measures = game.resource::<Analysis>().current_measures().unwrap();
    assert_eq!(measures.unreachable_count, Some(3));
    assert_eq!(measures.path.len(), 1);
    // The new wall is marked with the par that the level would have without it.
    game.assert_shows_exactly("=3");
}

#[test]
fn f2_switches_between_playing_and_editing_and_loses_nothing() {
    let mut game = Game::playing(SMALL);
    assert_eq!(game.press("d F2 Down Space F2").title(), "Small | moves 1 | par 4");
    assert_eq!(game.press("s F2").editor_board(), "RR../#.../...G");
    assert_eq!(game.press("u F2").moves(), "→↓");
}

#[test]
fn revert_says_what_it_did_and_can_be_undone() {
    for revert_keys in ["Ctrl+r", "Shift+r"] {
        let mut game = Game::editing(SMALL);
        game.press("Down Space").press(revert_keys);
        game.assert_shows("Undo brings your changes back");
        assert_eq!(game.editor_board(), "RR../..../...G");
        assert_eq!(game.press("u").editor_board(), "RR../#.../...G");
    }
}

#[test]
fn typing_in_a_field_triggers_no_shortcut_and_loses_no_character() {
    let mut game = Game::editing(SMALL);
    game.press("n t m u d Tab r g 2 Enter Down Space");

    let level = game.editor_level();
    assert_eq!(level.name(), Some("tmud"));
    assert_eq!(level.author(), Some("rg2"));
    assert_eq!(level.note(), None);
    assert_eq!(game.editor_board(), "RR../#.../...G");

    // Escape leaves the form, and not the editor.
    assert_eq!(game.press("n Escape").screen(), EDITOR);
}

#[test]
fn typing_after_the_form_is_opened_again_is_an_undo_step_of_its_own() {
    let mut game = Game::editing(SMALL);
    game.press("n a b Enter Down Space n c d Enter u");

    assert_eq!(game.editor_level().name(), Some("ab"));
    assert_eq!(game.editor_board(), "RR../#.../...G");
}

#[test]
fn a_size_can_be_typed() {
    let mut game = Game::editing(SMALL);
    game.settle().click("More").click("Size").press("5 x 2 Enter Ctrl+s");
    assert_contains(game.home.read("level.ron"), r#"["RR...", "...G.""#);

    game.click("More").click("Size").press("b i g Enter Ctrl+s");
    game.assert_shows("That is not a size");
}

#[test]
fn fields_have_a_limit_but_longer_text_from_a_file_is_kept() {
    let long_text = "é".repeat(1_000_000);
    let mut game = Game::editing(SMALL.replace("map:", &format!("note: \"{long_text}\", map:")));

    // The first field is the name.
    game.press("n").paste(&long_text);
    game.assert_shows("limit of 200 letters");
    game.assert_shows("Over 2000 letters");

    game.press("Ctrl+s");
    let saved = Level::parse(&game.home.read("level.ron")).unwrap();
    assert_eq!(saved.name(), Some("é".repeat(200).as_str()));
    assert_eq!(saved.note(), Some(long_text.as_str()));
}

#[test]
fn typing_in_a_note_keeps_its_line_breaks() {
    let mut game = Game::editing(SMALL.replace("map:", r#"note: "One.\nTwo.", map:"#));
    game.press("n Tab Tab End x");
    assert_eq!(game.editor_level().note(), Some("One.\nTwo.x"));
    game.assert_shows("One.¶Two.x");
}
