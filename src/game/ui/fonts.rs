//! The built-in font, in its regular and bold weights.

use std::sync::Arc;

use bevy_egui::egui::{
    FontData, FontDefinitions, FontFamily, FontId, FontTweak, epaint::text::VariationCoords,
};

use crate::picture::{BOLD, FONT};

/// The weight of ordinary text. The font is variable, so one file has every weight.
const REGULAR_WEIGHT: f32 = 440.0;

/// The regular font, `size` points high.
pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// The bold font, `size` points high.
pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// egui's default fonts, with the built-in font ahead of them.
pub(super) fn built_in_fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    fonts.font_data.insert("regular".into(), font_with_weight(REGULAR_WEIGHT));
    fonts.font_data.insert("bold".into(), font_with_weight(BOLD));

    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let before_fallbacks = |name: &str| [vec![name.to_owned()], fallbacks.clone()].concat();
    fonts.families.insert(FontFamily::Proportional, before_fallbacks("regular"));
    fonts.families.insert(bold_family(), before_fallbacks("bold"));
    fonts.families.entry(FontFamily::Monospace).or_default().push("regular".into());
    fonts
}

fn font_with_weight(weight: f32) -> Arc<FontData> {
    let coords = VariationCoords::new([(b"wght", weight)]);
    Arc::new(FontData::from_static(FONT).tweak(FontTweak { coords, ..FontTweak::default() }))
}
