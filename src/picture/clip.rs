//! Describes one short animation, such as a move, and computes where the robot, the crates and the
//! planks are at any instant of it.

use std::f32::consts::{FRAC_PI_2, PI};

use emath::{Pos2, easing, remap_clamp, vec2};

use super::{
    centre_of,
    robot::{self, Face, RobotEnds},
};
use crate::puzzle::{
    Cell, PlankMove, Position, Push, Refusal, SessionChange, Sweep, Transition, Trick,
};

/// In a move that fills a pit, things travel for this fraction of the time. Then they sink.
pub(super) const TRAVEL_TIME: f32 = 0.6;
/// The robot has travelled this fraction of its way when it touches a plank that will spin.
const SPIN_CONTACT: f32 = 0.3;

/// One short animation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Clip {
    /// Nothing moves.
    Rest(Position),
    /// A move, an undo, or a jump to another position.
    Change(SessionChange),
    /// The robot tries a move from this position, and the move is refused.
    Bump(Position, Refusal),
}

impl Clip {
    /// Returns the position before the clip.
    pub fn start(&self) -> &Position {
        match self {
            Self::Rest(position) | Self::Bump(position, _) => position,
            Self::Change(SessionChange::Moved(transition)) => &transition.from,
            Self::Change(SessionChange::Undone(transition)) => &transition.to,
            Self::Change(SessionChange::Jumped { from, .. }) => from,
        }
    }

    /// Returns the position after the clip.
    pub fn end(&self) -> &Position {
        match self {
            Self::Rest(position) | Self::Bump(position, _) => position,
            Self::Change(SessionChange::Moved(transition)) => &transition.to,
            Self::Change(SessionChange::Undone(transition)) => &transition.from,
            Self::Change(SessionChange::Jumped { to, .. }) => to,
        }
    }
}

/// One instant of a clip.
#[derive(Clone, Copy)]
pub(crate) struct ClipFrame<'a> {
    pub clip: &'a Clip,
    /// Goes from 0 at the clip's start to 1 at its end.
    pub t: f32,
}

/// How far a move has got. An undo is the same move, played backwards.
struct MoveProgress<'a> {
    transition: &'a Transition,
    /// How far the robot has travelled, from 0 to 1.
    travelled: f32,
    /// How far whatever fills a pit has sunk, from 0 to 1.
    sunk: f32,
    is_undo: bool,
}

/// Where a crate is at one instant.
pub(super) struct CratePlacement {
    pub centre: Pos2,
    /// Clockwise, in radians.
    pub tilt: f32,
    /// How far it has sunk into a pit, from 0 to 1.
    pub sunk: f32,
}

/// Where a plank is at one instant.
pub(super) struct PlankPlacement {
    /// The centres of its two ends.
    pub ends: [Pos2; 2],
    /// How far each end is over an open pit, from 0 to 1.
    pub hanging: [f32; 2],
    /// How far it has sunk, from 0 to 1.
    pub sunk: f32,
    pub swoosh: Option<Swoosh>,
}

/// The arc that a spinning plank has just swept. Its angles are clockwise, in radians.
#[derive(Clone, Copy)]
pub(super) struct Swoosh {
    pub pivot: Pos2,
    /// The direction from the pivot to the arc's faint end.
    pub tail: f32,
    /// The direction in which the plank points.
    pub head: f32,
}

/// Returns the [`ClipFrame::t`] at which the robot strikes a plank that `transition` spins.
pub(crate) fn time_of_spin_strike(transition: &Transition) -> f32 {
    SPIN_CONTACT * travel_time(transition)
}

/// Returns the fraction of the time of `transition` for which things travel.
fn travel_time(transition: &Transition) -> f32 {
    let tricks = transition.effects.tricks;
    if tricks.contains(Trick::Fill) || tricks.contains(Trick::Raft) { TRAVEL_TIME } else { 1.0 }
}

impl<'a> ClipFrame<'a> {
    /// Returns where the robot's two ends are.
    pub fn ends(self) -> RobotEnds {
        match self.clip {
            Clip::Rest(position) => robot::ends(position.pose),
            Clip::Change(SessionChange::Moved(transition) | SessionChange::Undone(transition)) => {
                let travelled = self.move_progress().map_or(0.0, |progress| progress.travelled);
                robot::ends_during(transition.sweep, travelled)
            }
            Clip::Change(SessionChange::Jumped { from, to }) => {
                robot::ends_between(from.pose, to.pose, self.t)
            }
            Clip::Bump(_, refusal) => robot::ends_during(refusal.sweep, self.t),
        }
    }

