//! The built-in font, and the test of whether a font can draw a character.

use skrifa::{FontRef, MetadataProvider};

/// The variable font of all text.
pub(crate) static FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
/// The font weight of the labels on a board.
pub(crate) const BOLD: f32 = 700.0;

/// Whether face number `index` of a font file has an outline for `character`.
pub(crate) fn has_glyph(file: &[u8], index: u32, character: char) -> bool {
    let Ok(font) = FontRef::from_index(file, index) else { return false };
    let Some(glyph) = font.charmap().map(character) else { return false };
    font.outline_glyphs().get(glyph).is_some()
}
