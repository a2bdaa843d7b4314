//! Reloads the active level when its file changes or moves.

use std::sync::Arc;

use bevy::prelude::*;

use super::{active_level::ActiveLevel, level_to_open::LevelToOpen, opening::UpdateLevel};
use crate::game::catalog::{Catalog, Rescanned};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(reload_active_level);
}

/// Updates the active level from the rescanned catalog. If its file has an error, the last valid
/// board stays in play.
fn reload_active_level(
    _: On<Rescanned>,
    mut commands: Commands,
    active: ActiveLevel,
    catalog: Res<Catalog>,
) {
    let info = active.info();
    // Unsaved work moves only where its draft does: to what is certainly the same level.
    let source = match catalog.successor(&info.source) {
        Some(successor) if successor.is_same || !info.is_draft => successor.source,
        _ => info.source.clone(),
    };
    let level = match catalog.level_of(&source) {
        Some(listed) if !info.is_draft => listed,
        _ => &info.level,
    };
    let has_moved = source != info.source;
    if has_moved || level.level != info.level.level {
        let level = Arc::clone(level);
        commands.trigger(UpdateLevel(LevelToOpen { source, level, ..active.to_reopen() }));
    }
}
