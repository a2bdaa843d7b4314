//! Asking for a file: by the system's dialog or, where there is none, by a line of text.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;

use crate::game::{
    input::{Inputs, Request},
    platform::{self, Choice, Waker},
    schedule::Phase,
    ui::Ask,
};

#[derive(Event, Clone)]
pub(crate) struct AskPath {
    pub folder: PathBuf,
    /// The question in text. If it offers a name, the file is one to write.
    pub typed: Ask,
    /// What follows from the dialog's answer. To replace a file, the dialog has asked already.
    pub chosen: fn(PathBuf) -> Request,
}

#[derive(Resource)]
struct OpenDialog(AskPath, Arc<OnceLock<Choice>>);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|ask: On<AskPath>, mut commands: Commands| {
        let ask = ask.clone();
        commands.queue(move |world: &mut World| open(world, ask));
    });
    app.add_systems(Update, answer.run_if(resource_exists::<OpenDialog>).in_set(Phase::Gather));
}

fn open(world: &mut World, ask: AskPath) {
    if world.contains_resource::<OpenDialog>() {
        return;
    }
    let name = Some(ask.typed.text.as_str()).filter(|name| !name.is_empty());
    let answer = platform::ask_for_path(ask.typed.title, &ask.folder, name, Waker::of(world));
    match answer.get() {
        // At once, so that the next key goes to the text.
        Some(Choice::NoDialog) => world.trigger(ask.typed),
        _ => world.insert_resource(OpenDialog(ask, answer)),
    }
}

fn answer(mut commands: Commands, dialog: Res<OpenDialog>, mut inputs: ResMut<Inputs>) {
    let OpenDialog(ask, answer) = &*dialog;
    match answer.get() {
        None => return,
        Some(Choice::Path(path)) => inputs.push((ask.chosen)(path.clone())),
        Some(Choice::NoDialog) => inputs.push(ask.typed.clone()),
        Some(Choice::Cancelled) => {}
    }
    commands.remove_resource::<OpenDialog>();
}
