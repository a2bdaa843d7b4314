//! The rules of the game: boards, what a move does, a play session with undo, and editing a board.
//!
//! [`Board::step`] is the one function that makes a move. Nothing here knows of files or of Bevy.

mod board;
mod cell;
mod cell_set;
pub(crate) mod editing;
mod history;
mod layout;
mod medal;
mod moves;
mod piece_setup;
mod pose;
mod poses;
mod position;
mod rules;
mod session;
mod setup;
mod small_cell_set;
mod step;
mod sweep;
mod symmetry;
mod tile;
mod transition;
mod trick;

pub(crate) use board::{Board, MAX_SIDE};
pub use cell::Cell;
pub(crate) use cell_set::{BLOCK_STRIDE, CellSet, cells_in_block};
pub(crate) use history::History;
pub(crate) use layout::Layout;
pub(crate) use medal::Medal;
pub use moves::{Move, UnknownMove};
pub use pose::Pose;
pub(crate) use poses::Poses;
pub use position::Position;
pub(crate) use rules::SmallBoard;
pub(crate) use session::{Session, SessionChange};
pub(crate) use setup::Puzzle;
pub(crate) use small_cell_set::{MAX_SIDE_WITH_PIECES, SmallCellSet};
pub(crate) use sweep::Sweep;
pub(crate) use symmetry::Symmetry;
pub(crate) use tile::{Tile, TileRole};
pub use transition::Blocked;
pub(crate) use transition::{Obstacle, PlankMove, Push, Refusal, Transition, tricks_used};
pub(crate) use trick::{Trick, Tricks};
