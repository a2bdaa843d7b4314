//! What the author is asked when a save would go over someone else's change.

use bevy::prelude::*;

use super::{Editor, save_plan::Save};
use crate::{
    game::{
        catalog::{Catalog, Source},
        schedule::Screen,
        ui::{Menu, MenuItem, add_menu},
    },
    level::text::printable,
};

pub(crate) const CONFLICT: Screen = Screen::card("Conflict");

const UNDO_HINT: &str = "undo brings yours back";

/// Takes the level at this source into the draft, as a step that can be undone.
#[derive(Event, Clone)]
pub(super) struct Reload(pub Source);

pub(super) fn plugin(app: &mut App) {
    add_menu(app, CONFLICT, menu);
}

fn menu(editor: Res<Editor>, catalog: Res<Catalog>) -> Menu {
    let source = &editor.draft.source;
    let mut items =
        vec![MenuItem::back("Keep editing"), MenuItem::new("Save mine as a copy", Save::Copy)];
    let Some(file) = source.pack() else {
        items.push(MenuItem::new("Overwrite the file", Save::Over));
        items.push(MenuItem::new("Load the file", Reload(source.clone())).with_detail(UNDO_HINT));
        return Menu::new(
            "The file has changed",
            "It was changed on disk while you were editing.",
            items,
        );
    };
    if catalog.pack(file).is_some() {
        items.push(MenuItem::new("Add mine to the pack", Save::AddToPack));
    }
    let successor = catalog.successor(source).map_or(source.clone(), |successor| successor.source);
    if let Some(entry) = catalog.find(&successor)
        && let Source::Packed(path, key) = &entry.source
        && path == file
    {
        let title = printable(entry.title(), 40);
        let place = catalog.position_label(&successor).unwrap_or_default();
        items.push(
            MenuItem::new(format!("Overwrite {title}"), Save::OverLevel(key.clone()))
                .with_detail(place),
        );
        if entry.level.is_ok() {
            items.push(
                MenuItem::new(format!("Load {title}"), Reload(successor.clone()))
                    .with_detail(UNDO_HINT),
            );
        }
    }
    let text =
        "The pack was changed while you were editing, and it is not certain which level is yours.";
    Menu::new("The pack has changed", text, items)
}
