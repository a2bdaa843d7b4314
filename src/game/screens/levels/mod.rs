//! The level list. It has a row for each chapter, and the chapter with the focus is expanded to show
//! a card for each level. No level is locked.

mod list;
mod view;

use bevy::prelude::*;

use self::list::LevelList;
use crate::{
    Move,
    game::{
        catalog::NoAnswer,
        clock::Clock,
        controls::Command,
        input::{CurrentRequest, InputQueue, any_command_on},
        play::ActiveLevel,
        schedule::{Phase, Screen, Screens, Turn, TurnStep},
    },
    job::{Job, WorkCounter},
    solver::Budget,
};

/// The level list's screen.
pub(crate) const LEVELS: Screen = Screen::page("Levels");

/// Opens the list, with the focus on the active level.
#[derive(Event, Clone)]
pub(super) struct ShowLevels;

/// How many cards fit in a row. Drawing sets it, and the up and down keys need it.
#[derive(Resource)]
struct CardsPerRow(usize);

/// Adds the level list.
pub(super) fn plugin(app: &mut App) {
    app.insert_resource(CardsPerRow(6)).add_observer(open_list).add_plugins(view::plugin);
    app.add_systems(Update, find_pars.in_set(Phase::React));
    app.add_systems(Turn, navigate_list.run_if(any_command_on(LEVELS)).in_set(TurnStep::Command));
}

/// While the list is shown, searches for the pars that a quick search has not found.
/// The levels are searched one after the other, and share one budget.
fn find_pars(
    list: LevelList,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut job: Local<Option<Job<()>>>,
) {
    if screens.visible() != LEVELS {
        // Dropping the job frees its memory for the searches of other screens.
        *job = None;
        return;
    }
    let job = job.get_or_insert_with(|| {
        let unknown = list.levels().filter(|level| level.par() == Err(NoAnswer::Searching));
        let levels: Vec<_> = unknown.cloned().collect();
        Job::new(async move {
            let mut budget = Budget::with_work(2 * Budget::ONE_SEARCH.work_left());
            let mut work = WorkCounter::default();
            for level in levels {
                if !budget.is_spent() {
                    level.search_par(&mut budget, &mut work).await;
                }
            }
        })
    });
    clock.run_job(job);
}

fn open_list(
    _: On<ShowLevels>,
    list: LevelList,
    active: ActiveLevel,
    mut screens: ResMut<Screens>,
) {
    screens.open(LEVELS);
    screens.set_focus(
        list.cards().iter().position(|card| *card.source == active.info().source).unwrap_or(0),
    );
}

/// Moves the focus between the cards, and opens the one that has it.
fn navigate_list(
    current: Res<CurrentRequest>,
    list: LevelList,
    columns: Res<CardsPerRow>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    let cards = list.cards();
    let focus = screens.focus(LEVELS).min(cards.len() - 1);
    match current.command {
        Some(Command::Confirm) => inputs.push_next(cards[focus].request.clone()),
        Some(Command::Move(Move::Left)) => screens.set_focus(focus.saturating_sub(1)),
        Some(Command::Move(Move::Right)) => screens.set_focus((focus + 1).min(cards.len() - 1)),
        Some(Command::Move(step)) => {
            let indices: Vec<usize> = (0..cards.len()).collect();
            let chapters = list.chapters().into_iter();
            let rows: Vec<&[usize]> =
                chapters.flat_map(|chapter| indices[chapter.cards].chunks(columns.0)).collect();
            let row = rows.iter().position(|row| row.contains(&focus)).unwrap_or(0);
            let next_row =
                rows[(row as i32 + step.direction().0).rem_euclid(rows.len() as i32) as usize];
            screens.set_focus(next_row[(focus - rows[row][0]).min(next_row.len() - 1)]);
        }
        _ => {}
    }
}