    /// Returns the robot's face. It looks where it is going, and strains if a piece is in its way.
    /// At rest, the caller chooses a face.
    pub fn face(self) -> Option<Face> {
        match self.clip {
            Clip::Rest(_) => None,
            Clip::Change(SessionChange::Moved(transition)) if transition.moves_a_piece() => {
                Some(Face::Straining(robot::heading(transition.sweep)))
            }
            Clip::Change(_) => Some(Face::towards(
                robot::ends(self.clip.start().pose),
                robot::centre(self.clip.end().pose),
            )),
            Clip::Bump(_, refusal) if refusal.pushed.is_some() || refusal.plank.is_some() => {
                Some(Face::Straining(robot::heading(refusal.sweep)))
            }
            Clip::Bump(..) => Some(Face::Wincing),
        }
    }

    /// Returns 1 while `condition` holds and 0 while it does not. If the clip changes that, the
    /// result fades from one to the other.
    pub(super) fn blend(self, condition: impl Fn(&Position) -> bool) -> f32 {
        let value = |position: &Position| if condition(position) { 1.0 } else { 0.0 };
        emath::lerp(value(self.clip.start())..=value(self.clip.end()), self.t.clamp(0.0, 1.0))
    }

    /// Whether a crate or a plank has already sunk into `pit`.
    pub(super) fn is_filled(self, pit: Cell) -> bool {
        !self.drawn_position().has_pit(pit)
    }

    /// Returns how far `pit` is filled. It goes from 0 to 1 while something sinks there.
    pub(super) fn filled(self, pit: Cell) -> f32 {
        if self.is_filled(pit) {
            return 1.0;
        }
        match self.move_progress() {
            Some(progress) if !progress.transition.to.has_pit(pit) => progress.sunk,
            _ => 0.0,
        }
    }

    /// Returns where the plank with `index` in reading order is, if there are that many planks.
    pub(super) fn plank_placement(self, index: usize) -> Option<PlankPlacement> {
        let position = self.drawn_position();
        let pose = position.planks().nth(index)?;
        let mut placement =
            PlankPlacement { ends: robot::ends(pose), hanging: [0.0; 2], sunk: 0.0, swoosh: None };
        if let Some(progress) = self.move_progress()
            && let Some(moved) = progress.transition.plank_moves().find(|it| it.sweep.from == pose)
        {
            placement.ends = robot::ends_during(moved.sweep, progress.plank_travelled(moved));
            placement.sunk = if moved.sinks { progress.sunk } else { 0.0 };
            placement.swoosh = progress.swoosh(moved);
        }
        placement.hanging = placement.ends.map(|end| {
            let nearness = |pit: Cell| (1.0 - end.distance(centre_of(pit))).max(0.0);
            position.open_pits().map(nearness).sum::<f32>().min(1.0)
        });
        Some(placement)
    }

    /// Returns where the crate with `index` in reading order is, if there are that many crates.
    pub(super) fn crate_placement(self, index: usize) -> Option<CratePlacement> {
        let cell = self.drawn_position().crates().nth(index)?;
        if let Some(progress) = self.move_progress()
            && let Some(placement) = progress.pushed_crate(cell)
        {
            return Some(placement);
        }
        Some(CratePlacement { centre: centre_of(cell), tilt: 0.0, sunk: 0.0 })
    }

    /// Returns the position whose pieces are drawn. For a move, that is the position
    /// before it. Any other clip switches halfway.
    fn drawn_position(self) -> &'a Position {
        if let Some(progress) = self.move_progress() {
            return &progress.transition.from;
        }
        if self.t >= 0.5 { self.clip.end() } else { self.clip.start() }
    }

    /// Returns `None` unless the clip is a move or an undo.
    fn move_progress(self) -> Option<MoveProgress<'a>> {
        match self.clip {
            Clip::Change(SessionChange::Moved(made)) => Some(MoveProgress::new(made, self.t)),
            Clip::Change(SessionChange::Undone(undone)) => {
                Some(MoveProgress { is_undo: true, ..MoveProgress::new(undone, 1.0 - self.t) })
            }
            Clip::Change(SessionChange::Jumped { .. }) | Clip::Rest(_) | Clip::Bump(..) => None,
        }
    }
}

