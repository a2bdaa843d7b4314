//! Making, arranging, sharing and receiving packs. Each is one file, which is all its state.

mod bin;
mod change;
mod menus;
mod shelf;

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    catalog::{Catalog, ShowPack, Source},
    schedule::{Screen, Screens},
};
use crate::level::pack::{Pack, Place};

pub(super) const PACKS: Screen = Screen::card("Packs");
pub(super) const PACK: Screen = Screen::card("Pack");
const LEVEL: Screen = Screen::card("Level of a pack");
const CHAPTER: Screen = Screen::card("Chapter of a pack");
const ADD: Screen = Screen::card("Add a level");

/// The pack that is being arranged, and what is chosen in it.
#[derive(Resource, Default)]
struct Desk {
    file: PathBuf,
    /// Its name and how many before it have that, which hold even if the file is reordered meanwhile.
    level: (String, usize),
    /// Past the last, it is the last.
    chapter: usize,
}

impl Desk {
    fn source(&self) -> Source {
        Source::Packed(self.file.clone(), self.level.0.clone(), self.level.1)
    }

    fn place_in(&self, pack: &Pack) -> Option<Place> {
        pack.find(&self.level.0, self.level.1)
    }

    fn choose(&mut self, pack: &Pack, place: Place) {
        if let Some((_, member, namesakes)) = pack.places().find(|(at, ..)| *at == place) {
            self.level = (member.name.clone(), namesakes);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Desk>().add_observer(show);
    app.add_plugins((bin::plugin, change::plugin, shelf::plugin, menus::plugin));
}

fn show(
    file: On<ShowPack>,
    catalog: Res<Catalog>,
    mut desk: ResMut<Desk>,
    mut screens: ResMut<Screens>,
) {
    // Straight on the title, so that closing the editor comes back here and not to a level in play.
    screens.open(Screen::TITLE);
    screens.open(PACKS);
    if catalog.pack(&file.0).is_some() {
        desk.file.clone_from(&file.0);
        screens.open(PACK);
    }
}
