//! The solver against a tuned queue search, in one run: `cargo bench --no-default-features -- MAPS`.
//!
//! `MAPS` is an optional folder of levels. `--walls`, `--pieces` or `--rooms` runs that part alone.
//! `docs/performance.md` has the method and the figures.

mod baseline;
mod hashed;
mod memory;
mod pieces;
mod rooms;

use std::{
    env, fs,
    hint::black_box,
    time::{Duration, Instant},
};

use baseline::{Padded, Scratch};
use pivotbot::Level;
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

/// Each figure is the best of this many rounds, and the contenders take turns.
const ROUNDS: usize = 9;
const ROUND_TIME: Duration = Duration::from_millis(15);

/// Boards that are timed together, in a row, so that the processor cannot learn any one of them.
struct Set {
    name: String,
    boards: Vec<(Level, Padded)>,
}

impl Set {
    fn new(name: impl Into<String>, levels: impl IntoIterator<Item = Level>) -> Self {
        let prepare = |level: Level| {
            let text = level.to_ron();
            let rows: Vec<&str> = text
                .lines()
                .filter_map(|line| line.trim().strip_prefix('"')?.strip_suffix("\","))
                .collect();
            let padded = Padded::new(&rows);
            let moves = padded.solve::<true>(&mut Scratch::default()).expect("a way through");
            let end = moves.iter().try_fold(level.start(), |pose, &step| level.apply(pose, step));
            assert!(
                end.is_ok_and(|end| level.is_solved_at(end))
                    && level.par() == Some(moves.len() as u32)
            );
            (level, padded)
        };
        Self { name: name.into(), boards: levels.into_iter().map(prepare).collect() }
    }

    /// Seeded classic boards that have a way through: the others often end in a step or two.
    fn random(side: usize, wall_percent: u32, count: usize) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(60063);
        let mut row = || {
            (0..side)
                .map(|_| if random.next_u32() % 100 < wall_percent { '#' } else { '.' })
                .collect::<String>()
                + "\n"
        };
        let boards =
            std::iter::repeat_with(|| Level::parse(&(0..side).map(|_| row()).collect::<String>()));
        let solvable = boards.flatten().filter(|level| level.par().is_some());
        Self::new(format!("{side}×{side}, {wall_percent}% walls"), solvable.take(count))
    }

    /// A corridor one cell wide, with only a 2×2 square to turn in at each bend.
    fn snake(side: usize) -> Self {
        let wall = "#".repeat(side - 2);
        let row = |row: usize| match (row % 3, row / 3 % 2) {
            (0, _) => ".".repeat(side),
            (_, 0) => format!("{wall}.."),
            _ => format!("..{wall}"),
        };
        let mut rows: Vec<String> = (0..side).map(row).collect();
        rows[side - 1]
            .replace_range(if (side / 3).is_multiple_of(2) { side - 1..side } else { 0..1 }, "G");
        Self::new(format!("snake, {side}×{side}"), Level::parse(&rows.join("\n")))
    }

    /// Nanoseconds a board.
    fn time<T>(&self, mut search: impl FnMut(&Level, &Padded) -> T) -> f64 {
        let (start, mut passes) = (Instant::now(), 0);
        while start.elapsed() < ROUND_TIME {
            for _ in 0..8 {
                self.boards.iter().for_each(|(level, padded)| {
                    drop(black_box(search(black_box(level), black_box(padded))))
                });
            }
            passes += 8;
        }
        start.elapsed().as_nanos() as f64 / (passes * self.boards.len()) as f64
    }

    /// Prints its line, and returns how many times as fast `par` and `solve` are.
    fn race(&self) -> [f64; 2] {
        let scratch = &mut Scratch::default();
        let mut best = [f64::MAX; 4];
        for _ in 0..ROUNDS {
            let round = [
                self.time(|_, padded| padded.search::<false>(scratch))
                    .min(self.time(|_, padded| padded.search::<true>(scratch))),
                self.time(|level, _| level.par()),
                self.time(|_, padded| padded.solve::<false>(scratch))
                    .min(self.time(|_, padded| padded.solve::<true>(scratch))),
                self.time(|level, _| level.solve()),
            ];
            best = [0, 1, 2, 3].map(|index| round[index].min(best[index]));
        }
        let [queue_par, par, queue_solve, solve] = best.map(|time| match time {
            ..2e3 => format!("{time:.0} ns"),
            ..2e6 => format!("{:.0} µs", time / 1e3),
            _ => format!("{:.1} ms", time / 1e6),
        });
        let ratios = [best[0] / best[1], best[2] / best[3]];
        println!(
            "| {} | {queue_par} | {par} | ×{:.2} | {queue_solve} | {solve} | ×{:.2} |",
            self.name, ratios[0], ratios[1]
        );
        ratios
    }
}

fn race_group(name: &str, sets: &[Set]) {
    let ratios: Vec<[f64; 2]> = sets.iter().map(Set::race).collect();
    let mean = |index: usize| {
        (ratios.iter().map(|ratio| ratio[index].ln()).sum::<f64>() / ratios.len() as f64).exp()
    };
    println!("| **{name}, geometric mean** | | | **×{:.2}** | | | **×{:.2}** |", mean(0), mean(1));
}

fn maps(folder: &str) -> std::io::Result<Vec<Set>> {
    let mut sets = Vec::new();
    for path in fs::read_dir(folder)?.flatten().map(|entry| entry.path()) {
        if let Ok(level) = Level::from_bytes(&fs::read(&path).unwrap_or_default())
            && level.par().is_some()
        {
            sets.push(Set::new(path.file_stem().unwrap_or_default().to_string_lossy(), [level]));
        }
    }
    sets.sort_by_key(|set| (set.boards[0].0.width() * set.boards[0].0.height(), set.name.clone()));
    Ok(sets)
}

fn main() -> std::io::Result<()> {
    let is_named = |part: &str| env::args().any(|argument| argument == part);
    let runs_all = !["--walls", "--pieces", "--rooms"].into_iter().any(is_named);
    if runs_all || is_named("--pieces") {
        pieces::race_all();
        println!();
    }
    if runs_all || is_named("--rooms") {
        rooms::race_all();
        println!();
    }
    if runs_all || is_named("--walls") {
        race_walls()?;
    }
    Ok(())
}

fn race_walls() -> std::io::Result<()> {
    println!(
        "| boards | queue par | `par` | | queue solve | `solve` | |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    Set::random(8, 15, 2000).race();
    race_group(
        "100×100",
        &[Set::random(100, 0, 1), Set::random(100, 10, 20), Set::random(100, 20, 20)],
    );
    if let Some(folder) = env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        race_group("maps", &maps(&folder)?);
    }
    race_group("snakes", &[Set::snake(100), Set::snake(1021)]);

    println!("\n| open board | `par`, ns a cell | first hint, ns a cell | first hint, heap |");
    println!("|---|--:|--:|--:|");
    for side in [128, 256, 512, 1024] {
        let set = Set::random(side, 0, 1);
        let best = |time: &dyn Fn() -> f64| {
            (0..3).map(|_| time()).fold(f64::MAX, f64::min) / (side * side) as f64
        };
        let par = best(&|| set.time(|level, _| level.par()));
        let first_hint = |level: &Level| level.solver().hint(&level.first_position());
        let hint = best(&|| set.time(|level, _| first_hint(level)));
        let heap =
            memory::allocated_by(|| first_hint(&set.boards[0].0)) as f64 / f64::from(1 << 20);
        println!("| {side}×{side} | {par:.1} | {hint:.1} | {heap:.2} MiB |");
    }
    Ok(())
}
