//! Going back to where things went wrong: to where par was lost, or out of a dead end.

use bevy::prelude::*;

use super::{
    PLAY,
    consult::Consult,
    rules::{Playing, Verdict},
    stage::Stage,
};
use crate::{
    game::{
        controls::Command,
        input::asked,
        schedule::{Step, Turn},
        world::{Happening, Outcome},
    },
    picture::Act,
};

pub(super) fn plugin(app: &mut App) {
    let rewind = rewind.run_if(asked(PLAY, Command::Rewind));
    let back_out = back_out.run_if(asked(PLAY, Command::BackOut));
    app.add_systems(Turn, (rewind, back_out).in_set(Step::Command));
}

/// The level in hand, to be taken back.
#[derive(bevy::ecs::system::SystemParam)]
struct Retreat<'w, 's> {
    level: Single<'w, 's, (Entity, &'static mut Playing, &'static Verdict), With<Stage>>,
    outcomes: MessageWriter<'w, Outcome>,
}

impl Retreat<'_, '_> {
    /// Lets only the first `moves` stand. Even the answer that all may gives something away.
    fn keep(&mut self, moves: Option<usize>) {
        let (level, session, verdict) = &mut *self.level;
        if moves.is_some() || !verdict.is_solved() && session.move_count() > 0 {
            session.mark_assisted();
        }
        let event = moves.map(|moves| Happening::Acted(Act::Change(session.rewind_to(moves))));
        self.outcomes.write_batch(event.map(|event| Outcome { level: *level, event }));
    }
}

fn rewind(mut retreat: Retreat, mut consult: Consult) {
    let session = &retreat.level.1;
    let Some(good_moves) = consult.about(session.position(), |guide| {
        session.moves_before_par_was_lost(|position| guide.ask_exactly(position))
    }) else {
        return;
    };
    retreat.keep(good_moves);
    if good_moves.is_none() {
        consult.notices.tell("No move has lost par.");
    }
}

fn back_out(mut retreat: Retreat, mut consult: Consult, stage: Single<&Stage>) {
    let session = &retreat.level.1;
    let Some(good_moves) = consult.about(session.position(), |guide| {
        session.moves_with_a_way_through(|position| guide.ask_if_solved(position))
    }) else {
        return;
    };
    match good_moves {
        None if stage.level.par() == Ok(None) => {
            consult.notices.tell("This level has had no way through from the start.");
        }
        None => consult.notices.tell("No solution was found from the start either."),
        Some(moves) if moves == session.move_count() as usize => {
            retreat.keep(None);
            consult.notices.tell("This is no dead end.");
        }
        Some(_) => retreat.keep(good_moves),
    }
}
