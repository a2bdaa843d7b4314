//! Which keys do what.

use std::collections::BTreeMap;

use bevy::{input::keyboard::Key, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Command, KeyPress, KeyboardLayout, Repeat, ShareFormat};
use crate::{Move, game::platform::IS_BROWSER};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum KeyName {
    /// By its place, so that the ring of moves has one shape on every layout.
    At(KeyCode),
    /// By what is printed on it, so that H is for hint on every layout.
    Letter(char),
}

/// A key with its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chord {
    key: KeyName,
    ctrl: bool,
    shift: bool,
}

impl Chord {
    fn plain(key: KeyName) -> Self {
        Self { key, ctrl: false, shift: false }
    }

    /// `press` as a key for `command`. `None` for a move with Ctrl, which is never a move.
    pub fn for_command(press: &KeyPress, command: Command) -> Option<Self> {
        let is_move = matches!(command, Command::Move(_));
        let letter = press.letter().filter(|letter| !is_move && letter.is_ascii_alphabetic());
        let key = letter.map_or(KeyName::At(press.code), KeyName::Letter);
        (!is_move || !press.ctrl).then_some(Self {
            key,
            ctrl: press.ctrl,
            shift: press.shift && !is_move,
        })
    }

    /// The press that makes it, if the layout is known to have the key.
    fn press(self, layout: &KeyboardLayout) -> Option<KeyPress> {
        let (code, letter) = match self.key {
            KeyName::At(code) => (code, layout.letter_at(code)),
            KeyName::Letter(letter) => (layout.key_for(letter)?, Some(letter)),
        };
        let logical =
            letter.map_or(Key::Dead(None), |letter| Key::Character(letter.to_string().into()));
        Some(KeyPress {
            code,
            logical,
            text: None,
            ctrl: self.ctrl,
            shift: self.shift,
            repeat: Repeat::No,
        })
    }

    fn matches(self, press: &KeyPress) -> bool {
        let is_same_key = match self.key {
            KeyName::At(code) => code == press.code,
            KeyName::Letter(letter) => Some(letter) == press.letter(),
        };
        is_same_key && self.ctrl == press.ctrl && (press.shift || !self.shift)
    }

    pub fn label(self, layout: &KeyboardLayout) -> String {
        let key = match self.key {
            KeyName::At(code) => layout.label(code),
            KeyName::Letter(letter) => letter.to_uppercase().collect(),
        };
        format!(
            "{}{}{key}",
            if self.ctrl { "Ctrl+" } else { "" },
            if self.shift { "Shift+" } else { "" }
        )
    }
}

fn default_chords(command: Command) -> Vec<Chord> {
    use KeyCode::*;
    let at = |codes: &[KeyCode]| {
        codes.iter().map(|&code| Chord::plain(KeyName::At(code))).collect::<Vec<_>>()
    };
    let letter = |letter: char| Chord::plain(KeyName::Letter(letter));
    let ctrl = |key: char| Chord { ctrl: true, ..letter(key) };
    let shift = |chord: Chord| Chord { shift: true, ..chord };
    let letter_or = |key: char, code: KeyCode| vec![letter(key), Chord::plain(KeyName::At(code))];
    match command {
        Command::Move(Move::Up) => at(&[KeyW, ArrowUp, Numpad8]),
        Command::Move(Move::Left) => at(&[KeyA, ArrowLeft, Numpad4]),
        Command::Move(Move::Right) => at(&[KeyD, ArrowRight, Numpad6]),
        Command::Move(Move::Down) => at(&[KeyS, KeyX, ArrowDown, Numpad2]),
        Command::Move(Move::UpLeft) => at(&[KeyQ, Home, Numpad7]),
        Command::Move(Move::UpRight) => at(&[KeyE, PageUp, Numpad9]),
        Command::Move(Move::DownLeft) => at(&[KeyZ, End, Numpad1]),
        Command::Move(Move::DownRight) => at(&[KeyC, PageDown, Numpad3]),
        Command::Undo => [letter_or('u', Backspace), vec![ctrl('z')]].concat(),
        Command::Redo => vec![shift(letter('u')), ctrl('y'), shift(ctrl('z'))],
        Command::Restart => letter_or('r', Delete),
        Command::Clue => vec![letter('i')],
        Command::Mute => vec![letter('m')],
        Command::Hint => vec![letter('h')],
        Command::Nudge => vec![letter('n')],
        Command::WatchGhost => vec![letter('p')],
        Command::WatchSearch => vec![letter('b')],
        Command::Rewind => vec![letter('l')],
        Command::BackOut => vec![letter('g')],
        Command::Compare => vec![letter('v')],
        Command::KeyCaps => vec![letter('k')],
        Command::Overview => vec![letter('o')],
        Command::Confirm => at(&[Enter, Space, NumpadEnter]),
        Command::PreviousLevel => at(&[BracketLeft]),
        Command::NextLevel => at(&[BracketRight]),
        Command::ZoomIn => [letter_or('+', NumpadAdd), vec![letter('=')]].concat(),
        Command::ZoomOut => letter_or('-', NumpadSubtract),
        Command::Help => at(&[F1]),
        Command::Editor => at(&[F2]),
        Command::FullScreen => at(&[F11]),
        Command::Back => at(&[Escape]),
        Command::Pan(step) => {
            let arrow = [ArrowUp, ArrowLeft, ArrowRight, ArrowDown][step as usize % 4];
            vec![Chord { ctrl: true, ..Chord::plain(KeyName::At(arrow)) }]
        }
        Command::Copy(ShareFormat::Ron) => vec![ctrl('c')],
        Command::Copy(ShareFormat::Code) => vec![shift(ctrl('c'))],
        Command::Copy(ShareFormat::Link) => {
            vec![if IS_BROWSER { shift(letter('l')) } else { ctrl('l') }]
        }
        Command::Paste => vec![ctrl('v')],
    }
}

