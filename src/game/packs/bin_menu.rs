//! The menu of the bin, where the player restores what was deleted or empties the bin.

use bevy::prelude::*;

use super::{
    BIN, WIDE_MENU,
    bin::{Bin, BinItem, BinOrigin},
    delete::EmptyBin,
    restore::RestoreFromBin,
};
use crate::game::ui::{AskToConfirm, Menu, MenuItem, add_menu};

pub(super) fn plugin(app: &mut App) {
    add_menu(app, BIN, bin_menu);
}

/// The menu item that restores `item`.
pub(super) fn restore_menu_item(item: &BinItem) -> MenuItem {
    let mut facts = vec![match item.level_count {
        Some(count) => tr!("bin-pack-of", count = count),
        None => origin_label(&item.origin),
    }];
    facts.extend(item.deleted_at.clone());
    MenuItem::new(tr!("bin-restore", name = &item.name), RestoreFromBin(item.clone()))
        .with_detail(facts.join(" · "))
}

fn bin_menu(bin: Res<Bin>) -> Menu {
    let mut items: Vec<MenuItem> = bin.iter().map(restore_menu_item).collect();
    if items.is_empty() {
        return Menu::new(tr!("bin"), tr!("bin-is-empty"), [MenuItem::back(tr!("back"))]);
    }
    let confirm_emptying = AskToConfirm {
        title: tr!("bin-empty-question"),
        text: tr!("bin-empty-explanation", count = items.len()),
        confirm_label: tr!("delete-for-good"),
        request: EmptyBin.into(),
    };
    items.push(MenuItem::new(tr!("bin-empty"), confirm_emptying));
    items.push(MenuItem::back(tr!("back")));
    Menu { width: WIDE_MENU, ..Menu::new(tr!("bin"), tr!("bin-explanation"), items) }
}

fn origin_label(origin: &BinOrigin) -> String {
    match origin {
        BinOrigin::Pack(_) => tr!("bin-pack"),
        BinOrigin::InPack { .. } => tr!("bin-pack-level"),
        BinOrigin::LevelFile(_) | BinOrigin::Received(_) => tr!("bin-level"),
    }
}
