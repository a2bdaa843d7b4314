//! Asking before something is destroyed.

use bevy::prelude::*;

use super::{Menu, MenuItem, add_menu};
use crate::game::{
    clock::Clock,
    input::{InputQueue, Request},
    schedule::{Screen, Screens},
};

const CONFIRM: Screen = Screen::card("Confirm");

/// The card may open with its item that agrees under the pointer, so a double click must not count.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;

/// Opens a card that makes `request` only if the player agrees.
#[derive(Event, Clone)]
pub(crate) struct AskToConfirm {
    pub title: String,
    pub text: String,
    /// The label of the item that agrees.
    pub verb: &'static str,
    pub request: Request,
}

#[derive(Resource)]
struct OpenQuestion {
    ask: AskToConfirm,
    asked_at: f64,
}

#[derive(Event, Clone)]
struct Agree;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, CONFIRM, menu);
    app.add_observer(ask).add_observer(agree);
}

fn ask(
    question: On<AskToConfirm>,
    mut commands: Commands,
    clock: Res<Clock>,
    mut screens: ResMut<Screens>,
) {
    commands.insert_resource(OpenQuestion { ask: question.clone(), asked_at: clock.now });
    screens.open(CONFIRM);
}

fn agree(
    _: On<Agree>,
    question: Res<OpenQuestion>,
    clock: Res<Clock>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    if screens.top() == CONFIRM && clock.now - question.asked_at >= DOUBLE_CLICK_SECONDS {
        screens.close(CONFIRM);
        inputs.push_next(question.ask.request.clone());
    }
}

/// Cancel comes first, so that a second press of Enter destroys nothing.
fn menu(question: Res<OpenQuestion>) -> Menu {
    let AskToConfirm { title, text, verb, .. } = &question.ask;
    Menu::new(title, text, [MenuItem::back("Cancel"), MenuItem::new(*verb, Agree)])
}
