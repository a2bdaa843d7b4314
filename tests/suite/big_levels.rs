//! Checks what the library and the commands do with levels that are too big for an optimal search.

use pivotbot::{Level, Move};
use serde::Deserialize;
use serde_json::json;

use crate::support::{in_project, level, ron, run};

/// An open level with many crates, from a file in `tests/cases`.
#[derive(Deserialize)]
struct Room {
    map: Vec<String>,
    /// The length of the shortest solution that is known.
    shortest_known: usize,
}

fn rooms() -> Vec<Room> {
    serde_json::from_str(include_str!("../cases/rooms.json")).unwrap()
}

/// Returns a 32×32 board whose plates are walled in. To prove it unsolvable, a search would have to
/// look at every layout of its crates.
fn too_big_board() -> Vec<String> {
    let mut rows = vec![".".repeat(32); 32];
    rows[0] = format!("RR{}", ".$".repeat(15));
    rows[1] = "..$.".repeat(8);
    rows[30] = "#".repeat(31) + "=";
    rows[31] = "*#".repeat(15) + "#G";
    rows
}

/// Whether every one of `moves` is legal, and they end on a goal.
fn wins(level: &Level, moves: &[Move]) -> bool {
    let mut position = level.first_position();
    for &step in moves {
        let Ok(next) = level.step(&position, step) else { return false };
        position = next;
    }
    level.is_solved_at(position.pose())
}

/// Returns the moves of a player who always follows the hint.
fn follow_hints(level: &Level) -> Vec<Move> {
    let mut solver = level.solver();
    let mut position = level.first_position();
    let mut moves = Vec::new();
    while let Some(step) = solver.hint(&position).unwrap() {
        position = level.step(&position, step).unwrap();
        moves.push(step);
    }
    moves
}

/// Asserts that the hint wins each room in less than twice the shortest known solution.
fn assert_the_hint_wins(rooms: Vec<Room>) {
    for room in rooms {
        let level = level(&room.map);
        let moves = follow_hints(&level);
        assert!(wins(&level, &moves), "{:?}", room.map);
        assert!(moves.len() < 2 * room.shortest_known, "{:?}", room.map);
    }
}

#[test]
fn following_the_hint_wins_every_room() {
    assert_eq!(rooms().len(), 26);
    assert_the_hint_wins(rooms());
}

/// These have moats, plates behind a moat or a wall, a plate for the robot, many pits, and boards up to 32×32.
#[test]
fn following_the_hint_wins_rooms_of_other_kinds() {
    let rooms: Vec<Room> = serde_json::from_str(include_str!("../cases/more-rooms.json")).unwrap();
    assert_eq!(rooms.len(), 20);
    assert_the_hint_wins(rooms);
}

#[test]
fn solve_any_prints_a_solution_and_claims_no_par() {
    let room = &rooms()[2];
    let outcome = run(&["solve", "-", "--any", "--json"], &ron(&room.map));
    let object = &outcome.objects()[0];
    let moves: Vec<Move> = serde_json::from_value(object["moves"].clone()).unwrap();
    assert_eq!(outcome.status, 0);
    assert_eq!(moves.len(), room.shortest_known);
    assert!(wins(&level(&room.map), &moves));
    let lower_bound = object["at_least"].as_u64().unwrap();
    assert!((16..moves.len() as u64).contains(&lower_bound));
    assert_eq!(object.get("par"), None);
}

#[test]
fn solve_any_gives_par_where_it_is_proved() {
    for (rows, status, par) in [("RR$.~~G", 0, json!(5)), ("RR$#G", 1, json!(null))] {
        let outcome = run(&["solve", "-", "--any", "--json"], rows);
        let object = &outcome.objects()[0];
        assert_eq!(outcome.status, status);
        assert_eq!(object.get("par"), Some(&par));
        assert_eq!(object.get("at_least"), Some(&par));
    }
    let without_any = run(&["solve", "-", "--json"], "RR$.~~G");
    assert_eq!(without_any.objects()[0].get("at_least"), None);
}

#[test]
fn plain_solve_says_too_big_and_suggests_any() {
    let outcome = run(&["solve", "--json", "-"], &ron(&too_big_board()));
    let object = &outcome.objects()[0];
    assert_eq!(outcome.status, 2);
    assert_eq!(object["too_big"], true);
    let error = object["error"].as_str().unwrap();
    assert!(error.contains("too big to search within the limit of 512 MiB"), "{error}");
    assert!(outcome.err.contains("--any"));
}

#[test]
#[should_panic(expected = "solve_within_budget")]
fn par_panics_past_the_budget_and_names_the_method_that_does_not() {
    level(&too_big_board()).par();
}

#[test]
fn a_pack_has_one_budget_and_check_names_what_is_too_big() {
    let mut levels: Vec<String> = (1..=40)
        .map(|number| format!("Level(name: \"Vast {number}\", map: {:?})", too_big_board()))
        .collect();
    levels.push(ron(&["RR$.~~G"]));
    let pack = format!("Pack(title: \"Slow\", levels: [{}])", levels.join(", "));
    let outcome = run(&["check", "-"], &pack);
    assert_eq!(outcome.status, 2, "{}", outcome.err);
    assert!(outcome.out.contains("Vast 40 (<stdin>): too big to search"), "{}", outcome.err);
    assert!(outcome.out.contains("41 levels: 0 bad, 0 with no way through, 40 too big to search"));
    assert!(outcome.out.contains("needs overhang, push, fill"));
    assert!(outcome.err.matches("the pack's budget").count() > 30);
}

#[test]
fn a_level_of_many_pits_is_measured_in_full() {
    let path = in_project("tests/cases/found/many-pits.ron");
    let outcome = run(&["check", "--json", path.to_str().unwrap()], "");
    let object = &outcome.objects()[0];
    assert_eq!(object["par"], 61);
    assert_eq!(object["needs"], json!([]));
    assert_eq!(object["unreachable_cells"], 0);
    assert_eq!(outcome.err.matches("is idle").count(), 111);
}
