//! Paints medals. Each has a shape of its own, so that colour is not needed to tell them apart.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::{
    picture::{Palette, THEME},
    puzzle::Medal,
};

/// A star has five tips, and five notches between them.
const STAR_CORNERS: u32 = 10;
// These are fractions of the medal's radius.
const STAR_TIP_RADIUS: f32 = 0.7;
const STAR_NOTCH_RADIUS: f32 = 0.32;
const TICK_CORNERS: [Vec2; 3] = [vec2(-0.42, 0.02), vec2(-0.12, 0.32), vec2(0.42, -0.28)];

/// What `medal` is given for.
pub(crate) fn medal_label(medal: Medal) -> String {
    match medal {
        Medal::Solved => tr!("medal-solved"),
        Medal::InPar => tr!("medal-in-par"),
        Medal::Unaided => tr!("medal-unaided"),
    }
}

/// Paints `medal` as a disc with a tick, a hollow star or a full star on it.
pub(crate) fn paint_medal(
    painter: &Painter,
    colours: &Palette,
    centre: Pos2,
    radius: f32,
    medal: Medal,
) {
    let paint_disc = |fill: Color32, rim: Color32| {
        painter.circle(centre, radius, fill, Stroke::new(radius / 8.0, rim));
    };
    match medal {
        Medal::Solved => {
            paint_disc(colours.panel, colours.good);
            let tick = TICK_CORNERS.map(|corner| centre + radius * corner);
            painter.line(tick.into(), Stroke::new(radius / 5.0, colours.good));
        }
        Medal::InPar => {
            paint_disc(colours.panel, colours.accent_text);
            painter.add(star_outline(centre, radius, colours.accent_text));
        }
        Medal::Unaided => {
            // It is dark on gold in both themes.
            paint_disc(THEME.dark.gold, colours.gold);
            painter.add(star_fill(centre, radius, THEME.dark.panel));
            painter.add(star_outline(centre, radius, THEME.dark.panel));
        }
    }
}

/// The corners of the star on a medal, clockwise from the top.
fn star_corners(centre: Pos2, radius: f32) -> impl Iterator<Item = Pos2> {
    (0..STAR_CORNERS).map(move |index| {
        let fraction = if index.is_multiple_of(2) { STAR_TIP_RADIUS } else { STAR_NOTCH_RADIUS };
        let turns = index as f32 / STAR_CORNERS as f32 - 0.25;
        centre + fraction * radius * Vec2::angled(TAU * turns)
    })
}

fn star_outline(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    Shape::closed_line(star_corners(centre, radius).collect(), Stroke::new(radius / 10.0, colour))
}

/// A fan of triangles round the centre. egui itself fills only convex shapes.
fn star_fill(centre: Pos2, radius: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for corner in star_corners(centre, radius) {
        mesh.colored_vertex(corner, colour);
    }
    for vertex in 1..=STAR_CORNERS {
        let next_vertex = vertex % STAR_CORNERS + 1;
        mesh.add_triangle(0, vertex, next_vertex);
    }
    mesh
}
