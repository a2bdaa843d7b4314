//! The menus of the player's own levels, where each can be edited or deleted. These are the levels
//! that the player has saved as single files, and those that were pasted or linked.

use bevy::prelude::*;

use super::{OWN_LEVEL, OWN_LEVEL_LIST, deleter::MoveToBin};
use crate::game::{
    catalog::{Catalog, CatalogEntry, ReceivedLevels, Source, StoredLevel},
    editor::EditLevel,
    platform::AppPaths,
    schedule::Screens,
    ui::{Menu, MenuItem, add_menu},
};

/// One of the player's own levels, as the menus show it.
/// As a resource, it is the level whose menu is open.
#[derive(Resource, Clone)]
struct OwnLevel {
    source: Source,
    title: String,
    /// Says where the level is stored. For a broken level, it is the error.
    remark: String,
    is_broken: bool,
}

/// Opens the menu of this level.
#[derive(Event, Clone)]
struct SelectOwnLevel(OwnLevel);

impl OwnLevel {
    fn from_file(entry: &CatalogEntry) -> Self {
        let remark = match &entry.level {
            Ok(_) => entry.file_name.clone(),
            Err(error) => error.to_string(),
        };
        let is_broken = entry.level.is_err();
        Self { source: entry.source.clone(), title: entry.title().into(), remark, is_broken }
    }

    fn from_received(source: &Source, stored: &StoredLevel) -> Self {
        let remark = match stored.level() {
            Ok(_) => tr!("own-level-received"),
            Err(error) => error.to_string(),
        };
        let is_broken = stored.level().is_err();
        Self { source: source.clone(), title: stored.title().into(), remark, is_broken }
    }

    fn into_menu_item(self) -> MenuItem {
        let item = MenuItem::new(&self.title, SelectOwnLevel(self.clone()));
        if self.is_broken { item.warning(tr!("error")) } else { item.with_detail(self.remark) }
    }
}

pub(super) fn plugin(app: &mut App) {
    add_menu(app, OWN_LEVEL_LIST, own_level_list_menu);
    add_menu(app, OWN_LEVEL, own_level_menu);
    app.add_observer(select_own_level);
}

fn select_own_level(
    select: On<SelectOwnLevel>,
    mut commands: Commands,
    mut screens: ResMut<Screens>,
) {
    let SelectOwnLevel(level) = select.event();
    commands.insert_resource(level.clone());
    screens.open(OWN_LEVEL);
}

fn own_level_list_menu(
    catalog: Res<Catalog>,
    received: Res<ReceivedLevels>,
    paths: Res<AppPaths>,
) -> Menu {
    let mut items = Vec::new();
    for entry in catalog.entries_under(&paths.own_levels()) {
        if matches!(entry.source, Source::File(_)) {
            items.push(OwnLevel::from_file(entry).into_menu_item());
        }
    }
    for (source, stored) in received.iter().rev() {
        items.push(OwnLevel::from_received(source, stored).into_menu_item());
    }
    let text = tr!("own-levels-explanation", count = items.len());
    items.push(MenuItem::back(tr!("back")));
    Menu::new(tr!("own-levels"), text, items)
}

fn own_level_menu(level: Res<OwnLevel>) -> Menu {
    let mut items = Vec::new();
    if !level.is_broken {
        items.push(MenuItem::new(tr!("edit"), EditLevel(level.source.clone())));
    }
    items.push(MenuItem::new(tr!("delete"), MoveToBin::Level(level.source.clone())));
    items.push(MenuItem::back(tr!("back")));
    Menu::new(&level.title, &level.remark, items)
}
