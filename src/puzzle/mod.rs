//! The rules: boards, what a move does, a play session with its history, and what an author may draw.

mod board;
mod cell;
mod cell_set;
pub(crate) mod drawing;
mod history;
mod medal;
mod moves;
mod pose;
mod session;
mod step;
mod symmetry;

pub(crate) use board::{Board, MAX_SIDE, Puzzle, Tile};
pub use cell::Cell;
pub(crate) use cell_set::{CellSet, TILE_STRIDE, bits};
pub(crate) use history::History;
pub(crate) use medal::Medal;
pub use moves::{Move, UnknownMove};
pub use pose::Pose;
pub(crate) use session::{Change, Session};
pub use step::Blocked;
pub(crate) use step::{Obstacle, Position, Refusal, Sweep, Transition};
pub(crate) use symmetry::Symmetry;
