//! Finds an installed font, for characters that the built-in fonts lack.

use bevy_egui::egui::FontData;
use fontdb::{Database, FaceInfo, Style, Weight};

/// Returns the plainest installed font that passes `is_suitable`. That function gets the bytes of
/// a font file and the index of a face in it.
pub(crate) fn system_font(is_suitable: impl Fn(&[u8], u32) -> bool) -> Option<FontData> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(|face| plainest_first(face));

    let load_if_suitable = |bytes: &[u8], index: u32| {
        if !is_suitable(bytes, index) {
            return None;
        }
        Some(FontData { index, ..FontData::from_owned(bytes.to_vec()) })
    };
    faces.iter().find_map(|face| fonts.with_face_data(face.id, load_if_suitable).flatten())
}

/// Returns a sort key that prefers upright faces, then normal weight, then proportional spacing,
/// then faces without serifs.
fn plainest_first(face: &FaceInfo) -> impl Ord + use<> {
    let is_slanted = face.style != Style::Normal;
    let distance_from_normal_weight = face.weight.0.abs_diff(Weight::NORMAL.0);
    let name = &face.post_script_name;
    let is_sans_serif = name.contains("Sans") || name.contains("Gothic");
    (is_slanted, distance_from_normal_weight, face.monospaced, !is_sans_serif)
}
