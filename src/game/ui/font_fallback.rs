//! Gives egui the built-in font, and adds a system font whenever a character is drawn that no loaded
//! font has. It looks at what was drawn, so no feature has to say which texts it shows.

use std::{collections::HashSet, mem, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{
    EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{FontDefinitions, LayerId, Shape},
};

use super::{context::Egui, fonts::built_in_fonts, layer::UiLayer};
use crate::{
    game::{clock::Clock, platform},
    picture::has_glyph,
};

/// Each search reads every installed font, so a text full of rare characters needs a limit.
const MAX_SEARCHES: usize = 8;

/// The fonts that egui has been given.
#[derive(Resource)]
struct LoadedFonts {
    definitions: FontDefinitions,
    /// How many times the system's fonts have been searched.
    searches: usize,
}

/// The characters outside ASCII that have been drawn.
#[derive(Resource, Default)]
struct DrawnCharacters {
    all: HashSet<char>,
    /// Those that were first drawn in this frame.
    new: Vec<char>,
}

/// Loads the built-in font, and looks for new characters in every frame.
pub(super) fn plugin(app: &mut App) {
    let definitions = built_in_fonts();
    app.world().resource::<Egui>().0.set_fonts(definitions.clone());
    app.insert_resource(LoadedFonts { definitions, searches: 0 });
    app.init_resource::<DrawnCharacters>();
    app.add_systems(EguiPrimaryContextPass, find_new_characters.after(UiLayer::Menus));
    app.add_systems(PostUpdate, load_missing_fonts.after(EguiPostUpdateSet::EndPass));
}

/// Runs last in egui's pass, while egui still has the shapes that were painted.
fn find_new_characters(egui: Res<Egui>, mut drawn: ResMut<DrawnCharacters>) {
    egui.0.graphics(|layers| {
        let Some(layer) = layers.get(LayerId::background()) else { return };
        for painted in layer.all_entries() {
            let Shape::Text(text) = &painted.shape else { continue };
            for character in text.galley.text().chars() {
                let may_be_missing = !character.is_ascii() && !character.is_control();
                if may_be_missing && drawn.all.insert(character) {
                    drawn.new.push(character);
                }
            }
        }
    });
}

fn load_missing_fonts(
    egui: Res<Egui>,
    mut drawn: ResMut<DrawnCharacters>,
    mut fonts: ResMut<LoadedFonts>,
    mut clock: ResMut<Clock>,
) {
    for character in mem::take(&mut drawn.new) {
        if !fonts.can_draw(character) {
            fonts.add_system_font_for(character, &egui);
        }
        // egui starts to use a new font in the next frame.
        clock.keep_awake();
    }
}

impl LoadedFonts {
    fn can_draw(&self, character: char) -> bool {
        let mut fonts = self.definitions.font_data.values();
        fonts.any(|font| has_glyph(&font.font, font.index, character))
    }

    /// Adds a system font that has `character` to the end of every family, if one is found.
    fn add_system_font_for(&mut self, character: char, egui: &Egui) {
        if self.searches == MAX_SEARCHES {
            return;
        }
        self.searches += 1;
        let found = platform::system_font(|file, index| has_glyph(file, index, character));
        let Some(font) = found else { return };

        let name = format!("system-{character}");
        for family in self.definitions.families.values_mut() {
            family.push(name.clone());
        }
        self.definitions.font_data.insert(name, Arc::new(font));
        egui.0.set_fonts(self.definitions.clone());
    }
}
