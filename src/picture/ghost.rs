//! The ghost path: a line through the robot's centres, with a numbered mark for each move.
//!
//! A shortest way never holds a pose twice and no two poses share a centre, so marks never cover
//! each other, however the way doubles back. Arrowheads and a slow change of colour tell its
//! strands apart. Among crates it does come back to a pose, so there it is shown a leg at a time.

use std::{f32::consts::FRAC_PI_4, ops::Range};

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};

use super::{
    RoundedRect, Shape, THEME, pieces,
    robot::{centre, ends},
};
use crate::puzzle::{Sweep, Transition};

/// Below this many pixels a cell, numbers could not be read.
const NUMBER_SCALE: f32 = 26.0;

/// Which moves of `way` make the leg that move `index` is in. A leg ends with a push.
pub(crate) fn leg_at(way: &[Transition], index: usize) -> Range<usize> {
    let pushes = |made: &Transition| made.pushes().next().is_some();
    let index = index.min(way.len().saturating_sub(1));
    let start = way[..index].iter().rposition(pushes).map_or(0, |push| push + 1);
    start..way[index..].iter().position(pushes).map_or(way.len(), |push| index + push + 1)
}

/// A way through the board, ready to be drawn.
pub(crate) struct PathPicture<'a> {
    pub path: &'a [Transition],
    /// How many moves come before it.
    pub before: usize,
    pub view: Rect,
    /// Pixels a cell.
    pub scale: f32,
}

impl<'a> PathPicture<'a> {
    /// The leg of `way` that move `index` is in.
    pub fn leg(way: &'a [Transition], index: usize, view: Rect, scale: f32) -> Self {
        let leg = leg_at(way, index);
        Self { before: leg.start, path: &way[leg], view, scale }
    }

    /// Each move that is in view, between its number and its colour.
    fn moves(&self) -> impl DoubleEndedIterator<Item = (usize, Sweep, Color32)> + '_ {
        let view = self.view.expand(2.0);
        let sweeps = self.path.iter().map(|made| made.sweep).enumerate();
        sweeps.filter(move |(_, sweep)| view.contains(centre(sweep.to))).map(|(index, sweep)| {
            let along = index as f32 / (self.path.len() + 1).clamp(8, 48) as f32;
            let colour = THEME.board.ghost.lerp_to_gamma(THEME.board.ghost_far, along.min(1.0));
            (self.before + index + 1, sweep, colour)
        })
    }

    /// What lies under the robot: the line, and the outline of the next pose.
    pub fn draw_line(&self, out: &mut Vec<Shape>) {
        let colour = THEME.board.ghost;
        self.path
            .last()
            .into_iter()
            .flat_map(Transition::pushes)
            .for_each(|push| pieces::crate_outline(push.to, out));
        if self.scale < NUMBER_SCALE {
            return self.draw_plain_line(out);
        }
        if let Some(next) = self.path.first() {
            let outline = RoundedRect::capsule(
                ends(next.to.pose),
                0.37,
                THEME.board.eye.lerp_to_gamma(colour, 0.35).gamma_multiply(0.65),
            );
            out.push(outline.outlined(0.035, colour).into());
        }
        for (_, sweep, colour) in self.moves() {
            let [from, to] = [sweep.from, sweep.to].map(centre);
            out.push(Shape::line([from, to], 0.05, colour));
            let (tip, back) = (
                from.lerp(to, 0.5) + 0.05 * (to - from).normalized(),
                0.09 * (from - to).normalized(),
            );
            out.push(Shape::line(
                [tip + back + back.rot90(), tip, tip + back - back.rot90()],
                0.045,
                colour,
            ));
        }
    }

    /// A bare line with no more points than can be told apart.
    pub fn draw_plain_line(&self, out: &mut Vec<Shape>) {
        let mut strands: Vec<Vec<Pos2>> = Vec::new();
        let mut previous = None;
        for (number, sweep, _) in self.moves() {
            let [from, to] = [sweep.from, sweep.to].map(centre);
            match strands.last_mut().filter(|_| previous == Some(number - 1)) {
                Some(strand) => match strand[..] {
                    [.., before, ref mut last] if before.distance(*last) * self.scale < 3.0 => {
                        *last = to
                    }
                    // A line that folds back on itself would be drawn with a spike.
                    [.., before, last] if (last - before).dot(to - last) < 0.0 => {
                        strands.push(vec![from, to])
                    }
                    _ => strand.push(to),
                },
                None => strands.push(vec![from, to]),
            }
            previous = Some(number);
        }
        let width = (3.0 / self.scale).max(0.06);
        out.extend(strands.into_iter().map(|strand| Shape::line(strand, width, THEME.board.ghost)));
    }

    /// What lies over the robot: a disc for each slide and a diamond for each turn.
    pub fn draw_marks(&self, out: &mut Vec<Shape>) {
        if self.scale < NUMBER_SCALE {
            return;
        }
        let radius = (9.5 / self.scale).clamp(0.165, 0.29);
        for (number, Sweep { to, pivot, .. }, colour) in self.moves().rev() {
            // The push that ends a leg may end where the robot has been before.
            let is_last = number == self.before + self.path.len();
            let is_again =
                is_last && self.path[..self.path.len() - 1].iter().any(|made| made.to.pose == to);
            let at = centre(to) + Vec2::splat(if is_again { 1.35 * radius } else { 0.0 });
            let mark = if pivot.is_none() {
                RoundedRect::disc(at, radius, colour)
            } else {
                RoundedRect::square(at, 1.85 * radius, 0.25 * radius, colour).turned(FRAC_PI_4)
            };
            out.push(mark.outlined(0.02, THEME.board.eye).into());
            let size = radius * [1.3, 1.12, 0.85, 0.65][number.ilog10().min(3) as usize];
            out.push(Shape::label(at, number, size, THEME.board.eye));
        }
    }
}
