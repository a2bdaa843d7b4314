//! Opens an endless or a daily puzzle. If it has to be generated first, that runs for a part of each
//! frame, behind a card that shows the progress.

use std::sync::Arc;

use bevy::prelude::*;

use super::setting::{MAX_ENDLESS_SIZE, MIN_ENDLESS_SIZE};
use crate::{
    Level,
    game::{
        catalog::{Daily, Generated, PlayableLevel, Source, fingerprint},
        clock::Clock,
        i18n,
        input::InputQueue,
        play::{ActiveLevel, Attempts, LevelToOpen, NextGeneratedLevel, OpenLevel, PLAY},
        schedule::{OpenScreen, Phase, Screen, Screens, on_top},
        ui::{Menu, MenuItem, add_menu},
    },
    generator::{GeneratedPuzzle, Recipe, Requirement, Shortfall},
    job::{Job, WorkCounter},
};

const GENERATING: Screen = Screen::card("Generating");

/// The level that is being generated, if any.
#[derive(Resource, Default)]
struct GeneratorJob(Job<LevelToOpen>);

/// Handles [`NextGeneratedLevel`].
pub(super) fn plugin(app: &mut App) {
    add_menu(app, GENERATING, progress_menu);
    app.init_resource::<GeneratorJob>();
    app.add_observer(open_or_generate);
    // Closing the card stops the work.
    app.add_systems(Update, run_generator.run_if(on_top(GENERATING)).in_set(Phase::React));
}

fn progress_menu(job: Res<GeneratorJob>) -> Menu {
    let percent = (100 * job.0.work_done() / Recipe::MAX_WORK).min(99);
    // The first item has the focus, and a second press of Enter must not cancel.
    let items = [
        MenuItem::new(tr!("generating-wait"), OpenScreen(GENERATING)),
        MenuItem::back(tr!("cancel")),
    ];
    Menu::new(tr!("generating"), tr!("generating-progress", percent = percent), items)
}

/// Goes to the requested level if it is active or stored, and starts to generate it otherwise.
fn open_or_generate(
    request: On<NextGeneratedLevel>,
    mut commands: Commands,
    active: ActiveLevel,
    attempts: Res<Attempts>,
    mut job: ResMut<GeneratorJob>,
    mut screens: ResMut<Screens>,
) {
    let NextGeneratedLevel { mut recipe, day } = *request;
    // The size may come from a saved file, which people edit.
    recipe.width = recipe.width.clamp(MIN_ENDLESS_SIZE, MAX_ENDLESS_SIZE);
    recipe.height = recipe.height.clamp(MIN_ENDLESS_SIZE, MAX_ENDLESS_SIZE);
    // A daily puzzle is identified by its day, and an endless one by its recipe.
    let is_requested =
        |known: &Generated| known.day == day && (day.is_some() || known.recipe == recipe);

    if let Source::Generated(generated) = &active.info().source
        && is_requested(generated)
    {
        screens.open(PLAY);
        return;
    }
    // A level that was begun is not generated again: this release might make a different one.
    for unfinished in attempts.generated_levels() {
        if is_requested(unfinished.generated)
            && let Some(stored) = unfinished.stored
            && let Ok(level) = stored.level()
        {
            commands
                .trigger(OpenLevel(LevelToOpen::new(unfinished.source.clone(), Arc::clone(level))));
            return;
        }
    }
    job.0 = Job::new(generate_level(recipe, day));
    screens.open(GENERATING);
}

async fn generate_level(recipe: Recipe, day: Option<Daily>) -> LevelToOpen {
    let GeneratedPuzzle { puzzle, shortfalls } = recipe.generate(&mut WorkCounter::default()).await;
    let mut level = Level::unnamed(puzzle);
    let generated = Generated { board: fingerprint(&level), recipe, day };
    level.metadata.name = i18n::in_english(|| generated.title());
    level.metadata.note = describe_shortfalls(&shortfalls);
    LevelToOpen::new(Source::Generated(generated), PlayableLevel::new(level))
}

/// The note for a level that misses some of its requirements. It is empty if none is missed.
fn describe_shortfalls(shortfalls: &[Shortfall]) -> String {
    if shortfalls.is_empty() {
        return String::new();
    }
    let mut sentences: Vec<String> = shortfalls.iter().map(describe_shortfall).collect();
    sentences.dedup();
    tr!("shortfalls", sentences = sentences.join(" "))
}

fn describe_shortfall(shortfall: &Shortfall) -> String {
    match shortfall {
        Shortfall::Unmet(Requirement::Trick(trick)) => tr!("shortfall-trick", trick = trick.name()),
        Shortfall::Unmet(Requirement::Kind(kind)) => tr!("shortfall-kind", kind = kind.name()),
        Shortfall::OutOfBand { difficulty, value, band, .. } if value < band.start() => {
            tr!("shortfall-too-easy", difficulty = difficulty.name())
        }
        Shortfall::OutOfBand { difficulty, .. } => {
            tr!("shortfall-too-hard", difficulty = difficulty.name())
        }
        Shortfall::ParTooHigh { .. } => tr!("shortfall-too-long"),
        Shortfall::BiteTooLow { .. } => tr!("shortfall-luck"),
    }
}

fn run_generator(
    mut job: ResMut<GeneratorJob>,
    mut clock: ResMut<Clock>,
    mut inputs: ResMut<InputQueue>,
) {
    if let Some(to_open) = clock.run_job(&mut job.0) {
        inputs.push_next(OpenLevel(to_open));
    }
}
