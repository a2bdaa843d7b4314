//! Levels that are too big for the exact search, in the library and in the commands.

use pivotbot::{Level, Move};
use serde::Deserialize;
use serde_json::json;

use crate::support::{in_project, level, ron, run};

#[derive(Deserialize)]
struct Room {
    map: Vec<String>,
    shortest_known: usize,
}

fn rooms() -> Vec<Room> {
    serde_json::from_str(include_str!("../cases/rooms.json")).unwrap()
}

/// The plates are walled in, which only looking at every layout of the crates could prove.
fn vast() -> Vec<String> {
    let mut rows = vec![".".repeat(32); 32];
    rows[0] = format!("RR{}", ".$".repeat(15));
    rows[1] = "..$.".repeat(8);
    rows[30] = "#".repeat(31) + "=";
    rows[31] = "*#".repeat(15) + "#G";
    rows
}

fn wins(level: &Level, moves: &[Move]) -> bool {
    let end = moves.iter().try_fold(level.first_position(), |here, &step| level.step(&here, step));
    end.is_ok_and(|end| level.is_solved_at(end.pose()))
}

/// The moves that following the hint makes.
fn hinted(level: &Level) -> Vec<Move> {
    let mut solver = level.solver();
    let mut position = level.first_position();
    let mut moves = Vec::new();
    while let Some(step) = solver.hint(&position).unwrap() {
        position = level.step(&position, step).unwrap();
        moves.push(step);
    }
    moves
}

fn assert_the_hint_wins(rooms: Vec<Room>) {
    for room in rooms {
        let level = level(&room.map);
        let moves = hinted(&level);
        assert!(wins(&level, &moves) && moves.len() < 2 * room.shortest_known, "{:?}", room.map);
    }
}

#[test]
fn following_the_hint_wins_every_room() {
    assert_eq!(rooms().len(), 26);
    assert_the_hint_wins(rooms());
}

/// Moats, plates behind a moat or a wall, a plate for the robot, many pits, and boards up to 32×32.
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
    assert_eq!((outcome.status, moves.len()), (0, room.shortest_known));
    assert!(wins(&level(&room.map), &moves));
    assert!((16..moves.len() as u64).contains(&object["at_least"].as_u64().unwrap()));
    assert_eq!(object.get("par"), None);
}

#[test]
fn solve_any_gives_par_where_it_is_proved() {
    for (rows, status, par) in [("RR$.~~G", 0, json!(5)), ("RR$#G", 1, json!(null))] {
        let outcome = run(&["solve", "-", "--any", "--json"], rows);
        let object = &outcome.objects()[0];
        assert_eq!(outcome.status, status);
        assert_eq!([object.get("par"), object.get("at_least")], [Some(&par); 2]);
    }
    assert_eq!(run(&["solve", "-", "--json"], "RR$.~~G").objects()[0].get("at_least"), None);
}

#[test]
fn plain_solve_says_too_big_and_suggests_any() {
    let outcome = run(&["solve", "--json", "-"], &ron(&vast()));
    let object = &outcome.objects()[0];
    assert_eq!((outcome.status, &object["too_big"]), (2, &json!(true)));
    assert!(object["error"].as_str().unwrap().contains("too big to search within the limit"));
    assert!(outcome.err.contains("--any"));
}

#[test]
#[should_panic(expected = "solve_within_budget")]
fn par_panics_past_the_budget_and_names_the_way_out() {
    level(&vast()).par();
}

#[test]
fn a_pack_has_one_budget_and_check_names_what_is_too_big() {
    let mut levels: Vec<String> = (1..=40)
        .map(|number| format!("Level(name: \"Vast {number}\", map: {:?})", vast()))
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
    assert_eq!(
        json!([object["par"], object["needs"], object["unreachable_cells"]]),
        json!([61, [], 0])
    );
    assert_eq!(outcome.err.matches("is idle").count(), 111);
}
