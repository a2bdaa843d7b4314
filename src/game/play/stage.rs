//! The level in hand: one entity, with all that belongs to it as its children.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Attempts, Hint, PLAY,
    clue::clue_marks,
    consult::Waiting,
    guide::Guide,
    rules::{Playing, Verdict},
    view::key_caps,
};
use crate::{
    game::{
        catalog::{Catalog, Playable, Source},
        schedule::Screens,
        world::{
            self, Audible, BoardCamera, Decor, GhostPath, Motion, Robot, confetti, ghost_path,
            minimap, refusal_mark,
        },
    },
    picture::{Scenery, arrival},
    puzzle::{History, Medal, Session},
};

/// A level to play, and how far it has been played.
#[derive(Clone)]
pub(crate) struct Ticket {
    pub source: Source,
    pub level: Arc<Playable>,
    /// `None` goes on with the attempt that was left there, if there is one.
    pub history: Option<History>,
    /// Whether it is unsaved work, which a change to its file must not replace.
    pub is_draft: bool,
}

impl Ticket {
    pub fn new(source: Source, level: Arc<Playable>) -> Self {
        Self { source, level, history: None, is_draft: false }
    }
}

/// Puts a level in the player's hands, and shows it.
#[derive(Event, Clone)]
pub(crate) struct OpenLevel(pub Ticket);

/// Changes the level in hand behind whatever is showing.
#[derive(Event, Clone)]
pub(crate) struct ReplaceLevel(pub Ticket);

/// The level in hand has been saved or moved to another source, and its attempt goes with it.
#[derive(Event)]
pub(crate) struct MoveLevel(pub Ticket);

/// Only the level in hand has this.
#[derive(Component)]
#[require(Waiting)]
pub(crate) struct Stage {
    pub source: Source,
    pub level: Arc<Playable>,
    pub is_draft: bool,
}

/// The level that was in hand when a scratch level took its place.
#[derive(Resource, Default)]
pub(crate) struct Kept(pub Option<Ticket>);

impl Kept {
    /// The label of the way back to it.
    pub(super) fn label(&self) -> Option<String> {
        self.0.as_ref().map(|kept| format!("Go to {}", kept.source.shown(kept.level.title())))
    }
}

/// The level in hand, for other features to read.
#[derive(SystemParam)]
pub(crate) struct Hand<'w, 's> {
    level: Single<'w, 's, (Entity, &'static Stage, Ref<'static, Playing>, &'static Verdict)>,
}

impl Hand<'_, '_> {
    pub(super) fn entity(&self) -> Entity {
        self.level.0
    }

    pub fn stage(&self) -> &Stage {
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
            Verdict::Won { with_help } => with_help,
            _ => self.session().is_assisted(),
        }
    }

    /// What the moves so far earn, if they win.
    pub(super) fn medal(&self) -> Medal {
        let par = self.stage().level.par().unwrap_or(None);
        Medal::earned(self.session().move_count(), par, self.is_assisted())
    }

    pub fn ticket(&self) -> Ticket {
        let Stage { source, level, is_draft } = self.stage();
        Ticket {
            source: source.clone(),
            level: Arc::clone(level),
            history: Some(self.session().history()),
            is_draft: *is_draft,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Kept>().add_observer(open).add_observer(replace);
}

/// Puts `ticket` in the player's hands, with its moves replayed as far as they are legal.
/// `earlier` is the hint of the same level, if this is only a new version of it.
pub(crate) fn spawn_in_hand(
    commands: &mut Commands,
    catalog: &Catalog,
    ticket: Ticket,
    earlier: Option<&Hint>,
) {
    let Ticket { source, level, history, is_draft } = ticket;
    let session = Session::replay(
        &level.puzzle.board,
        level.puzzle.first_position(),
        &history.unwrap_or_default(),
    );
    let mut motion = Motion::resting(session.position().clone());
    motion.arrival =
        (earlier.is_none() && level.puzzle.board.area() <= arrival::MOST_CELLS).then_some(0.0);
    let scenery = Scenery::of_chapter(catalog.chapter_of(&source).map_or(0, |(index, _)| index));
    let seen = (world::level(level.puzzle.clone(), motion, Robot::Solid), Decor(scenery));
    let hint = Hint::new(earlier.is_some_and(|hint| hint.is_on));
    let played = (Playing(session), Guide::new(&level), hint, Audible);
    commands.spawn((seen, played, Stage { source, level, is_draft })).with_children(|level| {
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

fn replace(
    ticket: On<ReplaceLevel>,
    mut commands: Commands,
    (hand, hint): (Hand, Single<&Hint>),
    (attempts, mut kept): (Res<Attempts>, ResMut<Kept>),
    (catalog, mut camera): (Res<Catalog>, ResMut<BoardCamera>),
) {
    let has_moved =
        ticket.0.history.is_some() && ticket.0.level.fingerprint == hand.stage().level.fingerprint;
    let ticket = attempts.resume(ticket.0.clone());
    let is_same_level = has_moved || ticket.source == hand.stage().source;
    match [&hand.stage().source, &ticket.source].map(|source| matches!(source, Source::Scratch(_)))
    {
        [false, true] => kept.0 = Some(hand.ticket()),
        [true, true] => {}
        [_, false] => kept.0 = None,
    }
    if !is_same_level {
        *camera = BoardCamera::default();
    }
    commands.entity(hand.entity()).despawn();
    spawn_in_hand(&mut commands, &catalog, ticket, is_same_level.then_some(*hint));
}
