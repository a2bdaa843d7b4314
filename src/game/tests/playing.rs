//! Moves, history, hints and going from level to level.

use super::harness::{EXAMPLE, Game, WINNING_KEYS};
use crate::{
    game::{
        Launch,
        play::{GHOST, Hint, PLAY},
    },
    puzzle::Medal,
};

#[test]
fn all_presses_of_one_frame_count_in_order() {
    let mut game = Game::playing(EXAMPLE);
    assert_eq!(game.tap("d a d a d").moves(), "→←→←→");
    assert_eq!(game.tap("c s s s c d").title(), "Example | moves 11 | par 7 | solved");
}

#[test]
fn a_key_that_changes_the_screen_does_so_for_the_next_key_in_the_frame() {
    assert_eq!(
        Game::menu().tap("Enter d d Escape d Escape d").title(),
        "Wake Up | moves 3 | par 8"
    );
}

#[test]
fn every_key_of_a_move_makes_it() {
    let mut game = Game::playing(".....\n.....\n.RR..\n.....\n....G");
    for keys in [
        "w a d s q c e z",
        "Up Left Right Down Home PageDown PageUp End",
        "Numpad8 Numpad4 Numpad6 Numpad2 Numpad7 Numpad3 Numpad9 Numpad1",
    ] {
        assert_eq!(game.tap("r").tap(keys).moves(), "↑←→↓↖↘↗↙");
    }
    assert_eq!(game.tap("r x Ctrl+d Alt+d").moves(), "↓");
}

#[test]
fn a_refused_move_is_explained_and_not_counted() {
    let mut game = Game::playing("RR.\n.#G");
    assert_eq!(game.press("z").title(), "level | moves 0 | no way through");
    assert!(game.shows("No room to turn"));
    assert!(!game.press("d").shows("No room to turn"));
}

#[test]
fn once_solved_moves_are_ignored_and_undo_still_works() {
    let mut game = Game::playing(EXAMPLE);
    assert!(game.press(WINNING_KEYS).shows("7 moves: in par, unaided"));
    assert_eq!(game.tap("a").title(), "Example | moves 7 | par 7 | solved");
    assert_eq!(game.tap("u").title(), "Example | moves 6 | par 7");
}

#[test]
fn undo_and_redo_reach_across_a_restart() {
    let mut game = Game::playing(EXAMPLE);
    assert_eq!(game.tap("d c s Delete").moves(), "");
    assert_eq!(game.tap("u").moves(), "→↘↓");
    assert_eq!(game.tap("Backspace Ctrl+z u u").moves(), "");
    assert_eq!(game.tap("Shift+u Ctrl+y Ctrl+Shift+z").moves(), "→↘↓");
    assert_eq!(game.tap("u q Shift+u").moves(), "→↘↖");
}

#[test]
fn the_hint_follows_each_move_and_is_off_on_a_new_level() {
    let mut game = Game::menu();
    assert_eq!(game.press("Enter h").title(), "Wake Up | moves 0 | par 8 | 8 to go");
    let path = game.one::<Hint>().way.clone();
    assert_eq!(game.press("d").one::<Hint>().way[..], path[1..]);
    assert!(game.shows("Par is still within reach"));
    assert!(game.press("a").shows("At best 2 over par"));
    assert_eq!(game.tap("]").title(), "Stand Up | moves 0 | par 7");
    assert_eq!(game.tap("[ [").title(), "Wake Up | moves 2 | par 8");
}

#[test]
fn there_is_word_at_either_end_of_the_levels() {
    let mut game = Game::menu();
    assert!(game.press("Enter [").shows("This is the first level."));
    assert!(game.press(&["]"; 72].join(" ")).shows("This is the last level."));
}

#[test]
fn a_nudge_shows_one_move_until_the_robot_moves() {
    let mut game = Game::playing(EXAMPLE);
    assert!(game.press("n").shows("Slide right"));
    assert_eq!(game.one::<Hint>().way.len(), 1);
    assert_eq!(game.tap("d").one::<Hint>().way.len(), 0);
}

#[test]
fn the_ghost_plays_without_moving_the_robot_and_any_key_ends_it() {
    let mut game = Game::playing(EXAMPLE);
    for key in ["d", "j", "Escape"] {
        assert_eq!(game.tap("p").screen(), GHOST);
        assert_eq!((game.tap(key).screen(), game.moves().as_str()), (PLAY, ""));
    }
    assert_eq!(game.press("p").screen(), PLAY);
}

