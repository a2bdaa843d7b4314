//! Playing a level: movement → collision → win → hint, and all that shows it.

mod attempts;
mod hint;
mod hud;
mod motion;
mod navigation;
mod pointer;
mod reel;
mod replay;
mod resume;
mod rules;
mod search;
mod stage;
mod view;
mod win_card;

use bevy::prelude::*;

pub(super) use self::{
    attempts::Attempts,
    hint::Ghost,
    resume::InHand,
    rules::Outcome,
    stage::{Robot, Stage, Ticket, spawn_stage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        stage::plugin,
        rules::plugin,
        hint::plugin,
        navigation::plugin,
        attempts::plugin,
        resume::plugin,
        motion::plugin,
        reel::plugin,
        replay::plugin,
        search::plugin,
        view::plugin,
        hud::plugin,
        win_card::plugin,
    ));
}
