//! The menus for packs: the list of all packs, and those that open over a pack's screen.
//! Each function builds its menu afresh in every frame.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    ADD_LEVEL, BIN, CHAPTER, OWN_LEVEL_LIST, PACK_LEVEL, PACK_MORE, PACKS, PackSelection, SHARE,
    WIDE_MENU, bin::Bin, bin_menu::restore_menu_item, change::PackChange, deleter::MoveToBin,
    manage::PackAction,
};
use crate::{
    game::{
        catalog::{Catalog, ChapterKey, Collection, LevelKey, PlayableLevel, Progress, ShowPack},
        clock::format_time,
        controls::Command,
        editor::EditLevel,
        input::{Request, reply},
        platform::{AppPaths, IS_BROWSER, disk},
        play::{ActiveLevel, ChooseLevel},
        schedule::{OpenScreen, Screen, Screens},
        sharing::{AskForFile, AskForFolder},
        ui::{AskForText, AskToConfirm, Menu, MenuItem, add_menu},
    },
    level::pack::Pack,
};

/// Selects a level or a chapter of the pack, and opens a menu for it.
#[derive(Event, Clone)]
pub(super) enum SelectInPack {
    /// Opens the menu of this level.
    Level(LevelKey),
    /// Opens this screen for this chapter. `None` means the last chapter.
    Chapter(Screen, Option<ChapterKey>),
}

pub(super) fn plugin(app: &mut App) {
    add_menu(app, PACKS, pack_list_menu);
    add_menu(app, PACK_MORE, pack_menu);
    add_menu(app, SHARE, share_menu);
    add_menu(app, PACK_LEVEL, level_menu);
    add_menu(app, CHAPTER, chapter_menu);
    add_menu(app, ADD_LEVEL, add_level_menu);
    app.add_observer(select_in_pack);
}

fn select_in_pack(
    select: On<SelectInPack>,
    mut selection: ResMut<PackSelection>,
    mut screens: ResMut<Screens>,
) {
    match select.clone() {
        SelectInPack::Level(key) => {
            selection.level = key;
            screens.open(PACK_LEVEL);
        }
        SelectInPack::Chapter(screen, chapter) => {
            selection.chapter = chapter;
            screens.open(screen);
        }
    }
}

/// A menu item that asks for a line of text. The field holds `text` at first.
fn item_with_prompt(
    title: String,
    field: String,
    text: &str,
    answer: fn(String) -> Request,
) -> MenuItem {
    MenuItem::new(
        title.clone(),
        AskForText {
            title,
            explanation: String::new(),
            field,
            text: text.into(),
            submit_label: tr!("keep"),
            answer: reply(answer),
        },
    )
}

/// The menu that stands in for a pack, a level or a chapter that no longer exists.
fn gone_menu() -> Menu {
    Menu::new(tr!("pack-gone"), tr!("pack-gone-explanation"), [MenuItem::back(tr!("back"))])
}

/// The title that the menus show for a chapter, which may have none of its own.
pub(super) fn chapter_title(pack: &Pack, chapter: usize) -> String {
    let title = &pack.chapters[chapter].title;
    if title.is_empty() { tr!("pack-no-chapter") } else { title.clone() }
}

/// Lists every pack with its progress, and offers the ways to get another.
fn pack_list_menu(catalog: Res<Catalog>, progress: Res<Progress>, bin: Res<Bin>) -> Menu {
    let mut items = vec![item_with_prompt(
        tr!("packs-new"),
        tr!("field-title"),
        &tr!("packs-default-title"),
        |title| PackAction::Create(title).into(),
    )];
    for (file, pack) in catalog.packs() {
        let entries = catalog.entries_under(file);
        let valid_levels = || entries.iter().filter_map(|entry| entry.level.as_ref().ok());
        let solved = valid_levels().filter(|level| progress.best(level).is_some()).count();
        let item = MenuItem::new(pack.title(), ShowPack(file.into())).nested();
        let broken = entries.len() - valid_levels().count();
        let mut facts = vec![tr!("level-count", count = entries.len())];
        if broken > 0 {
            facts.push(tr!("pack-broken-levels", count = broken));
        } else if solved > 0 {
            facts.push(tr!("pack-solved-levels", count = solved));
        }
        // Copies of a pack have the same title, and only this tells them apart.
        facts.extend(disk::modified(file).map(format_time));
        let detail = facts.join(" · ");
        items.push(if broken > 0 { item.warning(detail) } else { item.with_detail(detail) });
    }
    items.push(MenuItem::new(tr!("open-file"), AskForFile));
    if !IS_BROWSER {
        items.push(MenuItem::new(tr!("packs-open-folder"), AskForFolder));
    }
    items.push(MenuItem::new(tr!("packs-paste"), Command::Paste));
    items.push(MenuItem::new(tr!("own-levels"), OpenScreen(OWN_LEVEL_LIST)));
    if bin.iter().next().is_some() {
        items.push(
            MenuItem::new(tr!("bin"), OpenScreen(BIN)).with_detail(bin.iter().count().to_string()),
        );
    }
    items.push(MenuItem::back(tr!("back")));
    Menu { width: WIDE_MENU, ..Menu::new(tr!("packs"), tr!("packs-explanation"), items) }
}

