//! A solution as text.

use std::io::{self, Write};

use crate::puzzle::{Board, Cell, Position, Tile, Transition};

/// Boards up to this wide are drawn with the number of each move, and wider ones a letter a cell.
const NUMBERED_WIDTH: i32 = 32;
const DRAWN_WIDTH: i32 = 200;

/// The board and the moves. Among crates that is done for each leg, up to and with the next push.
pub(super) fn write(
    out: &mut impl Write,
    board: &Board,
    from: &Position,
    way: &[Transition],
) -> io::Result<()> {
    if way.is_empty() {
        return write_leg(out, board, from, way, 0);
    }
    let mut before = 0;
    for leg in way.split_inclusive(|made| made.pushes().next().is_some()) {
        if before > 0 {
            writeln!(out)?;
        }
        write_leg(out, board, &leg[0].from, leg, before)?;
        before += leg.len();
    }
    Ok(())
}

/// Each cell that the robot covers is marked by the move that first takes it there.
fn write_leg(
    out: &mut impl Write,
    board: &Board,
    from: &Position,
    leg: &[Transition],
    before: usize,
) -> io::Result<()> {
    if board.width() > DRAWN_WIDTH {
        writeln!(out, "Too wide to draw here: `pivotbot render --solution` makes a picture.")?;
    } else {
        let mut reached = vec![None; board.area()];
        for (index, made) in leg.iter().enumerate().rev() {
            made.to
                .pose
                .cells()
                .into_iter()
                .for_each(|cell| reached[board.index(cell)] = Some(before + index + 1));
        }
        let is_numbered =
            board.width() <= NUMBERED_WIDTH && (leg.len() < 100 || board.has_pieces());
        for row in 0..board.height() {
            for cell in (0..board.width()).map(|column| Cell::new(row, column)) {
                let mark = match (board.glyph_at(from, cell), reached[board.index(cell)]) {
                    ('.', Some(number)) if is_numbered => number.to_string(),
                    ('.', Some(_)) => "*".into(),
                    ('.', None) => "·".into(),
                    _ if board.tile(cell) == Tile::Wall => {
                        "█".repeat(if is_numbered { 3 } else { 1 })
                    }
                    (glyph, _) => glyph.into(),
                };
                if is_numbered { write!(out, "{mark:^3}")? } else { write!(out, "{mark}")? }
            }
            writeln!(out)?;
        }
    }
    writeln!(out)?;
    for line in leg.chunks(10) {
        writeln!(
            out,
            "{}",
            line.iter().map(|made| made.sweep.step.name()).collect::<Vec<_>>().join(" ")
        )?;
    }
    for push in leg.iter().flat_map(Transition::pushes) {
        writeln!(
            out,
            "  the crate at {} {} {}",
            push.from,
            if push.fills { "fills the pit at" } else { "goes to" },
            push.to
        )?;
    }
    Ok(())
}
