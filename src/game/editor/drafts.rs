//! Unsaved work, stored so that it survives closing the window and a crash.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Draft, Editor, tools::Tool};
use crate::{
    Level,
    game::{
        Phase,
        catalog::Source,
        store::{Document, Store},
    },
};

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    source: Source,
    /// Share codes of the level as it is, and as it was last saved.
    level: String,
    saved: String,
    digest: Option<String>,
}

impl StoredDraft {
    fn restore(&self) -> Option<Draft> {
        let saved = Draft::new(self.source.clone(), Level::parse(&self.saved).ok()?);
        let mut draft = Draft { digest: self.digest.clone(), ..saved };
        let level = Level::parse(&self.level).ok()?;
        draft.change(false, |it| *it = level);
        Some(draft)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Drafts {
    drafts: Vec<StoredDraft>,
    /// The sources that this run speaks for. Drafts of others are another running copy's.
    #[serde(skip)]
    handled: Vec<Source>,
}

impl Document for Drafts {
    const FILE: &'static str = "drafts.ron";

    fn absorb(&mut self, on_disk: Self) {
        let others =
            on_disk.drafts.into_iter().filter(|draft| !self.handled.contains(&draft.source));
        let others: Vec<StoredDraft> = others
            .filter(|other| self.drafts.iter().all(|own| own.source != other.source))
            .collect();
        self.drafts.splice(0..0, others);
    }
}

pub(super) fn plugin(app: &mut App) {
    let stored: Drafts = app.world().resource::<Store>().load();
    let mut shelved: Vec<Draft> = stored.drafts.iter().filter_map(StoredDraft::restore).collect();
    let draft = shelved.pop().unwrap_or_else(Draft::blank);
    let (handled, cursor) = (vec![draft.source.clone()], draft.level.start().anchor());
    app.insert_resource(Editor {
        draft,
        shelved,
        handled,
        tool: Tool::Wall,
        cursor,
        stroke: None,
        shows_toggles: true,
        shows_path: true,
    });
    app.add_systems(Update, save.run_if(resource_changed::<Editor>).in_set(Phase::Announce));
}

/// What is stored of a draft.
type Snapshot = (Source, Level, Level, Option<String>);

fn save(editor: Res<Editor>, store: Res<Store>, mut stored: Local<Vec<Snapshot>>) {
    let own = editor.unsaved().filter(|draft| editor.handled.contains(&draft.source));
    let snapshots: Vec<Snapshot> = own
        .map(|draft| {
            (draft.source.clone(), draft.level.clone(), draft.saved.clone(), draft.digest.clone())
        })
        .collect();
    if std::mem::replace(&mut *stored, snapshots.clone()) == snapshots {
        return;
    }
    let handled = editor.handled.clone();
    store.save(move || {
        let encode = |(source, level, saved, digest): Snapshot| StoredDraft {
            source,
            level: level.to_share_code(),
            saved: saved.to_share_code(),
            digest,
        };
        Drafts { drafts: snapshots.into_iter().map(encode).collect(), handled }
    });
}
