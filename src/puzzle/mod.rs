//! The rules: boards, poses, the eight moves, and a play session with its history.

mod board;
mod cell;
mod cell_set;
mod moves;
mod pose;
mod session;
mod symmetry;

pub use board::Blocked;
pub(crate) use board::{Board, MAX_SIDE, Puzzle, Tile};
pub use cell::Cell;
pub(crate) use cell_set::{CellSet, TILE_STRIDE, bits};
pub(crate) use moves::Sweep;
pub use moves::{Move, UnknownMove};
pub use pose::Pose;
pub(crate) use session::{History, Session};
pub(crate) use symmetry::Symmetry;
