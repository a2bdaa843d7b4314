//! What the generator reaches at its default effort: `cargo bench --no-default-features --bench generator`.

use std::{collections::HashSet, error::Error, process::Command, time::Instant};

const SEEDS: usize = 11;

/// The arguments, and the figure to take from the comment at the top of the level.
const ORDERS: [(&str, &str); 6] = [
    ("--size 8x8", "detour"),
    ("--size 8x8 --classic", "detour"),
    ("--size 5x5 --tiles crates,doors --goal par", "par"),
    ("--size 5x5 --needs swat,fill --difficulty medium", "load"),
    ("--size 5x5 --tiles pits,crates,doors --difficulty fiendish", "load"),
    ("--size 12x12 --tiles crates --difficulty fiendish", "load"),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("| arguments | median | least | different levels | median time | longest |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (arguments, measure) in ORDERS {
        let (mut figures, mut times, mut levels) = (Vec::new(), Vec::new(), HashSet::new());
        for seed in 1..=SEEDS {
            let start = Instant::now();
            let mut command = Command::new(env!("CARGO_BIN_EXE_pivotbot"));
            command.args(format!("generate {arguments} --seed {seed}").split(' '));
            let text = String::from_utf8(command.output()?.stdout)?;
            times.push(start.elapsed());
            let (comments, level) = text.split_once("Level(").ok_or("no level was made")?;
            let (_, figure) = comments.rsplit_once(&format!("{measure} ")).ok_or("no figure")?;
            figures.push(figure.split([',', '\n']).next().unwrap_or_default().parse::<u32>()?);
            levels.insert(level.to_owned());
        }
        figures.sort_unstable();
        times.sort_unstable();
        println!(
            "| `{arguments}` | {measure} {} | {} | {} | {:.2} s | {:.2} s |",
            figures[SEEDS / 2],
            figures[0],
            levels.len(),
            times[SEEDS / 2].as_secs_f32(),
            times[SEEDS - 1].as_secs_f32()
        );
    }
    Ok(())
}
