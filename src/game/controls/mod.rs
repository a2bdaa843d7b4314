//! Defines the game's commands, the keys that are bound to them, and the labels of those keys on
//! the player's keyboard.

mod bindings;
mod buttons;
mod chord;
mod command;
mod default_keys;
mod layout;
mod press;

pub(super) use self::{
    bindings::Bindings,
    buttons::{ButtonBindings, button_label},
    chord::Chord,
    command::{Command, ShareFormat},
    layout::KeyboardLayout,
    press::{KeyPress, Repeat, browser_safe_label},
};
