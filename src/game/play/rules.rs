//! The first steps of a turn: a command becomes an intent, then a proposed move, then a move or a
//! bump.
//!
//! These systems run on every level that is being played, by the player or by a script. They hold
//! no rule of their own: `Board::step` decides what a move does.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    PLAY,
    active_level::LevelInfo,
    session::{Intent, PlaySession, ProposedMove, WinStatus},
};
use crate::{
    game::{
        controls::Command,
        input::{CurrentRequest, any_command_on},
        schedule::{Turn, TurnStep},
        world::{BoardCamera, Grid, LastRefusal, LevelEvent, LevelEventKind},
    },
    picture::Clip,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (
            set_player_intent.run_if(any_command_on(PLAY)).in_set(TurnStep::Command),
            apply_intents.in_set(TurnStep::Movement),
            check_collisions.in_set(TurnStep::Collision),
        ),
    );
}

/// Passes the player's command to the active level, and makes the camera follow the robot again.
fn set_player_intent(
    current: Res<CurrentRequest>,
    mut intent: Single<&mut Intent, With<LevelInfo>>,
    mut camera: ResMut<BoardCamera>,
) {
    let moves_the_robot = matches!(
        current.command,
        Some(Command::Move(_) | Command::Undo | Command::Redo | Command::Restart)
    );
    if moves_the_robot {
        intent.0 = current.command;
        camera.is_following = true;
    }
}

/// The components that [`apply_intents`] works on.
#[derive(QueryData)]
#[query_data(mutable)]
struct MovementData {
    entity: Entity,
    intent: &'static mut Intent,
    session: &'static mut PlaySession,
    proposed_move: &'static mut ProposedMove,
    win_status: &'static WinStatus,
}

/// The movement step: proposes the move that each level intends. Undo, redo and restart cannot be
/// refused, so they happen here.
fn apply_intents(levels: Query<MovementData>, mut events: MessageWriter<LevelEvent>) {
    for mut level in levels {
        let Some(command) = level.intent.0.take() else { continue };
        let change = match command {
            Command::Move(step) => {
                if !level.win_status.is_solved() {
                    level.proposed_move.0 = Some(step);
                }
                continue;
            }
            Command::Undo => level.session.undo(),
            Command::Redo => level.session.redo(),
            Command::Restart => level.session.restart(),
            _ => continue,
        };
        if let Some(change) = change {
            let kind = LevelEventKind::ClipQueued(Clip::Change(change));
            events.write(LevelEvent { level: level.entity, kind });
        }
    }
}

/// The components that [`check_collisions`] works on.
#[derive(QueryData)]
#[query_data(mutable)]
struct CollisionData {
    entity: Entity,
    grid: &'static Grid,
    proposed_move: &'static mut ProposedMove,
    session: &'static mut PlaySession,
    last_refusal: &'static mut LastRefusal,
}

/// The collision step: checks each proposed move against the rules. A legal move is added to the
/// session. After a refused move the robot bumps, and the reason is shown until it next moves.
fn check_collisions(levels: Query<CollisionData>, mut events: MessageWriter<LevelEvent>) {
    for mut level in levels {
        let Some(step) = level.proposed_move.0.take() else {
            // Undo, redo and restart clear the reason too.
            if level.session.is_changed() {
                level.last_refusal.0 = None;
            }
            continue;
        };
        let clip = match level.grid.board.step(level.session.position(), step) {
            Ok(transition) => {
                level.last_refusal.0 = None;
                Clip::Change(level.session.advance(transition))
            }
            Err(refusal) => {
                level.last_refusal.0 = Some(refusal);
                Clip::Bump(level.session.position().clone(), refusal)
            }
        };
        events.write(LevelEvent { level: level.entity, kind: LevelEventKind::ClipQueued(clip) });
    }
}
