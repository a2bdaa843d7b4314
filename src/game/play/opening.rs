//! Spawns the active level, and swaps it for another.
//!
//! A level is never changed in place. The old entity is despawned with all its children, and a new
//! one is spawned, so nothing outlives the board that it belongs to.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    PLAY,
    active_level::{ActiveLevel, LevelInfo},
    attempts::Attempts,
    clue::clue_marks,
    hint::Hint,
    level_solver::LevelSolver,
    level_to_open::{LevelToOpen, SuspendedLevel},
    move_guides::{key_caps, move_preview},
    near_miss::near_miss_marks,
    session::{PlaySession, WonUnaided},
    solver_query::PendingCommand,
};
use crate::{
    game::{
        catalog::{Catalog, Source},
        schedule::Screens,
        world::{
            self, Audible, BoardCamera, GhostPath, LevelAnimation, LevelScenery, Robot, confetti,
            ghost_path, minimap, refusal_mark,
        },
    },
    picture::{Scenery, arrival},
    puzzle::Session,
};

/// Makes a level the active one, and opens the play screen.
#[derive(Event, Clone)]
pub(crate) struct OpenLevel(pub LevelToOpen);

/// Makes a level the active one, and leaves the open screens as they are.
#[derive(Event, Clone)]
pub(crate) struct ReplaceLevel(pub LevelToOpen);

/// Replaces the active level with a new version of itself, after it was edited, saved or moved.
/// The hint and the camera stay as they are.
#[derive(Event)]
pub(crate) struct UpdateLevel(pub LevelToOpen);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SuspendedLevel>();
    app.add_observer(open_level);
    app.add_observer(replace_level);
    app.add_observer(update_level);
}

/// Spawns the active level, and replays its moves as far as they are legal.
///
/// `previous_hint` is the old entity's hint, if this is only a new version of the same level.
pub(crate) fn spawn_active_level(
    commands: &mut Commands,
    catalog: &Catalog,
    to_open: LevelToOpen,
    previous_hint: Option<&Hint>,
) {
    let LevelToOpen { source, level, history, is_draft, unaided_win_on } = to_open;
    let puzzle = &level.puzzle;
    let history = history.unwrap_or_default();
    let session = Session::replay(&puzzle.board, puzzle.first_position(), &history);
    let was_won_unaided = unaided_win_on.as_ref() == Some(&level.fingerprint);
    let is_hint_on = previous_hint.is_some_and(|hint| hint.is_on);

    let mut animation = LevelAnimation::resting(session.position().clone());
    let is_new_level = previous_hint.is_none();
    if is_new_level && puzzle.board.area() <= arrival::MAX_CELLS {
        // Start the animation in which the board appears.
        animation.arrival = Some(0.0);
    }

    let mut entity = commands.spawn((
        world::level(puzzle.clone(), animation, Robot::Solid),
        scenery_of(&source, catalog),
        Audible,
        PlaySession(session),
        LevelSolver::new(&level),
        PendingCommand::default(),
        Hint::new(is_hint_on),
        LevelInfo { source, level, is_draft },
    ));
    if was_won_unaided {
        entity.insert(WonUnaided);
    }
    entity.with_children(|parent| {
        parent.spawn(ghost_path(GhostPath::default()));
        parent.spawn(refusal_mark());
        parent.spawn(clue_marks());
        parent.spawn(near_miss_marks());
        parent.spawn(key_caps());
        parent.spawn(move_preview());
        parent.spawn(confetti());
        parent.spawn(minimap());
    });
}

/// The scenery of the level's chapter. A generated level has one that its seed chooses, and any
/// other level has the first.
fn scenery_of(source: &Source, catalog: &Catalog) -> LevelScenery {
    let index = match source {
        Source::Generated(generated) => usize::from(generated.recipe.seed as u16),
        _ => catalog.chapter_of(source).map_or(0, |chapter| chapter.index),
    };
    LevelScenery(Scenery::of_chapter(index))
}

fn open_level(event: On<OpenLevel>, mut commands: Commands, mut screens: ResMut<Screens>) {
    screens.open(PLAY);
    commands.trigger(ReplaceLevel(event.0.clone()));
}

fn replace_level(event: On<ReplaceLevel>, mut swap: LevelSwap) {
    let to_open = event.0.clone();
    if to_open.source == swap.active.info().source {
        swap.swap_for_new_version(to_open);
    } else {
        swap.swap_for_other_level(to_open);
    }
}

fn update_level(event: On<UpdateLevel>, mut swap: LevelSwap) {
    swap.swap_for_new_version(event.0.clone());
}

/// A system parameter with everything that changes when the active level is swapped.
#[derive(SystemParam)]
struct LevelSwap<'w, 's> {
    commands: Commands<'w, 's>,
    /// The old level.
    active: ActiveLevel<'w, 's>,
    hint: Single<'w, 's, &'static Hint>,
    attempts: ResMut<'w, Attempts>,
    suspended: ResMut<'w, SuspendedLevel>,
    catalog: Res<'w, Catalog>,
    camera: ResMut<'w, BoardCamera>,
}

impl LevelSwap<'_, '_> {
    /// Opens a different level, with a fresh camera and the hint off.
    fn swap_for_other_level(&mut self, to_open: LevelToOpen) {
        let to_open = self.attempts.resume(to_open);
        self.update_suspended_level(&to_open);
        *self.camera = BoardCamera::default();
        self.commands.entity(self.active.entity()).despawn();
        spawn_active_level(&mut self.commands, &self.catalog, to_open, None);
    }

    /// Opens a new version of the same level, and keeps the camera and the hint.
    fn swap_for_new_version(&mut self, to_open: LevelToOpen) {
        let to_open = self.attempts.resume(to_open);
        self.update_suspended_level(&to_open);
        self.drop_attempt_if_edited(&to_open);
        self.commands.entity(self.active.entity()).despawn();
        spawn_active_level(&mut self.commands, &self.catalog, to_open, Some(*self.hint));
    }

    /// Suspends the old level if a standalone (received or new) level interrupts it. Opening any
    /// other kind of level ends the interruption.
    fn update_suspended_level(&mut self, to_open: &LevelToOpen) {
        if !to_open.source.is_standalone() {
            self.suspended.0 = None;
        } else if !self.active.info().source.is_standalone() {
            self.suspended.0 = Some(self.active.to_reopen());
        }
    }

    /// Drops the attempt at the old board if an edit has replaced that board. Each edit makes a new
    /// board, and their attempts would crowd out those at other levels.
    fn drop_attempt_if_edited(&mut self, to_open: &LevelToOpen) {
        let old = self.active.info();
        let old_board = &old.level.fingerprint;
        let is_edited = to_open.level.fingerprint != *old_board;
        let is_editable = old.is_draft || old.source.file().is_some();
        if is_edited && is_editable && self.catalog.find_by_fingerprint(old_board).is_none() {
            self.attempts.remove_at_board(old_board);
        }
    }
}
