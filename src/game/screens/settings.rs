//! The settings menu, and the keys that switch sound and key caps on or off.

use bevy::prelude::*;

use super::{buttons::BUTTONS, keys::KEYS, setting::Setting};
use crate::game::{
    controls::Command,
    input::{CurrentRequest, command_on, reply},
    notices::Notices,
    platform::{IS_BROWSER, SystemPreferences},
    play::PLAY,
    schedule::{OpenScreen, Screen, Turn, TurnStep},
    settings::Settings,
    transfer::transfer_items,
    ui::{AskForText, KeyLabels, Menu, MenuItem, add_menu},
};

/// The settings menu's screen.
pub(crate) const SETTINGS: Screen = Screen::card("Settings");

/// Sets the address of the browser game, which shared links point to.
#[derive(Event, Clone)]
struct SetShareAddress(String);

/// Adds the menu and the two keys.
pub(super) fn plugin(app: &mut App) {
    add_menu(app, SETTINGS, settings_menu);
    app.add_observer(set_share_address);
    app.add_systems(
        Turn,
        (toggle_key_caps.run_if(command_on(PLAY, Command::KeyCaps)), toggle_mute)
            .in_set(TurnStep::Command),
    );
}

fn settings_menu(settings: Res<Settings>, system: Res<SystemPreferences>, keys: KeyLabels) -> Menu {
    let choices = [
        Setting::Theme,
        Setting::TextSize,
        Setting::Language,
        Setting::Animation,
        Setting::Volume,
        Setting::Music,
        Setting::KeyCaps,
        Setting::DeadEnds,
        Setting::Notices,
    ];
    let mut items = Vec::from(choices.map(|setting| setting.menu_item(&settings, &system)));
    items.extend([
        MenuItem::new(Command::FullScreen.label(), Command::FullScreen)
            .with_key(keys.label(Command::FullScreen)),
        MenuItem::new(tr!("buttons"), OpenScreen(BUTTONS)),
        MenuItem::new(tr!("keys"), OpenScreen(KEYS)),
    ]);
    // The browser game knows its own address.
    if !IS_BROWSER {
        items.push(share_address_item(&settings.share_address));
    }
    items.extend(transfer_items());
    items.push(MenuItem::back(tr!("back")));
    Menu::new(tr!("settings"), "", items)
}

fn share_address_item(address: &str) -> MenuItem {
    let question = AskForText {
        title: tr!("share-address"),
        explanation: tr!("share-address-explanation"),
        field: tr!("share-address-field"),
        text: address.to_owned(),
        submit_label: tr!("keep"),
        answer: reply(SetShareAddress),
    };
    let detail = if address.is_empty() { tr!("share-address-none") } else { address.into() };
    MenuItem::new(question.title.clone(), question).with_detail(detail)
}

fn set_share_address(address: On<SetShareAddress>, mut settings: ResMut<Settings>) {
    settings.share_address.clone_from(&address.0);
}

fn toggle_key_caps(mut settings: ResMut<Settings>) {
    settings.key_caps = !settings.key_caps;
}

/// The mute key works on every screen.
fn toggle_mute(
    current: Res<CurrentRequest>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    if current.command == Some(Command::Mute) {
        settings.is_muted = !settings.is_muted;
        notices.info(if settings.is_muted { tr!("sound-off") } else { tr!("sound-on") });
    }
}
