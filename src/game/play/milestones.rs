//! Wins that are more than a level's: a chapter finished, a daily puzzle solved.

use bevy::prelude::*;

use super::{ActiveLevel, rules};
use crate::game::{
    catalog::{Catalog, CatalogEntry, Daily, Progress, Source},
    clock::Calendar,
    platform::Clipboard,
    world::{LevelEvent, LevelEventKind},
};

/// On the level in hand, from the win that has finished its chapter.
#[derive(Component)]
pub(super) struct FinishedChapter;

/// Puts the result of the daily puzzle in hand on the clipboard.
#[derive(Event, Clone)]
pub(super) struct CopyResult;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(count_day).add_observer(finish_chapter).add_observer(copy_result);
}

impl ActiveLevel<'_, '_> {
    /// The day whose puzzle it is. One that has been edited is no longer that.
    pub(super) fn daily(&self) -> Option<Daily> {
        let Source::Generated(generated) = &self.info().source else { return None };
        generated.day.filter(|_| generated.board == self.info().level.fingerprint)
    }
}

/// A daily puzzle counts towards the streak only when it is won on its own day.
fn count_day(
    _: On<rules::PlayerWon>,
    hand: ActiveLevel,
    calendar: Res<Calendar>,
    mut progress: ResMut<Progress>,
) {
    let today = Daily::today(&calendar);
    if hand.daily() == Some(today) {
        progress.days.insert(today);
    }
}

fn finish_chapter(
    _: On<rules::FirstWin>,
    mut commands: Commands,
    hand: ActiveLevel,
    (catalog, progress): (Res<Catalog>, Res<Progress>),
    mut outcomes: MessageWriter<LevelEvent>,
) {
    let is_solved =
        |entry: &CatalogEntry| entry.level.as_ref().is_ok_and(|it| progress.best(it).is_some());
    if let Some((_, chapter)) = catalog.chapter_of(&hand.info().source)
        && chapter.len() > 1
        && !hand.info().is_draft
        && chapter.iter().all(is_solved)
    {
        commands.entity(hand.entity()).insert(FinishedChapter);
        outcomes.write(LevelEvent { level: hand.entity(), kind: LevelEventKind::Triumphed });
    }
}

fn copy_result(
    _: On<CopyResult>,
    hand: ActiveLevel,
    progress: Res<Progress>,
    mut clipboard: Clipboard,
) {
    if let Some(day) = hand.daily() {
        let (moves, par) = (hand.session().move_count(), hand.info().level.par().unwrap_or(None));
        let over_par = moves.saturating_sub(par.unwrap_or(moves));
        let line = day.result(hand.medal(), over_par, progress.streak_with(day));
        clipboard.put(&line, &format!("Copied: {line}"));
    }
}
