//! The menu of the bin, where the player restores what was deleted or empties the bin.

use bevy::prelude::*;

use super::{
    BIN,
    bin::{Bin, BinItem, BinOrigin},
    delete::EmptyBin,
    restore::RestoreFromBin,
};
use crate::{
    game::ui::{AskToConfirm, Menu, MenuItem, add_menu},
    level::text::counted,
};

pub(super) fn plugin(app: &mut App) {
    add_menu(app, BIN, bin_menu);
}

/// The menu item that restores `item`.
pub(super) fn restore_menu_item(item: &BinItem) -> MenuItem {
    MenuItem::new(format!("Bring back {}", item.name), RestoreFromBin(item.clone()))
}

fn bin_menu(bin: Res<Bin>) -> Menu {
    let mut items = Vec::new();
    for bin_item in bin.iter() {
        items.push(restore_menu_item(bin_item).with_detail(origin_label(&bin_item.origin)));
    }
    if items.is_empty() {
        return Menu::new("Deleted", "The bin is empty.", [MenuItem::back("Back")]);
    }
    let confirm_emptying = AskToConfirm {
        title: "Empty the bin?".into(),
        text: format!("{} will be gone for good.", counted(items.len(), "item")),
        confirm_label: "Delete for good",
        request: EmptyBin.into(),
    };
    items.push(MenuItem::new("Empty the bin", confirm_emptying));
    items.push(MenuItem::back("Back"));
    Menu::new("Deleted", "All of it is kept until you empty the bin.", items)
}

fn origin_label(origin: &BinOrigin) -> &'static str {
    match origin {
        BinOrigin::Pack(_) => "pack",
        BinOrigin::InPack { .. } => "from a pack",
        BinOrigin::LevelFile(_) | BinOrigin::Received(_) => "level",
    }
}
