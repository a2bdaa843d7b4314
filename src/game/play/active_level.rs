//! The level in hand: one entity, with all that belongs to it as its children.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Attempts, Hint, PLAY,
    clue::clue_marks,
    level_solver::LevelSolver,
    rules::{PlaySession, WinStatus, WonUnaided},
    solver_query::PendingCommand,
    view::key_caps,
};
use crate::{
    game::{
        catalog::{Catalog, Collection, PlayableLevel, Source},
        schedule::Screens,
        world::{
            self, Audible, BoardCamera, GhostPath, LevelAnimation, LevelScenery, Robot, confetti,
            ghost_path, minimap, refusal_mark,
        },
    },
    picture::{Scenery, arrival},
    puzzle::{History, Medal, Session},
};

/// A level to play, and how far it has been played.
#[derive(Clone)]
pub(crate) struct LevelToOpen {
    pub source: Source,
    pub level: Arc<PlayableLevel>,
    /// `None` goes on with the attempt that was left there, if there is one.
    pub history: Option<History>,
    /// Whether it is unsaved work, which a change to its file must not replace.
    pub is_draft: bool,
    /// The board that its history has won unaided. Help after the win marks the history too, so
    /// that alone cannot tell.
    pub unaided_win_on: Option<String>,
}

impl LevelToOpen {
    /// The first level of the campaign.
    pub fn first(catalog: &Catalog) -> Self {
        let mut campaign = catalog.playable(Collection::Campaign);
        let (source, level) = campaign.next().expect("the campaign is compiled in");
        Self::new(source.clone(), Arc::clone(level))
    }

    pub fn new(source: Source, level: Arc<PlayableLevel>) -> Self {
        Self { source, level, history: None, is_draft: false, unaided_win_on: None }
    }
}

/// Puts a level in the player's hands, and shows it.
#[derive(Event, Clone)]
pub(crate) struct OpenLevel(pub LevelToOpen);

/// Changes the level in hand behind whatever is showing.
#[derive(Event, Clone)]
pub(crate) struct ReplaceLevel(pub LevelToOpen);

/// The level in hand has been edited, saved or moved. The hint and the camera stay as they are.
#[derive(Event)]
pub(crate) struct UpdateLevel(pub LevelToOpen);

/// Only the level in hand has this.
#[derive(Component)]
#[require(PendingCommand)]
pub(crate) struct LevelInfo {
    pub source: Source,
    pub level: Arc<PlayableLevel>,
    pub is_draft: bool,
}

/// The level that was in hand when a received or new level took its place.
#[derive(Resource, Default)]
pub(crate) struct SuspendedLevel(pub Option<LevelToOpen>);

impl SuspendedLevel {
    /// The label of the way back to it.
    pub(super) fn label(&self) -> Option<String> {
        self.0.as_ref().map(|kept| format!("Go to {}", kept.level.title()))
    }
}

/// The level in hand, for other features to read.
#[derive(SystemParam)]
pub(crate) struct ActiveLevel<'w, 's> {
    level:
        Single<'w, 's, (Entity, &'static LevelInfo, Ref<'static, PlaySession>, &'static WinStatus)>,
}

impl ActiveLevel<'_, '_> {
    pub(super) fn entity(&self) -> Entity {
        self.level.0
    }

    pub fn info(&self) -> &LevelInfo {
        self.level.1
    }

    pub fn session(&self) -> &Session {
        &self.level.2
    }

    /// Whether the session has changed since the system that asks last ran.
    pub(super) fn has_changed(&self) -> bool {
        self.level.2.is_changed()
    }

    pub fn is_solved(&self) -> bool {
        self.level.3.is_solved()
    }

    /// What the player looks at after a win does not change that win.
    pub(super) fn is_assisted(&self) -> bool {
        match *self.level.3 {
            WinStatus::Won { with_help } => with_help,
            _ => self.session().is_assisted(),
        }
    }

    /// What the moves so far earn, if they win.
    pub(super) fn medal(&self) -> Medal {
        let par = self.info().level.par().unwrap_or(None);
        Medal::earned(self.session().move_count(), par, self.is_assisted())
    }

