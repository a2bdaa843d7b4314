//! Runs the active level's searches for a few milliseconds each frame. A command that needs a
//! result is retried when the result arrives.

use bevy::prelude::*;

use super::{
    PLAY,
    active_level::LevelInfo,
    hint::Hint,
    inspector::INSPECTOR,
    level_solver::LevelSolver,
    session::PlaySession,
    solver_query::{CancelSearch, PendingCommand, SearchFinished},
};
use crate::game::{
    catalog::{NoAnswer, Progress},
    clock::Clock,
    input::InputQueue,
    schedule::{Phase, Screens},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (offer_record_to_solver, run_searches).chain().in_set(Phase::React));
    app.add_observer(drop_pending_command);
}

/// Gives the player's best solution to the solver, which may have found none as short.
fn offer_record_to_solver(
    level: Single<(&mut LevelSolver, Ref<LevelInfo>)>,
    progress: Res<Progress>,
    mut inputs: ResMut<InputQueue>,
) {
    let (mut solver, info) = level.into_inner();
    if !info.is_added() && !progress.is_changed() {
        return;
    }
    let Some(record) = progress.best(&info.level) else { return };
    let is_new_best = solver.offer_solution(record.moves());
    if is_new_best {
        inputs.push(SearchFinished);
    }
}

/// Gives the solver its part of this frame, and retries the pending command when a search ends.
fn run_searches(
    level: Single<(&mut LevelSolver, &mut PendingCommand, &PlaySession, &Hint)>,
    info: Single<&LevelInfo>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut inputs: ResMut<InputQueue>,
) {
    let (mut solver, mut pending, session, hint) = level.into_inner();
    // The inspector has searches of its own, and needs only par from here.
    let is_inspecting =
        screens.visible() == INSPECTOR && info.level.par() != Err(NoAnswer::Searching);
    if screens.top_page() != PLAY || is_inspecting {
        solver.stop_searching();
        return;
    }

    // A player who has moved on, or has opened another screen, no longer wants the command.
    let position = session.position();
    pending.0.take_if(|retry| retry.position != *position || screens.top() != PLAY);
    if pending.0.is_none() {
        let hinted_position = if hint.answer.is_some() { Some(position) } else { None };
        solver.cancel_queries_except(hinted_position);
    }

    let has_finished = solver.search_for_a_frame(&mut clock);
    if has_finished {
        inputs.push(SearchFinished);
        if let Some(retry) = pending.0.take() {
            inputs.push(retry.command);
        }
    }
}

fn drop_pending_command(_: On<CancelSearch>, mut pending: Single<&mut PendingCommand>) {
    pending.0 = None;
}
