//! Moving through the menus.

use super::harness::{CAMPAIGN_LEVELS, EXAMPLE, FakeWindow, Game};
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
fn left_and_right_change_the_column_of_the_title_screen() {
    let mut game = Game::on_title_screen();
    assert_eq!(game.press("Right").focused_label(), "Play");
    assert_eq!(game.press("Down Right").focused_label(), "Packs");
    assert_eq!(game.press("Down Left").focused_label(), "Daily puzzle");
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
fn the_pause_menu_has_seven_entries_and_leads_to_the_previous_level() {
    let mut game = Game::on_title_screen();
    assert_eq!(game.press("Enter ] Escape").controls().len(), 7);
    game.touch_each(&["More", "Previous level"]);
    assert_eq!(game.title(), "Wake Up | moves 0 | par 8");
}

#[test]
fn the_play_screen_has_five_buttons_and_a_centred_board() {
    let mut game = Game::on_title_screen();
    let mut labels: Vec<String> =
        game.press("Enter").controls().into_iter().map(|it| it.label).collect();
    labels.sort();
    assert_eq!(labels, ["Clue", "Hint", "Menu", "Restart", "Undo"]);

    let board = game.widgets().into_iter().find(|widget| widget.label == "Board").unwrap();
    assert_eq!(board.rect.center().x, FakeWindow::DEFAULT_SIZE.x / 2.0);
}

#[test]
fn a_count_of_one_is_singular() {
    let mut game = Game::playing("RRG");
    game.press("d").assert_shows("1 move: in par");
    assert!(game.widgets().iter().any(|widget| widget.label == "1 move, par 1"));
}
