//! Copies the active level, or the best result of a daily puzzle, to the clipboard.

use bevy::prelude::*;

use super::{PLAY, active_level::ActiveLevel};
use crate::game::{
    catalog::{Daily, Progress},
    controls::{Command, ShareFormat},
    input::{CurrentRequest, any_command_on},
    platform::Clipboard,
    schedule::{Turn, TurnStep},
    sharing::CopyLevel,
};

/// Puts the player's best result in the active daily puzzle on the clipboard.
#[derive(Event, Clone)]
pub(super) struct CopyDailyResult;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        handle_copy_command.run_if(any_command_on(PLAY)).in_set(TurnStep::Command),
    );
    app.add_observer(copy_daily_result);
}

/// The label of the control that copies the result of the daily puzzle of `day`.
pub(super) fn daily_result_label(day: Daily, progress: &Progress) -> String {
    match progress.streak_ending_on(day) {
        Some(streak) => tr!("daily-copy", days = streak),
        None => tr!("daily-copy-late"),
    }
}

/// Copies the level. On a daily puzzle that has been won, the plain copy command copies the result
/// instead.
fn handle_copy_command(
    mut commands: Commands,
    current: Res<CurrentRequest>,
    active: ActiveLevel,
    progress: Res<Progress>,
) {
    let Some(Command::Copy(format)) = current.command else { return };
    if format == ShareFormat::Ron && daily_result(&active, &progress).is_some() {
        commands.trigger(CopyDailyResult);
    } else {
        commands.trigger(CopyLevel(active.info().level.level.clone(), format));
    }
}

fn copy_daily_result(
    _: On<CopyDailyResult>,
    active: ActiveLevel,
    progress: Res<Progress>,
    mut clipboard: Clipboard,
) {
    if let Some(result) = daily_result(&active, &progress) {
        clipboard.copy(&result, &tr!("daily-copied", result = &result));
    }
}

/// The line to share for the player's best win, if the active level is a daily puzzle and has one.
fn daily_result(active: &ActiveLevel, progress: &Progress) -> Option<String> {
    let day = active.daily()?;
    let level = &active.info().level;
    let moves = progress.best(level)?.move_count();
    let over_par = active.known_par().map_or(0, |par| moves.saturating_sub(par));
    Some(day.share_text(progress.medal(level)?, over_par, progress.streak_ending_on(day)))
}
