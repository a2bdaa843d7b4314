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
        world::{self, GhostPath, LevelAnimation, Robot},
    },
    picture::THEME,
    puzzle::{Position, Puzzle, Session, Transition},
};

/// The fraction of a step in which the robot moves. It rests for the remainder.
const MOVING_FRACTION: f32 = 0.7;

/// The moves that a level makes, one for each step of its parent's [`Playback`].
#[derive(Component)]
struct MoveScript {
    moves: Vec<Move>,
    /// How many of them the level will have made once all queued commands have had their turn.
    moves_queued: usize,
}

impl MoveScript {
    /// The next command that brings the level nearer to having made `target` moves. It counts as
    /// queued. `None` if no more are needed.
    fn next_command(&mut self, target: usize) -> Option<Command> {
        if self.moves_queued == target {
            None
        } else if self.moves_queued < target {
            let step = self.moves[self.moves_queued];
            self.moves_queued += 1;
            Some(Command::Move(step))
        } else if self.moves_queued == target + 1 {
            self.moves_queued = target;
            Some(Command::Undo)
        } else {
            self.moves_queued = 0;
            Some(Command::Restart)
        }
    }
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
    let seconds_per_move = MOVING_FRACTION * THEME.timing.ghost_step;
    let animation = LevelAnimation::resting(from.clone()).with_seconds_per_move(seconds_per_move);
    commands.spawn((
        world::level(puzzle.clone(), animation, robot),
        PlaySession(Session::new(from)),
        MoveScript { moves, moves_queued: 0 },
        ChildOf(parent),
    ))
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
        while let Some(command) = script.next_command(target) {
            inputs.push(ScriptCommand { entity, command });
        }
    }
    Ok(())
}

fn set_script_intent(event: On<ScriptCommand>, mut intents: Query<&mut Intent>) {
    // The playback may have ended while the command waited for its turn.
    if let Ok(mut intent) = intents.get_mut(event.entity) {
        intent.0 = Some(event.command);
    }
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
