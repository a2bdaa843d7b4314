//! The menu over a level, which has all that a player without keys cannot reach otherwise.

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

pub(crate) const PAUSE: Screen = Screen::card("Pause");

/// Closes the menu, and hands the command to the level.
#[derive(Event, Clone)]
struct Resume(Command);

pub(super) fn plugin(app: &mut App) {
    add_menu(app, PAUSE, menu);
    let pause = |mut screens: ResMut<Screens>| screens.open(PAUSE);
    app.add_systems(Turn, pause.run_if(command_on(PLAY, Command::Back)).in_set(TurnStep::Command));
    app.add_observer(resume);
}

fn menu(tally: ProgressSummary, keys: KeyLabels, hand: ActiveLevel) -> Menu {
    let command = |command: Command| {
        MenuItem::new(command.label(), Resume(command)).with_key(keys.of(command))
    };
    let mut items = vec![
        MenuItem::back("Resume"),
        tally.item(),
        command(Command::NextLevel),
        command(Command::Clue),
        command(Command::Nudge),
        command(Command::WatchGhost),
        command(Command::WatchSearch),
        command(Command::Rewind),
        command(Command::Compare),
        command(Command::Overview),
        command(Command::Copy(ShareFormat::Link)),
        MenuItem::new("Settings", OpenScreen(SETTINGS)),
        MenuItem::new("Help", Command::Help).with_key(keys.of(Command::Help)),
        MenuItem::new("Title screen", OpenScreen(Screen::TITLE)),
    ];
    if hand.info().level.puzzle.board.has_pieces() {
        items.insert(8, command(Command::BackOut));
    }
    if let Some(file) = hand.info().source.pack() {
        items.insert(2, MenuItem::new("This pack", ShowPack(file.into())));
    }
    Menu::new("Paused", "", items)
}

fn resume(command: On<Resume>, mut screens: ResMut<Screens>, mut inputs: ResMut<InputQueue>) {
    screens.open(PLAY);
    inputs.push_next(command.0);
}
