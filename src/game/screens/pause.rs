//! The menu over a level, which has all that a player without keys cannot reach otherwise.

use bevy::prelude::*;

use super::{settings::SETTINGS, tally::Tally};
use crate::game::{
    catalog::ShowPack,
    controls::{Command, Form},
    input::{Inputs, asked},
    play::{Hand, PLAY},
    schedule::{Open, Screen, Screens, Step, Turn},
    ui::{Item, KeyLabels, Menu, add_menu},
};

pub(crate) const PAUSE: Screen = Screen::card("Pause");

/// Closes the menu, and hands the command to the level.
#[derive(Event, Clone)]
struct Resume(Command);

pub(super) fn plugin(app: &mut App) {
    add_menu(app, PAUSE, menu);
    let pause = |mut screens: ResMut<Screens>| screens.open(PAUSE);
    app.add_systems(Turn, pause.run_if(asked(PLAY, Command::Back)).in_set(Step::Command));
    app.add_observer(resume);
}

fn menu(tally: Tally, keys: KeyLabels, hand: Hand) -> Menu {
    let command =
        |command: Command| Item::new(command.label(), Resume(command)).with_key(keys.of(command));
    let mut items = vec![
        Item::back("Resume"),
        tally.item(),
        command(Command::NextLevel),
        command(Command::Clue),
        command(Command::Nudge),
        command(Command::WatchGhost),
        command(Command::WatchSearch),
        command(Command::Rewind),
        command(Command::Compare),
        command(Command::Overview),
        command(Command::Copy(Form::Link)),
        Item::new("Settings", Open(SETTINGS)),
        Item::new("Help", Command::Help).with_key(keys.of(Command::Help)),
        Item::new("Title screen", Open(Screen::TITLE)),
    ];
    if hand.stage().level.puzzle.board.has_pieces() {
        items.insert(8, command(Command::BackOut));
    }
    if let Some(file) = hand.stage().source.pack() {
        items.insert(2, Item::new("This pack", ShowPack(file.into())));
    }
    Menu::new("Paused", "", items)
}

fn resume(command: On<Resume>, mut screens: ResMut<Screens>, mut inputs: ResMut<Inputs>) {
    screens.open(PLAY);
    inputs.push_next(command.0);
}
