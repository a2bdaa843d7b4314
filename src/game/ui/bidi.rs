//! Puts the words of Hebrew and Arabic in their right order on the screen.
//!
//! egui shapes each such word from right to left, but sets the words of a line from left to right. This
//! moves them after egui has wrapped the lines. The text itself stays as it is, for screen readers.

use std::sync::Arc;

use bevy_egui::egui::{
    self, FullOutput, Galley, Shape,
    epaint::text::{Glyph, Row},
};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// These signs face the other way in a text that runs from right to left.
const MIRRORED: &str = "()[]{}<>«»‹›";

const ARABIC_COMMA: char = '،';

/// An egui plugin that reorders every text that needs it.
pub(super) struct ReorderText;

impl egui::Plugin for ReorderText {
    fn debug_name(&self) -> &'static str {
        "bidi"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            if let Shape::Text(text) = &mut clipped.shape
                && text.galley.text().contains(is_right_to_left)
            {
                reorder_galley(Arc::make_mut(&mut text.galley));
            }
        }
    }
}

fn is_right_to_left(character: char) -> bool {
    !character.is_ascii() && matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

fn reorder_galley(galley: &mut Galley) {
    let direction = ParagraphBidiInfo::new(galley.text(), None).paragraph_level;
    for placed in &mut galley.rows {
        reorder_row(Arc::make_mut(&mut placed.row), direction);
        if direction.is_rtl() {
            placed.pos.x = galley.rect.right() - placed.row.size.x;
        }
        galley.mesh_bounds |= placed.row.visuals.mesh_bounds.translate(placed.pos.to_vec2());
    }
}

fn reorder_row(row: &mut Row, direction: Level) {
    // The glyphs of a word that egui has shaped, with its vowel marks and its comma, move as one unit.
    let is_in_word = |glyph: &Glyph| {
        is_right_to_left(glyph.chr)
            || bidi_class(glyph.chr) == BidiClass::NSM
            || glyph.chr == ARABIC_COMMA
    };
    let is_digit = |glyph: &Glyph| bidi_class(glyph.chr) == BidiClass::AN;
    let is_same_unit = |one: &Glyph, next: &Glyph| {
        is_in_word(one) && is_in_word(next) || is_digit(one) && is_digit(next)
    };
    let units: Vec<Vec<Glyph>> = row.glyphs.chunk_by(is_same_unit).map(<[Glyph]>::to_vec).collect();
    let Some(first) = units.first() else { return };

    // One character stands for each unit.
    let letter_of =
        |unit: &Vec<Glyph>| unit.iter().map(|glyph| glyph.chr).find(|&sign| is_right_to_left(sign));
    let outline: String = units.iter().map(|unit| letter_of(unit).unwrap_or(unit[0].chr)).collect();
    let levels = ParagraphBidiInfo::new(&outline, Some(direction))
        .reordered_levels_per_char(0..outline.len());

    let mut left = left_edge(first);
    row.glyphs.clear();
    for index in ParagraphBidiInfo::reorder_visual(&levels) {
        let unit = &units[index];
        let width: f32 = unit.iter().map(|glyph| glyph.advance_width).sum();
        let shift = left - left_edge(unit);
        let is_mirrored = levels[index].is_rtl() && MIRRORED.contains(unit[0].chr);
        for glyph in unit {
            let corners = if glyph.uv_rect.is_nothing() { 0 } else { 4 };
            for vertex in &mut row.visuals.mesh.vertices[glyph.first_vertex as usize..][..corners] {
                vertex.pos.x += shift;
                if is_mirrored {
                    vertex.pos.x = 2.0 * left + width - vertex.pos.x;
                }
            }
            let mut moved = *glyph;
            moved.pos.x += shift;
            row.glyphs.push(moved);
        }
        left += width;
    }
    row.visuals.mesh_bounds = row.visuals.mesh.calc_bounds();
}

/// Dots and vowel marks have no width, and stand somewhere over their letter.
fn left_edge(unit: &[Glyph]) -> f32 {
    unit.iter().find(|glyph| glyph.advance_width > 0.0).unwrap_or(&unit[0]).pos.x
}
