//! Lets the player make, arrange, share, receive and delete packs. A pack's file holds all its
//! state. Deleted packs and levels go to the [`Bin`], from which they can be restored.

mod bin;
mod bin_menu;
mod change;
mod delete;
mod deleter;
mod manage;
mod menus;
mod own_level_menus;
mod receive;
mod restore;
mod save_change;
mod screen;

use std::path::PathBuf;

use bevy::prelude::*;

pub(super) use self::bin::Bin;
#[cfg(test)]
pub(super) use self::{
    change::PackChange, deleter::MoveToBin, manage::PackAction, restore::RestoreFromBin,
};
use super::{
    catalog::{Catalog, ChapterKey, LevelKey, ShowPack, Source},
    platform::AppPaths,
    schedule::{Screen, Screens},
};
use crate::level::pack::PackIndex;

/// The menu that lists all packs.
pub(super) const PACKS: Screen = Screen::card("Packs");
/// The screen that shows the levels of the selected pack.
pub(super) const PACK: Screen = Screen::page("Pack");
/// The menu of that pack's less common actions.
const PACK_MORE: Screen = Screen::card("More for a pack");
/// The menu of the ways to share that pack.
const SHARE: Screen = Screen::card("Share a pack");
/// The menu of the selected level of that pack.
const PACK_LEVEL: Screen = Screen::card("Level of a pack");
/// The menu of the selected chapter of that pack.
const CHAPTER: Screen = Screen::card("Chapter of a pack");
/// The menu that adds a level to the selected chapter.
const ADD_LEVEL: Screen = Screen::card("Add a level");
/// The menu that lists the player's own levels.
const OWN_LEVEL_LIST: Screen = Screen::card("Your levels");
/// The menu of one of the player's own levels.
const OWN_LEVEL: Screen = Screen::card("One of your levels");
/// The menu that lists what is in the bin.
const BIN: Screen = Screen::card("Deleted");

/// The width of a menu whose items have dates, in points.
const WIDE_MENU: f32 = 560.0;

/// The pack that the menus show, and the level and the chapter that are selected in it.
#[derive(Resource, Default)]
pub(super) struct PackSelection {
    pub file: PathBuf,
    pub level: LevelKey,
    /// With `None`, a new level goes into the last chapter.
    pub chapter: Option<ChapterKey>,
    /// The level that the screen's cursor has yet to go to, because it was just added or moved.
    pub to_highlight: Option<PackIndex>,
}

impl PackSelection {
    /// The source of the selected level.
    fn level_source(&self) -> Source {
        Source::Packed(self.file.clone(), self.level.clone())
    }
}

/// The folder for new and received packs. It is inside the folder of the player's own levels, so
/// that an export includes the packs.
fn packs_folder(paths: &AppPaths) -> PathBuf {
    paths.own_levels().join("packs")
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PackSelection>().add_observer(show_pack);
    app.add_plugins((
        bin::plugin,
        save_change::plugin,
        delete::plugin,
        restore::plugin,
        receive::plugin,
        manage::plugin,
        menus::plugin,
        screen::plugin,
        own_level_menus::plugin,
        bin_menu::plugin,
    ));
}

/// Opens the screen of a pack, or the list of packs if the catalog does not have that pack.
fn show_pack(
    show: On<ShowPack>,
    catalog: Res<Catalog>,
    mut selection: ResMut<PackSelection>,
    mut screens: ResMut<Screens>,
) {
    let ShowPack(file) = show.event();
    // This closes every other screen. Closing the editor then comes back here, and not to play.
    screens.open(Screen::TITLE);
    screens.open(PACKS);
    if catalog.pack(file).is_some() {
        selection.file.clone_from(file);
        screens.open(PACK);
    }
}
