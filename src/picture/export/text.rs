//! Lays out one line of bold text in any script, with installed fonts for the characters that the
//! built-in fonts lack.

use std::{borrow::Cow, collections::BTreeSet};

use emath::{Vec2, vec2};
use harfrust::{Direction, ShapeOptions, ShaperData, ShaperInstance, UnicodeBuffer};
use skrifa::{FontRef, GlyphId, MetadataProvider, instance::Size};
use unicode_bidi::ParagraphBidiInfo;

use crate::{
    level::text::{is_invisible, printable},
    picture::{BOLD, FONT, fallback_fonts, has_glyph},
    system_fonts::SystemFonts,
};

/// A title or a label is cut to this many characters.
pub(super) const MAX_TEXT_LENGTH: usize = 200;
/// How far a label's baseline lies below its centre, as a fraction of its size.
pub(super) const BASELINE: f32 = 0.364;
/// The setting of a variable font for all labels.
pub(super) const WEIGHT: [(&str, f32); 1] = [("wght", BOLD)];

/// The fonts for the texts of one picture.
pub(crate) struct Fonts {
    /// The main font comes first.
    faces: Vec<Face>,
    /// The characters of those texts that no font has.
    missing: BTreeSet<char>,
}

struct Face {
    bytes: Cow<'static, [u8]>,
    index: u32,
    shaper_data: ShaperData,
}

/// A line of text. Its lengths are fractions of the font's size.
pub(super) struct TextLine<'a> {
    pub glyphs: Vec<PlacedGlyph<'a>>,
    pub width: f32,
}

/// One glyph of a [`TextLine`].
pub(super) struct PlacedGlyph<'a> {
    pub font: FontRef<'a>,
    pub id: GlyphId,
    /// From the start of the baseline. As in a font, y goes up.
    pub offset: Vec2,
}

impl Face {
    fn new(bytes: Cow<'static, [u8]>, index: u32) -> Option<Self> {
        let shaper_data = ShaperData::new(&FontRef::from_index(&bytes, index).ok()?);
        Some(Self { bytes, index, shaper_data })
    }

    fn has(&self, character: char) -> bool {
        has_glyph(&self.bytes, self.index, character)
    }

    /// Adds `text`, which all goes one way, to the right end of `line`.
    fn append<'a>(&'a self, text: &str, direction: Direction, line: &mut TextLine<'a>) {
        let Ok(font) = FontRef::from_index(&self.bytes, self.index) else { return };
        let weight = font.axes().location(WEIGHT);
        let instance = ShaperInstance::from_coords(&font, weight.coords().iter().copied());
        let shaper = self.shaper_data.shaper(&font).instance(Some(&instance)).build();
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let shaped = shaper.shape(buffer, ShapeOptions::new());

        let units_per_em = f32::from(font.metrics(Size::unscaled(), &weight).units_per_em.max(1));
        for (glyph, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let shift = vec2(position.x_offset as f32, position.y_offset as f32) / units_per_em;
            let offset = vec2(line.width, 0.0) + shift;
            let id = GlyphId::new(glyph.glyph_id);
            line.glyphs.push(PlacedGlyph { font: font.clone(), id, offset });
            line.width += position.x_advance as f32 / units_per_em;
        }
    }
}

impl Fonts {
    /// Returns the main font alone, which has all that the labels on a board need.
    pub fn built_in() -> Self {
        Self { faces: Face::new(FONT.into(), 0).into_iter().collect(), missing: BTreeSet::new() }
    }

    /// Returns all built-in fonts, and as many installed fonts as `texts` need.
    pub fn for_texts<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut fonts = Self::built_in();
        for text in texts {
            fonts.missing.extend(printable(text, MAX_TEXT_LENGTH).chars());
        }
        fonts
            .faces
            .extend(fallback_fonts().into_iter().filter_map(|font| Face::new(font.into(), 0)));
        let is_built_in = |character: char| fonts.faces.iter().any(|face| face.has(character));
        fonts.missing.retain(|&character| needs_glyph(character) && !is_built_in(character));
        if fonts.missing.is_empty() {
            return fonts;
        }

