//! The wording of a clue in the play panel.

use super::shown::{ClueGrade, GradedClue, ShownClue};
use crate::{
    level::text::counted,
    puzzle::{Tile, Trick},
    solver::clue::{ClueIdea, ClueSubject, ClueTarget},
};

impl ShownClue {
    /// The line above the clue.
    pub fn heading(&self) -> &'static str {
        match self {
            Self::FromAuthor(_) => "The author's clue",
            Self::FromSolver(graded) => graded.heading(),
        }
    }

    /// The clue itself.
    pub fn explanation(&self) -> String {
        match self {
            Self::FromAuthor(text) => text.clone(),
            Self::FromSolver(graded) => graded.explanation(),
        }
    }
}

impl GradedClue {
    /// Says what to look for. It is the same at every grade.
    fn heading(&self) -> &'static str {
        match self.clue.idea {
            ClueIdea::Turns(0) => "No turn is needed",
            ClueIdea::Turns(_) => "Look for room to turn",
            ClueIdea::Trick(trick) => trick_heading(trick),
        }
    }

    /// Says what this grade reveals, and what the next one will.
    fn explanation(&self) -> String {
        let revealed = match self.grade {
            ClueGrade::Idea => idea_sentence(self.clue.idea),
            ClueGrade::Subject => subject_sentence(self.clue.subject).into(),
            ClueGrade::Target => target_sentence(self.clue.target).into(),
        };
        let is_about_crate = matches!(self.clue.subject, ClueSubject::Tile(Tile::Crate, _));
        let next = match self.grade {
            ClueGrade::Idea => "what matters",
            ClueGrade::Subject if is_about_crate => "where to",
            ClueGrade::Subject => "how",
            ClueGrade::Target => "the whole way",
        };
        format!("{revealed} Another clue shows {next}.")
    }
}

fn trick_heading(trick: Trick) -> &'static str {
    match trick {
        Trick::Overhang => "Look for an overhang",
        Trick::Push => "Look for a push",
        Trick::Swat => "Look for a swat",
        Trick::Double => "Look for a double",
        Trick::Fill => "Look for a fill",
        Trick::Hold => "Look for a hold",
        Trick::Weight => "Look for a weight",
        Trick::Prop => "Look for a prop",
        Trick::Shove => "Look for a shove",
        Trick::Spin => "Look for a spin",
        Trick::Relay => "Look for a relay",
        Trick::Raft => "Look for a raft",
    }
}

fn trick_sentence(trick: Trick) -> &'static str {
    match trick {
        Trick::Overhang => "One end goes out over the water.",
        Trick::Push => "A slide moves a crate.",
        Trick::Swat => "A turn knocks a crate.",
        Trick::Double => "One move shifts two crates.",
        Trick::Fill => "A crate goes into the water.",
        Trick::Hold => "The robot uses a door while it is on a plate.",
        Trick::Weight => "Crates on the plates keep a door open.",
        Trick::Prop => "A crate in a doorway keeps it open.",
        Trick::Shove => "A plank slides.",
        Trick::Spin => "A plank is struck from the side, and turns.",
        Trick::Relay => "A plank moves a crate.",
        Trick::Raft => "A plank sinks, and bridges two cells of water.",
    }
}

fn idea_sentence(idea: ClueIdea) -> String {
    match idea {
        ClueIdea::Turns(0) => "Slides alone will do from here.".into(),
        ClueIdea::Turns(turns) => format!("The best way has {}.", counted(turns, "turn")),
        ClueIdea::Trick(trick) => trick_sentence(trick).into(),
    }
}

fn subject_sentence(subject: ClueSubject) -> &'static str {
    match subject {
        ClueSubject::Square(_) => "The framed square is the next to turn in.",
        ClueSubject::Plank(_)
        | ClueSubject::Tile(
            Tile::PlankLeft | Tile::PlankRight | Tile::PlankTop | Tile::PlankBottom,
            _,
        ) => "The framed plank is the one to move.",
        ClueSubject::Tile(Tile::Crate | Tile::CrateOnPlate, _) => {
            "The framed crate is the one to move."
        }
        ClueSubject::Tile(Tile::Door, _) => "The framed door is the one to use.",
        ClueSubject::Tile(Tile::Pit, _) => "The framed water is where to hang.",
        // The solver never makes floor, a wall or a plate the subject of a clue.
        ClueSubject::Tile(Tile::Goal | Tile::Floor | Tile::Wall | Tile::Plate, _) => {
            "The framed goal is the one to make for."
        }
    }
}

fn target_sentence(target: ClueTarget) -> &'static str {
    match target {
        ClueTarget::Crate(_) => "Get the framed crate to the cross.",
        ClueTarget::Plank(_) => "Get the framed plank to lie as the outline does.",
        ClueTarget::Robot(_) => "Get the robot to lie as the ghost does.",
    }
}
