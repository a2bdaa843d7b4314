//! Draws the ghost path: a line through the robot's centres, with a numbered mark for each move.
//!
//! In a maze, a shortest path never has the same pose twice, and no two poses share a centre. So
//! marks never cover each other, even where the path doubles back. Among crates a path does come
//! back to a pose, so it is shown one leg at a time. A leg is the moves up to and including a push,
//! which here is any move of a crate or a plank.

use std::{f32::consts::FRAC_PI_4, ops::Range};

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};

use super::{RoundedRect, Shape, THEME, arrow, centre_of, pieces, plank, robot};
use crate::puzzle::{Sweep, Transition};

/// Below this many pixels per cell, the numbers could not be read.
const MIN_SCALE_FOR_NUMBERS: f32 = 26.0;

/// Returns the indices of the leg of `path` that contains move `index`. A leg ends with a push.
pub(crate) fn leg_at(path: &[Transition], index: usize) -> Range<usize> {
    let is_push = |transition: &Transition| transition.moves_a_piece();
    let index = index.min(path.len().saturating_sub(1));
    let start = match path[..index].iter().rposition(is_push) {
        Some(previous_push) => previous_push + 1,
        None => 0,
    };
    let end = match path[index..].iter().position(is_push) {
        Some(moves_to_push) => index + moves_to_push + 1,
        None => path.len(),
    };
    start..end
}

/// A part of a path, ready to be drawn.
pub(crate) struct PathPicture<'a> {
    /// The moves to draw.
    pub path: &'a [Transition],
    /// How many moves come before them. The numbers on the marks go on from there.
    pub moves_before: usize,
    /// The part of the board that can be seen.
    pub view: Rect,
    /// Pixels per cell.
    pub scale: f32,
}

/// One move of a path, as it is drawn.
struct DrawnMove {
    /// Its number in the whole path, from 1.
    number: usize,
    sweep: Sweep,
    colour: Color32,
}

impl<'a> PathPicture<'a> {
    /// Selects the leg of `path` that contains move `index`.
    pub fn leg(path: &'a [Transition], index: usize, view: Rect, scale: f32) -> Self {
        let leg = leg_at(path, index);
        Self { moves_before: leg.start, path: &path[leg], view, scale }
    }

