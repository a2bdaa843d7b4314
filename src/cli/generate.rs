//! `pivotbot generate` searches for a new level and prints it as RON. Two comments come first: the
//! command that makes the same level again, and the level's figures.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
};

use clap::{ValueEnum, builder::PossibleValue};
use indicatif::ProgressBar;

use super::{
    errors::fail, output::print_to_stderr, progress::run_with_spinner, status::CommandStatus,
};
use crate::{
    Level,
    generator::{
        Difficulty, ExtremeSearch, GeneratedPuzzle, MazeLengths, Objective, Recipe, Requirements,
        TileKind,
    },
    job::{WorkCounter, finish},
    puzzle::{MAX_SIDE_WITH_PIECES, Puzzle, Trick},
    solver::{Budget, Load, Measures, Solver, needed_tricks},
};

const MIN_GENERATED_SIDE: i32 = 2;
/// Tidying solves the board once for each wall, which takes too long on a larger board.
const MAX_GENERATED_SIDE: i32 = 128;
const MAX_EFFORT: u64 = 1_000_000_000_000;
/// A random seed is below this, so that it is short enough to type.
const RANDOM_SEED_LIMIT: u64 = 1_000_000_000;

const EXAMPLES: &str = "\
Examples:
  pivotbot generate --size 7x7 --difficulty hard > new.ron
  pivotbot generate --size 6x6 --classic --goal par --seed 1
  pivotbot generate --size 5x5 --needs swat,fill --difficulty medium
  pivotbot generate --size 5x5 --tiles crates,doors --goal par";

/// Search for a new level, and write it as RON to standard output
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct GenerateCommand {
    /// Columns and rows, such as 8x8
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: SizeArgument,
    /// The same seed gives the same level [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards to try [default: 12 million up to 8x8, fewer beyond and with tiles]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_EFFORT))]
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

/// The value of `--size`, in cells.
#[derive(Clone, Copy)]
struct SizeArgument {
    width: i32,
    height: i32,
}

impl GenerateCommand {
    /// Generates a level and prints it. It prints the nearest level even if that falls short.
    pub fn run(self, out: &mut impl Write) -> io::Result<CommandStatus> {
        if let Err(message) = self.validate() {
            return Ok(fail(message));
        }
        let seed = self.seed.unwrap_or_else(random_seed);
        let GeneratedPuzzle { puzzle, shortfalls } = match self.difficulty {
            Some(difficulty) => self.generate_for_difficulty(difficulty, seed),
            None => self.generate_extreme(seed),
        };

        writeln!(out, "// {}", self.command_line(seed))?;
        if let Some(figures) = describe_figures(&puzzle) {
            writeln!(out, "// {figures}")?;
        }
        write!(out, "{}", Level::unnamed(puzzle).to_ron())?;
        out.flush()?;

        if shortfalls.is_empty() {
            return Ok(CommandStatus::Success);
        }
        for shortfall in &shortfalls {
            print_to_stderr(format_args!("warning: this level {shortfall}"));
        }
        print_to_stderr(
            "help: it is the nearest that was found; another --size or --seed may do better",
        );
        Ok(CommandStatus::NotFound)
    }

    /// Refuses the arguments that are only for mazes, if the level is to have pieces.
    fn validate(&self) -> Result<(), String> {
        if self.requirements().is_maze() {
            return Ok(());
        }
        let SizeArgument { width, height } = self.size;
        if width.max(height) > MAX_SIDE_WITH_PIECES {
            return Err(format!(
                "--size {width}x{height}: a board with pits, crates or doors has at most {MAX_SIDE_WITH_PIECES} cells a side"
            ));
        }
        if self.goal == Some(Objective::Detour) {
            let message = "a detour is a measure of mazes; with --tiles or --needs, use --goal par or --difficulty";
            return Err(message.into());
        }
        Ok(())
    }

    fn requirements(&self) -> Requirements {
        Requirements::new(&self.tiles, &self.needs)
    }

    fn effort_or_default(&self) -> u64 {
        let SizeArgument { width, height } = self.size;
        self.effort.unwrap_or(ExtremeSearch::default_effort(width, height, self.requirements()))
    }

    fn objective_or_default(&self) -> Objective {
        let is_maze = self.requirements().is_maze();
        self.goal.unwrap_or(if is_maze { Objective::Detour } else { Objective::Par })
    }

    /// Generates a level as endless play does.
    fn generate_for_difficulty(&self, difficulty: Difficulty, seed: u64) -> GeneratedPuzzle {
        let recipe = Recipe {
            width: self.size.width,
            height: self.size.height,
            difficulty,
            seed,
            classic: self.classic,
            requirements: self.requirements(),
        };
        run_with_spinner("generating", recipe.generate(&mut WorkCounter::default()))
    }

    /// Searches on all cores for the level with the largest par or detour.
    fn generate_extreme(&self, seed: u64) -> GeneratedPuzzle {
        let search = ExtremeSearch {
            width: self.size.width,
            height: self.size.height,
            seed,
            effort: self.effort_or_default(),
            classic: self.classic,
            objective: self.objective_or_default(),
            requirements: self.requirements(),
        };
        // The bar draws itself only if standard error is a terminal.
        let bar = ProgressBar::new(search.effort);
        let generated = search.run(|steps| bar.inc(steps));
        bar.finish_and_clear();
        generated
    }

    /// Returns the command that makes the same level again. It spells out every default.
    fn command_line(&self, seed: u64) -> String {
        let SizeArgument { width, height } = self.size;
        let mut line = format!("pivotbot generate --size {width}x{height} --seed {seed}");
        if let Some(difficulty) = self.difficulty {
            line += &format!(" --difficulty {}", difficulty.name());
        } else {
            line += &format!(" --effort {}", self.effort_or_default());
            line += &format!(" --goal {}", objective_name(self.objective_or_default()));
        }
        if self.classic {
            line += " --classic";
        }
        let tiles: Vec<&str> = self.requirements().kinds().map(TileKind::name).collect();
        if !tiles.is_empty() {
            line += &format!(" --tiles {}", tiles.join(","));
        }
        let needs = self.requirements().needs().names();
        if !needs.is_empty() {
            line += &format!(" --needs {}", needs.join(","));
        }
        line
    }
}

fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % RANDOM_SEED_LIMIT
}

