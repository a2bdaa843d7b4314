//! The table of each command's default keys.

use bevy::prelude::KeyCode;

use super::{Chord, Command, ShareFormat};
use crate::{Move, game::platform::IS_BROWSER};

/// Returns the default keys of `command`. There is at least one, and the first is its main key.
pub(super) fn default_chords(command: Command) -> Vec<Chord> {
    use KeyCode::*;
    let key = Chord::physical;
    let character = Chord::character;
    let ctrl = |letter: char| character(letter).with_ctrl();
    let shift = |letter: char| character(letter).with_shift();
    match command {
        Command::Move(Move::Up) => vec![key(KeyW), key(ArrowUp), key(Numpad8)],
        Command::Move(Move::Left) => vec![key(KeyA), key(ArrowLeft), key(Numpad4)],
        Command::Move(Move::Right) => vec![key(KeyD), key(ArrowRight), key(Numpad6)],
        Command::Move(Move::Down) => vec![key(KeyS), key(KeyX), key(ArrowDown), key(Numpad2)],
        Command::Move(Move::UpLeft) => vec![key(KeyQ), key(Home), key(Numpad7)],
        Command::Move(Move::UpRight) => vec![key(KeyE), key(PageUp), key(Numpad9)],
        Command::Move(Move::DownLeft) => vec![key(KeyZ), key(End), key(Numpad1)],
        Command::Move(Move::DownRight) => vec![key(KeyC), key(PageDown), key(Numpad3)],
        Command::Undo => vec![character('u'), key(Backspace), ctrl('z')],
        Command::Redo => vec![shift('u'), ctrl('y'), ctrl('z').with_shift()],
        Command::Restart => vec![character('r'), key(Delete)],
        Command::Clue => vec![character('i')],
        Command::Mute => vec![character('m')],
        Command::Surroundings => vec![character('f')],
        Command::DescribeBoard => vec![character('t')],
        Command::ReadCells => vec![character('j')],
        Command::Hint => vec![character('h')],
        Command::Nudge => vec![character('n')],
        Command::WatchGhost => vec![character('p')],
        Command::WatchSearch => vec![character('b')],
        Command::Rewind => vec![character('l')],
        Command::BackOut => vec![character('g')],
        Command::Compare => vec![character('v')],
        Command::KeyCaps => vec![character('k')],
        Command::Overview => vec![character('o')],
        Command::Confirm => vec![key(Enter), key(Space), key(NumpadEnter)],
        Command::PreviousLevel => vec![key(BracketLeft)],
        Command::NextLevel => vec![key(BracketRight)],
        Command::ZoomIn => vec![character('+'), key(NumpadAdd), character('=')],
        Command::ZoomOut => vec![character('-'), key(NumpadSubtract)],
        Command::Help => vec![key(F1)],
        Command::Editor => vec![key(F2)],
        Command::FullScreen => vec![key(F11)],
        Command::Back => vec![key(Escape)],
        Command::Pan(direction) => vec![key(arrow_key(direction)).with_ctrl()],
        Command::Copy(ShareFormat::Ron) => vec![ctrl('c')],
        Command::Copy(ShareFormat::Code) => vec![ctrl('c').with_shift()],
        // A browser keeps Ctrl+L for its address bar.
        Command::Copy(ShareFormat::Link) if IS_BROWSER => vec![shift('l')],
        Command::Copy(ShareFormat::Link) => vec![ctrl('l')],
        Command::Paste => vec![ctrl('v')],
    }
}

/// Returns the arrow key for a direction. No key pans diagonally, so those get the vertical arrow.
fn arrow_key(direction: Move) -> KeyCode {
    match direction {
        Move::Up | Move::UpLeft | Move::UpRight => KeyCode::ArrowUp,
        Move::Down | Move::DownLeft | Move::DownRight => KeyCode::ArrowDown,
        Move::Left => KeyCode::ArrowLeft,
        Move::Right => KeyCode::ArrowRight,
    }
}