impl<'a> MoveProgress<'a> {
    fn new(transition: &'a Transition, t: f32) -> Self {
        let travel_time = travel_time(transition);
        Self {
            transition,
            travelled: (t / travel_time).min(1.0),
            sunk: ((t - travel_time) / (1.0 - TRAVEL_TIME)).clamp(0.0, 1.0),
            is_undo: false,
        }
    }

    /// Returns how far a struck plank has travelled, from 0 to 1. A spin goes a little too far, and
    /// swings back.
    fn plank_travelled(&self, plank: PlankMove) -> f32 {
        /// As a fraction of a quarter turn. The plank then just touches a wall beside it.
        const OVERSHOOT: f32 = 0.1;
        /// The fraction of the spin's time after which the plank swings back.
        const TURNING_POINT: f32 = 0.85;
        if plank.sweep.pivot.is_none() {
            let robot = self.transition.sweep;
            let [_, first_entered] = robot.end_steps()[0];
            let step_index = if plank.sweep.from.covers(first_entered) { 0 } else { 1 };
            return travelled_when_struck(robot, step_index, self.travelled);
        }
        let t = self.spin_time();
        if self.is_undo {
            t
        } else if t < TURNING_POINT {
            (1.0 + OVERSHOOT) * t / TURNING_POINT
        } else {
            let back = remap_clamp(t, TURNING_POINT..=1.0, 0.0..=1.0);
            1.0 + OVERSHOOT * (1.0 - easing::quadratic_in(back))
        }
    }

    /// Returns the fraction of a spin's time that has passed. It starts when the plank is struck.
    fn spin_time(&self) -> f32 {
        remap_clamp(self.travelled, SPIN_CONTACT..=1.0, 0.0..=1.0)
    }

    /// Returns the arc behind `plank` while it spins forwards. The tail catches up at the end.
    fn swoosh(&self, plank: PlankMove) -> Option<Swoosh> {
        let pivot = centre_of(plank.sweep.pivot?);
        let t = self.spin_time();
        if self.is_undo || t <= 0.0 || t >= 1.0 {
            return None;
        }
        let [free_end, corner] = plank.sweep.end_steps()[0].map(centre_of);
        let arm = free_end - pivot;
        let is_clockwise = arm.rot90().dot(corner - free_end) < 0.0;
        let quarter_turn = if is_clockwise { FRAC_PI_2 } else { -FRAC_PI_2 };
        Some(Swoosh {
            pivot,
            tail: arm.angle() + quarter_turn * t.powi(12),
            head: arm.angle() + quarter_turn * self.plank_travelled(plank),
        })
    }

    /// Returns where the crate that starts at `cell` is, if the robot or a plank pushes it.
    fn pushed_crate(&self, cell: Cell) -> Option<CratePlacement> {
        let place = |striker: Sweep, pushes: [Option<Push>; 2], travelled: f32| {
            let step_index =
                pushes.iter().position(|push| push.is_some_and(|it| it.from == cell))?;
            let t = travelled_when_struck(striker, step_index, travelled);
            Some(self.place_crate(pushes[step_index]?, striker, t))
        };
        let transition = self.transition;
        if let Some(placement) = place(transition.sweep, transition.effects.pushes, self.travelled)
        {
            return Some(placement);
        }
        transition.plank_moves().find_map(|plank| {
            // The crate does not swing back with a plank that has gone too far.
            place(plank.sweep, plank.pushes, self.plank_travelled(plank).min(1.0))
        })
    }

    /// Places a crate that is a fraction `t` through `push`. If `striker` is a turn, the crate
    /// leaves the ground, and leans in the direction of its flight.
    fn place_crate(&self, push: Push, striker: Sweep, t: f32) -> CratePlacement {
        const MAX_HEIGHT: f32 = 0.16;
        const MAX_TILT: f32 = 0.3;
        let is_swatted = striker.pivot.is_some();
        let height = if is_swatted { (PI * t).sin() } else { 0.0 };
        let start = centre_of(push.from);
        let direction = centre_of(push.to) - start;
        CratePlacement {
            centre: start + t * direction - vec2(0.0, MAX_HEIGHT * height),
            tilt: MAX_TILT * height * (direction.x + direction.y),
            sunk: if push.fills { self.sunk } else { 0.0 },
        }
    }
}

