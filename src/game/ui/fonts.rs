//! The built-in font, and system fonts for the letters that it lacks.

use std::{collections::HashSet, sync::Arc};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{
    FontData, FontDefinitions, FontFamily, FontId, FontTweak, LayerId, Shape,
    epaint::text::VariationCoords,
};
use skrifa::{FontRef, MetadataProvider};

use super::{Egui, UiLayer};
use crate::{
    game::{clock::Clock, platform},
    picture::{BOLD, FONT},
};

/// Each search reads every installed font, so a text full of rare letters must not ask for ever.
const MOST_SEARCHES: usize = 8;

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Whether face `index` of a font file can draw `letter` as an outline.
fn has_glyph(font: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(font, index).is_ok_and(|font| {
        font.charmap().map(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}

#[derive(Resource)]
struct Fonts {
    definitions: FontDefinitions,
    considered: HashSet<char>,
    searches: usize,
}

pub(super) fn plugin(app: &mut App) {
    let mut definitions = FontDefinitions::default();
    let fallbacks =
        definitions.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, weight, family) in
        [("regular", 440.0, FontFamily::Proportional), ("bold", BOLD, bold_family())]
    {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..default() };
        definitions
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(FONT).tweak(tweak)));
        definitions.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    definitions.families.entry(FontFamily::Monospace).or_default().push("regular".into());
    app.world().resource::<Egui>().0.set_fonts(definitions.clone());
    app.insert_resource(Fonts { definitions, considered: HashSet::new(), searches: 0 });
    app.add_systems(EguiPrimaryContextPass, cover_new_letters.after(UiLayer::Notices));
}

/// Reads what has just been drawn, so that no feature has to say which texts it has.
fn cover_new_letters(mut fonts: ResMut<Fonts>, egui: Res<Egui>, mut clock: ResMut<Clock>) {
    let mut letters: Vec<char> = Vec::new();
    egui.0.graphics(|layers| {
        for drawn in
            layers.get(LayerId::background()).into_iter().flat_map(|list| list.all_entries())
        {
            if let Shape::Text(text) = &drawn.shape {
                let is_new = |letter: &char| {
                    !letter.is_ascii() && !letter.is_control() && fonts.considered.insert(*letter)
                };
                letters.extend(text.galley.text().chars().filter(is_new));
            }
        }
    });
    for letter in letters {
        fonts.cover(letter, &egui);
        clock.keep_awake();
    }
}

impl Fonts {
    fn cover(&mut self, letter: char, egui: &Egui) {
        let is_covered = |font: &Arc<FontData>| has_glyph(&font.font, font.index, letter);
        if self.searches == MOST_SEARCHES || self.definitions.font_data.values().any(is_covered) {
            return;
        }
        self.searches += 1;
        let Some(font) = platform::system_font(|font, index| has_glyph(font, index, letter)) else {
            return;
        };
        let name = format!("system font for {letter}");
        self.definitions.families.values_mut().for_each(|family| family.push(name.clone()));
        self.definitions.font_data.insert(name, Arc::new(font));
        egui.0.set_fonts(self.definitions.clone());
    }
}
