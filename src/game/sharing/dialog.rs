//! Asks the player for a path in two ways at once: with the system's file dialog, and with a prompt
//! in the game where the path can be typed.
//!
//! A Linux system may have no dialog, and to the game that looks like a dialog that was cancelled.
//! So the prompt is always shown, and nothing waits for a dialog that may never come.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowEvent};

use crate::game::{
    input::{InputQueue, Reply},
    platform::{self, Dialog, DialogAnswer, DialogKind, Waker},
    schedule::{Phase, Screens},
    ui::{AskForText, PROMPT},
};

/// Asks the player for a path.
#[derive(Event, Clone)]
pub(crate) struct AskForPath {
    /// The folder that the dialog starts in.
    pub folder: PathBuf,
    pub kind: DialogKind,
    /// The prompt where the path can be typed. It has its own reply.
    pub prompt: AskForText,
    /// Makes the request for a path that was chosen in the dialog. If that would replace a file,
    /// the dialog has asked about it already.
    pub on_chosen: Reply<PathBuf>,
}

/// The function that shows the system's dialog. Tests replace it with one that they answer.
#[derive(Resource)]
pub(crate) struct ShowDialog(pub Box<dyn Fn(Dialog, Waker) -> Option<DialogAnswer> + Send + Sync>);

/// A system dialog that has not answered yet. There is at most one.
#[derive(Resource)]
struct PendingDialog {
    answer: DialogAnswer,
    on_chosen: Reply<PathBuf>,
    /// Whether the prompt that was opened with the dialog is still open.
    has_prompt: bool,
    /// Whether the game has lost the focus, which shows that the dialog really appeared.
    has_taken_focus: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShowDialog(Box::new(platform::show_dialog)));
    app.add_observer(ask_for_path);
    app.add_systems(
        Update,
        poll_dialog.run_if(resource_exists::<PendingDialog>).in_set(Phase::Input),
    );
}

fn ask_for_path(question: On<AskForPath>, mut commands: Commands) {
    let question = question.event().clone();
    commands.queue(move |world: &mut World| open_prompt_and_dialog(world, question));
}

fn open_prompt_and_dialog(world: &mut World, question: AskForPath) {
    let AskForPath { folder, kind, prompt, on_chosen } = question;
    let dialog = Dialog { title: prompt.title.clone(), folder, kind };
    world.trigger(prompt);

    // An earlier dialog stays the only one. Its answer must not close the new prompt.
    if let Some(mut earlier) = world.get_resource_mut::<PendingDialog>() {
        earlier.has_prompt = false;
        return;
    }
    let ShowDialog(show_dialog) = world.resource::<ShowDialog>();
    if let Some(answer) = show_dialog(dialog, Waker::for_world(world)) {
        world.insert_resource(PendingDialog {
            answer,
            on_chosen,
            has_prompt: true,
            has_taken_focus: false,
        });
    }
}

/// When the dialog has answered, this closes its prompt and queues the request for the chosen path.
fn poll_dialog(
    mut commands: Commands,
    mut dialog: ResMut<PendingDialog>,
    mut window_events: MessageReader<WindowEvent>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    for event in window_events.read() {
        if matches!(event, WindowEvent::WindowFocused(focus) if !focus.focused) {
            dialog.has_taken_focus = true;
        }
    }
    if !screens.contains(PROMPT) {
        dialog.has_prompt = false;
    }

    let Some(chosen_path) = dialog.answer.get() else { return };
    // If the dialog never appeared, the prompt stays, since it is the only way to answer.
    let has_appeared = chosen_path.is_some() || dialog.has_taken_focus;
    if dialog.has_prompt && has_appeared {
        screens.close(PROMPT);
    }
    if let Some(path) = chosen_path {
        inputs.push((dialog.on_chosen)(path.clone()));
    }
    commands.remove_resource::<PendingDialog>();
}
