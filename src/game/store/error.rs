//! The reasons why a document cannot be saved, and their wording for the player.

use std::{fmt, io};

use crate::game::platform::disk;

/// Why a document was not saved.
pub(crate) enum SaveError {
    /// The file with this name is from a newer Pivotbot, so it must not be overwritten.
    Newer(String),
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Writes the cause, worded to follow "Cannot …:".
impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer(file) => f.write_str(&tr!("cause-newer-file", file = file)),
            Self::Io(error) => f.write_str(&disk::describe_error(error)),
        }
    }
}

impl SaveError {
    /// Returns the warning that the player sees when a save in the background fails.
    pub(super) fn warning(&self) -> String {
        match self {
            Self::Newer(file) => {
                tr!("store-newer-file", file = file)
            }
            Self::Io(_) => {
                tr!("store-failed", cause = self.to_string())
            }
        }
    }
}
