//! Checks what the comments of each campaign level claim: that the first try fails, and that every
//! solution passes through certain positions. `docs/campaign.md` describes those comments.

use std::collections::HashSet;

use pivotbot::{Cell, Level, Move, Position};

use super::campaign;
use crate::support::level;

/// What a [`Condition`] looks for.
#[derive(Clone, Copy)]
enum Thing {
    Robot,
    Crate,
    Plank,
    Water,
}

/// A thing is on a cell, or is not.
struct Condition {
    thing: Thing,
    cell: Cell,
    is_there: bool,
}

impl Condition {
    fn holds_in(&self, position: &Position) -> bool {
        let is_there = match self.thing {
            Thing::Robot => position.pose().cells().contains(&self.cell),
            Thing::Crate => position.crates().any(|cell| cell == self.cell),
            Thing::Plank => position.planks().any(|plank| plank.cells().contains(&self.cell)),
            Thing::Water => position.open_pits().any(|cell| cell == self.cell),
        };
        is_there == self.is_there
    }
}

/// Conditions that hold together in one position.
type Stage = Vec<Condition>;

/// Parses a claim such as `crate b2, robot a1 a2 then no water c3`.
fn parse_stages(claim: &str) -> Vec<Stage> {
    let parse_stage = |stage: &str| stage.split(", ").flat_map(parse_conditions).collect();
    claim.split(" then ").map(parse_stage).collect()
}

/// Parses one thing and its cells, such as `no water c3 d3`.
fn parse_conditions(text: &str) -> Vec<Condition> {
    let is_there = !text.starts_with("no ");
    let mut words = text.trim_start_matches("no ").split(' ');
    let thing = match words.next() {
        Some("robot") => Thing::Robot,
        Some("crate") => Thing::Crate,
        Some("plank") => Thing::Plank,
        Some("water") => Thing::Water,
        _ => panic!("{text:?} names no thing"),
    };
    words.map(|name| Condition { thing, cell: parse_cell(name), is_there }).collect()
}

/// Parses the name that a spreadsheet would give a cell: `a1` is at the top left.
fn parse_cell(name: &str) -> Cell {
    let column = i32::from(name.as_bytes()[0] - b'a');
    let row: i32 = name[1..].parse().unwrap();
    Cell { row: row - 1, column }
}

fn parse_moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn position_after(level: &Level, moves: &[Move]) -> Position {
    let mut position = level.first_position();
    for &step in moves {
        position = level.step(&position, step).unwrap();
    }
    position
}

/// Whether every solution, however long, passes the stages of `claim` in their order. It searches
/// all positions for a win that has not.
fn every_solution_has(level: &Level, claim: &str) -> bool {
    let stages = parse_stages(claim);
    // Each is a position, and the number of stages that the way to it has passed.
    let mut open = vec![(level.first_position(), 0)];
    let mut seen = HashSet::new();
    while let Some((position, passed)) = open.pop() {
        for step in Move::ALL {
            let Ok(next) = level.step(&position, step) else { continue };
            let is_at_stage = stages[passed].iter().all(|condition| condition.holds_in(&next));
            let passed = passed + usize::from(is_at_stage);
            if passed == stages.len() {
                continue;
            }
            if level.is_solved_at(next.pose()) {
                return false;
            }
            if seen.insert((next.clone(), passed)) {
                open.push((next, passed));
            }
        }
    }
    true
}

#[test]
fn a_claim_is_false_if_any_solution_avoids_it_or_has_another_order() {
    let level = level(&["RR$~.G", "##...#"]);
    assert!(every_solution_has(&level, "robot b1 c1 then robot e1"));
    assert!(!every_solution_has(&level, "robot e1 f1 then robot b1 c1"));
    assert!(!every_solution_has(&level, "robot c2"));
    assert!(every_solution_has(&level, "no water d1, no crate c1"));
    assert!(!every_solution_has(&level, "water d1"));
}

#[test]
fn every_solution_has_what_the_level_says_that_the_player_must_realise() {
    for shipped in campaign() {
        let claim = shipped.comment("Every solution has").unwrap();
        assert!(every_solution_has(&shipped.level, claim), "{}", shipped.name());
    }
}

#[test]
fn the_first_try_is_a_dead_end_or_its_last_move_is_refused() {
    for shipped in campaign() {
        let level = &shipped.level;
        if let Some(moves) = shipped.comment("Dead end after") {
            let position = position_after(level, &parse_moves(moves));
            let solution = level.solver().solve(&position).unwrap();
            assert!(solution.is_none(), "{}", shipped.name());
        } else {
            let mut moves = parse_moves(shipped.comment("Refused at the last of").unwrap());
            let last = moves.pop().unwrap();
            let position = position_after(level, &moves);
            assert!(level.step(&position, last).is_err(), "{}", shipped.name());
        }
    }
}
