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
    /// A plank slides.
    Shove,
    /// A plank turns.
    Spin,
    /// A plank moves a crate.
    Relay,
    /// A plank sinks.
    Raft,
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
        for (trick, cue) in [
            (Trick::Push, Self::Push),
            (Trick::Swat, Self::Swat),
            (Trick::Shove, Self::Shove),
            (Trick::Spin, Self::Spin),
            (Trick::Relay, Self::Relay),
            (Trick::Fill, Self::Fill),
            (Trick::Raft, Self::Raft),
        ] {
            if effects.tricks.contains(trick) {
                cues.push(cue);
            }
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

    /// The sounds of the pieces for each of three slides to the right.
    fn cues_of_three_slides(level: &str) -> Vec<Vec<Cue>> {
        let puzzle = Level::parse(level).unwrap().puzzle;
        let mut heard = Vec::new();
        for transition in puzzle.board.play_moves(puzzle.first_position(), [Move::Right; 3]) {
            let clip = Clip::Change(SessionChange::Moved(transition));
            heard.push(Cue::for_pieces(&LevelEventKind::ClipQueued(clip)));
        }
        heard
    }

    #[test]
    fn each_piece_is_heard() {
        assert_eq!(
            cues_of_three_slides("RR*$~=G"),
            [vec![Cue::Plate, Cue::DoorsOpen], vec![Cue::Push, Cue::Fill], vec![Cue::DoorsShut]]
        );
    }

    #[test]
    fn a_plank_and_the_crate_that_it_moves_are_heard() {
        assert_eq!(
            cues_of_three_slides(r#"Level(version: 3, map: ["RR<>$~~.G"])"#),
            [vec![Cue::Shove, Cue::Relay, Cue::Fill], vec![Cue::Shove], vec![Cue::Shove]]
        );
        assert_eq!(
            cues_of_three_slides(r#"Level(version: 3, map: ["RR^....", "..v...G"])"#),
            [vec![Cue::Spin], vec![], vec![]]
        );
        assert_eq!(
            cues_of_three_slides(r#"Level(version: 3, map: ["RR<>~~G"])"#),
            [vec![Cue::Shove], vec![Cue::Shove, Cue::Raft], vec![]]
        );
    }
}
