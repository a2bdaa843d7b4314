//! The four steps of the clue. `solver::clue` tests that what they say is true.

use super::harness::{EXAMPLE, Game, assert_ends_with, key_for_move};
use crate::{
    Position,
    game::{
        play::{Hint, ShownClue},
        settings::{AnimationSpeed, Settings},
    },
};

/// The crate has to fill a pit, which the moves `s c d` do. Par is 8.
const NARROWS: &str = "\
RR..#G
....~~
.$.~~.";

/// Opens the built-in level called `name`.
fn playing_built_in(name: &str) -> Game {
    let mut game = Game::on_title_screen();
    game.resource_mut::<Settings>().animation = AnimationSpeed::Off;
    game.choose_entry("Levels").choose_level(name);
    game
}

fn shown_waypoint(game: &mut Game) -> Position {
    let ShownClue::FromSolver(shown) = game.single::<ShownClue>() else {
        panic!("no ghost is shown")
    };
    shown.clue.waypoint().clone()
}

#[test]
fn the_steps_are_a_fact_the_piece_a_position_and_the_hint() {
    let mut game = Game::playing(NARROWS);
    game.press_slowly("i").assert_shows("Clue 1 of 4  The crate has to go into the water.");
    game.assert_shows("Assisted");

    game.press_slowly("i").assert_shows("Clue 2 of 4  The framed crate has to go into the water.");

    game.press_slowly("s")
        .click("Clue")
        .assert_shows("Clue 3 of 4  Bring the robot and the pieces");
    game.press_slowly("c").assert_shows("Clue 3 of 4");
    assert!(game.single::<Hint>().path.is_empty());

    // The fourth press turns the hint on, and the fifth turns it off.
    assert_ends_with(game.press_slowly("i").title(), "| 6 to go");
    game.assert_does_not_show("of 4");
    assert_ends_with(game.press_slowly("i").title(), "| par 8");
}

#[test]
fn a_clue_ends_when_it_is_followed_and_the_next_is_for_the_new_position() {
    let mut game = Game::playing(NARROWS);
    game.press("i i i s c d").assert_does_not_show("of 4");
    game.press("i").assert_shows("Clue 1 of 4  The robot has to go down, and later back up.");

    game.press("r").assert_does_not_show("of 4");
    game.assert_does_not_show("Assisted");
}

#[test]
fn a_fact_goes_once_a_piece_has_moved_and_the_frame_follows_the_piece() {
    let mut game = Game::playing("RR$..~~G");
    game.press("i d").assert_does_not_show("of 4");

    game.press("i i d").assert_shows("The framed crate is the one that matters.");
    game.press("d").assert_does_not_show("of 4");
}

#[test]
fn in_a_dead_end_the_clue_says_so_even_if_the_author_has_written_one() {
    let mut game = Game::playing(r#"Level(clue: "Wet it.", map: ["RR..#G", "....~~", ".$.~~."])"#);
    game.press("s d z i").assert_shows("Dead end");
    game.assert_does_not_show("Wet it.");
    game.press("g i").assert_shows("Clue 1 of 4  Wet it.");
}

#[test]
fn a_maze_gets_a_fact_about_the_robot_and_then_the_square_to_turn_in() {
    let mut game = Game::playing(EXAMPLE);
    game.press("i").assert_shows("The robot has to turn at least 2 times.");
    game.press("i").assert_shows("The next turn is in the framed square.");
    game.press("i").assert_shows("Bring the robot to its ghost.");
}

#[test]
fn a_fact_about_the_robot_stays_only_while_it_is_true() {
    let mut game = Game::playing(EXAMPLE);
    game.press("i d").assert_shows("at least 2 times");
    game.press("c").assert_does_not_show("of 4");

    // Before the position of the clue, there may be solutions that it was not proved for.
    game.press("i").assert_shows("The robot has to turn.");
    game.press("u").assert_does_not_show("of 4");
}

#[test]
fn a_clue_takes_the_place_of_the_reason_for_a_refused_move() {
    let mut game = Game::playing(EXAMPLE);
    game.press("i w").assert_shows("That is the edge");
    game.press("i").assert_shows("Clue 2 of 4");
}

#[test]
fn levels_that_need_the_same_trick_get_clues_of_their_own() {
    for (name, sentence) in [
        ("Foundation", "The framed crate has to move, and later come back to where it is."),
        ("Spare Key", "The framed crate has to go onto a plate, and come off it again."),
    ] {
        playing_built_in(name).press("i i").assert_shows(sentence);
    }
}

#[test]
fn on_false_start_the_ghost_stands_on_a_solution() {
    let mut game = playing_built_in("False Start");
    game.press("i").assert_shows("The top crate has to move away from the plate");
    let waypoint = shown_waypoint(game.press("i i"));

    game.press("i");
    let path = game.single::<Hint>().path.clone();
    let index = path.iter().position(|transition| transition.to == waypoint).unwrap();
    for transition in &path[..=index] {
        game.press(key_for_move(transition.sweep.step));
    }
    assert_ends_with(game.title(), &format!("| {} to go", path.len() - index - 1));
}
