//! Removes a level or a pack from where it is stored. A copy is written to the bin first, so a
//! failure loses nothing.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    bin::{Bin, BinItem, BinOrigin, count_levels},
    change::level_changed_error,
};
use crate::{
    game::{
        catalog::{Catalog, LevelKey, ReceivedLevels, Source, begin_revision},
        clock::{Calendar, format_time},
        editor::{Editor, StoredDrafts},
        platform::AppPaths,
        play::Attempts,
        store::{SaveError, Store, StoredBytes},
    },
    level::pack::{self, Pack, PackIndex},
};

/// Moves a level or a pack to the bin.
#[derive(Event, Clone)]
pub(crate) enum MoveToBin {
    Level(Source),
    /// The pack in this file.
    Pack(PathBuf),
}

impl MoveToBin {
    /// Whether this deletes the level at `source`, either alone or with its pack.
    pub(super) fn includes(&self, source: &Source) -> bool {
        match self {
            Self::Level(level) => level == source,
            Self::Pack(file) => source.pack() == Some(file),
        }
    }
}

/// Why a level or a pack was not deleted.
pub(super) enum DeleteError {
    /// The bin could not be written, so the original was not touched.
    BinNotSaved(SaveError),
    /// The original could not be read or removed.
    Io(io::Error),
}

/// What the bin is to store, and how to remove the original.
struct DeletionPlan {
    name: String,
    origin: BinOrigin,
    contents: Vec<u8>,
    removal: Removal,
}

/// The step that removes the original.
enum Removal {
    DeleteFile(PathBuf),
    /// Writes the pack's file without the level.
    RewritePack {
        file: PathBuf,
        bytes: Vec<u8>,
    },
    /// Drops the level from the received levels.
    ForgetReceived(Source),
}

/// Everything that stores a level or a pack, and so has to change when one is deleted.
#[derive(SystemParam)]
pub(super) struct Deleter<'w> {
    pub catalog: ResMut<'w, Catalog>,
    pub editor: ResMut<'w, Editor>,
    pub paths: Res<'w, AppPaths>,
    received: ResMut<'w, ReceivedLevels>,
    attempts: ResMut<'w, Attempts>,
    bin: ResMut<'w, Bin>,
    store: Res<'w, Store>,
    calendar: Res<'w, Calendar>,
}

impl Deleter<'_> {
    /// Writes `target` and its unsaved work to the bin, and then removes it. Returns its name.
    pub fn move_to_bin(&mut self, target: &MoveToBin) -> Result<String, DeleteError> {
        let plan = self.plan(target).map_err(DeleteError::Io)?;
        let drafts = self.editor.unsaved().filter(|draft| target.includes(&draft.source));
        let item = BinItem {
            name: plan.name,
            deleted_at: Some(format_time(self.calendar.now())),
            level_count: count_levels(&plan.origin, &plan.contents),
            origin: plan.origin,
            contents: StoredBytes(plan.contents.into()),
            drafts: StoredDrafts::new(drafts, &self.paths),
        };
        self.bin.add(&self.store, item.clone()).map_err(DeleteError::BinNotSaved)?;
        if let Err(error) = self.remove_original(target, plan.removal) {
            // If this fails too, the only harm is a spare copy in the bin.
            let _ = self.bin.remove(&self.store, &item);
            return Err(DeleteError::Io(error));
        }
        Ok(item.name)
    }

    /// Removes `target` with no copy in the bin.
    pub fn delete_permanently(&mut self, target: &MoveToBin) -> io::Result<()> {
        let plan = self.plan(target)?;
        self.remove_original(target, plan.removal)
    }

    /// Reads `target`, and works out how to remove it. This changes nothing.
    fn plan(&self, target: &MoveToBin) -> io::Result<DeletionPlan> {
        match target {
            MoveToBin::Pack(file) => self.plan_for_pack(file),
            MoveToBin::Level(Source::File(file)) => self.plan_for_level_file(file),
            MoveToBin::Level(Source::Packed(file, key)) => self.plan_for_pack_level(file, key),
            MoveToBin::Level(source) => self.plan_for_received_level(source),
        }
    }

    fn plan_for_pack(&self, file: &Path) -> io::Result<DeletionPlan> {
        let name = match self.catalog.pack(file) {
            Some(listed) => listed.title().into(),
            None => pack::file_stem(file),
        };
        Ok(DeletionPlan {
            name,
            origin: BinOrigin::Pack(self.paths.to_stored(file)),
            contents: self.catalog.read_bytes(file)?,
            removal: Removal::DeleteFile(file.into()),
        })
    }

    fn plan_for_level_file(&self, file: &Path) -> io::Result<DeletionPlan> {
        let name = match self.catalog.find(&Source::File(file.into())) {
            Some(entry) => entry.title().into(),
            None => pack::level_name(file),
        };
        Ok(DeletionPlan {
            name,
            origin: BinOrigin::LevelFile(self.paths.to_stored(file)),
            contents: self.catalog.read_bytes(file)?,
            removal: Removal::DeleteFile(file.into()),
        })
    }

    fn plan_for_pack_level(&self, path: &Path, key: &LevelKey) -> io::Result<DeletionPlan> {
        let mut file = self.catalog.read_pack(path)?;
        let index = key.find_in(&file.pack).ok_or_else(level_changed_error)?;
        let pack_level = file.pack.remove(index);
        let name = pack_level.title().to_owned();
        // This gives the pack an id if it has none, so it comes before the id is copied.
        begin_revision(&mut file.pack);
        let pack_id = file.pack.id.clone();

        let mut level_alone = Pack::default();
        level_alone.insert(PackIndex::END, pack_level);
        let level_text = level_alone.to_ron().map_err(io::Error::other)?;
        let remaining_text = file.pack.to_ron().map_err(io::Error::other)?;
        Ok(DeletionPlan {
            name,
            origin: BinOrigin::InPack { file: self.paths.to_stored(path), pack_id, index },
            contents: level_text.into(),
            removal: Removal::RewritePack {
                file: path.into(),
                bytes: file.encode(&remaining_text)?,
            },
        })
    }

    fn plan_for_received_level(&self, source: &Source) -> io::Result<DeletionPlan> {
        let Some(stored) = self.received.get(source) else {
            return Err(io::Error::other(tr!("cause-not-stored")));
        };
        Ok(DeletionPlan {
            name: stored.title().into(),
            origin: BinOrigin::Received(source.clone()),
            contents: stored.text().into(),
            removal: Removal::ForgetReceived(source.clone()),
        })
    }

    /// Carries out `removal`. If that works, it closes the drafts of `target`.
    fn remove_original(&mut self, target: &MoveToBin, removal: Removal) -> io::Result<()> {
        match removal {
            Removal::DeleteFile(file) => {
                self.catalog.remove(&file)?;
                self.catalog.close(&file);
            }
            Removal::RewritePack { file, bytes } => self.catalog.write(&file, &bytes)?,
            Removal::ForgetReceived(source) => {
                self.received.remove(&source);
                self.attempts.remove_stored_level(&source);
            }
        }
        self.editor.close_drafts(|source| target.includes(source));
        Ok(())
    }
}
