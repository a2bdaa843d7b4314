//! What is on the screen and in hand when the game opens.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    catalog::{Catalog, Playable, Progress, Shelf, ShowPack, Source},
    editor::{Draft, EDITOR, EditLevel, Editor},
    input::Inputs,
    notices::Notices,
    platform::disk,
    play::{Attempts, ChooseLevel, HasPlayed, InHand, Kept, Ticket, spawn_in_hand},
    schedule::Open,
    sharing::{OpenFile, PackArrived, Received},
    store::Store,
};
use crate::{Level, level::pack::Pack};

/// What the command line asks for.
#[derive(Resource, Clone)]
pub(crate) enum Launch {
    Menu,
    Play(PathBuf),
    /// A level that has no file.
    Scratch(Level),
    /// A pack that has none.
    Pack(Pack),
    Edit(Option<PathBuf>),
    EditScratch(Level),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, begin);
}

fn begin(
    mut commands: Commands,
    launch: Res<Launch>,
    (store, attempts, progress): (Res<Store>, Res<Attempts>, Res<Progress>),
    mut catalog: ResMut<Catalog>,
    mut editor: ResMut<Editor>,
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    let [resumed, kept] = store.load::<InHand>().restore(&mut catalog);
    commands.insert_resource(HasPlayed(resumed.is_some()));
    commands.insert_resource(Kept(kept));
    let mut in_hand = resumed.unwrap_or_else(|| first_level(&catalog));
    // Unsaved work that was being played is still the level in hand.
    if let Some(draft) = editor.unsaved().find(|draft| draft.source == in_hand.source) {
        (in_hand.level, in_hand.is_draft) = (Playable::new(draft.to_play()), true);
    }

    match launch.clone() {
        Launch::Menu if editor.unsaved().next().is_some() => {
            notices.tell("Your unsaved work is waiting in the editor.")
        }
        Launch::Menu => {}
        Launch::Play(path) => {
            let goes_on = catalog
                .open(&path)
                .iter()
                .any(|entry| entry.source == in_hand.source && entry.level.is_ok());
            let is_done =
                in_hand.source.pack().is_some() && progress.best(&in_hand.level).is_some();
            if goes_on && !is_done {
                inputs.push(ChooseLevel(in_hand.source.clone()))
            } else {
                inputs.push(OpenFile(path))
            }
        }
        Launch::Scratch(level) => inputs.push(Received { level: level.into(), is_file: false }),
        Launch::Pack(pack) => inputs.push(PackArrived(pack.into())),
        Launch::Edit(None) => inputs.push(Open(EDITOR)),
        Launch::Edit(Some(path)) => {
            let path = disk::absolute(&path);
            catalog.open(&path);
            match catalog.pack(&path) {
                Some(_) => inputs.push(ShowPack(path)),
                None => inputs.push(EditLevel(Source::File(path))),
            }
        }
        Launch::EditScratch(level) => {
            editor.open(Draft::new(Draft::blank().source, level));
            inputs.push(Open(EDITOR));
        }
    }
    spawn_in_hand(&mut commands, &catalog, attempts.resume(in_hand), None);
}

fn first_level(catalog: &Catalog) -> Ticket {
    let first = catalog.playable(Shelf::Campaign).next().expect("the campaign is compiled in");
    Ticket::new(first.0.clone(), first.1.clone())
}
