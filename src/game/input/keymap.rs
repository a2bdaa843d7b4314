//! Decides what a key means on a screen. Esc comes first, then the screen's own keymap, and then
//! the fixed keys and the player's bindings.

use bevy::{platform::collections::HashMap, prelude::*};

use super::Request;
use crate::game::{
    controls::{Bindings, Command, KeyPress, ShareFormat},
    schedule::{InputMode, Screen},
};

/// A screen's own keys. It gets a press and the command that the press is bound to. It returns
/// `None` for a key that keeps its usual meaning.
type Keymap = fn(&KeyPress, Option<Command>) -> Option<Request>;

/// The keymap of each screen that has one.
#[derive(Resource, Default)]
pub(super) struct Keymaps(HashMap<Screen, Keymap>);

/// Lets `keymap` handle each key on `screen` first, except Esc.
pub(crate) fn add_keymap(app: &mut App, screen: Screen, keymap: Keymap) {
    app.world_mut().resource_mut::<Keymaps>().0.insert(screen, keymap);
}

impl Keymaps {
    /// Returns the request that `press` makes on `screen`.
    pub fn request_for(
        &self,
        press: &KeyPress,
        screen: Screen,
        bindings: &Bindings,
    ) -> Option<Request> {
        if press.code == KeyCode::Escape {
            return Some(Command::Back.into());
        }
        let bound = bindings.command(press);
        if let Some(keymap) = self.0.get(&screen)
            && let Some(request) = keymap(press, bound)
        {
            return Some(request);
        }
        usual_command(press, screen, bound).map(Request::from)
    }
}

/// Chooses between the fixed meaning of a key and `bound`, the command that it is bound to.
fn usual_command(press: &KeyPress, screen: Screen, bound: Option<Command>) -> Option<Command> {
    // Menus use the arrows and Enter, whatever else the player has bound them to.
    let is_menu = screen.input_mode != InputMode::Robot;
    if let Some(direction) = press.arrow() {
        if press.ctrl {
            return Some(Command::Pan(direction));
        }
        if is_menu {
            return Some(Command::Move(direction));
        }
    }
    if is_menu && matches!(press.code, KeyCode::Enter | KeyCode::NumpadEnter) {
        return Some(Command::Confirm);
    }

    // A binding of L matches Shift+L too. The shortcut wins over it, unless it is a move.
    let shortcut_wins = match bound {
        None => true,
        Some(Command::Move(_)) => false,
        Some(_) => press.shift,
    };
    if shortcut_wins && press.is_browser_safe_shortcut('l') {
        return Some(Command::Copy(ShareFormat::Link));
    }
    if bound.is_some() {
        return bound;
    }
    match press.ctrl_letter()? {
        'c' if press.shift => Some(Command::Copy(ShareFormat::Code)),
        'c' => Some(Command::Copy(ShareFormat::Ron)),
        'v' => Some(Command::Paste),
        _ => None,
    }
}
