//! Bite, against known figures and against fiddlers that are written out plainly.

use std::collections::HashMap;

use pivotbot::Move;
use proptest::{
    prelude::{RngExt, Strategy},
    strategy::ValueTree,
    test_runner::{TestRng, TestRunner},
};

use crate::{
    piece_reference::{State, levels_with_planks},
    reference::Plain,
    solver::checked,
    support::seeded,
};

const MAX_BITE: u64 = 2000;

/// The bite that `check` reports for the board whose rows are separated by slashes.
fn bite(rows: &str) -> Option<u64> {
    let map: Vec<String> = rows.split('/').map(String::from).collect();
    checked([&map].into_iter())[0]["bite"].as_u64()
}

/// Whether two medians of random runs are as near as chance leaves them.
fn are_near(one: u64, other: u64) -> bool {
    one.abs_diff(other) <= 2 + one.max(other) / 4
}

/// A player who does not think, by the reference rules.
struct Fiddler<'a> {
    board: &'a Plain,
    seeks_goal: bool,
    is_dead_end: HashMap<State, bool>,
}

impl Fiddler<'_> {
    /// The moves of 100 runs, fewest first.
    fn sorted_runs(&mut self, rng: &mut TestRng) -> Vec<u64> {
        let mut runs: Vec<u64> = (0..100).map(|_| self.moves_to_win(rng)).collect();
        runs.sort_unstable();
        runs
    }

    fn moves_to_win(&mut self, rng: &mut TestRng) -> u64 {
        let board = self.board;
        let steps_to_goal = board.walk_from(board.all(b"G"));
        let mut visits: HashMap<State, u32> = HashMap::new();
        let mut state = board.first_state();
        let mut moves_in_dead_end = 0;
        for moves in 0..MAX_BITE {
            if board.is_won(state.pose) {
                return moves;
            }
            *visits.entry(state.clone()).or_default() += 1;
            let next_states = Move::ALL.into_iter().filter_map(|step| board.play(&state, step));
            let choice = next_states.map(|(next, _)| next).min_by_key(|next| {
                let steps = steps_to_goal[&next.pose[0]].min(steps_to_goal[&next.pose[1]]);
                let visits = visits.get(next).copied().unwrap_or(0);
                (steps > 0, visits, if self.seeks_goal { steps } else { 0 }, rng.random::<u32>())
            });
            let is_dead_end = self.is_dead_end.entry(state.clone());
            let is_dead_end = *is_dead_end.or_insert_with(|| board.search(&state, "").is_none());
            if let Some(next) = choice.filter(|_| moves_in_dead_end < 8) {
                moves_in_dead_end += u32::from(is_dead_end);
                state = next;
            } else {
                moves_in_dead_end = 0;
                state = board.first_state();
            }
        }
        MAX_BITE
    }
}

#[test]
fn known_levels_have_about_their_known_bite() {
    for (rows, known) in [
        ("RR...##/###..##/###..##/###...G", 9),
        ("RR.../###../####./####./####G", 7),
        ("RR..../##.#../##.#.#/##.#../G.....", 14),
        ("RR.##/...#./.#.##/##..#/....G", 8),
        (".$..../R.#..G/R..#..", 9),
        ("#..R./.$$R./.~##./.~~G.", 150),
        ("..#../=$.#./*.*../.$RR=/...#G", 2000),
    ] {
        let found = bite(rows).unwrap();
        assert!(are_near(found, known), "{rows} has a bite of {found}");
    }
}

#[test]
fn a_corridor_has_a_bite_of_its_par_up_to_the_limit() {
    assert_eq!(bite("RR....G"), Some(5));
    let wall = "#".repeat(1023);
    let floor = ".".repeat(1021);
    let there_and_back = format!("RR.{floor}/{}../G..{floor}/...{floor}", &wall[1..]);
    assert_eq!(bite(&there_and_back), Some(MAX_BITE));
}

#[test]
fn an_unsolvable_level_has_no_bite() {
    assert_eq!(bite("RR#G"), None);
    assert_eq!(bite("RR~~G"), None);
}

#[test]
fn bite_is_about_that_of_the_reference_fiddlers() {
    let mut runner = TestRunner::new(seeded(1));
    let mut compared = 0;
    while compared < 25 {
        let board = levels_with_planks().new_tree(&mut runner).unwrap().current();
        let par = board.search(&board.first_state(), "").map(|(par, _)| par);
        if par < Some(6) || board.cells().count() > 25 {
            continue;
        }
        let [aimless, goal_seeking] = [false, true].map(|seeks_goal| {
            let mut fiddler = Fiddler { board: &board, seeks_goal, is_dead_end: HashMap::new() };
            fiddler.sorted_runs(runner.rng())
        });
        // The median of other runs may be anywhere near the middle of these.
        let [low, high] = [30, 70].map(|index| aimless[index].min(goal_seeking[index]));
        let found = bite(&board.rows.join("/")).unwrap();
        assert!((low..=high).contains(&found), "{found}, not {low} to {high}, for {board:?}");
        compared += 1;
    }
}
