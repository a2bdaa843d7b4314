//! The built-in fonts, and the test of whether a font can draw a character.

use skrifa::{FontRef, MetadataProvider};

/// The variable font of all text.
pub(crate) static FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
/// The fonts for the scripts that [`FONT`] lacks: Korean, Hebrew and Arabic. They have one weight. The
/// Korean one is a subset, with the 2,350 syllables of KS X 1001.
pub(crate) fn fallback_fonts() -> [&'static [u8]; 3] {
    [
        rwml_fonts::noto_sans_kr_subset(),
        rwml_fonts::noto_sans_hebrew_subset(),
        rwml_fonts::noto_sans_arabic_subset(),
    ]
}

/// The font weight of the labels on a board.
pub(crate) const BOLD: f32 = 700.0;

/// Whether face number `index` of a font file has an outline for `character`.
pub(crate) fn has_glyph(file: &[u8], index: u32, character: char) -> bool {
    let Ok(font) = FontRef::from_index(file, index) else { return false };
    let Some(glyph) = font.charmap().map(character) else { return false };
    font.outline_glyphs().get(glyph).is_some()
}
