//! The level in hand: one entity, with all that belongs to it as its children.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Attempts, Hint, PLAY,
    guide::Guide,
    rules::{Playing, Verdict},
    view::key_caps,
};
use crate::{
    game::{
        catalog::{Playable, Source},
        schedule::Screens,
        world::{
            self, Audible, BoardCamera, GhostPath, Motion, Robot, confetti, ghost_path, minimap,
            refusal_mark,
        },
    },
    puzzle::{History, Session},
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

/// The level in hand has been saved under another source, and its attempt goes with it.
#[derive(Event)]
pub(crate) struct MoveLevel(pub Ticket);

/// Only the level in hand has this.
#[derive(Component)]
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
        self.0.as_ref().map(|kept| format!("Go to {}", kept.level.title()))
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
pub(crate) fn spawn_in_hand(commands: &mut Commands, ticket: Ticket, is_hinting: bool) {
    let Ticket { source, level, history, is_draft } = ticket;
    let session = Session::replay(
        &level.puzzle.board,
        level.puzzle.first_position(),
        &history.unwrap_or_default(),
    );
    let seen = world::level(
        level.puzzle.clone(),
        Motion::resting(session.position().clone()),
        Robot::Solid,
    );
    let played = (Playing(session), Guide::new(&level), Hint::new(is_hinting), Audible);
    commands.spawn((seen, played, Stage { source, level, is_draft })).with_children(|level| {
        level.spawn(ghost_path(GhostPath::default()));
        level.spawn(refusal_mark());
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
    mut camera: ResMut<BoardCamera>,
) {
    let ticket = attempts.resume(ticket.0.clone());
    let is_same_level = ticket.source == hand.stage().source;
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
    spawn_in_hand(&mut commands, ticket, is_same_level && hint.is_on);
}
