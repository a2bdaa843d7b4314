//! Finds an installed font for egui.

use bevy_egui::egui::FontData;

use crate::system_fonts::{FontFile, SystemFonts};

/// Returns the plainest installed font that passes `is_suitable`. That function gets the bytes of
/// a font file and the index of a face in it.
pub(crate) fn system_font(is_suitable: impl Fn(&[u8], u32) -> bool) -> Option<FontData> {
    let FontFile { bytes, index } = SystemFonts::load().find(is_suitable)?;
    Some(FontData { index, ..FontData::from_owned(bytes) })
}
