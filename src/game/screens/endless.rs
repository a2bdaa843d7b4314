//! Endless play and the daily puzzle: levels generated a slice a frame.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};

use super::{Screen, Screens, settings::ENDLESS_SIZES};
use crate::{
    Level,
    game::{
        Phase,
        catalog::{Playable, Source},
        clock::Clock,
        input::{Action, Inputs},
        play::{Stage, Ticket},
        store::Settings,
        turn::{Current, Step, Turn},
    },
    generator::{Difficulty, Recipe},
    job::{Job, Pace},
};

/// Endless seeds stay below this, and daily ones are dates such as 20261225.
const FIRST_DAILY_SEED: u64 = 10_000_000;

#[derive(Resource, Default)]
struct Kitchen(Job<Ticket>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Kitchen>();
    app.add_systems(Turn, order.in_set(Step::Command))
        .add_systems(Update, cook.in_set(Phase::Follow));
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
    current: Res<Current>,
    settings: Res<Settings>,
    stage: Res<Stage>,
    mut kitchen: ResMut<Kitchen>,
    mut inputs: ResMut<Inputs>,
) {
    let now = chrono::Local::now;
    // Sizes come from saved files, which people edit.
    let offered = |side: i32| side.clamp(ENDLESS_SIZES[0], ENDLESS_SIZES[ENDLESS_SIZES.len() - 1]);
    let recipe = match current.action {
        Action::Cook(recipe) => {
            Recipe { width: offered(recipe.width), height: offered(recipe.height), ..recipe }
        }
        Action::Daily => daily(now().date_naive()),
        Action::Endless => {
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
        _ => return,
    };
    if stage.source == Source::Generated(recipe) {
        return inputs.push_next(Screen::Play);
    }
    kitchen.0 = Job::new(async move {
        let mut level = Level::unnamed(recipe.cook(&mut Pace::default()).await);
        level.words.name = name(recipe);
        Ticket::new(Source::Generated(recipe), Playable::new(level))
    });
    inputs.push_next(Screen::Cooking);
}

/// Closing the waiting screen stops the work.
fn cook(
    mut kitchen: ResMut<Kitchen>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut inputs: ResMut<Inputs>,
) {
    if screens.top() == Screen::Cooking
        && let Some(ticket) = clock.work_on(&mut kitchen.0)
    {
        inputs.push_next(Action::Play(Box::new(ticket)));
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
