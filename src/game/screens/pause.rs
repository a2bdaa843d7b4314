//! The pause menu. It offers every command that a player without a keyboard has no button for.

use bevy::prelude::*;

use super::{progress_summary::ProgressSummary, settings::SETTINGS};
use crate::game::{
    catalog::ShowPack,
    controls::{Command, ShareFormat},
    input::{InputQueue, command_on},
    play::{ActiveLevel, PLAY},
    schedule::{OpenScreen, Screen, Screens, Turn, TurnStep},
    ui::{KeyLabels, Menu, MenuItem, add_menu},
};

/// The pause menu's screen.
pub(crate) const PAUSE: Screen = Screen::card("Pause");

/// Closes the menu, and passes this command to the level.
#[derive(Event, Clone)]
struct ResumeWith(Command);

/// Adds the menu, which Esc opens during play.
pub(super) fn plugin(app: &mut App) {
    add_menu(app, PAUSE, pause_menu);
    app.add_systems(Turn, pause.run_if(command_on(PLAY, Command::Back)).in_set(TurnStep::Command));
    app.add_observer(resume);
}

fn pause(mut screens: ResMut<Screens>) {
    screens.open(PAUSE);
}

fn pause_menu(summary: ProgressSummary, keys: KeyLabels, active: ActiveLevel) -> Menu {
    let info = active.info();
    let command_item = |command: Command| {
        MenuItem::new(command.label(), ResumeWith(command)).with_key(keys.label(command))
    };

    let mut items = vec![MenuItem::back("Resume"), summary.levels_item()];
    if let Some(pack_file) = info.source.pack() {
        items.push(MenuItem::new("This pack", ShowPack(pack_file.into())));
    }
    items.extend([
        command_item(Command::NextLevel),
        command_item(Command::Clue),
        command_item(Command::Nudge),
        command_item(Command::WatchGhost),
        command_item(Command::WatchSearch),
        command_item(Command::Rewind),
    ]);
    // In a maze every move can be reversed, so there is not a dead end to back out of.
    if info.level.puzzle.board.has_pieces() {
        items.push(command_item(Command::BackOut));
    }
    items.extend([
        command_item(Command::Compare),
        command_item(Command::Overview),
        command_item(Command::Copy(ShareFormat::Link)),
        MenuItem::new("Settings", OpenScreen(SETTINGS)),
        MenuItem::new("Help", Command::Help).with_key(keys.label(Command::Help)),
        MenuItem::new("Title screen", OpenScreen(Screen::TITLE)),
    ]);
    Menu::new("Paused", "", items)
}

fn resume(command: On<ResumeWith>, mut screens: ResMut<Screens>, mut inputs: ResMut<InputQueue>) {
    screens.open(PLAY);
    inputs.push_next(command.0);
}
