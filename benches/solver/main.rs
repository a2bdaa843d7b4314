//! Benchmarks the solver against tuned conventional searches, and prints Markdown tables.
//!
//! Run it with `cargo bench --no-default-features --bench solver -- MAPS`, where `MAPS` is an
//! optional folder of mazes. `--walls`, `--pieces` or `--rooms` runs only that part.
//! `docs/performance.md` has the method and the figures.

mod comparison;
mod hash_search;
mod memory;
mod move_table;
mod pieces;
mod queue_search;
mod rooms;
mod walls;

use std::{env, io};

/// The seed of all random boards, so that every run times the same ones.
const SEED: u64 = 60063;

fn main() -> io::Result<()> {
    let has_flag = |flag: &str| env::args().any(|argument| argument == flag);
    let runs_all = !["--walls", "--pieces", "--rooms"].into_iter().any(has_flag);
    if runs_all || has_flag("--pieces") {
        pieces::run();
        println!();
    }
    if runs_all || has_flag("--rooms") {
        rooms::run();
        println!();
    }
    if runs_all || has_flag("--walls") {
        let maps_folder = env::args().skip(1).find(|argument| !argument.starts_with("--"));
        walls::run(maps_folder.as_deref())?;
    }
    Ok(())
}
