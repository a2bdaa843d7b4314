//! What keys mean: commands, the player's bindings, and what is printed on their keyboard.

mod bindings;
mod command;
mod layout;
mod press;

pub(super) use self::{
    bindings::{Bindings, Chord},
    command::{Command, Form},
    layout::Layout,
    press::{Press, Repeat, spared},
};
