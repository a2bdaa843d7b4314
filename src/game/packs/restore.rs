//! Bringing back what is in the bin. It leaves the bin only once it is stored again.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    bin::{Bin, Deleted, Origin},
    packs_folder,
};
use crate::{
    game::{
        catalog::{
            Catalog, LevelKey, PackFile, ReceivedLevels, Rescan, Source, begin_revision, digest,
        },
        editor::{Drafts, Editor},
        notices::Notices,
        platform::{AppPaths, disk, is_among_own_levels},
        sharing::free_path,
        store::{SaveError, Store},
    },
    level::pack::{PackIndex, PackLevel},
};

/// Brings something back from the bin.
#[derive(Event, Clone)]
pub(crate) struct Restore(pub Deleted);

/// Where something is once it is back.
enum Restored {
    Pack(PathBuf),
    Level(Source),
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore);
}

fn restore(
    deleted: On<Restore>,
    mut commands: Commands,
    mut restorer: Restorer,
    mut notices: ResMut<Notices>,
) {
    let deleted = &deleted.0;
    // A double click must not bring it back twice.
    if !restorer.bin.iter().any(|known| known == deleted) {
        return;
    }
    match restorer.restore(deleted) {
        Ok(place) => notices.info(format!("{} is back {place}.", deleted.name)),
        Err(error) => notices.warn(format!("Cannot bring {} back: {error}.", deleted.name)),
    }
    commands.trigger(Rescan);
}

#[derive(SystemParam)]
struct Restorer<'w> {
    catalog: ResMut<'w, Catalog>,
    editor: ResMut<'w, Editor>,
    received: ResMut<'w, ReceivedLevels>,
    bin: ResMut<'w, Bin>,
    places: Res<'w, AppPaths>,
    store: Res<'w, Store>,
}

impl Restorer<'_> {
    /// Returns where it is now, in words.
    fn restore(&mut self, deleted: &Deleted) -> Result<String, SaveError> {
        let restored = self.store_again(deleted)?;
        let drafts = deleted.drafts.restore(&self.places);
        if !drafts.is_empty() {
            for mut draft in drafts {
                draft.source = match &restored {
                    Restored::Pack(file) => draft.source.map_path(|_| file.clone()),
                    Restored::Level(source) => source.clone(),
                };
                // A level whose pack is gone has a new file, which nobody else has changed.
                if let Source::File(file) = &draft.source
                    && matches!(deleted.origin, Origin::InPack { .. })
                {
                    draft.digest = Some(digest(&self.catalog.bytes_of(file)?));
                }
                self.editor.shelve(draft);
            }
            self.store.save_now(&Drafts::of(self.editor.unsaved(), &self.places))?;
        }
        self.bin.take(&self.store, deleted)?;
        Ok(match restored {
            Restored::Pack(_) => "among your packs".into(),
            Restored::Level(Source::Packed(file, _)) => {
                self.catalog.open_unless_listed(&file);
                format!("in {}", self.catalog.pack(&file).map_or("its pack", |pack| pack.title()))
            }
            Restored::Level(_) => "among your levels".into(),
        })
    }

    fn store_again(&mut self, deleted: &Deleted) -> Result<Restored, SaveError> {
        let bytes = &deleted.contents.0;
        let own_levels = self.places.own_levels();
        Ok(match &deleted.origin {
            Origin::Pack(file) => {
                let path = self.path_for(file, &packs_folder(&self.places), &deleted.name);
                self.catalog.write(&path, bytes)?;
                Restored::Pack(path)
            }
            Origin::LevelFile(file) => {
                let path = self.path_for(file, &own_levels, &deleted.name);
                self.catalog.write(&path, bytes)?;
                Restored::Level(Source::File(path))
            }
            Origin::InPack { file, place, .. } => {
                let member = PackFile::parse(bytes)?.pack.levels().next().cloned();
                let member =
                    member.ok_or_else(|| io::Error::other("the copy in the bin is empty"))?;
                Restored::Level(match self.find_pack(&deleted.origin, file) {
                    Some(pack) => self.insert(&pack, *place, member)?,
                    None => {
                        let path = free_path(&own_levels, &deleted.name, |_| false);
                        self.catalog.write(&path, member.to_ron().as_bytes())?;
                        Source::File(path)
                    }
                })
            }
            Origin::Received(source) => {
                self.received
                    .add(source.clone(), String::from_utf8_lossy(bytes).into_owned().into());
                self.store.save_now(&*self.received)?;
                Restored::Level(source.clone())
            }
        })
    }

    /// Where a file was or, if something else is there now, a new one in `folder`.
    fn path_for(&self, stored: &Path, folder: &Path, title: &str) -> PathBuf {
        let path = self.places.resolve(stored);
        if is_among_own_levels(stored) && !disk::exists(&path) {
            return path;
        }
        free_path(folder, title, |path| self.bin.mentions(&self.places.to_stored(path)))
    }

    /// The file of the pack that a level was deleted from. Where that was is tried first.
    fn find_pack(&self, origin: &Origin, stored: &Path) -> Option<PathBuf> {
        let is_it = |file: &Path, pack| origin.is_in(pack, &self.places.to_stored(file));
        let path = self.places.resolve(stored);
        let there = self.catalog.read_pack(&path).ok();
        if there.as_ref().is_some_and(|file| is_it(&path, &file.pack)) {
            return Some(path);
        }
        self.catalog.packs().find(|(file, pack)| is_it(file, pack)).map(|(file, _)| file.into())
    }

    fn insert(&mut self, path: &Path, place: PackIndex, member: PackLevel) -> io::Result<Source> {
        let mut file = self.catalog.read_pack(path)?;
        let place = file.pack.insert(place, member);
        begin_revision(&mut file.pack);
        let written = self.catalog.write_pack(path, &file)?;
        Ok(Source::Packed(path.into(), LevelKey::at(&written, place).unwrap_or_default()))
    }
}
