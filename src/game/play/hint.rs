//! The hint step of a turn: decides how much of the solver's knowledge the player sees.
//!
//! The *hint* shows the whole solution as a ghost path, and a *nudge* shows only its next move.
//! This step also reports a *dead end*: a position from which the level is unsolvable.

use std::sync::Arc;

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    PLAY,
    active_level::LevelInfo,
    level_solver::{LevelSolver, MAX_PATH_MOVES},
    session::PlaySession,
    solver_query::{CancelSearch, SearchFinished},
};
use crate::{
    Move,
    game::{
        controls::Command,
        input::{CurrentRequest, any_command_on},
        schedule::{Turn, TurnStep},
        settings::Settings,
        world::{GhostPath, LastRefusal, LevelEvent, LevelEventKind, Mood},
    },
    puzzle::{Board, Position, Session, Transition},
    solver::Answer,
};

/// With the hint off, a dead end is reported after the player has made this many moves in it.
const MOVES_BEFORE_DEAD_END_WARNING: usize = 8;

/// The help that the player has asked for on the active level, and what it shows.
#[derive(Component, Default)]
pub(crate) struct Hint {
    /// Whether the player has switched the hint on.
    pub is_on: bool,
    /// The position in which the player asked for a nudge. The nudge ends when that changes.
    nudged_at: Option<Position>,
    /// The solver's answer for the current position, while the hint or a nudge is on.
    pub answer: Option<Answer>,
    /// Whether the player is being told that this position is a dead end.
    pub is_dead_end: bool,
    /// The part of the solution from the current position that the player may see.
    pub path: Arc<[Transition]>,
}

impl Hint {
    /// A hint that has looked nothing up yet.
    pub(super) fn new(is_on: bool) -> Self {
        Self { is_on, ..default() }
    }

    /// Shows the next move for as long as the level stays in `position`.
    pub(super) fn nudge(&mut self, position: Position) {
        self.nudged_at = Some(position);
    }

    /// The moves that the player is shown.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.path.iter().map(|transition| transition.sweep.step)
    }

    /// How many moves of the solution the player has asked to see. `None` if no help is on.
    fn moves_requested(&self) -> Option<usize> {
        if self.is_on {
            Some(MAX_PATH_MOVES)
        } else if self.nudged_at.is_some() {
            Some(1)
        } else {
            None
        }
    }
}

/// The player has seen a part of the solution to the active level.
#[derive(Event)]
pub(crate) struct AssistUsed;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (
            handle_hint_commands.run_if(any_command_on(PLAY)).in_set(TurnStep::Command),
            (update_hint, react_to_dead_end).chain().in_set(TurnStep::Hint),
        ),
    );
    app.add_observer(mark_assisted);
    app.add_observer(refresh_hint);
    app.add_observer(switch_hint_off);
}

/// Toggles the hint, and starts or ends a nudge.
fn handle_hint_commands(
    current: Res<CurrentRequest>,
    level: Single<(&mut Hint, &PlaySession, &mut LastRefusal)>,
) {
    let (mut hint, session, mut last_refusal) = level.into_inner();
    // Help is shown in the place of the reason for a refused move.
    if matches!(current.command, Some(Command::Hint | Command::Nudge | Command::Clue)) {
        last_refusal.0 = None;
    }
    match current.command {
        Some(Command::Hint) => hint.is_on = !hint.is_on,
        Some(Command::Nudge) => hint.nudge(session.position().clone()),
        Some(Command::Restart) => hint.nudged_at = None,
        _ => {}
    }
}

/// The components that [`update_hint`] works on.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct HintData {
    hint: &'static mut Hint,
    session: &'static mut PlaySession,
    solver: &'static mut LevelSolver,
    info: &'static LevelInfo,
    children: &'static Children,
}

/// Looks up the solution from the current position, and gives it to the ghost path to show.
pub(super) fn update_hint(
    level: Single<HintData>,
    mut ghost_paths: Query<&mut GhostPath>,
    settings: Res<Settings>,
) {
    let HintDataItem { mut hint, mut session, mut solver, info, children } = level.into_inner();
    if !hint.is_changed() && !session.is_changed() && !settings.is_changed() {
        return;
    }
    let board = &info.level.puzzle.board;
    // The robot can undo any move in a maze by another move, so a maze has no dead ends.
    let can_have_dead_ends = board.has_pieces();
    let position = session.position();
    hint.nudged_at.take_if(|nudged_at| nudged_at != position);

    if let Some(max_moves) = hint.moves_requested() {
        let answer = solver.query(position);
        hint.answer = Some(answer);
        hint.path = solver.hint_path(position).take(max_moves).collect();
        hint.is_dead_end = can_have_dead_ends && answer == Answer::DeadEnd;

        // A warning about a dead end is help too.
        let is_warned = hint.is_dead_end || solver.is_probably_dead_end(position);
        let has_helped = !hint.path.is_empty() || is_warned;
        if has_helped && !session.is_assisted() {
            session.mark_assisted();
        }
    } else {
        hint.answer = None;
        hint.path = Arc::default();
        hint.is_dead_end = can_have_dead_ends
            && settings.tells_dead_ends
            && is_obviously_stuck(board, &session, &mut solver);
    }

    for &child in children {
        if let Ok(mut ghost_path) = ghost_paths.get_mut(child) {
            ghost_path.path = Arc::clone(&hint.path);
        }
    }
}

/// Whether to report a dead end to a player who has not asked for help: the robot cannot move, or
/// it has been in a dead end for a while.
fn is_obviously_stuck(board: &Board, session: &Session, solver: &mut LevelSolver) -> bool {
    let position = session.position();
    if board.is_won(position.pose) {
        return false;
    }
    if board.legal_moves(position).next().is_none() {
        return true;
    }
    // No move leads out of a dead end, so it is enough to check one earlier position.
    let earlier_move = session.attempt().nth_back(MOVES_BEFORE_DEAD_END_WARNING - 1);
    earlier_move.is_some_and(|transition| solver.watch_for_dead_end(&transition.from))
}

/// Makes the robot look glum in a dead end. It reads the hint and not the solver, so that the
/// robot's face gives nothing away early.
fn react_to_dead_end(
    level: Single<(Entity, &Hint, &mut Mood)>,
    mut events: MessageWriter<LevelEvent>,
) {
    let (entity, hint, mut mood) = level.into_inner();
    let new_mood = if hint.is_dead_end { Mood::Glum } else { Mood::Keen };
    let has_changed = mood.set_if_neq(new_mood);
    if has_changed && hint.is_dead_end {
        events.write(LevelEvent { level: entity, kind: LevelEventKind::DeadEndShown });
    }
}

fn mark_assisted(_: On<AssistUsed>, mut session: Single<&mut PlaySession, With<LevelInfo>>) {
    // Check first, because a changed session is saved again.
    if !session.is_assisted() {
        session.mark_assisted();
    }
}

/// Makes [`update_hint`] ask the solver again, since the solver knows more.
fn refresh_hint(_: On<SearchFinished>, mut hint: Single<&mut Hint>) {
    hint.set_changed();
}

fn switch_hint_off(_: On<CancelSearch>, mut hint: Single<&mut Hint>) {
    **hint = Hint::new(false);
}
