//! Asking for a file: by the system's dialog, over a card on which its path can be typed.
//!
//! A Linux system may have no dialog, and that looks the same to us as one that was cancelled. So
//! the card is always there, and nothing waits for a dialog that may never come.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowEvent};

use crate::game::{
    input::{InputQueue, Reply},
    platform::{self, Dialog, DialogAnswer, DialogKind, Waker},
    schedule::{Phase, Screens},
    ui::{AskForText, PROMPT},
};

/// Asks for a path.
#[derive(Event, Clone)]
pub(crate) struct AskPath {
    pub folder: PathBuf,
    pub kind: DialogKind,
    /// The question on the card.
    pub typed: AskForText,
    /// What follows from the dialog's answer. To replace a file, the dialog has asked already.
    pub chosen: Reply<PathBuf>,
}

/// Shows the system's dialog. Tests put in one that they answer.
#[derive(Resource)]
pub(crate) struct ShowDialog(pub Box<dyn Fn(Dialog, Waker) -> Option<DialogAnswer> + Send + Sync>);

#[derive(Resource)]
struct OpenDialog {
    answer: DialogAnswer,
    chosen: Reply<PathBuf>,
    /// Whether the card that it was opened with is still there.
    has_card: bool,
    /// A dialog that is shown takes the focus from the game.
    has_taken_focus: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShowDialog(Box::new(platform::show_dialog)));
    app.add_observer(|ask: On<AskPath>, mut commands: Commands| {
        let ask = ask.clone();
        commands.queue(move |world: &mut World| open(world, ask));
    });
    app.add_systems(Update, answer.run_if(resource_exists::<OpenDialog>).in_set(Phase::Gather));
}

fn open(world: &mut World, AskPath { folder, kind, typed, chosen }: AskPath) {
    let dialog = Dialog { title: typed.title, folder, kind };
    world.trigger(typed);
    if let Some(mut earlier) = world.get_resource_mut::<OpenDialog>() {
        earlier.has_card = false;
        return;
    }
    if let Some(answer) = world.resource::<ShowDialog>().0(dialog, Waker::of(world)) {
        world.insert_resource(OpenDialog {
            answer,
            chosen,
            has_card: true,
            has_taken_focus: false,
        });
    }
}

fn answer(
    mut commands: Commands,
    mut dialog: ResMut<OpenDialog>,
    mut events: MessageReader<WindowEvent>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    for event in events.read() {
        if matches!(event, WindowEvent::WindowFocused(focus) if !focus.focused) {
            dialog.has_taken_focus = true;
        }
    }
    dialog.has_card &= screens.contains(PROMPT);
    let Some(answer) = dialog.answer.get() else { return };
    if dialog.has_card && (answer.is_some() || dialog.has_taken_focus) {
        screens.close(PROMPT);
    }
    if let Some(path) = answer {
        inputs.push((dialog.chosen)(path.clone()));
    }
    commands.remove_resource::<OpenDialog>();
}