#[test]
fn the_search_steps_and_counts() {
    let mut game = Game::playing(EXAMPLE);
    game.tap("b Right").frames(2);
    assert!(game.shows("2 flat") && game.shows("2 upright"));
    assert!(game.press("Enter").shows("in layer 7"));
    assert!(Game::playing("RR.#G").press("b").shows("Nothing new is left"));
}

#[test]
fn seeing_any_of_the_solution_marks_the_record_until_a_restart() {
    for peek in [
        "h h",
        "n",
        "p j",
        "b Escape",
        "F2 F2",
        "h h r u",
        "d r h h u u",
        "d r F2 F2 u u",
        "d r u h h Shift+u",
    ] {
        let mut game = Game::playing(EXAMPLE);
        assert_eq!(game.tap(peek).tap(WINNING_KEYS).medal(), Some(Medal::InPar), "{peek}");
        assert_eq!(game.tap("r").tap(WINNING_KEYS).medal(), Some(Medal::Unaided), "{peek}");
    }
}

#[test]
fn the_assisted_mark_shows_from_the_moment_that_it_is_made() {
    let mut game = Game::playing(EXAMPLE);
    assert!(!game.press("d").shows("Assisted"));
    assert!(game.press("h h").shows("Assisted"));
    assert!(!game.press("r").shows("Assisted"));
}

#[test]
fn comparing_leaves_an_unaided_win_as_it_was_and_marks_what_is_played_after() {
    let mut game = Game::playing(EXAMPLE);
    assert!(game.press(WINNING_KEYS).press("v Escape").shows("in par, unaided"));
    assert!(game.reopen(Launch::Menu).press("Enter").shows("in par, unaided"));
    assert!(game.press("u").shows("Assisted"));
}

#[test]
fn a_win_by_replayed_moves_is_recorded() {
    for keys in ["d d", "d d Escape"] {
        let mut game = Game::playing("RR...G");
        game.tap(keys).home.write("level.ron", "RR.G..");
        assert_eq!(game.come_back().title(), "level | moves 2 | par 2 | solved");
        assert_eq!(game.medal(), Some(Medal::Unaided));
    }
}

#[test]
fn stored_moves_are_not_replayed_on_a_board_that_has_changed() {
    let mut game = Game::playing("RR...G");
    let file = game.tap("d d").home.write("level.ron", "RR.G..");
    for launch in [Launch::Menu, Launch::Play(file)] {
        let mut game = game.reopen(launch);
        assert_eq!((game.moves().as_str(), game.medal()), ("", None));
    }
}

#[test]
fn an_unaided_win_stays_one_through_later_help_and_a_reload() {
    let mut game = Game::playing(EXAMPLE);
    // The second win is no record, so only the level in hand can tell that it was unaided.
    game.tap(WINNING_KEYS).tap("r d a").tap(WINNING_KEYS).press("h");
    for _ in 0..2 {
        game = game.reopen(Launch::Menu);
        assert!(game.press("Enter").title().ends_with("solved") && !game.shows("Assisted"));
        assert!(!game.press("F2 F2").shows("Assisted"));
    }
    game.tap("h r d a").tap(WINNING_KEYS);
    assert!(game.reopen(Launch::Menu).press("Enter").shows("Assisted"));
}

#[test]
fn editing_another_level_is_no_assistance() {
    assert_eq!(Game::menu().tap("F2 Escape Enter d d d s s s d d").medal(), Some(Medal::Unaided));
}

#[test]
fn after_a_win_over_par_one_key_goes_back_to_where_it_was_lost() {
    let mut game = Game::playing(EXAMPLE);
    assert_eq!(game.tap("d c s w s s s c d").medal(), Some(Medal::Solved));
    assert!(game.press("v").shows("Yours: move 9 of 9") && game.shows("Optimal: move 7 of 7"));
    assert_eq!(game.tap("Escape l").moves(), "→↘↓");
}

#[test]
fn enter_goes_on_only_once_solved() {
    let mut game = Game::menu();
    assert_eq!(game.tap("Enter Enter Space").title(), "Wake Up | moves 0 | par 8");
    assert_eq!(game.tap("d d d s s s d d Space").title(), "Stand Up | moves 0 | par 7");
}

#[test]
fn a_name_cannot_forge_the_titles_fields() {
    assert_eq!(
        Game::playing("Level(name: \"a | solved\\n\", map: [\"RR.G\"])").title(),
        "a / solved  | moves 0 | par 2"
    );
}
