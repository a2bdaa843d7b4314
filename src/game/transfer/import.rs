//! Adding exported data to what is here. It replaces nothing but the settings.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::format::{ExportedFile, SavedData};
use crate::{
    game::{
        catalog::{Catalog, Progress, ReceivedLevels},
        editor::Editor,
        notices::Notices,
        packs::Bin,
        platform::{self, AppPaths, OWN_LEVELS, disk},
        play::{ActiveLevel, Attempts, HasPlayed, LevelToOpen, ReplaceLevel},
        settings::Settings,
        sharing::SavedDataReceived,
        store::{Document, Store},
    },
    level::{
        pack::{self, FolderEntry, LevelFolder, LevelOrPack},
        text::counted,
    },
};

/// Takes in the file of this name.
#[derive(Event, Clone)]
pub(super) struct ImportFrom(pub String);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(import_from).add_observer(import);
}

fn import_from(name: On<ImportFrom>, mut commands: Commands, mut notices: ResMut<Notices>) {
    match disk::read(&disk::typed_path(&platform::downloads(), &name.0)) {
        Ok(Some(bytes)) => commands.trigger(SavedDataReceived(bytes.into())),
        Ok(None) => notices.warn(format!("Cannot import: there is no file {}.", name.0)),
        Err(error) => notices.warn(format!("Cannot import: {}.", disk::cause(&error))),
    }
}

fn import(bytes: On<SavedDataReceived>, mut importer: Importer, mut notices: ResMut<Notices>) {
    match SavedData::parse(&bytes.0).and_then(|data| importer.import(data)) {
        Ok(levels) => notices.info(format!(
            "Imported records, settings, unfinished work and {}.",
            counted(levels, "level")
        )),
        Err(cause) => notices.warn(format!("Cannot import: {cause}.")),
    }
}

#[derive(SystemParam)]
struct Importer<'w, 's> {
    commands: Commands<'w, 's>,
    store: Res<'w, Store>,
    places: Res<'w, AppPaths>,
    catalog: ResMut<'w, Catalog>,
    progress: ResMut<'w, Progress>,
    settings: ResMut<'w, Settings>,
    attempts: ResMut<'w, Attempts>,
    editor: ResMut<'w, Editor>,
    received: ResMut<'w, ReceivedLevels>,
    bin: ResMut<'w, Bin>,
    hand: ActiveLevel<'w, 's>,
    has_played: ResMut<'w, HasPlayed>,
}

impl Importer<'_, '_> {
    /// Returns how many levels `data` has.
    fn import(&mut self, data: SavedData) -> Result<usize, String> {
        let mut new_paths: HashMap<PathBuf, PathBuf> = HashMap::new();
        for file in &data.files {
            let written = write_file(&self.places.resolve(&file.path()), &file.contents.0);
            let written = written.map_err(|error| {
                format!(
                    "{} cannot be written: {}",
                    pack::file_name(&file.path()),
                    disk::cause(&error)
                )
            })?;
            new_paths.insert(file.path(), self.places.to_stored(&written));
        }
        self.catalog.rescan();
        let levels = count_levels(&data.files) + data.received.iter().count();
        let mut data = data.portable(|path| new_paths.get(path).map_or(path, |new| new).into());

        let deleted = self.bin.import(&self.store, data.deleted);
        deleted.map_err(|error| format!("its deleted levels cannot be kept: {error}"))?;
        self.progress.absorb(&default(), data.progress);
        data.settings.absorb(&default(), self.settings.clone());
        *self.settings = data.settings;
        for (source, level) in data.received.iter() {
            self.received.add(source.clone(), level.clone());
        }
        data.attempts.migrate_received(&mut self.received);
        self.attempts.import(data.attempts);
        for draft in data.drafts.restore(&self.places) {
            self.editor.shelve(draft);
        }

        let [in_hand, _] = data.in_hand.restore(&mut self.catalog, &self.places);
        let in_hand = in_hand
            .map(|ticket| self.editor.refresh_level(ticket, &self.catalog, &mut self.received));
        if let Some(ticket) = in_hand.filter(|_| !self.has_played.0) {
            self.has_played.0 = true;
            self.commands.trigger(ReplaceLevel(ticket));
        } else if !self.hand.is_solved() {
            // It may have no attempt but the one that has just come.
            self.commands
                .trigger(ReplaceLevel(LevelToOpen { history: None, ..self.hand.to_reopen() }));
        }
        Ok(levels)
    }
}

/// Returns where the file is now. One that differs from its namesake gets a number.
fn write_file(wanted: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut path = wanted.to_owned();
    let mut number = 1;
    while disk::exists(&path) {
        if disk::read(&path).is_ok_and(|there| there.as_deref() == Some(bytes)) {
            return Ok(path);
        }
        number += 1;
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.set_file_name(name);
        path.add_extension(wanted.extension().unwrap_or_default());
    }
    disk::write(&path, bytes)?;
    Ok(path)
}

/// The sound levels in `files`, alone or in packs.
fn count_levels(files: &[ExportedFile]) -> usize {
    let contents: HashMap<PathBuf, &[u8]> =
        files.iter().map(|file| (file.path(), &file.contents.0[..])).collect();
    let entries = contents.keys().cloned().map(FolderEntry::File).collect();
    let read = |path: &Path| Arc::new(LevelOrPack::from_file(contents[path], path));
    let levels = LevelFolder::load(Path::new(OWN_LEVELS), entries, read).levels();
    levels.iter().filter(|listed| listed.entry.level().is_some()).count()
}
