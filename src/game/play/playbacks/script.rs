//! A level that plays itself, through the same systems as the player's.

use bevy::prelude::*;

use super::{
    super::rules::{Intent, PlaySession},
    Playback,
};
use crate::{
    Move,
    game::{
        controls::Command,
        input::InputQueue,
        schedule::Phase,
        world::{self, LevelAnimation, Robot},
    },
    picture::THEME,
    puzzle::{Position, Puzzle, Session},
};

/// The share of a step for which the robot moves. It rests for the remainder.
const MOVING: f32 = 0.7;

/// Moves to make, one for each step of the reel of the level's parent.
#[derive(Component)]
struct Script {
    moves: Vec<Move>,
    /// How many of them the level has been asked to stand after.
    asked: usize,
}

#[derive(EntityEvent, Clone)]
struct Drive {
    entity: Entity,
    command: Command,
}

/// A level that stands at `from`, and makes `moves` as the reel of `parent` runs.
pub(crate) fn spawn_scripted<'a>(
    commands: &'a mut Commands,
    parent: Entity,
    puzzle: &Puzzle,
    from: Position,
    moves: Vec<Move>,
    robot: Robot,
) -> EntityCommands<'a> {
    let motion = LevelAnimation::resting(from.clone()).paced(MOVING * THEME.timing.ghost_step);
    commands.spawn((
        world::level(puzzle.clone(), motion, robot),
        PlaySession(Session::new(from)),
        Script { moves, asked: 0 },
        ChildOf(parent),
    ))
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_reel.in_set(Phase::Gather)).add_observer(drive);
}

fn follow_reel(
    levels: Query<(Entity, &mut Script, &ChildOf)>,
    reels: Query<&Playback>,
    mut inputs: ResMut<InputQueue>,
) -> Result {
    for (entity, mut script, parent) in levels {
        let wanted = reels.get(parent.parent())?.steps_begun().min(script.moves.len());
        while script.asked != wanted {
            let (command, asked) = match script.asked {
                asked if asked < wanted => (Command::Move(script.moves[asked]), asked + 1),
                asked if asked == wanted + 1 => (Command::Undo, wanted),
                _ => (Command::Restart, 0),
            };
            script.asked = asked;
            inputs.push(Drive { entity, command });
        }
    }
    Ok(())
}

fn drive(drive: On<Drive>, mut intents: Query<&mut Intent>) {
    // Its show may have ended while this waited for its turn.
    if let Ok(mut intent) = intents.get_mut(drive.entity) {
        intent.0 = Some(drive.command);
    }
}
