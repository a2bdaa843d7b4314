//! Everything that can be asked of the game, by any device.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use super::Press;
use crate::{
    Level, Move,
    game::{
        catalog::Source,
        editor::Edit,
        play::Ticket,
        screens::{Question, Screen, Setting},
    },
    generator::Recipe,
};

/// What a key can be bound to. The names are stored in the player's settings.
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
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        use Command::*;
        let others = [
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
            Self::Hint => "Hint",
            Self::Nudge => "Nudge",
            Self::WatchGhost => "Watch the ghost",
            Self::WatchSearch => "Watch the search",
            Self::Rewind => "Back to where par was lost",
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
        };
        words.into()
    }
}

/// A way to hand a level on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Ron,
    Code,
    Link,
}

#[derive(Clone)]
pub(crate) enum Action {
    Command(Command),
    /// A key that is bound to nothing.
    Key(Press),
    Back,
    /// Puts the cursor of a menu or list on this item.
    Focus(usize),
    Open(Screen),
    /// Closes the menu and hands the command to the level.
    Resume(Command),
    Quit,
    Pan(Move),

    /// Puts a level in the player's hands, and shows it.
    Play(Box<Ticket>),
    /// Changes the level in hand behind whatever is showing.
    Replace(Box<Ticket>),
    /// Plays a level of the list.
    Choose(Source),
    /// Generates a level and plays it.
    Cook(Recipe),
    Daily,
    Endless,
    /// Level files have changed on disk.
    Rescan,
    OpenFile(PathBuf),
    AskForFile,
    Download,
    /// Writes all saved data to a file of this name.
    Export(String),
    /// Takes in such a file, by its name or by its bytes.
    ImportFrom(String),
    Import(Arc<[u8]>),

    Copy(Form),
    AskToPaste,
    Paste(String),
    /// A level from outside: pasted, linked, or given on the command line.
    Receive(Arc<Level>),
    /// A level from a file that cannot be followed, as in the browser.
    #[cfg_attr(not(any(target_arch = "wasm32", test)), expect(dead_code))]
    ReceiveFile(Arc<Level>),
    /// The clipboard has taken this, or refused it.
    Copied(Form, bool),

    Adjust(Setting, i32),
    Rebind(Command),
    ResetKeys,
    Ask(Question),
    Answer,
    SetAddress(String),
    Edit(Edit),
}

impl Action {
    /// Whether holding its key does it again and again.
    pub(super) fn repeats(&self) -> bool {
        use Command::{Move, Redo, Undo, ZoomIn, ZoomOut};
        matches!(
            self,
            Self::Command(Move(_) | Undo | Redo | ZoomIn | ZoomOut)
                | Self::Pan(_)
                | Self::Edit(Edit::Resize(..) | Edit::PaintTowards(_))
        )
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<Screen> for Action {
    fn from(screen: Screen) -> Self {
        Self::Open(screen)
    }
}
