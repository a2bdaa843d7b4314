//! The dialog that asks the player to confirm before something is destroyed.

use bevy::prelude::*;

use super::{
    gesture::DOUBLE_CLICK_SECONDS,
    menu::{Menu, MenuItem, add_menu},
};
use crate::game::{
    clock::Clock,
    input::{InputQueue, Request},
    schedule::{Screen, Screens},
};

const CONFIRM: Screen = Screen::card("Confirm");

/// Opens the dialog.
#[derive(Event, Clone)]
pub(crate) struct AskToConfirm {
    pub title: String,
    pub text: String,
    /// The label of the item that confirms, such as "Delete".
    pub confirm_label: String,
    /// What is queued if the player confirms.
    pub request: Request,
}

/// The question that the dialog shows.
#[derive(Resource)]
struct PendingConfirmation {
    question: AskToConfirm,
    /// The time at which the dialog opened, by [`Clock::now`].
    opened_at: f64,
}

/// The player has chosen the item that confirms.
#[derive(Event, Clone)]
struct Confirmed;

/// Adds the dialog.
pub(super) fn plugin(app: &mut App) {
    add_menu(app, CONFIRM, confirm_menu);
    app.add_observer(open_dialog);
    app.add_observer(queue_confirmed_request);
}

fn open_dialog(
    question: On<AskToConfirm>,
    mut commands: Commands,
    clock: Res<Clock>,
    mut screens: ResMut<Screens>,
) {
    commands
        .insert_resource(PendingConfirmation { question: question.clone(), opened_at: clock.now });
    screens.open(CONFIRM);
}

fn queue_confirmed_request(
    _: On<Confirmed>,
    pending: Res<PendingConfirmation>,
    clock: Res<Clock>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    // The dialog may open with this item under the pointer, so a double click must not count.
    let is_deliberate = clock.now - pending.opened_at >= DOUBLE_CLICK_SECONDS;
    if screens.top() == CONFIRM && is_deliberate {
        screens.close(CONFIRM);
        inputs.push_next(pending.question.request.clone());
    }
}

/// Cancel comes first, so that a second press of Enter destroys nothing.
fn confirm_menu(pending: Res<PendingConfirmation>) -> Menu {
    let AskToConfirm { title, text, confirm_label, .. } = &pending.question;
    Menu::new(title, text, [MenuItem::back(tr!("cancel")), MenuItem::new(confirm_label, Confirmed)])
}
