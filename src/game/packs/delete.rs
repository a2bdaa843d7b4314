//! Deleting levels and packs. The bin has each one before it goes.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    LEVEL, OWN_LEVEL, PACK,
    bin::{Bin, Deleted, Origin},
};
use crate::{
    game::{
        catalog::{Catalog, DeleteLevel, ReceivedLevels, Rescan, Source, begin_revision},
        editor::{Drafts, EDITOR, Editor},
        notices::Notices,
        platform::{AppPaths, disk},
        play::{ActiveLevel, Attempts, LevelToOpen, ReplaceLevel, SuspendedLevel},
        schedule::Screens,
        store::{Store, StoredBytes},
        ui::AskToConfirm,
    },
    level::pack::{self, Pack, PackIndex},
};

/// Moves something to the bin.
#[derive(Event, Clone)]
pub(crate) enum Delete {
    Level(Source),
    /// The pack in this file.
    Pack(PathBuf),
}

/// Deletes what the bin could not take, once the player has agreed.
#[derive(Event, Clone)]
struct DeleteForGood(Delete);

/// Empties the bin, once the player has agreed.
#[derive(Event, Clone)]
pub(super) struct EmptyBin;

impl Delete {
    fn covers(&self, source: &Source) -> bool {
        match self {
            Self::Level(level) => level == source,
            Self::Pack(file) => source.pack() == Some(file),
        }
    }
}

/// What removes a thing from where it is.
enum Removal {
    File(PathBuf),
    /// Its pack's file gets these bytes.
    Rewrite(PathBuf, Vec<u8>),
    Received(Source),
}

/// Why something is still there.
pub(super) enum DeleteError {
    BinRefused(String),
    Other(io::Error),
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(delete).add_observer(delete_for_good).add_observer(empty_bin);
    app.add_observer(|level: On<DeleteLevel>, mut commands: Commands| {
        commands.trigger(Delete::Level(level.0.clone()));
    });
}

fn delete(what: On<Delete>, mut deleter: Deleter, mut follow_up: FollowUp) {
    match deleter.move_to_bin(&what) {
        Ok(name) => {
            follow_up.finish(&what, &deleter.catalog);
            follow_up
                .notices
                .info(format!("{name} is deleted. Packs → Deleted can bring it back."));
        }
        // When storage is full, deleting is how the player makes room.
        Err(DeleteError::BinRefused(cause)) => follow_up.commands.trigger(AskToConfirm {
            title: "Delete it for good?".into(),
            text: format!("No copy can be kept: {cause}. It could not be brought back."),
            verb: "Delete for good",
            request: DeleteForGood(what.clone()).into(),
        }),
        Err(DeleteError::Other(error)) => follow_up.refuse(&error),
    }
}

fn delete_for_good(what: On<DeleteForGood>, mut deleter: Deleter, mut follow_up: FollowUp) {
    match deleter.plan(&what.0).and_then(|(_, removal)| deleter.remove(&what.0, removal)) {
        Ok(()) => follow_up.finish(&what.0, &deleter.catalog),
        Err(error) => follow_up.refuse(&error),
    }
}

fn empty_bin(
    _: On<EmptyBin>,
    mut bin: ResMut<Bin>,
    store: Res<Store>,
    mut notices: ResMut<Notices>,
) {
    if let Err(error) = bin.empty(&store) {
        notices.warn(format!("Cannot empty the bin: {error}."));
    }
}

/// All that holds a level or a pack.
#[derive(SystemParam)]
pub(super) struct Deleter<'w> {
    pub catalog: ResMut<'w, Catalog>,
    pub editor: ResMut<'w, Editor>,
    pub places: Res<'w, AppPaths>,
    received: ResMut<'w, ReceivedLevels>,
    attempts: ResMut<'w, Attempts>,
    bin: ResMut<'w, Bin>,
    store: Res<'w, Store>,
}

