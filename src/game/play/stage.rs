//! The level in hand, as entities: the grid, the goals, the robot and the ghost.

use std::sync::Arc;

use bevy::prelude::*;

use super::{attempts::Attempts, hint::Ghost, motion::Motion, rules::Intent};
use crate::{
    Cell, Distances,
    game::{
        board::BoardCamera,
        catalog::{Playable, Source},
        input::Action,
        screens::Screens,
        turn::{Current, Step, Turn},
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
}

impl Ticket {
    pub fn new(source: Source, level: Arc<Playable>) -> Self {
        Self { source, level, history: None }
    }
}

#[derive(Resource)]
pub(crate) struct Stage {
    pub source: Source,
    pub level: Arc<Playable>,
    /// The level that was in hand when a scratch level took its place.
    pub kept: Option<Ticket>,
}

impl Stage {
    /// The label of the way from a scratch level to the one that was kept.
    pub(super) fn way_back(&self) -> Option<String> {
        self.kept.as_ref().map(|kept| format!("Go to {}", kept.level.title()))
    }

    pub fn ticket(&self, robot: &Robot) -> Ticket {
        Ticket {
            source: self.source.clone(),
            level: Arc::clone(&self.level),
            history: Some(robot.session.history()),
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
    app.add_systems(Turn, change_level.after(Step::Command).before(Step::Movement));
}

/// Puts `ticket` in the player's hands, with its moves replayed as far as they are legal.
pub(crate) fn spawn_stage(
    commands: &mut Commands,
    ticket: Ticket,
    kept: Option<Ticket>,
    is_hinting: bool,
) {
    let Ticket { source, level, history } = ticket;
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
    commands.insert_resource(Stage { source, level, kept });
}

fn change_level(
    mut commands: Commands,
    current: Res<Current>,
    (stage, attempts): (Res<Stage>, Res<Attempts>),
    (robot, ghost): (Single<&Robot>, Single<&Ghost>),
    on_stage: Query<Entity, With<OnStage>>,
    mut camera: ResMut<BoardCamera>,
    mut screens: ResMut<Screens>,
) {
    let (Action::Play(ticket) | Action::Replace(ticket)) = &current.action else { return };
    let is_same_level = ticket.source == stage.source;
    let is_scratch = |source: &Source| matches!(source, Source::Scratch(_));
    let kept = match (is_scratch(&stage.source), is_scratch(&ticket.source)) {
        (false, true) => Some(stage.ticket(&robot)),
        (true, true) => stage.kept.clone(),
        (_, false) => None,
    };
    if !is_same_level {
        *camera = BoardCamera::default();
    }
    // A show is about the board that it began on.
    screens.end_shows();
    on_stage.iter().for_each(|entity| commands.entity(entity).despawn());
    spawn_stage(
        &mut commands,
        attempts.resume((**ticket).clone()),
        kept,
        is_same_level && ghost.is_hinting,
    );
}
