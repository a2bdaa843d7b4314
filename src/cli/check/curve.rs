//! Writes a pack's difficulty curve: bar charts of par and of bite, and where each trick is first needed.
//! It adds a note for each trick that the pack does not teach alone.

use std::io::{self, Write};

use crate::{
    cli::argument::MAX_TITLE_LENGTH,
    level::text::printable,
    puzzle::{Trick, Tricks},
    solver::MAX_BITE,
};

/// From the lowest to the highest.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const UNSOLVABLE_MARK: char = '×';
const UNKNOWN_MARK: char = '?';
const MAX_BARS_PER_LINE: usize = 24;

/// One level on the curve.
pub(super) struct CurvePoint {
    /// The title of its chapter. It is empty if the level is in no chapter.
    pub chapter: String,
    pub title: String,
    /// Par or, if that is not proved, the length of the author's solution. `None` if the level is
    /// unsolvable.
    pub par: Option<u32>,
    /// `None` if the level is unsolvable, or too big for its bite to be measured.
    pub bite: Option<u32>,
    pub needs: Tricks,
}

/// Writes the curve of one pack. Each level has a bar, and each chapter starts a new line.
pub(super) fn write(out: &mut impl Write, pack: &str, points: &[CurvePoint]) -> io::Result<()> {
    writeln!(
        out,
        "\nThe curve of {pack}: par, and the tricks that are needed (+ for the first time)"
    )?;
    write_par_chart(out, points)?;
    writeln!(out, "Its bite, on a logarithmic scale up to {MAX_BITE}")?;
    write_bite_chart(out, points)?;
    write_teaching_notes(out, points)
}

/// Splits `points` into the lines of a chart.
fn chart_lines(points: &[CurvePoint]) -> Vec<&[CurvePoint]> {
    let chapters = points.chunk_by(|one, other| one.chapter == other.chapter);
    chapters.flat_map(|chapter| chapter.chunks(MAX_BARS_PER_LINE)).collect()
}

fn write_par_chart(out: &mut impl Write, points: &[CurvePoint]) -> io::Result<()> {
    let max_par = points.iter().filter_map(|point| point.par).max().unwrap_or(1).max(1);
    let lines = chart_lines(points);
    let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);

    let mut known = Tricks::NONE;
    for line in lines {
        let bars: String = line.iter().map(|point| bar(point.par, max_par)).collect();
        let range = describe_range(line.iter().filter_map(|point| point.par));
        let needs: Tricks = line.iter().flat_map(|point| point.needs.iter()).collect();
        let chapter = printable(&line[0].chapter, MAX_TITLE_LENGTH);
        let tricks = list_tricks(needs, known);
        let colon = if chapter.is_empty() || tricks.is_empty() { "" } else { ":" };
        let text = format!("  {bars:width$} {range:>12}  {chapter}{colon}{tricks}");
        writeln!(out, "{}", text.trim_end())?;
        for trick in needs.iter() {
            known.insert(trick);
        }
    }
    Ok(())
}

/// Returns the bar for `figure`, in a chart whose highest bar stands for `max`.
fn bar(figure: Option<u32>, max: u32) -> char {
    let Some(figure) = figure else { return UNSOLVABLE_MARK };
    let height = (u64::from(figure) * BARS.len() as u64).div_ceil(max.into());
    BARS[height.saturating_sub(1) as usize]
}

fn write_bite_chart(out: &mut impl Write, points: &[CurvePoint]) -> io::Result<()> {
    let lines = chart_lines(points);
    let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
    for line in lines {
        let bars: String = line.iter().map(bite_bar).collect();
        let range = describe_range(line.iter().filter_map(|point| point.bite));
        let chapter = printable(&line[0].chapter, MAX_TITLE_LENGTH);
        let text = format!("  {bars:width$} {range:>12}  {chapter}");
        writeln!(out, "{}", text.trim_end())?;
    }
    Ok(())
}

/// Bite spans three powers of ten, so a linear scale would flatten most levels.
fn bite_bar(point: &CurvePoint) -> char {
    match point.bite {
        Some(bite) => bar(Some(bite.clamp(1, MAX_BITE).ilog2()), MAX_BITE.ilog2()),
        None if point.par.is_some() => UNKNOWN_MARK,
        None => UNSOLVABLE_MARK,
    }
}

/// Returns the lowest and the highest of `figures` as text.
fn describe_range(figures: impl Iterator<Item = u32> + Clone) -> String {
    match (figures.clone().min(), figures.max()) {
        (Some(min), Some(max)) => format!("{min} to {max}"),
        _ => "-".into(),
    }
}

/// Returns the names of `tricks`, each after a space. One that is not yet `known` gets a `+`.
fn list_tricks(tricks: Tricks, known: Tricks) -> String {
    let mut list = String::new();
    for trick in tricks.iter() {
        let marker = if known.contains(trick) { "" } else { "+" };
        list += &format!(" {marker}{}", trick.name());
    }
    list
}

/// Writes a note for each trick that is first needed in a level that needs other tricks too.
fn write_teaching_notes(out: &mut impl Write, points: &[CurvePoint]) -> io::Result<()> {
    let mut known = Tricks::NONE;
    for point in points {
        for trick in point.needs.iter() {
            if !known.contains(trick) && !teaches_alone(point.needs, trick, known) {
                write_teaching_note(out, point, trick)?;
            }
        }
        for trick in point.needs.iter() {
            known.insert(trick);
        }
    }
    Ok(())
}

fn write_teaching_note(out: &mut impl Write, point: &CurvePoint, trick: Trick) -> io::Result<()> {
    let title = printable(&point.title, MAX_TITLE_LENGTH);
    let other_tricks: Tricks = point.needs.iter().filter(|&other| other != trick).collect();
    let others = other_tricks.names().join(", ");
    let trick = trick.name();
    writeln!(
        out,
        "note: {title} combines {trick} with {others} before any level teaches {trick} alone"
    )
}

/// Whether a level with these `needs` teaches `trick` alone. It may also need the prerequisites of
/// `trick`, if they are `known` from earlier levels.
fn teaches_alone(needs: Tricks, trick: Trick, known: Tricks) -> bool {
    let is_known_prerequisite =
        |other: Trick| known.contains(other) && prerequisites(trick).contains(other);
    needs.iter().all(|other| other == trick || is_known_prerequisite(other))
}

/// Returns the tricks by which `trick` is done. For example, a push or a swat fills a pit.
fn prerequisites(trick: Trick) -> Tricks {
    match trick {
        Trick::Overhang | Trick::Push | Trick::Swat | Trick::Hold | Trick::Shove | Trick::Spin => {
            Tricks::NONE
        }
        Trick::Relay | Trick::Raft => Tricks::of(&[Trick::Shove, Trick::Spin]),
        Trick::Double | Trick::Fill | Trick::Weight => Tricks::of(&[Trick::Push, Trick::Swat]),
        Trick::Prop => Tricks::of(&[Trick::Push, Trick::Swat, Trick::Hold, Trick::Weight]),
    }
}
