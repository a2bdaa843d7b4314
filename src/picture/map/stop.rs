//! Draws the stop of one level on the map. Each state has a shape of its own, and needs no colour.

use std::f32::consts::{FRAC_PI_4, TAU};

use ecolor::Color32;
use emath::{Pos2, Vec2, vec2};

use crate::{
    picture::{Polygon, RoundedRect, Shape, THEME, colour::shaded},
    puzzle::Medal,
};

/// The side of the square that belongs to a stop.
pub(crate) const STOP_SIDE: f32 = 0.8;
/// The side of the stone that stands in that square.
const STONE_SIDE: f32 = 0.66;

/// What the stop of a level shows.
#[derive(Clone, Copy)]
pub(crate) struct StopPicture {
    pub centre: Pos2,
    /// The level's number in its chapter. A challenge has none.
    pub number: Option<usize>,
    pub medal: Option<Medal>,
    /// Whether the level's file cannot be read.
    pub has_error: bool,
    /// Whether it is the first level of its pack that is still to be solved.
    pub is_next: bool,
    /// Whether the cursor is on it.
    pub is_selected: bool,
}

impl StopPicture {
    /// Draws a stone, or a diamond for a challenge, with a medal or a number on it.
    pub fn draw(self, out: &mut Vec<Shape>) {
        let colours = &THEME.light;
        let is_challenge = self.number.is_none();
        let (fill, ink) = if self.medal.is_some() {
            (colours.panel, colours.text)
        } else if self.has_error {
            (colours.muted, colours.on_accent)
        } else if is_challenge {
            (THEME.board.refusal, colours.on_accent)
        } else if self.is_next {
            (colours.accent, colours.on_accent)
        } else {
            (colours.panel, colours.text)
        };

        let stone = |drop: f32, growth: f32, colour: Color32| -> Shape {
            let centre = self.centre + vec2(0.0, drop);
            let (side, angle) =
                if is_challenge { (0.88 * STONE_SIDE, FRAC_PI_4) } else { (STONE_SIDE, 0.0) };
            RoundedRect::square(centre, side + 2.0 * growth, 0.17 + growth, colour)
                .turned(angle)
                .into()
        };
        if self.is_selected {
            out.push(stone(0.02, 0.14, THEME.board.ink));
            out.push(stone(0.02, 0.1, THEME.board.spark));
        } else {
            out.push(stone(0.08, 0.03, THEME.board.shadow));
        }
        out.push(stone(0.06, 0.0, shaded(fill, 0.38)));
        out.push(stone(-0.03, 0.0, fill));

        let top = self.centre - vec2(0.0, 0.03);
        match (self.medal, self.number) {
            (Some(medal), _) => draw_medal(top, medal, out),
            (None, _) if self.has_error => out.push(Shape::label(top, "?", 0.38, ink)),
            (None, None) => out.push(Shape::label(top, "!", 0.4, ink)),
            (None, Some(number)) => {
                let digits = number.to_string().len() as f32;
                out.push(Shape::label(top, number, (0.84 / digits).min(0.34), ink));
            }
        }
    }
}

/// Draws a tick, a hollow star or a full star.
fn draw_medal(centre: Pos2, medal: Medal, out: &mut Vec<Shape>) {
    const TICK: [Vec2; 3] = [vec2(-0.15, 0.01), vec2(-0.04, 0.12), vec2(0.16, -0.11)];
    let colours = &THEME.light;
    match medal {
        Medal::Solved => {
            for pair in TICK.windows(2) {
                let ends = [centre + pair[0], centre + pair[1]];
                out.push(RoundedRect::capsule(ends, 0.05, colours.good).into());
            }
        }
        Medal::InPar => {
            out.push(star(centre, 0.28, colours.accent_text));
            out.push(star(centre, 0.17, colours.panel));
        }
        Medal::Unaided => {
            out.push(star(centre, 0.29, THEME.board.robot_side));
            out.push(star(centre, 0.23, THEME.board.swoosh));
        }
    }
}

fn star(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    const CORNERS: u8 = 10;
    let corner = |index: u8| {
        let distance = if index.is_multiple_of(2) { radius } else { 0.52 * radius };
        let turns = f32::from(index) / f32::from(CORNERS) - 0.25;
        centre + vec2(0.0, 0.02) + distance * Vec2::angled(TAU * turns)
    };
    Polygon::new((0..CORNERS).map(corner).collect::<Vec<Pos2>>(), colour).into()
}
