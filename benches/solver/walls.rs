//! Times the solver on mazes against a tuned queue search, and measures how its time and memory
//! grow with the size of the board.

use std::{
    fs,
    hint::black_box,
    io,
    time::{Duration, Instant},
};

use pivotbot::Level;
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    SEED,
    comparison::Times,
    memory,
    queue_search::{PaddedBoard, QueueBuffers},
};

/// Each figure is the best of this many rounds, in which the searches take turns.
const ROUNDS: usize = 9;
/// One search is repeated for at least this long in each round.
const ROUND_TIME: Duration = Duration::from_millis(15);
/// The clock is read once in this many passes over the boards.
const PASSES_PER_BATCH: usize = 8;
const MIB: f64 = 1024.0 * 1024.0;

/// Prints both tables. The mazes in `maps_folder` are timed too.
pub fn run(maps_folder: Option<&str>) -> io::Result<()> {
    println!("| boards | queue par | `par` | | queue solve | `solve` | |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    MazeSet::random(8, 15, 2000).compare();
    let random =
        [MazeSet::random(100, 0, 1), MazeSet::random(100, 10, 20), MazeSet::random(100, 20, 20)];
    compare_group("100×100", &random);
    if let Some(folder) = maps_folder {
        compare_group("maps", &load_maps(folder)?);
    }
    compare_group("snakes", &[MazeSet::snake(100), MazeSet::snake(1021)]);
    println!();
    print_growth_table();
    Ok(())
}

/// One solvable maze, in the form that each search takes.
struct Maze {
    level: Level,
    padded: PaddedBoard,
}

impl Maze {
    /// Converts `level`, and checks that the baseline's solution wins in par.
    fn new(level: Level) -> Self {
        let text = level.to_ron();
        let rows: Vec<&str> = text
            .lines()
            .filter_map(|line| line.trim().strip_prefix('"')?.strip_suffix("\","))
            .collect();
        let padded = PaddedBoard::new(&rows);
        let moves = padded.solve::<true>(&mut QueueBuffers::default()).expect("it is solvable");
        let end = moves.iter().try_fold(level.start(), |pose, &step| level.apply(pose, step));
        assert!(end.is_ok_and(|end| level.is_solved_at(end)));
        assert_eq!(level.par(), Some(moves.len() as u32));
        Self { level, padded }
    }
}

/// Mazes that are timed one after another, so that the processor cannot learn the branches of any
/// one of them.
struct MazeSet {
    name: String,
    mazes: Vec<Maze>,
}

impl MazeSet {
    fn new(name: String, levels: Vec<Level>) -> Self {
        Self { name, mazes: levels.into_iter().map(Maze::new).collect() }
    }

    /// `count` random square mazes. All are solvable, since the search of an unsolvable one often
    /// ends after a step or two.
    fn random(side: usize, wall_percent: u32, count: usize) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(SEED);
        let mut levels = Vec::new();
        while levels.len() < count {
            let mut text = String::new();
            for _ in 0..side {
                for _ in 0..side {
                    let is_wall = rng.next_u32() % 100 < wall_percent;
                    text.push(if is_wall { '#' } else { '.' });
                }
                text.push('\n');
            }
            if let Ok(level) = Level::parse(&text)
                && level.par().is_some()
            {
                levels.push(level);
            }
        }
        Self::new(format!("{side}×{side}, {wall_percent}% walls"), levels)
    }

    /// One winding corridor that is one cell wide, with only a 2×2 square to turn in at each bend.
    fn snake(side: usize) -> Self {
        // Every third row is a corridor. The bends between them are on the right and left in turn.
        let runs_rightwards = |row: usize| (row / 3).is_multiple_of(2);
        let wall = "#".repeat(side - 2);
        let mut rows = Vec::new();
        for row in 0..side {
            if row.is_multiple_of(3) {
                rows.push(".".repeat(side));
            } else if runs_rightwards(row) {
                rows.push(format!("{wall}.."));
            } else {
                rows.push(format!("..{wall}"));
            }
        }
        let goal_column = if runs_rightwards(side) { side - 1 } else { 0 };
        rows[side - 1].replace_range(goal_column..=goal_column, "G");
        let level = Level::parse(&rows.join("\n")).expect("the snake is valid");
        Self::new(format!("snake, {side}×{side}"), vec![level])
    }

    /// The nanoseconds that `search` takes for one maze.
    fn time<T>(&self, mut search: impl FnMut(&Maze) -> T) -> f64 {
        let start = Instant::now();
        let mut passes = 0;
        while start.elapsed() < ROUND_TIME {
            for _ in 0..PASSES_PER_BATCH {
                for maze in &self.mazes {
                    black_box(search(black_box(maze)));
                }
            }
            passes += PASSES_PER_BATCH;
        }
        start.elapsed().as_nanos() as f64 / (passes * self.mazes.len()) as f64
    }

    /// Times each search once. Of the baseline's two forms, the faster counts.
    fn time_round(&self, buffers: &mut QueueBuffers) -> Times {
        let branching_par = self.time(|maze| maze.padded.search::<false>(buffers));
        let branchless_par = self.time(|maze| maze.padded.search::<true>(buffers));
        let solver_par = self.time(|maze| maze.level.par());
        let branching_solve = self.time(|maze| maze.padded.solve::<false>(buffers));
        let branchless_solve = self.time(|maze| maze.padded.solve::<true>(buffers));
        let solver_solve = self.time(|maze| maze.level.solve());
        Times {
            baseline_par: branching_par.min(branchless_par),
            solver_par,
            baseline_solve: branching_solve.min(branchless_solve),
            solver_solve,
        }
    }

    /// Prints the set's row of the table, and returns its best times.
    fn compare(&self) -> Times {
        let mut buffers = QueueBuffers::default();
        let mut best = Times::MAX;
        for _ in 0..ROUNDS {
            best = best.min(self.time_round(&mut buffers));
        }
        println!(
            "| {} | {} | {} | ×{:.2} | {} | {} | ×{:.2} |",
            self.name,
            format_time(best.baseline_par),
            format_time(best.solver_par),
            best.par_speedup(),
            format_time(best.baseline_solve),
            format_time(best.solver_solve),
            best.solve_speedup(),
        );
        best
    }
}

