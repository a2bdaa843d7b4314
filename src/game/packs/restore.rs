//! Restores a level or a pack from the bin. The item leaves the bin only after it and its unsaved
//! work have been written, so a failure loses nothing.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    bin::{Bin, BinItem, BinOrigin},
    packs_folder,
};
use crate::{
    game::{
        catalog::{
            Catalog, LevelKey, PackFile, ReceivedLevels, Rescan, Source, StoredLevel,
            begin_revision, digest,
        },
        editor::{Editor, StoredDrafts},
        notices::Notices,
        platform::{AppPaths, disk, is_among_own_levels},
        sharing::{unreserved_path, unused_path},
        store::{SaveError, Store},
    },
    level::pack::{PackIndex, PackLevel},
};

/// Restores this item from the bin.
#[derive(Event, Clone)]
pub(crate) struct RestoreFromBin(pub BinItem);

/// Where an item is after it has been restored.
enum RestoredTo {
    Pack(PathBuf),
    Level(Source),
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore_item);
}

fn restore_item(
    restore: On<RestoreFromBin>,
    mut commands: Commands,
    mut restorer: Restorer,
    mut notices: ResMut<Notices>,
) {
    let RestoreFromBin(item) = restore.event();
    // A double click must not restore it twice.
    if !restorer.bin.contains(item) {
        return;
    }
    match restorer.restore(item) {
        Ok(restored_to) => {
            notices.info(restorer.success_notice(&item.name, &restored_to));
        }
        Err(error) => {
            notices.warn(tr!("restore-failed", name = &item.name, cause = error.to_string()))
        }
    }
    commands.trigger(Rescan);
}

/// Everything that restoring an item reads and changes.
#[derive(SystemParam)]
struct Restorer<'w> {
    catalog: ResMut<'w, Catalog>,
    editor: ResMut<'w, Editor>,
    received: ResMut<'w, ReceivedLevels>,
    bin: ResMut<'w, Bin>,
    paths: Res<'w, AppPaths>,
    store: Res<'w, Store>,
}

