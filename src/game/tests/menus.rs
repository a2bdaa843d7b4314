//! Moving through the menus, the level list and the help.

use super::harness::{CAMPAIGN_LEVELS, EXAMPLE, Game};
use crate::game::{
    play::PLAY,
    screens::{ENDING, KEYS, PAUSE, SETTINGS},
};

#[test]
fn the_cursor_of_a_menu_wraps_round_at_both_ends() {
    let mut game = Game::on_title_screen();
    assert_eq!(game.settle().focused_label(), "Play");
    assert_eq!(game.press("Up").focused_label(), "Quit");
    assert_eq!(game.press("Down").focused_label(), "Play");
}

#[test]
#[should_panic(expected = "has no entry \"Nonsense\"")]
fn a_test_that_chooses_a_missing_entry_fails() {
    Game::on_title_screen().choose_entry("Nonsense");
}

#[test]
fn the_cursor_of_the_level_list_moves_by_rows_and_columns() {
    let mut game = Game::on_title_screen();
    assert_eq!(game.choose_entry("Levels").focused_label(), "Wake Up");
    assert_eq!(game.press("Left").focused_label(), "Wake Up");
    assert_eq!(game.press("Right").focused_label(), "Stand Up");
    assert_eq!(game.press("Down").focused_label(), "Return Serve");
    assert_eq!(game.press("Left").focused_label(), "Backhand");
    assert_eq!(game.press("Up").focused_label(), "Wake Up");
}

#[test]
fn escape_goes_back_through_the_screens_that_the_player_opened() {
    let mut game = Game::playing(EXAMPLE);
    game.press("Escape").choose_entries(&["Settings", "Keys", "Slide up"]);
    for expected in [KEYS, SETTINGS, PAUSE, PLAY, PAUSE] {
        assert_eq!(game.send_keys("Escape").screen(), expected);
    }
}

#[test]
fn no_level_is_locked_and_the_last_one_leads_to_the_ending() {
    let mut game = Game::on_title_screen();
    game.choose_entry("Levels").choose_level("Home");
    assert_eq!(game.win().press("Enter").screen(), ENDING);
    game.assert_shows(&format!("1 of {CAMPAIGN_LEVELS} levels solved, 1 in par"));
}

#[test]
fn the_help_describes_swipes_and_no_keys_to_a_player_who_uses_touch() {
    let mut game = Game::playing(EXAMPLE);
    game.touch("Help").assert_shows("A swipe sends it");
    game.assert_does_not_show("Ctrl");
}
