//! The wording of each step of a clue.

use bevy::prelude::default;

use super::shown::{ClueStep, ShownClue, SolverClue};
use crate::{
    game::{
        play::active_level::ActiveLevel,
        ui::{Callout, Gui},
    },
    puzzle::{Board, Position},
    solver::clue::{Action, Actor, ClueSubject, Description, Fact},
};

impl ShownClue {
    /// The callout that tells this step.
    pub(crate) fn callout(&self, gui: &Gui, active: &ActiveLevel) -> Callout {
        let (step, text) = match self {
            Self::FromAuthor => (1, active.info().texts().clue().unwrap_or_default()),
            Self::FromSolver(shown) => (shown.step as u8, shown.sentence(active)),
        };
        let colour = Some(gui.colours().accent_text);
        Callout { heading: tr!("clue-step", step = step), colour, text, ..default() }
    }
}

impl SolverClue {
    fn sentence(&self, active: &ActiveLevel) -> String {
        let fact = self.current_fact(active.session());
        let has_pieces_to_move = self.clue.waypoint().layout != active.position().layout;
        match (self.step, fact) {
            (ClueStep::Fact, Some(fact)) => {
                fact_sentence(fact, describe(fact.actor, active.board(), self.clue.start()))
            }
            (ClueStep::Fact | ClueStep::Subject, _) => subject_sentence(self.clue.subject, fact),
            (ClueStep::Waypoint, _) if has_pieces_to_move => tr!("clue-waypoint-with-pieces"),
            (ClueStep::Waypoint, _) => tr!("clue-waypoint"),
        }
    }
}

/// The words that begin a sentence about `actor`, such as "The crate by the door".
fn describe(actor: Actor, board: &Board, position: &Position) -> String {
    let kind = actor.kind_name();
    match Description::of(actor, board, position) {
        Description::Only => tr!("actor-only", kind = kind),
        Description::OnPlate => tr!("actor-on-plate", kind = kind),
        Description::Beside(landmark) => {
            tr!("actor-beside", kind = kind, landmark = landmark.name())
        }
        Description::Furthest(way) => tr!("actor-furthest", kind = kind, way = way.name()),
        Description::At(cell) => {
            tr!("actor-at", kind = kind, row = cell.row + 1, column = cell.column + 1)
        }
    }
}

/// Says that `actor`, which is the words for the actor of `fact`, has to do its action.
fn fact_sentence(fact: &Fact, actor: String) -> String {
    let count = fact.landmark_cells.len();
    match fact.action {
        Action::MovesAwayFirst(landmark) => {
            tr!("fact-moves-away", actor = actor, landmark = landmark.name(), count = count)
        }
        Action::Reaches(landmark) => {
            tr!("fact-reaches", actor = actor, landmark = landmark.name(), count = count)
        }
        Action::LeavesPlate if fact.is_actor_on_landmark() => {
            tr!("fact-leaves-plate", actor = actor)
        }
        Action::LeavesPlate => tr!("fact-crosses-plate", actor = actor),
        Action::Returns => tr!("fact-returns", actor = actor),
        Action::Reverses(way) => tr!("fact-reverses", actor = actor, way = way.name()),
        Action::Goes(way) => tr!("fact-goes", actor = actor, way = way.name()),
        Action::IsPushedByPlank => tr!("fact-pushed-by-plank", actor = actor),
        Action::Turns(turns) => tr!("fact-turns", actor = actor, count = turns),
    }
}

/// Says what the frame is round, and what that has to do if `fact` is about it.
fn subject_sentence(subject: ClueSubject, fact: Option<&Fact>) -> String {
    match (subject, fact) {
        (ClueSubject::Piece(piece), Some(fact)) if fact.actor == piece => {
            fact_sentence(fact, tr!("actor-framed", kind = piece.kind_name()))
        }
        (ClueSubject::Piece(piece), _) => tr!("clue-piece", kind = piece.kind_name()),
        (ClueSubject::Plate(_), _) => tr!("clue-plate"),
        (ClueSubject::Square(_), _) => tr!("clue-square"),
        (ClueSubject::Destination(_), _) => tr!("clue-destination"),
    }
}
