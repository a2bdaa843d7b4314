//! `pivotbot check` validates and measures levels. It prints a row for each level, then a difficulty
//! curve for each pack, and then a summary.

mod curve;
mod measure;
mod near_miss;
mod row;
mod summary;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use self::{curve::CurvePoint, measure::PackMeasurer, row::CheckRow, summary::CheckSummary};
use super::{
    argument::{display_path, level_label},
    errors::{LevelNames, report_bad_file, report_too_big},
    input,
    output::{print_to_stderr, write_json},
    status::CommandStatus,
};
use crate::level::pack::ListedLevel;

const EXAMPLES: &str = "\
Examples:
  pivotbot check my-pack
  pivotbot check a.ron b.txt --json";

/// Validate and measure levels and packs, going on past bad ones
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct CheckCommand {
    /// Level files, packs as folders, files or codes, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

impl CheckCommand {
    /// Checks every level of every argument. With `--json`, it prints only the rows.
    pub fn run(self, out: &mut impl Write) -> io::Result<CommandStatus> {
        let mut summary = CheckSummary::default();
        let mut curves = Vec::new();
        for path in &self.paths {
            curves.push(self.check_argument(out, path, &mut summary)?);
        }
        if !self.json {
            for (path, points) in self.paths.iter().zip(&curves) {
                if points.len() > 1 {
                    curve::write(out, &display_path(path), points)?;
                }
            }
            writeln!(out, "\n{summary}")?;
        }
        Ok(summary.status())
    }

    /// Checks the levels of one argument, and returns the points of its curve.
    fn check_argument(
        &self,
        out: &mut impl Write,
        path: &Path,
        summary: &mut CheckSummary,
    ) -> io::Result<Vec<CurvePoint>> {
        let found = input::list_levels(path);
        summary.warnings += found.skipped_count;
        let mut measurer = PackMeasurer::new(found.levels.len());
        let mut points = Vec::new();
        for listed in &found.levels {
            if let Some(point) = self.check_level(out, listed, &mut measurer, summary)? {
                points.push(point);
            }
        }
        Ok(points)
    }

    /// Prints the row or the error of one level. Returns its point on the curve, if it was measured.
    fn check_level(
        &self,
        out: &mut impl Write,
        listed: &ListedLevel,
        measurer: &mut PackMeasurer,
        summary: &mut CheckSummary,
    ) -> io::Result<Option<CurvePoint>> {
        summary.levels += 1;
        let file = &listed.file;
        let label = level_label(listed);
        let parsed = match &listed.entry.parsed {
            Ok(parsed) => parsed,
            Err(error) => {
                summary.bad += 1;
                report_bad_file(out, self.json, file, error)?;
                return Ok(None);
            }
        };
        let heading = row::table_heading(&parsed.level);
        if !self.json && summary.last_heading != heading {
            writeln!(out, "{heading}")?;
            out.flush()?;
            summary.last_heading = heading;
        }
        let measured = match measurer.measure(&parsed.level) {
            Ok(measured) => measured,
            Err(error) => {
                summary.too_big += 1;
                if !self.json {
                    writeln!(out, "{}", row::too_big_line(file, &parsed.level))?;
                }
                let names = LevelNames { file, label: &label, json_name: parsed.json_name() };
                report_too_big(out, self.json, names, &error)?;
                if let Some(warning) = row::solution_warning(&parsed.level) {
                    summary.warnings += 1;
                    print_warning(&label, &warning);
                }
                return Ok(None);
            }
        };

        let mut row = CheckRow::new(listed, parsed, measured);
        if let Some(warning) = summary.check_for_duplicate(&parsed.level, &label) {
            row.warnings.push(warning);
        }
        self.write_row(out, &row, &label)?;
        if row.best_length().is_none() {
            summary.unsolvable += 1;
        }
        if row.at_most.is_some() {
            summary.proved_by_solution += 1;
        }
        summary.warnings += row.warnings.len();
        Ok(Some(CurvePoint {
            chapter: listed.chapter.clone(),
            title: parsed.level.title().into(),
            par: row.best_length(),
            bite: row.bite,
            needs: row.needed_tricks(),
        }))
    }

    /// Writes `row` to standard output, and its warnings to standard error.
    fn write_row(&self, out: &mut impl Write, row: &CheckRow, label: &str) -> io::Result<()> {
        if self.json {
            write_json(out, row)?;
        } else {
            writeln!(out, "{}", row.table_line())?;
        }
        out.flush()?;
        for warning in &row.warnings {
            print_warning(label, warning);
        }
        Ok(())
    }
}

fn print_warning(label: &str, warning: &str) {
    print_to_stderr(format_args!("warning: {label}: {warning}"));
}
