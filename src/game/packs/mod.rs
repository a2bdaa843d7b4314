//! Making, arranging, sharing and receiving packs. Each is one file, which is all its state.

mod bin;
mod bin_menus;
mod change;
mod delete;
mod manage;
mod menus;
mod receive;
mod restore;

use std::path::PathBuf;

use bevy::prelude::*;

pub(super) use self::bin::Bin;
#[cfg(test)]
pub(super) use self::{change::Change, delete::Delete, manage::PackAction, restore::Restore};
use super::{
    catalog::{Catalog, ChapterKey, LevelKey, ShowPack, Source},
    platform::AppPaths,
    schedule::{Screen, Screens},
};

pub(super) const PACKS: Screen = Screen::card("Packs");
pub(super) const PACK: Screen = Screen::card("Pack");
const LEVEL: Screen = Screen::card("Level of a pack");
const CHAPTER: Screen = Screen::card("Chapter of a pack");
const ADD: Screen = Screen::card("Add a level");
const OWN_LEVELS: Screen = Screen::card("Your levels");
const OWN_LEVEL: Screen = Screen::card("One of your levels");
const DELETED: Screen = Screen::card("Deleted");

/// The pack that is being arranged, and what is chosen in it.
#[derive(Resource, Default)]
pub(super) struct PackSelection {
    pub file: PathBuf,
    pub level: LevelKey,
    /// `None` is the last chapter.
    pub chapter: Option<ChapterKey>,
}

impl PackSelection {
    fn source(&self) -> Source {
        Source::Packed(self.file.clone(), self.level.clone())
    }
}

/// Among the player's own levels, so that an export has the packs too.
fn packs_folder(places: &AppPaths) -> PathBuf {
    places.own_levels().join("packs")
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PackSelection>().add_observer(show);
    app.add_plugins((
        bin::plugin,
        change::plugin,
        delete::plugin,
        restore::plugin,
        receive::plugin,
        manage::plugin,
        menus::plugin,
        bin_menus::plugin,
    ));
}

fn show(
    file: On<ShowPack>,
    catalog: Res<Catalog>,
    mut selection: ResMut<PackSelection>,
    mut screens: ResMut<Screens>,
) {
    // Straight on the title, so that closing the editor comes back here and not to a level in play.
    screens.open(Screen::TITLE);
    screens.open(PACKS);
    if catalog.pack(&file.0).is_some() {
        selection.file.clone_from(&file.0);
        screens.open(PACK);
    }
}
