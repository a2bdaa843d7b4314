//! The figures and warnings of one level, as a line of the table and as JSON.

use std::path::Path;

use serde::Serialize;

use crate::{
    Level,
    cli::{input, progress},
    job::WorkCounter,
    level::{ParsedLevel, text::printable},
    puzzle::{Board, Trick},
    solver::{Load, Measures, astray},
};

#[derive(Serialize)]
pub(super) struct Row {
    file: String,
    name: String,
    /// The name as people see it.
    #[serde(skip)]
    pub title: String,
    pub chapter: Option<String>,
    width: usize,
    height: usize,
    pub par: Option<u32>,
    optimal_solutions: Option<u32>,
    detour: Option<u32>,
    unreachable_cells: Option<usize>,
    astray: Option<u32>,
    #[serde(flatten)]
    with_pieces: Option<PieceFigures>,
    pub warnings: Vec<String>,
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
        let load = measures.par.map(|_| Load::of(&measures.path));
        Self {
            needs: measures.needs.map(|needs| needs.iter().collect()),
            pushes: load.map(|load| load.pushes),
            crate_changes: load.map(|load| load.crate_changes),
            load: load.map(Load::total),
        }
    }
}

fn piece_warnings(board: &Board, measures: &Measures) -> Vec<String> {
    let mut warnings: Vec<String> =
        board.plate_door_mismatch().map(String::from).into_iter().collect();
    for piece in measures.idle.iter().flatten() {
        let (name, cell) = (piece.tile.name(), piece.cells[0]);
        warnings.push(format!("the {name} at {cell} is idle: par is the same without it"));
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
    pub fn new(path: &Path, reading: &ParsedLevel, measures: &Measures) -> Self {
        let ParsedLevel { level, warning, .. } = reading;
        let mut warnings: Vec<String> = warning.iter().map(|&warning| warning.into()).collect();
        warnings.extend(piece_warnings(&level.puzzle.board, measures));
        Self {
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
            astray: progress::show("measuring", astray(&level.puzzle, &mut WorkCounter::default())),
            with_pieces: level.puzzle.board.has_pieces().then(|| PieceFigures::of(measures)),
            warnings,
        }
    }

    pub fn needs(&self) -> impl Iterator<Item = Trick> {
        self.with_pieces.iter().flat_map(|figures| figures.needs.iter().flatten().copied())
    }

    pub fn table_line(&self, path: &Path) -> String {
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

pub(super) fn table_heading() -> String {
    let headings = ["size", "par", "detour", "astray", "solutions", "unreachable"];
    table_line(headings.map(String::from), "level")
}

/// The line of a level that is too big to search.
pub(super) fn too_big_line(path: &Path, level: &Level) -> String {
    let size = format!("{}×{}", level.width(), level.height());
    let name = format!("{} ({})", printable(level.title(), 60), input::shown(path));
    table_line(
        [&size, "?", "-", "-", "-", "-"].map(String::from),
        &format!("{name}: too big to search"),
    )
}

/// The name comes last, so that no name, however wide its letters, upsets the columns.
fn table_line(
    [size, par, detour, astray, solutions, unreachable]: [String; 6],
    level: &str,
) -> String {
    format!("{size:>9} {par:>6} {detour:>6} {astray:>6} {solutions:>10} {unreachable:>11}  {level}")
}
