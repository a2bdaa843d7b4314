//! Opening a level from a dropped file or the clipboard, and copying one.

use super::harness::{EXAMPLE, Game, SMALL, assert_contains};
use crate::{
    Level,
    game::{Launch, editor::EDITOR, platform::ExternalInput},
};

#[test]
fn a_dropped_file_opens_or_the_game_says_why_not() {
    let mut game = Game::on_title_screen();
    let valid = game.home.write("good.py", "b = [[0, 0, 0]]");
    assert_eq!(game.drop_file(valid).title(), "good | moves 0 | par 1");

    let invalid = game.home.write("bad.txt", "RR?G");
    assert_eq!(game.drop_file(invalid).title(), "good | moves 0 | par 1");
    assert_contains(game.notices(), "bad.txt is broken: line 1, column 3");
}

#[test]
fn a_pasted_level_opens_and_the_active_level_is_suspended() {
    let mut game = Game::playing(EXAMPLE);
    game.send_keys("d c");

    game.paste("x = [[0, 0, 0], [1, 0, 0]]");
    assert_eq!(game.title(), "Untitled | moves 0 | par 2");

    let code = Level::parse(SMALL).unwrap().to_share_code();
    game.paste(&format!("https://example.org/#{code}"));
    assert_eq!(game.title(), "Small | moves 0 | par 4");

    game.paste("[[0, 2]]");
    assert_contains(game.notices(), "a cell is 0 or 1");

    let mut game = game.reopen(Launch::Menu);
    assert_eq!(game.send_keys("Enter [").title(), "Example | moves 2 | par 7");
}

#[test]
fn pasted_levels_with_the_same_board_and_different_names_have_separate_drafts() {
    let mut game = Game::on_title_screen();
    game.paste(SMALL).press("F2 Down Space F2");

    game.paste(&SMALL.replace("Small", "Twin")).press("F2");
    assert_eq!(game.title(), "Twin | editing | par 4");
    assert_eq!(game.editor_board(), "RR../..../...G");
}

#[test]
fn a_file_that_is_opened_in_the_editor_gets_a_draft_of_its_own() {
    let mut game = Game::editing(SMALL);
    game.press("Down Space");

    game.receive(ExternalInput::File("other.txt".into(), b"RR.G".into()));
    assert_eq!(game.settle().press("Ctrl+s").title(), "other | editing | par 2");
    assert_eq!(game.home.read("level.ron"), SMALL);
    assert_eq!(game.unsaved_draft_count(), 1);

    game.drop_file(game.home.path("level.ron"));
    assert_eq!(game.screen(), EDITOR);
    assert_eq!(game.editor_board(), "RR../#.../...G");
}

#[test]
fn a_copy_that_fails_is_not_reported_as_copied() {
    // A game without a window has no clipboard.
    for keys in ["Ctrl+c", "Ctrl+l", "Shift+l"] {
        let mut game = Game::playing(SMALL);
        assert_eq!(game.press(keys).notices(), "The clipboard did not take it.");
    }
}
