//! Saves or downloads a draft, and reports the result to the author.

use std::{io, path::PathBuf, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Draft, Editor,
    conflict::CONFLICT,
    save_plan::{PlannedSave, SaveDraft, SavePlan, SavePlanner, save_as_folder},
};
use crate::{
    game::{
        catalog::{Catalog, PlayableLevel, ReceivedLevels, Rescan, ShowPack, Source, digest},
        input::reply,
        notices::Notices,
        platform::{self, AppPaths, DialogKind, IS_BROWSER, disk},
        play::{ActiveLevel, LevelToOpen, UpdateLevel},
        schedule::Screens,
        sharing::{AskForPath, unused_path},
        ui::AskForText,
    },
    level::pack::{self, file_stem_for},
};

/// Asks the author for a file to save the open draft to.
#[derive(Event, Clone)]
pub(super) struct AskWhereToSave;

/// Saves the draft that [`AskWhereToSave`] asked about. Another draft may be open by the time that
/// the author answers.
#[derive(Event, Clone)]
struct SaveDraftAs {
    /// The draft as it was when the question was asked.
    draft: Arc<Draft>,
    request: SaveDraft,
}

/// Gives the open draft to the browser as a download.
#[derive(Event, Clone)]
pub(super) struct DownloadDraft;

/// Saves the open draft. If that works, it shows the menu of the pack in this file.
#[derive(Event, Clone)]
pub(super) struct BackToPack(pub PathBuf);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_open_draft)
        .add_observer(ask_where_to_save)
        .add_observer(save_draft_as)
        .add_observer(download_draft)
        .add_observer(go_back_to_pack);
}

fn save_open_draft(request: On<SaveDraft>, mut saver: DraftSaver) {
    let draft = saver.editor.draft.without_history();
    saver.save(draft, &request);
}

fn save_draft_as(save_as: On<SaveDraftAs>, mut saver: DraftSaver) {
    let SaveDraftAs { draft: asked_about, request } = save_as.event();
    let draft = match saver.editor.drafts_mut().find(|draft| draft.id == asked_about.id) {
        Some(latest) => latest.without_history(),
        // The editor drops a draft that has no changes when it opens another.
        None => asked_about.without_history(),
    };
    saver.save(draft, request);
}

fn ask_where_to_save(
    _: On<AskWhereToSave>,
    mut commands: Commands,
    editor: Res<Editor>,
    paths: Res<AppPaths>,
) {
    commands.trigger(save_as_question(editor.draft.without_history(), &paths));
}

/// The question of Save As for `draft`. It offers a file name that is not taken.
fn save_as_question(draft: Draft, paths: &AppPaths) -> AskForPath {
    let folder = save_as_folder(&draft, paths);
    let file_name = pack::file_name(&unused_path(&folder, &draft.title()));
    let remark = if IS_BROWSER {
        tr!("editor-save-explanation-browser")
    } else {
        tr!("editor-save-explanation", folder = folder.to_string_lossy())
    };

    let draft_for_prompt = Arc::new(draft);
    let draft_for_dialog = Arc::clone(&draft_for_prompt);
    let on_typed = reply(move |typed| SaveDraftAs {
        draft: Arc::clone(&draft_for_prompt),
        request: SaveDraft::ToTypedPath(typed),
    });
    let on_chosen = reply(move |path| SaveDraftAs {
        draft: Arc::clone(&draft_for_dialog),
        request: SaveDraft::ToChosenPath(path),
    });

    let prompt = AskForText {
        title: tr!("save-as"),
        explanation: remark,
        field: tr!("field-file"),
        text: file_name.clone(),
        submit_label: tr!("save"),
        answer: on_typed,
    };
    AskForPath { folder, kind: DialogKind::Save(file_name), prompt, on_chosen }
}

fn download_draft(_: On<DownloadDraft>, mut saver: DraftSaver) {
    let draft = &saver.editor.draft;
    let file_name = format!("{}.ron", file_stem_for(&draft.title()));
    let text = saver.planner(draft).standalone_text();
    match platform::save_download(&file_name, &text) {
        Ok(location) => saver.notices.info(tr!("editor-downloaded", location = location)),
        Err(error) => {
            saver.notices.warn(tr!("editor-download-failed", cause = disk::describe_error(&error)))
        }
    }
}

