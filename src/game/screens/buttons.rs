//! The menu in which the player changes the buttons of a gamepad.

use bevy::prelude::*;

use crate::game::{
    controls::{Command, button_label},
    input::{ButtonChosen, CHOOSING_BUTTON},
    schedule::{Screen, Screens},
    settings::Settings,
    ui::{Menu, MenuItem, add_menu},
};

/// The list of commands and their buttons.
pub(super) const BUTTONS: Screen = Screen::card("Buttons");

/// Asks the player for a new button for this command.
#[derive(Event, Clone)]
struct AskForButton(Command);

/// The command that is waiting for its new button.
#[derive(Resource)]
struct CommandToRebind(Command);

/// Restores the default buttons.
#[derive(Event, Clone)]
struct ResetButtons;

/// Adds both screens.
pub(super) fn plugin(app: &mut App) {
    add_menu(app, BUTTONS, buttons_menu);
    add_menu(app, CHOOSING_BUTTON, choosing_menu);
    app.add_observer(ask_for_button).add_observer(swap_buttons).add_observer(reset_buttons);
}

fn buttons_menu(settings: Res<Settings>) -> Menu {
    let mut items = Vec::new();
    for (command, button) in settings.buttons.iter() {
        items.push(
            MenuItem::new(command.label(), AskForButton(command)).with_detail(button_label(button)),
        );
    }
    items.push(MenuItem::new(tr!("buttons-reset"), ResetButtons));
    items.push(MenuItem::back(tr!("back")));
    Menu::new(tr!("buttons"), tr!("buttons-explanation"), items)
}

fn choosing_menu(command: Res<CommandToRebind>) -> Menu {
    Menu::new(command.0.label(), tr!("buttons-press-new"), [MenuItem::back(tr!("cancel"))])
}

fn ask_for_button(request: On<AskForButton>, mut commands: Commands, mut screens: ResMut<Screens>) {
    commands.insert_resource(CommandToRebind(request.0));
    screens.open(CHOOSING_BUTTON);
}

fn swap_buttons(
    chosen: On<ButtonChosen>,
    command: Res<CommandToRebind>,
    mut settings: ResMut<Settings>,
    mut screens: ResMut<Screens>,
) {
    settings.buttons.swap(command.0, chosen.0);
    screens.close(CHOOSING_BUTTON);
}

fn reset_buttons(_: On<ResetButtons>, mut settings: ResMut<Settings>) {
    settings.buttons = default();
}
