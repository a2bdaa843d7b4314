//! Unsaved work, stored so that it survives closing the window and a crash.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Draft, Editor};
use crate::{
    Level,
    game::{
        catalog::Source,
        schedule::Phase,
        store::{Document, Store, merge_lists},
    },
    puzzle::drawing::Tool,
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
    fn of(draft: &Draft) -> Self {
        Self {
            source: draft.source.clone(),
            level: draft.level.to_share_code(),
            saved: draft.saved.to_share_code(),
            digest: draft.digest.clone(),
        }
    }

    fn restore(&self) -> Option<Draft> {
        let saved = Draft::new(self.source.clone(), Level::parse(&self.saved).ok()?);
        let mut draft = Draft { digest: self.digest.clone(), ..saved };
        let level = Level::parse(&self.level).ok()?;
        draft.change(false, |it| *it = level);
        Some(draft)
    }
}

/// One source may have several, where two running copies have each changed it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Drafts {
    drafts: Vec<StoredDraft>,
}

impl Drafts {
    pub fn of<'a>(drafts: impl Iterator<Item = &'a Draft>) -> Self {
        Self { drafts: drafts.map(StoredDraft::of).collect() }
    }

    pub fn restore(&self) -> impl Iterator<Item = Draft> {
        self.drafts.iter().filter_map(StoredDraft::restore)
    }
}

impl Document for Drafts {
    const FILE: &'static str = "drafts.ron";

    fn absorb(&mut self, base: &Self, on_disk: Self) {
        merge_lists(&mut self.drafts, &base.drafts, on_disk.drafts);
    }
}

pub(super) fn plugin(app: &mut App) {
    let stored: Drafts = app.world().resource::<Store>().load();
    let mut editor = Editor {
        draft: Draft::blank(),
        shelved: Vec::new(),
        tool: Tool::Wall,
        cursor: default(),
        stroke: None,
        shows_toggles: true,
        shows_path: true,
    };
    stored.restore().for_each(|draft| editor.shelve(draft));
    editor.resume(editor.shelved.len().wrapping_sub(1));
    app.insert_resource(editor);
    app.add_systems(Update, save.run_if(resource_changed::<Editor>).in_set(Phase::Announce));
}

fn save(editor: Res<Editor>, store: Res<Store>, mut stored: Local<Vec<Draft>>) {
    let is_stored = stored.len() == editor.unsaved().count()
        && stored.iter().zip(editor.unsaved()).all(|(old, new)| old.is_same_work(new));
    if !is_stored {
        *stored = editor.unsaved().map(Draft::without_history).collect();
        let drafts = stored.clone();
        store.save(move || Drafts::of(drafts.iter()));
    }
}
