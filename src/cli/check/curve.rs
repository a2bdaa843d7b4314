//! Writes a pack's difficulty curve: a bar chart of its pars, and where each trick is first needed.
//! It adds a note for each trick that the pack does not teach alone.

use std::io::{self, Write};

use crate::{
    cli::argument::MAX_TITLE_LENGTH,
    level::text::printable,
    puzzle::{Trick, Tricks},
};

/// From the lowest to the highest.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const UNSOLVABLE_MARK: char = '×';
const MAX_BARS_PER_LINE: usize = 24;

/// One level on the curve.
pub(super) struct CurvePoint {
    /// The title of its chapter. It is empty if the level is in no chapter.
    pub chapter: String,
    pub title: String,
    /// Par or, if that is not proved, the length of the author's solution. `None` if the level is
    /// unsolvable.
    pub par: Option<u32>,
    pub needs: Tricks,
}

/// Writes the curve of one pack. Each level has a bar, and each chapter starts a new line.
pub(super) fn write(out: &mut impl Write, pack: &str, points: &[CurvePoint]) -> io::Result<()> {
    writeln!(
        out,
        "\nThe curve of {pack}: par, and the tricks that are needed (+ for the first time)"
    )?;
    write_chart(out, points)?;
    write_teaching_notes(out, points)
}

fn write_chart(out: &mut impl Write, points: &[CurvePoint]) -> io::Result<()> {
    let max_par = points.iter().filter_map(|point| point.par).max().unwrap_or(1).max(1);
    let chapters = points.chunk_by(|one, other| one.chapter == other.chapter);
    let lines: Vec<&[CurvePoint]> =
        chapters.flat_map(|chapter| chapter.chunks(MAX_BARS_PER_LINE)).collect();
    let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);

    let mut known = Tricks::NONE;
    for line in lines {
        let bars: String = line.iter().map(|point| bar(point.par, max_par)).collect();
        let range = par_range(line);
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

/// Returns the bar for `par`, in a chart whose highest bar stands for `max_par`.
fn bar(par: Option<u32>, max_par: u32) -> char {
    let Some(par) = par else { return UNSOLVABLE_MARK };
    let height = (u64::from(par) * BARS.len() as u64).div_ceil(max_par.into());
    BARS[height.saturating_sub(1) as usize]
}

/// Returns the lowest and the highest par as text.
fn par_range(points: &[CurvePoint]) -> String {
    let pars = || points.iter().filter_map(|point| point.par);
    match (pars().min(), pars().max()) {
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
