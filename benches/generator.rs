//! Measures what the generator reaches at its default effort, and how long it takes.
//!
//! Run it with `cargo bench --no-default-features --bench generator`. It prints a Markdown table.

use std::{
    collections::HashSet,
    error::Error,
    process::Command,
    time::{Duration, Instant},
};

/// Each case runs with the seeds from 1 to this.
const SEEDS: usize = 11;

/// One row of the table.
struct Case {
    /// The arguments of `pivotbot generate`.
    arguments: &'static str,
    /// The figure to read from the comment at the top of the generated level.
    measure: &'static str,
}

const CASES: [Case; 8] = [
    Case { arguments: "--size 8x8", measure: "detour" },
    Case { arguments: "--size 8x8 --classic", measure: "detour" },
    Case { arguments: "--size 5x5 --tiles crates,doors --goal par", measure: "par" },
    Case { arguments: "--size 5x4 --tiles pits,planks --goal bite --max-par 16", measure: "bite" },
    Case { arguments: "--size 6x6 --tiles pits,planks --difficulty medium", measure: "bite" },
    Case { arguments: "--size 5x5 --needs swat,fill --difficulty medium", measure: "load" },
    Case {
        arguments: "--size 5x5 --tiles pits,crates,doors --difficulty fiendish",
        measure: "load",
    },
    Case { arguments: "--size 12x12 --tiles crates --difficulty fiendish", measure: "load" },
];

/// The result of one case with one seed.
struct Sample {
    /// The level's text, without the comment at its top.
    level: String,
    figure: u32,
    time: Duration,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| arguments | median | least | different levels | median time | longest |");
    println!("|---|--:|--:|--:|--:|--:|");
    for case in &CASES {
        let mut samples = Vec::new();
        for seed in 1..=SEEDS {
            samples.push(generate(case, seed)?);
        }
        print_row(case, &samples);
    }
    Ok(())
}

/// Runs the program once, and parses its output.
fn generate(case: &Case, seed: usize) -> Result<Sample, Box<dyn Error>> {
    let Case { arguments, measure } = case;
    let start = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pivotbot"));
    command.args(format!("generate {arguments} --seed {seed}").split(' '));
    let output = String::from_utf8(command.output()?.stdout)?;
    let time = start.elapsed();

    let (comment, level) = output.split_once("Level(").ok_or("no level was made")?;
    let (_, after_name) = comment.rsplit_once(&format!("{measure} ")).ok_or("no figure")?;
    let figure = after_name.split([',', '\n']).next().unwrap_or_default().parse()?;
    Ok(Sample { level: level.to_owned(), figure, time })
}

fn print_row(case: &Case, samples: &[Sample]) {
    let mut figures: Vec<u32> = samples.iter().map(|sample| sample.figure).collect();
    figures.sort_unstable();
    let mut times: Vec<Duration> = samples.iter().map(|sample| sample.time).collect();
    times.sort_unstable();
    let levels: HashSet<&str> = samples.iter().map(|sample| sample.level.as_str()).collect();
    println!(
        "| `{}` | {} {} | {} | {} | {:.2} s | {:.2} s |",
        case.arguments,
        case.measure,
        figures[SEEDS / 2],
        figures[0],
        levels.len(),
        times[SEEDS / 2].as_secs_f32(),
        times[SEEDS - 1].as_secs_f32()
    );
}
