//! Playing a level. The level that the player is on, the *active level*, is one entity.
//!
//! Each command runs the `Turn` schedule once: movement → collision → win → hint. To follow a key
//! press, read [`session`], [`rules`], [`win`] and [`hint`] in that order. [`opening`] spawns the
//! entity, and [`screen`] shows it.

mod active_level;
mod attempts;
mod clue;
mod copying;
mod going_back;
mod hint;
mod hud;
mod inspector;
mod key_caps;
mod level_details;
mod level_solver;
mod level_to_open;
mod milestones;
mod move_guides;
mod narration;
mod navigation;
mod near_miss;
mod opening;
mod pack_note;
mod playbacks;
mod pointer;
mod reload;
mod rules;
mod saved_session;
mod screen;
mod searching;
mod session;
mod solver_query;
mod status;
mod view;
mod win;

use bevy::prelude::*;

pub(super) use self::{
    active_level::ActiveLevel,
    attempts::{Attempts, AttemptsV1},
    hint::{AssistUsed, Hint},
    level_details::LevelDetails,
    level_to_open::{LevelToOpen, SuspendedLevel},
    navigation::{ChooseLevel, CollectionFinished, NextChapter, NextGeneratedLevel},
    opening::{OpenLevel, ReplaceLevel, UpdateLevel, spawn_active_level},
    playbacks::{Playback, spawn_scripted_level},
    saved_session::{HasPlayed, SavedSession, SavedSessionV1},
};
#[cfg(test)]
pub(super) use self::{
    clue::ShownClue,
    inspector::INSPECTOR,
    playbacks::{COMPARE, GHOST, SEARCH},
};
use super::schedule::{InputMode, Screen};

/// The screen on which the player steers the robot.
pub(super) const PLAY: Screen = Screen::page("Play").with_input_mode(InputMode::Robot);

/// Adds everything that playing a level needs.
pub(super) fn plugin(app: &mut App) {
    // Playing the active level.
    app.add_plugins((
        rules::plugin,
        win::plugin,
        searching::plugin,
        hint::plugin,
        clue::plugin,
        milestones::plugin,
        going_back::plugin,
    ));
    // Opening, sharing and saving levels.
    app.add_plugins((
        opening::plugin,
        navigation::plugin,
        reload::plugin,
        copying::plugin,
        attempts::plugin,
        saved_session::plugin,
    ));
    // What the player sees.
    app.add_plugins((screen::plugin, pack_note::plugin, playbacks::plugin));
    // What a player hears from a screen reader.
    app.add_plugins(narration::plugin);
    // What an author sees.
    app.add_plugins((inspector::plugin, near_miss::plugin));
}
