//! Defines when systems run: the phases of a frame, the steps of a turn, and the stack of screens
//! that run conditions look at.

mod stack;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub(super) use self::stack::{
    InputMode, MoveCursor, OpenScreen, Screen, ScreenKind, Screens, on_top, showing,
};

/// The phases of a frame's `Update`, in order. Drawing comes after them all.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    /// Keys, gamepads, changed files and the page's events add requests to the input queue.
    Input,
    /// The [`Turn`] schedule runs once for each request in the queue.
    Turns,
    /// Analysis and animation catch up with the new state.
    React,
    /// The new state leaves the game: saving, sound and the window's title.
    Output,
}

/// The set in `Last` that decides whether to draw another frame or to sleep.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sleep;

/// The schedule that handles one request. It runs once for each, so the second key press of a frame
/// starts from the outcome of the first.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn;

/// The steps of a [`Turn`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TurnStep {
    /// Each feature reacts to the command: menus, opening a level, editing.
    Command,
    /// The command becomes a proposed move.
    Movement,
    /// The rules accept or refuse that move.
    Collision,
    /// The game checks whether the level is solved.
    Win,
    /// The hint is updated for the new position.
    Hint,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Phase::Input, Phase::Turns, Phase::React, Phase::Output).chain());
    app.configure_sets(
        Turn,
        (TurnStep::Command, TurnStep::Movement, TurnStep::Collision, TurnStep::Win, TurnStep::Hint)
            .chain(),
    );
    // A turn takes microseconds, which is less than it costs to hand it to other threads.
    app.edit_schedule(Turn, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.add_plugins(stack::plugin);
}
