//! Every text on a panel, a button or a key cap stands out from it, in every theme.

use bevy_egui::egui::{Color32, Pos2, Shape, epaint::ClippedShape};

use super::{
    harness::FakeWindow,
    routes::{ROUTES, Route},
};
use crate::{
    game::settings::{Settings, ThemeChoice},
    picture::contrast,
};

/// The colour that `shapes` leave at `point`. `None` if that is a picture, or the world under egui.
fn background(shapes: &[ClippedShape], point: Pos2) -> Option<Color32> {
    let mut colour = None;
    for clipped in shapes.iter().filter(|clipped| clipped.clip_rect.contains(point)) {
        let fill = match &clipped.shape {
            Shape::Rect(rect) if rect.rect.contains(point) => rect.fill,
            Shape::Circle(circle) if circle.center.distance(point) < circle.radius => circle.fill,
            Shape::Mesh(mesh) if mesh.calc_bounds().contains(point) => {
                colour = None;
                continue;
            }
            _ => continue,
        };
        colour = if fill.is_opaque() { Some(fill) } else { colour.map(|under| under.blend(fill)) };
    }
    colour
}

/// Each text that has a plain background, with its contrast.
fn measure_texts(shapes: &[ClippedShape]) -> Vec<(&str, f32)> {
    let mut texts = Vec::new();
    for (index, clipped) in shapes.iter().enumerate() {
        let Shape::Text(text) = &clipped.shape else { continue };
        let centre = text.visual_bounding_rect().center();
        if !clipped.clip_rect.contains(centre) {
            continue;
        }
        let Some(under) = background(&shapes[..index], centre) else { continue };
        for section in &text.galley.job.sections {
            let mut colour = text.override_text_color.unwrap_or(section.format.color);
            if colour == Color32::PLACEHOLDER {
                colour = text.fallback_color;
            }
            texts.push((text.galley.text(), contrast(under.blend(colour), under)));
        }
    }
    texts
}

#[test]
fn every_text_on_every_screen_has_a_contrast_of_four_and_a_half() {
    let mut problems = Vec::new();
    let mut measured = 0;
    for route in ROUTES {
        let mut game = Route::starting_point();
        route.follow(&mut game);
        for theme in [ThemeChoice::Light, ThemeChoice::Dark, ThemeChoice::HighContrast] {
            game.resource_mut::<Settings>().theme = theme;
            game.run_frames(4).settle();
            for (text, ratio) in measure_texts(&game.resource::<FakeWindow>().shapes) {
                measured += 1;
                if ratio < 4.5 {
                    problems.push(format!("{text:?} has {ratio:.1} in {theme:?}"));
                }
            }
        }
    }
    problems.sort();
    problems.dedup();
    assert!(problems.is_empty(), "{problems:#?}");
    assert!(measured > 2000, "{measured}");
}
