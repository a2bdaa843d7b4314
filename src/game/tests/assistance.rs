//! The hint, the nudge and the playbacks, and when using them marks an attempt as assisted.

use bevy::prelude::{ChildOf, With};

use super::harness::{EXAMPLE, EXAMPLE_SOLUTION, Game, assert_ends_with};
use crate::{
    game::{
        Launch,
        play::{GHOST, Hint, PLAY},
        world::LevelAnimation,
    },
    puzzle::Medal,
};

#[test]
fn the_hint_updates_with_each_move_and_is_off_on_a_new_level() {
    let mut game = Game::on_title_screen();
    assert_eq!(game.press("Enter h").title(), "Wake Up | moves 0 | par 8 | 8 to go");
    let first_path = game.single::<Hint>().path.clone();

    game.press("d");
    assert_eq!(game.single::<Hint>().path[..], first_path[1..]);
    game.assert_shows_exactly("7 to go");
    game.press("a").assert_shows("At best 2 over par");

    assert_eq!(game.send_keys("]").title(), "Stand Up | moves 0 | par 7");
    assert_eq!(game.send_keys("[ [").title(), "Wake Up | moves 2 | par 8");
}

#[test]
fn a_nudge_shows_one_move_until_the_robot_moves() {
    let mut game = Game::playing(EXAMPLE);
    game.press("n").assert_shows("Slide right");
    assert_eq!(game.single::<Hint>().path.len(), 1);

    game.send_keys("d");
    assert!(game.single::<Hint>().path.is_empty());
}

#[test]
fn the_ghost_plays_to_its_end_without_moving_the_robot() {
    let mut game = Game::playing(EXAMPLE);
    for key in ["p", "Escape"] {
        assert_eq!(game.press("p").screen(), GHOST);
        assert_eq!(game.figure("of 7"), "7");
        assert_eq!(game.press(key).screen(), PLAY);
        assert_eq!(game.moves(), "");
    }
}

/// A push and an overhang lie between the robot and the goal. Par is 8.
const NARROWS: &str = "RR..#G\n....~~\n.$.~~.";

/// Asserts that the ghost and the pieces are as the first `moves` moves of the hint leave them.
#[track_caller]
fn assert_ghost_has_made(game: &mut Game, moves: usize) {
    assert_eq!(game.figure("of 8"), moves.to_string());
    let path = game.single::<Hint>().path.clone();
    let expected = if moves == 0 { &path[0].from } else { &path[moves - 1].to };

    let world = game.app.world_mut();
    let mut scripted = world.query_filtered::<&LevelAnimation, With<ChildOf>>();
    assert_eq!(scripted.single(world).unwrap().destination(), expected);
}

#[test]
fn the_ghost_pauses_and_steps_through_the_whole_route_past_each_push() {
    let mut game = Game::playing(NARROWS);
    game.press("h").press("p Enter").assert_shows("Next: Slide down");
    assert_ghost_has_made(&mut game, 0);
    for moves in 1..=8 {
        assert_ghost_has_made(game.press_slowly("Right"), moves);
    }
    assert_ghost_has_made(game.press("Right Left Left"), 6);
    assert_ghost_has_made(game.press("Up"), 0);
    assert_ghost_has_made(game.press("Down"), 8);
    assert_ghost_has_made(game.click("Back"), 7);
}

#[test]
fn the_slider_scrubs_the_ghost_forwards_and_back() {
    let mut game = Game::playing(NARROWS);
    game.press("h").press("p Enter");
    let slider =
        game.controls().into_iter().find(|control| control.label == "Progress").unwrap().rect;
    let at = |fraction: f32| slider.left_center().lerp(slider.right_center(), fraction);

    assert_ghost_has_made(game.drag(&[at(0.01), at(0.3), at(0.74)]), 6);
    assert_ghost_has_made(game.touch_at(at(0.26)), 2);
    assert_ghost_has_made(game.swipe(&[at(0.26), at(0.6), at(1.2)], 5), 8);
}

#[test]
fn the_playback_of_the_search_steps_through_the_layers_and_counts_poses() {
    let mut game = Game::playing(EXAMPLE);
    game.send_keys("b Right").run_frames(2);
    assert_eq!(game.figure("layer"), "1");
    game.assert_shows("New: 2 flat, 2 upright.");
    game.press("Enter").assert_shows("in layer 7,");

    let mut unsolvable = Game::playing("RR.#G");
    unsolvable.press("b").assert_shows("Nothing new is left");
}

#[test]
fn after_a_win_over_par_one_key_goes_back_to_where_par_was_lost() {
    let mut game = Game::playing(EXAMPLE);
    assert_eq!(game.send_keys("d c s w s s s c d").medal(), Some(Medal::Solved));

    game.press("v");
    game.assert_shows("Yours: 9 of 9");
    game.assert_shows("Optimal: 7 of 7");

    assert_eq!(game.send_keys("Escape l").moves(), "→↘↓");
}

#[test]
fn seeing_any_part_of_the_solution_makes_the_attempt_assisted_until_a_restart() {
    for peek in [
        // The hint, a nudge, the ghost, the search and the editor.
        "h h",
        "n",
        "p p",
        "b Escape",
        "F2 F2",
        // Undo and redo across a restart do not clear the mark.
        "d h h r u u",
        "d r h h u u",
        "d r F2 F2 u u",
        "d r u h h Shift+u",
    ] {
        let mut game = Game::playing(EXAMPLE);
        game.send_keys(peek).send_keys(EXAMPLE_SOLUTION);
        assert_eq!(game.medal(), Some(Medal::InPar), "{peek}");

        game.send_keys("r").send_keys(EXAMPLE_SOLUTION);
        assert_eq!(game.medal(), Some(Medal::Unaided), "{peek}");
    }
}

#[test]
fn the_assisted_mark_is_shown_as_soon_as_it_applies() {
    let mut game = Game::playing(EXAMPLE);
    game.press("d").assert_does_not_show("Assisted");
    game.press("h h").assert_shows("Assisted");
    game.press("r").assert_does_not_show("Assisted");
}

#[test]
fn comparing_leaves_an_unaided_win_unaided_and_marks_what_is_played_afterwards() {
    let mut game = Game::playing(EXAMPLE);
    game.press(EXAMPLE_SOLUTION).press("v Escape").assert_shows("in par, unaided");
    game.reopen(Launch::Menu).press("Enter").assert_shows("in par, unaided");
    game.press("u").assert_shows("Assisted");
}

#[test]
fn a_win_stays_unaided_after_later_help_and_in_the_next_run() {
    let mut game = Game::playing(EXAMPLE);
    // The second win is longer and makes no record, so only the saved session knows it was unaided.
    game.send_keys(EXAMPLE_SOLUTION);
    game.send_keys("r d a").send_keys(EXAMPLE_SOLUTION).press("h");

    for _ in 0..2 {
        game = game.reopen(Launch::Menu);
        assert_ends_with(game.press("Enter").title(), "| solved");
        game.assert_does_not_show("Assisted");
        game.press("F2 F2").assert_does_not_show("Assisted");
    }

    // A win with the hint on stays assisted.
    game.send_keys("h r d a").send_keys(EXAMPLE_SOLUTION);
    game.reopen(Launch::Menu).press("Enter").assert_shows("Assisted");
}

#[test]
fn editing_another_level_does_not_count_as_assistance() {
    let mut game = Game::on_title_screen();
    game.send_keys("F2 Escape Enter d d d s s s d d");
    assert_eq!(game.medal(), Some(Medal::Unaided));
}
