//! Pits, crates, planks, plates and doors: rules and search, against known answers and the reference.

use std::collections::BTreeSet;

use pivotbot::{Cell, Level, Move, Position};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    piece_reference::{State, TRICKS, levels, levels_with_planks},
    reference::{Plain, plain_pose},
    solver::checked,
    support::{level, seeded},
};

#[derive(Deserialize)]
struct Known {
    map: Vec<String>,
    par: Option<u32>,
    needs: Vec<String>,
    legal_first_moves: BTreeSet<Move>,
}

fn plain_state(position: &Position) -> State {
    let cell = |cell: Cell| (cell.row, cell.column);
    State {
        pose: plain_pose(position.pose()),
        crates: position.crates().map(cell).collect(),
        pits: position.open_pits().map(cell).collect(),
        planks: position.planks().map(plain_pose).collect(),
    }
}

/// Random levels, half of them with planks.
fn all_levels() -> impl Strategy<Value = Plain> {
    prop_oneof![levels(), levels_with_planks()]
}

/// The length of the solution, once it has been played by all the rules.
fn played(level: &Level) -> Option<u32> {
    let solution = level.solve_within_budget().unwrap()?;
    let end = solution
        .moves()
        .iter()
        .fold(level.first_position(), |position, &step| level.step(&position, step).unwrap());
    assert!(level.is_solved_at(end.pose()));
    Some(solution.moves().len() as u32)
}

#[test]
fn known_levels_have_their_par_their_needs_and_their_first_moves() {
    let files =
        [include_str!("../cases/tile-levels.json"), include_str!("../cases/plank-levels.json")];
    let known: Vec<Known> =
        files.iter().flat_map(|file| serde_json::from_str::<Vec<Known>>(file).unwrap()).collect();
    assert_eq!(known.len(), 83 + 60);
    for (known, object) in known.iter().zip(checked(known.iter().map(|known| &known.map))) {
        let level = level(&known.map);
        let to_go = level.solver().moves_to_go(&level.first_position()).unwrap();
        assert_eq!([level.par(), played(&level), to_go], [known.par; 3], "{:?}", known.map);
        assert_eq!(
            json!([object["par"], object["needs"], object["detour"]]),
            json!([known.par, known.needs, null]),
            "{:?}",
            known.map
        );
        let legal =
            Move::ALL.into_iter().filter(|&step| level.step(&level.first_position(), step).is_ok());
        assert_eq!(legal.collect::<BTreeSet<_>>(), known.legal_first_moves, "{:?}", known.map);
    }
}

#[test]
fn needs_idle_pieces_and_optimal_solutions_are_the_references() {
    let mut runner = TestRunner::new(seeded(1));
    let boards: Vec<Plain> =
        (0..1600).map(|_| all_levels().new_tree(&mut runner).unwrap().current()).collect();
    let mut met = BTreeSet::new();
    for (board, object) in boards.iter().zip(checked(boards.iter().map(|board| &board.rows))) {
        let par = |board: &Plain, forbidden: &str| {
            board.search(&board.first_state(), forbidden).map(|(par, _)| par)
        };
        let best = board.search(&board.first_state(), "");
        let needs: Vec<&str> = TRICKS
            .into_iter()
            .filter(|trick| best.is_some() && par(board, trick).is_none())
            .collect();
        let found = json!([
            object["needs"],
            object["optimal_solutions"],
            object["warnings"].to_string().matches(" idle: ").count()
        ]);
        assert_eq!(
            found,
            json!([needs, best.map_or(0, |(_, ways)| ways), board.idle().len()]),
            "{board:?}"
        );
        met.extend(needs);
    }
    assert!(met.len() >= 8, "{met:?}");
}

/// The needed tricks of a level, and its warnings about idle pieces up to their colon.
fn lessons(rows: &str) -> (Value, Vec<String>) {
    let map: Vec<String> = rows.split('/').map(String::from).collect();
    let object = &checked([&map].into_iter())[0];
    let warnings = object["warnings"].as_array().unwrap().iter().filter_map(Value::as_str);
    let idle = warnings.filter_map(|warning| Some(warning.split_once(" is idle")?.0.to_owned()));
    (object["needs"].clone(), idle.collect())
}

