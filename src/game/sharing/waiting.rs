//! The card that is shown while a file or a folder has no valid level. It says what is wrong, and
//! opens the level once one is saved.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{FontId, RichText},
};

use super::opening::{AwaitLevel, FileOpened};
use crate::game::{
    catalog::{Catalog, Progress, Rescanned},
    platform::disk,
    schedule::{Screen, Screens, on_top},
    ui::{Gui, Menu, MenuItem, UiLayer, add_menu_navigation},
};

const WAITING: Screen = Screen::card("Waiting");

/// The card is wide enough for a line of a level's file, in points.
const CARD_WIDTH: f32 = 640.0;

/// The file or folder that the card is waiting on.
#[derive(Resource, Default)]
struct AwaitedPath(PathBuf);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AwaitedPath>();
    app.add_observer(start_waiting).add_observer(stop_waiting);
    add_menu_navigation(app, WAITING, waiting_menu);
    app.add_systems(
        EguiPrimaryContextPass,
        waiting_menu.pipe(draw_card).run_if(on_top(WAITING)).in_set(UiLayer::Menus),
    );
}

fn start_waiting(
    request: On<AwaitLevel>,
    mut awaited: ResMut<AwaitedPath>,
    mut screens: ResMut<Screens>,
) {
    awaited.0.clone_from(&request.0);
    screens.open(WAITING);
}

fn waiting_menu(awaited: Res<AwaitedPath>) -> Menu {
    let path = awaited.0.to_string_lossy();
    let text = if disk::is_folder(&awaited.0) {
        tr!("open-empty-folder", path = path)
    } else if disk::exists(&awaited.0) {
        tr!("open-waiting-for-fix", path = path)
    } else {
        tr!("open-waiting-for-file", path = path)
    };
    let menu = Menu::new(tr!("open-waiting"), text, [MenuItem::back(tr!("close"))]);
    Menu { width: CARD_WIDTH, ..menu }
}

/// Draws the menu with the first error under the awaited path.
fn draw_card(In(menu): In<Menu>, mut gui: Gui, awaited: Res<AwaitedPath>, catalog: Res<Catalog>) {
    let entries = catalog.entries_under(&awaited.0);
    let report = entries.iter().find_map(|entry| {
        let error = entry.level.as_ref().err()?;
        Some(error.report(&entry.file_name))
    });
    menu.draw_card(&mut gui, |gui, ui| {
        if let Some(report) = report {
            ui.label(RichText::new(report).font(FontId::monospace(12.5)).color(gui.colours().bad));
        }
    });
}

/// Closes the card once the awaited file or folder has a valid level.
fn stop_waiting(
    _: On<Rescanned>,
    mut commands: Commands,
    catalog: Res<Catalog>,
    progress: Res<Progress>,
    awaited: Res<AwaitedPath>,
    mut screens: ResMut<Screens>,
) {
    if screens.top() != WAITING {
        return;
    }
    let entries = catalog.entries_under(&awaited.0);
    if let Some(opened) = FileOpened::for_entries(&entries, &progress) {
        screens.close(WAITING);
        commands.trigger(opened);
    }
}
