//! The bin, which stores deleted levels and packs in `deleted.ron` until the player empties it.

use std::{
    mem,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        catalog::{PackFile, Source, source_v1::upgrade_path},
        editor::StoredDrafts,
        platform::is_among_own_levels,
        store::{self, Document, OldFile, SaveError, Store, StoredBytes, merge_lists},
    },
    level::pack::{self, Pack, PackIndex},
};

/// A deleted level or pack.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct BinItem {
    /// What the menus call it.
    pub name: String,
    pub origin: BinOrigin,
    /// The bytes of its file. For a level of a pack, this is a pack's file that has only that
    /// level.
    pub contents: StoredBytes,
    /// The unsaved work that it had.
    pub drafts: StoredDrafts,
    /// The local time at which it was deleted, as the menus show it. Version 1 did not record that.
    #[serde(default)]
    pub deleted_at: Option<String>,
    /// How many levels it has, if it is a whole pack.
    #[serde(default)]
    pub level_count: Option<usize>,
}

/// The number of levels in `contents`, if they are a pack that was deleted whole.
pub(super) fn count_levels(origin: &BinOrigin, contents: &[u8]) -> Option<usize> {
    let BinOrigin::Pack(_) = origin else { return None };
    Some(PackFile::parse(contents).ok()?.pack.levels().count())
}

/// What was deleted, and from where. Paths are in their stored form, which is relative to the data
/// folder where that is possible.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum BinOrigin {
    /// The whole pack in this file.
    Pack(PathBuf),
    /// A level that had this file to itself.
    LevelFile(PathBuf),
    /// One level of the pack in `file`.
    InPack {
        file: PathBuf,
        /// The pack's id. It is empty in an item from version 1 of the bin.
        #[serde(rename = "id")]
        pack_id: String,
        #[serde(rename = "place")]
        index: PackIndex,
    },
    /// A level that was pasted or linked.
    Received(Source),
}

impl BinOrigin {
    fn file(&self) -> Option<&Path> {
        match self {
            Self::Pack(file) | Self::LevelFile(file) | Self::InPack { file, .. } => Some(file),
            Self::Received(_) => None,
        }
    }

    /// Whether the item was a level of `pack`, whose file is at `stored_path`.
    pub(super) fn is_level_of(&self, pack: &Pack, stored_path: &Path) -> bool {
        let Self::InPack { file, pack_id, .. } = self else { return false };
        if pack_id.is_empty() { file == stored_path } else { *pack_id == pack.id }
    }

    /// Prepares the path for another device. See [`Bin::portable`].
    fn make_portable(&mut self, relocate: impl Fn(&Path) -> PathBuf) {
        match self {
            Self::Pack(file) | Self::LevelFile(file) | Self::InPack { file, .. }
                if !is_among_own_levels(file) =>
            {
                *file = pack::file_name(file).into();
            }
            // Only a level of a pack refers to a file that still exists, and that may have moved.
            Self::InPack { file, .. } => *file = relocate(file),
            Self::Pack(_) | Self::LevelFile(_) | Self::Received(_) => {}
        }
    }
}

/// The deleted levels and packs. Each change is written at once, because the bin may hold the only
/// copy.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Bin {
    /// The latest item is last.
    #[serde(rename = "deleted")]
    items: Vec<BinItem>,
}

impl Bin {
    /// The items, the latest first.
    pub fn iter(&self) -> impl Iterator<Item = &BinItem> {
        self.items.iter().rev()
    }

    /// Whether `item` is in the bin.
    pub(super) fn contains(&self, item: &BinItem) -> bool {
        self.items.contains(item)
    }

    /// Whether any item was deleted from the file at `stored_path`.
    pub(super) fn has_item_from(&self, stored_path: &Path) -> bool {
        self.iter().any(|item| item.origin.file() == Some(stored_path))
    }

    /// Adds `item`, and writes the bin.
    pub(super) fn add(&mut self, store: &Store, item: BinItem) -> Result<(), SaveError> {
        self.change_and_save(store, |items| items.push(item))
    }

    /// Removes the latest item that is equal to `item`, and writes the bin.
    pub(super) fn remove(&mut self, store: &Store, item: &BinItem) -> Result<(), SaveError> {
        self.change_and_save(store, |items| {
            if let Some(index) = items.iter().rposition(|known| known == item) {
                items.remove(index);
            }
        })
    }

    /// Removes every item, and writes the bin.
    pub(super) fn clear(&mut self, store: &Store) -> Result<(), SaveError> {
        self.change_and_save(store, Vec::clear)
    }

    /// Adds the items of `other` that this bin lacks. If there are any, it writes the bin.
    pub fn import(&mut self, store: &Store, mut other: Self) -> Result<(), SaveError> {
        other.items.retain(|item| !self.contains(item));
        if other.items.is_empty() {
            return Ok(());
        }
        self.change_and_save(store, |items| items.extend(other.items))
    }

    /// Prepares the bin for another device. `relocate` gives the path that one of the player's own
    /// files has there. The path of any other file is cut down to the file's name.
    pub fn portable(mut self, relocate: impl Fn(&Path) -> PathBuf) -> Self {
        for item in &mut self.items {
            item.drafts = mem::take(&mut item.drafts).portable(Path::to_owned);
            item.origin.make_portable(&relocate);
        }
        self
    }

    /// Makes `change` only if the changed bin can be written. Otherwise the bin stays as it is.
    fn change_and_save(
        &mut self,
        store: &Store,
        change: impl FnOnce(&mut Vec<BinItem>),
    ) -> Result<(), SaveError> {
        let mut changed = self.clone();
        change(&mut changed.items);
        store.save_now(&changed)?;
        *self = changed;
        Ok(())
    }
}

impl Document for Bin {
    const FILE: &'static str = "deleted.ron";
    const VERSION: u32 = 2;

    fn migrate(old: OldFile) -> Option<Self> {
        let old_items = old.parse::<BinV1>()?.deleted;
        let items = old_items.into_iter().map(|item| item.upgrade(old.data_folder)).collect();
        Some(Self { items })
    }

    fn merge(&mut self, base: &Self, on_disk: Self) {
        merge_lists(&mut self.items, &base.items, on_disk.items);
    }
}

/// Version 1 of the [`Bin`].
#[derive(Deserialize)]
struct BinV1 {
    deleted: Vec<BinItemV1>,
}

/// Version 1 of a [`BinItem`].
#[derive(Deserialize)]
struct BinItemV1 {
    name: String,
    file: String,
    /// Where a level was in its pack. `None` means that the whole pack was deleted.
    #[serde(rename = "place")]
    index: Option<PackIndex>,
    text: String,
}

impl BinItemV1 {
    fn upgrade(self, data_folder: &Path) -> BinItem {
        let file = upgrade_path(&self.file, data_folder);
        let origin = match self.index {
            Some(index) => BinOrigin::InPack { file, pack_id: String::new(), index },
            None => BinOrigin::Pack(file),
        };
        let contents = StoredBytes(self.text.as_bytes().into());
        let level_count = count_levels(&origin, self.text.as_bytes());
        BinItem {
            name: self.name,
            origin,
            contents,
            drafts: default(),
            deleted_at: None,
            level_count,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::load::<Bin>);
}
