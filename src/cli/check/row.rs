//! Formats the figures of one level for `check`, as a line of the table and as JSON.

use std::{fmt::Display, path::Path};

use serde::Serialize;

use super::{
    measure::{MeasuredLevel, PieceFigures},
    near_miss::NearMiss,
};
use crate::{
    Level,
    cli::argument::{MAX_TITLE_LENGTH, display_path},
    level::{ParsedLevel, pack::ListedLevel, text::printable},
    puzzle::Tricks,
};

const REMARK_INDENT: &str = "             ";

/// What `check` reports for one level. Its fields are those of the JSON object, in order.
#[derive(Serialize)]
pub(super) struct CheckRow {
    file: String,
    name: String,
    chapter: Option<String>,
    width: usize,
    height: usize,
    challenge: bool,
    /// `Some(None)` is `null`, for an unsolvable level. It is left out if it is not proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<Option<u32>>,
    /// The length of the author's solution. It is there only in place of `par`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<u32>,
    optimal_solutions: Option<u32>,
    /// Par, less the steps that a robot of one cell would need.
    detour: Option<u32>,
    /// How many floor cells the robot can never cover.
    unreachable_cells: Option<usize>,
    /// The moves over par of a player who always heads for the goal.
    astray: Option<u32>,
    /// How many moves a player who does not think takes to win.
    pub bite: Option<u32>,
    #[serde(flatten)]
    piece_figures: Option<PieceFigures>,
    #[serde(flatten)]
    near_miss: Option<NearMiss>,
    pub warnings: Vec<String>,
    /// The level's title and file, as the table shows them.
    #[serde(skip)]
    description: String,
}

impl CheckRow {
    /// Makes the row for `parsed`, which is the level in `listed`.
    pub fn new(listed: &ListedLevel, parsed: &ParsedLevel, measured: MeasuredLevel) -> Self {
        let mut warnings = Vec::new();
        if let Some(warning) = parsed.warning {
            warnings.push(warning.into());
        }
        warnings.extend(solution_warning(&parsed.level));
        warnings.extend(measured.warnings);
        let is_in_chapter = !listed.chapter.is_empty();
        Self {
            file: listed.file.to_string_lossy().into(),
            name: parsed.json_name().into(),
            chapter: is_in_chapter.then(|| listed.chapter.clone()),
            width: parsed.level.width(),
            height: parsed.level.height(),
            challenge: parsed.level.is_challenge(),
            par: measured.measures.at_most.is_none().then_some(measured.measures.par),
            at_most: measured.measures.at_most,
            optimal_solutions: measured.measures.optimal_solutions,
            detour: measured.measures.detour,
            unreachable_cells: measured.measures.unreachable_count,
            astray: measured.astray,
            bite: measured.measures.bite,
            piece_figures: measured.piece_figures,
            near_miss: NearMiss::new(&parsed.level.puzzle, &measured.measures),
            warnings,
            description: describe_level(&listed.file, &parsed.level),
        }
    }

    /// Returns par, or else the length of the author's solution. `None` if the level is unsolvable.
    pub fn best_length(&self) -> Option<u32> {
        self.par.unwrap_or(self.at_most)
    }

    /// Returns the tricks that the level is known to need.
    pub fn needed_tricks(&self) -> Tricks {
        match &self.piece_figures {
            Some(PieceFigures { needs: Some(needs), .. }) => Tricks::of(needs),
            _ => Tricks::NONE,
        }
    }

    /// Returns the level's line of the table. An unsolvable level has more lines, which say why.
    pub fn table_line(&self) -> String {
        let needs = self.needed_tricks().names();
        let mut level = self.description.clone();
        let mut par = number_or_dash(self.best_length());
        if self.at_most.is_some() {
            par.insert(0, '≤');
            level += ": too big to search, but its solution wins";
        } else if self.best_length().is_none() {
            level += ": no way through";
        } else if !needs.is_empty() {
            level += &format!(": needs {}", needs.join(", "));
        }
        let [first, second] = match &self.piece_figures {
            Some(figures) => [figures.pushes, figures.load],
            None => [self.detour, self.astray],
        };
        let line = TableLine {
            size: &format!("{}×{}", self.width, self.height),
            par: &par,
            difficulty: [&number_or_dash(first), &number_or_dash(second)],
            bite: &number_or_dash(self.bite),
            solutions: &number_or_dash(self.optimal_solutions),
            unreachable: &number_or_dash(self.unreachable_cells),
            level: &level,
        };
        let mut text = line.align();
        for remark in self.near_miss.iter().flat_map(|near_miss| &near_miss.lines) {
            text += &format!("\n{REMARK_INDENT}{remark}");
        }
        text
    }
}

/// Returns the warning for a level whose `solution` does not win.
pub(super) fn solution_warning(level: &Level) -> Option<String> {
    let error = level.check_solution()?.err()?;
    Some(error.to_string())
}

/// Returns the heading for the line of `level`. A maze has other columns than a level with pieces.
pub(super) fn table_heading(level: &Level) -> String {
    let has_pieces = level.puzzle.board.has_pieces();
    let line = TableLine {
        size: "size",
        par: "par",
        difficulty: if has_pieces { ["pushes", "load"] } else { ["detour", "astray"] },
        bite: "bite",
        solutions: "solutions",
        unreachable: "unreachable",
        level: "level",
    };
    line.align()
}

/// Returns the table's line for a level that is too big to search.
pub(super) fn too_big_line(file: &Path, level: &Level) -> String {
    let line = TableLine {
        size: &format!("{}×{}", level.width(), level.height()),
        par: "?",
        difficulty: ["-", "-"],
        bite: "-",
        solutions: "-",
        unreachable: "-",
        level: &format!("{}: too big to search", describe_level(file, level)),
    };
    line.align()
}

fn describe_level(file: &Path, level: &Level) -> String {
    let mark = if level.is_challenge() { ", a challenge" } else { "" };
    format!("{} ({}){mark}", printable(level.title(), MAX_TITLE_LENGTH), display_path(file))
}

fn number_or_dash(number: Option<impl Display>) -> String {
    match number {
        Some(number) => number.to_string(),
        None => "-".into(),
    }
}

/// The text in each column of one line of the table.
struct TableLine<'a> {
    size: &'a str,
    par: &'a str,
    /// Detour and astray for a maze, or pushes and load for a level with pieces.
    difficulty: [&'a str; 2],
    bite: &'a str,
    solutions: &'a str,
    unreachable: &'a str,
    /// It comes last, so that a title with wide characters cannot shift the other columns.
    level: &'a str,
}

impl TableLine<'_> {
    /// Pads each column to its width.
    fn align(&self) -> String {
        let Self { size, par, difficulty: [first, second], bite, solutions, unreachable, level } =
            self;
        format!(
            "{size:>9} {par:>6} {first:>6} {second:>6} {bite:>5} {solutions:>10} {unreachable:>11}  {level}"
        )
    }
}
