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
    navigation::{ChooseLevel, ShelfFinished, WantsAnother},
    resume::{HasPlayed, InHand},
    stage::{Hand, Kept, MoveLevel, OpenLevel, ReplaceLevel, Robot, Stage, Ticket, spawn_stage},
};
use super::{
    schedule::{Hands, Screen},
    world::add_camera_keys,
};

pub(super) const PLAY: Screen = Screen::page("Play").with(Hands::Steering);
pub(super) const GHOST: Screen = Screen::view("Ghost");
pub(super) const SEARCH: Screen = Screen::view("Search");
pub(super) const COMPARE: Screen = Screen::view("Compare");

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, PLAY);
    add_camera_keys(app, SEARCH);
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