fn format_time(nanoseconds: f64) -> String {
    match nanoseconds {
        ..2e3 => format!("{nanoseconds:.0} ns"),
        ..2e6 => format!("{:.0} µs", nanoseconds / 1e3),
        _ => format!("{:.1} ms", nanoseconds / 1e6),
    }
}

/// Prints a row for each set, and one for their mean.
fn compare_group(name: &str, sets: &[MazeSet]) {
    let times: Vec<Times> = sets.iter().map(MazeSet::compare).collect();
    let mean = Times::mean(&times);
    println!(
        "| **{name}, geometric mean** | | | **×{:.2}** | | | **×{:.2}** |",
        mean.par_speedup(),
        mean.solve_speedup()
    );
}

/// One set for each solvable level in `folder`, smallest first. Other files are skipped.
fn load_maps(folder: &str) -> io::Result<Vec<MazeSet>> {
    let mut sets = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        let path = entry.path();
        if let Ok(bytes) = fs::read(&path)
            && let Ok(level) = Level::from_bytes(&bytes)
            && level.par().is_some()
        {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            sets.push(MazeSet::new(name, vec![level]));
        }
    }
    sets.sort_by_key(|set| {
        let level = &set.mazes[0].level;
        (level.width() * level.height(), set.name.clone())
    });
    Ok(sets)
}

/// Prints the time for each cell, and the memory, on boards with no walls.
fn print_growth_table() {
    println!("| open board | `par`, ns a cell | first hint, ns a cell | first hint, heap |");
    println!("|---|--:|--:|--:|");
    let first_hint = |maze: &Maze| maze.level.solver().hint(&maze.level.first_position());
    for side in [128, 256, 512, 1024] {
        let set = MazeSet::random(side, 0, 1);
        let cells = (side * side) as f64;
        let par = best_of_three(|| set.time(|maze| maze.level.par())) / cells;
        let hint = best_of_three(|| set.time(first_hint)) / cells;
        let heap = memory::allocated_by(|| first_hint(&set.mazes[0])) as f64 / MIB;
        println!("| {side}×{side} | {par:.1} | {hint:.1} | {heap:.2} MiB |");
    }
}

fn best_of_three(time: impl Fn() -> f64) -> f64 {
    time().min(time()).min(time())
}
