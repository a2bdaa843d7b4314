//! Everything that can be asked of the game, by any device.

use serde::{Deserialize, Serialize};

use crate::Move;

/// What a key, button or click asks of the screen on top. The names are stored in the player's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Command {
    Move(Move),
    Undo,
    Redo,
    Restart,
    Hint,
    Nudge,
    WatchGhost,
    WatchSearch,
    Rewind,
    Compare,
    Confirm,
    PreviousLevel,
    NextLevel,
    KeyCaps,
    ZoomIn,
    ZoomOut,
    Overview,
    Help,
    Editor,
    FullScreen,
    BackOut,
    Clue,
    Mute,
    // The keys of these are fixed.
    Back,
    Pan(Move),
    Copy(ShareFormat),
    Paste,
}

impl Command {
    /// Those whose keys the player may change.
    pub fn all() -> impl Iterator<Item = Self> {
        use Command::*;
        let others = [
            Undo,
            Redo,
            Restart,
            Clue,
            Hint,
            Nudge,
            WatchGhost,
            WatchSearch,
            Rewind,
            BackOut,
            Compare,
            Confirm,
            PreviousLevel,
            NextLevel,
            KeyCaps,
            ZoomIn,
            ZoomOut,
            Overview,
            Help,
            Editor,
            FullScreen,
            Mute,
        ];
        crate::Move::ALL.into_iter().map(Move).chain(others)
    }

    pub fn label(self) -> String {
        let words = match self {
            Self::Move(step) if step.is_turn() => return format!("Turn {step}"),
            Self::Move(step) => return format!("Slide {step}"),
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Restart => "Restart",
            Self::Clue => "Clue",
            Self::Mute => "Sound on or off",
            Self::Hint => "Hint",
            Self::Nudge => "Nudge",
            Self::WatchGhost => "Watch the ghost",
            Self::WatchSearch => "Watch the search",
            Self::Rewind => "Back to where par was lost",
            Self::BackOut => "Out of the dead end",
            Self::Compare => "Compare with the best",
            Self::Confirm => "Go on, once solved",
            Self::PreviousLevel => "Previous level",
            Self::NextLevel => "Next level",
            Self::KeyCaps => "Key caps on or off",
            Self::ZoomIn => "Zoom in",
            Self::ZoomOut => "Zoom out",
            Self::Overview => "Overview",
            Self::Help => "Help",
            Self::Editor => "Editor",
            Self::FullScreen => "Full screen",
            Self::Back => "Back",
            Self::Pan(step) => return format!("Pan {step}"),
            Self::Copy(_) => "Share this level",
            Self::Paste => "Paste",
        };
        words.into()
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Move(_) | Self::Pan(_) | Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut
        )
    }
}

/// A way to hand a level on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum ShareFormat {
    Ron,
    Code,
    Link,
}
