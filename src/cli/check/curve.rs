//! How a pack's par rises and falls, and where it brings in each trick.

use std::io::{self, Write};

use crate::{
    level::text::printable,
    puzzle::{Trick, Tricks},
};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const BARS_A_LINE: usize = 24;

pub(super) struct Point {
    pub chapter: String,
    pub name: String,
    /// `None` for a level with no way through.
    pub par: Option<u32>,
    pub needs: Tricks,
}

/// A line a chapter, with a bar a level.
pub(super) fn write(out: &mut impl Write, title: &str, points: &[Point]) -> io::Result<()> {
    let highest = points.iter().filter_map(|point| point.par).max().unwrap_or(1).max(1);
    let chapters = points.chunk_by(|one, other| one.chapter == other.chapter);
    let lines: Vec<&[Point]> = chapters.flat_map(|chapter| chapter.chunks(BARS_A_LINE)).collect();
    let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
    writeln!(
        out,
        "\nThe curve of {title}: par, and the tricks that are needed (+ for the first time)"
    )?;
    let mut known = Tricks::NONE;
    for line in lines {
        let bar =
            |par: u32| BARS[((u64::from(par) * 8).div_ceil(highest.into()).max(1) - 1) as usize];
        let bars: String = line.iter().map(|point| point.par.map_or('×', bar)).collect();
        let pars = line.iter().filter_map(|point| point.par);
        let range = pars
            .clone()
            .min()
            .zip(pars.max())
            .map_or("-".into(), |(least, most)| format!("{least} to {most}"));
        let needs: Tricks = line.iter().flat_map(|point| point.needs.iter()).collect();
        let name = |trick: Trick| {
            format!(" {}{}", if known.contains(trick) { "" } else { "+" }, trick.name())
        };
        let (chapter, tricks) =
            (printable(&line[0].chapter, 60), needs.iter().map(name).collect::<String>());
        let colon = if chapter.is_empty() || tricks.is_empty() { "" } else { ":" };
        writeln!(
            out,
            "{}",
            format!("  {bars:width$} {range:>12}  {chapter}{colon}{tricks}").trim_end()
        )?;
        known = known.iter().chain(needs.iter()).collect();
    }
    for (trick, point) in untaught(points) {
        let others: Vec<&str> =
            point.needs.iter().filter(|&other| other != trick).map(Trick::name).collect();
        let (trick, name) = (trick.name(), printable(&point.name, 60));
        writeln!(
            out,
            "note: {name} combines {trick} with {} before any level teaches {trick} alone",
            others.join(", ")
        )?;
    }
    Ok(())
}

/// The tricks that `trick` is done by. A level that has those with it still has it alone.
fn means(trick: Trick) -> Tricks {
    Tricks::of(match trick {
        Trick::Double | Trick::Fill | Trick::Weight => &[Trick::Push, Trick::Swat],
        Trick::Prop => &[Trick::Push, Trick::Swat, Trick::Hold, Trick::Weight],
        _ => &[],
    })
}

/// Each trick that is first needed together with another, unless that is a known means to it.
fn untaught(points: &[Point]) -> Vec<(Trick, &Point)> {
    let (mut known, mut found) = (Tricks::NONE, Vec::new());
    for point in points {
        for trick in point.needs.iter().filter(|&trick| !known.contains(trick)) {
            let is_fair = |other: Trick| {
                other == trick || known.contains(other) && means(trick).contains(other)
            };
            found.extend((!point.needs.iter().all(is_fair)).then_some((trick, point)));
        }
        known = known.iter().chain(point.needs.iter()).collect();
    }
    found
}
