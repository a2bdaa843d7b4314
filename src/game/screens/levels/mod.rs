//! The level list: the way through each shelf, a line a chapter, with the cursor's chapter laid open.
//! Nothing is locked.

mod list;
mod view;

use bevy::prelude::*;

use self::list::List;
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

pub(crate) const LEVELS: Screen = Screen::page("Levels");

/// Opens the list, with the cursor on the level in hand.
#[derive(Event, Clone)]
pub(super) struct ShowLevels;

/// How many cards stood in a row at the last drawing.
#[derive(Resource)]
struct Columns(usize);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Columns(6)).add_observer(show).add_plugins(view::plugin);
    app.add_systems(Update, find_pars.in_set(Phase::Follow));
    app.add_systems(Turn, steer.run_if(any_command_on(LEVELS)).in_set(TurnStep::Command));
}

/// Finds the pars that take more than a glance, one after the other and within one budget.
fn find_pars(
    list: List,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut job: Local<Option<Job<()>>>,
) {
    if screens.visible() != LEVELS {
        // Its memory is needed for the searches of other screens.
        *job = None;
        return;
    }
    let job = job.get_or_insert_with(|| {
        let unknown = list.levels().filter(|level| level.par() == Err(NoAnswer::Searching));
        let levels: Vec<_> = unknown.cloned().collect();
        Job::new(async move {
            let mut budget = Budget::of_work(2 * Budget::ONE_SEARCH.work());
            let mut pace = WorkCounter::default();
            for level in levels {
                if !budget.is_spent() {
                    level.search_par(&mut budget, &mut pace).await;
                }
            }
        })
    });
    clock.run_job(job);
}

fn show(_: On<ShowLevels>, list: List, hand: ActiveLevel, mut screens: ResMut<Screens>) {
    screens.open(LEVELS);
    screens.set_focus(
        list.cards().iter().position(|card| *card.source == hand.info().source).unwrap_or(0),
    );
}

fn steer(
    current: Res<CurrentRequest>,
    list: List,
    columns: Res<Columns>,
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
            let places: Vec<usize> = (0..cards.len()).collect();
            let chapters = list.chapters().into_iter();
            let rows: Vec<&[usize]> =
                chapters.flat_map(|chapter| places[chapter.cards].chunks(columns.0)).collect();
            let row = rows.iter().position(|row| row.contains(&focus)).unwrap_or(0);
            let next =
                rows[(row as i32 + step.direction().0).rem_euclid(rows.len() as i32) as usize];
            screens.set_focus(next[(focus - rows[row][0]).min(next.len() - 1)]);
        }
        _ => {}
    }
}
