//! Starts the game: it restores the level of the last run, and then does what the command line asks.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    catalog::{Catalog, Progress, ReceivedLevels, ShowPack, Source},
    editor::{EDITOR, EditLevel, Editor},
    input::{InputQueue, Request},
    notices::Notices,
    platform::{AppPaths, disk},
    play::{
        Attempts, ChooseLevel, HasPlayed, LevelToOpen, SavedSession, SuspendedLevel,
        spawn_active_level,
    },
    schedule::OpenScreen,
    sharing::{AwaitLevel, LevelReceived, OpenFile, PackReceived},
    store::Store,
};
use crate::level::{ParsedLevel, pack::Pack};

/// What the command line asks the game to open.
#[derive(Resource, Clone)]
pub(crate) enum Launch {
    /// Show the title screen.
    Menu,
    /// Play a level file, a pack file or a folder.
    Play(PathBuf),
    /// Play a level that has no file, such as a share code.
    Level(ParsedLevel),
    /// Play a pack that has no file.
    Pack(Pack),
    /// Open the editor, on this file if one is given.
    Edit(Option<PathBuf>),
    /// Open the editor on a level that has no file.
    EditLevel(ParsedLevel),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, restore_active_level.pipe(apply_command_line));
}

/// Spawns the level that was active when the last run ended, or else the first level. Returns it.
fn restore_active_level(
    mut commands: Commands,
    store: Res<Store>,
    paths: Res<AppPaths>,
    attempts: Res<Attempts>,
    editor: Res<Editor>,
    mut catalog: ResMut<Catalog>,
    mut received: ResMut<ReceivedLevels>,
) -> LevelToOpen {
    attempts.migrate_received(&mut received);
    let saved = store.load::<SavedSession>().restore(&mut catalog, &paths);
    let active = saved.active.map(|level| editor.refresh_level(level, &catalog, &mut received));
    let suspended =
        saved.suspended.map(|level| editor.refresh_level(level, &catalog, &mut received));

    commands.insert_resource(HasPlayed(active.is_some()));
    commands.insert_resource(SuspendedLevel(suspended.map(|level| attempts.resume(level))));
    let active = active.unwrap_or_else(|| LevelToOpen::first_of_campaign(&catalog));
    spawn_active_level(&mut commands, &catalog, attempts.resume(active.clone()), None);
    active
}

/// Queues the requests that open what [`Launch`] names.
fn apply_command_line(
    In(active): In<LevelToOpen>,
    launch: Res<Launch>,
    progress: Res<Progress>,
    editor: Res<Editor>,
    mut catalog: ResMut<Catalog>,
    mut queue: ResMut<InputQueue>,
    mut notices: ResMut<Notices>,
) {
    match launch.clone() {
        Launch::Menu => {
            if editor.unsaved().next().is_some() {
                notices.info(tr!("editor-work-waiting"));
            }
        }
        Launch::Play(path) => queue.push(open_to_play(path, active, &mut catalog, &progress)),
        Launch::Level(parsed) => {
            queue.push(LevelReceived { parsed: parsed.into(), is_file: false });
        }
        Launch::Pack(pack) => queue.push(PackReceived(pack.into())),
        Launch::Edit(None) => queue.push(OpenScreen(EDITOR)),
        Launch::Edit(Some(path)) => queue.push(open_to_edit(disk::absolute(&path), &mut catalog)),
        Launch::EditLevel(parsed) => {
            queue.push(OpenScreen(EDITOR));
            queue.push(LevelReceived { parsed: parsed.into(), is_file: true });
        }
    }
}

/// Adds `path` to the catalog, and returns the request that plays it. If the `active` level is in
/// there, play goes on with that level, unless it is a solved level of a pack. If there is no valid
/// level, the game waits for one.
fn open_to_play(
    path: PathBuf,
    active: LevelToOpen,
    catalog: &mut Catalog,
    progress: &Progress,
) -> Request {
    let entries = catalog.open(&path);
    if entries.iter().all(|entry| entry.level.is_err()) {
        return AwaitLevel(disk::absolute(&path)).into();
    }
    if let Some(entry) = entries.iter().find(|entry| entry.source == active.source) {
        let is_solved_in_pack =
            entry.collection.is_pack() && progress.best(&active.level).is_some();
        if entry.level.is_ok() && !is_solved_in_pack {
            return ChooseLevel(active.source).into();
        }
    }
    OpenFile(path).into()
}

/// Adds `path` to the catalog, and returns the request that edits it, as a pack or as one level.
fn open_to_edit(path: PathBuf, catalog: &mut Catalog) -> Request {
    catalog.open(&path);
    if catalog.pack(&path).is_some() {
        ShowPack(path).into()
    } else {
        EditLevel(Source::File(path)).into()
    }
}
