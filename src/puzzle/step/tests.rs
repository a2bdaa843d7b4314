//! Tests of single moves: their pivots, their refusals and their tricks.

use serde_json::{Value, json};

use super::*;
use crate::Level;

/// Makes all of `moves` but the last, and returns the result of trying that one.
fn try_last(level: &str, moves: &[Move]) -> Result<Transition, Refusal> {
    let puzzle = Level::parse(level).unwrap().puzzle;
    let (&last, earlier) = moves.split_last().unwrap();
    let mut position = puzzle.first_position();
    for &step in earlier {
        position = puzzle.board.step(&position, step).unwrap().to;
    }
    puzzle.board.step(&position, last)
}

#[test]
fn a_turn_has_a_pivot_and_a_slide_has_none() {
    let pivot = |step: Move| try_last("RR.\n..G", &[step]).unwrap().sweep.pivot;
    assert_eq!(pivot(Move::DownLeft), Some(Cell::new(0, 0)));
    assert_eq!(pivot(Move::DownRight), Some(Cell::new(0, 1)));
    assert_eq!(pivot(Move::Right), None);
}

#[test]
fn a_refusal_names_the_obstacle_and_the_crate_that_would_hit_it() {
    use Move::{DownLeft, DownRight, Left, Right};
    let cell = Cell::new;
    for (rows, moves, obstacle, by, pushed) in [
        ("RR.\n.#G", &[DownLeft][..], Obstacle::Wall, cell(1, 1), None),
        ("RR.\n.#G", &[Left], Obstacle::Edge, cell(0, -1), None),
        ("RR=G\n*...", &[Right], Obstacle::ShutDoor, cell(0, 2), None),
        ("RR$=G\n*....", &[Right], Obstacle::ShutDoor, cell(0, 3), Some(cell(0, 2))),
        ("RR$$G", &[Right], Obstacle::Crate, cell(0, 3), Some(cell(0, 2))),
        ("RR~~G", &[Right, Right], Obstacle::NoGround, cell(0, 3), None),
        ("RR~.\n...G", &[Right, DownRight], Obstacle::HangingPivot, cell(0, 2), None),
    ] {
        let refusal = try_last(rows, moves).unwrap_err();
        assert_eq!(refusal.obstacle, obstacle, "{rows}");
        assert_eq!(refusal.by, by, "{rows}");
        assert_eq!(refusal.pushed, pushed, "{rows}");
    }
}

#[test]
fn each_example_move_gives_its_board_and_its_tricks() {
    check_example_moves(include_str!("../../../tests/cases/tile-moves.json"), 28);
}

#[test]
fn each_example_move_with_a_plank_gives_its_board_and_its_tricks() {
    check_example_moves(include_str!("../../../tests/cases/plank-moves.json"), 27);
}

/// Plays the `count` cases in `json`, each of which has a map, moves, and what they lead to.
fn check_example_moves(json: &str, count: usize) {
    let cases: Vec<Value> = serde_json::from_str(json).unwrap();
    assert_eq!(cases.len(), count);
    for case in cases {
        let text = format!("Level(map: {})", case["map"]);
        let moves: Vec<Move> = serde_json::from_value(case["moves"].clone()).unwrap();
        let puzzle = Level::parse(&text).unwrap().puzzle;

        let path: Vec<Transition> =
            puzzle.board.play_moves(puzzle.first_position(), moves.clone()).collect();
        let refused_moves = if case["last_move"] == "refused" { 1 } else { 0 };
        assert_eq!(path.len(), moves.len() - refused_moves, "{case}");

        let end = path.last().map_or(puzzle.first_position(), |last| last.to.clone());
        let rows: Vec<String> = puzzle.board.rows_at(&end).collect();
        assert_eq!(json!(rows), case["after"], "{case}");

        let tricks = try_last(&text, &moves).ok().map(|last| last.effects.tricks.names());
        assert_eq!(json!(tricks), case["tricks"], "{case}");
    }
}
