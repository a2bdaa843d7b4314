//! What a key means on the screen that is on top.

use bevy::{platform::collections::HashMap, prelude::*};

use super::Request;
use crate::game::{
    controls::{Bindings, Command, KeyPress, ShareFormat},
    schedule::{InputMode, Screen},
};

/// A screen's own keys. It is told what the key is bound to, and passes on those that it leaves alone.
type Keymap = fn(&KeyPress, Option<Command>) -> Option<Request>;

#[derive(Resource, Default)]
pub(super) struct Keymaps(HashMap<Screen, Keymap>);

/// Lets `keymap` see each key on `screen` first, but for Esc.
pub(crate) fn add_keymap(app: &mut App, screen: Screen, keymap: Keymap) {
    app.world_mut().resource_mut::<Keymaps>().0.insert(screen, keymap);
}

impl Keymaps {
    pub fn meaning(
        &self,
        press: &KeyPress,
        screen: Screen,
        bindings: &Bindings,
    ) -> Option<Request> {
        if press.code == KeyCode::Escape {
            return Some(Command::Back.into());
        }
        let bound = bindings.command(press);
        let own = self.0.get(&screen).and_then(|keymap| keymap(press, bound));
        own.or(command(press, screen, bound).map(Request::from))
    }
}

fn command(press: &KeyPress, screen: Screen, bound: Option<Command>) -> Option<Command> {
    // Menus answer to the arrows and Enter, whatever else the player has bound them to.
    let is_menu = screen.input_mode != InputMode::Steering;
    let is_free = bound.is_none_or(|bound| press.shift && !matches!(bound, Command::Move(_)));
    Some(match (press.code, press.letter().filter(|_| press.ctrl), press.arrow()) {
        (.., Some(step)) if press.ctrl => Command::Pan(step),
        (.., Some(step)) if is_menu => Command::Move(step),
        (KeyCode::Enter | KeyCode::NumpadEnter, ..) if is_menu => Command::Confirm,
        _ if press.is_browser_safe_shortcut('l') && is_free => Command::Copy(ShareFormat::Link),
        _ if let Some(command) = bound => command,
        (_, Some('c'), _) => {
            Command::Copy(if press.shift { ShareFormat::Code } else { ShareFormat::Ron })
        }
        (_, Some('v'), _) => Command::Paste,
        _ => return None,
    })
}
