//! Lets a player who cannot see the board play it. Moves are announced, and keys describe the board.
//!
//! The texts on the screen, such as a hint or a win, need nothing here: `ui` reads those out.

mod cell_reader;
mod cells;
mod sentences;

use bevy::prelude::*;

use super::{PLAY, active_level::ActiveLevel, clue::ShownClue};
use crate::{
    game::{
        controls::Command,
        input::{CurrentRequest, any_command_on},
        notices::{Announcements, Notices},
        schedule::{Phase, Screens, Turn, TurnStep},
        ui::KeyLabels,
        world::{LevelEvent, LevelEventKind},
    },
    picture::Clip,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(cell_reader::plugin);
    app.add_systems(
        Turn,
        describe_on_command.run_if(any_command_on(PLAY)).in_set(TurnStep::Command),
    );
    app.add_systems(
        Update,
        (announce_level, announce_moves, announce_clue).chain().in_set(Phase::Output),
    );
}

/// The description is a notice, so that a player with some sight can read it too.
fn describe_on_command(
    current: Res<CurrentRequest>,
    active: ActiveLevel,
    mut notices: ResMut<Notices>,
) {
    let (board, position) = (active.board(), active.position());
    match current.command {
        Some(Command::Surroundings) => notices.info(sentences::surroundings(board, position)),
        Some(Command::DescribeBoard) => notices.info(sentences::whole_board(board, position)),
        _ => {}
    }
}

/// Describes each level when the player first gets to steer it. The keys are named only once.
fn announce_level(
    active: ActiveLevel,
    screens: Res<Screens>,
    keys: KeyLabels,
    mut announced: Local<Option<Entity>>,
    mut announcements: ResMut<Announcements>,
) {
    if screens.top() != PLAY || *announced == Some(active.entity()) {
        return;
    }
    announcements.say(tr!("say-sentence", text = active.info().texts().title()));
    announcements.say(sentences::whole_board(active.board(), active.position()));
    if announced.is_none() {
        announcements.say(tr!(
            "say-keys",
            surroundings = keys.label(Command::Surroundings),
            board = keys.label(Command::DescribeBoard),
            cells = keys.label(Command::ReadCells),
        ));
    }
    *announced = Some(active.entity());
}

fn announce_moves(
    mut events: MessageReader<LevelEvent>,
    active: ActiveLevel,
    keys: KeyLabels,
    mut announcements: ResMut<Announcements>,
) {
    for event in events.read().filter(|event| event.level == active.entity()) {
        announcements.say(match &event.kind {
            LevelEventKind::ClipQueued(Clip::Change(change)) => sentences::change(change),
            LevelEventKind::ClipQueued(Clip::Bump(_, refusal)) => sentences::refusal(*refusal),
            LevelEventKind::Won => tr!("say-won", key = keys.label(Command::Confirm)),
            _ => continue,
        });
    }
}

/// A clue speaks of a frame or a ghost on the board. This says where those are.
fn announce_clue(
    clue: Single<&ShownClue, Changed<ShownClue>>,
    active: ActiveLevel,
    mut announcements: ResMut<Announcements>,
) {
    if let ShownClue::FromSolver(shown) = *clue
        && let Some(text) = sentences::clue_marks(shown, active.position())
    {
        announcements.say(text);
    }
}
