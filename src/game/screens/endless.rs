//! Endless play and the daily puzzle: levels generated a slice a frame.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};

use super::settings::{ENDLESS_SIZES, Setting};
use crate::{
    Level,
    game::{
        catalog::{Playable, Source},
        clock::Clock,
        input::Inputs,
        play::{Hand, OpenLevel, PLAY, Ticket, WantsAnother},
        schedule::{Phase, Screen, Screens, on_top},
        settings::Settings,
        ui::{Item, Menu, add_menu},
    },
    generator::{Difficulty, Recipe},
    job::{Job, Pace},
};

pub(crate) const ENDLESS: Screen = Screen::card("Endless");
const COOKING: Screen = Screen::card("Cooking");

/// Endless seeds stay below this, and daily ones are dates such as 20261225.
const FIRST_DAILY_SEED: u64 = 10_000_000;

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
    let [size, difficulty] =
        [Setting::EndlessSize, Setting::EndlessDifficulty].map(|setting| setting.item(&settings));
    Menu::new(
        "Endless",
        "New puzzles, made on the spot.",
        [Item::new("Play", Order::Endless), size, difficulty, Item::back("Back")],
    )
}

/// The same for everyone on that date, and harder as the week goes on.
fn daily(date: NaiveDate) -> Recipe {
    use Difficulty::{Easy, Fiendish, Hard, Medium};
    let week =
        [(6, Easy), (7, Medium), (8, Medium), (7, Hard), (8, Hard), (9, Hard), (8, Fiendish)];
    let (side, difficulty) = week[date.weekday().num_days_from_monday() as usize];
    let seed =
        u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day());
    Recipe { width: side, height: side, difficulty, seed, classic: false }
}

fn name(recipe: Recipe) -> String {
    let seed = recipe.seed;
    let date = NaiveDate::from_ymd_opt(
        (seed / 10_000) as i32,
        (seed / 100 % 100) as u32,
        (seed % 100) as u32,
    );
    match date.filter(|&date| seed >= FIRST_DAILY_SEED && daily(date) == recipe) {
        Some(date) => format!("Daily {date}"),
        None => format!("{:?} {}×{} no. {seed}", recipe.difficulty, recipe.width, recipe.height),
    }
}

fn order(
    order: On<Order>,
    settings: Res<Settings>,
    hand: Hand,
    mut kitchen: ResMut<Kitchen>,
    mut screens: ResMut<Screens>,
) {
    let now = chrono::Local::now;
    // Sizes come from saved files, which people edit.
    let offered = |side: i32| side.clamp(ENDLESS_SIZES[0], ENDLESS_SIZES[ENDLESS_SIZES.len() - 1]);
    let recipe = match *order {
        Order::Exactly(recipe) => {
            Recipe { width: offered(recipe.width), height: offered(recipe.height), ..recipe }
        }
        Order::Daily => daily(now().date_naive()),
        Order::Endless => {
            let side = offered(settings.endless_size);
            let seed = 1 + now().timestamp_millis().unsigned_abs() % 99_999;
            Recipe {
                width: side,
                height: side,
                difficulty: settings.endless_difficulty,
                seed,
                classic: false,
            }
        }
    };
    if hand.stage().source == Source::Generated(recipe) {
        return screens.open(PLAY);
    }
    kitchen.0 = Job::new(async move {
        let mut level = Level::unnamed(recipe.cook(&mut Pace::default()).await);
        level.words.name = name(recipe);
        Ticket::new(Source::Generated(recipe), Playable::new(level))
    });
    screens.open(COOKING);
}

fn cook(mut kitchen: ResMut<Kitchen>, mut clock: ResMut<Clock>, mut inputs: ResMut<Inputs>) {
    if let Some(ticket) = clock.work_on(&mut kitchen.0) {
        inputs.push_next(OpenLevel(ticket));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_puzzle_follows_from_the_date_alone() {
        let recipe = daily(NaiveDate::from_ymd_opt(2026, 12, 25).unwrap());
        assert_eq!(
            (recipe.width, recipe.difficulty, recipe.seed),
            (8, Difficulty::Hard, 20_261_225)
        );
        assert_eq!(name(recipe), "Daily 2026-12-25");
        assert_eq!(name(Recipe { seed: 7, ..recipe }), "Hard 8×8 no. 7");
    }
}
