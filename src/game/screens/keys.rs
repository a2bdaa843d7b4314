//! The menu in which the player changes the key of each command.

use bevy::prelude::*;

use crate::game::{
    controls::{Chord, Command, KeyPress, KeyboardLayout},
    input::add_keymap,
    notices::Notices,
    schedule::{Screen, Screens},
    settings::Settings,
    ui::{Menu, MenuItem, add_menu},
};

/// The list of commands and their keys.
pub(crate) const KEYS: Screen = Screen::card("Keys");
/// The card that waits for a new key.
pub(crate) const REBINDING: Screen = Screen::card("Rebinding");

/// The list is wider than other menus, to have room for warnings. This is in points.
const MENU_WIDTH: f32 = 540.0;

/// Asks the player for a new key for this command.
#[derive(Event, Clone)]
struct AskForKey(Command);

/// The command that is waiting for its new key.
#[derive(Resource)]
struct CommandToRebind(Command);

/// The player has pressed the new key.
#[derive(Event, Clone)]
struct Rebind(KeyPress);

/// Restores the default keys.
#[derive(Event, Clone)]
struct ResetKeys;

/// Adds both screens.
pub(super) fn plugin(app: &mut App) {
    add_menu(app, KEYS, keys_menu);
    add_menu(app, REBINDING, rebinding_menu);
    add_keymap(app, REBINDING, |press, _| Some(Rebind(press.clone()).into()));
    app.add_observer(ask_for_key);
    app.add_observer(rebind);
    app.add_observer(reset_keys);
}

fn keys_menu(settings: Res<Settings>, layout: Res<KeyboardLayout>) -> Menu {
    let mut items: Vec<MenuItem> =
        Command::rebindable().map(|command| command_item(command, &settings, &layout)).collect();
    items.push(MenuItem::new(tr!("keys-reset"), ResetKeys));
    items.push(MenuItem::back(tr!("back")));
    let text = tr!("keys-explanation");
    Menu { width: MENU_WIDTH, ..Menu::new(tr!("keys"), text, items) }
}

/// The item that shows the keys of `command`, or a warning if another command has one of them.
fn command_item(command: Command, settings: &Settings, layout: &KeyboardLayout) -> MenuItem {
    let item = MenuItem::new(command.label(), AskForKey(command));
    if let Some(conflict) = settings.keys.conflict(command, layout) {
        return item.warning(tr!(
            "keys-conflict",
            key = conflict.key_label,
            command = conflict.other.label()
        ));
    }
    let labels: Vec<String> =
        settings.keys.chords(command).iter().map(|chord| chord.label(layout)).collect();
    item.with_detail(labels.join(",  "))
}

fn rebinding_menu(command: Res<CommandToRebind>) -> Menu {
    Menu::new(command.0.label(), tr!("keys-press-new"), [MenuItem::back(tr!("cancel"))])
}

fn ask_for_key(request: On<AskForKey>, mut commands: Commands, mut screens: ResMut<Screens>) {
    commands.insert_resource(CommandToRebind(request.0));
    screens.open(REBINDING);
}

/// Binds the key that was pressed. If it cannot be used, the card stays open for another.
fn rebind(
    press: On<Rebind>,
    command: Res<CommandToRebind>,
    layout: Res<KeyboardLayout>,
    mut settings: ResMut<Settings>,
    mut screens: ResMut<Screens>,
    mut notices: ResMut<Notices>,
) {
    let Some(chord) = Chord::for_command(&press.0, command.0) else {
        notices.info(tr!("keys-no-ctrl"));
        return;
    };
    match settings.keys.rebind(command.0, chord, &layout) {
        Ok(swapped_command) => {
            if let Some(swapped) = swapped_command {
                let key = settings.keys.label(swapped, &layout);
                notices.info(tr!("keys-swapped", command = swapped.label(), key = key));
            }
            screens.close(REBINDING);
        }
        Err(left_without_key) => {
            let name = left_without_key.label();
            notices.info(tr!("keys-refused", command = name));
        }
    }
}

fn reset_keys(_: On<ResetKeys>, mut settings: ResMut<Settings>, mut notices: ResMut<Notices>) {
    settings.keys = default();
    notices.info(tr!("keys-were-reset"));
}
