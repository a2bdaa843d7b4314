//! Asking before something is destroyed.

use bevy::prelude::*;

use super::{Item, Menu, add_menu};
use crate::game::{
    input::{Inputs, Request},
    schedule::{Screen, Screens},
};

const CONFIRM: Screen = Screen::card("Confirm");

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
struct OpenQuestion(AskToConfirm);

#[derive(Event, Clone)]
struct Agree;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, CONFIRM, menu);
    app.add_observer(ask).add_observer(agree);
}

fn ask(question: On<AskToConfirm>, mut commands: Commands, mut screens: ResMut<Screens>) {
    commands.insert_resource(OpenQuestion(question.clone()));
    screens.open(CONFIRM);
}

fn agree(
    _: On<Agree>,
    question: Res<OpenQuestion>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<Inputs>,
) {
    // A double click must not agree twice.
    if screens.top() == CONFIRM {
        screens.close(CONFIRM);
        inputs.push_next(question.0.request.clone());
    }
}

/// Cancel comes first, so that a second press of Enter destroys nothing.
fn menu(question: Res<OpenQuestion>) -> Menu {
    let AskToConfirm { title, text, verb, .. } = &question.0;
    Menu::new(title, text, [Item::back("Cancel"), Item::new(*verb, Agree)])
}
