//! Opens and closes the editor. It opens from play, from the title screen, from a menu, or on a
//! file that arrives. When it closes, the draft usually becomes the level that is played.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Draft, EDITOR, Editor, draft::UndoStep};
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

/// Opens the editor on the draft at this index in [`Editor::unsaved`].
#[derive(Event, Clone)]
pub(crate) struct ResumeDraft(pub usize);

/// Opens the editor on the level at this source, or on its unsaved work if it has some.
#[derive(Event, Clone)]
pub(crate) struct EditLevel(pub Source);

pub(super) fn plugin(app: &mut App) {
    let command_systems = (
        edit_active_level.run_if(command_on(PLAY, Command::Editor)),
        open_editor_screen.run_if(command_on(Screen::TITLE, Command::Editor)),
        leave_editor.run_if(any_command_on(EDITOR)),
    );
    app.add_systems(Turn, command_systems.in_set(TurnStep::Command));
    app.add_systems(Turn, mark_as_assisted.run_if(on_top(EDITOR)).in_set(TurnStep::Win));
    app.add_observer(edit_level)
        .add_observer(resume_draft)
        .add_observer(edit_received_level)
        .add_observer(edit_opened_file);
}

/// Shows the editor, with the camera reset.
fn open_editor_screen(mut screens: ResMut<Screens>, mut camera: ResMut<BoardCamera>) {
    *camera = BoardCamera::default();
    screens.open(EDITOR);
}

/// Opens the editor on the level that is being played. The camera stays where it is.
fn edit_active_level(
    active: ActiveLevel,
    catalog: Res<Catalog>,
    mut editor: ResMut<Editor>,
    mut screens: ResMut<Screens>,
) {
    let info = active.info();
    editor.open(Draft::load(info.source.clone(), &info.level, &catalog));
    screens.open(EDITOR);
}

fn edit_level(
    edit: On<EditLevel>,
    mut commands: Commands,
    catalog: Res<Catalog>,
    received: Res<ReceivedLevels>,
    mut editor: ResMut<Editor>,
) {
    let EditLevel(source) = edit.event();
    // The catalog does not list received levels.
    let fallback = match received.get(source).and_then(|stored| stored.level().ok()) {
        Some(playable) => playable.level.clone(),
        None => Draft::blank().level,
    };
    editor.open(Draft::load(source.clone(), &fallback, &catalog));
    commands.run_system_cached(open_editor_screen);
}

fn resume_draft(resume: On<ResumeDraft>, mut commands: Commands, mut editor: ResMut<Editor>) {
    let ResumeDraft(index) = *resume.event();
    editor.resume(index);
    commands.run_system_cached(open_editor_screen);
}

/// Handles a level that arrives while the editor is on top. A file becomes a draft of its own.
/// A paste replaces the open draft's puzzle, and also its metadata if the paste has any.
fn edit_received_level(
    arrival: On<LevelReceived>,
    mut commands: Commands,
    screens: Res<Screens>,
    mut editor: ResMut<Editor>,
    mut received: ResMut<ReceivedLevels>,
) {
    if screens.top() != EDITOR {
        return;
    }
    let new_level = &arrival.parsed.level;
    if arrival.is_file {
        let source = received.receive(&arrival.parsed);
        editor.open(Draft::new(source, new_level.clone()));
        commands.run_system_cached(open_editor_screen);
        return;
    }
    editor.draft.change(UndoStep::New, |level| {
        level.puzzle = new_level.puzzle.clone();
        if new_level.metadata != Metadata::default() {
            level.metadata = new_level.metadata.clone();
        }
    });
}

/// Edits a file of one level that is opened while the editor is on top.
fn edit_opened_file(opened: On<FileOpened>, mut commands: Commands, screens: Res<Screens>) {
    if screens.top() == EDITOR && opened.is_only_level {
        commands.trigger(EditLevel(opened.source.clone()));
    }
}

/// The editor's key plays the draft. So does Back, if the editor was opened from play.
fn leave_editor(
    mut commands: Commands,
    current: Res<CurrentRequest>,
    editor: Res<Editor>,
    active: ActiveLevel,
    attempts: Res<Attempts>,
    screens: Res<Screens>,
    mut notices: ResMut<Notices>,
) {
    let is_back = current.command == Some(Command::Back);
    let returns_to_play = is_back && screens.contains(PLAY);
    if current.command == Some(Command::Editor) || returns_to_play {
        commands.trigger(OpenLevel(draft_to_open(&editor.draft, &active, &attempts)));
    } else if is_back && editor.draft.is_unsaved() {
        notices.info(tr!("editor-work-kept"));
    }
}

/// `draft` as a level to play, with the player's moves to replay on it.
fn draft_to_open(draft: &Draft, active: &ActiveLevel, attempts: &Attempts) -> LevelToOpen {
    let info = active.info();
    let edited = draft.level_to_play();
    let level = if edited == info.level.level {
        Arc::clone(&info.level)
    } else {
        PlayableLevel::new(edited)
    };

    let is_active_level = draft.source == info.source;
    let mut history =
        if is_active_level { active.session().history() } else { attempts.history_of(&level) };
    history.mark_assisted();
    let unaided_win_on = if is_active_level { active.to_reopen().unaided_win_on } else { None };

    LevelToOpen {
        source: draft.source.clone(),
        level,
        history: Some(history),
        is_draft: draft.is_unsaved(),
        unaided_win_on,
    }
}

/// Editing the active level counts as an assist, because the editor shows the solution.
fn mark_as_assisted(mut commands: Commands, active: ActiveLevel, editor: Res<Editor>) {
    if editor.draft.source == active.info().source {
        commands.trigger(AssistUsed);
    }
}
