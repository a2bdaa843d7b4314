//! The level in hand, as entities: the grid, the goals, the robot and the ghost.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Attempts, COMPARE, GHOST, Ghost, PLAY, SEARCH, motion::Motion, rules::Intent};
use crate::{
    Cell, Distances,
    game::{
        catalog::{Playable, Source},
        schedule::Screens,
        world::BoardCamera,
    },
    puzzle::{Board, History, Refusal, Session},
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

#[derive(Resource)]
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
    stage: Res<'w, Stage>,
    robot: Single<'w, 's, &'static Robot>,
}

impl Hand<'_, '_> {
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn session(&self) -> &Session {
        &self.robot.session
    }

    pub fn is_solved(&self) -> bool {
        self.robot.is_solved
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

/// All the walls, as one entity: a board may have a million cells.
#[derive(Component)]
pub(super) struct Grid {
    pub board: Board,
    pub distances: Distances,
}

#[derive(Component)]
pub(super) struct Goals(pub Vec<Cell>);

#[derive(Component)]
#[require(Intent)]
pub(crate) struct Robot {
    pub session: Session,
    pub is_solved: bool,
    /// Whether the win had help. What the player looks at afterwards does not change it.
    pub(super) won_with_help: bool,
    /// False until the moves that it was spawned with have been judged.
    pub(super) is_live: bool,
    /// The move that was last asked for, if it was refused.
    pub(super) refusal: Option<Refusal>,
}

impl Robot {
    pub(super) fn is_assisted(&self) -> bool {
        if self.is_solved { self.won_with_help } else { self.session.is_assisted() }
    }
}

/// Marks what belongs to the level in hand, and goes with it.
#[derive(Component)]
struct OnStage;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Kept>().add_observer(open).add_observer(replace);
}

/// Puts `ticket` in the player's hands, with its moves replayed as far as they are legal.
pub(crate) fn spawn_stage(commands: &mut Commands, ticket: Ticket, is_hinting: bool) {
    let Ticket { source, level, history, is_draft } = ticket;
    let board = level.puzzle.board.clone();
    let session =
        Session::replay(&board, level.puzzle.first_position(), &history.unwrap_or_default());
    let motion = Motion::resting(session.position().pose);
    commands.spawn((Name::new("Goals"), OnStage, Goals(board.goals().iter().collect())));
    commands.spawn((Name::new("Grid"), OnStage, Grid { board, distances: level.distances() }));
    commands.spawn((
        Name::new("Robot"),
        OnStage,
        Robot { session, is_solved: false, won_with_help: false, is_live: false, refusal: None },
        motion,
    ));
    commands.spawn((Name::new("Ghost"), OnStage, Ghost::new(is_hinting)));
    commands.insert_resource(Stage { source, level, is_draft });
}

fn open(ticket: On<OpenLevel>, mut commands: Commands, mut screens: ResMut<Screens>) {
    screens.open(PLAY);
    commands.trigger(ReplaceLevel(ticket.0.clone()));
}

fn replace(
    ticket: On<ReplaceLevel>,
    mut commands: Commands,
    (hand, ghost): (Hand, Single<&Ghost>),
    (attempts, mut kept): (Res<Attempts>, ResMut<Kept>),
    on_stage: Query<Entity, With<OnStage>>,
    mut camera: ResMut<BoardCamera>,
    mut screens: ResMut<Screens>,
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
    // A show is about the board that it began on.
    [GHOST, SEARCH, COMPARE].into_iter().for_each(|show| screens.close(show));
    on_stage.iter().for_each(|entity| commands.entity(entity).despawn());
    spawn_stage(&mut commands, ticket, is_same_level && ghost.is_hinting);
}
