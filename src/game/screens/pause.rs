//! The pause menu, and the two menus behind it. Between them they offer every command that a player
//! without a keyboard has no button for.

use bevy::prelude::*;

use super::{progress_summary::ProgressSummary, settings::SETTINGS};
use crate::game::{
    catalog::ShowPack,
    controls::{Command, ShareFormat},
    input::{InputQueue, command_on},
    play::{ActiveLevel, LevelDetails, PLAY},
    schedule::{OpenScreen, Screen, Screens, Turn, TurnStep},
    ui::{KeyLabels, Menu, MenuItem, add_menu},
};

/// The pause menu's screen.
pub(crate) const PAUSE: Screen = Screen::card("Pause");
/// The menu of the commands that are needed less often.
pub(crate) const MORE: Screen = Screen::card("More");
/// The menu of the kinds of help that have no button on the play screen.
pub(crate) const SOLVER: Screen = Screen::card("Solver");

/// Closes the menus, and passes this command to the level.
#[derive(Event, Clone)]
struct ResumeWith(Command);

/// Adds the menus. Esc opens the first during play.
pub(super) fn plugin(app: &mut App) {
    add_menu(app, PAUSE, pause_menu);
    add_menu(app, MORE, more_menu);
    add_menu(app, SOLVER, solver_menu);
    app.add_systems(Turn, pause.run_if(command_on(PLAY, Command::Back)).in_set(TurnStep::Command));
    app.add_observer(resume);
}

fn pause(mut screens: ResMut<Screens>) {
    screens.open(PAUSE);
}

fn resume(command: On<ResumeWith>, mut screens: ResMut<Screens>, mut inputs: ResMut<InputQueue>) {
    screens.open(PLAY);
    inputs.push_next(command.0);
}

/// The item that goes back to the level, and gives it `command`.
fn command_item(command: Command, keys: &KeyLabels) -> MenuItem {
    MenuItem::new(command.label(), ResumeWith(command)).with_key(keys.label(command))
}

fn pause_menu(summary: ProgressSummary, details: LevelDetails, keys: KeyLabels) -> Menu {
    let next_level = MenuItem::new(details.next_level_label(), ResumeWith(Command::NextLevel));
    let items = [
        MenuItem::back(tr!("resume")),
        summary.levels_item(),
        next_level.with_key(keys.label(Command::NextLevel)),
        MenuItem::new(tr!("more"), OpenScreen(MORE)),
        MenuItem::new(tr!("settings"), OpenScreen(SETTINGS)),
        MenuItem::new(Command::Help.label(), Command::Help).with_key(keys.label(Command::Help)),
        MenuItem::new(tr!("title-screen"), OpenScreen(Screen::TITLE)),
    ];
    Menu::new(tr!("paused"), details.summary(), items)
}

fn more_menu(active: ActiveLevel, details: LevelDetails, keys: KeyLabels) -> Menu {
    let mut items = vec![
        command_item(Command::PreviousLevel, &keys),
        // A gamepad has no button for the clue.
        command_item(Command::Clue, &keys),
        MenuItem::new(tr!("ask-the-solver"), OpenScreen(SOLVER)),
        command_item(Command::Redo, &keys),
        command_item(Command::Overview, &keys),
        command_item(Command::Copy(ShareFormat::Link), &keys),
        command_item(Command::ReadCells, &keys),
    ];
    items.extend(details.daily_result_item());
    items.push(command_item(Command::Editor, &keys));
    if let Some(pack_file) = active.info().source.pack() {
        items.push(MenuItem::new(tr!("this-pack"), ShowPack(pack_file.into())));
    }
    items.push(MenuItem::back(tr!("back")));
    Menu::new(tr!("more"), "", items)
}

fn solver_menu(active: ActiveLevel, keys: KeyLabels) -> Menu {
    let mut commands =
        vec![Command::Nudge, Command::WatchGhost, Command::WatchSearch, Command::Rewind];
    // In a maze every move can be reversed, so there is not a dead end to back out of.
    if active.info().level.puzzle.board.has_pieces() {
        commands.push(Command::BackOut);
    }
    commands.push(Command::Compare);
    let items = commands.into_iter().map(|command| command_item(command, &keys));
    let items = items.chain([MenuItem::back(tr!("back"))]);
    Menu::new(tr!("ask-the-solver"), tr!("ask-the-solver-explanation"), items)
}
