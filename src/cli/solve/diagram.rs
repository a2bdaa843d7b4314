//! Writes a solution as text: the board with the robot's path marked on it, and then the moves.
//!
//! Among crates and planks, it does that for each leg. A leg ends with a move that moves one of them.

use std::io::{self, Write};

use crate::puzzle::{Board, Cell, PlankMove, Position, Tile, Transition};

/// A wider board has one character per cell, and so no room for the numbers of the moves.
const MAX_NUMBERED_WIDTH: i32 = 32;
/// A maze with a longer solution has no numbers either.
const MAX_NUMBERED_MAZE_MOVES: usize = 99;
/// A wider board is not drawn at all.
const MAX_DRAWN_WIDTH: i32 = 200;
/// The characters per cell on a board with numbers.
const NUMBERED_CELL_WIDTH: usize = 3;
const MOVES_PER_LINE: usize = 10;

/// A part of a solution that gets a drawing of its own.
struct DiagramLeg<'a> {
    start: &'a Position,
    moves: &'a [Transition],
    /// How many moves of the solution come before it.
    moves_before: usize,
}

/// Writes the solution `path`, which starts at `from`. If `path` is empty, it writes the bare board.
pub(super) fn write(
    out: &mut impl Write,
    board: &Board,
    from: &Position,
    path: &[Transition],
) -> io::Result<()> {
    if path.is_empty() {
        return write_leg(out, board, &DiagramLeg { start: from, moves: &[], moves_before: 0 });
    }
    let mut moves_before = 0;
    for moves in path.split_inclusive(|transition| transition.moves_a_piece()) {
        if moves_before > 0 {
            writeln!(out)?;
        }
        write_leg(out, board, &DiagramLeg { start: &moves[0].from, moves, moves_before })?;
        moves_before += moves.len();
    }
    Ok(())
}

fn write_leg(out: &mut impl Write, board: &Board, leg: &DiagramLeg) -> io::Result<()> {
    if board.width() > MAX_DRAWN_WIDTH {
        writeln!(out, "Too wide to draw here: `pivotbot render --solution` makes a picture.")?;
    } else {
        write_board(out, board, leg)?;
    }
    writeln!(out)?;
    for line in leg.moves.chunks(MOVES_PER_LINE) {
        let names: Vec<&str> = line.iter().map(|transition| transition.sweep.step.name()).collect();
        writeln!(out, "{}", names.join(" "))?;
    }
    for plank in leg.moves.iter().flat_map(Transition::plank_moves) {
        writeln!(out, "  {}", describe_plank_move(plank))?;
    }
    for push in leg.moves.iter().flat_map(Transition::pushes) {
        let action = if push.fills { "fills the water at" } else { "goes to" };
        writeln!(out, "  the crate at {} {action} {}", push.from, push.to)?;
    }
    Ok(())
}

fn describe_plank_move(PlankMove { sweep, sinks, .. }: PlankMove) -> String {
    let action = match sweep.pivot {
        Some(pivot) => format!("turns {} about {pivot}", sweep.step),
        None => format!("slides {}", sweep.step),
    };
    let result = if sinks { ", and sinks" } else { "" };
    format!("the plank at {} {action}{result}", sweep.from.anchor())
}

/// Draws the board at the start of `leg`, with a mark on each floor cell that the robot will cover.
fn write_board(out: &mut impl Write, board: &Board, leg: &DiagramLeg) -> io::Result<()> {
    let first_visits = first_visits(board, leg);
    let is_long_maze = leg.moves.len() > MAX_NUMBERED_MAZE_MOVES && !board.has_pieces();
    let is_numbered = board.width() <= MAX_NUMBERED_WIDTH && !is_long_maze;
    let cell_width = if is_numbered { NUMBERED_CELL_WIDTH } else { 1 };

    for row in 0..board.height() {
        for column in 0..board.width() {
            let cell = Cell::new(row, column);
            let glyph = board.glyph_at(leg.start, cell);
            let text = if glyph == Tile::Floor.glyph() {
                floor_text(first_visits[board.index(cell)], is_numbered)
            } else if board.tile(cell) == Tile::Wall {
                "█".repeat(cell_width)
            } else {
                glyph.to_string()
            };
            write!(out, "{text:^cell_width$}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// For each cell in reading order, returns the number of the move that first takes the robot there.
fn first_visits(board: &Board, leg: &DiagramLeg) -> Vec<Option<usize>> {
    let mut visits = vec![None; board.area()];
    for (index, transition) in leg.moves.iter().enumerate() {
        for cell in transition.to.pose.cells() {
            visits[board.index(cell)].get_or_insert(leg.moves_before + index + 1);
        }
    }
    visits
}

fn floor_text(first_visit: Option<usize>, is_numbered: bool) -> String {
    match first_visit {
        Some(move_number) if is_numbered => move_number.to_string(),
        Some(_) => "*".into(),
        None => "·".into(),
    }
}
