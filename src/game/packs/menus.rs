//! The menus of all packs, of one pack, and of a level or a chapter in it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{ADD, CHAPTER, Desk, LEVEL, PACK, PACKS, bin::Bin, change::Change, shelf::Errand};
use crate::{
    Level,
    game::{
        catalog::{Catalog, Playable, Progress, Shelf, ShowPack, Source, par_label},
        controls::Command,
        editor::{EditLevel, Editor},
        input::Request,
        platform::{IS_BROWSER, Places},
        play::{ChooseLevel, Hand},
        schedule::{Screen, Screens},
        sharing::AskForFile,
        ui::{Ask, Item, Menu, add_menu},
    },
    level::{pack::Pack, text::counted},
};

/// Opens the menu of a part of the pack.
#[derive(Event, Clone)]
enum Pick {
    Level(String, usize),
    Chapter(Screen, usize),
}

pub(super) fn plugin(app: &mut App) {
    add_menu(app, PACKS, packs_menu);
    add_menu(app, PACK, pack_menu);
    add_menu(app, LEVEL, level_menu);
    add_menu(app, CHAPTER, chapter_menu);
    add_menu(app, ADD, adding_menu);
    app.add_observer(pick);
}

fn pick(pick: On<Pick>, mut desk: ResMut<Desk>, mut screens: ResMut<Screens>) {
    match pick.clone() {
        Pick::Level(name, namesakes) => {
            desk.level = (name, namesakes);
            screens.open(LEVEL);
        }
        Pick::Chapter(screen, chapter) => {
            desk.chapter = chapter;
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
) -> Item {
    Item::new(
        title,
        Ask { title, remark: String::new(), field, text: text.into(), verb: "Keep", answer },
    )
}

fn gone() -> Menu {
    Menu::new("It is gone", "Its file has changed or been removed.", [Item::back("Back")])
}

fn chapter_title(pack: &Pack, chapter: usize) -> &str {
    Some(pack.chapters[chapter].title.as_str())
        .filter(|title| !title.is_empty())
        .unwrap_or("No chapter")
}

fn packs_menu(catalog: Res<Catalog>, progress: Res<Progress>, bin: Res<Bin>) -> Menu {
    let mut items = vec![asking("New pack", "Title", "My pack", |title| Errand::New(title).into())];
    items.extend(catalog.packs().map(|(shelf, file, pack)| {
        let solved = catalog.playable(shelf).filter(|(_, level)| progress.best(level).is_some());
        let count = format!("{} of {} solved", solved.count(), pack.members().count());
        Item::new(pack.title(), ShowPack(file.into())).with(count).nested()
    }));
    items.extend([Item::new("Open a file", AskForFile), Item::new("Paste a link", Command::Paste)]);
    let removed = bin.deleted.iter().rev().filter(|deleted| deleted.place.is_none());
    items.extend(
        removed
            .map(|it| Item::new(format!("Bring back {}", it.name), Errand::BringBack(it.clone()))),
    );
    items.push(Item::back("Back"));
    Menu::new(
        "Packs",
        "A pack is a set of levels in order, to hand over as one link or one file.",
        items,
    )
}

fn pack_menu(
    desk: Res<Desk>,
    catalog: Res<Catalog>,
    (editor, bin, places): (Res<Editor>, Res<Bin>, Res<Places>),
) -> Menu {
    let Some(pack) = catalog.pack(&desk.file) else { return gone() };
    let (count, mut levels) = (pack.members().count(), pack.places().peekable());
    let mut items = vec![Item::new("Add a level", Pick::Chapter(ADD, usize::MAX))];
    if count > 0 {
        items.extend([Item::new("Play", Errand::Play), Item::new("Share a link", Errand::Share)]);
    }
    for (index, chapter) in pack.chapters.iter().enumerate() {
        if pack.chapters.len() > 1 || !chapter.title.is_empty() {
            items.push(
                Item::new(chapter_title(pack, index), Pick::Chapter(CHAPTER, index))
                    .with("chapter"),
            );
        }
        while let Some((place, member, namesakes)) = levels.next_if(|(at, ..)| at.chapter == index)
        {
            let source = Source::Packed(desk.file.clone(), member.name.clone(), namesakes);
            let name = source.shown(member.level().map_or(member.name.as_str(), Level::title));
            let item = Item::new(
                format!("{}. {name}", place.index + 1),
                Pick::Level(member.name.clone(), namesakes),
            );
            items.push(
                match catalog.level_of(&source).map(|level| level.par()) {
                    _ if editor.unsaved().any(|draft| draft.source == source) => {
                        item.warning("unsaved work".into())
                    }
                    Some(par @ Ok(None)) => item.warning(par_label(par)),
                    Some(par) => item.with(par_label(par)),
                    None => item.warning("error".into()),
                }
                .nested(),
            );
        }
    }
    let deleted = bin.deleted.iter().rev().filter(|it| it.place.is_some() && it.file == desk.file);
    items.extend(
        deleted
            .map(|it| Item::new(format!("Bring back {}", it.name), Change::BringBack(it.clone()))),
    );
    let is_own = desk.file.starts_with(places.own_levels());
    items.extend([
        asking(
            "Add a chapter",
            "Title",
            &format!("Chapter {}", pack.chapters.len() + 1),
            |title| Change::AddChapter(title).into(),
        ),
        asking("Title", "Title", &pack.title, |title| Change::Title(title).into())
            .with(&pack.title),
        asking("Author", "Author", &pack.author, |author| Change::Author(author).into())
            .with(&pack.author),
        Item::new(if IS_BROWSER { "Download" } else { "Save as" }, Errand::Download),
        Item::new(if is_own { "Remove this pack" } else { "Take it off the list" }, Errand::Remove),
        Item::back("Back"),
    ]);
    Menu::new(pack.title(), counted(count, "level"), items)
}

fn level_menu(desk: Res<Desk>, catalog: Res<Catalog>) -> Menu {
    let found = catalog.pack(&desk.file).and_then(|pack| Some((pack, desk.place_in(pack)?)));
    let Some((pack, place)) = found else { return gone() };
    let (member, source) = (pack.member(place), desk.source());
    let mut items = Vec::new();
    if member.level().is_some() {
        items.extend([
            Item::new("Edit", EditLevel(source.clone())),
            Item::new("Play", ChooseLevel(source.clone())),
            asking("Rename", "Name", &member.name, |name| Change::Rename(name).into()),
            Item::new("Duplicate", Change::Duplicate),
        ]);
    }
    items.extend([
        Item::new("Move up", Change::Shift { is_onward: false }),
        Item::new("Move down", Change::Shift { is_onward: true }),
    ]);
    if pack.chapters.len() > 1 {
        let [back, onward] = [false, true].map(|is_onward| Change::ToChapter { is_onward });
        items.push(
            Item::new("Chapter", onward).or_previous(back).with(chapter_title(pack, place.chapter)),
        );
    }
    items.extend([Item::new("Delete", Change::Delete), Item::back("Back")]);
    let text = match &member.reading {
        Ok(_) => catalog.place_of(&source).unwrap_or_default(),
        Err(error) => format!("{error}."),
    };
    Menu::new(source.shown(member.level().map_or(member.name.as_str(), Level::title)), text, items)
}

fn chapter_menu(desk: Res<Desk>, catalog: Res<Catalog>) -> Menu {
    let Some(pack) = catalog.pack(&desk.file).filter(|pack| desk.chapter < pack.chapters.len())
    else {
        return gone();
    };
    let chapter = &pack.chapters[desk.chapter];
    let items = [
        Item::new("Add a level", Pick::Chapter(ADD, desk.chapter)),
        asking("Rename", "Title", &chapter.title, |title| Change::RenameChapter(title).into()),
        Item::new("Move up", Change::ShiftChapter { is_onward: false }),
        Item::new("Move down", Change::ShiftChapter { is_onward: true }),
        Item::new("Remove", Change::Dissolve).with("its levels stay"),
        Item::back("Back"),
    ];
    let text = format!(
        "Chapter {} of {}, with {}",
        desk.chapter + 1,
        pack.chapters.len(),
        counted(chapter.members.len(), "level")
    );
    Menu::new(chapter_title(pack, desk.chapter), text, items)
}

fn adding_menu(catalog: Res<Catalog>, hand: Hand) -> Menu {
    let copy = |level: &Arc<Playable>, whence: &str| {
        Item::new(level.title(), Change::Add(Some(Arc::clone(level)))).with(whence).nested()
    };
    let mut items =
        vec![Item::new("Draw a new one", Change::Add(None)), copy(&hand.stage().level, "in hand")];
    let own = catalog
        .entries
        .iter()
        .filter(|entry| matches!(entry.shelf, Shelf::Own | Shelf::Opened(_) | Shelf::Nearby));
    items.extend(own.filter_map(|entry| Some(copy(entry.level.as_ref().ok()?, &entry.chapter))));
    items.push(Item::back("Back"));
    Menu::new("Add a level", "Draw one, or take a copy of one of these.", items)
}
