//! Tests the solver's searches against each other. `tests/suite` compares the exact search with a
//! simple reference solver.

use std::collections::HashSet;

use super::{
    pieces::{self, BeamSettings, OutOfBudget},
    rounds::{Algorithm, ROUNDS},
    *,
};
use crate::{
    Cell, Level, Move, Pose,
    job::{WorkCounter, finish},
    puzzle::{Position, Puzzle},
};

/// The test cases that have pieces.
fn puzzles_with_pieces() -> Vec<Puzzle> {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../tests/cases/tile-levels.json")).unwrap();
    let parse = |case: serde_json::Value| Level::parse(&format!("Level(map: {})", case["map"]));
    let puzzles = cases.into_iter().map(|case| parse(case).unwrap().puzzle);
    puzzles.filter(|puzzle| puzzle.board.has_pieces()).collect()
}

fn new_solver(puzzle: &Puzzle) -> Solver {
    Solver::new(&puzzle.board, Budget::UNLIMITED)
}

fn parse_moves(arrows: &str) -> Vec<Move> {
    arrows.chars().filter_map(Move::from_arrow).collect()
}

fn position_after(puzzle: &Puzzle, moves: &[Move]) -> Position {
    puzzle.board.play_moves(puzzle.first_position(), moves.iter().copied()).last().unwrap().to
}

fn beam_search(puzzle: &Puzzle, width: usize) -> Option<Vec<Move>> {
    let Algorithm::Beam(usual) = ROUNDS[1].algorithm else { panic!("the second round is a beam") };
    let settings = BeamSettings { width, ..usual };
    let board = puzzle.board.small().unwrap();
    let from = puzzle.first_position();
    let mut budget = Budget::ONE_SEARCH;
    let mut counter = WorkCounter::default();
    finish(pieces::beam_search(board, &from, settings, usize::MAX, &mut budget, &mut counter))
}

#[test]
fn the_table_has_the_answer_of_a_search_from_each_position() {
    const MAX_POSITIONS_PER_PUZZLE: usize = 400;
    let mut solvable = 0;
    let mut dead_ends = 0;
    for puzzle in puzzles_with_pieces().into_iter().filter(|puzzle| puzzle.board.area() <= 36) {
        let start = puzzle.first_position();
        let table =
            finish(new_solver(&puzzle).build_table(&start, &mut WorkCounter::default())).unwrap();
        let mut seen = HashSet::from([start.clone()]);
        let mut stack = vec![start];
        while seen.len() < MAX_POSITIONS_PER_PUZZLE
            && let Some(position) = stack.pop()
        {
            let moves_to_go = new_solver(&puzzle).moves_to_go(&position).unwrap();
            assert_eq!(table.answer(&position), Answer::proved(moves_to_go), "{puzzle:?}");
            match moves_to_go {
                Some(_) => solvable += 1,
                None => dead_ends += 1,
            }
            for transition in puzzle.board.legal_moves(&position) {
                if seen.insert(transition.to.clone()) {
                    stack.push(transition.to);
                }
            }
        }
    }
    assert!(solvable > 1000 && dead_ends > 1000, "{solvable} solvable, {dead_ends} dead ends");
}

#[test]
fn a_maze_has_the_same_solution_with_and_without_its_table() {
    let one_block = "RR..#\n.#...\n...#.\n#...G";
    let four_blocks = "RR....#....\n..#......#.\n....##.....\n.#.......#.\n...#..#....\n\
                       #.......##.\n..##..#....\n......#..#.\n.#..#......\n.#......#.G";
    for rows in [one_block, four_blocks] {
        let puzzle = Level::parse(rows).unwrap().puzzle;
        let mut with_table = new_solver(&puzzle);
        assert!(with_table.answer(&puzzle.first_position()).is_proved());
        // Some of these poses are on walls or off the board.
        for anchor in puzzle.board.cells().chain([Cell::new(-1, 0), Cell::new(40, 40)]) {
            for is_upright in [false, true] {
                let from = Position::without_pieces(Pose::at(anchor, is_upright));
                assert_eq!(new_solver(&puzzle).solve(&from), with_table.solve(&from), "{from:?}");
            }
        }
    }
}

#[test]
fn a_beam_that_drops_nothing_finds_par_and_a_narrow_one_finds_only_real_solutions() {
    let mut narrow_wins = 0;
    for puzzle in puzzles_with_pieces() {
        let wide_length = beam_search(&puzzle, 20_000).map(|moves| moves.len() as u32);
        assert_eq!(wide_length, par(&puzzle).unwrap());
        if let Some(moves) = beam_search(&puzzle, 2) {
            assert!(puzzle.board.is_won(position_after(&puzzle, &moves).pose));
            narrow_wins += 1;
        }
    }
    assert!(narrow_wins > 20, "{narrow_wins}");
}

#[test]
fn an_offered_solution_is_an_upper_bound_until_it_is_beaten_or_proved() {
    let puzzle = Level::parse("RR$..\n....G").unwrap().puzzle;
    let start = puzzle.first_position();
    let mut solver = new_solver(&puzzle);
    solver.add_solution(&start, &parse_moves("↓→"), 0);
    assert_eq!(solver.answer(&start), Answer::Unknown);
    solver.add_solution(&start, &parse_moves("↓→←→→→"), 0);
    assert_eq!(solver.answer(&start), Answer::AtMost(4), "the loop is cut out");
    solver.add_solution(&start, &parse_moves("↘↙↘↗→→"), 0);
    assert_eq!(solver.answer(&start), Answer::AtMost(4));
    assert!(solver.improve(&start));
    assert_eq!(solver.answer(&start), Answer::Exactly(4));
    assert_eq!(solver.answer(&position_after(&puzzle, &parse_moves("↓→"))), Answer::Exactly(2));
}

#[test]
fn a_search_that_runs_out_of_budget_proves_a_true_lower_bound_and_no_dead_end() {
    let room = "RR.....\n..$.*..\n.......\n.*.$.$.\n...*..#\n.....=G";
    let puzzle = Level::parse(room).unwrap().puzzle;
    let par = par(&puzzle).unwrap().unwrap();
    let board = puzzle.board.small().unwrap();
    let from = puzzle.first_position();
    let mut bounds = Vec::new();
    for power in 0..24 {
        let mut budget = Budget::with_work(1 << power);
        let mut counter = WorkCounter::default();
        match finish(pieces::find_shortest(
            board,
            &from,
            ShortestQuery::PAR,
            &mut budget,
            &mut counter,
        )) {
            Ok(found) => assert_eq!(found.map(|shortest| shortest.length), Some(par)),
            Err(OutOfBudget { at_least }) => bounds.push(at_least),
        }
    }
    assert!(bounds.is_sorted() && bounds[0] < bounds[bounds.len() - 1], "{bounds:?}");
    assert!(bounds.iter().all(|&at_least| at_least <= par), "{bounds:?} for par {par}");
}