/// The less common actions on the selected pack, and its deleted levels.
fn pack_menu(
    selection: Res<PackSelection>,
    catalog: Res<Catalog>,
    bin: Res<Bin>,
    paths: Res<AppPaths>,
) -> Menu {
    let file = &selection.file;
    let Some(pack) = catalog.pack(file) else { return gone_menu() };
    let count = pack.levels().count();
    let stored_path = paths.to_stored(file);
    let deleted = bin.iter().filter(|item| item.origin.is_level_of(pack, &stored_path));
    let remove_item = if file.starts_with(paths.own_levels()) {
        let question = AskToConfirm {
            title: tr!("pack-remove-question", title = pack.title()),
            text: tr!("pack-remove-explanation", count = count),
            confirm_label: tr!("remove"),
            request: MoveToBin::Pack(file.clone()).into(),
        };
        MenuItem::new(tr!("pack-remove"), question)
    } else {
        MenuItem::new(tr!("pack-close"), PackAction::Close(file.clone()))
    };
    let mut items = vec![
        item_with_prompt(
            tr!("pack-add-chapter"),
            tr!("field-title"),
            &tr!("pack-default-chapter", number = pack.chapters.len() + 1),
            |title| PackChange::AddChapter(title).into(),
        ),
        item_with_prompt(tr!("field-title"), tr!("field-title"), &pack.title, |title| {
            PackChange::SetTitle(title).into()
        })
        .with_detail(&pack.title),
        item_with_prompt(tr!("field-author"), tr!("field-author"), &pack.author, |author| {
            PackChange::SetAuthor(author).into()
        })
        .with_detail(&pack.author),
        item_with_prompt(tr!("field-note"), tr!("field-note"), &pack.note, |note| {
            PackChange::SetNote(note).into()
        })
        .with_detail(pack.note().unwrap_or(&tr!("pack-note-detail"))),
        item_with_prompt(tr!("pack-ending"), tr!("pack-ending"), &pack.ending, |ending| {
            PackChange::SetEnding(ending).into()
        })
        .with_detail(pack.ending().unwrap_or(&tr!("pack-ending-detail"))),
    ];
    items.extend(deleted.map(restore_menu_item));
    items.extend([remove_item, MenuItem::back(tr!("back"))]);
    Menu::new(pack.title(), tr!("level-count", count = count), items)
}

/// The ways to hand the selected pack to someone.
fn share_menu(selection: Res<PackSelection>) -> Menu {
    let file = &selection.file;
    let save_label = if IS_BROWSER { tr!("pack-download-file") } else { tr!("pack-save-file") };
    let items = [
        MenuItem::new(tr!("pack-copy-link"), PackAction::Share(file.clone())),
        MenuItem::new(save_label, PackAction::SaveCopy(file.clone())),
        MenuItem::back(tr!("back")),
    ];
    Menu::new(tr!("share"), tr!("pack-share-explanation"), items)
}