    /// Returns the moves that end in the view or near it.
    fn visible_moves(&self) -> impl DoubleEndedIterator<Item = DrawnMove> + '_ {
        let near_view = self.view.expand(2.0);
        self.path
            .iter()
            .enumerate()
            .filter(move |(_, transition)| near_view.contains(robot::centre(transition.sweep.to)))
            .map(|(index, transition)| DrawnMove {
                number: self.moves_before + index + 1,
                sweep: transition.sweep,
                colour: self.colour_at(index),
            })
    }

    /// Returns the colour of move `index`. It changes slowly along the path, so that the player
    /// can tell apart the strands that cross.
    fn colour_at(&self, index: usize) -> Color32 {
        let moves_in_gradient = (self.path.len() + 1).clamp(8, 48);
        let fraction = index as f32 / moves_in_gradient as f32;
        THEME.board.ghost.lerp_to_gamma(THEME.board.ghost_far, fraction.min(1.0))
    }

    /// Draws what lies under the robot: where crates and planks go, the next pose, and the line.
    pub fn draw_line(&self, out: &mut Vec<Shape>) {
        if let Some(last) = self.path.last() {
            for moved in last.plank_moves() {
                plank::draw_outline(moved.sweep.to, THEME.board.plank_side, 0.04, out);
            }
            for push in last.pushes() {
                pieces::draw_crate_outline(push.to, out);
            }
        }
        if self.scale < MIN_SCALE_FOR_NUMBERS {
            self.draw_plain_line(out);
        } else {
            self.draw_detailed_line(out);
        }
        self.draw_piece_arrows(out);
    }

    /// Draws the next pose, and a line with an arrowhead for each move.
    fn draw_detailed_line(&self, out: &mut Vec<Shape>) {
        if let Some(next) = self.path.first() {
            let colour = THEME.board.ghost;
            let pale = THEME.board.eye.lerp_to_gamma(colour, 0.35).gamma_multiply(0.65);
            let next_pose = RoundedRect::capsule(robot::ends(next.to.pose), 0.37, pale);
            out.push(next_pose.outlined(0.035, colour).into());
        }
        // A white line lies under the coloured one, so that it shows on pieces and on water.
        for DrawnMove { sweep, .. } in self.visible_moves() {
            let ends = [robot::centre(sweep.from), robot::centre(sweep.to)];
            out.push(Shape::line(ends, 0.11, THEME.board.eye));
        }
        for DrawnMove { sweep, colour, .. } in self.visible_moves() {
            draw_arrow(robot::centre(sweep.from), robot::centre(sweep.to), colour, out);
        }
    }

    /// Draws an arrow from each piece that the last move pushes towards where it goes.
    fn draw_piece_arrows(&self, out: &mut Vec<Shape>) {
        let Some(last) = self.path.last() else { return };
        let mut draw = |from: Pos2, to: Pos2| {
            arrow::draw(&[from.lerp(to, 0.4), from.lerp(to, 1.1)], THEME.board.crate_side, out);
        };
        for plank in last.plank_moves() {
            draw(robot::centre(plank.sweep.from), robot::centre(plank.sweep.to));
        }
        for push in last.pushes() {
            draw(centre_of(push.from), centre_of(push.to));
        }
    }

    /// Draws a line with no arrowheads, and with no more points than can be told apart.
    pub fn draw_plain_line(&self, out: &mut Vec<Shape>) {
        const MIN_WIDTH_IN_PIXELS: f32 = 3.0;
        let mut strands: Vec<Vec<Pos2>> = Vec::new();
        let mut previous_number = None;
        for DrawnMove { number, sweep, .. } in self.visible_moves() {
            let to = robot::centre(sweep.to);
            let follows_previous = previous_number == Some(number - 1);
            let was_joined = match strands.last_mut() {
                Some(strand) if follows_previous => self.try_extend_strand(strand, to),
                _ => false,
            };
            if !was_joined {
                strands.push(vec![robot::centre(sweep.from), to]);
            }
            previous_number = Some(number);
        }
        let width = (MIN_WIDTH_IN_PIXELS / self.scale).max(0.06);
        for strand in strands {
            out.push(Shape::line(strand, width, THEME.board.ghost));
        }
    }

    /// Extends `strand` to `point`. Returns `false` instead if the strand would fold back on
    /// itself, since that would be drawn with a spike.
    fn try_extend_strand(&self, strand: &mut Vec<Pos2>, point: Pos2) -> bool {
        const MIN_SEGMENT_IN_PIXELS: f32 = 3.0;
        if let [.., previous, last] = strand[..] {
            if previous.distance(last) * self.scale < MIN_SEGMENT_IN_PIXELS {
                // The last segment is too short to see, so the new point replaces its end.
                strand.pop();
            } else if (last - previous).dot(point - last) < 0.0 {
                return false;
            }
        }
        strand.push(point);
        true
    }

    /// Draws what lies over the robot: a numbered disc for each slide, and a diamond for each turn.
    pub fn draw_marks(&self, out: &mut Vec<Shape>) {
        const RADIUS_IN_PIXELS: f32 = 9.5;
        if self.scale < MIN_SCALE_FOR_NUMBERS {
            return;
        }
        let radius = (RADIUS_IN_PIXELS / self.scale).clamp(0.165, 0.29);
        // Earlier marks lie on top of later ones.
        for drawn in self.visible_moves().rev() {
            let mut centre = robot::centre(drawn.sweep.to);
            if self.ends_leg_on_earlier_pose(&drawn) {
                centre += Vec2::splat(1.35 * radius);
            }
            draw_mark(&drawn, centre, radius, out);
        }
    }

    /// Whether this is the last move, and ends where the robot has been before. A push can do that,
    /// and its mark must then move aside.
    fn ends_leg_on_earlier_pose(&self, drawn: &DrawnMove) -> bool {
        let is_last = drawn.number == self.moves_before + self.path.len();
        if !is_last {
            return false;
        }
        let earlier_moves = &self.path[..self.path.len() - 1];
        earlier_moves.iter().any(|earlier| earlier.to.pose == drawn.sweep.to)
    }
}

/// Draws a line with an arrowhead halfway along it.
fn draw_arrow(from: Pos2, to: Pos2, colour: Color32, out: &mut Vec<Shape>) {
    out.push(Shape::line([from, to], 0.05, colour));
    let tip = from.lerp(to, 0.5) + 0.05 * (to - from).normalized();
    let back = 0.09 * (from - to).normalized();
    let arrowhead = [tip + back + back.rot90(), tip, tip + back - back.rot90()];
    out.push(Shape::line(arrowhead, 0.045, colour));
}

/// Draws the disc or the diamond of one move, with its number.
fn draw_mark(drawn: &DrawnMove, centre: Pos2, radius: f32, out: &mut Vec<Shape>) {
    let is_turn = drawn.sweep.pivot.is_some();
    let mark = if is_turn {
        RoundedRect::square(centre, 1.85 * radius, 0.25 * radius, drawn.colour).turned(FRAC_PI_4)
    } else {
        RoundedRect::disc(centre, radius, drawn.colour)
    };
    out.push(mark.outlined(0.02, THEME.board.eye).into());

    // More digits need a smaller font.
    let font_size_in_radii = match drawn.number {
        0..10 => 1.3,
        10..100 => 1.12,
        100..1000 => 0.85,
        _ => 0.65,
    };
    out.push(Shape::label(centre, drawn.number, radius * font_size_in_radii, THEME.board.eye));
}