impl Deleter<'_> {
    /// Returns the name of what it has deleted.
    pub fn move_to_bin(&mut self, what: &Delete) -> Result<String, DeleteError> {
        let (deleted, removal) = self.plan(what).map_err(DeleteError::Other)?;
        let kept = self.bin.put(&self.store, deleted.clone());
        kept.map_err(|error| DeleteError::BinRefused(error.to_string()))?;
        if let Err(error) = self.remove(what, removal) {
            // If this fails too, the bin only has a spare copy.
            let _ = self.bin.take(&self.store, &deleted);
            return Err(DeleteError::Other(error));
        }
        Ok(deleted.name)
    }

    /// What the bin is to keep, and how to remove the original. It changes nothing.
    fn plan(&self, what: &Delete) -> io::Result<(Deleted, Removal)> {
        let unsaved = self.editor.unsaved().filter(|draft| what.covers(&draft.source));
        let drafts = Drafts::of(unsaved, &self.places);
        let deleted = |name: &str, origin: Origin, bytes: Vec<u8>| Deleted {
            name: name.into(),
            origin,
            contents: StoredBytes(bytes.into()),
            drafts,
        };
        let stored = |file: &Path| self.places.to_stored(file);
        match what {
            Delete::Pack(file) => {
                let name = self
                    .catalog
                    .pack(file)
                    .map_or_else(|| pack::stem(file), |it| it.title().into());
                let bytes = self.catalog.bytes_of(file)?;
                Ok((deleted(&name, Origin::Pack(stored(file)), bytes), Removal::File(file.clone())))
            }
            Delete::Level(source @ Source::File(file)) => {
                let entry = self.catalog.find(source);
                let name =
                    entry.map_or_else(|| pack::level_name(file), |entry| entry.title().into());
                let bytes = self.catalog.bytes_of(file)?;
                let origin = Origin::LevelFile(stored(file));
                Ok((deleted(&name, origin, bytes), Removal::File(file.clone())))
            }
            Delete::Level(Source::Packed(path, key)) => {
                let mut file = self.catalog.read_pack(path)?;
                let place = key.find_in(&file.pack).ok_or_else(level_has_changed)?;
                let member = file.pack.remove(place);
                let name = member.title().to_owned();
                let mut alone = Pack::default();
                alone.insert(PackIndex::END, member);
                begin_revision(&mut file.pack);
                let origin = Origin::InPack { file: stored(path), id: file.pack.id.clone(), place };
                let kept = alone.to_ron().map_err(io::Error::other)?;
                let rest = file.encode(&file.pack.to_ron().map_err(io::Error::other)?);
                Ok((deleted(&name, origin, kept.into()), Removal::Rewrite(path.clone(), rest)))
            }
            Delete::Level(source) => {
                let level = self.received.get(source);
                let level = level.ok_or_else(|| io::Error::other("it is not stored anywhere"))?;
                let origin = Origin::Received(source.clone());
                Ok((
                    deleted(level.title(), origin, level.text().into()),
                    Removal::Received(source.clone()),
                ))
            }
        }
    }

    fn remove(&mut self, what: &Delete, removal: Removal) -> io::Result<()> {
        match removal {
            Removal::File(file) => {
                self.catalog.remove(&file)?;
                self.catalog.close(&file);
            }
            Removal::Rewrite(file, bytes) => self.catalog.write(&file, &bytes)?,
            Removal::Received(source) => {
                self.received.remove(&source);
                self.attempts.release(&source);
            }
        }
        self.editor.close_drafts(|source| what.covers(source));
        Ok(())
    }
}

pub(super) fn level_has_changed() -> io::Error {
    io::Error::other("that level has just been changed or removed in the file")
}

/// What the player sees of a deletion.
#[derive(SystemParam)]
struct FollowUp<'w, 's> {
    commands: Commands<'w, 's>,
    hand: ActiveLevel<'w, 's>,
    kept: ResMut<'w, SuspendedLevel>,
    screens: ResMut<'w, Screens>,
    notices: ResMut<'w, Notices>,
}

impl FollowUp<'_, '_> {
    fn finish(&mut self, what: &Delete, catalog: &Catalog) {
        for screen in [LEVEL, OWN_LEVEL, EDITOR] {
            self.screens.close(screen);
        }
        if matches!(what, Delete::Pack(_)) {
            self.screens.close(PACK);
        }
        self.kept.0.take_if(|kept| what.covers(&kept.source));
        if what.covers(&self.hand.info().source) {
            let next = self.kept.0.clone().unwrap_or_else(|| LevelToOpen::first(catalog));
            self.commands.trigger(ReplaceLevel(next));
        }
        self.commands.trigger(Rescan);
    }

    fn refuse(&mut self, error: &io::Error) {
        self.notices.warn(format!("Cannot delete: {}.", disk::cause(error)));
        self.commands.trigger(Rescan);
    }
}
