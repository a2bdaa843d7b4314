//! `pivotbot generate`

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    num::NonZero,
    thread,
};

use clap::{ValueEnum, builder::PossibleValue};
use indicatif::ProgressBar;

use super::{Status, complain, progress, refuse};
use crate::{
    Level,
    generator::{
        Cost, Difficulty, ExtremeSearch, GeneratedPuzzle, Objective, Recipe, Requirements, TileKind,
    },
    job::{WorkCounter, finish},
    puzzle::{MAX_SIDE_WITH_PIECES, Puzzle, Trick},
    solver::{Budget, Load, Measures, Solver},
};

/// Tidying solves the board once for each wall, which takes too long on larger ones.
const LARGEST_SIDE: i32 = 128;

/// Search for a new level, and write it as RON to standard output
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pivotbot generate --size 7x7 --difficulty hard > new.ron\n  pivotbot generate --size 6x6 --classic --goal par --seed 1\n  pivotbot generate --size 5x5 --needs swat,fill --difficulty medium\n  pivotbot generate --size 5x5 --tiles crates,doors --goal par"
)]
pub(super) struct Generate {
    /// Columns and rows, such as 8x8
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: (i32, i32),
    /// The same seed gives the same level [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards to try [default: 12 million up to 8x8, fewer beyond and with tiles]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000_000))]
    effort: Option<u64>,
    /// Start flat at the top left, with the goal at the bottom right
    #[arg(long)]
    classic: bool,
    /// What to make as large as possible [default: detour, and par with tiles]
    #[arg(long)]
    goal: Option<Objective>,
    /// Aim for a level that is good to play, as endless play does, and not for a maximum
    #[arg(long, conflicts_with_all = ["goal", "effort"])]
    difficulty: Option<Difficulty>,
    /// Kinds of tile; the level needs a trick of each
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    tiles: Vec<TileKind>,
    /// Tricks that the level needs; the tiles follow from them
    #[arg(long, value_name = "TRICKS", value_delimiter = ',')]
    needs: Vec<Trick>,
}

impl Generate {
    pub fn run(self, out: &mut impl Write) -> io::Result<Status> {
        let ((width, height), classic) = (self.size, self.classic);
        let order = Requirements::new(&self.tiles, &self.needs);
        if !order.is_maze() && width.max(height) > MAX_SIDE_WITH_PIECES {
            return Ok(refuse(format_args!(
                "--size {width}x{height}: a board with pits, crates or doors has at most {MAX_SIDE_WITH_PIECES} cells a side"
            )));
        }
        if !order.is_maze() && self.goal == Some(Objective::Detour) {
            return Ok(refuse(
                "a detour is a measure of mazes; with --tiles or --needs, use --goal par or --difficulty",
            ));
        }
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        let (GeneratedPuzzle { puzzle, shortfalls }, aim) = match self.difficulty {
            Some(difficulty) => {
                let recipe = Recipe { width, height, difficulty, seed, classic, order };
                (
                    progress::show("generating", recipe.generate(&mut WorkCounter::default())),
                    format!("--difficulty {}", difficulty.name()),
                )
            }
            None => {
                let effort =
                    self.effort.unwrap_or(ExtremeSearch::default_effort(width, height, order));
                let usual = if order.is_maze() { Objective::Detour } else { Objective::Par };
                let prize = self.goal.unwrap_or(usual);
                let hunt = ExtremeSearch {
                    width,
                    height,
                    seed,
                    effort,
                    classic,
                    objective: prize,
                    requirements: order,
                };
                (
                    run_with_progress(&hunt),
                    format!("--effort {effort} --goal {}", prize_name(prize)),
                )
            }
        };
        let (classic, order) = (if classic { " --classic" } else { "" }, flags(order));
        writeln!(
            out,
            "// pivotbot generate --size {width}x{height} --seed {seed} {aim}{classic}{order}"
        )?;
        if let Some(figures) = finish(figures(&puzzle, &mut WorkCounter::default())) {
            writeln!(out, "// {figures}")?;
        }
        write!(out, "{}", Level::unnamed(puzzle).to_ron())?;
        out.flush()?;
        for shortfall in &shortfalls {
            complain(format_args!("warning: this level {shortfall}"));
        }
        if !shortfalls.is_empty() {
            complain(
                "help: it is the nearest that was found; another --size or --seed may do better",
            );
        }
        Ok(Status::of_search(shortfalls.is_empty()))
    }
}

/// The arguments that give `order`, each after a space.
fn flags(order: Requirements) -> String {
    let lists =
        [("tiles", order.kinds().map(TileKind::name).collect()), ("needs", order.needs().names())];
    let given = lists.into_iter().filter(|(_, names): &(_, Vec<&str>)| !names.is_empty());
    given.map(|(flag, names)| format!(" --{flag} {}", names.join(","))).collect()
}

async fn figures(puzzle: &Puzzle, pace: &mut WorkCounter) -> Option<String> {
    if !puzzle.board.has_pieces() {
        let Cost { par, detour } = Cost::of(puzzle, pace).await?;
        return Some(format!("par {par}, detour {detour}"));
    }
    let mut solver = Solver::new(&puzzle.board, Budget::ONE_SEARCH);
    let solution = solver.prove(&puzzle.first_position(), pace).await.ok()?;
    let mut measures = Measures::of_solution(puzzle, solution.as_ref());
    measures.add_needs_and_idle(&mut solver, puzzle, pace).await;
    let (load, needs) = (Load::of(&measures.path).total(), measures.needs?.names().join(", "));
    let needs = if needs.is_empty() { "no trick" } else { &needs };
    Some(format!("par {}, load {load}, needs {needs}", measures.par?))
}

fn run_with_progress(hunt: &ExtremeSearch) -> GeneratedPuzzle {
    // The bar draws itself only if standard error is a terminal.
    let bar = ProgressBar::new(hunt.effort);
    let threads = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let made = hunt.run(threads, |steps| bar.inc(steps));
    bar.finish_and_clear();
    made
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

fn prize_name(prize: Objective) -> &'static str {
    match prize {
        Objective::Detour => "detour",
        Objective::Par => "par",
    }
}

impl ValueEnum for Objective {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Detour, Self::Par]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(prize_name(*self).into())
    }
}

/// For types that have `ALL` and `name`.
macro_rules! named_values {
    ($($kind:ty),*) => {$(
        impl ValueEnum for $kind {
            fn value_variants<'a>() -> &'a [Self] {
                &Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(self.name().into())
            }
        }
    )*};
}

named_values!(Difficulty, TileKind, Trick);
