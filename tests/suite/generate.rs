//! The generator.

use pivotbot::Level;

use crate::{
    reference::Plain,
    support::{rows, run},
};

fn generate(arguments: &str) -> (String, Plain) {
    let arguments: Vec<&str> = ["generate"].into_iter().chain(arguments.split(' ')).collect();
    let outcome = run(&arguments, "");
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    let rows = rows(&Level::parse(&outcome.out).unwrap());
    (outcome.out, Plain { rows })
}

#[test]
fn the_command_in_the_comment_makes_the_level_again() {
    for arguments in ["--size 6x5 --effort 20000", "--size 7x7 --difficulty hard"] {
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
    for arguments in
        ["--size 2x2 --effort 1", "--size 2x2 --difficulty fiendish", "--size 128x2 --effort 50"]
    {
        assert!(generate(&format!("{arguments} --seed 1")).1.par().is_some());
    }
}

#[test]
fn a_size_that_cannot_be_made_is_refused() {
    for size in ["8", "0x8", "8x2000", "axb"] {
        assert_eq!(run(&["generate", "--size", size], "").status, 2);
    }
}
