//! Every press counts once: after a sleep, in a slow frame, and in a hurry.

use bevy::input::ButtonState::{Pressed, Released};

use super::harness::{Game, named};

const CORRIDOR: &str = "RR............................G";

#[test]
fn a_press_that_ends_a_sleep_counts_once() {
    let mut game = Game::playing(CORRIDOR);
    assert_eq!(game.ponder("d d d d d d").moves(), "→→→→→→");
    assert_eq!(game.ponder("u u").moves(), "→→→→");
    assert!(game.tap("b Right").ponder("Right").shows("1 flat") && game.shows("5"));
    assert!(Game::menu().ponder("Down Enter").shows("First steps"));
}

#[test]
fn a_key_held_after_a_sleep_still_repeats() {
    let mut game = Game::playing(CORRIDOR);
    game.think().key(named("d"), Pressed).frames(60).key(named("d"), Released);
    assert_eq!(game.settle().moves().chars().count(), 10);
}

#[test]
fn a_stalled_frame_is_no_long_press() {
    let mut game = Game::playing(CORRIDOR);
    game.key(named("d"), Pressed).frames(1).stall(2.0).frames(1).key(named("d"), Released);
    assert_eq!(game.settle().moves(), "→");
}

#[test]
fn the_key_that_ends_the_ghost_does_not_repeat_on_the_board() {
    let mut game = Game::playing(CORRIDOR);
    assert_eq!(game.tap("p").key(named("d"), Pressed).frames(60).moves(), "");
    assert_eq!(game.key(named("d"), Released).ponder("d").moves(), "→");
}

#[test]
fn a_key_whose_release_cmd_hides_does_not_run_on() {
    let mut game = Game::playing(CORRIDOR);
    game.tap("d d d").key(named("Cmd"), Pressed).key(named("z"), Pressed);
    assert_eq!(game.frames(60).moves(), "→→");
}
