//! The limits on the size of a pack.

use super::{Pack, PackLevel};
use crate::level::{error::SpanError, phrases::counted};

const MAX_LEVELS: usize = 2000;
const MAX_CHAPTERS: usize = 2000;
/// As many cells as four of the largest boards have.
const MAX_CELLS: usize = 4 << 20;

/// The counts that are limited. A reader checks them as it goes, so that it stops early.
#[derive(Clone, Copy, Default)]
pub(super) struct PackSize {
    pub levels: usize,
    pub chapters: usize,
    /// The cells of all valid levels together.
    pub cells: usize,
}

impl PackSize {
    /// Counts what `pack` holds.
    pub fn measure(pack: &Pack) -> Self {
        let valid_levels = pack.levels().filter_map(PackLevel::level);
        Self {
            levels: pack.levels().count(),
            chapters: pack.chapters.len(),
            cells: valid_levels.map(|level| level.puzzle.board.area()).sum(),
        }
    }

    /// Refuses a size that is past a limit, and names that limit.
    pub fn check(self) -> Result<(), SpanError> {
        let limit = if self.levels > MAX_LEVELS {
            counted(MAX_LEVELS, "level")
        } else if self.chapters > MAX_CHAPTERS {
            counted(MAX_CHAPTERS, "chapter")
        } else if self.cells > MAX_CELLS {
            format!("{MAX_CELLS} cells in all")
        } else {
            return Ok(());
        };
        let message = format!("this is more than a pack's limit of {limit}");
        Err(SpanError::new(message).help("split it in two"))
    }
}
