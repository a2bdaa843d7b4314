//! Times the solver on small random levels with pieces, against a tuned search with a hash set.

use std::{hint::black_box, time::Instant};

use pivotbot::Level;
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    SEED,
    comparison::Times,
    hash_search::{HashBuffers, PackedLevel},
};

const LEVELS_PER_SET: usize = 100;
/// A level's time is its best of this many rounds.
const ROUNDS: usize = 5;
/// How many swaps of two cells are tried to make a level harder.
const HARDENING_SWAPS: usize = 600;

/// The pieces that move, in a set of levels.
#[derive(Clone, Copy, PartialEq)]
enum Movables {
    /// Two and three crates in turn.
    Crates,
    /// One crate, and one and two planks in turn.
    Planks,
}

/// Prints the table.
pub fn run() {
    println!("| levels | median par | hash set | `par` | | `solve` | |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    compare_group("5×5 and 6×6", &[5, 6], Movables::Crates);
    compare_group("8×8", &[8], Movables::Crates);
    compare_group("planks", &[5, 6, 8], Movables::Planks);
}

/// Prints two rows for each size of board, and one for the mean of all.
fn compare_group(name: &str, sides: &[usize], movables: Movables) {
    let mut times = Vec::new();
    for &side in sides {
        let mut dealer = Dealer { side, rng: Xoshiro256PlusPlus::seed_from_u64(SEED) };
        let dealt: Vec<Vec<u8>> = (0..LEVELS_PER_SET)
            .map(|index| match movables {
                Movables::Crates => dealer.deal(2 + index % 2, 0),
                Movables::Planks => dealer.deal(1, 1 + index % 2),
            })
            .collect();
        let hardened: Vec<Vec<u8>> =
            dealt.iter().map(|glyphs| dealer.harden(glyphs.clone())).collect();
        for (kind, set) in [("dealt", dealt), ("hardened", hardened)] {
            let cases = set.iter().map(|glyphs| Case::new(&dealer.text(glyphs))).collect();
            let with_planks = if movables == Movables::Planks { " with planks" } else { "" };
            times.push(compare(&format!("{side}×{side}{with_planks}, {kind}"), cases));
        }
    }
    let mean = Times::mean(&times);
    println!(
        "| **{name}, geometric mean** | | | | **×{:.1}** | | **×{:.1}** |",
        mean.par_speedup(),
        mean.solve_speedup()
    );
}

/// Makes random square levels. A level is its glyphs in reading order.
struct Dealer {
    side: usize,
    rng: Xoshiro256PlusPlus,
}

impl Dealer {
    /// Shuffles tiles until the level is solvable, and its pieces make the solution longer.
    fn deal(&mut self, crates: usize, planks: usize) -> Vec<u8> {
        let area = self.side * self.side;
        loop {
            let plate_and_doors = if self.below(2) == 0 { "*==" } else { "" };
            let crates = "$".repeat(crates);
            let walls = "#".repeat(area / 7);
            let pits = "~".repeat(self.below(area / 8));
            let mut glyphs = format!("RRG{crates}{walls}{pits}{plate_and_doors}").into_bytes();
            glyphs.resize(area, b'.');
            for index in 1..area {
                glyphs.swap(index, self.below(index + 1));
            }
            if !(0..planks).all(|_| self.lay_plank(&mut glyphs)) {
                continue;
            }
            let without_pieces: Vec<u8> = glyphs
                .iter()
                .map(|&glyph| if b"~$*=<>^v".contains(&glyph) { b'.' } else { glyph })
                .collect();
            if self.par(&glyphs) > self.par(&without_pieces) {
                return glyphs;
            }
        }
    }

    /// Lays a plank at a random place, if that is free. Returns whether it was.
    fn lay_plank(&mut self, glyphs: &mut [u8]) -> bool {
        let first = self.below(glyphs.len());
        let is_upright = self.below(2) == 1;
        let second = if is_upright { first + self.side } else { first + 1 };
        let is_on_board =
            second < glyphs.len() && (is_upright || !second.is_multiple_of(self.side));
        if !is_on_board || glyphs[first] != b'.' || glyphs[second] != b'.' {
            return false;
        }
        glyphs[first] = if is_upright { b'^' } else { b'<' };
        glyphs[second] = if is_upright { b'v' } else { b'>' };
        true
    }

    /// Tries random swaps of two cells, and keeps each that does not lower par, as a generator does.
    fn harden(&mut self, mut glyphs: Vec<u8>) -> Vec<u8> {
        let mut par = self.par(&glyphs);
        for _ in 0..HARDENING_SWAPS {
            let mut swapped = glyphs.clone();
            swapped.swap(self.below(glyphs.len()), self.below(glyphs.len()));
            let swapped_par = self.par(&swapped);
            if swapped_par.is_some() && swapped_par >= par {
                glyphs = swapped;
                par = swapped_par;
            }
        }
        glyphs
    }

    fn below(&mut self, bound: usize) -> usize {
        self.rng.next_u32() as usize % bound
    }

    fn text(&self, glyphs: &[u8]) -> String {
        glyphs.chunks(self.side).map(|row| format!("{}\n", row.escape_ascii())).collect()
    }

    /// `None` if the level is invalid or unsolvable.
    fn par(&self, glyphs: &[u8]) -> Option<u32> {
        parse(&self.text(glyphs))?.par()
    }
}

/// The level with the rows of `text`, if it is valid. Only a level file can hold planks.
fn parse(text: &str) -> Option<Level> {
    let rows: Vec<&str> = text.lines().collect();
    Level::parse(&format!("Level(map: {rows:?})")).ok()
}

/// One level in the form that each search takes, and its best times in microseconds.
struct Case {
    level: Level,
    packed: PackedLevel,
    /// Each level has its own, since clearing a hash set that a larger search has grown is slow.
    buffers: HashBuffers,
    best: Times,
}

impl Case {
    fn new(text: &str) -> Self {
        let rows: Vec<&str> = text.lines().collect();
        Self {
            level: parse(text).expect("a dealt level is valid"),
            packed: PackedLevel::new(&rows),
            buffers: HashBuffers::default(),
            best: Times::MAX,
        }
    }

    fn time_baseline_par(&mut self) {
        let par = time(&mut self.best.baseline_par, || self.packed.search(&mut self.buffers));
        assert_eq!(Some(par), self.level.par());
    }

    fn time_solver_par(&mut self) {
        time(&mut self.best.solver_par, || self.level.par());
    }

    fn time_baseline_solve(&mut self) {
        let solve = || self.packed.solve(&mut self.buffers).map(|moves| moves.len() as u32);
        time(&mut self.best.baseline_solve, solve);
    }

    fn time_solver_solve(&mut self) {
        let solve = || self.level.solve().map(|solution| solution.moves().len() as u32);
        time(&mut self.best.solver_solve, solve);
    }
}

/// Runs `search`, lowers `best` to its time in microseconds, and returns the par that it found.
fn time(best: &mut f64, search: impl FnOnce() -> Option<u32>) -> u32 {
    let start = Instant::now();
    let par = black_box(search());
    *best = best.min(start.elapsed().as_nanos() as f64 / 1e3);
    par.expect("a dealt level is solvable")
}

/// Prints the row of one set of levels, and returns the geometric mean of their best times.
fn compare(name: &str, mut cases: Vec<Case>) -> Times {
    let searches = [
        Case::time_baseline_par,
        Case::time_solver_par,
        Case::time_baseline_solve,
        Case::time_solver_solve,
    ];
    for _ in 0..ROUNDS {
        // Each search takes all levels in a row, so that the processor cannot learn any one of them.
        for time_search in searches {
            for case in &mut cases {
                time_search(case);
            }
        }
    }
    let best_times: Vec<Times> = cases.iter().map(|case| case.best).collect();
    let mean = Times::mean(&best_times);
    let mut pars: Vec<u32> = cases.iter().filter_map(|case| case.level.par()).collect();
    pars.sort_unstable();
    println!(
        "| {name} | {} | {:.1} µs | {:.1} µs | ×{:.1} | {:.1} µs | ×{:.1} |",
        pars[pars.len() / 2],
        mean.baseline_par,
        mean.solver_par,
        mean.par_speedup(),
        mean.solver_solve,
        mean.solve_speedup()
    );
    mean
}
