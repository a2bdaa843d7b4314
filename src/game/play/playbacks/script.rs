//! A level that plays itself. Its script sends commands through the same queue and the same systems
//! as the player's keys.

use bevy::prelude::*;

use super::playback::Playback;
use crate::{
    Move,
    game::{
        controls::Command,
        input::InputQueue,
        play::session::{Intent, PlaySession},
        schedule::Phase,
        world::{self, GhostPath, Grid, LevelAnimation, Robot},
    },
    picture::THEME,
    puzzle::{Position, Puzzle, Session, Transition},
};

/// The fraction of a step in which the robot moves. It rests for the remainder.
const MOVING_FRACTION: f32 = 0.7;

/// A level that is more moves than this behind its playback jumps, as after a drag of the slider.
const MAX_ANIMATED_MOVES: usize = 3;

/// The moves that a level makes, one for each step of its parent's [`Playback`].
#[derive(Component)]
struct MoveScript {
    start: Position,
    moves: Vec<Move>,
    /// How many of them the level will have made once all queued commands have had their turn.
    moves_queued: usize,
}

/// Puts a scripted level in the position after this many of its moves, with no animation.
#[derive(EntityEvent, Clone)]
struct JumpToMove {
    entity: Entity,
    moves_made: usize,
}

/// A command from a script to its level.
#[derive(EntityEvent, Clone)]
struct ScriptCommand {
    entity: Entity,
    command: Command,
}

/// Spawns a level that starts at `from`, and makes `moves` as the [`Playback`] on `parent` runs.
pub(crate) fn spawn_scripted_level<'a>(
    commands: &'a mut Commands,
    parent: Entity,
    puzzle: &Puzzle,
    from: Position,
    moves: Vec<Move>,
    robot: Robot,
) -> EntityCommands<'a> {
    commands.spawn((
        world::level(puzzle.clone(), resting_in(from.clone()), robot),
        PlaySession(Session::new(from.clone())),
        MoveScript { start: from, moves, moves_queued: 0 },
        ChildOf(parent),
    ))
}

/// The animation of a scripted level that is at rest in `position`.
fn resting_in(position: Position) -> LevelAnimation {
    LevelAnimation::resting(position)
        .with_seconds_per_move(MOVING_FRACTION * THEME.timing.ghost_step)
}

/// The moves of `path`, for a script to make.
pub(super) fn moves_of(path: &[Transition]) -> Vec<Move> {
    path.iter().map(|transition| transition.sweep.step).collect()
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, queue_script_commands.in_set(Phase::Input));
    // This reads the levels' animations, which advance in `Phase::React`.
    app.add_systems(Update, update_path_progress.after(Phase::React).before(Phase::Output));
    app.add_observer(set_script_intent);
    app.add_observer(jump_to_move);
}

/// Queues the commands that bring each scripted level to its playback's position.
fn queue_script_commands(
    levels: Query<(Entity, &mut MoveScript, &ChildOf)>,
    playbacks: Query<&Playback>,
    mut inputs: ResMut<InputQueue>,
) -> Result {
    for (entity, mut script, child_of) in levels {
        let playback = playbacks.get(child_of.parent())?;
        let target = playback.steps_started().min(script.moves.len());
        let queued = script.moves_queued;
        if (queued..=queued + MAX_ANIMATED_MOVES).contains(&target) {
            for &step in &script.moves[queued..target] {
                inputs.push(ScriptCommand { entity, command: Command::Move(step) });
            }
        } else if target + 1 == queued {
            inputs.push(ScriptCommand { entity, command: Command::Undo });
        } else {
            inputs.push(JumpToMove { entity, moves_made: target });
        }
        script.moves_queued = target;
    }
    Ok(())
}

fn set_script_intent(event: On<ScriptCommand>, mut intents: Query<&mut Intent>) {
    // The playback may have ended while the command waited for its turn.
    if let Ok(mut intent) = intents.get_mut(event.entity) {
        intent.0 = Some(event.command);
    }
}

fn jump_to_move(
    jump: On<JumpToMove>,
    mut levels: Query<(&MoveScript, &Grid, &mut PlaySession, &mut LevelAnimation)>,
) {
    let Ok((script, grid, mut session, mut animation)) = levels.get_mut(jump.entity) else {
        return;
    };
    session.0 = Session::new(script.start.clone());
    let moves = script.moves[..jump.moves_made].iter().copied();
    for transition in grid.board.play_moves(script.start.clone(), moves) {
        session.advance(transition);
    }
    *animation = resting_in(session.position().clone());
}

/// Updates how many moves of a scripted level's ghost path are done.
fn update_path_progress(
    paths: Query<(&mut GhostPath, &ChildOf)>,
    levels: Query<(&PlaySession, &LevelAnimation), With<MoveScript>>,
) {
    for (mut path, child_of) in paths {
        let Ok((session, animation)) = levels.get(child_of.parent()) else { continue };
        let moves_made = session.move_count() as usize;
        // The last move is done only when its animation has ended.
        path.moves_made =
            if animation.is_at_rest() { moves_made } else { moves_made.saturating_sub(1) };
    }
}
