//! The help card shows the controls first, and gives no trick away.

use bevy::prelude::GamepadButton;
use bevy_egui::egui::vec2;

use super::harness::{EXAMPLE, FakeGamepad, Game};
use crate::{
    game::{Launch, play::PLAY, screens::PAUSE},
    puzzle::Trick,
};

/// Opens the help, and returns the names of the tricks in it. The window is tall enough for all.
fn tricks_in_help(game: &mut Game) -> Vec<&'static str> {
    game.press("F1");
    let names = shown_tricks(game);
    game.press("F1");
    names
}

fn shown_tricks(game: &Game) -> Vec<&'static str> {
    let widgets = game.widgets();
    let names = Trick::ALL.iter().map(|trick| trick.name());
    names.filter(|name| widgets.iter().any(|widget| widget.label == *name)).collect()
}

#[test]
fn a_new_player_sees_the_controls_and_no_trick_until_they_ask_for_the_rest() {
    let mut game = Game::on_title_screen();
    game.press("F1").assert_shows("Undo, redo");
    assert!(shown_tricks(&game).is_empty());

    game.tab_to("Show 12 more tricks (spoilers)").press("Enter");
    assert_eq!(shown_tricks(&game).len(), Trick::ALL.len());

    // The next time, the help opens at the top and without spoilers again.
    game.press("Down Down Down Down Escape F1").assert_shows("Undo, redo");
    assert!(shown_tricks(&game).is_empty());
}

#[test]
fn a_trick_appears_once_it_is_used_and_stays_once_it_has_won_a_level() {
    let mut game = Game::on_title_screen();
    game.choose_entry("Levels").choose_level("Backhand");
    assert_eq!(tricks_in_help(&mut game), ["push"]);
    assert!(tricks_in_help(game.win()).contains(&"swat"));

    let mut game = game.reopen(Launch::Menu);
    game.choose_entry("Levels").choose_level("Wake Up");
    let tricks = tricks_in_help(&mut game);
    assert!(tricks.contains(&"swat") && !tricks.contains(&"fill"), "{tricks:?}");
}

#[test]
fn on_a_phone_the_help_describes_gestures_and_can_be_closed_without_scrolling() {
    let mut game = Game::playing(EXAMPLE);
    game.resize(vec2(320.0, 568.0)).touch_each(&["Menu", "Help"]).assert_shows("Swipe");
    assert!(!game.widgets().iter().any(|widget| widget.label.contains("Ctrl")));
    assert_eq!(game.touch("Close").screen(), PAUSE);
    assert_eq!(game.touch("Resume").screen(), PLAY);
}

#[test]
fn with_a_gamepad_the_help_names_its_buttons_and_can_show_every_trick() {
    let mut game = Game::on_title_screen();
    let pad = FakeGamepad::connect(&mut game);
    pad.choose_entry(&mut game, "Help");
    game.assert_shows("Left stick");
    pad.press(&mut game, &[GamepadButton::DPadRight]);
    assert_eq!(shown_tricks(&game).len(), Trick::ALL.len());
}
