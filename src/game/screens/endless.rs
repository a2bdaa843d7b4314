//! The menu for endless play, and the choice of a recipe for an endless or a daily puzzle.

use bevy::prelude::*;

use super::setting::Setting;
use crate::{
    game::{
        catalog::Daily,
        clock::Calendar,
        platform::SystemPreferences,
        play::NextGeneratedLevel,
        schedule::Screen,
        settings::Settings,
        ui::{Menu, MenuItem, add_menu},
    },
    generator::Recipe,
};

/// The menu for endless play.
pub(crate) const ENDLESS: Screen = Screen::card("Endless");

/// The seed of an endless puzzle is from 1 to this, so that it is short to read.
const MAX_SEED: u64 = 99_999;

/// Asks to generate a level and play it.
#[derive(Event, Clone)]
pub(super) enum GenerateLevel {
    /// Today's puzzle, which is the same for everyone.
    Daily,
    /// A new puzzle, as the player's settings describe it.
    Endless,
}

/// Adds the menu, and handles [`GenerateLevel`].
pub(super) fn plugin(app: &mut App) {
    add_menu(app, ENDLESS, endless_menu);
    app.add_observer(choose_recipe);
}

fn endless_menu(settings: Res<Settings>, system: Res<SystemPreferences>) -> Menu {
    let items = [
        MenuItem::new(tr!("play"), GenerateLevel::Endless),
        Setting::EndlessSize.menu_item(&settings, &system),
        Setting::EndlessDifficulty.menu_item(&settings, &system),
        Setting::EndlessTiles.menu_item(&settings, &system),
        MenuItem::back(tr!("back")),
    ];
    Menu::new(tr!("endless"), tr!("endless-explanation"), items)
}

fn choose_recipe(
    request: On<GenerateLevel>,
    mut commands: Commands,
    settings: Res<Settings>,
    calendar: Res<Calendar>,
) {
    let next_level = match *request {
        GenerateLevel::Daily => NextGeneratedLevel::daily(Daily::today(&calendar)),
        GenerateLevel::Endless => {
            NextGeneratedLevel { recipe: endless_recipe(&settings), day: None }
        }
    };
    commands.trigger(next_level);
}

/// The recipe that the settings describe, with a seed from the time of day.
fn endless_recipe(settings: &Settings) -> Recipe {
    let milliseconds = chrono::Local::now().timestamp_millis().unsigned_abs();
    Recipe {
        width: settings.endless_size,
        height: settings.endless_size,
        difficulty: settings.endless_difficulty,
        seed: 1 + milliseconds % MAX_SEED,
        classic: false,
        requirements: settings.endless_tiles.requirements(),
    }
}
