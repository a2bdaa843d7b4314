//! Two commands that undo as many moves as are needed: back to where par was lost, and back out of
//! a dead end. Both use the solver, so both count as help.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    PLAY,
    active_level::LevelInfo,
    session::{PlaySession, WinStatus},
    solver_query::SolverQuery,
};
use crate::{
    game::{
        controls::Command,
        input::command_on,
        schedule::{Turn, TurnStep},
        world::{LevelEvent, LevelEventKind},
    },
    picture::Clip,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (
            rewind_to_par.run_if(command_on(PLAY, Command::Rewind)),
            back_out_of_dead_end.run_if(command_on(PLAY, Command::BackOut)),
        )
            .in_set(TurnStep::Command),
    );
}

/// Goes back to the last position from which par can still be reached.
fn rewind_to_par(mut rewinder: Rewinder, mut query: SolverQuery) {
    let session = &rewinder.session;
    let answer = query.answer_or_wait(session.position(), |solver| {
        session.moves_before_par_was_lost(|position| solver.query_exact(position))
    });
    let Some(good_moves) = answer else { return };
    if let Some(good_moves) = good_moves {
        rewinder.rewind_to(good_moves);
    } else {
        rewinder.confirm_all_moves();
        query.notices.info(tr!("par-not-lost"));
    }
}

/// Goes back to the last position from which a solution is known.
fn back_out_of_dead_end(mut rewinder: Rewinder, mut query: SolverQuery, info: Single<&LevelInfo>) {
    let session = &rewinder.session;
    let answer = query.answer_or_wait(session.position(), |solver| {
        session.moves_before_dead_end(|position| solver.query_has_solution(position))
    });
    let Some(good_moves) = answer else { return };
    let Some(good_moves) = good_moves else {
        let is_proved_unsolvable = info.level.par() == Ok(None);
        if is_proved_unsolvable {
            query.notices.info(tr!("unsolvable-from-start"));
        } else {
            query.notices.info(tr!("no-solution-at-all"));
        }
        return;
    };
    if good_moves == session.move_count() as usize {
        rewinder.confirm_all_moves();
        query.notices.info(tr!("not-a-dead-end"));
    } else {
        rewinder.rewind_to(good_moves);
    }
}

/// A system parameter that undoes moves on the active level, and marks it as assisted.
#[derive(SystemParam)]
struct Rewinder<'w, 's> {
    entity: Single<'w, 's, Entity, With<LevelInfo>>,
    session: Single<'w, 's, &'static mut PlaySession, With<LevelInfo>>,
    win_status: Single<'w, 's, &'static WinStatus, With<LevelInfo>>,
    events: MessageWriter<'w, LevelEvent>,
}

impl Rewinder<'_, '_> {
    /// Undoes all but the first `good_moves` moves.
    fn rewind_to(&mut self, good_moves: usize) {
        self.session.mark_assisted();
        let change = self.session.rewind_to(good_moves);
        let kind = LevelEventKind::ClipQueued(Clip::Change(change));
        self.events.write(LevelEvent { level: *self.entity, kind });
    }

    /// Undoes nothing. During an attempt this still counts as help, because the player learns that
    /// all the moves so far are good.
    fn confirm_all_moves(&mut self) {
        if !self.win_status.is_solved() && self.session.move_count() > 0 {
            self.session.mark_assisted();
        }
    }
}
