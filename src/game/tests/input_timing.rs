//! Every press counts exactly once: after the game has slept, in a slow frame, and when many come
//! at once.

use bevy::{prelude::*, window::WindowResized};
use bevy_egui::egui::{self, Pos2, TouchPhase, pos2, vec2};

use super::harness::{EXAMPLE, Game, assert_ends_with, finger_events, mouse_events};
use crate::game::{clock::Clock, controls::Command, editor::EDITOR, play::PLAY, screens::MAP};

const CORRIDOR: &str = "RR............................G";
/// A point of the window that is on [`CORRIDOR`], to the right of the robot.
const AHEAD_OF_ROBOT: Pos2 = pos2(700.0, 375.0);
/// A movement that is long enough to count as a swipe to the left.
const SWIPE_LEFT: egui::Vec2 = vec2(-80.0, 0.0);

const FIVE_BY_FIVE: &str = "RR...\n.....\n.....\n.....\n....G";
/// The point of the window where the middle cell of [`FIVE_BY_FIVE`] is.
const MIDDLE_CELL: Pos2 = pos2(545.0, 358.0);

#[test]
fn a_key_that_wakes_the_game_counts_once() {
    let mut game = Game::playing(CORRIDOR);
    assert_eq!(game.press_slowly("d d d d d d").moves(), "→→→→→→");
    assert_eq!(game.press_slowly("u u").moves(), "→→→→");

    // In the playback of the search, each Right shows one more layer.
    game.send_keys("b Right").press_slowly("Right");
    assert_eq!(game.figure("layer"), "2");
    game.assert_shows("New: 2 flat, 0 upright. Seen: 5.");
}

#[test]
fn a_key_that_wakes_the_game_moves_a_menus_cursor_once() {
    let mut game = Game::on_title_screen();
    assert_eq!(game.press_slowly("Down").focused_label(), "Levels");
    assert_eq!(game.press_slowly("Enter").screen(), MAP);
    game.assert_shows("First steps");
}

#[test]
fn a_key_that_wakes_the_game_still_repeats_when_it_is_held() {
    let mut game = Game::playing(CORRIDOR);
    game.let_sleep().key_down("d").run_frames(60).key_up("d").settle();
    assert_eq!(game.moves(), "→".repeat(10));
}

#[test]
fn a_slow_frame_does_not_make_a_short_press_repeat() {
    let mut game = Game::playing(CORRIDOR);
    game.key_down("d").run_frames(1);
    game.advance_clock(2.0).run_frames(1);
    assert_eq!(game.key_up("d").settle().moves(), "→");
}

#[test]
fn a_key_that_is_held_as_the_ghost_closes_does_not_repeat_on_the_board() {
    let mut game = Game::playing(CORRIDOR);
    game.send_keys("p").key_down("d").run_frames(2).request(Command::Back);
    assert_eq!(game.run_frames(60).moves(), "");
    assert_eq!(game.key_up("d").press_slowly("d").moves(), "→");
}

#[test]
fn a_key_that_is_pressed_with_cmd_does_not_repeat() {
    // Browsers on macOS report no release of a key while Cmd is held.
    let mut game = Game::playing(CORRIDOR);
    game.send_keys("d d d").key_down("Cmd").key_down("z");
    assert_eq!(game.run_frames(60).moves(), "→→");
}

#[test]
fn a_touch_that_wakes_the_game_counts_once_however_long_it_rests() {
    for rest_frames in [0, 5, 20, 60] {
        let mut game = Game::playing(CORRIDOR);
        game.swipe(&[AHEAD_OF_ROBOT], rest_frames);
        assert_eq!(game.moves(), "→");

        game.swipe(&[AHEAD_OF_ROBOT, AHEAD_OF_ROBOT + SWIPE_LEFT], rest_frames);
        assert_eq!(game.moves(), "→←");

        // A finger may slip a little on a button.
        let hint_button = game.position_of("Hint");
        game.swipe(&[hint_button, hint_button + vec2(5.0, 5.0)], rest_frames);
        assert_ends_with(game.title(), "| 29 to go");
    }
}

#[test]
fn clicks_and_swipes_within_one_frame_all_count_in_order() {
    let mut game = Game::playing(CORRIDOR);
    let undo_button = game.settle().position_of("Undo");
    let events = [
        mouse_events(&[AHEAD_OF_ROBOT]),
        mouse_events(&[AHEAD_OF_ROBOT]),
        mouse_events(&[AHEAD_OF_ROBOT]),
        mouse_events(&[undo_button]),
        mouse_events(&[undo_button]),
        mouse_events(&[AHEAD_OF_ROBOT, AHEAD_OF_ROBOT + SWIPE_LEFT]),
    ];
    game.send_pointer_events(events.concat());
    assert_eq!(game.press("d").moves(), "→←→");
}

