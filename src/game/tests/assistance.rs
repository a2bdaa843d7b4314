//! The hint, the nudge and the playbacks, and when using them marks an attempt as assisted.

use super::harness::{EXAMPLE, EXAMPLE_SOLUTION, Game, assert_ends_with};
use crate::{
    game::{
        Launch,
        play::{GHOST, Hint, PLAY},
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
    game.assert_shows("Par is still within reach");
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
fn the_ghost_plays_without_moving_the_robot_and_any_key_ends_it() {
    let mut game = Game::playing(EXAMPLE);
    for key in ["d", "j", "Escape"] {
        assert_eq!(game.send_keys("p").screen(), GHOST);
        assert_eq!(game.send_keys(key).screen(), PLAY);
        assert_eq!(game.moves(), "");
    }

    // It also ends by itself.
    assert_eq!(game.press("p").screen(), PLAY);
}

#[test]
fn the_playback_of_the_search_steps_through_the_layers_and_counts_poses() {
    let mut game = Game::playing(EXAMPLE);
    game.send_keys("b Right").run_frames(2);
    assert_eq!(game.figure("layer"), "1");
    game.assert_shows_exactly("2 flat");
    game.assert_shows_exactly("2 upright");
    game.press("Enter").assert_shows("in layer 7,");

    let mut unsolvable = Game::playing("RR.#G");
    unsolvable.press("b").assert_shows("Nothing new is left");
}

#[test]
fn after_a_win_over_par_one_key_goes_back_to_where_par_was_lost() {
    let mut game = Game::playing(EXAMPLE);
    assert_eq!(game.send_keys("d c s w s s s c d").medal(), Some(Medal::Solved));

    game.press("v");
    game.assert_shows("Yours: move 9 of 9");
    game.assert_shows("Optimal: move 7 of 7");

    assert_eq!(game.send_keys("Escape l").moves(), "→↘↓");
}

#[test]
fn seeing_any_part_of_the_solution_makes_the_attempt_assisted_until_a_restart() {
    for peek in [
        // The hint, a nudge, the ghost, the search and the editor.
        "h h",
        "n",
        "p j",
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
