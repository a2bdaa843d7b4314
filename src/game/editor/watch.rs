//! Keeps drafts in step with their files when those change or move on disk.

use bevy::prelude::*;

use super::{
    Draft, Editor,
    conflict::{CONFLICT, ReloadDraft},
    draft::UndoStep,
};
use crate::game::{
    catalog::{Catalog, Rescanned, Source},
    schedule::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(update_drafts_after_rescan).add_observer(reload_draft);
}

/// An open draft with no unsaved changes is reloaded after any change to its level. A draft with
/// unsaved changes only gets a new source, and only if its level has moved and is certainly the
/// same.
fn update_drafts_after_rescan(
    _: On<Rescanned>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    catalog: Res<Catalog>,
) {
    let has_moved = update_moved_sources(editor.bypass_change_detection(), &catalog);
    if has_moved {
        editor.set_changed();
    }
    if let Some(source) = source_to_reload(&editor.draft, &catalog) {
        commands.trigger(ReloadDraft(source));
    }
}

/// Gives the new source to each draft whose level has moved unchanged. Returns whether any has.
fn update_moved_sources(editor: &mut Editor, catalog: &Catalog) -> bool {
    let mut has_moved = false;
    for draft in editor.drafts_mut() {
        if let Some(successor) = catalog.successor(&draft.source)
            && successor.is_same
        {
            draft.source = successor.source;
            has_moved = true;
        }
    }
    has_moved
}

/// Where to reload `draft` from, if it is out of date and a reload would lose no work.
fn source_to_reload(draft: &Draft, catalog: &Catalog) -> Option<Source> {
    let source = match catalog.successor(&draft.source) {
        Some(successor) => successor.source,
        None => draft.source.clone(),
    };
    let entry = catalog.find(&source)?;
    if entry.level.is_err() || draft.is_unsaved() {
        return None;
    }
    let file_has_changed = matches!(source, Source::File(_)) && entry.digest != draft.digest;
    let has_new_source = source != draft.source;
    (file_has_changed || has_new_source).then_some(source)
}

fn reload_draft(
    reload: On<ReloadDraft>,
    mut editor: ResMut<Editor>,
    catalog: Res<Catalog>,
    mut screens: ResMut<Screens>,
) {
    let ReloadDraft(source) = reload.event();
    let draft = &mut editor.draft;
    let loaded = Draft::load(source.clone(), &draft.saved, &catalog);
    draft.change(UndoStep::New, |level| *level = loaded.level);
    draft.source = loaded.source;
    draft.saved = loaded.saved;
    draft.digest = loaded.digest;
    screens.close(CONFLICT);
}
