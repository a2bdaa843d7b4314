//! Par, solutions, hints and measures, against known answers and the reference search.

use std::{collections::BTreeSet, fs};

use pivotbot::{Cell, Level, Move, Pose};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    reference::{Plain, boards},
    support::{level, ron, run, seeded},
};

#[derive(Deserialize)]
struct Known {
    name: String,
    map: Vec<String>,
    par: Option<u32>,
    optimal_solutions: u64,
    legal_first_moves: BTreeSet<Move>,
}

fn known_boards() -> Vec<Known> {
    let boards: Vec<Known> = serde_json::from_str(include_str!("../cases/boards.json")).unwrap();
    assert_eq!(boards.len(), 120);
    boards
}

/// The length of the level's solution, once it has been replayed through the rules.
pub fn replayed(level: &Level) -> Option<u32> {
    let solution = level.solve()?;
    let mut poses = vec![level.start()];
    for &step in solution.moves() {
        let pose = poses[poses.len() - 1];
        assert!(!level.is_solved_at(pose));
        poses.push(level.apply(pose, step).unwrap());
    }
    assert!(level.is_solved_at(poses[poses.len() - 1]));
    assert_eq!(solution.poses().collect::<Vec<_>>(), poses);
    Some(solution.moves().len() as u32)
}

/// What `check --json` says of each of `maps`.
pub fn checked<'a>(maps: impl Iterator<Item = &'a Vec<String>>) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let count = maps
        .enumerate()
        .map(|(index, map)| {
            fs::write(folder.path().join(format!("{index}.ron")), ron(map)).unwrap()
        })
        .count();
    let objects = run(&["check", "--json", folder.path().to_str().unwrap()], "").objects();
    assert_eq!(objects.len(), count);
    objects
}

#[test]
fn known_boards_have_their_par_and_first_moves() {
    for known in known_boards() {
        let level = level(&known.map);
        assert_eq!(level.par(), known.par, "{}", known.name);
        assert_eq!(replayed(&level), known.par, "{}", known.name);
        let legal = Move::ALL.into_iter().filter(|&step| level.apply(level.start(), step).is_ok());
        assert_eq!(legal.collect::<BTreeSet<_>>(), known.legal_first_moves, "{}", known.name);
    }
}

#[test]
fn known_boards_have_their_number_of_optimal_solutions() {
    let boards = known_boards();
    for (known, object) in boards.iter().zip(checked(boards.iter().map(|known| &known.map))) {
        assert_eq!(object["optimal_solutions"], known.optimal_solutions, "{}", known.name);
    }
}

#[test]
fn measures_are_the_references() {
    let mut runner = TestRunner::new(seeded(1));
    let boards: Vec<Plain> =
        (0..150).map(|_| boards().new_tree(&mut runner).unwrap().current()).collect();
    for (board, object) in boards.iter().zip(checked(boards.iter().map(|board| &board.rows))) {
        let covered: BTreeSet<_> = board.reach().into_keys().flatten().collect();
        let floor = board.cells().filter(|&cell| board.is_floor(cell)).count();
        let expected = json!([
            board.solve().map_or(0, |(_, ways)| ways),
            board.detour(),
            floor - covered.len()
        ]);
        assert_eq!(
            json!([object["optimal_solutions"], object["detour"], object["unreachable_cells"]]),
            expected,
            "{board:?}"
        );
    }
}

#[test]
fn the_largest_board_is_solved() {
    let level = level(&vec![".".repeat(1024); 1024]);
    assert_eq!((level.par(), replayed(&level)), (Some(2045), Some(2045)));
}

#[test]
fn a_pose_off_the_board_or_on_a_wall_is_no_position() {
    let level = level(&["RR#G", "...."]);
    for (row, column) in [(-1, 0), (0, 1), (1, 3), (900, 900)] {
        let pose = Pose::new(Cell::new(row, column), Cell::new(row, column + 1)).unwrap();
        assert_eq!(level.position_at(pose), None);
    }
    let pose = Pose::new(Cell::new(1, 2), Cell::new(1, 3)).unwrap();
    assert_eq!(level.solver().moves_to_go(&level.position_at(pose).unwrap()), Ok(None));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn par_and_solution_are_the_references(board in boards()) {
        let (level, par) = (level(&board.rows), board.par());
        prop_assert_eq!(level.par(), par);
        prop_assert_eq!(replayed(&level), par);
        prop_assert_eq!(level.solver().moves_to_go(&level.first_position()), Ok(par));
    }

    #[test]
    fn each_hinted_move_gains_exactly_one_and_follows_the_solution(board in boards()) {
        let level = level(&board.rows);
        let mut solver = level.solver();
        let (mut position, mut moves) = (level.first_position(), Vec::new());
        while let Some(step) = solver.hint(&position).unwrap() {
            let next = level.step(&position, step).unwrap();
            let left = solver.moves_to_go(&next).unwrap().map(|left| left + 1);
            prop_assert_eq!(Ok(left), solver.moves_to_go(&position));
            moves.push(step);
            position = next;
        }
        prop_assert_eq!(moves, level.solve().map_or(Vec::new(), |solution| solution.moves().to_vec()));
    }

    #[test]
    fn mirroring_and_transposing_keep_par(board in boards()) {
        let mirrored: Vec<String> = board.rows.iter().map(|row| row.chars().rev().collect()).collect();
        let transposed: Vec<String> = (0..board.rows[0].len())
            .map(|column| board.rows.iter().map(|row| &row[column..=column]).collect())
            .collect();
        let par = level(&board.rows).par();
        prop_assert_eq!((level(&mirrored).par(), level(&transposed).par()), (par, par));
    }
}
