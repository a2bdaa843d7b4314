//! Read access to the active level: the level that the player is on.
//!
//! There is always exactly one, even behind the title screen.

use std::sync::Arc;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    level_to_open::LevelToOpen,
    session::{PlaySession, WinStatus},
};
use crate::{
    game::catalog::{Daily, LevelTexts, PlayableLevel, Source},
    puzzle::{Board, Medal, Position, Session},
};

/// Says which level is active. No other entity has this component, so `With<LevelInfo>` selects
/// the active level.
#[derive(Component)]
pub(crate) struct LevelInfo {
    /// Where the level comes from.
    pub source: Source,
    pub level: Arc<PlayableLevel>,
    /// Whether the level is unsaved work from the editor.
    pub is_draft: bool,
}

impl LevelInfo {
    /// The level's name, note and clue in the player's language.
    pub fn texts(&self) -> LevelTexts<'_> {
        LevelTexts { level: &self.level, source: (!self.is_draft).then_some(&self.source) }
    }
}

/// Marks the active level once a win on it has finished its chapter.
#[derive(Component)]
pub(super) struct FinishedChapter;

/// A system parameter that reads the active level.
#[derive(SystemParam)]
pub(crate) struct ActiveLevel<'w, 's> {
    level: Single<'w, 's, ActiveLevelData>,
}

/// The components that [`ActiveLevel`] reads.
#[derive(QueryData)]
struct ActiveLevelData {
    entity: Entity,
    info: &'static LevelInfo,
    session: Ref<'static, PlaySession>,
    win_status: &'static WinStatus,
    has_finished_chapter: Has<FinishedChapter>,
}

impl ActiveLevel<'_, '_> {
    /// The level's entity. Everything that belongs to the level is a child of it.
    pub fn entity(&self) -> Entity {
        self.level.entity
    }

    /// Which level it is, and where it comes from.
    pub fn info(&self) -> &LevelInfo {
        self.level.info
    }

    /// The moves played so far, with their undo history.
    pub fn session(&self) -> &Session {
        &self.level.session
    }

    /// The level's board.
    pub(super) fn board(&self) -> &Board {
        &self.info().level.puzzle.board
    }

    /// Where the robot and the pieces are.
    pub(super) fn position(&self) -> &Position {
        self.session().position()
    }

    /// The level's par. `None` if the level is unsolvable, or if par is not proved.
    pub(super) fn known_par(&self) -> Option<u32> {
        self.info().level.par().unwrap_or(None)
    }

    /// Whether the session has changed since the calling system last ran.
    pub(super) fn has_changed(&self) -> bool {
        self.level.session.is_changed()
    }

    /// Whether the robot has reached a goal.
    pub fn is_solved(&self) -> bool {
        self.level.win_status.is_solved()
    }

    /// Whether a win on the level has finished its chapter, since the level was opened.
    pub(super) fn has_finished_chapter(&self) -> bool {
        self.level.has_finished_chapter
    }

    /// Whether the player has had help. Help that is used after a win does not count against it.
    pub(super) fn is_assisted(&self) -> bool {
        match *self.level.win_status {
            WinStatus::Won { with_help } => with_help,
            WinStatus::Unchecked | WinStatus::Unsolved => self.session().is_assisted(),
        }
    }

    /// The medal that the moves so far earn, if they win.
    pub(super) fn medal(&self) -> Medal {
        Medal::earned(self.session().move_count(), self.known_par(), self.is_assisted())
    }

    /// The day whose daily puzzle this level is. An edited daily puzzle does not count as one.
    pub(super) fn daily(&self) -> Option<Daily> {
        let info = self.info();
        match &info.source {
            Source::Generated(generated) if generated.board == info.level.fingerprint => {
                generated.day
            }
            _ => None,
        }
    }

    /// The data that opens this level again in its current state.
    pub fn to_reopen(&self) -> LevelToOpen {
        let info = self.info();
        let is_unaided_win = self.is_solved() && !self.is_assisted();
        LevelToOpen {
            source: info.source.clone(),
            level: Arc::clone(&info.level),
            history: Some(self.session().history()),
            is_draft: info.is_draft,
            unaided_win_on: is_unaided_win.then(|| info.level.fingerprint.clone()),
        }
    }
}
