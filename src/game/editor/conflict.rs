//! The menu that asks the author what to do when a save would overwrite someone else's change.

use std::path::Path;

use bevy::prelude::*;

use super::{Editor, save_plan::SaveDraft};
use crate::{
    game::{
        catalog::{Catalog, Source},
        schedule::Screen,
        ui::{Menu, MenuItem, add_menu},
    },
    level::text::printable,
};

/// The screen of the conflict menu.
pub(crate) const CONFLICT: Screen = Screen::card("Conflict");

/// A level's title is cut to this many characters in a menu item.
const MAX_TITLE_CHARS: usize = 40;

/// Loads the level at this source into the open draft, as a step that can be undone.
#[derive(Event, Clone)]
pub(super) struct ReloadDraft(pub Source);

pub(super) fn plugin(app: &mut App) {
    add_menu(app, CONFLICT, conflict_menu);
}

fn conflict_menu(editor: Res<Editor>, catalog: Res<Catalog>) -> Menu {
    let source = &editor.draft.source;
    let mut items = vec![
        MenuItem::back(tr!("conflict-keep-editing")),
        MenuItem::new(tr!("conflict-save-copy"), SaveDraft::AsCopy),
    ];
    if let Some(pack_file) = source.pack() {
        if catalog.pack(pack_file).is_some() {
            items.push(MenuItem::new(tr!("conflict-add-to-pack"), SaveDraft::AddToPack));
        }
        items.extend(items_for_likely_level(source, pack_file, &catalog));
        let text = tr!("conflict-pack-explanation");
        Menu::new(tr!("conflict-pack"), text, items)
    } else {
        let load = MenuItem::new(tr!("conflict-load-file"), ReloadDraft(source.clone()));
        items.push(MenuItem::new(tr!("conflict-overwrite-file"), SaveDraft::OverwriteFile));
        items.push(load.with_detail(tr!("conflict-load-detail")));
        Menu::new(tr!("conflict-file"), tr!("conflict-file-explanation"), items)
    }
}

/// The items that overwrite or load the level that has probably replaced `source` in `pack_file`.
/// There are none if the pack has no such level.
fn items_for_likely_level(source: &Source, pack_file: &Path, catalog: &Catalog) -> Vec<MenuItem> {
    let likely_source = match catalog.successor(source) {
        Some(successor) => successor.source,
        None => source.clone(),
    };
    let Some(entry) = catalog.find(&likely_source) else { return Vec::new() };
    let Source::Packed(file, key) = &entry.source else { return Vec::new() };
    if file != pack_file {
        return Vec::new();
    }

    let title = printable(entry.title(), MAX_TITLE_CHARS);
    let position = catalog.position_label(&likely_source).unwrap_or_default();
    let overwrite = SaveDraft::OverwritePackLevel(key.clone());
    let mut items = vec![
        MenuItem::new(tr!("conflict-overwrite-level", name = &title), overwrite)
            .with_detail(position),
    ];
    if entry.level.is_ok() {
        let load =
            MenuItem::new(tr!("conflict-load-level", name = &title), ReloadDraft(likely_source));
        items.push(load.with_detail(tr!("conflict-load-detail")));
    }
    items
}
