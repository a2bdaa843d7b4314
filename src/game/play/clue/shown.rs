//! The step of the clue that the player has asked for.

use bevy::prelude::*;

use crate::{
    puzzle::Position,
    solver::clue::{Clue, Fact},
};

/// The clue on the active level. The component is there only while a clue is shown.
/// The step after the last of these is the hint.
#[derive(Component)]
pub(crate) enum ShownClue {
    /// Step 1, if the level has a `clue` of its own.
    FromAuthor,
    /// Step 1 otherwise: something that is true of every solution from `start`.
    Fact { fact: Fact, start: Position },
    /// Step 2: a frame round the piece that matters.
    Subject(Clue),
    /// Step 3: the ghost of a position on the way.
    Waypoint(Clue),
}

impl ShownClue {
    /// The step of `clue` that follows `shown`. A clue that has no fact starts at step 2.
    pub(super) fn after(shown: Option<&Self>, clue: Clue) -> Self {
        match (shown, &clue.fact) {
            (None, Some(fact)) => Self::Fact { fact: fact.clone(), start: clue.start().clone() },
            (None | Some(Self::FromAuthor | Self::Fact { .. }), _) => Self::Subject(clue),
            (Some(Self::Subject(_) | Self::Waypoint(_)), _) => Self::Waypoint(clue),
        }
    }

    /// Whether it still says something true and useful in `position`.
    pub(super) fn applies_in(&self, position: &Position) -> bool {
        match self {
            // The author's clue is about the whole level.
            Self::FromAuthor => true,
            // A fact names a piece by where it is.
            Self::Fact { start, .. } => position.layout == start.layout,
            Self::Subject(clue) => {
                position != clue.waypoint() && clue.subject_in(position).is_some()
            }
            Self::Waypoint(clue) => {
                position != clue.waypoint() && clue.trips_from(position).is_some()
            }
        }
    }
}