/// Returns how far a piece has slid, from 0 to 1, when `striker` has `travelled` that far.
/// `step_index` says which of the striker's [`Sweep::end_steps`] meets the piece.
fn travelled_when_struck(striker: Sweep, step_index: usize, travelled: f32) -> f32 {
    // A turn meets what is in the swept corner at once, and what is where it lands a little later.
    if striker.pivot.is_none() {
        travelled
    } else if step_index == 0 {
        (travelled / 0.55).min(1.0)
    } else {
        ((travelled - 0.15) / 0.85).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, Move};

    fn first_move(rows: &str, step: Move) -> Transition {
        let puzzle = Level::parse(&format!("Level(version: 3, map: {rows})")).unwrap().puzzle;
        puzzle.board.step(&puzzle.first_position(), step).unwrap()
    }

    /// Whether the first plank lies on the cells of `position`'s first plank, either way round.
    fn lies_as_in(frame: ClipFrame, position: &Position) -> bool {
        let ends = frame.plank_placement(0).unwrap().ends;
        let expected = robot::ends(position.planks().next().unwrap());
        expected.iter().all(|cell| ends.iter().any(|end| end.distance(*cell) < 0.001))
    }

    #[test]
    fn a_plank_and_its_crate_start_and_end_where_the_rules_put_them_also_in_an_undo() {
        for (rows, step) in [
            (r#"["RR<>$.G"]"#, Move::Right),
            (r#"["RR^$.", "..v.G"]"#, Move::Right),
            (r#"["RR..", ".<>.", ".$..", "...G"]"#, Move::DownLeft),
            (r#"["...RR", ".$<>.", "....G"]"#, Move::DownLeft),
        ] {
            let made = first_move(rows, step);
            assert!(made.effects.tricks.contains(Trick::Relay), "{rows}");
            for change in [SessionChange::Moved(made.clone()), SessionChange::Undone(made)] {
                let clip = Clip::Change(change);
                for (t, position) in [(0.0, clip.start()), (1.0, clip.end())] {
                    let frame = ClipFrame { clip: &clip, t };
                    assert!(lies_as_in(frame, position), "{rows} at {t}");
                    let expected = centre_of(position.crates().next().unwrap());
                    let drawn = frame.crate_placement(0).unwrap().centre;
                    assert!(drawn.distance(expected) < 0.001, "{rows} at {t}");
                }
            }
        }
    }

    #[test]
    fn a_spin_waits_for_the_strike_and_then_overshoots_with_a_swoosh_behind_it() {
        let made = first_move(r#"["RR^.", "G.v."]"#, Move::Right);
        let strike = time_of_spin_strike(&made);
        let clip = Clip::Change(SessionChange::Moved(made));
        assert!(lies_as_in(ClipFrame { clip: &clip, t: strike }, clip.start()));

        let placement = ClipFrame { clip: &clip, t: 0.9 }.plank_placement(0).unwrap();
        let [pivot, free_end] = placement.ends;
        assert!(free_end.y > pivot.y, "the free end should have passed its row");
        let swoosh = placement.swoosh.unwrap();
        assert!((swoosh.head - (free_end - pivot).angle()).abs() < 0.001);
        assert!(swoosh.tail < swoosh.head);
    }

    #[test]
    fn a_plank_hangs_and_then_sinks_as_its_pits_fill() {
        let made = first_move(r#"["RR^~G", "..v~."]"#, Move::Right);
        let clip = Clip::Rest(made.to);
        assert_eq!(
            ClipFrame { clip: &clip, t: 0.0 }.plank_placement(0).unwrap().hanging,
            [0.0, 1.0]
        );

        let made = first_move(r#"["R^~G", "Rv~."]"#, Move::Right);
        let clip = Clip::Change(SessionChange::Moved(made));
        for (t, sunk) in [(TRAVEL_TIME, 0.0), (1.0, 1.0)] {
            let frame = ClipFrame { clip: &clip, t };
            assert_eq!(frame.plank_placement(0).unwrap().sunk, sunk);
            assert_eq!([0, 1].map(|row| frame.filled(Cell::new(row, 2))), [sunk; 2]);
        }
    }
}
