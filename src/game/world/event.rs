//! The message that reports what happens on a level to animation and sound.

use bevy::prelude::*;

use crate::picture::Clip;

/// Reports that something has happened on a level.
#[derive(Message, Clone, Debug)]
pub(crate) struct LevelEvent {
    pub level: Entity,
    pub kind: LevelEventKind,
}

/// What has happened on a level.
#[derive(Clone, Debug)]
pub(crate) enum LevelEventKind {
    /// A move was made, refused or undone. The clip shows it.
    ClipQueued(Clip),
    /// The robot has reached a goal.
    Won,
    /// The win has finished a chapter.
    ChapterFinished,
    /// The game has told the player that the position is a dead end.
    DeadEndShown,
}

/// Registers [`LevelEvent`].
pub(super) fn plugin(app: &mut App) {
    app.add_message::<LevelEvent>();
}
