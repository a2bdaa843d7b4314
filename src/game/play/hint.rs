//! The hint, the nudge and dead ends: as much of what the guide knows as the player may see.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    PLAY,
    active_level::LevelInfo,
    level_solver::LevelSolver,
    rules::PlaySession,
    solver_query::{CancelSearch, SearchFinished},
};
use crate::{
    Move,
    game::{
        controls::Command,
        input::{CurrentRequest, any_command_on},
        schedule::{Turn, TurnStep},
        settings::Settings,
        world::{GhostPath, LevelEvent, LevelEventKind, Mood},
    },
    puzzle::{Position, Session, Transition},
    solver::Answer,
};

/// With the hint off, a dead end is told of after so many moves in it.
const PATIENCE: usize = 8;

/// The ghost path shows at most this many moves ahead, which bounds the cost of a move.
pub(super) const FURTHEST: usize = 4096;

#[derive(Component, Default)]
pub(crate) struct Hint {
    pub is_on: bool,
    /// Where the player asked for a nudge. It lasts while the level stays so.
    nudged_at: Option<Position>,
    /// While the hint or a nudge is on.
    pub answer: Option<Answer>,
    /// Whether the player is told that there is no way through any more.
    pub is_dead_end: bool,
    /// As much of the way on as the player may see.
    pub way: Arc<[Transition]>,
}

impl Hint {
    pub(super) fn new(is_on: bool) -> Self {
        Self { is_on, ..default() }
    }

    pub(super) fn nudge(&mut self, at: Position) {
        self.nudged_at = Some(at);
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.way.iter().map(|made| made.sweep.step)
    }
}

/// The player has seen a part of the solution to the level in hand.
#[derive(Event)]
pub(crate) struct AssistUsed;

pub(super) fn plugin(app: &mut App) {
    let ask = ask.run_if(any_command_on(PLAY)).in_set(TurnStep::Command);
    app.add_systems(Turn, (ask, (hint, despair).chain().in_set(TurnStep::Hint)))
        .add_observer(assist);
    app.add_observer(|_: On<SearchFinished>, mut hint: Single<&mut Hint>| hint.set_changed());
    app.add_observer(|_: On<CancelSearch>, mut hint: Single<&mut Hint>| **hint = Hint::new(false));
}

fn ask(current: Res<CurrentRequest>, level: Single<(&mut Hint, &PlaySession), With<LevelInfo>>) {
    let (mut hint, session) = level.into_inner();
    match current.command {
        Some(Command::Hint) => hint.is_on ^= true,
        Some(Command::Nudge) => hint.nudge(session.position().clone()),
        Some(Command::Restart) => hint.nudged_at = None,
        _ => {}
    }
}

/// Looks up the way on from wherever the robot now stands, for the ghost path to show.
pub(super) fn hint(
    levels: Query<(&mut Hint, &mut PlaySession, &mut LevelSolver, &LevelInfo, &Children)>,
    mut paths: Query<&mut GhostPath>,
    settings: Res<Settings>,
) {
    for (mut hint, mut session, mut guide, stage, children) in levels {
        if !hint.is_changed() && !session.is_changed() && !settings.is_changed() {
            continue;
        }
        hint.nudged_at.take_if(|nudged_at| nudged_at != session.position());
        let moves = if hint.is_on { FURTHEST } else { usize::from(hint.nudged_at.is_some()) };
        hint.answer = (moves > 0).then(|| guide.ask(session.position()));
        hint.way = match hint.answer {
            Some(_) => guide.way(session.position()).take(moves).collect(),
            None => Arc::default(),
        };
        hint.is_dead_end = stage.level.puzzle.board.has_pieces()
            && match hint.answer {
                Some(answer) => answer == Answer::DeadEnd,
                None => settings.tells_dead_ends && is_plainly_lost(&session, stage, &mut guide),
            };
        let is_warned = moves > 0 && (hint.is_dead_end || guide.looks_lost(session.position()));
        if (!hint.way.is_empty() || is_warned) && !session.is_assisted() {
            session.mark_assisted();
        }
        let mut paths = paths.iter_many_mut(children);
        while let Some(mut path) = paths.fetch_next() {
            path.path = Arc::clone(&hint.way);
        }
    }
}

/// Whether a player who has not asked should hear of a dead end: the robot cannot move, or has
/// been in one for a while.
fn is_plainly_lost(session: &Session, stage: &LevelInfo, guide: &mut LevelSolver) -> bool {
    let board = &stage.level.puzzle.board;
    let here = session.position();
    if board.is_won(here.pose) {
        return false;
    }
    if board.legal_moves(here).next().is_none() {
        return true;
    }
    // No move leads out of a dead end, so one look back is enough.
    let long_ago = session.attempt().nth_back(PATIENCE - 1);
    long_ago.is_some_and(|made| guide.watch_for_dead_end(&made.from))
}

/// The robot knows of a dead end no sooner than the player is told of it.
fn despair(level: Single<(Entity, &Hint, &mut Mood)>, mut outcomes: MessageWriter<LevelEvent>) {
    let (level, hint, mut mood) = level.into_inner();
    if mood.set_if_neq(if hint.is_dead_end { Mood::Glum } else { Mood::Keen }) && hint.is_dead_end {
        outcomes.write(LevelEvent { level, kind: LevelEventKind::Despaired });
    }
}

fn assist(_: On<AssistUsed>, mut session: Single<&mut PlaySession, With<LevelInfo>>) {
    if !session.is_assisted() {
        session.mark_assisted();
    }
}
