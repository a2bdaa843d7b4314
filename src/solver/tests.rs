//! The solver's parts against each other. The suite holds the exact search to a plain reference.

use std::collections::HashSet;

use super::{
    pieces::{self, Beam},
    rounds::{Method, ROUNDS},
    *,
};
use crate::{
    Level, Move,
    job::{WorkCounter, finish},
    puzzle::{Position, Puzzle},
};

fn known_levels() -> Vec<Puzzle> {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../tests/cases/tile-levels.json")).unwrap();
    let parse = |case: serde_json::Value| Level::parse(&format!("Level(map: {})", case["map"]));
    let puzzles = cases.into_iter().map(|case| parse(case).unwrap().puzzle);
    puzzles.filter(|puzzle| puzzle.board.has_pieces()).collect()
}

fn solver_of(puzzle: &Puzzle) -> Solver {
    Solver::new(&puzzle.board, Budget::UNLIMITED)
}

fn moves_of(arrows: &str) -> Vec<Move> {
    arrows.chars().filter_map(Move::from_arrow).collect()
}

fn after(puzzle: &Puzzle, moves: &[Move]) -> Position {
    puzzle.board.play_moves(puzzle.first_position(), moves.iter().copied()).last().unwrap().to
}

#[test]
fn the_table_has_the_answer_of_a_search_from_each_position() {
    let mut living = 0;
    let mut dead = 0;
    for puzzle in known_levels().into_iter().filter(|puzzle| puzzle.board.area() <= 36) {
        let start = puzzle.first_position();
        let table =
            finish(solver_of(&puzzle).measure_all(&start, &mut WorkCounter::default())).unwrap();
        let mut seen = HashSet::from([start.clone()]);
        let mut open = vec![start];
        while let Some(position) = open.pop().filter(|_| seen.len() < 400) {
            let to_go = solver_of(&puzzle).moves_to_go(&position).unwrap();
            assert_eq!(table.moves_to_go(&position), Some(to_go), "{puzzle:?}");
            living += usize::from(to_go.is_some());
            dead += usize::from(to_go.is_none());
            let next = puzzle.board.legal_moves(&position).map(|made| made.to);
            open.extend(next.filter(|next| seen.insert(next.clone())));
        }
    }
    assert!(living > 1000 && dead > 1000, "{living} living, {dead} dead");
}

#[test]
fn a_beam_that_drops_nothing_finds_par_and_a_narrow_one_finds_only_real_solutions() {
    let Method::Beam(usual) = ROUNDS[1].method else { panic!("the second round is a beam") };
    let mut narrow_wins = 0;
    for puzzle in known_levels() {
        let search = |width: usize| {
            let board = puzzle.board.small().unwrap();
            let (from, beam) = (puzzle.first_position(), Beam { width, ..usual });
            let mut budget = Budget::ONE_SEARCH;
            finish(pieces::beam(
                board,
                &from,
                beam,
                usize::MAX,
                &mut budget,
                &mut WorkCounter::default(),
            ))
        };
        assert_eq!(search(20_000).map(|moves| moves.len() as u32), par(&puzzle).unwrap());
        if let Some(moves) = search(2) {
            assert!(puzzle.board.is_won(after(&puzzle, &moves).pose));
            narrow_wins += 1;
        }
    }
    assert!(narrow_wins > 20, "{narrow_wins}");
}

#[test]
fn an_offered_solution_is_an_upper_bound_until_it_is_beaten_or_proved() {
    let puzzle = Level::parse("RR$..\n....G").unwrap().puzzle;
    let start = puzzle.first_position();
    let mut solver = solver_of(&puzzle);
    solver.offer(&start, &moves_of("↓→"), 0);
    assert_eq!(solver.answer(&start), Answer::Unknown);
    solver.offer(&start, &moves_of("↓→←→→→"), 0);
    assert_eq!(solver.answer(&start), Answer::AtMost(4), "the loop is cut out");
    solver.offer(&start, &moves_of("↘↙↘↗→→"), 0);
    assert_eq!(solver.answer(&start), Answer::AtMost(4));
    assert!(solver.improve(&start));
    assert_eq!(solver.answer(&start), Answer::Exactly(4));
    assert_eq!(solver.answer(&after(&puzzle, &moves_of("↓→"))), Answer::Exactly(2));
}

#[test]
fn a_search_that_runs_out_of_budget_proves_a_true_lower_bound_and_no_dead_end() {
    let room = "RR.....\n..$.*..\n.......\n.*.$.$.\n...*..#\n.....=G";
    let puzzle = Level::parse(room).unwrap().puzzle;
    let par = par(&puzzle).unwrap().unwrap();
    let mut bounds = Vec::new();
    for work in (0..24).map(|power| 1 << power) {
        let (board, from) = (puzzle.board.small().unwrap(), puzzle.first_position());
        let mut budget = Budget::of_work(work);
        match finish(pieces::shortest(
            board,
            &from,
            Query::PAR,
            &mut budget,
            &mut WorkCounter::default(),
        )) {
            Ok(found) => assert_eq!(found.map(|shortest| shortest.length), Some(par)),
            Err(pieces::Unfinished { at_least }) => bounds.push(at_least),
        }
    }
    assert!(bounds.is_sorted() && bounds[0] < bounds[bounds.len() - 1], "{bounds:?}");
    assert!(bounds.iter().all(|&at_least| at_least <= par), "{bounds:?} for par {par}");
}
