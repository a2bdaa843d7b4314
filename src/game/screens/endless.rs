//! Endless play and the daily puzzle: levels generated a slice a frame.

use std::sync::Arc;

use bevy::prelude::*;

use super::settings::{ENDLESS_SIZES, Setting};
use crate::{
    Level,
    game::{
        catalog::{Daily, Generated, PlayableLevel, Source, fingerprint},
        clock::{Calendar, Clock},
        input::InputQueue,
        play::{ActiveLevel, Attempts, LevelToOpen, NextGeneratedLevel, OpenLevel, PLAY},
        schedule::{Phase, Screen, Screens, on_top},
        settings::Settings,
        ui::{Menu, MenuItem, add_menu},
    },
    generator::{GeneratedPuzzle, Recipe, Shortfall},
    job::{Job, WorkCounter},
};

pub(crate) const ENDLESS: Screen = Screen::card("Endless");
const COOKING: Screen = Screen::card("Cooking");

#[derive(Resource, Default)]
struct GeneratorJob(Job<LevelToOpen>);

/// Generates a level and plays it.
#[derive(Event, Clone)]
pub(super) enum GenerateLevel {
    Daily,
    Endless,
}

pub(super) fn plugin(app: &mut App) {
    add_menu(app, ENDLESS, menu);
    add_menu(app, COOKING, waiting_menu);
    app.init_resource::<GeneratorJob>().add_observer(order).add_observer(open_or_generate);
    // Closing the waiting screen stops the work.
    app.add_systems(Update, cook.run_if(on_top(COOKING)).in_set(Phase::Follow));
}

fn menu(settings: Res<Settings>) -> Menu {
    let [size, difficulty, tiles] =
        [Setting::EndlessSize, Setting::EndlessDifficulty, Setting::EndlessTiles]
            .map(|setting| setting.item(&settings));
    Menu::new(
        "Endless",
        "New puzzles, made on the spot.",
        [
            MenuItem::new("Play", GenerateLevel::Endless),
            size,
            difficulty,
            tiles,
            MenuItem::back("Back"),
        ],
    )
}

fn waiting_menu(kitchen: Res<GeneratorJob>) -> Menu {
    let percent = (100 * kitchen.0.work_done() / Recipe::MAX_WORK).min(99);
    Menu::new("Finding a puzzle…", format!("Searched: {percent}%"), [MenuItem::back("Cancel")])
}

/// Empty if the level is all that was asked for.
fn apology(shortfalls: &[Shortfall]) -> String {
    let mut faults: Vec<String> = shortfalls.iter().map(Shortfall::in_brief).collect();
    faults.dedup();
    match faults.join(", and ") {
        faults if faults.is_empty() => faults,
        faults => format!("The nearest that was found: it {faults}. Another size may do better."),
    }
}

fn order(
    order: On<GenerateLevel>,
    mut commands: Commands,
    settings: Res<Settings>,
    calendar: Res<Calendar>,
) {
    commands.trigger(match *order {
        GenerateLevel::Daily => NextGeneratedLevel::daily(Daily::today(&calendar)),
        GenerateLevel::Endless => {
            let recipe = Recipe {
                width: settings.endless_size,
                height: settings.endless_size,
                difficulty: settings.endless_difficulty,
                seed: 1 + chrono::Local::now().timestamp_millis().unsigned_abs() % 99_999,
                classic: false,
                order: settings.endless_tiles.requirements(),
            };
            NextGeneratedLevel { recipe, day: None }
        }
    });
}

fn open_or_generate(
    wanted: On<NextGeneratedLevel>,
    mut commands: Commands,
    hand: ActiveLevel,
    attempts: Res<Attempts>,
    mut kitchen: ResMut<GeneratorJob>,
    mut screens: ResMut<Screens>,
) {
    let NextGeneratedLevel { recipe, day } = *wanted;
    // Sizes come from saved files, which people edit.
    let offered = |side: i32| side.clamp(ENDLESS_SIZES[0], ENDLESS_SIZES[ENDLESS_SIZES.len() - 1]);
    let recipe = Recipe { width: offered(recipe.width), height: offered(recipe.height), ..recipe };
    let is_wanted =
        |known: &Generated| known.day == day && (day.is_some() || known.recipe == recipe);
    if matches!(&hand.info().source, Source::Generated(held) if is_wanted(held)) {
        return screens.open(PLAY);
    }
    // One that was begun is not made again, since this release may make another from its recipe.
    for (source, generated, stored) in attempts.generated_levels() {
        if is_wanted(generated)
            && let Some(Ok(level)) = stored.map(|stored| stored.level())
        {
            return commands
                .trigger(OpenLevel(LevelToOpen::new(source.clone(), Arc::clone(level))));
        }
    }
    kitchen.0 = Job::new(async move {
        let GeneratedPuzzle { puzzle, shortfalls } =
            recipe.generate(&mut WorkCounter::default()).await;
        let mut level = Level::unnamed(puzzle);
        let generated = Generated { board: fingerprint(&level), recipe, day };
        level.metadata.name = generated.title();
        level.metadata.note = apology(&shortfalls);
        LevelToOpen::new(Source::Generated(generated), PlayableLevel::new(level))
    });
    screens.open(COOKING);
}

fn cook(
    mut kitchen: ResMut<GeneratorJob>,
    mut clock: ResMut<Clock>,
    mut inputs: ResMut<InputQueue>,
) {
    if let Some(ticket) = clock.run_job(&mut kitchen.0) {
        inputs.push_next(OpenLevel(ticket));
    }
}
