//! `pivotbot check`

use std::{
    collections::HashMap,
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Status, complain, input, write_json};
use crate::{
    job::{Pace, finish},
    level::{
        Reading,
        text::{counted, printable},
    },
    puzzle::Symmetry,
    solver::{Measures, astray},
};

/// Validate and measure levels and packs, going on past bad ones
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pivotbot check my-pack\n  pivotbot check a.ron b.txt --json")]
pub(super) struct Check {
    /// Level files, folders of them, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    file: String,
    name: String,
    width: usize,
    height: usize,
    par: Option<u32>,
    optimal_solutions: u32,
    detour: Option<u32>,
    unreachable_cells: usize,
    astray: Option<u32>,
    warnings: Vec<String>,
}

impl Check {
    pub fn run(self, out: &mut impl Write) -> io::Result<Status> {
        let mut first_seen: HashMap<String, PathBuf> = HashMap::new();
        let mut status = Status::Fine;
        let (mut levels, mut bad, mut unsolvable, mut warnings) = (0, 0, 0, 0);
        if !self.json {
            writeln!(
                out,
                "{}",
                table_line(
                    ["size", "par", "detour", "astray", "solutions", "unreachable"]
                        .map(String::from),
                    "level"
                )
            )?;
        }
        for (path, reading) in input::expand(&self.paths) {
            levels += 1;
            let row = match reading {
                Ok(reading) => measure(&path, &reading, &mut first_seen),
                Err(error) => {
                    status = input::reject(out, self.json, &path, &error)?;
                    bad += 1;
                    continue;
                }
            };
            if self.json {
                write_json(out, &row)?
            } else {
                writeln!(out, "{}", row.table_line(&path))?
            }
            out.flush()?;
            for warning in &row.warnings {
                complain(format_args!("warning: {}: {warning}", input::shown(&path)));
            }
            status = status.max(Status::of_search(row.par.is_some()));
            unsolvable += usize::from(row.par.is_none());
            warnings += row.warnings.len();
        }
        if !self.json {
            let (levels, warnings) = (counted(levels, "level"), counted(warnings, "warning"));
            writeln!(out, "\n{levels}: {bad} bad, {unsolvable} with no way through, {warnings}")?;
        }
        Ok(status)
    }
}

fn measure(
    path: &Path,
    Reading { level, warning }: &Reading,
    first_seen: &mut HashMap<String, PathBuf>,
) -> Row {
    let measures = finish(Measures::take(&level.puzzle, &mut Pace::default()));
    let mut warnings: Vec<String> = warning.iter().map(|&warning| warning.into()).collect();
    first_seen
        .entry(Symmetry::canonical(&level.puzzle))
        .and_modify(|first| {
            warnings.push(format!(
                "a duplicate of {}, perhaps mirrored or rotated",
                input::shown(first)
            ))
        })
        .or_insert_with(|| path.into());
    Row {
        file: path.to_string_lossy().into(),
        name: level.title().into(),
        width: level.width(),
        height: level.height(),
        par: measures.par,
        optimal_solutions: measures.optimal_solutions,
        detour: measures.detour,
        unreachable_cells: measures.unreachable_count,
        astray: finish(astray(&level.puzzle, &mut Pace::default())),
        warnings,
    }
}

impl Row {
    fn table_line(&self, path: &Path) -> String {
        let figure = |value: Option<u32>| value.map_or("-".into(), |value| value.to_string());
        let figures = [
            format!("{}×{}", self.width, self.height),
            figure(self.par),
            figure(self.detour),
            figure(self.astray),
            self.optimal_solutions.to_string(),
            self.unreachable_cells.to_string(),
        ];
        let verdict = if self.par.is_some() { "" } else { ": no way through" };
        table_line(
            figures,
            &format!("{} ({}){verdict}", printable(&self.name, 60), input::shown(path)),
        )
    }
}

/// The name comes last, so that no name, however wide its letters, upsets the columns.
fn table_line(
    [size, par, detour, astray, solutions, unreachable]: [String; 6],
    level: &str,
) -> String {
    format!("{size:>9} {par:>6} {detour:>6} {astray:>6} {solutions:>10} {unreachable:>11}  {level}")
}
