//! The menus of all packs, of one pack, and of a level or a chapter in it.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::{
    ADD, CHAPTER, DELETED, LEVEL, OWN_LEVELS, PACK, PACKS, PackSelection,
    bin::Bin,
    bin_menus::restore_item,
    change::Change,
    delete::Delete,
    manage::{PackAction, PlayPack},
};
use crate::{
    game::{
        catalog::{
            Catalog, ChapterKey, Collection, LevelKey, PlayableLevel, Progress, ShowPack, Source,
            par_label,
        },
        controls::Command,
        editor::{EditLevel, Editor},
        input::{Request, reply},
        platform::{AppPaths, IS_BROWSER},
        play::{ActiveLevel, ChooseLevel},
        schedule::{OpenScreen, Screen, Screens},
        sharing::{AskForFile, AskForFolder},
        ui::{AskForText, AskToConfirm, Menu, MenuItem, add_menu},
    },
    level::{pack::Pack, text::counted},
};

/// Opens the menu of a part of the pack.
#[derive(Event, Clone)]
enum Pick {
    Level(LevelKey),
    /// `None` is the last chapter.
    Chapter(Screen, Option<ChapterKey>),
}

pub(super) fn plugin(app: &mut App) {
    add_menu(app, PACKS, packs_menu);
    add_menu(app, PACK, pack_menu);
    add_menu(app, LEVEL, level_menu);
    add_menu(app, CHAPTER, chapter_menu);
    add_menu(app, ADD, adding_menu);
    app.add_observer(pick);
}

fn pick(pick: On<Pick>, mut selection: ResMut<PackSelection>, mut screens: ResMut<Screens>) {
    match pick.clone() {
        Pick::Level(key) => {
            selection.level = key;
            screens.open(LEVEL);
        }
        Pick::Chapter(screen, chapter) => {
            selection.chapter = chapter;
            screens.open(screen);
        }
    }
}

/// An item that asks for a line of text, which begins as `text`.
fn asking(
    title: &'static str,
    field: &'static str,
    text: &str,
    answer: fn(String) -> Request,
) -> MenuItem {
    MenuItem::new(
        title,
        AskForText {
            title,
            remark: String::new(),
            field,
            text: text.into(),
            verb: "Keep",
            answer: reply(answer),
        },
    )
}

pub(super) fn gone() -> Menu {
    Menu::new("It is gone", "Its file has changed or been removed.", [MenuItem::back("Back")])
}

fn chapter_title(pack: &Pack, chapter: usize) -> &str {
    Some(pack.chapters[chapter].title.as_str())
        .filter(|title| !title.is_empty())
        .unwrap_or("No chapter")
}

fn packs_menu(catalog: Res<Catalog>, progress: Res<Progress>, bin: Res<Bin>) -> Menu {
    let mut items =
        vec![asking("New pack", "Title", "My pack", |title| PackAction::New(title).into())];
    for (file, pack) in catalog.packs() {
        let entries = catalog.entries_under(file);
        let sound = || entries.iter().filter_map(|entry| entry.level.as_ref().ok());
        let solved = sound().filter(|level| progress.best(level).is_some()).count();
        let item = MenuItem::new(pack.title(), ShowPack(file.into())).nested();
        items.push(match entries.len() - sound().count() {
            0 => item.with_detail(format!("{solved} of {} solved", entries.len())),
            broken => item.warning(counted(broken, "broken level")),
        });
    }
    items.push(MenuItem::new("Open a file", AskForFile));
    if !IS_BROWSER {
        items.push(MenuItem::new("Open a folder", AskForFolder));
    }
    items.push(MenuItem::new("Paste a link", Command::Paste));
    items.push(MenuItem::new("Your levels", OpenScreen(OWN_LEVELS)));
    if bin.iter().next().is_some() {
        items.push(
            MenuItem::new("Deleted", OpenScreen(DELETED))
                .with_detail(bin.iter().count().to_string()),
        );
    }
    items.push(MenuItem::back("Back"));
    Menu::new(
        "Packs",
        "A pack is a set of levels in order, to hand over as one link or one file.",
        items,
    )
}

fn pack_menu(
    selection: Res<PackSelection>,
    catalog: Res<Catalog>,
    editor: Res<Editor>,
    bin: Res<Bin>,
    places: Res<AppPaths>,
) -> Menu {
    let file = &selection.file;
    let Some(pack) = catalog.pack(file) else { return gone() };
    let count = pack.levels().count();
    let mut items = vec![MenuItem::new("Add a level", Pick::Chapter(ADD, None))];
    if count > 0 {
        items.push(MenuItem::new("Play", PlayPack(file.clone())));
        items.push(MenuItem::new("Share a link", PackAction::Share(file.clone())));
    }
    items.extend(contents_items(file, pack, &catalog, &editor));
    let stored_path = places.to_stored(file);
    let deleted = bin.iter().filter(|deleted| deleted.origin.is_in(pack, &stored_path));
    items.extend(deleted.map(restore_item));
    let removal = if file.starts_with(places.own_levels()) {
        let question = AskToConfirm {
            title: format!("Remove {}?", pack.title()),
            text: format!("It has {}. Packs → Deleted can bring it back.", counted(count, "level")),
            verb: "Remove",
            request: Delete::Pack(file.clone()).into(),
        };
        MenuItem::new("Remove this pack", question)
    } else {
        MenuItem::new("Take it off the list", PackAction::Close(file.clone()))
    };
    items.extend([
        asking(
            "Add a chapter",
            "Title",
            &format!("Chapter {}", pack.chapters.len() + 1),
            |title| Change::AddChapter(title).into(),
        ),
        asking("Title", "Title", &pack.title, |title| Change::Title(title).into())
            .with_detail(&pack.title),
        asking("Author", "Author", &pack.author, |author| Change::Author(author).into())
            .with_detail(&pack.author),
        MenuItem::new(
            if IS_BROWSER { "Download" } else { "Save as" },
            PackAction::Download(file.clone()),
        ),
        removal,
        MenuItem::back("Back"),
    ]);
    Menu::new(pack.title(), counted(count, "level"), items)
}

