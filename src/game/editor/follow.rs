//! Following the files of drafts as they change on disk.

use bevy::prelude::*;

use super::{
    Draft, Editor,
    conflict::{CONFLICT, Reload},
};
use crate::game::{
    catalog::{Catalog, Rescanned, Source},
    schedule::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_files).add_observer(reload);
}

/// A draft without changes follows its level through any change. One with changes follows only a
/// level that has moved and is certainly the same.
fn follow_files(
    _: On<Rescanned>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    catalog: Res<Catalog>,
) {
    let mut has_moved = false;
    for draft in editor.bypass_change_detection().drafts_mut() {
        if let Some(successor) = catalog.successor(&draft.source).filter(|next| next.is_same) {
            draft.source = successor.source;
            has_moved = true;
        }
    }
    if has_moved {
        editor.set_changed();
    }

    let draft = &editor.draft;
    let source = catalog.successor(&draft.source).map_or(draft.source.clone(), |next| next.source);
    let Some(entry) = catalog.find(&source).filter(|entry| entry.level.is_ok()) else { return };
    let has_changed = matches!(source, Source::File(_)) && entry.digest != draft.digest;
    if !draft.is_unsaved() && (has_changed || source != draft.source) {
        commands.trigger(Reload(source));
    }
}

fn reload(
    source: On<Reload>,
    mut editor: ResMut<Editor>,
    catalog: Res<Catalog>,
    mut screens: ResMut<Screens>,
) {
    let draft = &mut editor.draft;
    let theirs = Draft::of(source.0.clone(), &draft.saved, &catalog);
    draft.change(false, |level| *level = theirs.level);
    draft.source = theirs.source;
    draft.saved = theirs.saved;
    draft.digest = theirs.digest;
    editor.stroke = None;
    screens.close(CONFLICT);
}
