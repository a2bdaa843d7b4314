//! The step of the clue that the player has asked for, and how long it stays true.

use bevy::prelude::*;

use crate::{
    puzzle::{Session, Transition},
    solver::clue::{Clue, ClueSubject, Fact},
};

/// The clue on the active level. The component is there only while a clue is shown.
#[derive(Component)]
pub(crate) enum ShownClue {
    /// Step 1, if the level has a `clue` of its own. It is about the whole level.
    FromAuthor,
    FromSolver(SolverClue),
}

/// One step of the solver's clue.
pub(crate) struct SolverClue {
    pub step: ClueStep,
    pub clue: Clue,
    /// How many moves the player had made when they asked for it.
    asked_after: usize,
}

/// The steps of the solver's clue, with their numbers. Step 4 is the hint.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ClueStep {
    /// Something that is true of every solution.
    Fact = 1,
    /// A frame round the piece that matters.
    Subject = 2,
    /// The ghost of a position on the way.
    Waypoint = 3,
}

impl ShownClue {
    /// The step of `clue` that follows `shown`. A clue that has no fact starts at step 2.
    pub(super) fn after(shown: Option<&Self>, clue: Clue, session: &Session) -> Self {
        let step = match shown {
            None if clue.fact.is_some() => ClueStep::Fact,
            Some(Self::FromSolver(shown)) if shown.step != ClueStep::Fact => ClueStep::Waypoint,
            _ => ClueStep::Subject,
        };
        Self::FromSolver(SolverClue { step, clue, asked_after: session.move_count() as usize })
    }

    /// Whether the next step is the hint.
    pub(super) fn is_last_step(&self) -> bool {
        matches!(self, Self::FromSolver(shown) if shown.step == ClueStep::Waypoint)
    }
}

impl SolverClue {
    /// Whether it still says something true and useful.
    pub(super) fn still_applies(&self, session: &Session) -> bool {
        let Some(moves_since) = self.moves_since(session) else { return false };
        let position = session.position();
        let has_arrived = position == self.clue.waypoint();
        match self.step {
            ClueStep::Fact => self.current_fact(session).is_some(),
            ClueStep::Subject => match self.clue.subject_in(position) {
                Some(ClueSubject::Square(_)) => {
                    !moves_since.iter().any(|it| it.sweep.step.is_turn())
                }
                Some(_) => !has_arrived,
                None => false,
            },
            ClueStep::Waypoint => !has_arrived && self.clue.trips_from(position).is_some(),
        }
    }

    /// The clue's fact, for as long as it is true of every solution from the current position.
    pub(super) fn current_fact(&self, session: &Session) -> Option<&Fact> {
        let moves_since = self.moves_since(session)?;
        self.clue.fact.as_ref().filter(|fact| fact.holds_after(&moves_since))
    }

    /// The moves since the player asked. `None` if they have gone back to before that.
    fn moves_since(&self, session: &Session) -> Option<Vec<Transition>> {
        let moves: Vec<Transition> = session.attempt().skip(self.asked_after).cloned().collect();
        let asked_in = moves.first().map_or(session.position(), |first| &first.from);
        (asked_in == self.clue.start()).then_some(moves)
    }
}
