//! The built-in font, and system fonts for the letters that it lacks.

use std::{collections::HashSet, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{
    FontData, FontDefinitions, FontFamily, FontId, FontTweak, epaint::text::VariationCoords,
};
use skrifa::{FontRef, MetadataProvider};

use super::Egui;
use crate::{
    game::{Phase, catalog::Catalog, clock::Clock, editor::Editor, platform, play::Stage},
    level::Words,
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
pub(crate) fn has_glyph(font: &[u8], index: u32, letter: char) -> bool {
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
    app.add_systems(Update, cover_new_letters.in_set(Phase::Follow));
}

fn cover_new_letters(
    mut fonts: ResMut<Fonts>,
    egui: Res<Egui>,
    catalog: Res<Catalog>,
    stage: Res<Stage>,
    editor: Res<Editor>,
    mut clock: ResMut<Clock>,
) {
    let searches = fonts.searches;
    let mut cover = |text: &str| {
        for letter in
            text.chars().take(1000).filter(|letter| !letter.is_ascii() && !letter.is_control())
        {
            fonts.cover(letter, &egui);
        }
    };
    let mut cover_words = |words: &Words| {
        [&words.name, &words.author, &words.note].into_iter().for_each(|text| cover(text))
    };
    if stage.is_changed() {
        cover_words(&stage.level.words);
    }
    if editor.is_changed() {
        editor.drafts().for_each(|draft| cover_words(&draft.level.words));
    }
    for entry in catalog.entries.iter().filter(|_| catalog.is_changed()) {
        cover(&entry.chapter);
        cover(&entry.file_name);
        match &entry.level {
            Ok(level) => cover(level.title()),
            Err(error) => cover(&error.report("")),
        }
    }
    if fonts.searches > searches {
        clock.keep_awake();
    }
}

impl Fonts {
    fn cover(&mut self, letter: char, egui: &Egui) {
        let is_covered = |font: &Arc<FontData>| has_glyph(&font.font, font.index, letter);
        if !self.considered.insert(letter)
            || self.searches == MOST_SEARCHES
            || self.definitions.font_data.values().any(is_covered)
        {
            return;
        }
        self.searches += 1;
        let Some(font) = platform::system_font_with(letter) else { return };
        let name = format!("system font for {letter}");
        self.definitions.families.values_mut().for_each(|family| family.push(name.clone()));
        self.definitions.font_data.insert(name, Arc::new(font));
        egui.0.set_fonts(self.definitions.clone());
    }
}
