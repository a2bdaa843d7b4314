//! The search among crates against the tuned hash-set search.

use std::{hint::black_box, time::Instant};

use pivotbot::Level;
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use crate::hashed::{Buffers, Tables};

const LEVELS_A_SET: usize = 100;
const ROUNDS: usize = 5;

struct Dealer {
    side: usize,
    random: Xoshiro256PlusPlus,
}

impl Dealer {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn text(&self, cells: &[u8]) -> String {
        cells.chunks(self.side).map(|row| format!("{}\n", row.escape_ascii())).collect()
    }

    fn par(&self, cells: &[u8]) -> Option<u32> {
        Level::parse(&self.text(cells)).ok()?.par()
    }

    /// A level with a way through, which the pieces make longer than the walls alone would.
    fn deal(&mut self, crates: usize) -> Vec<u8> {
        loop {
            let area = self.side * self.side;
            let circuit = if self.below(2) == 0 { "*==" } else { "" };
            let mut cells = format!(
                "RRG{}{}{}{circuit}",
                "$".repeat(crates),
                "#".repeat(area / 7),
                "~".repeat(self.below(area / 8))
            )
            .into_bytes();
            cells.resize(area, b'.');
            (1..area).for_each(|at| cells.swap(at, self.below(at + 1)));
            let bare: Vec<u8> = cells
                .iter()
                .map(|&cell| if b"~$*=".contains(&cell) { b'.' } else { cell })
                .collect();
            if self.par(&cells) > self.par(&bare) {
                return cells;
            }
        }
    }

    /// Swaps cells for as long as par does not fall, as a generator does.
    fn harden(&mut self, mut cells: Vec<u8>) -> Vec<u8> {
        let mut par = self.par(&cells);
        for _ in 0..600 {
            let mut other = cells.clone();
            other.swap(self.below(cells.len()), self.below(cells.len()));
            if let found @ Some(_) = self.par(&other)
                && found >= par
            {
                (cells, par) = (other, found);
            }
        }
        cells
    }
}

/// Each contender takes all the levels in a row, so that the processor cannot learn any one of them.
/// A level's time is its best, and a set's is the geometric mean.
fn race(name: &str, texts: &[String]) -> [f64; 2] {
    let levels: Vec<(Level, Tables)> = texts
        .iter()
        .map(|text| {
            (
                Level::parse(text).expect("it was dealt"),
                Tables::new(&text.lines().collect::<Vec<_>>()),
            )
        })
        .collect();
    let mut best = vec![[f64::MAX; 4]; levels.len()];
    // A set of its own for each level, as clearing one that a larger search has grown is slow.
    let mut buffers: Vec<Buffers> = levels.iter().map(|_| Buffers::default()).collect();
    for contender in (0..4 * ROUNDS).map(|turn| turn % 4) {
        for (((level, tables), buffers), best) in levels.iter().zip(&mut buffers).zip(&mut best) {
            let start = Instant::now();
            let par = black_box(match contender {
                0 => tables.search(buffers),
                1 => level.par(),
                2 => tables.solve(buffers).map(|moves| moves.len() as u32),
                _ => level.solve().map(|solution| solution.moves().len() as u32),
            });
            best[contender] = best[contender].min(start.elapsed().as_nanos() as f64 / 1e3);
            assert!(par.is_some() && (contender > 0 || par == level.par()));
        }
    }
    let mean = |index: usize| {
        (best.iter().map(|times| times[index].ln()).sum::<f64>() / best.len() as f64).exp()
    };
    let [set_par, par, set_solve, solve] = [0, 1, 2, 3].map(mean);
    let mut pars: Vec<u32> = levels.iter().filter_map(|(level, _)| level.par()).collect();
    pars.sort_unstable();
    let ratios = [set_par / par, set_solve / solve];
    println!(
        "| {name} | {} | {set_par:.1} µs | {par:.1} µs | ×{:.1} | {solve:.1} µs | ×{:.1} |",
        pars[pars.len() / 2],
        ratios[0],
        ratios[1]
    );
    ratios
}

pub fn race_all() {
    println!(
        "| levels | median par | hash set | `par` | | `solve` | |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    for (group, sides) in [("5×5 and 6×6", &[5, 6][..]), ("8×8", &[8])] {
        let mut ratios = Vec::new();
        for &side in sides {
            let mut dealer = Dealer { side, random: Xoshiro256PlusPlus::seed_from_u64(60063) };
            let dealt: Vec<Vec<u8>> =
                (0..LEVELS_A_SET).map(|index| dealer.deal(2 + index % 2)).collect();
            let hardened: Vec<Vec<u8>> =
                dealt.iter().map(|cells| dealer.harden(cells.clone())).collect();
            for (kind, set) in [("dealt", dealt), ("hardened", hardened)] {
                ratios.push(race(
                    &format!("{side}×{side}, {kind}"),
                    &set.iter().map(|cells| dealer.text(cells)).collect::<Vec<_>>(),
                ));
            }
        }
        let mean = |index: usize| {
            (ratios.iter().map(|ratio| ratio[index].ln()).sum::<f64>() / ratios.len() as f64).exp()
        };
        println!(
            "| **{group}, geometric mean** | | | | **×{:.1}** | | **×{:.1}** |",
            mean(0),
            mean(1)
        );
    }
}
