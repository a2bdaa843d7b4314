//! The hint, the nudge and going back. The search was done when the level opened, so these only look it up.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    PLAY,
    rules::{Playing, Verdict},
    stage::Stage,
};
use crate::{
    Distances, Move,
    game::{
        controls::Command,
        input::{Current, asked, meant_for},
        notices::Notices,
        schedule::{Step, Turn},
        world::{GhostPath, Happening, Outcome},
    },
    picture::Act,
    puzzle::{Position, Transition},
};

/// The ghost path shows at most this many moves ahead, which bounds the cost of a move.
pub(super) const FURTHEST: usize = 4096;

/// On a level: how far every position is from a goal.
#[derive(Component, Deref)]
pub(super) struct Guide(pub Distances);

#[derive(Component, Default)]
pub(crate) struct Hint {
    pub is_on: bool,
    /// Where the player asked for a nudge. It lasts while the level stays so.
    nudged_at: Option<Position>,
    /// `None` with no way through.
    pub to_go: Option<u32>,
    /// As much of the way on as the player may see.
    pub way: Arc<[Transition]>,
}

impl Hint {
    pub(super) fn new(is_on: bool) -> Self {
        Self { is_on, ..default() }
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.way.iter().map(|made| made.sweep.step)
    }
}

/// The player has seen a part of the solution to the level in hand.
#[derive(Event)]
pub(crate) struct Assist;

pub(super) fn plugin(app: &mut App) {
    let commands = (ask.run_if(meant_for(PLAY)), rewind.run_if(asked(PLAY, Command::Rewind)));
    app.add_systems(Turn, (commands.in_set(Step::Command), hint.in_set(Step::Hint)))
        .add_observer(assist);
}

fn ask(current: Res<Current>, level: Single<(&mut Hint, &Playing), With<Stage>>) {
    let (mut hint, session) = level.into_inner();
    match current.command {
        Some(Command::Hint) => hint.is_on ^= true,
        Some(Command::Nudge) => hint.nudged_at = Some(session.position().clone()),
        Some(Command::Restart) => hint.nudged_at = None,
        _ => {}
    }
}

/// Looks up the way on from wherever the robot now stands, for the ghost path to show.
fn hint(
    levels: Query<(&mut Hint, &mut Playing, &Guide, &Children)>,
    mut paths: Query<&mut GhostPath>,
) {
    for (mut hint, mut session, guide, children) in levels {
        if !hint.is_changed() && !session.is_changed() {
            continue;
        }
        hint.nudged_at.take_if(|nudged_at| nudged_at != session.position());
        let moves = if hint.is_on { FURTHEST } else { usize::from(hint.nudged_at.is_some()) };
        hint.to_go = guide.moves_to_go(session.position().pose);
        hint.way = guide.way(session.position()).take(moves).collect();
        if !hint.way.is_empty() && !session.is_assisted() {
            session.mark_assisted();
        }
        let mut paths = paths.iter_many_mut(children);
        while let Some(mut path) = paths.fetch_next() {
            path.way = Arc::clone(&hint.way);
        }
    }
}

fn assist(_: On<Assist>, mut session: Single<&mut Playing, With<Stage>>) {
    if !session.is_assisted() {
        session.mark_assisted();
    }
}

fn rewind(
    level: Single<(Entity, &mut Playing, &Guide, &Verdict), With<Stage>>,
    mut outcomes: MessageWriter<Outcome>,
    mut notices: ResMut<Notices>,
) {
    let (level, mut session, guide, verdict) = level.into_inner();
    let good_moves = session.moves_before_par_was_lost(|position| guide.moves_to_go(position.pose));
    // Either answer gives away that moves were right.
    if good_moves.is_some() || !verdict.is_solved() && session.move_count() > 0 {
        session.mark_assisted();
    }
    match good_moves {
        Some(moves) => drop(outcomes.write(Outcome {
            level,
            event: Happening::Acted(Act::Change(session.rewind_to(moves))),
        })),
        None => notices.tell("No move has lost par."),
    }
}
