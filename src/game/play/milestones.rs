//! Reacts to wins that count for more than one level: they extend the daily streak, or finish a
//! chapter.

use bevy::prelude::*;

use super::{
    active_level::{ActiveLevel, FinishedChapter},
    win::{FirstWin, PlayerWon},
};
use crate::game::{
    catalog::{Catalog, CatalogEntry, Daily, Progress},
    clock::Calendar,
    world::{LevelEvent, LevelEventKind},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(extend_daily_streak);
    app.add_observer(celebrate_finished_chapter);
}

/// Adds today to the streak. A daily puzzle counts only if it is won on its own day.
fn extend_daily_streak(
    _: On<PlayerWon>,
    active: ActiveLevel,
    calendar: Res<Calendar>,
    mut progress: ResMut<Progress>,
) {
    let today = Daily::today(&calendar);
    if active.daily() == Some(today) {
        progress.days.insert(today);
    }
}

/// Celebrates if this level was the last unsolved one in a chapter of several. Challenges do not
/// count.
fn celebrate_finished_chapter(
    _: On<FirstWin>,
    mut commands: Commands,
    active: ActiveLevel,
    catalog: Res<Catalog>,
    progress: Res<Progress>,
    mut events: MessageWriter<LevelEvent>,
) {
    if active.info().is_draft || active.info().level.is_challenge() {
        return;
    }
    let Some(chapter) = catalog.chapter_of(&active.info().source) else { return };
    let is_done = |entry: &CatalogEntry| entry.is_challenge() || has_record(entry, &progress);
    if chapter.entries.len() > 1 && chapter.entries.iter().all(is_done) {
        commands.entity(active.entity()).insert(FinishedChapter);
        events.write(LevelEvent { level: active.entity(), kind: LevelEventKind::ChapterFinished });
    }
}

/// Whether the player has solved the level of `entry`.
fn has_record(entry: &CatalogEntry, progress: &Progress) -> bool {
    entry.level.as_ref().is_ok_and(|level| progress.best(level).is_some())
}
