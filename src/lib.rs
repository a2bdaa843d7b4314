//! Pivotbot is a puzzle: a robot two cells long slides and swings through a walled grid to a goal.
//!
//! This library holds its rules, level formats and solver. With `default-features = false` it
//! builds without the game, and so without Bevy.
//!
//! A [`Solver`] answers for any [`Position`] of a level. If the level is too big to search, it
//! returns an error.
//!
//! ```
//! let level = pivotbot::Level::parse("RR$.~~G")?;
//! let mut position = level.first_position();
//!
//! let solution = level.solver().solve(&position)?.expect("it has a way through");
//! for &step in solution.moves() {
//!     position = level.step(&position, step)?;
//! }
//! assert!(level.is_solved_at(position.pose()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A level of walls alone is never too big, and a [`Pose`] says all about its position. So there is
//! a shorter way:
//!
//! ```
//! use pivotbot::Level;
//!
//! // A level in RON, a share code, or a bare board like this one.
//! let level = Level::parse("[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]")?;
//! assert_eq!(level.par(), Some(7));
//!
//! let mut pose = level.start();
//! for &step in level.solve().expect("it has a way through").moves() {
//!     pose = level.apply(pose, step)?;
//! }
//! assert!(level.is_solved_at(pose));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The game and the command line each use a part of the shared code. The build that has both
// still finds what neither uses.
#![cfg_attr(any(not(feature = "game"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(feature = "game")]
mod game;
mod generator;
mod job;
mod level;
mod music;
mod picture;
mod puzzle;
mod rng;
mod solver;
#[cfg(not(target_arch = "wasm32"))]
mod system_fonts;

pub use level::{Level, LevelError};
pub use puzzle::{Blocked, Cell, Move, Pose, Position, UnknownMove};
pub use solver::{Solution, Solver, TooBig};

/// The body of the program's `main`. It is no part of the library's interface.
#[doc(hidden)]
pub fn run_program() -> std::process::ExitCode {
    cfg_select! {
        not(target_arch = "wasm32") => { cli::run() }
        feature = "game" => { game::run(game::Launch::Menu) }
        _ => { std::process::ExitCode::SUCCESS }
    }
}
