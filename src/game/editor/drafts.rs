//! Unsaved work, stored so that it survives closing the window and a crash.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Draft, Editor};
use crate::{
    Level,
    game::{
        catalog::{Source, digest, source_v1::SourceV1},
        platform::{AppPaths, is_among_own_levels},
        schedule::Phase,
        store::{Document, OldFile, Store, merge_lists},
    },
    puzzle::editing::Tool,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct StoredDraft {
    source: Source,
    /// Share codes of the level as it is, and as it was last saved.
    level: String,
    saved: String,
    digest: Option<String>,
}

impl StoredDraft {
    fn of(draft: &Draft, places: &AppPaths) -> Self {
        Self {
            source: draft.source.map_path(|path| places.to_stored(path)),
            level: draft.level.to_share_code(),
            saved: draft.saved.to_share_code(),
            digest: draft.digest.clone(),
        }
    }

    fn restore(&self, places: &AppPaths) -> Option<Draft> {
        let source = self.source.map_path(|path| places.resolve(path));
        let saved = Draft::new(source, Level::parse(&self.saved).ok()?);
        let mut draft = Draft { digest: self.digest.clone(), ..saved };
        let level = Level::parse(&self.level).ok()?;
        draft.change(false, |it| *it = level);
        Some(draft)
    }
}

/// One source may have several, where two running copies have each changed it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Drafts {
    drafts: Vec<StoredDraft>,
}

impl Drafts {
    pub fn of<'a>(drafts: impl Iterator<Item = &'a Draft>, places: &AppPaths) -> Self {
        Self { drafts: drafts.map(|draft| StoredDraft::of(draft, places)).collect() }
    }

    pub fn restore(&self, places: &AppPaths) -> Vec<Draft> {
        self.drafts.iter().filter_map(|stored| stored.restore(places)).collect()
    }

    /// For another device. `relocate` says where the player's own files are there, and work on any
    /// other file goes along as a new level.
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

#[derive(Deserialize)]
pub(crate) struct DraftsV1 {
    drafts: Vec<StoredDraftV1>,
}

#[derive(Deserialize)]
struct StoredDraftV1 {
    source: SourceV1,
    level: String,
    saved: String,
    digest: Option<String>,
}

impl DraftsV1 {
    /// `None` if a share code in it is damaged.
    pub fn upgrade(self, data_folder: &Path) -> Option<Drafts> {
        let mut drafts = Vec::new();
        for StoredDraftV1 { source, level, saved, digest } in self.drafts {
            let source = source.upgrade(&Level::parse(&saved).ok()?, data_folder);
            let digest = digest.filter(|_| matches!(source, Source::File(_)));
            drafts.push(StoredDraft { source, level, saved, digest });
        }
        Some(Drafts { drafts })
    }
}

impl Document for Drafts {
    const FILE: &'static str = "drafts.ron";
    const VERSION: u32 = 2;

    fn migrate(old: OldFile) -> Option<Self> {
        old.parse::<DraftsV1>()?.upgrade(old.data_folder)
    }

    fn absorb(&mut self, base: &Self, on_disk: Self) {
        merge_lists(&mut self.drafts, &base.drafts, on_disk.drafts);
    }
}

pub(super) fn plugin(app: &mut App) {
    let stored: Drafts = app.world().resource::<Store>().load();
    let mut editor = Editor {
        draft: Draft::blank(),
        shelved: Vec::new(),
        tool: Tool::Paint(crate::puzzle::Tile::Wall),
        cursor: default(),
        stroke: None,
        shows_toggles: true,
        shows_path: true,
    };
    for draft in stored.restore(app.world().resource()) {
        editor.shelve(draft);
    }
    editor.resume(editor.shelved.len().wrapping_sub(1));
    app.insert_resource(editor);
    app.add_systems(Update, save.run_if(resource_changed::<Editor>).in_set(Phase::Announce));
}

fn save(
    editor: Res<Editor>,
    store: Res<Store>,
    places: Res<AppPaths>,
    mut stored: Local<Vec<Draft>>,
) {
    let is_stored = stored.len() == editor.unsaved().count()
        && stored.iter().zip(editor.unsaved()).all(|(old, new)| old.is_same_work(new));
    if !is_stored {
        *stored = editor.unsaved().map(Draft::without_history).collect();
        let drafts = stored.clone();
        let places = places.clone();
        store.save(move || Drafts::of(drafts.iter(), &places));
    }
}
