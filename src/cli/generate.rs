//! `pivotbot generate` searches for a new level and prints it as RON. Two comments come first: the
//! command that makes the same level again, and the level's figures. With `--from` it runs
//! [`variations`] instead.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::PathBuf,
};

use clap::{ValueEnum, builder::PossibleValue};
use indicatif::ProgressBar;

use super::{
    errors::fail, output::print_to_stderr, progress::run_with_spinner, status::CommandStatus,
    variations,
};
use crate::{
    Level,
    generator::{
        Difficulty, ExtremeSearch, GeneratedPuzzle, Goal, Limits, Recipe, Requirements, TileKind,
    },
    job::{WorkCounter, finish},
    puzzle::{MAX_SIDE_WITH_PIECES, Puzzle, Trick},
    solver::{BiteQuery, Budget, Load, MAX_BITE, Measures, Solver, needed_tricks},
};

const MIN_GENERATED_SIDE: i32 = 2;
/// Tidying solves the board once for each wall, which takes too long on a larger board.
const MAX_GENERATED_SIDE: i32 = 128;
const MAX_EFFORT: u64 = 1_000_000_000_000;
/// A random seed is below this, so that it is short enough to type.
const RANDOM_SEED_LIMIT: u64 = 1_000_000_000;

/// The arguments that have no meaning beside `--from`.
const ARGUMENTS_FOR_A_NEW_LEVEL: [&str; 9] =
    ["size", "effort", "classic", "goal", "difficulty", "tiles", "needs", "max_par", "min_bite"];

const EXAMPLES: &str = "\
Examples:
  pivotbot generate --size 7x7 --difficulty hard > new.ron
  pivotbot generate --size 6x6 --classic --goal par --seed 1
  pivotbot generate --size 5x5 --needs swat,fill --difficulty medium
  pivotbot generate --size 5x5 --tiles crates,doors --goal par
  pivotbot generate --size 5x4 --tiles pits,planks --goal bite --max-par 16
  pivotbot generate --from new.ron > ideas.ron";

/// Search for a new level, and write it as RON to standard output
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct GenerateCommand {
    /// Columns and rows, such as 8x8
    #[arg(long, value_name = "WxH", value_parser = parse_size, required_unless_present = "from")]
    size: Option<SizeArgument>,
    /// Write a pack of up to ten harder variations of this level, best first
    #[arg(long, value_name = "LEVEL", conflicts_with_all = ARGUMENTS_FOR_A_NEW_LEVEL)]
    from: Option<PathBuf>,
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
    goal: Option<Goal>,
    /// Aim for a level that is good to play, as endless play does, and not for a maximum
    #[arg(long, conflicts_with_all = ["goal", "effort"])]
    difficulty: Option<Difficulty>,
    /// Kinds of tile; the level needs a trick of each
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    tiles: Vec<TileKind>,
    /// Tricks that the level needs; the tiles follow from them
    #[arg(long, value_name = "TRICKS", value_delimiter = ',')]
    needs: Vec<Trick>,
    /// The most moves that its shortest solution may have
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_par: Option<u32>,
    /// The fewest moves, up to 2000, in which a player who does not think should win it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=i64::from(MAX_BITE)))]
    min_bite: Option<u32>,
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
        let seed = self.seed.unwrap_or_else(random_seed);
        if let Some(original) = &self.from {
            return variations::run(original, seed, out);
        }
        let size = self.size.expect("clap asks for --size unless there is --from");
        if let Err(message) = self.validate(size) {
            return Ok(fail(message));
        }
        let search = self.extreme_search(size, seed);
        let GeneratedPuzzle { puzzle, shortfalls } = match self.difficulty {
            Some(difficulty) => generate_for_difficulty(&search, difficulty),
            None => generate_extreme(&search),
        };

        writeln!(out, "// {}", command_line(&search, self.difficulty))?;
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
    fn validate(&self, SizeArgument { width, height }: SizeArgument) -> Result<(), String> {
        if self.requirements().is_maze() {
            return Ok(());
        }
        if width.max(height) > MAX_SIDE_WITH_PIECES {
            return Err(format!(
                "--size {width}x{height}: a board with water, crates, planks or doors has at most {MAX_SIDE_WITH_PIECES} cells a side"
            ));
        }
        if self.goal == Some(Goal::Detour) {
            let message = "a detour is a measure of mazes; with --tiles or --needs, use --goal par, --goal bite or --difficulty";
            return Err(message.into());
        }
        Ok(())
    }

    fn requirements(&self) -> Requirements {
        Requirements::new(&self.tiles, &self.needs)
    }

    /// The arguments, with the default goal filled in.
    fn extreme_search(&self, size: SizeArgument, seed: u64) -> ExtremeSearch {
        let requirements = self.requirements();
        let default_goal = if requirements.is_maze() { Goal::Detour } else { Goal::Par };
        ExtremeSearch {
            width: size.width,
            height: size.height,
            seed,
            effort: self.effort,
            classic: self.classic,
            goal: self.goal.unwrap_or(default_goal),
            requirements,
            limits: Limits { max_par: self.max_par, min_bite: self.min_bite },
        }
    }
}

