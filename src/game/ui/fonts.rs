//! The built-in fonts. The main one has a regular and a bold weight.

use std::sync::Arc;

use bevy_egui::egui::{
    FontData, FontDefinitions, FontFamily, FontId, FontTweak, epaint::text::VariationCoords,
};

use crate::picture::{BOLD, FONT, fallback_fonts};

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

/// egui's default fonts, with the built-in fonts ahead of them.
pub(super) fn built_in_fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    fonts.font_data.insert("regular".into(), font_with_weight(REGULAR_WEIGHT));
    fonts.font_data.insert("bold".into(), font_with_weight(BOLD));

    let mut other_scripts = Vec::new();
    for (index, font) in fallback_fonts().into_iter().enumerate() {
        let name = format!("fallback-{index}");
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(font)));
        other_scripts.push(name);
    }
    let mut fallbacks = other_scripts.clone();
    fallbacks.extend(fonts.families.get(&FontFamily::Proportional).into_iter().flatten().cloned());
    let before_fallbacks = |name: &str| [vec![name.to_owned()], fallbacks.clone()].concat();
    fonts.families.insert(FontFamily::Proportional, before_fallbacks("regular"));
    fonts.families.insert(bold_family(), before_fallbacks("bold"));
    let monospace = fonts.families.entry(FontFamily::Monospace).or_default();
    monospace.push("regular".into());
    monospace.extend(other_scripts);
    fonts
}

fn font_with_weight(weight: f32) -> Arc<FontData> {
    let coords = VariationCoords::new([(b"wght", weight)]);
    Arc::new(FontData::from_static(FONT).tweak(FontTweak { coords, ..FontTweak::default() }))
}
