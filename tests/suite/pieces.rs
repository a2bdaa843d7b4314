//! Pits, crates, plates and doors: rules and search, against known answers and the reference.

use std::collections::BTreeSet;

use pivotbot::{Level, Move, Position};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use serde::Deserialize;
use serde_json::json;

use crate::{
    piece_reference::{State, TRICKS, levels},
    reference::{Plain, plain_pose},
    solver::{checked, replayed},
    support::{level, run, seeded},
};

#[derive(Deserialize)]
struct Known {
    map: Vec<String>,
    par: Option<u32>,
    needs: Vec<String>,
    legal_first_moves: BTreeSet<Move>,
}

fn plain_state(position: &Position) -> State {
    let cell = |cell: pivotbot::Cell| (cell.row, cell.column);
    State {
        pose: plain_pose(position.pose()),
        crates: position.crates().map(cell).collect(),
        pits: position.open_pits().map(cell).collect(),
    }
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
    let known: Vec<Known> =
        serde_json::from_str(include_str!("../cases/tile-levels.json")).unwrap();
    assert_eq!(known.len(), 83);
    for (known, object) in known.iter().zip(checked(known.iter().map(|known| &known.map))) {
        let level = level(&known.map);
        // `replayed` goes through `apply`, as programs written for the first release do.
        assert_eq!(
            [
                level.par(),
                played(&level),
                replayed(&level),
                level.distances().moves_to_go(level.start())
            ],
            [known.par; 4],
            "{:?}",
            known.map
        );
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
        (0..400).map(|_| levels().new_tree(&mut runner).unwrap().current()).collect();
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
        let pieces = board.cells().filter(|&cell| b"~$*=".contains(&board.glyph(cell)));
        let idle = pieces.filter(|&cell| {
            best.is_some_and(|(best, _)| par(&board.with(cell, '.'), "") == Some(best))
        });
        let found = json!([
            object["needs"],
            object["optimal_solutions"],
            object["warnings"].to_string().matches("is idle").count()
        ]);
        assert_eq!(
            found,
            json!([needs, best.map_or(0, |(_, ways)| ways), idle.count()]),
            "{board:?}"
        );
        met.extend(needs);
    }
    assert!(met.len() >= 6, "{met:?}");
}

#[test]
fn a_level_that_is_too_big_to_search_says_so_and_is_not_called_unsolvable() {
    // The plates are walled in, which only looking at every layout of the crates could prove.
    let mut rows = vec![".".repeat(32); 32];
    rows[0] = format!("RR{}", ".$".repeat(15));
    rows[1] = "..$.".repeat(8);
    (rows[30], rows[31]) = ("#".repeat(31) + "=", "*#".repeat(15) + "#G");
    let text = rows.join("\n");
    let outcome = run(&["solve", "--json", "-"], &text);
    assert_eq!(outcome.status, 2);
    assert!(
        outcome.objects()[0]["error"]
            .as_str()
            .unwrap()
            .contains("too big to search within the limit of 512 MiB")
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn each_move_of_a_random_walk_is_the_references(board in levels(), steps in proptest::collection::vec(0..8_usize, 60)) {
        let level = level(&board.rows);
        let (mut position, mut state) = (level.first_position(), board.first_state());
        for step in steps.into_iter().map(|index| Move::ALL[index]) {
            let (next, expected) = (level.step(&position, step).ok(), board.play(&state, step).map(|(next, _)| next));
            prop_assert_eq!(next.as_ref().map(plain_state), expected.clone());
            (position, state) = (next.unwrap_or(position), expected.unwrap_or(state));
        }
    }

    #[test]
    fn par_and_solution_are_the_references(board in levels()) {
        let (level, par) = (level(&board.rows), board.search(&board.first_state(), "").map(|(par, _)| par));
        prop_assert_eq!([level.par(), played(&level), replayed(&level)], [par; 3]);
    }
}
