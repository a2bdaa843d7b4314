//! Moves the map's cursor with keys or a gamepad.
//!
//! The two directions along the route go from level to level. The two across it go onto a side path
//! and back, or else from chapter to chapter. The diagonals go from pack to pack.

use bevy::prelude::*;

use super::{
    MAP,
    list::{LevelList, MapContents},
};
use crate::{
    Move,
    game::{
        controls::Command,
        input::{CurrentRequest, InputQueue, any_command_on},
        schedule::{Screens, Turn, TurnStep},
    },
    picture::map::Direction,
};

/// A jump within a long chapter passes this many levels.
const SHORT_JUMP: usize = 10;
/// A jump within a large pack passes this many levels.
const LONG_JUMP: usize = 100;

/// The way that the route runs. Drawing sets it, and the keys follow it.
#[derive(Resource)]
pub(super) struct RouteDirection(pub Direction);

/// Lets keys and gamepads work the map.
pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RouteDirection(Direction::Right));
    app.add_systems(Turn, navigate_map.run_if(any_command_on(MAP)).in_set(TurnStep::Command));
}

fn navigate_map(
    current: Res<CurrentRequest>,
    list: LevelList,
    direction: Res<RouteDirection>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    let map = list.contents();
    let cursor = screens.focus(MAP).min(map.levels.len() - 1);
    match current.command {
        Some(Command::Confirm) => inputs.push_next(map.levels[cursor].request()),
        Some(Command::Move(step)) => {
            screens.set_focus(cursor_after(step, cursor, &map, direction.0))
        }
        _ => {}
    }
}

/// Where `step` takes the cursor.
fn cursor_after(step: Move, cursor: usize, map: &MapContents, direction: Direction) -> usize {
    let (rows, columns) = step.direction();
    // Side paths lie above a route that runs to the right, and to the right of one that runs down.
    let (along, across, towards_side) = match direction {
        Direction::Right => (columns, rows, rows < 0),
        Direction::Down => (rows, columns, columns > 0),
    };
    if step.is_turn() {
        return long_jump(cursor, map, rows > 0);
    }
    if along != 0 {
        return cursor.saturating_add_signed(along as isize).min(map.levels.len() - 1);
    }
    let side_step =
        if towards_side { side_path_from(cursor, map) } else { main_path_from(cursor, map) };
    side_step.unwrap_or_else(|| {
        let landings = map.chapters.iter().flat_map(|it| it.levels.clone().step_by(SHORT_JUMP));
        jump(cursor, &landings.collect::<Vec<usize>>(), across > 0)
    })
}

/// The challenge whose side path starts at the level under the cursor.
fn side_path_from(cursor: usize, map: &MapContents) -> Option<usize> {
    let next = cursor + 1;
    let has_next = map.chapter_of(cursor).levels.contains(&next);
    let is_fork = has_next && map.levels[next].is_challenge() && !map.levels[cursor].is_challenge();
    is_fork.then_some(next)
}

/// The level where the side path to the challenge under the cursor starts.
fn main_path_from(cursor: usize, map: &MapContents) -> Option<usize> {
    if !map.levels[cursor].is_challenge() {
        return None;
    }
    let mut earlier = map.chapter_of(cursor).levels.start..cursor;
    earlier.rfind(|&index| !map.levels[index].is_challenge())
}

/// The start of the next or the previous pack, or a place on the way if that is far.
pub(super) fn long_jump(cursor: usize, map: &MapContents, forwards: bool) -> usize {
    let landings = map.packs.iter().flat_map(|pack| pack.levels.clone().step_by(LONG_JUMP));
    jump(cursor, &landings.collect::<Vec<usize>>(), forwards)
}

/// The nearest of `landings` after or before `cursor`. It wraps round at both ends.
fn jump(cursor: usize, landings: &[usize], forwards: bool) -> usize {
    let landing = if forwards {
        landings.iter().find(|&&landing| landing > cursor).or(landings.first())
    } else {
        landings.iter().rfind(|&&landing| landing < cursor).or(landings.last())
    };
    landing.copied().unwrap_or(cursor)
}