impl Restorer<'_> {
    fn restore(&mut self, item: &BinItem) -> Result<RestoredTo, SaveError> {
        let restored_to = self.write_contents(item)?;
        self.restore_drafts(item, &restored_to)?;
        self.bin.remove(&self.store, item)?;
        if let RestoredTo::Level(Source::Packed(file, _)) = &restored_to {
            self.catalog.open_unless_listed(file);
        }
        Ok(restored_to)
    }

    /// Tells the player where the item called `name` is.
    fn success_notice(&self, name: &str, restored_to: &RestoredTo) -> String {
        match restored_to {
            RestoredTo::Pack(_) => tr!("restored-pack", name = name),
            RestoredTo::Level(Source::Packed(file, _)) => match self.catalog.pack(file) {
                Some(pack) => tr!("restored-to-pack", name = name, pack = pack.title()),
                None => tr!("restored-to-unlisted-pack", name = name),
            },
            RestoredTo::Level(_) => tr!("restored-level", name = name),
        }
    }

    /// Writes the level or the pack itself.
    fn write_contents(&mut self, item: &BinItem) -> Result<RestoredTo, SaveError> {
        let bytes = &item.contents.0;
        match &item.origin {
            BinOrigin::Pack(file) => {
                let path = self.choose_path(file, &packs_folder(&self.paths), &item.name);
                self.catalog.write(&path, bytes)?;
                Ok(RestoredTo::Pack(path))
            }
            BinOrigin::LevelFile(file) => {
                let path = self.choose_path(file, &self.paths.own_levels(), &item.name);
                self.catalog.write(&path, bytes)?;
                Ok(RestoredTo::Level(Source::File(path)))
            }
            BinOrigin::InPack { file, index, .. } => {
                let pack_level = parse_pack_level(bytes)?;
                let source = match self.find_pack(&item.origin, file) {
                    Some(pack_file) => self.insert_into_pack(&pack_file, *index, pack_level)?,
                    None => self.write_as_own_file(&item.name, &pack_level)?,
                };
                Ok(RestoredTo::Level(source))
            }
            BinOrigin::Received(source) => {
                let text = String::from_utf8_lossy(bytes).into_owned();
                self.received.add(source.clone(), StoredLevel::from(text));
                self.store.save_now(&*self.received)?;
                Ok(RestoredTo::Level(source.clone()))
            }
        }
    }

    /// Gives the item's unsaved work back to the editor, and writes the drafts at once.
    fn restore_drafts(
        &mut self,
        item: &BinItem,
        restored_to: &RestoredTo,
    ) -> Result<(), SaveError> {
        let drafts = item.drafts.restore(&self.paths);
        if drafts.is_empty() {
            return Ok(());
        }
        let was_in_pack = matches!(item.origin, BinOrigin::InPack { .. });
        for mut draft in drafts {
            draft.source = match restored_to {
                RestoredTo::Pack(file) => draft.source.map_path(|_| file.clone()),
                RestoredTo::Level(source) => source.clone(),
            };
            // A level whose pack is gone has a new file. Nobody else has changed that file, so a
            // save must not report a conflict.
            if was_in_pack && let Source::File(file) = &draft.source {
                draft.digest = Some(digest(&self.catalog.read_bytes(file)?));
            }
            self.editor.add_unsaved(draft);
        }
        self.store.save_now(&StoredDrafts::new(self.editor.unsaved(), &self.paths))
    }

    /// The path to restore a file to. That is its old path, if that is among the player's own
    /// levels and is free. Otherwise it is a new path in `folder`.
    fn choose_path(&self, old_stored_path: &Path, folder: &Path, title: &str) -> PathBuf {
        let old_path = self.paths.resolve(old_stored_path);
        if is_among_own_levels(old_stored_path) && !disk::exists(&old_path) {
            return old_path;
        }
        unreserved_path(folder, title, |path| self.bin.has_item_from(&self.paths.to_stored(path)))
    }

    /// Finds the file of the pack that a level was deleted from. It tries the old path first.
    fn find_pack(&self, origin: &BinOrigin, old_stored_path: &Path) -> Option<PathBuf> {
        let old_path = self.paths.resolve(old_stored_path);
        if let Ok(file) = self.catalog.read_pack(&old_path)
            && origin.is_level_of(&file.pack, &self.paths.to_stored(&old_path))
        {
            return Some(old_path);
        }
        for (path, pack) in self.catalog.packs() {
            if origin.is_level_of(pack, &self.paths.to_stored(path)) {
                return Some(path.into());
            }
        }
        None
    }

    /// Inserts `pack_level` into the pack at `path`, as near to `old_index` as possible.
    fn insert_into_pack(
        &mut self,
        path: &Path,
        old_index: PackIndex,
        pack_level: PackLevel,
    ) -> io::Result<Source> {
        let mut file = self.catalog.read_pack(path)?;
        let index = file.pack.insert(old_index, pack_level);
        begin_revision(&mut file.pack);
        let written = self.catalog.write_pack(path, &file)?;
        let key = LevelKey::at(&written, index).unwrap_or_default();
        Ok(Source::Packed(path.into(), key))
    }

    /// Writes a level whose pack is gone to a new file among the player's own levels.
    fn write_as_own_file(&mut self, title: &str, pack_level: &PackLevel) -> io::Result<Source> {
        let path = unused_path(&self.paths.own_levels(), title);
        self.catalog.write(&path, pack_level.to_ron().as_bytes())?;
        Ok(Source::File(path))
    }
}

/// Parses a deleted level of a pack, which the bin stores as a pack of that one level.
fn parse_pack_level(bytes: &[u8]) -> io::Result<PackLevel> {
    let pack = PackFile::parse(bytes)?.pack;
    let first = pack.levels().next().cloned();
    first.ok_or_else(|| io::Error::other(tr!("cause-empty-copy")))
}
