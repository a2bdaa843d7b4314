//! Saving a draft, and following its file on disk.

use std::io;

use bevy::prelude::*;

use super::{
    Draft, Editor,
    save_plan::{Plan, Save, home_folder, plan},
};
use crate::{
    Level,
    game::{
        catalog::{Catalog, Playable, Rescanned, ShowPack, Source, digest},
        notices::Notices,
        platform::{IS_BROWSER, Places, disk},
        play::{Hand, MoveLevel, Ticket},
        schedule::{Screen, Screens},
        sharing::{AskPath, DownloadLevel, free_path},
        ui::{Ask, Item, Menu, add_menu},
    },
    level::pack::{self, Contents},
};

pub(crate) const CONFLICT: Screen = Screen::card("Conflict");

/// Asks for a name to save under.
#[derive(Event, Clone)]
pub(super) struct AskWhere;

#[derive(Event, Clone)]
pub(super) struct Download;

/// Saves, and leaves if that has worked.
#[derive(Event, Clone)]
pub(super) struct BackToPack(pub ShowPack);

/// Takes what is in the file, as a step that can be undone.
#[derive(Event, Clone)]
struct Reload;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, CONFLICT, conflict_menu);
    app.add_observer(back_to_pack)
        .add_observer(save)
        .add_observer(ask_where)
        .add_observer(follow_file)
        .add_observer(reload);
    app.add_observer(|_: On<Download>, mut commands: Commands, editor: Res<Editor>| {
        commands.trigger(DownloadLevel(editor.draft.level.clone()))
    });
}

fn conflict_menu() -> Menu {
    let items = [
        Item::back("Keep editing"),
        Item::new("Save mine as a copy", Save::Copy),
        Item::new("Overwrite the file", Save::Over),
        Item::new("Load the file", Reload).with("undo brings yours back"),
    ];
    Menu::new("The file has changed", "It was changed on disk while you were editing.", items)
}

fn ask_where(_: On<AskWhere>, mut commands: Commands, editor: Res<Editor>, places: Res<Places>) {
    let folder = home_folder(&editor.draft, &places);
    let typed = Ask {
        title: "Save as",
        remark: if IS_BROWSER {
            "A new level under Your levels.".into()
        } else {
            format!("A new file in {}, or give a path.", folder.display())
        },
        field: "File",
        text: free_path(&folder, &editor.draft.title())
            .map(|path| pack::file_name(&path))
            .unwrap_or("level.ron".into()),
        verb: "Save",
        answer: |name| Save::As(name).into(),
    };
    commands.trigger(AskPath { folder, typed, chosen: |path| Save::Chosen(path).into() });
}

fn back_to_pack(back: On<BackToPack>, mut commands: Commands, editor: Res<Editor>) {
    if editor.draft.is_unsaved() {
        commands.trigger(Save::Carefully);
    }
    let show = back.0.clone();
    commands.queue(move |world: &mut World| {
        if !world.resource::<Editor>().draft.is_unsaved() {
            world.trigger(show);
        }
    });
}

/// Where the level was written and its digest there, or `None` if the author has to be asked first.
fn write(draft: &Draft, how: &Save, places: &Places) -> io::Result<Option<(Source, String)>> {
    let (path, bytes, place) = match plan(draft, how, places)? {
        Plan::Write(path, bytes) => (path, bytes, None),
        Plan::WriteInPack(path, bytes, place) => (path, bytes, Some(place)),
        Plan::Ask => return Ok(None),
    };
    let is_it = |level: Option<&Level>| level == Some(&draft.level);
    let written = match Contents::of_bytes(&bytes) {
        Ok(Contents::Level(it)) if is_it(Some(&it.level)) => {
            Some((Source::File(path.clone()), digest(&bytes)))
        }
        Ok(Contents::Pack(pack)) => {
            let found =
                pack.places().find(|(at, member, _)| Some(*at) == place && is_it(member.level()));
            found.map(|(_, it, namesakes)| {
                (
                    Source::Packed(path.clone(), it.name.clone(), namesakes),
                    digest(it.text.as_bytes()),
                )
            })
        }
        _ => None,
    };
    let written =
        written.ok_or_else(|| io::Error::other("the file would not read back as this level"))?;
    // Another copy that is starting must not take the unfinished file for litter.
    let _lock = disk::lock(&places.data);
    disk::write(&path, &bytes).map(|()| Some(written))
}

fn save(
    how: On<Save>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    (places, hand): (Res<Places>, Hand),
    mut catalog: ResMut<Catalog>,
    mut screens: ResMut<Screens>,
    mut notices: ResMut<Notices>,
) {
    let draft = &mut editor.draft;
    let (source, digest) = match write(draft, &how, &places) {
        Ok(Some(written)) => written,
        Ok(None) => return screens.open(CONFLICT),
        Err(error) => {
            if matches!(*how, Save::As(_) | Save::Chosen(_)) {
                commands.trigger(AskWhere);
            }
            return notices.warn(format!(
                "Cannot save: {}. Your work is still here, and Ctrl+C copies it.",
                disk::cause(&error)
            ));
        }
    };
    let path = source.file().unwrap_or("".as_ref()).to_owned();
    let was = std::mem::replace(&mut draft.source, source.clone());
    (draft.saved, draft.digest) = (draft.level.clone(), Some(digest));
    catalog.rescan();
    if catalog.find(&source).is_none() {
        catalog.open(&path);
    }
    screens.close(CONFLICT);
    notices.tell(if let Some(pack) = catalog.pack(&path) {
        format!("Saved in {}.", pack.title())
    } else if IS_BROWSER {
        "Saved in this browser, under Your levels.".into()
    } else {
        format!("Saved as {}", path.display())
    });
    // The moves in hand go with the level to its new home.
    if was == hand.stage().source {
        let level =
            catalog.level_of(&source).cloned().unwrap_or_else(|| Playable::new(draft.to_play()));
        commands.trigger(MoveLevel(Ticket { source, level, is_draft: false, ..hand.ticket() }));
    }
}

/// A draft without changes follows its file; one with changes only if the author says so.
fn follow_file(
    _: On<Rescanned>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut catalog: ResMut<Catalog>,
) {
    let Editor { draft, shelved, .. } = editor.bypass_change_detection();
    let mut has_moved = false;
    for draft in shelved.iter_mut().chain([draft]) {
        if let Some(source) = catalog.successor(&draft.source) {
            (draft.source, has_moved) = (source, true);
        }
    }
    if has_moved {
        editor.set_changed();
    }
    let draft = &editor.draft;
    let has_changed = catalog
        .find(&draft.source)
        .is_some_and(|entry| entry.level.is_ok() && entry.digest != draft.digest);
    if draft.source.file().is_some() && !draft.is_unsaved() && has_changed {
        commands.trigger(Reload);
    }
}

fn reload(
    _: On<Reload>,
    mut editor: ResMut<Editor>,
    catalog: Res<Catalog>,
    mut screens: ResMut<Screens>,
) {
    let draft = &mut editor.draft;
    let theirs = Draft::of(draft.source.clone(), &draft.saved, &catalog);
    draft.change(false, |level| *level = theirs.level);
    (draft.saved, draft.digest) = (theirs.saved, theirs.digest);
    editor.stroke = None;
    screens.close(CONFLICT);
}
