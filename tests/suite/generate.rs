//! Runs `pivotbot generate`, and checks its levels with the reference solver.

use pivotbot::Level;

use crate::{
    piece_reference::TRICKS,
    reference::Plain,
    support::{Outcome, rows, run},
};

/// Runs `generate` with `arguments`, which are separated by spaces.
fn run_generate(arguments: &str) -> Outcome {
    let mut words = vec!["generate"];
    words.extend(arguments.split(' '));
    run(&words, "")
}

/// Runs `generate`, expects success with no warning, and returns the level file.
fn generate_text(arguments: &str) -> String {
    let outcome = run_generate(arguments);
    assert_eq!(outcome.err, "");
    assert_eq!(outcome.status, 0);
    assert!(Level::parse(&outcome.out).is_ok(), "{}", outcome.out);
    outcome.out
}

/// Generates a level, and returns its board for the reference solver.
fn generate_board(arguments: &str) -> Plain {
    let level = Level::parse(&generate_text(arguments)).unwrap();
    Plain { rows: rows(&level) }
}

/// Asserts that all of the floor is connected, and that par falls without any wall that touches it.
fn assert_is_tidy(board: &Plain) {
    let connected_floor = board.walk();
    for cell in board.cells() {
        let (row, column) = cell;
        let neighbours =
            [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
        if board.is_floor(cell) {
            assert!(connected_floor.contains_key(&cell), "a sealed pocket in {board:?}");
        } else if neighbours.into_iter().any(|neighbour| board.is_floor(neighbour)) {
            let without_wall = board.with(cell, '.');
            assert!(without_wall.par() < board.par(), "an idle wall in {board:?}");
        }
    }
}

#[test]
fn the_command_in_the_comment_makes_the_level_again() {
    for arguments in [
        "--size 6x5 --effort 20000",
        "--size 7x7 --difficulty medium --seed 2",
        "--size 5x5 --tiles pits,crates --effort 8000 --seed 1",
        "--size 5x5 --tiles doors --needs swat --difficulty easy --seed 1",
    ] {
        let text = generate_text(arguments);
        let command = text.lines().next().unwrap().strip_prefix("// pivotbot generate ").unwrap();
        assert_eq!(generate_text(command), text);
    }
}

#[test]
fn it_finds_the_longest_classic_boards_there_are() {
    let five_by_five = generate_board("--size 5x5 --classic --goal par --seed 1 --effort 200000");
    assert_eq!(five_by_five.par(), Some(13));
    let six_by_six = generate_board("--size 6x6 --classic --goal par --seed 1 --effort 2000000");
    assert_eq!(six_by_six.par(), Some(18));
}

#[test]
fn levels_are_tidy_and_differ_by_seed() {
    let mut seen = Vec::new();
    for arguments in [
        "--size 8x8 --effort 100000 --seed 0",
        "--size 8x8 --effort 100000 --seed 1",
        "--size 11x9 --effort 20000 --classic --seed 2",
        "--size 9x9 --difficulty medium --seed 3",
    ] {
        let board = generate_board(arguments);
        assert!(board.detour() >= Some(4), "{board:?}");
        assert!(!seen.contains(&board.rows), "{board:?}");
        assert_is_tidy(&board);
        seen.push(board.rows);
    }
}

#[test]
fn the_smallest_size_and_effort_still_give_a_level() {
    for arguments in [
        "--size 2x2 --effort 1",
        "--size 2x2 --difficulty fiendish",
        "--size 128x2 --effort 50",
        "--size 2x2 --tiles pits,crates,doors --effort 1",
        "--size 32x2 --classic --needs prop --effort 50",
    ] {
        let outcome = run_generate(&format!("{arguments} --seed 1"));
        assert!(outcome.status <= 1);
        assert!(Level::parse(&outcome.out).unwrap().par().is_some());
    }
}

#[test]
fn a_size_that_cannot_be_made_is_refused() {
    for size in ["8", "0x8", "8x2000", "axb"] {
        assert_eq!(run(&["generate", "--size", size], "").status, 2);
    }
}

#[test]
fn each_trick_can_be_required_and_no_piece_is_idle() {
    for trick in TRICKS {
        let board =
            generate_board(&format!("--size 5x5 --needs {trick} --difficulty easy --seed 1"));
        assert!(board.needs().contains(&trick), "{trick} in {board:?}");
        assert_eq!(board.spare("~$*=", "."), [], "{board:?}");
    }
}

#[test]
fn a_level_needs_a_trick_of_each_kind_that_is_named_and_has_no_other_kind() {
    let board = generate_board("--size 5x5 --tiles crates,doors --effort 8000 --seed 1");
    for kind in [["push", "swat", "double"], ["hold", "weight", "prop"]] {
        assert!(board.needs().iter().any(|trick| kind.contains(trick)), "{board:?}");
    }
    assert!(!board.rows.concat().contains('~'));
}

#[test]
fn a_request_that_is_not_met_says_what_is_missing() {
    for (arguments, missing) in [
        ("--size 3x3 --difficulty fiendish", "is easier than fiendish: its astray is"),
        ("--size 2x2 --needs double --effort 400", "does not need double"),
        ("--size 2x2 --tiles doors --effort 400", "needs no trick with doors"),
        ("--size 3x2 --needs push --difficulty hard", "and hard is 30 to 49"),
    ] {
        let outcome = run_generate(&format!("{arguments} --seed 1"));
        assert_eq!(outcome.status, 1, "{}", outcome.err);
        assert!(outcome.err.contains(missing), "{}", outcome.err);
        assert!(Level::parse(&outcome.out).is_ok(), "the nearest level is still written");
    }
}

#[test]
fn a_search_for_what_does_not_fit_ends_and_says_what_is_missing() {
    let outcome = run_generate("--size 32x2 --needs double,prop --difficulty fiendish --seed 1");
    assert_eq!(outcome.status, 1);
    assert!(outcome.err.contains("does not need double"), "{}", outcome.err);
}

#[test]
fn requirements_that_make_no_sense_are_refused() {
    for (arguments, cause) in [
        ("--size 33x5 --tiles pits", "at most 32 cells a side"),
        ("--size 5x5 --needs swat --goal detour", "use --goal par or --difficulty"),
        ("--size 5x5 --needs swot", "swat"),
    ] {
        let outcome = run_generate(arguments);
        assert_eq!(outcome.status, 2, "{}", outcome.err);
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}
