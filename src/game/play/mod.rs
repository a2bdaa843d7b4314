//! Playing a level: movement → collision → win → hint, the panel beside it, and the shows.

mod active_level;
mod attempts;
mod clue;
mod going_back;
mod hint;
mod hud;
mod level_solver;
mod milestones;
mod navigation;
mod playbacks;
mod pointer;
mod resume;
mod rules;
mod solver_query;
mod view;
mod win_card;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use self::playbacks::{COMPARE, GHOST, SEARCH};
pub(super) use self::{
    active_level::{
        ActiveLevel, LevelToOpen, OpenLevel, ReplaceLevel, SuspendedLevel, UpdateLevel,
        spawn_active_level,
    },
    attempts::{Attempts, AttemptsV1},
    hint::{AssistUsed, Hint},
    navigation::{ChooseLevel, CollectionFinished, NextGeneratedLevel},
    playbacks::{Playback, spawn_scripted},
    resume::{HasPlayed, SavedSession, SavedSessionV1},
};
use super::schedule::{InputMode, Screen};

pub(super) const PLAY: Screen = Screen::page("Play").with(InputMode::Steering);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        active_level::plugin,
        rules::plugin,
        solver_query::plugin,
        hint::plugin,
        clue::plugin,
        milestones::plugin,
        going_back::plugin,
        navigation::plugin,
        attempts::plugin,
        resume::plugin,
    ));
    app.add_plugins((view::plugin, hud::plugin, win_card::plugin, playbacks::plugin));
}
