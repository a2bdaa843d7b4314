//! The win step of a turn: detects that the robot has reached a goal, and stores the player's
//! record.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    active_level::LevelInfo,
    session::{PlaySession, WinStatus, WonUnaided},
};
use crate::game::{
    catalog::{Progress, Record},
    schedule::{Turn, TurnStep},
    world::{Grid, LevelEvent, LevelEventKind},
};

/// The player has just won the active level. A win by replayed moves does not trigger this.
#[derive(Event)]
pub(super) struct PlayerWon;

/// The player has just won the active level for the first time.
#[derive(Event)]
pub(super) struct FirstWin;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, check_wins.in_set(TurnStep::Win));
    // Moves that are replayed on a changed board may win it before any key is pressed.
    app.add_systems(PostStartup, check_wins);
}

/// The components that [`check_wins`] works on.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct WinData {
    entity: Entity,
    grid: &'static Grid,
    session: &'static PlaySession,
    win_status: &'static mut WinStatus,
    was_won_unaided: Has<WonUnaided>,
    /// `None` on a level that a script plays.
    info: Option<&'static LevelInfo>,
}

/// Updates each level's [`WinStatus`]. A win on the active level is stored if it beats the record.
pub(super) fn check_wins(
    mut commands: Commands,
    levels: Query<WinData>,
    mut progress: ResMut<Progress>,
    mut events: MessageWriter<LevelEvent>,
) {
    for mut level in levels {
        if !level.grid.board.is_won(level.session.position().pose) {
            *level.win_status = WinStatus::Unsolved;
            continue;
        }
        if level.win_status.is_solved() {
            continue;
        }
        let record = Record::new(level.session.moves(), level.session.is_assisted());
        let is_replayed = *level.win_status == WinStatus::Unchecked;

        // A stored session may have been marked as assisted only after its win.
        let is_old_unaided_win = is_replayed
            && (level.was_won_unaided
                || level.info.is_some_and(|info| repeats_unaided_best(&record, info, &progress)));
        *level.win_status = WinStatus::Won { with_help: record.assisted && !is_old_unaided_win };

        if let Some(info) = level.info {
            if !is_replayed {
                commands.trigger(PlayerWon);
            }
            if progress.is_new_best(&info.level.fingerprint, &record) {
                if !is_replayed && progress.best(&info.level).is_none() {
                    commands.trigger(FirstWin);
                }
                progress.record_if_better(info.level.fingerprint.clone(), record);
            }
        }
        if !is_replayed {
            events.write(LevelEvent { level: level.entity, kind: LevelEventKind::Won });
        }
    }
}

/// Whether the player's best on this level is unaided, and has the same moves as `record`.
fn repeats_unaided_best(record: &Record, info: &LevelInfo, progress: &Progress) -> bool {
    let Some(best) = progress.best(&info.level) else { return false };
    !best.assisted && best.moves().eq(record.moves())
}
