//! When things run: the phases of a frame, the steps of a turn, and the stack of screens.

mod stack;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub(super) use self::stack::{
    Focus, InputMode, OpenScreen, Screen, ScreenKind, Screens, on_top, showing,
};

/// The parts of a frame's `Update`, in order. Drawing comes after them all.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    /// Keys, pads, changed files and the page's events join the queue.
    Gather,
    /// The queue is emptied, a turn for each request.
    Act,
    /// Analysis and animation catch up with the state.
    Follow,
    /// Saving, sound and the window's title.
    Announce,
}

/// Where, in `Last`, it is decided whether there will be another frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sleep;

/// Runs once for each request, so that a second press in a frame starts from the outcome of the first.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn;

/// The parts of a turn, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TurnStep {
    /// Each feature looks at the command: menus, opening a level, editing.
    Command,
    /// A move is proposed.
    Movement,
    /// The rules accept or refuse it.
    Collision,
    Win,
    Hint,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Phase::Gather, Phase::Act, Phase::Follow, Phase::Announce).chain());
    app.configure_sets(
        Turn,
        (TurnStep::Command, TurnStep::Movement, TurnStep::Collision, TurnStep::Win, TurnStep::Hint)
            .chain(),
    );
    // A turn is microseconds of work, less than it costs to hand it to other threads.
    app.edit_schedule(Turn, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.add_plugins(stack::plugin);
}
