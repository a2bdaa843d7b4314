//! `pivotbot check`

mod curve;
mod row;

use std::{
    collections::HashMap,
    io::{self, Write},
    path::PathBuf,
};

use self::{curve::Point, row::Row};
use super::{
    Status, complain, input, progress,
    searching::{PackSearch, with_solver},
    write_json,
};
use crate::{
    Level, LevelError,
    job::WorkCounter,
    level::{pack::ListedLevel, text::counted},
    puzzle::Symmetry,
    solver::{Measures, PackBudget},
};

/// A pack's budget for the figures other than par, in whole searches. It is apart from the one for
/// par, so that they never cost a later level its par.
const SEARCHES_FOR_FIGURES: u64 = 2;

/// Validate and measure levels and packs, going on past bad ones
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pivotbot check my-pack\n  pivotbot check a.ron b.txt --json")]
pub(super) struct Check {
    /// Level files, packs as folders, files or codes, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

/// What has been found so far, over all arguments.
#[derive(Default)]
struct Tally {
    levels: usize,
    bad: usize,
    unsolvable: usize,
    too_big: usize,
    warnings: usize,
    /// By a board in its canonical form: the label of the first level that has it.
    first_seen: HashMap<String, String>,
}

/// The budgets of one argument.
struct Budgets {
    par: PackSearch,
    figures: PackBudget,
}

impl Check {
    pub fn run(self, out: &mut impl Write) -> io::Result<Status> {
        let mut tally = Tally::default();
        let mut curves = Vec::new();
        if !self.json {
            writeln!(out, "{}", row::table_heading())?;
            out.flush()?;
        }
        for path in &self.paths {
            let expanded = input::expand(path);
            tally.warnings += expanded.skipped;
            let count = expanded.levels.len();
            let mut budgets = Budgets {
                par: PackSearch::optimal(count),
                figures: PackBudget::new(SEARCHES_FOR_FIGURES, count),
            };
            let mut points = Vec::new();
            for listed in expanded.levels {
                points.extend(self.check(out, listed, &mut budgets, &mut tally)?);
            }
            curves.push((path, points));
        }
        if !self.json {
            for (path, points) in curves.iter().filter(|(_, points)| points.len() > 1) {
                curve::write(out, &input::shown(path), points)?;
            }
            writeln!(out, "\n{}", tally.summary())?;
        }
        Ok(tally.status())
    }

    /// Reports on one level, and returns its point on the curve if it was measured.
    fn check(
        &self,
        out: &mut impl Write,
        listed: ListedLevel,
        budgets: &mut Budgets,
        tally: &mut Tally,
    ) -> io::Result<Option<Point>> {
        tally.levels += 1;
        let label = input::label(&listed);
        let ListedLevel { file, entry: member, chapter, .. } = listed;
        let reading = match member.parsed {
            Ok(reading) => reading,
            Err(error) => {
                tally.bad += 1;
                input::reject(out, self.json, &file, &error)?;
                return Ok(None);
            }
        };
        let mut row = match measure(&reading.level, budgets) {
            Ok(measures) => Row::new(&file, &reading, &measures),
            Err(error) => {
                tally.too_big += 1;
                if !self.json {
                    writeln!(out, "{}", row::too_big_line(&file, &reading.level))?;
                }
                let level = input::Named { file: &file, label: &label, name: reading.json_name() };
                input::reject_too_big(out, self.json, level, &error)?;
                return Ok(None);
            }
        };
        row.chapter = Some(chapter.clone()).filter(|title| !title.is_empty());
        row.warnings.extend(tally.duplicate_warning(&reading.level, &label));
        if self.json {
            write_json(out, &row)?;
        } else {
            writeln!(out, "{}", row.table_line(&file))?;
        }
        out.flush()?;
        for warning in &row.warnings {
            complain(format_args!("warning: {label}: {warning}"));
        }
        tally.unsolvable += usize::from(row.par.is_none());
        tally.warnings += row.warnings.len();
        Ok(Some(Point { chapter, needs: row.needs().collect(), name: row.title, par: row.par }))
    }
}

/// # Errors
/// If the level is too big for its par to be found.
fn measure(level: &Level, budgets: &mut Budgets) -> Result<Measures, LevelError> {
    let puzzle = &level.puzzle;
    if !puzzle.board.has_pieces() {
        return Ok(progress::show(
            "measuring",
            Measures::of_walls(puzzle, &mut WorkCounter::default()),
        ));
    }
    let solution = budgets.par.solve(level, &level.first_position())?;
    let mut measures = Measures::of_solution(puzzle, solution.as_ref());
    budgets.figures.lend_all(|budget| {
        with_solver(level, budget, async |solver, pace| {
            measures.add_needs_and_idle(solver, puzzle, pace).await;
            measures.add_counts(solver, puzzle, pace).await;
        });
    });
    Ok(measures)
}

impl Tally {
    /// Notes the board of `level`, and warns if it was seen before.
    fn duplicate_warning(&mut self, level: &Level, label: &str) -> Option<String> {
        let board = Symmetry::canonical(&level.puzzle);
        if let Some(first) = self.first_seen.get(&board) {
            return Some(format!("a duplicate of {first}, perhaps mirrored or rotated"));
        }
        self.first_seen.insert(board, label.into());
        None
    }

    fn summary(&self) -> String {
        let mut counts =
            vec![format!("{} bad", self.bad), format!("{} with no way through", self.unsolvable)];
        if self.too_big > 0 {
            counts.push(format!("{} too big to search", self.too_big));
        }
        counts.push(counted(self.warnings, "warning"));
        format!("{}: {}", counted(self.levels, "level"), counts.join(", "))
    }

    fn status(&self) -> Status {
        if self.bad > 0 || self.too_big > 0 {
            return Status::BadInput;
        }
        Status::of_search(self.unsolvable == 0)
    }
}
