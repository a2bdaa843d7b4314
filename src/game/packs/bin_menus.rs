//! The menus of the player's own levels, where they can be deleted, and of the bin.

use bevy::prelude::*;

use super::{
    DELETED, OWN_LEVEL, OWN_LEVELS,
    bin::{Bin, Deleted, Origin},
    delete::{Delete, EmptyBin},
    restore::Restore,
};
use crate::{
    game::{
        catalog::{Catalog, ReceivedLevels, Source},
        editor::EditLevel,
        platform::AppPaths,
        schedule::Screens,
        ui::{AskToConfirm, Menu, MenuItem, add_menu},
    },
    level::text::counted,
};

/// Opens the menu of one of the player's own levels.
#[derive(Event, Resource, Clone)]
struct OwnLevel {
    source: Source,
    title: String,
    /// Where it is kept or, if it is broken, why.
    remark: String,
    is_broken: bool,
}

pub(super) fn plugin(app: &mut App) {
    add_menu(app, OWN_LEVELS, own_levels_menu);
    add_menu(app, OWN_LEVEL, own_level_menu);
    add_menu(app, DELETED, deleted_menu);
    app.add_observer(
        |level: On<OwnLevel>, mut commands: Commands, mut screens: ResMut<Screens>| {
            commands.insert_resource(level.clone());
            screens.open(OWN_LEVEL);
        },
    );
}

fn own_levels_menu(
    catalog: Res<Catalog>,
    received: Res<ReceivedLevels>,
    places: Res<AppPaths>,
) -> Menu {
    let mut levels = Vec::new();
    for entry in catalog.entries_under(&places.own_levels()) {
        if matches!(entry.source, Source::File(_)) {
            levels.push(OwnLevel {
                source: entry.source.clone(),
                title: entry.title().into(),
                remark: entry
                    .level
                    .as_ref()
                    .err()
                    .map_or(entry.file_name.clone(), ToString::to_string),
                is_broken: entry.level.is_err(),
            });
        }
    }
    for (source, stored) in received.iter().rev() {
        levels.push(OwnLevel {
            source: source.clone(),
            title: stored.title().into(),
            remark: stored.level().err().map_or("pasted or linked".into(), ToString::to_string),
            is_broken: stored.level().is_err(),
        });
    }
    let text = format!("{} that you have saved or been sent.", counted(levels.len(), "level"));
    let item = |level: OwnLevel| {
        let item = MenuItem::new(&level.title, level.clone());
        if level.is_broken { item.warning("error".into()) } else { item.with_detail(level.remark) }
    };
    Menu::new("Your levels", text, levels.into_iter().map(item).chain([MenuItem::back("Back")]))
}

fn own_level_menu(level: Res<OwnLevel>) -> Menu {
    let mut items = Vec::new();
    if !level.is_broken {
        items.push(MenuItem::new("Edit", EditLevel(level.source.clone())));
    }
    items.push(MenuItem::new("Delete", Delete::Level(level.source.clone())));
    items.push(MenuItem::back("Back"));
    Menu::new(&level.title, &level.remark, items)
}

pub(super) fn restore_item(deleted: &Deleted) -> MenuItem {
    MenuItem::new(format!("Bring back {}", deleted.name), Restore(deleted.clone()))
}

fn deleted_menu(bin: Res<Bin>) -> Menu {
    let kind = |deleted: &Deleted| match deleted.origin {
        Origin::Pack(_) => "pack",
        Origin::InPack { .. } => "from a pack",
        Origin::LevelFile(_) | Origin::Received(_) => "level",
    };
    let mut items: Vec<MenuItem> =
        bin.iter().map(|deleted| restore_item(deleted).with_detail(kind(deleted))).collect();
    if items.is_empty() {
        return Menu::new("Deleted", "The bin is empty.", [MenuItem::back("Back")]);
    }
    let question = AskToConfirm {
        title: "Empty the bin?".into(),
        text: format!("{} will be gone for good.", counted(items.len(), "item")),
        verb: "Delete for good",
        request: EmptyBin.into(),
    };
    items.extend([MenuItem::new("Empty the bin", question), MenuItem::back("Back")]);
    Menu::new("Deleted", "All of it is kept until you empty the bin.", items)
}
