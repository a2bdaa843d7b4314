//! Changing the pack on the desk. Each change reads its file afresh, and writes it at once.

use std::{error::Error, sync::Arc};

use bevy::prelude::*;

use super::{
    ADD, CHAPTER, Desk, LEVEL,
    bin::{Bin, Deleted},
};
use crate::{
    Level,
    game::{
        catalog::{Catalog, Playable, Rescan},
        editor::EditLevel,
        notices::Notices,
        platform::disk,
        schedule::Screens,
    },
    level::{
        pack::{Contents, Member, Pack, Place},
        text,
    },
    puzzle::Puzzle,
};

#[derive(Event, Clone)]
pub(super) enum Change {
    Title(String),
    Author(String),
    /// To the chosen chapter. With no level, an empty board to draw on.
    Add(Option<Arc<Playable>>),
    BringBack(Deleted),
    AddChapter(String),
    // To the chosen chapter.
    RenameChapter(String),
    ShiftChapter {
        is_onward: bool,
    },
    Dissolve,
    // To the chosen level.
    Rename(String),
    Duplicate,
    Shift {
        is_onward: bool,
    },
    ToChapter {
        is_onward: bool,
    },
    Delete,
}

type Outcome<T> = Result<T, Box<dyn Error>>;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change);
}

fn change(
    change: On<Change>,
    mut commands: Commands,
    (mut desk, mut bin, mut catalog): (ResMut<Desk>, ResMut<Bin>, ResMut<Catalog>),
    (mut screens, mut notices): (ResMut<Screens>, ResMut<Notices>),
) {
    let deleted = match write(&change, &mut desk, &catalog) {
        Ok(deleted) => deleted,
        Err(cause) => return notices.warn(format!("Cannot change the pack: {cause}.")),
    };
    catalog.unstored.remove(&desk.file);
    commands.trigger(Rescan);
    if let Some(deleted) = deleted {
        notices.tell(format!("{} is deleted. You can bring it back below.", deleted.name));
        bin.put(deleted);
    }
    match &*change {
        Change::Delete => screens.close(LEVEL),
        Change::Dissolve => screens.close(CHAPTER),
        Change::BringBack(deleted) => bin.take(deleted),
        Change::Duplicate => notices.tell(format!("This is the copy, {}.", desk.level.0)),
        Change::Add(level) => {
            [ADD, CHAPTER].into_iter().for_each(|screen| screens.close(screen));
            if level.is_none() {
                commands.trigger(EditLevel(desk.source()));
            }
        }
        _ => {}
    }
}

/// Returns the level that it has taken out, if any.
fn write(change: &Change, desk: &mut Desk, catalog: &Catalog) -> Outcome<Option<Deleted>> {
    let cause = |error: std::io::Error| disk::cause(&error);
    let (original, encoding) = text::decode(&catalog.bytes_of(&desk.file).map_err(cause)?)?;
    let Contents::Pack(mut pack) = Contents::of_text(&original)? else {
        Err("its file is no pack any more")?
    };
    let (mut chapter, mut deleted) =
        (desk.chapter.min(pack.chapters.len().saturating_sub(1)), None);
    let (at, end) = (desk.place_in(&pack).ok_or("that level is no longer in it"), usize::MAX);
    let has_chapter =
        (chapter < pack.chapters.len()).then_some(()).ok_or("that chapter is no longer in it");
    let step =
        |from: usize, is_onward: bool| if is_onward { from + 1 } else { from.saturating_sub(1) };
    let mut chosen = None;
    match change {
        Change::Title(title) => pack.title.clone_from(title),
        Change::Author(author) => pack.author.clone_from(author),
        Change::Add(level) => {
            let mut member = Member::new(
                level.as_ref().map_or(Level::unnamed(Puzzle::open(6, 5)), |it| it.level.clone()),
            );
            let numbered = format!("Level {}", pack.members().count() + 1);
            member.rename(
                &pack.free_name(level.as_ref().and_then(|it| it.name()).unwrap_or(&numbered)),
            );
            chosen = Some(pack.insert(Place { chapter, index: end }, member));
        }
        Change::BringBack(Deleted { text, place, .. }) => {
            let Contents::Pack(kept) = Contents::of_text(text)? else {
                Err("what was kept is damaged")?
            };
            chosen = kept
                .members()
                .next()
                .map(|member| pack.insert(place.unwrap_or_default(), member.clone()));
        }
        Change::AddChapter(title) => pack.add_chapter(title),
        Change::RenameChapter(title) => {
            has_chapter.map(|()| pack.chapters[chapter].title.clone_from(title))?
        }
        Change::ShiftChapter { is_onward } => {
            has_chapter?;
            let to = step(chapter, *is_onward).min(pack.chapters.len() - 1);
            pack.chapters.swap(std::mem::replace(&mut chapter, to), to);
        }
        Change::Dissolve => has_chapter.map(|()| pack.dissolve(chapter))?,
        Change::Rename(name) => {
            let mut member = pack.remove(at?);
            member.rename(name);
            chosen = Some(pack.insert(at?, member));
        }
        Change::Duplicate => {
            let mut member = pack.member(at?).clone();
            member.rename(&pack.free_name(member.level().map_or("", Level::title)));
            chosen = Some(pack.insert(Place { index: at?.index + 1, ..at? }, member));
        }
        Change::Shift { is_onward } => chosen = Some(pack.shift(at?, *is_onward)),
        Change::ToChapter { is_onward } => {
            let (member, count) = (pack.remove(at?), pack.chapters.len());
            let chapter = (at?.chapter + if *is_onward { 1 } else { count - 1 }) % count;
            chosen = Some(pack.insert(Place { chapter, index: end }, member));
        }
        Change::Delete => {
            let (member, mut kept) = (pack.remove(at?), Pack::default());
            let name = member.level().map_or(member.name.as_str(), Level::title).into();
            kept.insert(Place::default(), member);
            deleted = Some(Deleted {
                name,
                file: desk.file.clone(),
                place: Some(at?),
                text: kept.to_ron()?,
            });
        }
    }
    let file = text::in_style_of(&original, &pack.to_ron()?);
    disk::write(&desk.file, &encoding.encode(&file)).map_err(cause)?;
    desk.chapter = chapter;
    chosen.into_iter().for_each(|place| desk.choose(&pack, place));
    Ok(deleted)
}
