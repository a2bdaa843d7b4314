//! The map, on which the player chooses a level. Each chapter is an island, and each level a stop
//! on it. No level is locked.

mod cards;
mod list;
mod motion;
mod navigation;
mod new_bridge;
mod route;
mod signs;
mod stop_buttons;
mod view;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use self::new_bridge::NewBridge;
use self::{
    list::{LevelList, MapLevel},
    motion::MapMotion,
};
use crate::{
    game::{
        catalog::NoAnswer,
        clock::Clock,
        play::{ActiveLevel, NextChapter},
        schedule::{MoveCursor, Phase, Screen, Screens},
    },
    job::{Job, WorkCounter},
    solver::Budget,
};

/// The map's screen.
pub(crate) const MAP: Screen = Screen::page("Map");

/// Opens the map, with the cursor on the active level.
#[derive(Event, Clone)]
pub(super) struct ShowMap;

/// Adds the map.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MapMotion>();
    app.add_plugins((view::plugin, navigation::plugin, new_bridge::plugin));
    app.add_observer(open_map);
    app.add_observer(show_next_chapter);
    app.add_systems(Update, find_pars.in_set(Phase::React));
}

fn open_map(
    _: On<ShowMap>,
    list: LevelList,
    active: ActiveLevel,
    mut screens: ResMut<Screens>,
    mut motion: ResMut<MapMotion>,
) {
    screens.open(MAP);
    screens.set_focus(list.contents().index_of(&active.info().source).unwrap_or(0));
    *motion = MapMotion::default();
}

/// Opens the map between two chapters, so that the player sees the bridge grow.
fn show_next_chapter(next: On<NextChapter>, mut commands: Commands, list: LevelList) {
    commands.trigger(ShowMap);
    if let Some(index) = list.contents().index_of(&next.level) {
        commands.trigger(MoveCursor(index));
    }
}

/// While the map is shown, searches for the pars that a quick search has not found.
/// The levels are searched one after the other, and share one budget.
fn find_pars(
    list: LevelList,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut job: Local<Option<Job<()>>>,
) {
    if screens.visible() != MAP {
        // Dropping the job frees its memory for the searches of other screens.
        *job = None;
        return;
    }
    let job = job.get_or_insert_with(|| {
        let map = list.contents();
        let playable = map.levels.iter().filter_map(MapLevel::playable);
        let unknown = playable.filter(|level| level.par() == Err(NoAnswer::Searching));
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
