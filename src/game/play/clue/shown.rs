//! The clue that the player has asked for, and how much of it is revealed.

use bevy::prelude::*;

use crate::{puzzle::Position, solver::clue::Clue};

/// The clue on the active level. The component is there only while a clue is shown.
#[derive(Component)]
pub(crate) enum ShownClue {
    /// The level's own `clue`, which comes before the solver's.
    FromAuthor(String),
    FromSolver(GradedClue),
}

/// The solver's clue, and how much of it is revealed.
pub(crate) struct GradedClue {
    pub(super) clue: Clue,
    pub(super) grade: ClueGrade,
    /// The latest position in which the clue was found to apply.
    pub(super) checked_at: Position,
}

/// How much of a clue is revealed. Each grade includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ClueGrade {
    /// The trick to look for.
    Idea,
    /// The piece or the square that matters.
    Subject,
    /// Where the crate or the robot must go.
    Target,
}

impl ClueGrade {
    /// The grade that reveals more, if there is one.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Idea => Some(Self::Subject),
            Self::Subject => Some(Self::Target),
            Self::Target => None,
        }
    }
}
