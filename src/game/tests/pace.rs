//! Every press counts once: after a sleep, in a slow frame, and in a hurry.

use bevy::{
    input::ButtonState::{Pressed, Released},
    prelude::*,
    window::WindowResized,
};

use bevy_egui::egui::{TouchPhase, pos2, vec2};

use super::harness::{EXAMPLE, Game, WINNING_KEYS, finger, mouse, named};
use crate::game::{clock::Clock, editor::EDITOR, play::PLAY};

const CORRIDOR: &str = "RR............................G";

#[test]
fn a_press_that_ends_a_sleep_counts_once() {
    let mut game = Game::playing(CORRIDOR);
    assert_eq!(game.ponder("d d d d d d").moves(), "→→→→→→");
    assert_eq!(game.ponder("u u").moves(), "→→→→");
    assert!(game.tap("b Right").ponder("Right").shows("2 flat") && game.shows("5"));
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

#[test]
fn a_touch_that_ends_a_sleep_counts_once_however_long_it_rests() {
    for frames in [0, 5, 20, 60] {
        let (mut game, ahead) = (Game::playing(CORRIDOR), pos2(700.0, 375.0));
        assert_eq!(game.touch(&[ahead], frames).moves(), "→");
        assert_eq!(game.touch(&[ahead, ahead - vec2(80.0, 0.0)], frames).moves(), "→←");
        let hint = game.find("Hint");
        assert!(game.touch(&[hint, hint + vec2(5.0, 5.0)], frames).title().ends_with("to go"));
    }
}

#[test]
fn clicks_and_swipes_that_fall_in_one_frame_all_count_in_order() {
    let (mut game, ahead) = (Game::playing(CORRIDOR), pos2(700.0, 375.0));
    let undo = game.settle().find("Undo");
    let strokes =
        [&[ahead][..], &[ahead], &[ahead], &[undo], &[undo], &[ahead, ahead - vec2(80.0, 0.0)]];
    assert_eq!(game.point(strokes.into_iter().flat_map(mouse)).tap("d").settle().moves(), "→←→");
}

#[test]
fn the_second_click_of_a_double_click_does_not_fall_through() {
    let double_click = |game: &mut Game, words: &str, frames_between: usize| {
        let at = game.think().find(words);
        game.point(mouse(&[at])).frames(frames_between).point(mouse(&[at])).settle();
        at
    };
    for frames_between in [0, 10] {
        let mut game =
            Game::playing(".........\n.........\n...RR....\n.........\n.........\n........G");
        let at = double_click(game.press("Escape"), "Resume", frames_between);
        assert_eq!((game.screen(), game.moves().as_str()), (PLAY, ""));
        assert_ne!(game.drag(&[at]).moves(), "");

        let mut game = Game::playing(EXAMPLE);
        double_click(game.press(WINNING_KEYS), "Again", frames_between);
        assert!(game.moves().is_empty() && !game.shows("in the way") && !game.shows("No room"));

        let mut game = Game::menu();
        double_click(&mut game, "Editor", frames_between);
        assert!(game.screen() == EDITOR && !game.drawn().contains('#'));
    }
}

#[test]
fn a_pinch_neither_paints_nor_moves() {
    let board = "RR...\n.....\n.....\n.....\n....G";
    for drift in [0.0, 130.0] {
        for mut game in [Game::editing(board), Game::playing(board)] {
            let (one, other) = (pos2(485.0, 380.0), pos2(485.0, 500.0));
            game.think().point(finger(0, TouchPhase::Start, one)).frames(3);
            game.point(finger(0, TouchPhase::Move, one + vec2(drift, 0.0))).frames(3);
            game.point(finger(1, TouchPhase::Start, other)).frames(3).point(finger(
                1,
                TouchPhase::End,
                other,
            ));
            for phase in [TouchPhase::Move, TouchPhase::End] {
                game.point(finger(0, phase, one + vec2(drift, -130.0))).frames(2);
            }
            assert!(
                game.settle().moves().is_empty() && !game.drawn().contains('#'),
                "{}",
                game.drawn()
            );
        }
    }
    assert!(Game::editing(board).touch(&[pos2(485.0, 380.0)], 5).drawn().contains("..#.."));
}

#[test]
fn a_new_size_keeps_the_game_awake_until_it_is_drawn() {
    let mut game = Game::playing(EXAMPLE);
    let resized = WindowResized { window: Entity::PLACEHOLDER, width: 844.0, height: 390.0 };
    assert!(game.think().send(resized).frames(1).get::<Clock>().is_awake());
}
