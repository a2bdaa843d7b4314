//! The exit status of a command.

use std::process::ExitCode;

/// How a command ended. If it handles several levels, the highest status counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CommandStatus {
    Success = 0,
    /// A level is unsolvable, or the generator found no level that meets the requirements.
    NotFound = 1,
    /// The input or the usage is wrong, or a level is too big to search.
    BadInput = 2,
}

impl CommandStatus {
    /// Returns the status of a search that has or has not found what it looked for.
    pub fn from_found(is_found: bool) -> Self {
        if is_found { Self::Success } else { Self::NotFound }
    }
}

impl From<CommandStatus> for ExitCode {
    fn from(status: CommandStatus) -> Self {
        Self::from(status as u8)
    }
}
