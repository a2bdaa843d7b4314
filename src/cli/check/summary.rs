//! Counts what `check` finds in all of its arguments, and detects duplicate levels among them.

use std::{collections::HashMap, fmt};

use crate::{Level, cli::status::CommandStatus, level::text::counted, puzzle::Symmetry};

/// The counts so far. It displays as the last line of `check`.
#[derive(Default)]
pub(super) struct CheckSummary {
    pub levels: usize,
    /// Levels that are not valid.
    pub bad: usize,
    pub unsolvable: usize,
    /// Levels that are too big to search, and are not known to have a solution.
    pub too_big: usize,
    /// Levels that are too big to search, but that their own `solution` wins.
    pub proved_by_solution: usize,
    pub warnings: usize,
    /// The heading that the table is under. It is printed again whenever the columns change.
    pub last_heading: String,
    /// Maps a board to the label of the first level that has it. The board is in a canonical form,
    /// which its mirror images and rotations share.
    first_labels: HashMap<String, String>,
}

impl CheckSummary {
    /// Stores the board of `level`. Returns a warning if an earlier level has the same board.
    pub fn check_for_duplicate(&mut self, level: &Level, label: &str) -> Option<String> {
        let board = Symmetry::canonical(&level.puzzle);
        if let Some(first) = self.first_labels.get(&board) {
            return Some(format!("a duplicate of {first}, perhaps mirrored or rotated"));
        }
        self.first_labels.insert(board, label.into());
        None
    }

    /// Returns the exit status. Warnings do not change it.
    pub fn status(&self) -> CommandStatus {
        if self.bad > 0 || self.too_big > 0 {
            CommandStatus::BadInput
        } else if self.unsolvable > 0 {
            CommandStatus::NotFound
        } else {
            CommandStatus::Success
        }
    }
}

impl fmt::Display for CheckSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", counted(self.levels, "level"))?;
        write!(f, "{} bad, ", self.bad)?;
        write!(f, "{} with no way through, ", self.unsolvable)?;
        if self.too_big > 0 {
            write!(f, "{} too big to search, ", self.too_big)?;
        }
        if self.proved_by_solution > 0 {
            write!(f, "{} proved only by a given solution, ", self.proved_by_solution)?;
        }
        write!(f, "{}", counted(self.warnings, "warning"))
    }
}
