//! `pivotbot generate`

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    num::NonZero,
    thread,
};

use clap::{ValueEnum, builder::PossibleValue};
use indicatif::ProgressBar;

use super::Status;
use crate::{
    Level,
    generator::{Cost, Difficulty, Hunt, Prize, Recipe},
    job::{Pace, finish},
    puzzle::Puzzle,
};

/// Tidying solves the board once for each wall, which takes too long on larger ones.
const LARGEST_SIDE: i32 = 128;

/// Search for a new level, and write it as RON to standard output
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pivotbot generate --size 7x7 --difficulty hard > new.ron\n  pivotbot generate --size 6x6 --classic --goal par --seed 1"
)]
pub(super) struct Generate {
    /// Columns and rows, such as 8x8
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: (i32, i32),
    /// The same seed gives the same level [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards to try [default: 12 million up to 8x8, fewer beyond]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000_000))]
    effort: Option<u64>,
    /// Start flat at the top left, with the goal at the bottom right
    #[arg(long)]
    classic: bool,
    /// What to make as large as possible
    #[arg(long, default_value = "detour")]
    goal: Prize,
    /// Aim for a level that is good to play, as endless play does, and not for a maximum
    #[arg(long, conflicts_with_all = ["goal", "effort"])]
    difficulty: Option<Difficulty>,
}

impl Generate {
    pub fn run(self, out: &mut impl Write) -> io::Result<Status> {
        let (width, height) = self.size;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        let classic = self.classic;
        let (puzzle, aim) = match self.difficulty {
            Some(difficulty) => {
                let recipe = Recipe { width, height, difficulty, seed, classic };
                (
                    finish(recipe.cook(&mut Pace::default())),
                    format!("--difficulty {}", difficulty.name()),
                )
            }
            None => {
                let effort = self.effort.unwrap_or(Hunt::default_effort(width, height));
                let hunt = Hunt { width, height, seed, effort, classic, prize: self.goal };
                (
                    run_with_progress(&hunt),
                    format!("--effort {effort} --goal {}", prize_name(self.goal)),
                )
            }
        };
        let classic = if classic { " --classic" } else { "" };
        writeln!(out, "// pivotbot generate --size {width}x{height} --seed {seed} {aim}{classic}")?;
        if let Some(Cost { par, detour }) = finish(Cost::of(&puzzle, &mut Pace::default())) {
            writeln!(out, "// par {par}, detour {detour}")?;
        }
        write!(out, "{}", Level::unnamed(puzzle).to_ron())?;
        Ok(Status::Fine)
    }
}

fn run_with_progress(hunt: &Hunt) -> Puzzle {
    // The bar draws itself only if standard error is a terminal.
    let bar = ProgressBar::new(hunt.effort);
    let threads = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let puzzle = hunt.run(threads, |steps| bar.inc(steps));
    bar.finish_and_clear();
    puzzle
}

fn size(text: &str) -> Result<(i32, i32), String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .map(|(width, height)| (width.trim().parse(), height.trim().parse()));
    let Some((Ok(width), Ok(height))) = sides else {
        return Err("a size is columns and rows, such as 8x8".into());
    };
    if [width, height].iter().all(|side| (2..=LARGEST_SIDE).contains(side)) {
        Ok((width, height))
    } else {
        Err(format!("the generator makes boards of 2 to {LARGEST_SIDE} cells a side"))
    }
}

fn prize_name(prize: Prize) -> &'static str {
    match prize {
        Prize::Detour => "detour",
        Prize::Par => "par",
    }
}

impl ValueEnum for Prize {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Detour, Self::Par]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(prize_name(*self).into())
    }
}

impl ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}
