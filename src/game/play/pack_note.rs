//! The card that shows a pack's note before its first level.

use bevy::prelude::*;

use super::active_level::ActiveLevel;
use crate::game::{
    catalog::{Catalog, Source},
    controls::Command,
    schedule::Screen,
    ui::{Menu, MenuItem, add_menu},
};

/// The card's screen.
pub(super) const PACK_NOTE: Screen = Screen::card("Note of a pack");

pub(super) fn plugin(app: &mut App) {
    add_menu(app, PACK_NOTE, note_menu);
}

/// Whether going from the level `previous` to `source` begins a pack that has a note.
pub(super) fn begins_pack_with_note(source: &Source, previous: &Source, catalog: &Catalog) -> bool {
    let collection_of = |source| catalog.find(source).map(|entry| entry.collection);
    let Some(collection) = collection_of(source) else { return false };
    if catalog.pack_of(collection).is_none_or(|pack| pack.note().is_none()) {
        return false;
    }

    // A pack opens past any challenges at its start, so the level after them begins it too.
    let comes_from_outside = collection_of(previous) != Some(collection);
    for (listed, level) in catalog.valid_levels(collection) {
        if listed == source {
            return true;
        }
        if !comes_from_outside || !level.is_challenge() {
            break;
        }
    }
    false
}

fn note_menu(active: ActiveLevel, catalog: Res<Catalog>) -> Menu {
    let begin = MenuItem::new(tr!("begin"), Command::Back).with_key("Enter");
    let entry = catalog.find(&active.info().source);
    match entry.and_then(|entry| catalog.pack_of(entry.collection)) {
        Some(pack) => Menu::new(pack.title(), &pack.note, [begin]),
        // The pack's file has been removed while the card is open.
        None => Menu::new(active.info().level.title(), "", [begin]),
    }
}