/// The main keys that the player has changed. A command's other keys stay as they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bindings(BTreeMap<Command, Chord>);

impl Bindings {
    /// The command's keys, the main one first. A spare key that another has chosen is left out.
    pub fn chords(&self, command: Command) -> Vec<Chord> {
        let mut chords = default_chords(command);
        let usual = chords.remove(0);
        let main = self.0.get(&command).copied().unwrap_or(usual);
        let layout = KeyboardLayout::default();
        chords.retain(|spare| {
            self.0.values().all(|chosen| chosen.label(&layout) != spare.label(&layout))
        });
        chords.insert(0, main);
        chords
    }

    /// Makes `chord` the main key of `command`. Another command whose main key it was gets the old
    /// one in exchange, and is returned.
    ///
    /// # Errors
    /// The command that would be left with no key that works. Nothing is changed then.
    pub fn rebind(
        &mut self,
        command: Command,
        chord: Chord,
        layout: &KeyboardLayout,
    ) -> Result<Option<Command>, Command> {
        let is_rival =
            |&other: &Command| other != command && self.label(other, layout) == chord.label(layout);
        let (rival, old) = (Command::all().find(is_rival), self.chords(command)[0]);
        // A move cannot take a key with Ctrl or Shift, and falls back on its own.
        let offers = [old].into_iter().chain(rival.into_iter().flat_map(default_chords));
        let mut stranded = command;
        for offer in offers {
            let mut changed = self.clone();
            changed.0.insert(command, chord);
            if let Some(rival) = rival {
                let Some(offer) =
                    offer.press(layout).and_then(|press| Chord::for_command(&press, rival))
                else {
                    continue;
                };
                changed.0.insert(rival, offer);
            }
            let is_broken = |&other: &Command| {
                let must_work =
                    other == command || Some(other) == rival || self.main_key_works(other, layout);
                must_work && !changed.main_key_works(other, layout)
            };
            match Command::all().find(is_broken) {
                Some(broken) => stranded = rival.unwrap_or(broken),
                None => {
                    *self = changed;
                    return Ok(rival);
                }
            }
        }
        Err(stranded)
    }

    fn main_key_works(&self, command: Command, layout: &KeyboardLayout) -> bool {
        self.chords(command)[0].press(layout).is_none_or(|press| {
            // Ctrl and an arrow always pans.
            !(press.ctrl && press.arrow().is_some()) && self.command(&press) == Some(command)
        })
    }

    /// `theirs`, with the keys that were changed here since `base`.
    pub fn merged(&self, base: &Self, theirs: &Self) -> Self {
        let latest = |command: Command| {
            let is_changed_here = self.0.get(&command) != base.0.get(&command);
            Some((command, *if is_changed_here { self } else { theirs }.0.get(&command)?))
        };
        let merged = Self(Command::all().filter_map(latest).collect());
        // Both may have given one key away, each to another command.
        let works = |bindings: &Self, command: Command| {
            bindings.main_key_works(command, &KeyboardLayout::default())
        };
        if Command::all().all(|command| works(&merged, command) || !works(self, command)) {
            merged
        } else {
            self.clone()
        }
    }

    /// Where several commands claim a key: a move wins, then the one that asks for Shift too,
    /// then the player's own choice, then a place over a letter.
    pub fn command(&self, press: &KeyPress) -> Option<Command> {
        let claims = Command::all().flat_map(|command| {
            self.chords(command).into_iter().map(move |chord| (command, chord))
        });
        let strength = |&(command, chord): &(Command, Chord)| {
            let is_chosen = self.0.get(&command) == Some(&chord);
            (
                matches!(command, Command::Move(_)),
                chord.shift,
                is_chosen,
                matches!(chord.key, KeyName::At(_)),
            )
        };
        claims
            .filter(|(_, chord)| chord.matches(press))
            .max_by_key(strength)
            .map(|(command, _)| command)
    }

    /// A key of `command` that another command claims too, and that command.
    pub fn conflict(&self, command: Command, layout: &KeyboardLayout) -> Option<(String, Command)> {
        let labels =
            |command: Command| self.chords(command).into_iter().map(|chord| chord.label(layout));
        labels(command).find_map(|label| {
            let rival = Command::all()
                .find(|&other| other != command && labels(other).any(|its| its == label))?;
            Some((label, rival))
        })
    }

    /// The label of the command's main key.
    pub fn label(&self, command: Command, layout: &KeyboardLayout) -> String {
        self.chords(command)[0].label(layout)
    }
}
