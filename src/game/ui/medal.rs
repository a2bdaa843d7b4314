//! Medals.

use std::f32::consts::TAU;

use bevy_egui::egui::{self, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::{
    picture::{Palette, THEME},
    puzzle::Medal,
};

/// Each medal has a shape of its own: a tick, a hollow star, a full star.
pub(crate) fn medal(painter: &Painter, colours: &Palette, centre: Pos2, radius: f32, medal: Medal) {
    let colour = [colours.good, colours.accent_text, colours.gold][medal as usize];
    let (fill, ink) = if medal == Medal::Unaided {
        (THEME.dark.gold, THEME.dark.panel)
    } else {
        (colours.panel, colour)
    };
    painter.circle(centre, radius, fill, Stroke::new(radius / 8.0, colour));
    let point = |index: u8| {
        let reach = if index.is_multiple_of(2) { 0.7 } else { 0.32 };
        centre + reach * radius * Vec2::angled(TAU * (f32::from(index) / 10.0 - 0.25))
    };
    if medal == Medal::Solved {
        let tick = [(-0.42, 0.02), (-0.12, 0.32), (0.42, -0.28)]
            .map(|(x, y)| centre + radius * vec2(x, y));
        painter.line(tick.into(), Stroke::new(radius / 5.0, ink));
        return;
    }
    if medal == Medal::Unaided {
        let mut star = egui::Mesh::default();
        [centre]
            .into_iter()
            .chain((0..10).map(point))
            .for_each(|corner| star.colored_vertex(corner, ink));
        (0..10).for_each(|index| star.add_triangle(0, index + 1, (index + 1) % 10 + 1));
        painter.add(star);
    }
    painter.add(Shape::closed_line((0..10).map(point).collect(), Stroke::new(radius / 10.0, ink)));
}
