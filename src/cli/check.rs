//! `pivotbot check`

use std::{
    collections::HashMap,
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    Status, complain,
    curve::{self, Point},
    input, write_json,
};
use crate::{
    LevelError,
    job::{Pace, finish},
    level::{
        Reading,
        pack::Listed,
        text::{counted, printable},
    },
    puzzle::{Board, Symmetry, Trick},
    solver::{Load, Measures, astray},
};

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

#[derive(Serialize)]
struct Row {
    file: String,
    name: String,
    /// The name as people see it.
    #[serde(skip)]
    title: String,
    chapter: Option<String>,
    width: usize,
    height: usize,
    par: Option<u32>,
    optimal_solutions: Option<u32>,
    detour: Option<u32>,
    unreachable_cells: Option<usize>,
    astray: Option<u32>,
    #[serde(flatten)]
    with_pieces: Option<PieceFigures>,
    warnings: Vec<String>,
}

/// Only on levels with pieces.
#[derive(Serialize)]
struct PieceFigures {
    /// `None` where they were too big to search for.
    needs: Option<Vec<Trick>>,
    pushes: Option<u32>,
    crate_changes: Option<u32>,
    load: Option<u32>,
}

impl PieceFigures {
    fn of(measures: &Measures) -> Self {
        let load = measures.par.map(|_| Load::of(&measures.way));
        Self {
            needs: measures.needs.map(|needs| needs.iter().collect()),
            pushes: load.map(|load| load.pushes),
            crate_changes: load.map(|load| load.crate_changes),
            load: load.map(Load::total),
        }
    }
}

impl Check {
    pub fn run(self, out: &mut impl Write) -> io::Result<Status> {
        let (mut first_seen, mut curves) = (HashMap::<String, String>::new(), Vec::new());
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
        let mut skipped = 0;
        let all = self.paths.iter().enumerate().flat_map(|(index, path)| {
            let expanded = input::expand(path);
            skipped += expanded.skipped;
            expanded.levels.into_iter().map(move |listed| (index, listed))
        });
        curves.resize_with(self.paths.len(), Vec::new);
        for (index, listed) in all {
            levels += 1;
            let (path, label) = (listed.file.clone(), label(&listed));
            let measured = listed
                .member
                .reading
                .and_then(|reading| measure(&path, &label, &reading, &mut first_seen));
            let row = match measured {
                Ok(row) => {
                    Row { chapter: Some(listed.chapter).filter(|title| !title.is_empty()), ..row }
                }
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
                complain(format_args!("warning: {label}: {warning}"));
            }
            status = status.max(Status::of_search(row.par.is_some()));
            unsolvable += usize::from(row.par.is_none());
            warnings += row.warnings.len();
            let needs = row.needs().collect();
            curves[index].push(Point {
                chapter: row.chapter.unwrap_or_default(),
                name: row.title,
                par: row.par,
                needs,
            });
        }
        if !self.json {
            for (path, points) in
                self.paths.iter().zip(curves).filter(|(_, points)| points.len() > 1)
            {
                curve::write(out, &input::shown(path), &points)?;
            }
            let (levels, warnings) =
                (counted(levels, "level"), counted(warnings + skipped, "warning"));
            writeln!(out, "\n{levels}: {bad} bad, {unsolvable} with no way through, {warnings}")?;
        }
        Ok(status)
    }
}

/// What tells a level from the others in a message.
fn label(Listed { file, member, is_packed, .. }: &Listed) -> String {
    match member.level().filter(|_| *is_packed) {
        Some(level) => format!("{} in {}", printable(level.title(), 60), input::shown(file)),
        None => input::shown(file),
    }
}

fn measure(
    path: &Path,
    label: &str,
    reading: &Reading,
    first_seen: &mut HashMap<String, String>,
) -> Result<Row, LevelError> {
    let Reading { level, warning, .. } = reading;
    let (puzzle, pace) = (&level.puzzle, &mut Pace::default());
    let measures = finish(Measures::begin(puzzle, pace)).map_err(LevelError::too_big)?;
    let measures = finish(finish(measures.with_lessons(puzzle, pace)).with_counts(puzzle, pace));
    let mut warnings: Vec<String> = warning.iter().map(|&warning| warning.into()).collect();
    warnings.extend(piece_warnings(&puzzle.board, &measures));
    first_seen
        .entry(Symmetry::canonical(&level.puzzle))
        .and_modify(|first| {
            warnings.push(format!("a duplicate of {first}, perhaps mirrored or rotated"))
        })
        .or_insert_with(|| label.into());
    Ok(Row {
        file: path.to_string_lossy().into(),
        name: reading.json_name().into(),
        title: level.title().into(),
        chapter: None,
        width: level.width(),
        height: level.height(),
        par: measures.par,
        optimal_solutions: measures.optimal_solutions,
        detour: measures.detour,
        unreachable_cells: measures.unreachable_count,
        astray: finish(astray(&level.puzzle, &mut Pace::default())),
        with_pieces: puzzle.board.has_pieces().then(|| PieceFigures::of(&measures)),
        warnings,
    })
}

fn piece_warnings(board: &Board, measures: &Measures) -> Vec<String> {
    let mut warnings: Vec<String> = board.unpaired().map(String::from).into_iter().collect();
    for &cell in measures.idle.iter().flatten() {
        warnings.push(format!(
            "the {} at {cell} is idle: par is the same without it",
            board.tile(cell).name()
        ));
    }
    if board.has_pieces()
        && (measures.idle.is_none()
            || measures.needs.is_none()
            || measures.optimal_solutions.is_none())
    {
        warnings.push("it has too many positions for all of its figures to be found".into());
    }
    warnings
}

impl Row {
    fn needs(&self) -> impl Iterator<Item = Trick> {
        self.with_pieces.iter().flat_map(|figures| figures.needs.iter().flatten().copied())
    }

    fn table_line(&self, path: &Path) -> String {
        let figure = |value: Option<u32>| value.map_or("-".into(), |value| value.to_string());
        let figures = [
            format!("{}×{}", self.width, self.height),
            figure(self.par),
            figure(self.detour),
            figure(self.astray),
            figure(self.optimal_solutions),
            figure(self.unreachable_cells.map(|count| count as u32)),
        ];
        let verdict = match self.needs().map(Trick::name).collect::<Vec<_>>() {
            _ if self.par.is_none() => ": no way through".into(),
            needs if needs.is_empty() => String::new(),
            needs => format!(": needs {}", needs.join(", ")),
        };
        table_line(
            figures,
            &format!("{} ({}){verdict}", printable(&self.title, 60), input::shown(path)),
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
