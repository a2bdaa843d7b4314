//! Stores the editor's unsaved work in `drafts.ron`, so that it survives a crash or a closed
//! window.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Draft, Editor, draft::UndoStep};
use crate::{
    Level,
    game::{
        catalog::{Source, digest, source_v1::SourceV1},
        platform::{AppPaths, is_among_own_levels},
        schedule::Phase,
        store::{Document, OldFile, Store, merge_lists},
    },
};

/// The stored form of a [`Draft`]. It has no undo history.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct StoredDraft {
    source: Source,
    /// The share code of the level with its changes.
    level: String,
    /// The share code of the level as it was last saved.
    saved: String,
    /// The digest of the level's own file at that time.
    digest: Option<String>,
}

impl StoredDraft {
    fn new(draft: &Draft, paths: &AppPaths) -> Self {
        Self {
            source: draft.source.map_path(|path| paths.to_stored(path)),
            level: draft.level.to_share_code(),
            saved: draft.saved.to_share_code(),
            digest: draft.digest.clone(),
        }
    }

    /// Rebuilds the draft, with all its changes as one undo step. Returns `None` if a share code is
    /// damaged.
    fn restore(&self, paths: &AppPaths) -> Option<Draft> {
        let source = self.source.map_path(|path| paths.resolve(path));
        let saved = Level::parse(&self.saved).ok()?;
        let edited = Level::parse(&self.level).ok()?;
        let mut draft = Draft::new(source, saved);
        draft.digest = self.digest.clone();
        draft.change(UndoStep::New, |level| *level = edited);
        Some(draft)
    }
}

/// A list of drafts in their stored form. One source may have several drafts, if two running copies
/// of the game have each changed it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredDrafts {
    drafts: Vec<StoredDraft>,
}

impl StoredDrafts {
    /// Converts `drafts` to their stored form.
    pub fn new<'a>(drafts: impl Iterator<Item = &'a Draft>, paths: &AppPaths) -> Self {
        Self { drafts: drafts.map(|draft| StoredDraft::new(draft, paths)).collect() }
    }

    /// Rebuilds the drafts. One that is damaged is left out.
    pub fn restore(&self, paths: &AppPaths) -> Vec<Draft> {
        self.drafts.iter().filter_map(|stored| stored.restore(paths)).collect()
    }

    /// Prepares the drafts for another device. `relocate` gives the path that one of the player's
    /// own files has there. A draft of any other file becomes a draft of a new level.
    pub fn portable(mut self, relocate: impl Fn(&Path) -> PathBuf) -> Self {
        for draft in &mut self.drafts {
            if draft.source.file().is_none_or(is_among_own_levels) {
                draft.source = draft.source.map_path(&relocate);
            } else {
                draft.source = Source::New(digest(draft.level.as_bytes()));
                draft.digest = None;
            }
        }
        self
    }
}

impl Document for StoredDrafts {
    const FILE: &'static str = "drafts.ron";
    const VERSION: u32 = 2;

    fn migrate(old: OldFile) -> Option<Self> {
        old.parse::<StoredDraftsV1>()?.upgrade(old.data_folder)
    }

    fn merge(&mut self, base: &Self, on_disk: Self) {
        merge_lists(&mut self.drafts, &base.drafts, on_disk.drafts);
    }
}

/// [`StoredDrafts`] as version 1 of the saved data has them.
#[derive(Deserialize)]
pub(crate) struct StoredDraftsV1 {
    drafts: Vec<StoredDraftV1>,
}

/// A [`StoredDraft`] as version 1 of the saved data has it.
#[derive(Deserialize)]
struct StoredDraftV1 {
    source: SourceV1,
    level: String,
    saved: String,
    digest: Option<String>,
}

impl StoredDraftsV1 {
    /// Converts the drafts to the current version. Returns `None` if a share code is damaged.
    pub fn upgrade(self, data_folder: &Path) -> Option<StoredDrafts> {
        let mut drafts = Vec::new();
        for old in self.drafts {
            let saved_level = Level::parse(&old.saved).ok()?;
            let source = old.source.upgrade(&saved_level, data_folder);
            let digest = match source {
                Source::File(_) => old.digest,
                _ => None,
            };
            drafts.push(StoredDraft { source, level: old.level, saved: old.saved, digest });
        }
        Some(StoredDrafts { drafts })
    }
}

/// Inserts the [`Editor`] with the drafts of the last run, and stores them whenever they change.
pub(super) fn plugin(app: &mut App) {
    let stored: StoredDrafts = app.world().resource::<Store>().load();
    let drafts = stored.restore(app.world().resource::<AppPaths>());
    app.insert_resource(Editor::with_drafts(drafts));
    app.add_systems(Update, store_drafts.run_if(resource_changed::<Editor>).in_set(Phase::Output));
}

/// Most changes to the editor, such as a move of the cursor, change no draft. `last_stored` is
/// there so that those cause no write.
fn store_drafts(
    editor: Res<Editor>,
    store: Res<Store>,
    paths: Res<AppPaths>,
    mut last_stored: Local<Vec<Draft>>,
) {
    let is_up_to_date = last_stored.len() == editor.unsaved().count()
        && last_stored.iter().zip(editor.unsaved()).all(|(old, new)| old.is_same_work(new));
    if is_up_to_date {
        return;
    }
    *last_stored = editor.unsaved().map(Draft::without_history).collect();
    let drafts = last_stored.clone();
    let paths = paths.clone();
    store.save(move || StoredDrafts::new(drafts.iter(), &paths));
}