    pub fn to_reopen(&self) -> LevelToOpen {
        let LevelInfo { source, level, is_draft } = self.info();
        let is_unaided_win = self.is_solved() && !self.is_assisted();
        LevelToOpen {
            source: source.clone(),
            level: Arc::clone(level),
            history: Some(self.session().history()),
            is_draft: *is_draft,
            unaided_win_on: is_unaided_win.then(|| level.fingerprint.clone()),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SuspendedLevel>()
        .add_observer(open)
        .add_observer(replace)
        .add_observer(update);
}

/// Puts `ticket` in the player's hands, with its moves replayed as far as they are legal.
/// `earlier` is the hint of the same level, if this is only a new version of it.
pub(crate) fn spawn_active_level(
    commands: &mut Commands,
    catalog: &Catalog,
    ticket: LevelToOpen,
    earlier: Option<&Hint>,
) {
    let LevelToOpen { source, level, history, is_draft, unaided_win_on } = ticket;
    let was_unaided_win = unaided_win_on.as_ref() == Some(&level.fingerprint);
    let session = Session::replay(
        &level.puzzle.board,
        level.puzzle.first_position(),
        &history.unwrap_or_default(),
    );
    let mut motion = LevelAnimation::resting(session.position().clone());
    motion.arrival =
        (earlier.is_none() && level.puzzle.board.area() <= arrival::MOST_CELLS).then_some(0.0);
    let scenery = Scenery::of_chapter(catalog.chapter_of(&source).map_or(0, |(index, _)| index));
    let seen = (world::level(level.puzzle.clone(), motion, Robot::Solid), LevelScenery(scenery));
    let hint = Hint::new(earlier.is_some_and(|hint| hint.is_on));
    let played = (PlaySession(session), LevelSolver::new(&level), hint, Audible);
    let mut entity = commands.spawn((seen, played, LevelInfo { source, level, is_draft }));
    entity.insert_if(WonUnaided, || was_unaided_win).with_children(|level| {
        level.spawn(ghost_path(GhostPath::default()));
        level.spawn(refusal_mark());
        level.spawn(clue_marks());
        level.spawn(key_caps());
        level.spawn(confetti());
        level.spawn(minimap());
    });
}

fn open(ticket: On<OpenLevel>, mut commands: Commands, mut screens: ResMut<Screens>) {
    screens.open(PLAY);
    commands.trigger(ReplaceLevel(ticket.0.clone()));
}

fn replace(ticket: On<ReplaceLevel>, mut swap: LevelSwap) {
    let is_same_level = ticket.0.source == swap.hand.info().source;
    swap.put_in_hand(ticket.0.clone(), is_same_level);
}

fn update(ticket: On<UpdateLevel>, mut swap: LevelSwap) {
    swap.put_in_hand(ticket.0.clone(), true);
}

/// All that changes with the level in hand.
#[derive(SystemParam)]
struct LevelSwap<'w, 's> {
    commands: Commands<'w, 's>,
    hand: ActiveLevel<'w, 's>,
    hint: Single<'w, 's, &'static Hint>,
    attempts: ResMut<'w, Attempts>,
    kept: ResMut<'w, SuspendedLevel>,
    catalog: Res<'w, Catalog>,
    camera: ResMut<'w, BoardCamera>,
}

impl LevelSwap<'_, '_> {
    fn put_in_hand(&mut self, ticket: LevelToOpen, is_same_level: bool) {
        let ticket = self.attempts.resume(ticket);
        let old = self.hand.info();
        if !ticket.source.is_standalone() {
            self.kept.0 = None;
        } else if !old.source.is_standalone() {
            self.kept.0 = Some(self.hand.to_reopen());
        }
        if !is_same_level {
            *self.camera = BoardCamera::default();
        }
        // Each edit makes a new board, whose attempts would crowd out those at other levels.
        let board = &old.level.fingerprint;
        let is_edited = is_same_level && ticket.level.fingerprint != *board;
        let is_editable = old.is_draft || old.source.file().is_some();
        if is_edited && is_editable && self.catalog.with_board(board).is_none() {
            self.attempts.forget(board);
        }
        self.commands.entity(self.hand.entity()).despawn();
        spawn_active_level(
            &mut self.commands,
            &self.catalog,
            ticket,
            is_same_level.then_some(*self.hint),
        );
    }
}
