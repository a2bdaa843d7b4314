//! Into the editor and out of it: from play, from the list of unsaved work, and from outside.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Draft, EDITOR, Editor};
use crate::{
    game::{
        catalog::{Catalog, PlayableLevel, ReceivedLevels, Source},
        controls::Command,
        input::{CurrentRequest, any_command_on, command_on},
        notices::Notices,
        play::{ActiveLevel, AssistUsed, Attempts, LevelToOpen, OpenLevel, PLAY},
        schedule::{Screen, Screens, Turn, TurnStep, on_top},
        sharing::{FileOpened, LevelReceived},
        world::BoardCamera,
    },
    level::Metadata,
};

/// Takes up the unsaved work at this place in its list.
#[derive(Event, Clone)]
pub(crate) struct ResumeDraft(pub usize);

/// Opens the editor on a listed level, or on the unsaved work that it has.
#[derive(Event, Clone)]
pub(crate) struct EditLevel(pub Source);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        enter_from_play.run_if(command_on(PLAY, Command::Editor)),
        enter.run_if(command_on(Screen::TITLE, Command::Editor)),
        leave.run_if(any_command_on(EDITOR)),
    );
    app.add_systems(
        Turn,
        (
            systems.in_set(TurnStep::Command),
            mark_assistance.run_if(on_top(EDITOR)).in_set(TurnStep::Win),
        ),
    );
    app.add_observer(edit)
        .add_observer(resume)
        .add_observer(take_received)
        .add_observer(take_opened);
}

fn enter(mut screens: ResMut<Screens>, mut camera: ResMut<BoardCamera>) {
    *camera = BoardCamera::default();
    screens.open(EDITOR);
}

fn enter_from_play(
    hand: ActiveLevel,
    catalog: Res<Catalog>,
    mut editor: ResMut<Editor>,
    mut screens: ResMut<Screens>,
) {
    editor.open(Draft::of(hand.info().source.clone(), &hand.info().level, &catalog));
    screens.open(EDITOR);
}

fn resume(index: On<ResumeDraft>, mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.resume(index.0);
    commands.run_system_cached(enter);
}

/// The edited level goes into the player's hands, with their moves replayed on it.
fn leave(
    mut commands: Commands,
    current: Res<CurrentRequest>,
    editor: Res<Editor>,
    (hand, attempts): (ActiveLevel, Res<Attempts>),
    screens: Res<Screens>,
    mut notices: ResMut<Notices>,
) {
    let (draft, stage) = (&editor.draft, hand.info());
    match current.command {
        Some(Command::Editor) => {}
        Some(Command::Back) if screens.contains(PLAY) => {}
        Some(Command::Back) if draft.is_unsaved() => {
            return notices.info("Your unsaved work is kept. It is in the level list.");
        }
        _ => return,
    }
    let level = draft.to_play();
    let level = if level == stage.level.level {
        Arc::clone(&stage.level)
    } else {
        PlayableLevel::new(level)
    };
    let mut history = if draft.source == stage.source {
        hand.session().history()
    } else {
        attempts.history_of(&level)
    };
    history.mark_assisted();
    commands.trigger(OpenLevel(LevelToOpen {
        source: draft.source.clone(),
        level,
        history: Some(history),
        is_draft: draft.is_unsaved(),
        unaided_win_on: hand.to_reopen().unaided_win_on.filter(|_| draft.source == stage.source),
    }));
}

/// The editor shows the solution.
fn mark_assistance(mut commands: Commands, hand: ActiveLevel, editor: Res<Editor>) {
    if editor.draft.source == hand.info().source {
        commands.trigger(AssistUsed);
    }
}

/// A file is a draft of its own. A paste takes the place of the board, and of the words if it has any.
fn take_received(
    received: On<LevelReceived>,
    mut commands: Commands,
    screens: Res<Screens>,
    mut editor: ResMut<Editor>,
    mut levels: ResMut<ReceivedLevels>,
) {
    let LevelReceived { parsed: reading, is_file } = received.event();
    let new = &reading.level;
    if screens.top() != EDITOR {
        return;
    }
    if *is_file {
        editor.open(Draft::new(levels.receive(reading), new.clone()));
        return commands.run_system_cached(enter);
    }
    editor.draft.change(false, |level| {
        level.puzzle = new.puzzle.clone();
        if new.metadata != Metadata::default() {
            level.metadata = new.metadata.clone();
        }
    });
}

fn take_opened(opened: On<FileOpened>, mut commands: Commands, screens: Res<Screens>) {
    if screens.top() == EDITOR && opened.is_alone {
        commands.trigger(EditLevel(opened.source.clone()));
    }
}

fn edit(
    source: On<EditLevel>,
    mut commands: Commands,
    catalog: Res<Catalog>,
    received: Res<ReceivedLevels>,
    mut editor: ResMut<Editor>,
) {
    let stored = received.get(&source.0).and_then(|stored| stored.level().ok());
    let fallback = stored.map_or_else(|| Draft::blank().level, |stored| stored.level.clone());
    editor.open(Draft::of(source.0.clone(), &fallback, &catalog));
    commands.run_system_cached(enter);
}