/// An item for each chapter and each level of the pack in `file`.
fn contents_items(file: &Path, pack: &Pack, catalog: &Catalog, editor: &Editor) -> Vec<MenuItem> {
    let mut items = Vec::new();
    let mut entries = catalog.entries_under(file).into_iter();
    for ((index, chapter), key) in pack.chapters.iter().enumerate().zip(ChapterKey::all(pack)) {
        if pack.chapters.len() > 1 || !chapter.title.is_empty() {
            let pick = Pick::Chapter(CHAPTER, Some(key));
            items.push(MenuItem::new(chapter_title(pack, index), pick).with_detail("chapter"));
        }
        for ((member, entry), number) in chapter.levels.iter().zip(&mut entries).zip(1_u32..) {
            let Source::Packed(_, key) = &entry.source else { continue };
            let label = format!("{number}. {}", member.title());
            let item = MenuItem::new(label, Pick::Level(key.clone())).nested();
            items.push(match entry.level.as_ref().map(|level| level.par()) {
                _ if editor.unsaved().any(|draft| draft.source == entry.source) => {
                    item.warning("unsaved work".into())
                }
                Ok(par @ Ok(None)) => item.warning(par_label(par)),
                Ok(par) => item.with_detail(par_label(par)),
                Err(_) => item.warning("error".into()),
            });
        }
    }
    items
}

fn level_menu(selection: Res<PackSelection>, catalog: Res<Catalog>) -> Menu {
    let source = selection.source();
    let Some(pack) = catalog.pack(&selection.file) else { return gone() };
    // The entries have the keys already, and this runs each frame.
    let mut levels = pack.indexed_levels().zip(catalog.entries_under(&selection.file));
    let Some(((place, member), _)) = levels.find(|(_, entry)| entry.source == source) else {
        return gone();
    };
    let mut items = Vec::new();
    if member.level().is_some() {
        items.extend([
            MenuItem::new("Edit", EditLevel(source.clone())),
            MenuItem::new("Play", ChooseLevel(source.clone())),
            asking("Rename", "Name", &member.name, |name| Change::Rename(name).into()),
            MenuItem::new("Duplicate", Change::Duplicate),
        ]);
    }
    items.extend([
        MenuItem::new("Move up", Change::Shift { is_onward: false }),
        MenuItem::new("Move down", Change::Shift { is_onward: true }),
    ]);
    if pack.chapters.len() > 1 {
        let [back, onward] = [false, true].map(|is_onward| Change::ToChapter { is_onward });
        items.push(
            MenuItem::new("Chapter", onward)
                .or_previous(back)
                .with_detail(chapter_title(pack, place.chapter)),
        );
    }
    items.extend([MenuItem::new("Delete", Delete::Level(source.clone())), MenuItem::back("Back")]);
    let text = match &member.parsed {
        Ok(_) => catalog.position_label(&source).unwrap_or_default(),
        Err(error) => format!("{error}."),
    };
    Menu::new(member.title(), text, items)
}

fn chapter_menu(selection: Res<PackSelection>, catalog: Res<Catalog>) -> Menu {
    let Some(pack) = catalog.pack(&selection.file) else { return gone() };
    let Some(index) = selection.chapter.as_ref().and_then(|key| key.find_in(pack)) else {
        return gone();
    };
    let chapter = &pack.chapters[index];
    let items = [
        MenuItem::new("Add a level", Pick::Chapter(ADD, selection.chapter.clone())),
        asking("Rename", "Title", &chapter.title, |title| Change::RenameChapter(title).into()),
        MenuItem::new("Move up", Change::ShiftChapter { is_onward: false }),
        MenuItem::new("Move down", Change::ShiftChapter { is_onward: true }),
        MenuItem::new("Remove", Change::Dissolve).with_detail("its levels stay"),
        MenuItem::back("Back"),
    ];
    let text = format!(
        "Chapter {} of {}, with {}",
        index + 1,
        pack.chapters.len(),
        counted(chapter.levels.len(), "level")
    );
    Menu::new(chapter_title(pack, index), text, items)
}

fn adding_menu(catalog: Res<Catalog>, hand: ActiveLevel) -> Menu {
    let copy = |level: &Arc<PlayableLevel>, whence: &str| {
        MenuItem::new(level.title(), Change::Add(Some(Arc::clone(level))))
            .with_detail(whence)
            .nested()
    };
    let mut items = vec![
        MenuItem::new("Draw a new one", Change::Add(None)),
        copy(&hand.info().level, "in hand"),
    ];
    let own = catalog.entries.iter().filter(|entry| {
        matches!(
            entry.collection,
            Collection::Own | Collection::Opened(_) | Collection::Folder(_) | Collection::Nearby
        )
    });
    items.extend(own.filter_map(|entry| Some(copy(entry.level.as_ref().ok()?, &entry.chapter))));
    items.push(MenuItem::back("Back"));
    Menu::new("Add a level", "Draw one, or take a copy of one of these.", items)
}
