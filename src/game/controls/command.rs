//! Lists the commands that the player can give, with any device.

use serde::{Deserialize, Serialize};

use crate::Move;

/// What a key, a gamepad button or a click asks the top screen to do. The variants' names are saved
/// in the player's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Command {
    /// Moves the robot, or the cursor of a menu.
    Move(Move),
    Undo,
    Redo,
    Restart,
    /// Switches the hint on or off. The hint shows a solution from the current position.
    Hint,
    /// Shows only the next move of a solution.
    Nudge,
    /// Lets a ghost of the robot play the solution.
    WatchGhost,
    /// Shows how the solver searches the level.
    WatchSearch,
    /// Undoes moves until par can be reached again.
    Rewind,
    /// Plays the player's solution beside the best one.
    Compare,
    /// Chooses a menu's item, or goes on from a solved level.
    Confirm,
    PreviousLevel,
    NextLevel,
    /// Shows or hides the key for each move on the board.
    KeyCaps,
    ZoomIn,
    ZoomOut,
    /// Shows the whole board.
    Overview,
    Help,
    /// Switches between playing and editing.
    Editor,
    FullScreen,
    /// Undoes moves until the level can be solved again.
    BackOut,
    /// Gives a clue to the solution.
    Clue,
    /// Switches the sound off or on.
    Mute,
    /// Says what is round the robot, and which moves it can make.
    Surroundings,
    /// Says how large the board is, and where its goals and pieces are.
    DescribeBoard,
    /// Opens the screen that reads out any cell.
    ReadCells,

    // The player cannot change the keys of the commands below.
    /// Closes the top screen, or opens the menu of a level.
    Back,
    /// Moves the view across the board.
    Pan(Move),
    /// Copies the level to the clipboard.
    Copy(ShareFormat),
    Paste,
}

impl Command {
    /// Returns the commands whose keys the player may change, in the order of the keys menu.
    pub fn rebindable() -> impl Iterator<Item = Self> {
        let others = [
            Self::Undo,
            Self::Redo,
            Self::Restart,
            Self::Clue,
            Self::Hint,
            Self::Nudge,
            Self::WatchGhost,
            Self::WatchSearch,
            Self::Rewind,
            Self::BackOut,
            Self::Compare,
            Self::Confirm,
            Self::PreviousLevel,
            Self::NextLevel,
            Self::KeyCaps,
            Self::ZoomIn,
            Self::ZoomOut,
            Self::Overview,
            Self::Help,
            Self::Editor,
            Self::FullScreen,
            Self::Mute,
            Self::Surroundings,
            Self::DescribeBoard,
            Self::ReadCells,
        ];
        Move::ALL.into_iter().map(Self::Move).chain(others)
    }

    /// Returns the command's name for the player.
    pub fn label(self) -> String {
        match self {
            Self::Move(step) if step.is_turn() => tr!("command-turn", way = step.name()),
            Self::Move(step) => tr!("command-slide", way = step.name()),
            Self::Undo => tr!("command-undo"),
            Self::Redo => tr!("command-redo"),
            Self::Restart => tr!("command-restart"),
            Self::Clue => tr!("command-clue"),
            Self::Mute => tr!("command-mute"),
            Self::Surroundings => tr!("command-surroundings"),
            Self::DescribeBoard => tr!("command-describe-board"),
            Self::ReadCells => tr!("command-read-cells"),
            Self::Hint => tr!("command-hint"),
            Self::Nudge => tr!("command-nudge"),
            Self::WatchGhost => tr!("command-watch-ghost"),
            Self::WatchSearch => tr!("command-watch-search"),
            Self::Rewind => tr!("command-rewind"),
            Self::BackOut => tr!("command-back-out"),
            Self::Compare => tr!("command-compare"),
            Self::Confirm => tr!("command-confirm"),
            Self::PreviousLevel => tr!("command-previous-level"),
            Self::NextLevel => tr!("command-next-level"),
            Self::KeyCaps => tr!("command-key-caps"),
            Self::ZoomIn => tr!("command-zoom-in"),
            Self::ZoomOut => tr!("command-zoom-out"),
            Self::Overview => tr!("command-overview"),
            Self::Help => tr!("command-help"),
            Self::Editor => tr!("command-editor"),
            Self::FullScreen => tr!("command-full-screen"),
            Self::Back => tr!("back"),
            Self::Pan(_) => tr!("command-pan"),
            Self::Copy(_) => tr!("command-copy"),
            Self::Paste => tr!("paste"),
        }
    }

    /// Returns whether the command repeats while its key is held.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Move(_) | Self::Pan(_) | Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut
        )
    }
}

/// The form in which a level is copied to the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum ShareFormat {
    /// The text of a level file.
    Ron,
    /// A share code, which is one short line.
    Code,
    /// A link that opens the level in the browser game.
    Link,
}
