//! The generator.

use pivotbot::Level;

use crate::{
    piece_reference::TRICKS,
    reference::Plain,
    support::{Outcome, rows, run},
};

fn attempt(arguments: &str) -> Outcome {
    run(&["generate"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), "")
}

fn generate(arguments: &str) -> (String, Plain) {
    let outcome = attempt(arguments);
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    let rows = rows(&Level::parse(&outcome.out).unwrap());
    (outcome.out, Plain { rows })
}

#[test]
fn the_command_in_the_comment_makes_the_level_again() {
    for arguments in [
        "--size 6x5 --effort 20000",
        "--size 7x7 --difficulty medium --seed 2",
        "--size 5x5 --tiles pits,crates --effort 8000 --seed 1",
        "--size 5x5 --tiles doors --needs swat --difficulty easy --seed 1",
    ] {
        let (text, _) = generate(arguments);
        let command = text.lines().next().unwrap().strip_prefix("// pivotbot generate ").unwrap();
        assert_eq!(generate(command).0, text);
    }
}

#[test]
fn it_finds_the_longest_classic_boards_there_are() {
    assert_eq!(
        generate("--size 5x5 --classic --goal par --seed 1 --effort 200000").1.par(),
        Some(13)
    );
    assert_eq!(
        generate("--size 6x6 --classic --goal par --seed 1 --effort 2000000").1.par(),
        Some(18)
    );
}

#[test]
fn levels_are_tidy_and_differ_by_seed() {
    let mut seen = Vec::new();
    for (seed, aim) in [
        "8x8 --effort 100000",
        "8x8 --effort 100000",
        "11x9 --effort 20000 --classic",
        "9x9 --difficulty medium",
    ]
    .into_iter()
    .enumerate()
    {
        let (_, board) = generate(&format!("--size {aim} --seed {seed}"));
        assert!(board.detour() >= Some(4) && !seen.contains(&board.rows), "{board:?}");
        let open = board.walk();
        for (row, column) in board.cells() {
            let beside =
                [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
            if board.is_floor((row, column)) {
                assert!(open.contains_key(&(row, column)), "a sealed pocket in {board:?}");
            } else if beside.into_iter().any(|cell| board.is_floor(cell)) {
                assert!(
                    board.with((row, column), '.').par() < board.par(),
                    "an idle wall in {board:?}"
                );
            }
        }
        seen.push(board.rows);
    }
}

#[test]
fn the_smallest_and_least_effort_still_give_a_level() {
    for arguments in [
        "--size 2x2 --effort 1",
        "--size 2x2 --difficulty fiendish",
        "--size 128x2 --effort 50",
        "--size 2x2 --tiles pits,crates,doors --effort 1",
        "--size 32x2 --classic --needs prop --effort 50",
    ] {
        let outcome = attempt(&format!("{arguments} --seed 1"));
        assert!(outcome.status <= 1 && Level::parse(&outcome.out).unwrap().par().is_some());
    }
}

#[test]
fn a_size_that_cannot_be_made_is_refused() {
    for size in ["8", "0x8", "8x2000", "axb"] {
        assert_eq!(run(&["generate", "--size", size], "").status, 2);
    }
}

#[test]
fn each_trick_can_be_ordered_and_no_piece_is_spare() {
    for trick in TRICKS {
        let (_, board) =
            generate(&format!("--size 5x5 --needs {trick} --difficulty easy --seed 1"));
        assert!(board.needs().contains(&trick), "{trick} in {board:?}");
        assert_eq!(board.spare("~$*=", "."), [], "{board:?}");
    }
}

#[test]
fn a_level_needs_a_trick_of_each_kind_that_is_named_and_has_no_other_kind() {
    let (_, board) = generate("--size 5x5 --tiles crates,doors --effort 8000 --seed 1");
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
        let outcome = attempt(&format!("{arguments} --seed 1"));
        assert!(outcome.status == 1 && outcome.err.contains(missing), "{}", outcome.err);
        assert!(Level::parse(&outcome.out).is_ok(), "the nearest level is still written");
    }
}

#[test]
fn a_search_for_what_does_not_fit_ends_and_says_what_is_missing() {
    let outcome = attempt("--size 32x2 --needs double,prop --difficulty fiendish --seed 1");
    assert_eq!(outcome.status, 1);
    assert!(outcome.err.contains("does not need double"), "{}", outcome.err);
}

#[test]
fn an_order_that_has_no_meaning_is_refused() {
    for (arguments, cause) in [
        ("--size 33x5 --tiles pits", "at most 32 cells a side"),
        ("--size 5x5 --needs swat --goal detour", "use --goal par or --difficulty"),
        ("--size 5x5 --needs swot", "swat"),
    ] {
        let outcome = attempt(arguments);
        assert!(outcome.status == 2 && outcome.err.contains(cause), "{}", outcome.err);
    }
}
