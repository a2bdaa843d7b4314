//! What is on the screen and in hand when the game opens.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    catalog::{Catalog, Progress, ReceivedLevels, ShowPack, Source},
    editor::{EDITOR, EditLevel, Editor},
    input::InputQueue,
    notices::Notices,
    platform::{AppPaths, disk},
    play::{
        Attempts, ChooseLevel, HasPlayed, LevelToOpen, SavedSession, SuspendedLevel,
        spawn_active_level,
    },
    schedule::OpenScreen,
    sharing::{LevelReceived, OpenFile, PackReceived},
    store::Store,
};
use crate::level::{ParsedLevel, pack::Pack};

/// What the command line asks for.
#[derive(Resource, Clone)]
pub(crate) enum Launch {
    Menu,
    Play(PathBuf),
    /// A level that has no file.
    Level(ParsedLevel),
    /// A pack that has none.
    Pack(Pack),
    Edit(Option<PathBuf>),
    /// The editor, on a level that has no file.
    EditLevel(ParsedLevel),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, restore_level_in_hand.pipe(follow_command_line));
}

/// Returns the level that it has put in hand.
fn restore_level_in_hand(
    mut commands: Commands,
    store: Res<Store>,
    places: Res<AppPaths>,
    attempts: Res<Attempts>,
    editor: Res<Editor>,
    mut catalog: ResMut<Catalog>,
    mut received: ResMut<ReceivedLevels>,
) -> LevelToOpen {
    attempts.migrate_received(&mut received);
    let stored = store.load::<SavedSession>().restore(&mut catalog, &places);
    let [resumed, kept] =
        stored.map(|ticket| Some(editor.refresh_level(ticket?, &catalog, &mut received)));
    commands.insert_resource(HasPlayed(resumed.is_some()));
    commands.insert_resource(SuspendedLevel(kept.map(|ticket| attempts.resume(ticket))));
    let in_hand = resumed.unwrap_or_else(|| LevelToOpen::first(&catalog));
    spawn_active_level(&mut commands, &catalog, attempts.resume(in_hand.clone()), None);
    in_hand
}

fn follow_command_line(
    In(in_hand): In<LevelToOpen>,
    launch: Res<Launch>,
    progress: Res<Progress>,
    editor: Res<Editor>,
    mut catalog: ResMut<Catalog>,
    mut inputs: ResMut<InputQueue>,
    mut notices: ResMut<Notices>,
) {
    match launch.clone() {
        Launch::Menu if editor.unsaved().next().is_some() => {
            notices.info("Your unsaved work is waiting in the editor.")
        }
        Launch::Menu => {}
        Launch::Play(path) => {
            let entries = catalog.open(&path);
            let held = entries.iter().find(|entry| entry.source == in_hand.source);
            let is_solved = progress.best(&in_hand.level).is_some();
            match held.filter(|entry| entry.level.is_ok()) {
                Some(entry) if !(entry.collection.is_pack() && is_solved) => {
                    inputs.push(ChooseLevel(in_hand.source))
                }
                _ => inputs.push(OpenFile(path)),
            }
        }
        Launch::Level(reading) => {
            inputs.push(LevelReceived { parsed: reading.into(), is_file: false })
        }
        Launch::Pack(pack) => inputs.push(PackReceived(pack.into())),
        Launch::Edit(None) => inputs.push(OpenScreen(EDITOR)),
        Launch::Edit(Some(path)) => {
            let path = disk::absolute(&path);
            catalog.open(&path);
            match catalog.pack(&path) {
                Some(_) => inputs.push(ShowPack(path)),
                None => inputs.push(EditLevel(Source::File(path))),
            }
        }
        Launch::EditLevel(reading) => {
            inputs.push(OpenScreen(EDITOR));
            inputs.push(LevelReceived { parsed: reading.into(), is_file: true });
        }
    }
}
