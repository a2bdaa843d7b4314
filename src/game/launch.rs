//! What is on the screen and in hand when the game opens.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    catalog::{Catalog, Playable, Shelf, Source},
    editor::{Draft, Editor},
    input::{Action, Inputs},
    platform::disk,
    play::{Attempts, InHand, Ticket, spawn_stage},
    screens::Screen,
    store::Store,
    ui::Notices,
};
use crate::Level;

/// What the command line asks for.
#[derive(Resource, Clone)]
pub(crate) enum Launch {
    Menu,
    Play(PathBuf),
    /// A level that has no file.
    Scratch(Level),
    Edit(Option<PathBuf>),
    EditScratch(Level),
}

/// Whether the player has a level in hand, from this run or an earlier one.
#[derive(Resource)]
pub(super) struct HasPlayed(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, begin);
}

fn begin(
    mut commands: Commands,
    launch: Res<Launch>,
    (store, attempts): (Res<Store>, Res<Attempts>),
    mut catalog: ResMut<Catalog>,
    mut editor: ResMut<Editor>,
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    let [resumed, kept] = store.load::<InHand>().restore(&mut catalog);
    commands.insert_resource(HasPlayed(resumed.is_some()));
    let mut in_hand = resumed.unwrap_or_else(|| first_level(&catalog));
    // Unsaved work that was being played is still the level in hand.
    if let Some(draft) = editor.unsaved().find(|draft| draft.source == in_hand.source) {
        in_hand.level = Playable::new(draft.to_play());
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
            inputs.push(if goes_on {
                Action::Choose(in_hand.source.clone())
            } else {
                Action::OpenFile(path)
            });
        }
        Launch::Scratch(level) => inputs.push(Action::Receive(level.into())),
        Launch::Edit(None) => inputs.push(Screen::Editor),
        Launch::Edit(Some(path)) => {
            catalog.open(&path);
            editor.open(Draft::of(
                Source::File(disk::absolute(&path)),
                &Draft::blank().level,
                &catalog,
            ));
            inputs.push(Screen::Editor);
        }
        Launch::EditScratch(level) => {
            editor.open(Draft::new(Draft::blank().source, level));
            inputs.push(Screen::Editor);
        }
    }
    spawn_stage(&mut commands, attempts.resume(in_hand), kept, false);
}

fn first_level(catalog: &Catalog) -> Ticket {
    let first = catalog.playable(Shelf::Campaign).next().expect("the campaign is compiled in");
    Ticket::new(first.0.clone(), first.1.clone())
}
