//! Going back to where things went wrong: to where par was lost, or out of a dead end.

use bevy::prelude::*;

use super::{
    PLAY,
    active_level::LevelInfo,
    rules::{PlaySession, WinStatus},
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
    let rewind = rewind.run_if(command_on(PLAY, Command::Rewind));
    let back_out = back_out.run_if(command_on(PLAY, Command::BackOut));
    app.add_systems(Turn, (rewind, back_out).in_set(TurnStep::Command));
}

/// The level in hand, to be taken back.
#[derive(bevy::ecs::system::SystemParam)]
struct Retreat<'w, 's> {
    level: Single<'w, 's, (Entity, &'static mut PlaySession, &'static WinStatus), With<LevelInfo>>,
    outcomes: MessageWriter<'w, LevelEvent>,
}

impl Retreat<'_, '_> {
    /// Lets only the first `moves` stand. Even the answer that all may gives something away.
    fn keep(&mut self, moves: Option<usize>) {
        let (level, session, verdict) = &mut *self.level;
        if moves.is_some() || !verdict.is_solved() && session.move_count() > 0 {
            session.mark_assisted();
        }
        let event =
            moves.map(|moves| LevelEventKind::Acted(Clip::Change(session.rewind_to(moves))));
        self.outcomes.write_batch(event.map(|event| LevelEvent { level: *level, kind: event }));
    }
}

fn rewind(mut retreat: Retreat, mut consult: SolverQuery) {
    let session = &retreat.level.1;
    let Some(good_moves) = consult.about(session.position(), |guide| {
        session.moves_before_par_was_lost(|position| guide.ask_exactly(position))
    }) else {
        return;
    };
    retreat.keep(good_moves);
    if good_moves.is_none() {
        consult.notices.info("No move has lost par.");
    }
}

fn back_out(mut retreat: Retreat, mut consult: SolverQuery, stage: Single<&LevelInfo>) {
    let session = &retreat.level.1;
    let Some(good_moves) = consult.about(session.position(), |guide| {
        session.moves_before_dead_end(|position| guide.ask_if_solved(position))
    }) else {
        return;
    };
    match good_moves {
        None if stage.level.par() == Ok(None) => {
            consult.notices.info("This level has had no way through from the start.");
        }
        None => consult.notices.info("No solution was found from the start either."),
        Some(moves) if moves == session.move_count() as usize => {
            retreat.keep(None);
            consult.notices.info("This is no dead end.");
        }
        Some(_) => retreat.keep(good_moves),
    }
}
