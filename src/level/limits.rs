//! The limits on the size of a file and of a board, and the errors for input that is past them.

use std::ops::Range;

use super::error::{LevelError, SpanError};
use crate::puzzle::MAX_SIDE;

/// The most bytes that the file of a level or a pack may have.
pub(super) const MAX_BYTES: usize = 16 << 20;

/// Refuses a length of more than [`MAX_BYTES`].
pub(super) fn check_size(bytes: usize) -> Result<(), LevelError> {
    if bytes > MAX_BYTES {
        let message = "this is larger than the limit of 16 MiB for a level or a pack";
        return Err(LevelError::new(message));
    }
    Ok(())
}

/// The error for a board that has too many rows or columns.
pub(super) fn board_too_large(span: Range<usize>) -> SpanError {
    SpanError::at(span, format!("the board is larger than the limit of {MAX_SIDE} cells a side"))
}
