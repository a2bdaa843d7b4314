//! What keys mean: commands, the player's bindings, and what is printed on their keyboard.

mod bindings;
mod command;
mod layout;
mod press;

pub(super) use self::{
    bindings::{Bindings, Chord},
    command::{Command, ShareFormat},
    layout::KeyboardLayout,
    press::{KeyPress, Repeat, browser_safe_label},
};
