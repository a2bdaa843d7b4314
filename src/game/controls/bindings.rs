//! Maps key presses to commands, and lets the player change a command's main key. No change may
//! leave a command without a key that works.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Chord, Command, KeyPress, KeyboardLayout, default_keys::default_chords};

/// The main keys that the player has changed. A command's other keys are always the default ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bindings(BTreeMap<Command, Chord>);

/// Decides between bindings that match the same press. The fields are compared in order, and `true`
/// wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BindingPriority {
    is_move: bool,
    needs_shift: bool,
    is_chosen_by_player: bool,
    is_physical_key: bool,
}

/// A key that two commands share.
pub(crate) struct KeyConflict {
    pub key_label: String,
    /// The second command.
    pub other: Command,
}

impl Bindings {
    /// Returns the keys of `command`, with its main key first. It leaves out a secondary key that
    /// the player has chosen as a main key.
    pub fn chords(&self, command: Command) -> Vec<Chord> {
        let layout = KeyboardLayout::default();
        let is_chosen = |chord: &Chord| {
            self.0.values().any(|chosen| chosen.label(&layout) == chord.label(&layout))
        };
        let secondary = default_chords(command).into_iter().skip(1);
        let mut chords = vec![self.main_chord(command)];
        chords.extend(secondary.filter(|chord| !is_chosen(chord)));
        chords
    }

    /// Returns the label of the main key of `command`.
    pub fn label(&self, command: Command, layout: &KeyboardLayout) -> String {
        self.main_chord(command).label(layout)
    }

    /// Returns the command that `press` is bound to. If there are several, [`BindingPriority`]
    /// decides, and then the later command wins.
    pub fn command(&self, press: &KeyPress) -> Option<Command> {
        let mut best_command = None;
        let mut best_priority = None;
        for command in Command::rebindable() {
            for chord in self.chords(command) {
                if !chord.matches(press) {
                    continue;
                }
                let priority = self.priority(command, chord);
                if best_priority.is_none_or(|best| priority >= best) {
                    best_command = Some(command);
                    best_priority = Some(priority);
                }
            }
        }
        best_command
    }

    /// Finds a key of `command` that another command has too.
    pub fn conflict(&self, command: Command, layout: &KeyboardLayout) -> Option<KeyConflict> {
        for chord in self.chords(command) {
            let label = chord.label(layout);
            for other in Command::rebindable().filter(|&other| other != command) {
                if self.chords(other).iter().any(|chord| chord.label(layout) == label) {
                    return Some(KeyConflict { key_label: label, other });
                }
            }
        }
        None
    }

    /// Makes `chord` the main key of `command`. If it was the main key of another command, that one
    /// gets the old key of `command` in exchange, and is returned.
    ///
    /// # Errors
    /// Returns the command that would be left with no key that works. Nothing is changed then.
    pub fn rebind(
        &mut self,
        command: Command,
        chord: Chord,
        layout: &KeyboardLayout,
    ) -> Result<Option<Command>, Command> {
        let mut changed = self.clone();
        changed.0.insert(command, chord);

        let label = chord.label(layout);
        let previous_owner = Command::rebindable()
            .find(|&other| other != command && self.label(other, layout) == label);
        let Some(displaced) = previous_owner else {
            if let Some(broken) = self.first_broken_by(&changed, &[command], layout) {
                return Err(broken);
            }
            *self = changed;
            return Ok(None);
        };

        // A move cannot take a key with Ctrl or Shift, so the default keys are tried next.
        let mut candidates = vec![self.main_chord(command)];
        candidates.extend(default_chords(displaced));
        let mut without_key = command;
        for candidate in candidates {
            let Some(press) = candidate.to_press(layout) else { continue };
            let Some(replacement) = Chord::for_command(&press, displaced) else { continue };
            changed.0.insert(displaced, replacement);
            if self.first_broken_by(&changed, &[command, displaced], layout).is_none() {
                *self = changed;
                return Ok(Some(displaced));
            }
            without_key = displaced;
        }
        Err(without_key)
    }

    /// Returns `theirs`, with the keys that were changed here since `base`. If that would break a
    /// key that works here, it returns these bindings unchanged.
    pub fn merged(&self, base: &Self, theirs: &Self) -> Self {
        let mut merged = Self::default();
        for command in Command::rebindable() {
            let is_changed_here = self.0.get(&command) != base.0.get(&command);
            let latest = if is_changed_here { self } else { theirs };
            if let Some(&chord) = latest.0.get(&command) {
                merged.0.insert(command, chord);
            }
        }
        // Both sides may have given the same key away, each to a different command.
        match self.first_broken_by(&merged, &[], &KeyboardLayout::default()) {
            Some(_) => self.clone(),
            None => merged,
        }
    }

    fn main_chord(&self, command: Command) -> Chord {
        match self.0.get(&command) {
            Some(&chosen) => chosen,
            None => default_chords(command)[0],
        }
    }

    fn priority(&self, command: Command, chord: Chord) -> BindingPriority {
        BindingPriority {
            is_move: matches!(command, Command::Move(_)),
            needs_shift: chord.needs_shift(),
            is_chosen_by_player: self.0.get(&command) == Some(&chord),
            is_physical_key: chord.is_physical(),
        }
    }

    /// Returns the first command whose main key must work in `changed` but does not. It must work
    /// if it works in `self`, or if the command is among `rebound`.
    fn first_broken_by(
        &self,
        changed: &Self,
        rebound: &[Command],
        layout: &KeyboardLayout,
    ) -> Option<Command> {
        Command::rebindable().find(|&command| {
            let must_work = rebound.contains(&command) || self.main_key_works(command, layout);
            must_work && !changed.main_key_works(command, layout)
        })
    }

    /// Returns whether pressing the main key of `command` gives that command. A key that `layout`
    /// is not known to have counts as working.
    fn main_key_works(&self, command: Command, layout: &KeyboardLayout) -> bool {
        let Some(press) = self.main_chord(command).to_press(layout) else {
            return true;
        };
        // Ctrl with an arrow always pans the view.
        let is_pan = press.ctrl && press.arrow().is_some();
        !is_pan && self.command(&press) == Some(command)
    }
}
