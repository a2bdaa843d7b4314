//! Copies the active level, or the result of a solved daily puzzle, to the clipboard.

use bevy::prelude::*;

use super::{PLAY, active_level::ActiveLevel};
use crate::game::{
    catalog::Progress,
    controls::{Command, ShareFormat},
    input::{CurrentRequest, any_command_on},
    platform::Clipboard,
    schedule::{Turn, TurnStep},
    sharing::CopyLevel,
};

/// Puts the player's result in the active daily puzzle on the clipboard.
#[derive(Event, Clone)]
pub(super) struct CopyDailyResult;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        handle_copy_command.run_if(any_command_on(PLAY)).in_set(TurnStep::Command),
    );
    app.add_observer(copy_daily_result);
}

/// Copies the level. On a solved daily puzzle, the plain copy command copies the result instead.
fn handle_copy_command(mut commands: Commands, current: Res<CurrentRequest>, active: ActiveLevel) {
    let Some(Command::Copy(format)) = current.command else { return };
    let is_solved_daily = active.is_solved() && active.daily().is_some();
    if format == ShareFormat::Ron && is_solved_daily {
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
    let Some(day) = active.daily() else { return };
    let moves = active.session().move_count();
    let over_par = active.known_par().map_or(0, |par| moves.saturating_sub(par));
    let result = day.share_text(active.medal(), over_par, progress.streak_ending_on(day));
    clipboard.copy(&result, &format!("Copied: {result}"));
}
