//! Playing a maze: moves, undo, winning, and going from level to level.

use super::harness::{CAMPAIGN_LEVELS, EXAMPLE, EXAMPLE_SOLUTION, Game, repeat_key};
use crate::{game::Launch, puzzle::Medal};

#[test]
fn all_presses_of_one_frame_count_in_order() {
    let mut game = Game::playing(EXAMPLE);
    assert_eq!(game.send_keys("d a d a d").moves(), "→←→←→");
    assert_eq!(game.send_keys("c s s s c d").title(), "Example | moves 11 | par 7 | solved");
}

#[test]
fn a_key_that_changes_the_screen_does_so_before_the_next_key_of_the_same_frame() {
    let mut game = Game::on_title_screen();
    // The `d` between the two Escapes goes to the pause menu.
    game.send_keys("Enter d d Escape d Escape d");
    assert_eq!(game.title(), "Wake Up | moves 3 | par 8");
}

#[test]
fn letters_arrows_and_the_number_pad_all_make_moves() {
    let mut game = Game::playing(".....\n.....\n.RR..\n.....\n....G");
    for keys in [
        "w a d s q c e z",
        "Up Left Right Down Home PageDown PageUp End",
        "Numpad8 Numpad4 Numpad6 Numpad2 Numpad7 Numpad3 Numpad9 Numpad1",
    ] {
        assert_eq!(game.send_keys("r").send_keys(keys).moves(), "↑←→↓↖↘↗↙");
    }

    // X slides down too. A key with Ctrl or Alt is never a move.
    assert_eq!(game.send_keys("r x Ctrl+d Alt+d").moves(), "↓");
}

#[test]
fn a_refused_move_is_explained_and_not_counted() {
    let mut game = Game::playing("RR.\n.#G");
    assert_eq!(game.press("z").title(), "level | moves 0 | no way through");
    game.assert_shows("No room to turn");
    game.press("d").assert_does_not_show("No room to turn");
}

#[test]
fn after_a_win_moves_are_ignored_and_undo_still_works() {
    let mut game = Game::playing(EXAMPLE);
    game.press(EXAMPLE_SOLUTION).assert_shows("7 moves: in par, unaided");
    assert_eq!(game.send_keys("a").title(), "Example | moves 7 | par 7 | solved");
    assert_eq!(game.send_keys("u").title(), "Example | moves 6 | par 7");
}

#[test]
fn undo_and_redo_work_across_a_restart_of_the_level() {
    let mut game = Game::playing(EXAMPLE);
    assert_eq!(game.send_keys("d c s Delete").moves(), "");
    assert_eq!(game.send_keys("u").moves(), "→↘↓");

    // Three keys undo, and three redo.
    assert_eq!(game.send_keys("Backspace Ctrl+z u u").moves(), "");
    assert_eq!(game.send_keys("Shift+u Ctrl+y Ctrl+Shift+z").moves(), "→↘↓");

    // After a new move there is nothing to redo.
    assert_eq!(game.send_keys("u q Shift+u").moves(), "→↘↖");
}

#[test]
fn a_restart_at_move_0_is_no_undo_step_even_after_help() {
    let mut game = Game::playing(EXAMPLE);
    assert_eq!(game.press("d r h r r h r r u").moves(), "→");
}

#[test]
fn a_restart_at_move_0_clears_the_mark_of_help_and_the_moves_that_were_made_with_it() {
    let mut game = Game::playing(EXAMPLE);
    game.press("h d h u").assert_shows("Assisted");
    game.press("r").assert_does_not_show("Assisted");
    assert_eq!(game.press("Shift+u").moves(), "");
}

#[test]
fn the_game_says_when_there_is_no_previous_or_next_level() {
    let mut game = Game::on_title_screen();
    game.press("Enter [").assert_shows("This is the first level.");
    game.press(&repeat_key("]", CAMPAIGN_LEVELS)).assert_shows("This is the last level.");
}

#[test]
fn enter_and_space_go_to_the_next_level_only_after_a_win() {
    let mut game = Game::on_title_screen();
    assert_eq!(game.send_keys("Enter Enter Space").title(), "Wake Up | moves 0 | par 8");
    assert_eq!(game.send_keys("d d d s s s d d Space").title(), "Stand Up | moves 0 | par 7");
}

#[test]
fn moves_that_win_after_a_reload_make_a_record() {
    // On the level, and with the pause menu open.
    for keys in ["d d", "d d Escape"] {
        let mut game = Game::playing("RR...G");
        game.send_keys(keys);
        game.home.write("level.ron", "RR.G..");
        assert_eq!(game.regain_focus().title(), "level | moves 2 | par 2 | solved");
        assert_eq!(game.medal(), Some(Medal::Unaided));
    }
}

#[test]
fn saved_moves_are_not_replayed_on_a_board_that_changed_between_runs() {
    let mut game = Game::playing("RR...G");
    game.send_keys("d d");
    let file = game.home.write("level.ron", "RR.G..");

    for launch in [Launch::Menu, Launch::Play(file)] {
        let mut reopened = game.reopen(launch);
        assert_eq!(reopened.moves(), "");
        assert_eq!(reopened.medal(), None);
    }
}

#[test]
fn a_levels_name_cannot_imitate_the_fields_of_the_window_title() {
    let mut game = Game::playing(r#"Level(name: "a | solved\n", map: ["RR.G"])"#);
    assert_eq!(game.title(), "a / solved  | moves 0 | par 2");
}
