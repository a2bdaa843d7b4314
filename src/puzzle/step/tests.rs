use serde_json::{Value, json};

use super::*;
use crate::Level;

fn try_last(rows: &str, moves: &[Move]) -> Result<Transition, Refusal> {
    let puzzle = Level::parse(rows).unwrap().puzzle;
    let (&last, before) = moves.split_last().unwrap();
    let made = puzzle.board.play_moves(puzzle.first_position(), before.iter().copied()).last();
    puzzle.board.step(&made.map_or(puzzle.first_position(), |made| made.to), last)
}

#[test]
fn a_turn_tells_its_pivot_and_a_slide_has_none() {
    let pivot = |step: Move| try_last("RR.\n..G", &[step]).unwrap().sweep.pivot;
    assert_eq!(
        [Move::DownLeft, Move::DownRight, Move::Right].map(pivot),
        [Some(Cell::new(0, 0)), Some(Cell::new(0, 1)), None]
    );
}

#[test]
fn a_refusal_tells_what_is_in_the_way_and_of_what() {
    use Move::{DownLeft, DownRight, Left, Right};
    for (rows, moves, obstacle, by, pushed) in [
        ("RR.\n.#G", &[DownLeft][..], Obstacle::Wall, (1, 1), None),
        ("RR.\n.#G", &[Left], Obstacle::Edge, (0, -1), None),
        ("RR=G\n*...", &[Right], Obstacle::ShutDoor, (0, 2), None),
        ("RR$=G\n*....", &[Right], Obstacle::ShutDoor, (0, 3), Some(Cell::new(0, 2))),
        ("RR$$G", &[Right], Obstacle::Crate, (0, 3), Some(Cell::new(0, 2))),
        ("RR~~G", &[Right, Right], Obstacle::NoGround, (0, 3), None),
        ("RR~.\n...G", &[Right, DownRight], Obstacle::HangingPivot, (0, 2), None),
    ] {
        let refusal = try_last(rows, moves).unwrap_err();
        assert_eq!(
            (refusal.obstacle, (refusal.by.row, refusal.by.column), refusal.pushed),
            (obstacle, by, pushed),
            "{rows}"
        );
    }
}

#[test]
fn each_known_rule_holds_with_its_tricks() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../tests/cases/tile-moves.json")).unwrap();
    assert_eq!(cases.len(), 28);
    for case in cases {
        let text = format!("Level(map: {})", case["map"]);
        let moves: Vec<Move> = serde_json::from_value(case["moves"].clone()).unwrap();
        let puzzle = Level::parse(&text).unwrap().puzzle;
        let way: Vec<Transition> =
            puzzle.board.play_moves(puzzle.first_position(), moves.clone()).collect();
        let end = way.last().map_or(puzzle.first_position(), |made| made.to.clone());
        let after: Vec<String> = puzzle.board.rows_at(&end).collect();
        let tricks = try_last(&text, &moves).ok().map(|made| made.effects.tricks.names());
        assert_eq!(moves.len() - way.len(), usize::from(case["last_move"] == "refused"), "{case}");
        assert_eq!(json!([after, tricks]), json!([case["after"], case["tricks"]]), "{case}");
    }
}