/// Returns the level's main figures as text, or `None` if they cannot be found.
fn describe_figures(puzzle: &Puzzle) -> Option<String> {
    let counter = &mut WorkCounter::default();
    if !puzzle.board.has_pieces() {
        let MazeLengths { par, detour } = finish(MazeLengths::measure(puzzle, counter))?;
        return Some(format!("par {par}, detour {detour}"));
    }
    let mut solver = Solver::new(&puzzle.board, Budget::ONE_SEARCH);
    let solution = finish(solver.prove(&puzzle.first_position(), counter)).ok()?;
    let measures = Measures::from_solution(puzzle, solution.as_ref());
    let par = measures.par?;
    let load = Load::from_solution(&measures.path).total();
    let tricks = finish(needed_tricks(&mut solver, puzzle, &measures.path, counter)).ok()?.names();
    let needs = if tricks.is_empty() { "no trick".into() } else { tricks.join(", ") };
    Some(format!("par {par}, load {load}, needs {needs}"))
}

/// Parses a size such as `8x8`.
fn parse_size(text: &str) -> Result<SizeArgument, String> {
    const NOT_A_SIZE: &str = "a size is columns and rows, such as 8x8";
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or(NOT_A_SIZE)?;
    let width = width.trim().parse().map_err(|_| NOT_A_SIZE)?;
    let height = height.trim().parse().map_err(|_| NOT_A_SIZE)?;
    let allowed = MIN_GENERATED_SIDE..=MAX_GENERATED_SIDE;
    if !allowed.contains(&width) || !allowed.contains(&height) {
        return Err(format!(
            "the generator makes boards of {MIN_GENERATED_SIDE} to {MAX_GENERATED_SIDE} cells a side"
        ));
    }
    Ok(SizeArgument { width, height })
}

/// Returns the value of `--goal` that stands for `objective`.
fn objective_name(objective: Objective) -> &'static str {
    match objective {
        Objective::Detour => "detour",
        Objective::Par => "par",
    }
}

impl ValueEnum for Objective {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Detour, Self::Par]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(objective_name(*self).into())
    }
}

/// Lets clap parse each of these enums. Each has a list `ALL` and a method `name`.
macro_rules! impl_value_enum {
    ($($enum_type:ty),*) => {$(
        impl ValueEnum for $enum_type {
            fn value_variants<'a>() -> &'a [Self] {
                &Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(self.name().into())
            }
        }
    )*};
}

impl_value_enum!(Difficulty, TileKind, Trick);