#[test]
fn a_door_with_no_plate_is_no_trick() {
    assert_eq!(lessons("RR.=G"), (json!([]), vec!["the door at row 1, column 4".to_owned()]));
}

#[test]
fn a_piece_that_makes_a_trick_needed_is_not_idle() {
    assert_eq!(lessons("RR.~.G"), (json!(["overhang"]), vec![]));
    assert_eq!(lessons("RR.~.G/...~.."), (json!(["overhang"]), vec![]));
    assert_eq!(lessons("RR*=G/..#=."), (json!(["hold"]), vec![]));
    // Either pit could go, but not both.
    assert_eq!(lessons("RR~..~.G").1, ["the water at row 1, column 3"]);
    // A pit of several cells is one piece.
    assert_eq!(lessons("RR..G/.~~~.").1, ["the water at row 2, column 2"]);
}

#[test]
fn apply_obeys_the_pieces_and_refuses_to_move_one() {
    for (rows, moves, blocked_by) in [("RR$.G", 0, 2), ("RR~~G", 1, 3), ("*.RR=G", 0, 4)] {
        let level = level(&[rows]);
        let pose =
            (0..moves).fold(level.start(), |pose, _| level.apply(pose, Move::Right).unwrap());
        let refusal = level.apply(pose, Move::Right).unwrap_err();
        assert_eq!(refusal.by, Cell::new(0, blocked_by), "{rows}");
    }
    let level = level(&["R*=G", "R..#"]);
    let on_plate = level.apply(level.start(), Move::UpRight).unwrap();
    assert!(level.apply(on_plate, Move::Right).is_ok());
}

#[test]
fn the_hint_after_a_push_knows_where_the_crate_is() {
    let level = level(&["RR$G.."]);
    let mut solver = level.solver();
    let pushed = level.step(&level.first_position(), Move::Right).unwrap();
    assert_eq!(solver.hint(&pushed), Ok(Some(Move::Right)));
    assert_eq!(solver.moves_to_go(&pushed), Ok(Some(1)));
}

#[test]
fn a_position_of_another_level_does_not_panic() {
    let large = level(&[format!("{}RR$.G", ".".repeat(20))]);
    for small in [level(&["RR$.", "...G"]), level(&["RR.G"])] {
        assert_eq!(small.solver().solve_any(&large.first_position()), Ok(None));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn each_move_of_a_random_walk_is_the_references(board in all_levels(), steps in proptest::collection::vec(0..8_usize, 60)) {
        let level = level(&board.rows);
        let (mut position, mut state) = (level.first_position(), board.first_state());
        for step in steps.into_iter().map(|index| Move::ALL[index]) {
            let (next, expected) = (level.step(&position, step).ok(), board.play(&state, step).map(|(next, _)| next));
            prop_assert_eq!(next.as_ref().map(plain_state), expected.clone());
            (position, state) = (next.unwrap_or(position), expected.unwrap_or(state));
        }
    }

    #[test]
    fn par_and_solution_are_the_references(board in all_levels()) {
        let (level, par) = (level(&board.rows), board.search(&board.first_state(), "").map(|(par, _)| par));
        prop_assert_eq!([level.par(), played(&level)], [par; 2]);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn one_solver_answers_for_each_position_of_a_random_walk(board in all_levels(), steps in proptest::collection::vec(0..8_usize, 20)) {
        let level = level(&board.rows);
        let mut solver = level.solver();
        let mut position = level.first_position();
        for step in steps.into_iter().map(|index| Move::ALL[index]) {
            let Ok(next) = level.step(&position, step) else { continue };
            position = next;
            let expected = board.search(&plain_state(&position), "").map(|(moves, _)| moves);
            prop_assert_eq!(solver.moves_to_go(&position), Ok(expected));
            let solution = solver.solve_any(&position).unwrap();
            prop_assert_eq!(solution.map(|solution| solution.at_least()), expected);
        }
    }
}
