//! Deleted levels and packs, kept until the player empties the bin.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        catalog::{Source, source_v1::upgrade_path},
        editor::Drafts,
        platform::is_among_own_levels,
        store::{self, Document, OldFile, SaveError, Store, StoredBytes, merge_lists},
    },
    level::pack::{self, Pack, PackIndex},
};

/// One thing in the bin.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deleted {
    pub name: String,
    pub origin: Origin,
    /// Its file or, for a level of a pack, a pack's file with just that level.
    pub contents: StoredBytes,
    /// The unsaved work on it.
    pub drafts: Drafts,
}

/// What was deleted, and from where. Paths are in their stored form.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Origin {
    Pack(PathBuf),
    LevelFile(PathBuf),
    /// The id is empty in what version 1 deleted.
    InPack {
        file: PathBuf,
        id: String,
        place: PackIndex,
    },
    Received(Source),
}

impl Origin {
    fn file(&self) -> Option<&Path> {
        match self {
            Self::Pack(file) | Self::LevelFile(file) | Self::InPack { file, .. } => Some(file),
            Self::Received(_) => None,
        }
    }

    /// Whether it is a level of `pack`, whose file has the stored path `path`.
    pub(super) fn is_in(&self, pack: &Pack, path: &Path) -> bool {
        match self {
            Self::InPack { file, id, .. } if id.is_empty() => file == path,
            Self::InPack { id, .. } => *id == pack.id,
            _ => false,
        }
    }
}

/// The latest last. Each change is written at once, since the bin may hold the only copy.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Bin {
    deleted: Vec<Deleted>,
}

impl Bin {
    /// The latest first.
    pub fn iter(&self) -> impl Iterator<Item = &Deleted> {
        self.deleted.iter().rev()
    }

    /// Whether anything in it came from the stored path `file`.
    pub(super) fn mentions(&self, file: &Path) -> bool {
        self.iter().any(|deleted| deleted.origin.file() == Some(file))
    }

    /// Changes the bin if the change can be written, and otherwise leaves it as it is.
    fn update(
        &mut self,
        store: &Store,
        change: impl FnOnce(&mut Vec<Deleted>),
    ) -> Result<(), SaveError> {
        let mut changed = self.clone();
        change(&mut changed.deleted);
        store.save_now(&changed)?;
        *self = changed;
        Ok(())
    }

    pub(super) fn put(&mut self, store: &Store, deleted: Deleted) -> Result<(), SaveError> {
        self.update(store, |all| all.push(deleted))
    }

    pub(super) fn take(&mut self, store: &Store, deleted: &Deleted) -> Result<(), SaveError> {
        self.update(store, |all| {
            if let Some(index) = all.iter().rposition(|known| known == deleted) {
                all.remove(index);
            }
        })
    }

    pub(super) fn empty(&mut self, store: &Store) -> Result<(), SaveError> {
        self.update(store, Vec::clear)
    }

    /// Adds what `other` has and this has not.
    pub fn import(&mut self, store: &Store, mut other: Self) -> Result<(), SaveError> {
        other.deleted.retain(|deleted| !self.deleted.contains(deleted));
        if other.deleted.is_empty() {
            return Ok(());
        }
        self.update(store, |all| all.extend(other.deleted))
    }

    /// For another device. `relocate` says where the player's own files are there, and of any other
    /// file only the name goes along.
    pub fn portable(mut self, relocate: impl Fn(&Path) -> PathBuf) -> Self {
        for deleted in &mut self.deleted {
            deleted.drafts = std::mem::take(&mut deleted.drafts).portable(Path::to_owned);
            match &mut deleted.origin {
                Origin::Pack(file) | Origin::LevelFile(file) | Origin::InPack { file, .. }
                    if !is_among_own_levels(file) =>
                {
                    *file = pack::file_name(file).into();
                }
                Origin::InPack { file, .. } => *file = relocate(file),
                _ => {}
            }
        }
        self
    }
}

impl Document for Bin {
    const FILE: &'static str = "deleted.ron";
    const VERSION: u32 = 2;

    fn migrate(old: OldFile) -> Option<Self> {
        let upgrade = |DeletedV1 { name, file, place, text }: DeletedV1| {
            let file = upgrade_path(&file, old.data_folder);
            let origin = match place {
                Some(place) => Origin::InPack { file, id: String::new(), place },
                None => Origin::Pack(file),
            };
            Deleted {
                name,
                origin,
                contents: StoredBytes(text.as_bytes().into()),
                drafts: default(),
            }
        };
        Some(Self { deleted: old.parse::<BinV1>()?.deleted.into_iter().map(upgrade).collect() })
    }

    fn absorb(&mut self, base: &Self, on_disk: Self) {
        merge_lists(&mut self.deleted, &base.deleted, on_disk.deleted);
    }
}

#[derive(Deserialize)]
struct BinV1 {
    deleted: Vec<DeletedV1>,
}

#[derive(Deserialize)]
struct DeletedV1 {
    name: String,
    file: String,
    place: Option<PackIndex>,
    text: String,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::load::<Bin>);
}
