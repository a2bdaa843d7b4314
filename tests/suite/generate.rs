//! Runs `pivotbot generate`, and checks its levels with the reference solver.

use std::collections::HashSet;

use pivotbot::Level;
use serde_json::Value;

use crate::{
    piece_reference::TRICKS,
    reference::Plain,
    support::{Outcome, ron, rows, run},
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

/// What `check` says of each level in `text`.
fn check(text: &str) -> Vec<Value> {
    run(&["check", "--json", "-"], text).objects()
}

fn figure(row: &Value, name: &str) -> u64 {
    row[name].as_u64().unwrap()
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
        "--size 5x4 --tiles planks --goal bite --max-par 14 --min-bite 30 --effort 4000 --seed 1",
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
        assert_eq!(board.spare("~$*=<^", "."), [], "{board:?}");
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
        ("--size 3x2 --min-bite 500 --effort 400", "can be won by luck: its bite is"),
        ("--size 6x6 --classic --max-par 3 --effort 400", "is too long: its par is"),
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
        ("--size 5x5 --needs swat --goal detour", "use --goal par, --goal bite or"),
        ("--size 5x5 --needs swot", "swat"),
        ("--size 5x5 --min-bite 2001", "0..=2000"),
        ("--size 5x5 --max-par 0", "--max-par"),
        ("--size 5x5 --from level.ron", "cannot be used with"),
        ("--seed 1", "--size"),
    ] {
        let outcome = run_generate(arguments);
        assert_eq!(outcome.status, 2, "{}", outcome.err);
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn a_level_can_be_short_and_still_resist() {
    let arguments =
        "--size 5x4 --tiles pits,planks --goal bite --max-par 16 --effort 40000 --seed 1";
    let row = &check(&generate_text(arguments))[0];
    assert!(figure(row, "par") <= 16 && figure(row, "bite") >= 200, "{row}");
}

#[test]
fn every_kind_of_search_keeps_to_the_limits() {
    for search in [
        "--size 7x7 --effort 20000",
        "--size 7x7 --goal bite --effort 20000",
        "--size 9x9 --difficulty medium",
        "--size 5x5 --tiles crates --goal par --effort 20000",
        "--size 5x5 --tiles crates --difficulty medium",
    ] {
        let row =
            &check(&generate_text(&format!("{search} --max-par 18 --min-bite 30 --seed 1")))[0];
        assert!(figure(row, "par") <= 18 && figure(row, "bite") >= 30, "{search}: {row}");
    }
}

#[test]
fn from_medium_up_a_level_with_pieces_is_not_won_by_luck() {
    for order in [
        "--tiles pits --difficulty medium",
        "--tiles doors --difficulty medium",
        "--tiles planks --difficulty medium",
        "--tiles crates --difficulty hard",
        "--tiles pits,crates,doors,planks --difficulty fiendish",
    ] {
        let row = &check(&generate_text(&format!("--size 6x6 {order} --seed 1")))[0];
        assert!(figure(row, "bite") >= 100, "{order}: {row}");
    }
}

#[test]
fn without_a_least_bite_pits_alone_get_no_crate() {
    let board = generate_board("--size 7x7 --tiles pits --difficulty medium --min-bite 0 --seed 1");
    assert!(!board.rows.concat().contains('$'), "{board:?}");
}

/// The least of the board's eight mirrorings and rotations.
fn canonical(rows: &[String]) -> Vec<String> {
    let mut rows = rows.to_vec();
    let mut forms = Vec::new();
    for _ in 0..4 {
        let column = |index: usize| rows.iter().map(|row| &row[index..=index]).collect::<String>();
        rows = (0..rows[0].len()).map(column).collect();
        forms.push(rows.clone());
        rows.reverse();
        forms.push(rows.clone());
    }
    forms.into_iter().min().unwrap()
}

#[test]
fn variations_are_near_harder_distinct_and_best_first() {
    // The last two are symmetric, so each of their variations has a mirror image.
    for original in [
        "RR..#/.<>../.$~~./..~~G",
        "..RR../....../.$..$./....../..GG..",
        "..RR../....../....../....../..GG..",
    ] {
        let text = ron(&original.split('/').collect::<Vec<_>>());
        let before = &check(&text)[0];
        let outcome = run(&["generate", "--from", "-", "--seed", "1"], &text);
        assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));

        let hardness = |row: &Value| (figure(row, "bite"), figure(row, "par"));
        let checked = check(&outcome.out);
        let found: Vec<(u64, u64)> = checked.iter().map(hardness).collect();
        assert!((3..=10).contains(&found.len()), "{}", outcome.out);
        assert!(found.is_sorted_by(|one, next| one >= next), "{found:?}");
        let (bite, par) = hardness(before);
        assert!(found.iter().all(|harder| harder.0 > bite || harder.1 > par), "{found:?}");

        let mut seen = HashSet::new();
        for after_map in outcome.out.split("map:").skip(1) {
            let (map, _) = after_map.split_once(']').unwrap();
            let varied = rows(&Level::parse(&format!("Level(map: {map}])")).unwrap());
            let glyphs = varied.join("/");
            let changes = glyphs.chars().zip(original.chars()).filter(|(new, old)| new != old);
            assert!((1..=3).contains(&changes.count()), "{glyphs}");
            assert!(seen.insert(canonical(&varied)), "{glyphs}");
        }
        assert_eq!(seen.len(), found.len());
    }
}

#[test]
fn a_level_that_cannot_be_varied_says_why() {
    for (text, status, cause) in [
        ("RR#G", 1, "no way through"),
        ("RRG", 1, "no small change was found"),
        (r#"Pack(chapters: [(levels: [(map: ["RR.G"])])])"#, 2, "--from takes one level"),
        ("RR.?G", 2, "?"),
    ] {
        let outcome = run(&["generate", "--from", "-"], text);
        assert_eq!((outcome.status, outcome.out.as_str()), (status, ""), "{}", outcome.err);
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}
