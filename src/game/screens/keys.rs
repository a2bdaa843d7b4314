//! Changing the keys.

use bevy::prelude::*;

use crate::game::{
    controls::{Chord, Command, KeyPress, KeyboardLayout},
    input::add_keymap,
    notices::Notices,
    schedule::{Screen, Screens},
    settings::Settings,
    ui::{Menu, MenuItem, add_menu},
};

pub(crate) const KEYS: Screen = Screen::card("Keys");
pub(crate) const REBINDING: Screen = Screen::card("Rebinding");

/// Asks for this command's new key.
#[derive(Event, Clone)]
struct AskForKey(Command);

/// The command whose key is being asked for.
#[derive(Resource)]
struct Rebinding(Command);

#[derive(Event, Clone)]
struct Rebind(KeyPress);

#[derive(Event, Clone)]
struct ResetKeys;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, KEYS, menu);
    add_menu(app, REBINDING, |rebinding: Res<Rebinding>| {
        Menu::new(&rebinding.0.label(), "Press the new key.", [MenuItem::back("Cancel")])
    });
    add_keymap(app, REBINDING, |press, _| Some(Rebind(press.clone()).into()));
    app.add_observer(ask).add_observer(rebind).add_observer(reset);
}

fn menu(settings: Res<Settings>, layout: Res<KeyboardLayout>) -> Menu {
    let row = |command: Command| {
        let item = MenuItem::new(command.label(), AskForKey(command));
        let labels: Vec<String> =
            settings.keys.chords(command).iter().map(|chord| chord.label(&layout)).collect();
        match settings.keys.conflict(command, &layout) {
            Some((key, rival)) => item.warning(format!("⚠ {key} is also “{}”", rival.label())),
            None => item.with_detail(labels.join(",  ")),
        }
    };
    let items = Command::all()
        .map(row)
        .chain([MenuItem::new("Reset all keys", ResetKeys), MenuItem::back("Back")]);
    let text = "Choose a line to change its first key. If that key is taken, the two swap.";
    Menu { width: 540.0, ..Menu::new("Keys", text, items) }
}

fn ask(command: On<AskForKey>, mut commands: Commands, mut screens: ResMut<Screens>) {
    commands.insert_resource(Rebinding(command.0));
    screens.open(REBINDING);
}

fn rebind(
    press: On<Rebind>,
    rebinding: Res<Rebinding>,
    layout: Res<KeyboardLayout>,
    mut settings: ResMut<Settings>,
    mut screens: ResMut<Screens>,
    mut notices: ResMut<Notices>,
) {
    let Some(chord) = Chord::for_command(&press.0, rebinding.0) else {
        return notices.info("A key with Ctrl is never a move.");
    };
    match settings.keys.rebind(rebinding.0, chord, &layout) {
        Ok(None) => {}
        Ok(Some(rival)) => notices.info(format!(
            "“{}” is now on {}.",
            rival.label(),
            settings.keys.label(rival, &layout)
        )),
        Err(stranded) => {
            return notices.info(format!(
                "That would leave “{}” with no key. Press another.",
                stranded.label()
            ));
        }
    }
    screens.close(REBINDING);
}

fn reset(_: On<ResetKeys>, mut settings: ResMut<Settings>, mut notices: ResMut<Notices>) {
    settings.keys = default();
    notices.info("All keys are as they were at first.");
}
