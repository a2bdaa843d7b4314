//! Endless play and the daily puzzle: levels generated a slice a frame.

use bevy::prelude::*;

use super::settings::{ENDLESS_SIZES, Setting};
use crate::{
    Level,
    game::{
        catalog::{Daily, Playable, Source},
        clock::Clock,
        input::Inputs,
        play::{Hand, OpenLevel, PLAY, Ticket, WantsAnother},
        schedule::{Phase, Screen, Screens, on_top},
        settings::Settings,
        ui::{Item, Menu, add_menu},
    },
    generator::{Made, Mix, Recipe, Shortfall},
    job::{Job, Pace},
};

pub(crate) const ENDLESS: Screen = Screen::card("Endless");
const COOKING: Screen = Screen::card("Cooking");

#[derive(Resource, Default)]
struct Kitchen(Job<Ticket>);

/// Generates a level and plays it.
#[derive(Event, Clone)]
pub(super) enum Order {
    Daily,
    Endless,
    Exactly(Recipe),
}

pub(super) fn plugin(app: &mut App) {
    add_menu(app, ENDLESS, menu);
    add_menu(app, COOKING, || Menu::new("Finding a puzzle…", "", [Item::back("Cancel")]));
    app.init_resource::<Kitchen>().add_observer(order);
    app.add_observer(|recipe: On<WantsAnother>, mut commands: Commands| {
        commands.trigger(Order::Exactly(recipe.0))
    });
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
        [Item::new("Play", Order::Endless), size, difficulty, tiles, Item::back("Back")],
    )
}

fn name(recipe: Recipe) -> String {
    if let Some(day) = Daily::of(&Source::Generated(recipe)) {
        return format!("Daily {day}");
    }
    let Recipe { width, height, difficulty, seed, order, .. } = recipe;
    let mix = Mix::ALL.into_iter().find(|mix| mix.order() == order && !order.is_maze());
    let tiles = mix.map(|mix| format!(" {mix:?}").to_lowercase()).unwrap_or_default();
    format!("{difficulty:?} {width}×{height}{tiles} no. {seed}")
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
    order: On<Order>,
    settings: Res<Settings>,
    hand: Hand,
    mut kitchen: ResMut<Kitchen>,
    mut screens: ResMut<Screens>,
) {
    // Sizes come from saved files, which people edit.
    let offered = |side: i32| side.clamp(ENDLESS_SIZES[0], ENDLESS_SIZES[ENDLESS_SIZES.len() - 1]);
    let recipe = match *order {
        Order::Exactly(recipe) => {
            Recipe { width: offered(recipe.width), height: offered(recipe.height), ..recipe }
        }
        Order::Daily => Daily::today().recipe(),
        Order::Endless => {
            let side = offered(settings.endless_size);
            let seed = 1 + chrono::Local::now().timestamp_millis().unsigned_abs() % 99_999;
            Recipe {
                width: side,
                height: side,
                difficulty: settings.endless_difficulty,
                seed,
                classic: false,
                order: settings.endless_tiles.order(),
            }
        }
    };
    if hand.stage().source == Source::Generated(recipe) {
        return screens.open(PLAY);
    }
    kitchen.0 = Job::new(async move {
        let Made { puzzle, shortfalls } = recipe.cook(&mut Pace::default()).await;
        let mut level = Level::unnamed(puzzle);
        (level.words.name, level.words.note) = (name(recipe), apology(&shortfalls));
        Ticket::new(Source::Generated(recipe), Playable::new(level))
    });
    screens.open(COOKING);
}

fn cook(mut kitchen: ResMut<Kitchen>, mut clock: ResMut<Clock>, mut inputs: ResMut<Inputs>) {
    if let Some(ticket) = clock.work_on(&mut kitchen.0) {
        inputs.push_next(OpenLevel(ticket));
    }
}
