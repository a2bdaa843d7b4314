//! Decides how each tile looks. A new tile needs one arm in each of the three matches here:
//! its colour from far away, the part of it that never changes, and the part that does.

use ecolor::Color32;

use super::{
    terrain::{draw_goal, draw_pit},
    walls::draw_walls,
};
use crate::{
    picture::{Scenery, Shape, THEME},
    puzzle::{Board, Cell, Tile},
};

/// Returns the colour of a cell that is too small for a shape of its own.
pub(crate) fn plain_colour(board: &Board, cell: Cell) -> Color32 {
    match board.tile(cell) {
        Tile::Floor
        | Tile::Crate
        | Tile::Plate
        | Tile::Door
        | Tile::CrateOnPlate
        | Tile::PlankLeft
        | Tile::PlankRight
        | Tile::PlankTop
        | Tile::PlankBottom => Scenery::plain().board.floor,
        Tile::Wall => Scenery::plain().board.wall,
        Tile::Goal => THEME.board.goal,
        Tile::Pit => THEME.board.pit,
    }
}

/// Draws the part of the tile at `cell` that never changes. The floor must be drawn already.
pub(crate) fn draw_tile(
    board: &Board,
    cell: Cell,
    scenery: &Scenery,
    scale: f32,
    out: &mut Vec<Shape>,
) {
    match board.tile(cell) {
        Tile::Floor
        | Tile::Crate
        | Tile::Plate
        | Tile::Door
        | Tile::CrateOnPlate
        | Tile::PlankLeft
        | Tile::PlankRight
        | Tile::PlankTop
        | Tile::PlankBottom => {}
        Tile::Wall => draw_walls([cell, cell], &|_| true, scenery, scale, out),
        Tile::Goal => draw_goal(cell, scale, out),
        Tile::Pit => draw_pit(board, cell, out),
    }
}

/// The part of a tile that changes as the level is played. `picture/pieces.rs` has its shapes.
///
/// Pieces are drawn in the order of this enum, so that planks and crates lie on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PiecePicture {
    /// What lies in this pit once it is filled.
    FilledPit(Cell),
    Plate(Cell),
    Door(Cell),
    /// The plank with this index in reading order.
    Plank(usize),
    /// The crate with this index in reading order. Crates are all alike, so an index is enough.
    Crate(usize),
}

impl PiecePicture {
    /// Returns every piece of `board`, in the order in which they are drawn.
    pub fn all(board: &Board) -> impl Iterator<Item = Self> + '_ {
        let mut pieces = Vec::new();
        let mut crates = (0..).map(Self::Crate);
        let mut planks = (0..).map(Self::Plank);
        for tile in Tile::pieces() {
            for cell in board.cells_of(tile) {
                match tile {
                    Tile::Floor | Tile::Wall | Tile::Goal => {}
                    Tile::Pit => pieces.push(Self::FilledPit(cell)),
                    Tile::Crate => pieces.extend(crates.next()),
                    Tile::Plate => pieces.push(Self::Plate(cell)),
                    Tile::Door => pieces.push(Self::Door(cell)),
                    Tile::CrateOnPlate => {
                        pieces.push(Self::Plate(cell));
                        pieces.extend(crates.next());
                    }
                    Tile::PlankLeft | Tile::PlankTop => pieces.extend(planks.next()),
                    // The other half stands for the whole plank.
                    Tile::PlankRight | Tile::PlankBottom => {}
                }
            }
        }
        pieces.sort();
        pieces.into_iter()
    }
}