/// Generates a level as endless play does. The goal and the effort of `search` are not used.
fn generate_for_difficulty(search: &ExtremeSearch, difficulty: Difficulty) -> GeneratedPuzzle {
    let ExtremeSearch { width, height, seed, classic, requirements, limits, .. } = *search;
    let recipe = Recipe { width, height, difficulty, seed, classic, requirements };
    run_with_spinner("generating", recipe.generate_within(limits, &mut WorkCounter::default()))
}

/// Searches on all cores for the level with the largest par, detour or bite.
fn generate_extreme(search: &ExtremeSearch) -> GeneratedPuzzle {
    // The bar draws itself only if standard error is a terminal.
    let bar = ProgressBar::new(search.effort());
    let generated = search.run(|steps| bar.inc(steps));
    bar.finish_and_clear();
    generated
}

/// Returns the command that makes the same level again. It spells out every default.
fn command_line(search: &ExtremeSearch, difficulty: Option<Difficulty>) -> String {
    let ExtremeSearch { width, height, seed, requirements, limits, .. } = *search;
    let mut line = format!("pivotbot generate --size {width}x{height} --seed {seed}");
    line += &match difficulty {
        Some(difficulty) => format!(" --difficulty {}", difficulty.name()),
        None => format!(" --effort {} --goal {}", search.effort(), search.goal.name()),
    };
    if search.classic {
        line += " --classic";
    }
    let tiles: Vec<&str> = requirements.kinds().map(TileKind::name).collect();
    if !tiles.is_empty() {
        line += &format!(" --tiles {}", tiles.join(","));
    }
    let needs = requirements.needs().names();
    if !needs.is_empty() {
        line += &format!(" --needs {}", needs.join(","));
    }
    if let Some(max_par) = limits.max_par {
        line += &format!(" --max-par {max_par}");
    }
    if let Some(min_bite) = limits.min_bite {
        line += &format!(" --min-bite {min_bite}");
    }
    line
}

fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % RANDOM_SEED_LIMIT
}

/// Returns the level's main figures as text, or `None` if they cannot be found.
fn describe_figures(puzzle: &Puzzle) -> Option<String> {
    let counter = &mut WorkCounter::default();
    if !puzzle.board.has_pieces() {
        let Measures { par, detour, bite, .. } = finish(Measures::from_maze(puzzle, counter));
        return Some(format!("par {}, detour {}, bite {}", par?, detour?, bite?));
    }
    let mut solver = Solver::new(&puzzle.board, Budget::ONE_SEARCH);
    let solution = finish(solver.prove(&puzzle.first_position(), counter)).ok()?;
    let measures = Measures::from_solution(puzzle, solution.as_ref());
    let par = measures.par?;
    let load = Load::from_solution(&measures.path).total();
    let tricks = finish(needed_tricks(&mut solver, puzzle, &measures.path, counter)).ok()?.names();
    let needs = if tricks.is_empty() { "no trick".into() } else { tricks.join(", ") };
    let bite = match finish(solver.bite(puzzle, BiteQuery::FULL, counter)) {
        Ok(bite) => format!(", bite {bite}"),
        Err(_) => String::new(),
    };
    Some(format!("par {par}, load {load}{bite}, needs {needs}"))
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

impl_value_enum!(Difficulty, Goal, TileKind, Trick);
