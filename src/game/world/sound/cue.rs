//! Decides which sounds belong to an event on a level.

use serde::Deserialize;

use crate::{
    game::world::event::LevelEventKind,
    picture::Clip,
    puzzle::{SessionChange, Trick},
};

/// The name of a sound in `assets/sounds.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub(super) enum Cue {
    Slide,
    Turn,
    /// A move is refused.
    Bump,
    Undo,
    Win,
    /// A win finishes a chapter.
    Triumph,
    DeadEnd,
    Swat,
    Push,
    /// A crate falls into a pit.
    Fill,
    /// A plate is pressed.
    Plate,
    DoorsOpen,
    DoorsShut,
}

impl Cue {
    /// The robot's own sound. Every event has one.
    pub fn for_robot(event: &LevelEventKind) -> Self {
        match event {
            LevelEventKind::ClipQueued(Clip::Change(SessionChange::Moved(transition))) => {
                if transition.sweep.pivot.is_some() {
                    Self::Turn
                } else {
                    Self::Slide
                }
            }
            LevelEventKind::ClipQueued(Clip::Bump(..)) => Self::Bump,
            LevelEventKind::ClipQueued(Clip::Change(_) | Clip::Rest(_)) => Self::Undo,
            LevelEventKind::Won => Self::Win,
            LevelEventKind::ChapterFinished => Self::Triumph,
            LevelEventKind::DeadEndShown => Self::DeadEnd,
        }
    }

    /// The sounds that the pieces add to the robot's own.
    pub fn for_pieces(event: &LevelEventKind) -> Vec<Self> {
        let LevelEventKind::ClipQueued(Clip::Change(SessionChange::Moved(transition))) = event
        else {
            return Vec::new();
        };
        let effects = &transition.effects;
        let mut cues = Vec::new();
        if effects.tricks.contains(Trick::Push) {
            cues.push(Self::Push);
        }
        if effects.tricks.contains(Trick::Swat) {
            cues.push(Self::Swat);
        }
        if transition.pushes().any(|push| push.fills) {
            cues.push(Self::Fill);
        }
        if effects.presses_plate {
            cues.push(Self::Plate);
        }
        if let Some(are_open) = effects.doors_opened {
            cues.push(if are_open { Self::DoorsOpen } else { Self::DoorsShut });
        }
        cues
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, Move};

    #[test]
    fn each_piece_is_heard() {
        let puzzle = Level::parse("RR*$~=G").unwrap().puzzle;
        let mut heard = Vec::new();
        for transition in puzzle.board.play_moves(puzzle.first_position(), [Move::Right; 3]) {
            let clip = Clip::Change(SessionChange::Moved(transition));
            heard.push(Cue::for_pieces(&LevelEventKind::ClipQueued(clip)));
        }
        assert_eq!(
            heard,
            [vec![Cue::Plate, Cue::DoorsOpen], vec![Cue::Push, Cue::Fill], vec![Cue::DoorsShut]]
        );
    }
}