        let installed = SystemFonts::load();
        while let Some(file) = installed.find(|bytes, index| {
            fonts.missing.iter().any(|&character| has_glyph(bytes, index, character))
        }) {
            fonts.missing.retain(|&character| !has_glyph(&file.bytes, file.index, character));
            fonts.faces.extend(Face::new(file.bytes.into(), file.index));
            if fonts.missing.is_empty() {
                break;
            }
        }
        fonts
    }

    /// Whether `character` is in the texts that these fonts are for, and none of them has it.
    pub(super) fn lacks(&self, character: char) -> bool {
        self.missing.contains(&character)
    }

    /// Places the glyphs of `text` from left to right. Scripts such as Hebrew run the other way.
    pub(super) fn lay_out(&self, text: &str) -> TextLine<'_> {
        let mut line = TextLine { glyphs: Vec::new(), width: 0.0 };
        if text.is_empty() {
            return line;
        }
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let mut pieces = self.split_by_face(&text[run.clone()]);
            let mut direction = Direction::LeftToRight;
            if levels[run.start].is_rtl() {
                direction = Direction::RightToLeft;
                pieces.reverse();
            }
            for (face, piece) in pieces {
                self.faces[face].append(&piece, direction, &mut line);
            }
        }
        line
    }

    /// Splits `text` wherever it needs another font. Each piece comes with the index of its face.
    fn split_by_face(&self, text: &str) -> Vec<(usize, String)> {
        let mut pieces: Vec<(usize, String)> = Vec::new();
        for character in text.chars() {
            let face = self.faces.iter().position(|face| face.has(character)).unwrap_or(0);
            match pieces.last_mut() {
                Some((last_face, piece)) if *last_face == face || !needs_glyph(character) => {
                    piece.push(character);
                }
                _ => pieces.push((face, character.into())),
            }
        }
        pieces
    }

    /// Returns the width of `text`, as a fraction of the font's size. A missing character counts as
    /// a wide one, since whatever shows an SVG may have a font for it.
    pub(super) fn width(&self, text: &str) -> f32 {
        let drawable: String = text.chars().filter(|&character| !self.lacks(character)).collect();
        let missing_count = text.chars().count() - drawable.chars().count();
        self.lay_out(&drawable).width + missing_count as f32
    }

    /// Makes any `text` printable, and cuts it until its [`width`](Self::width) is within the limit.
    pub(super) fn cut_to_fit(&self, text: &str, max_width: f32) -> String {
        let whole = printable(text, MAX_TEXT_LENGTH);
        if self.width(&whole) <= max_width {
            return whole;
        }
        let lengths: Vec<usize> = (1..whole.chars().count()).collect();
        let fits = |&length: &usize| self.width(&printable(text, length)) <= max_width;
        printable(text, lengths.partition_point(fits))
    }
}

/// Whether `character` is drawn. Joiners and variation selectors only change their neighbours.
fn needs_glyph(character: char) -> bool {
    let is_modifier = matches!(character, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    !is_modifier && !is_invisible(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_cut_by_its_width_and_not_by_its_number_of_letters() {
        let fonts = Fonts::built_in();
        let [wide, narrow] = ["W", "i"].map(|letter| fonts.cut_to_fit(&letter.repeat(20), 8.0));
        assert_eq!(narrow, "i".repeat(20));
        assert!(wide.ends_with("W…"));
        assert!((7.0..=8.0).contains(&fonts.width(&wide)), "{wide}");
    }

    #[test]
    fn hebrew_runs_from_right_to_left_and_the_number_in_it_does_not() {
        let fonts = Fonts::built_in();
        let glyphs = |text: &str| -> Vec<GlyphId> {
            fonts.lay_out(text).glyphs.iter().map(|glyph| glyph.id).collect()
        };
        // The main font has no Hebrew, so the letter is the glyph for a missing character.
        assert_eq!(glyphs("א 12!"), [glyphs("!"), glyphs("12 "), vec![GlyphId::NOTDEF]].concat());
    }
}
