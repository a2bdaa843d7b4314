//! Moves the cursor of the pack's screen, and the level under it, by keys and gamepad.

use bevy::prelude::*;

use super::{
    contents::PackContents,
    grid::{GridColumns, rows},
};
use crate::{
    Move,
    game::{
        catalog::LevelKey,
        controls::{Command, KeyPress},
        input::{CurrentRequest, InputQueue, Request, add_keymap, any_command_on},
        packs::{PACK, PackSelection, change::PackChange},
        schedule::{MoveCursor, Screens, Turn, TurnStep},
    },
};

/// Page Up and Page Down move the cursor by so many rows.
const ROWS_PER_PAGE: isize = 4;

/// Selects this level, and makes this change to it.
#[derive(Event, Clone)]
pub(super) struct ChangeLevel(pub LevelKey, pub PackChange);

/// Moves the level under the cursor by one place, or up or down by one row.
#[derive(Event, Clone)]
struct CarryLevel(Move);

/// Moves the cursor down by so many rows, or as far as it can go.
#[derive(Event, Clone)]
struct JumpRows(isize);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(GridColumns(1));
    add_keymap(app, PACK, request_for_key);
    app.add_observer(change_level).add_observer(carry_level).add_observer(jump_rows);
    app.add_systems(Turn, handle_command.run_if(any_command_on(PACK)).in_set(TurnStep::Command));
}

/// Shift and a direction move the level. The keys of the robot's turns jump, as Home, End and the
/// page keys are among them.
fn request_for_key(press: &KeyPress, bound: Option<Command>) -> Option<Request> {
    let step = match (press.arrow(), bound) {
        (Some(step), _) | (_, Some(Command::Move(step))) => step,
        _ => return None,
    };
    let request: Request = match step {
        Move::UpLeft => MoveCursor(0).into(),
        Move::DownLeft => JumpRows(isize::MAX).into(),
        Move::UpRight => JumpRows(-ROWS_PER_PAGE).into(),
        Move::DownRight => JumpRows(ROWS_PER_PAGE).into(),
        _ if press.shift => CarryLevel(step).into(),
        _ => return None,
    };
    Some(request.repeating())
}

fn handle_command(
    current: Res<CurrentRequest>,
    contents: Res<PackContents>,
    columns: Res<GridColumns>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    let cursor = contents.cursor(&screens);
    let Some(slot) = contents.slots.get(cursor) else { return };
    let count = contents.slots.len();
    let to_row = |offset: isize| {
        slot_in_row(&contents, columns.0, cursor, |row, count| (row + offset).rem_euclid(count))
    };
    match current.command {
        Some(Command::Confirm) => inputs.push_next(slot.request()),
        Some(Command::Move(Move::Left)) => screens.set_focus((cursor + count - 1) % count),
        Some(Command::Move(Move::Right)) => screens.set_focus((cursor + 1) % count),
        Some(Command::Move(Move::Up)) => screens.set_focus(to_row(-1)),
        Some(Command::Move(Move::Down)) => screens.set_focus(to_row(1)),
        // These come from a gamepad's shoulder buttons and triggers.
        Some(Command::Move(Move::UpLeft)) => inputs.push_next(CarryLevel(Move::Left)),
        Some(Command::Move(Move::UpRight)) => inputs.push_next(CarryLevel(Move::Right)),
        Some(Command::Move(Move::DownLeft)) => inputs.push_next(CarryLevel(Move::Up)),
        Some(Command::Move(Move::DownRight)) => inputs.push_next(CarryLevel(Move::Down)),
        _ => {}
    }
}

fn jump_rows(
    jump: On<JumpRows>,
    contents: Res<PackContents>,
    columns: Res<GridColumns>,
    mut screens: ResMut<Screens>,
) {
    // A jump stops above the toolbar.
    let choose_row = |row: isize, count: isize| row.saturating_add(jump.0).min(count - 2).max(0);
    let slot = slot_in_row(&contents, columns.0, contents.cursor(&screens), choose_row);
    screens.set_focus(slot);
}

/// The slot in the same column as `cursor`, in another row. `choose_row` is given the cursor's row
/// and the number of rows.
fn slot_in_row(
    contents: &PackContents,
    columns: usize,
    cursor: usize,
    choose_row: impl Fn(isize, isize) -> isize,
) -> usize {
    let rows = rows(contents, columns);
    let Some(row) = rows.iter().position(|row| row.contains(&cursor)) else { return cursor };
    let target = &rows[choose_row(row as isize, rows.len() as isize) as usize];
    (target.start + cursor - rows[row].start).min(target.end - 1)
}

fn carry_level(
    carry: On<CarryLevel>,
    mut commands: Commands,
    contents: Res<PackContents>,
    columns: Res<GridColumns>,
    screens: Res<Screens>,
) {
    let cursor = contents.cursor(&screens);
    let Some(level) = contents.slots.get(cursor).and_then(|slot| slot.level()) else { return };
    let is_onward = matches!(carry.0, Move::Right | Move::Down);
    let is_at_end =
        if is_onward { cursor + 1 == contents.buttons().start } else { level.index == default() };
    if !is_at_end {
        let steps = if matches!(carry.0, Move::Up | Move::Down) { columns.0 } else { 1 };
        commands
            .trigger(ChangeLevel(level.key.clone(), PackChange::ShiftLevel { is_onward, steps }));
    }
}

fn change_level(
    request: On<ChangeLevel>,
    mut commands: Commands,
    mut selection: ResMut<PackSelection>,
) {
    let ChangeLevel(key, change) = request.clone();
    selection.level = key;
    commands.trigger(change);
}
