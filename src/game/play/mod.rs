//! Playing a level: movement → collision → win → hint, the panel beside it, and the shows.

mod attempts;
mod clue;
mod consult;
mod going_back;
mod guide;
mod hint;
mod hud;
mod milestones;
mod navigation;
mod pointer;
mod resume;
mod rules;
mod shows;
mod stage;
mod view;
mod win_card;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use self::shows::{COMPARE, GHOST, SEARCH};
pub(super) use self::{
    attempts::{Attempts, AttemptsV1},
    hint::{Assist, Hint},
    navigation::{ChooseLevel, ShelfFinished, WantsAnother},
    resume::{HasPlayed, InHand, InHandV1},
    shows::{Reel, spawn_scripted},
    stage::{Hand, Kept, OpenLevel, ReplaceLevel, Ticket, UpdateLevel, spawn_in_hand},
};
use super::schedule::{Hands, Screen};

pub(super) const PLAY: Screen = Screen::page("Play").with(Hands::Steering);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        stage::plugin,
        rules::plugin,
        consult::plugin,
        hint::plugin,
        clue::plugin,
        milestones::plugin,
        going_back::plugin,
        navigation::plugin,
        attempts::plugin,
        resume::plugin,
    ));
    app.add_plugins((view::plugin, hud::plugin, win_card::plugin, shows::plugin));
}