/// Clicks twice on the text `label`, and returns where that was.
fn double_click(game: &mut Game, label: &str, frames_between: usize) -> Pos2 {
    let position = game.let_sleep().position_of(label);
    game.send_pointer_events(mouse_events(&[position]));
    game.run_frames(frames_between);
    game.send_pointer_events(mouse_events(&[position]));
    game.settle();
    position
}

#[test]
fn the_second_click_of_a_double_click_does_not_reach_the_next_screen() {
    let open_board = ".........\n.........\n...RR....\n.........\n.........\n........G";
    for frames_between in [0, 10] {
        let mut game = Game::playing(open_board);
        game.press("Escape");
        let position = double_click(&mut game, "Resume", frames_between);
        assert_eq!(game.screen(), PLAY);
        assert_eq!(game.moves(), "");
        // A separate click at that position does move the robot.
        assert_ne!(game.drag(&[position]).moves(), "");

        let mut game = Game::on_title_screen();
        game.press("Enter").win();
        double_click(&mut game, "Next level", frames_between);
        assert_eq!(game.title(), "Stand Up | moves 0 | par 7");
        for refusal in ["in the way", "No room", "That is the edge"] {
            game.assert_does_not_show(refusal);
        }

        let mut game = Game::on_title_screen();
        double_click(&mut game, "Editor", frames_between);
        assert_eq!(game.screen(), EDITOR);
        assert_eq!(game.editor_wall_count(), 0);
    }
}

/// Puts a finger on the middle cell and moves it right by `drift`. A second finger then comes and
/// goes, and the first moves up before it is lifted.
fn pinch(game: &mut Game, drift: f32) {
    let drifted = MIDDLE_CELL + vec2(drift, 0.0);
    let lifted = drifted + vec2(0.0, -130.0);
    let second_finger = MIDDLE_CELL + vec2(0.0, 120.0);

    game.let_sleep();
    game.send_pointer_events(finger_events(0, TouchPhase::Start, MIDDLE_CELL)).run_frames(3);
    game.send_pointer_events(finger_events(0, TouchPhase::Move, drifted)).run_frames(3);
    game.send_pointer_events(finger_events(1, TouchPhase::Start, second_finger)).run_frames(3);
    game.send_pointer_events(finger_events(1, TouchPhase::End, second_finger));
    game.send_pointer_events(finger_events(0, TouchPhase::Move, lifted)).run_frames(2);
    game.send_pointer_events(finger_events(0, TouchPhase::End, lifted)).run_frames(2);
    game.settle();
}

#[test]
fn a_pinch_neither_paints_nor_moves() {
    for drift in [0.0, 130.0] {
        for mut game in [Game::editing(FIVE_BY_FIVE), Game::playing(FIVE_BY_FIVE)] {
            pinch(&mut game, drift);
            assert_eq!(game.moves(), "");
            assert_eq!(game.editor_wall_count(), 0, "{}", game.editor_board());
        }
    }

    // One finger at the same point does paint.
    let mut game = Game::editing(FIVE_BY_FIVE);
    assert_eq!(game.touch_at(MIDDLE_CELL).editor_board(), "RR.../...../..#../...../....G");
}

#[test]
fn a_pinch_that_begins_and_ends_within_one_frame_neither_paints_nor_moves() {
    let second_finger = MIDDLE_CELL + vec2(0.0, 120.0);
    for drift in [0.0, 130.0] {
        let lifted = MIDDLE_CELL + vec2(drift, 0.0);
        let events = [
            finger_events(0, TouchPhase::Start, MIDDLE_CELL),
            finger_events(1, TouchPhase::Start, second_finger),
            finger_events(0, TouchPhase::Move, lifted),
            finger_events(1, TouchPhase::End, second_finger),
            finger_events(0, TouchPhase::End, lifted),
        ];
        for mut game in [Game::editing(FIVE_BY_FIVE), Game::playing(FIVE_BY_FIVE)] {
            game.let_sleep().send_pointer_events(events.concat()).settle();
            assert_eq!(game.moves(), "");
            assert_eq!(game.editor_wall_count(), 0, "{}", game.editor_board());
        }
    }
}

#[test]
fn a_resize_keeps_the_game_awake_until_it_is_drawn() {
    let mut game = Game::playing(EXAMPLE);
    let resized = WindowResized { window: Entity::PLACEHOLDER, width: 844.0, height: 390.0 };
    game.let_sleep().send_window_event(resized).run_frames(1);
    assert!(game.resource::<Clock>().is_awake());
}