fn go_back_to_pack(back: On<BackToPack>, mut commands: Commands, editor: Res<Editor>) {
    if editor.draft.is_unsaved() {
        commands.trigger(SaveDraft::ToSource);
    }
    let BackToPack(file) = back.event().clone();
    // Commands run in order, so this one sees whether the save has worked.
    commands.queue(move |world: &mut World| {
        if !world.resource::<Editor>().draft.is_unsaved() {
            world.trigger(ShowPack(file));
        }
    });
}

/// Everything that a save reads and changes.
#[derive(SystemParam)]
struct DraftSaver<'w, 's> {
    commands: Commands<'w, 's>,
    editor: ResMut<'w, Editor>,
    catalog: ResMut<'w, Catalog>,
    received: Res<'w, ReceivedLevels>,
    paths: Res<'w, AppPaths>,
    active: ActiveLevel<'w, 's>,
    screens: ResMut<'w, Screens>,
    notices: ResMut<'w, Notices>,
}

impl DraftSaver<'_, '_> {
    fn planner<'a>(&'a self, draft: &'a Draft) -> SavePlanner<'a> {
        SavePlanner { draft, catalog: &self.catalog, received: &self.received, paths: &self.paths }
    }

    /// Writes `draft`, or opens the conflict menu, or reports why the save has failed.
    fn save(&mut self, draft: Draft, request: &SaveDraft) {
        match self.planner(&draft).plan(request) {
            Ok(PlannedSave::Ready(plan)) => match self.catalog.write(&plan.path, &plan.bytes) {
                Ok(()) => self.finish_save(draft, plan),
                Err(error) => self.report_failure(draft, request, &error),
            },
            Ok(PlannedSave::Conflict) => {
                self.commands.trigger(Rescan);
                self.screens.open(CONFLICT);
            }
            Err(error) => self.report_failure(draft, request, &error),
        }
    }

    /// Warns the author. After a failed Save As, it asks for another path.
    fn report_failure(&mut self, draft: Draft, request: &SaveDraft, error: &io::Error) {
        let cause = disk::describe_error(error);
        self.notices.warn(tr!("editor-save-failed", cause = cause));
        if matches!(request, SaveDraft::ToTypedPath(_) | SaveDraft::ToChosenPath(_)) {
            self.commands.trigger(save_as_question(draft, &self.paths));
        }
    }

    /// Updates the editor, the catalog and the active level after `plan` has been written.
    fn finish_save(&mut self, mut draft: Draft, plan: SavePlan) {
        let is_being_played = draft.source == self.active.info().source;
        draft.source = plan.source.clone();
        self.mark_saved(&draft, &plan);
        self.catalog.open_unless_listed(&plan.path);
        self.screens.close(CONFLICT);
        self.report_success(&plan);
        if is_being_played {
            self.update_active_level(&draft);
        }
        self.commands.trigger(Rescan);
    }

    /// Records the save in the editor's own draft, of which `written` is a copy.
    fn mark_saved(&mut self, written: &Draft, plan: &SavePlan) {
        if let Some(draft) = self.editor.drafts_mut().find(|draft| draft.id == written.id) {
            draft.source = plan.source.clone();
            draft.saved = written.level.clone();
            draft.digest = match plan.source {
                Source::File(_) => Some(digest(&plan.bytes)),
                _ => None,
            };
        }
        self.editor.other_drafts.retain(Draft::is_unsaved);
    }

    fn report_success(&mut self, plan: &SavePlan) {
        let notice = if let Some(pack) = self.catalog.pack(&plan.path) {
            tr!("editor-saved-in-pack", pack = pack.title())
        } else if IS_BROWSER {
            tr!("editor-saved-in-browser")
        } else {
            tr!("editor-saved", path = plan.path.to_string_lossy())
        };
        self.notices.info(notice);
    }

    /// Gives the active level the source that `draft` was saved to. The player's moves stay.
    fn update_active_level(&mut self, draft: &Draft) {
        let level = match self.catalog.level_of(&draft.source) {
            Some(listed) => Arc::clone(listed),
            None => PlayableLevel::new(draft.level_to_play()),
        };
        self.commands.trigger(UpdateLevel(LevelToOpen {
            source: draft.source.clone(),
            level,
            is_draft: false,
            ..self.active.to_reopen()
        }));
    }
}
