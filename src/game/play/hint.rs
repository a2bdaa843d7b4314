//! The hint and the nudge. The search was done when the level opened, so these only look it up.

use bevy::prelude::*;

use super::{PLAY, Robot, stage::Grid};
use crate::{
    Move, Pose,
    game::{
        controls::Command,
        input::Current,
        schedule::{Cover, Screens, Step, Turn},
    },
    puzzle::Transition,
};

/// The ghost path shows at most this many moves ahead, which bounds the cost of a move.
pub(super) const FURTHEST: usize = 4096;

#[derive(Component, Default)]
pub(crate) struct Ghost {
    pub is_hinting: bool,
    /// Where the player asked for a nudge. It lasts while the robot stays there.
    nudged_at: Option<Pose>,
    /// `None` with no way through.
    pub to_go: Option<u32>,
    /// As much of the way on as the player may see.
    pub way: Vec<Transition>,
}

impl Ghost {
    pub(super) fn new(is_hinting: bool) -> Self {
        Self { is_hinting, ..default() }
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.way.iter().map(|made| made.sweep.step)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, (hint, mark_assistance).chain().in_set(Step::Hint));
}

fn hint(
    current: Res<Current>,
    mut ghost: Single<&mut Ghost>,
    robot: Single<&Robot>,
    grid: Single<&Grid>,
) {
    let pose = robot.session.position().pose;
    ghost.nudged_at.take_if(|nudged_at| *nudged_at != pose);
    match current.command.filter(|_| current.screen == PLAY) {
        Some(Command::Hint) => ghost.is_hinting ^= true,
        Some(Command::Nudge) => ghost.nudged_at = Some(pose),
        Some(Command::Restart) => ghost.nudged_at = None,
        _ => {}
    }
    let moves = match (ghost.is_hinting, ghost.nudged_at) {
        (true, _) => FURTHEST,
        (false, Some(_)) => 1,
        (false, None) => 0,
    };
    ghost.to_go = grid.distances.moves_to_go(pose);
    ghost.way = grid.distances.way(robot.session.position()).take(moves).collect();
}

/// Whatever shows a part of the solution marks the attempt.
fn mark_assistance(mut robot: Single<&mut Robot>, ghost: Single<&Ghost>, screens: Res<Screens>) {
    let gives_away = screens.top().cover == Cover::View;
    if gives_away || !ghost.way.is_empty() {
        robot.session.mark_assisted();
    }
}