/// The actions on the selected level. A broken level can only be moved or deleted.
fn level_menu(selection: Res<PackSelection>, catalog: Res<Catalog>) -> Menu {
    let source = selection.level_source();
    let Some(pack) = catalog.pack(&selection.file) else { return gone_menu() };
    // This runs in every frame, so it takes the keys from the catalog and does not compute them
    // again.
    let mut levels = pack.indexed_levels().zip(catalog.entries_under(&selection.file));
    let Some(((index, pack_level), _)) = levels.find(|(_, entry)| entry.source == source) else {
        return gone_menu();
    };
    let mut items = Vec::new();
    if pack_level.level().is_some() {
        items.extend([
            MenuItem::new(tr!("edit"), EditLevel(source.clone())),
            MenuItem::new(tr!("play"), ChooseLevel(source.clone())),
            item_with_prompt(tr!("rename"), tr!("field-name"), &pack_level.name, |name| {
                PackChange::RenameLevel(name).into()
            }),
            MenuItem::new(tr!("pack-duplicate"), PackChange::DuplicateLevel),
        ]);
    }
    items.extend([
        MenuItem::new(tr!("pack-move-up"), PackChange::ShiftLevel { is_onward: false, steps: 1 }),
        MenuItem::new(tr!("pack-move-down"), PackChange::ShiftLevel { is_onward: true, steps: 1 }),
    ]);
    if pack.chapters.len() > 1 {
        let back = PackChange::MoveToChapter { is_onward: false };
        let onward = PackChange::MoveToChapter { is_onward: true };
        items.push(
            MenuItem::new(tr!("pack-chapter"), onward)
                .with_previous(back)
                .with_detail(chapter_title(pack, index.chapter)),
        );
    }
    items.extend([
        MenuItem::new(tr!("delete"), MoveToBin::Level(source.clone())),
        MenuItem::back(tr!("back")),
    ]);
    let text = match &pack_level.parsed {
        Ok(_) => catalog.position_label(&source).unwrap_or_default(),
        Err(error) => format!("{error}."),
    };
    Menu::new(pack_level.title(), text, items)
}

/// The actions on the selected chapter.
fn chapter_menu(selection: Res<PackSelection>, catalog: Res<Catalog>) -> Menu {
    let Some(pack) = catalog.pack(&selection.file) else { return gone_menu() };
    let Some(index) = selection.chapter.as_ref().and_then(|key| key.find_in(pack)) else {
        return gone_menu();
    };
    let chapter = &pack.chapters[index];
    let items = [
        MenuItem::new(
            tr!("pack-add-level"),
            SelectInPack::Chapter(ADD_LEVEL, selection.chapter.clone()),
        ),
        item_with_prompt(tr!("rename"), tr!("field-title"), &chapter.title, |title| {
            PackChange::RenameChapter(title).into()
        }),
        MenuItem::new(tr!("pack-move-up"), PackChange::ShiftChapter { is_onward: false }),
        MenuItem::new(tr!("pack-move-down"), PackChange::ShiftChapter { is_onward: true }),
        MenuItem::new(tr!("remove"), PackChange::RemoveChapter)
            .with_detail(tr!("pack-remove-chapter-detail")),
        MenuItem::back(tr!("back")),
    ];
    let text = tr!(
        "pack-chapter-summary",
        number = index + 1,
        total = pack.chapters.len(),
        count = chapter.levels.len()
    );
    Menu::new(chapter_title(pack, index), text, items)
}

/// Offers a blank level, a copy of the active level, or a copy of one of the player's levels.
fn add_level_menu(catalog: Res<Catalog>, active: ActiveLevel) -> Menu {
    let copy_item = |level: &Arc<PlayableLevel>, origin: &str| {
        MenuItem::new(level.title(), PackChange::AddLevel(Arc::clone(level)))
            .with_detail(origin)
            .nested()
    };
    let mut items = vec![
        MenuItem::new(tr!("pack-draw-level"), PackChange::AddBlankLevel),
        copy_item(&active.info().level, &tr!("pack-active-level")),
    ];
    let own = catalog.entries.iter().filter(|entry| {
        matches!(
            entry.collection,
            Collection::Own | Collection::Opened(_) | Collection::Folder(_) | Collection::Nearby
        )
    });
    items.extend(
        own.filter_map(|entry| Some(copy_item(entry.level.as_ref().ok()?, &entry.chapter))),
    );
    items.push(MenuItem::back(tr!("back")));
    Menu::new(tr!("pack-add-level"), tr!("pack-add-level-explanation"), items)
}
