//! The schedule that runs once for each action, so that a second press in a frame starts from the
//! outcome of the first.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{
    Phase,
    input::{self, Action, Command},
    screens::{Screen, Screens},
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn;

/// The parts of a turn, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// All that is no move: menus, undo, opening a level, editing.
    Command,
    /// Where the move leads, and which cells it needs.
    Movement,
    /// Whether the walls leave those cells free.
    Collision,
    Win,
    Hint,
}

/// The action of this turn.
#[derive(Resource)]
pub(super) struct Current {
    pub action: Action,
    /// The screen that it was meant for, which stays the same even if the turn opens another.
    pub screen: Screen,
}

impl Current {
    pub fn command(&self) -> Option<Command> {
        match self.action {
            Action::Command(command) => Some(command),
            _ => None,
        }
    }
}

/// A run condition: this turn's action was meant for `screen`.
pub(super) fn meant_for(screen: Screen) -> impl Fn(Res<Current>) -> bool + Clone {
    move |current: Res<Current>| current.screen == screen
}

pub(super) fn plugin(app: &mut App) {
    let steps = (Step::Command, Step::Movement, Step::Collision, Step::Win, Step::Hint);
    app.configure_sets(Turn, steps.chain());
    // A turn is microseconds of work, less than it costs to hand it to other threads.
    app.edit_schedule(Turn, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.add_systems(Update, take_turns.in_set(Phase::Act));
}

fn take_turns(world: &mut World) -> Result {
    while let Some(action) = world.run_system_cached(input::next_action)? {
        let screen = world.resource::<Screens>().top();
        world.insert_resource(Current { action, screen });
        world.run_schedule(Turn);
    }
    Ok(())
}
