//! The menu of the title screen.

use bevy::prelude::*;

use super::{
    endless::ENDLESS, menu_page::add_menu_page, progress_summary::ProgressSummary,
    settings::SETTINGS,
};
use crate::game::{
    controls::Command,
    editor::Editor,
    packs::PACKS,
    platform::IS_BROWSER,
    play::{ActiveLevel, HasPlayed, PLAY},
    schedule::{OpenScreen, Screen},
    sharing::AskForFile,
    ui::{KeyLabels, Menu, MenuItem},
};

/// Closes the game.
#[derive(Event, Clone)]
struct Quit;

/// Adds the title screen.
pub(super) fn plugin(app: &mut App) {
    add_menu_page(app, Screen::TITLE, title_menu);
    app.add_observer(quit);
}

fn title_menu(
    active: ActiveLevel,
    has_played: Res<HasPlayed>,
    editor: Res<Editor>,
    summary: ProgressSummary,
    keys: KeyLabels,
) -> Menu {
    let play_label = if has_played.0 { tr!("continue") } else { tr!("play") };
    let has_unsaved_work = editor.unsaved().next().is_some();
    let editor_item = if has_unsaved_work {
        MenuItem::new(Command::Editor.label(), Command::Editor).with_detail(tr!("unsaved-work"))
    } else {
        MenuItem::new(Command::Editor.label(), Command::Editor)
            .with_key(keys.label(Command::Editor))
    };
    // A web page cannot quit, and it has no command line to name a file on.
    let last_item = if IS_BROWSER {
        MenuItem::new(tr!("open-file"), AskForFile)
    } else {
        MenuItem::new(tr!("quit"), Quit)
    };
    let items = [
        MenuItem::new(play_label, OpenScreen(PLAY)).with_detail(active.info().texts().title()),
        summary.levels_item(),
        summary.daily_item(),
        MenuItem::new(tr!("endless"), OpenScreen(ENDLESS)),
        editor_item,
        MenuItem::new(tr!("packs"), OpenScreen(PACKS)),
        MenuItem::new(tr!("settings"), OpenScreen(SETTINGS)),
        MenuItem::new(Command::Help.label(), Command::Help).with_key(keys.label(Command::Help)),
        last_item,
    ];
    Menu { has_two_columns: true, ..Menu::new(tr!("game-name"), tr!("game-tagline"), items) }
}

fn quit(_: On<Quit>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
