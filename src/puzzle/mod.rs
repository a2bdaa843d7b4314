//! The rules: boards, what a move does, a play session with its history, and what an author may draw.

mod board;
mod cell;
mod cell_set;
pub(crate) mod drawing;
mod history;
mod medal;
mod moves;
mod patch;
mod pose;
mod position;
mod session;
mod step;
mod sweep;
mod symmetry;
mod trick;

pub(crate) use board::{Board, MAX_SIDE, Puzzle, Tile};
pub use cell::Cell;
pub(crate) use cell_set::{CellSet, TILE_STRIDE, bits};
pub(crate) use history::History;
pub(crate) use medal::Medal;
pub use moves::{Move, UnknownMove};
pub(crate) use patch::{MAX_SIDE_WITH_PIECES, Patch};
pub use pose::Pose;
pub(crate) use position::Layout;
pub use position::Position;
pub(crate) use session::{Change, Session};
pub use step::Blocked;
pub(crate) use step::{Obstacle, Push, Refusal, Transition};
pub(crate) use sweep::Sweep;
pub(crate) use symmetry::Symmetry;
pub(crate) use trick::{Trick, Tricks};
