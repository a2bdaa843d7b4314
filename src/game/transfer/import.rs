//! Adds the data of an exported file to the player's saved data. It replaces only the settings.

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
        play::{ActiveLevel, Attempts, HasPlayed, LevelToOpen, ReplaceLevel, SavedSession},
        settings::Settings,
        sharing::SavedDataReceived,
        store::{Document, Store},
    },
    level::pack::{self, FolderEntry, LevelFolder, LevelOrPack},
};

/// Imports the file at this typed path, which is relative to the downloads folder.
#[derive(Event, Clone)]
pub(super) struct ImportData(pub String);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_import_file).add_observer(import_received_data);
}

fn read_import_file(import: On<ImportData>, mut commands: Commands, mut notices: ResMut<Notices>) {
    let ImportData(typed) = import.event();
    let path = disk::resolve_typed_path(&platform::downloads_folder(), typed);
    match disk::read(&path) {
        Ok(Some(bytes)) => commands.trigger(SavedDataReceived(bytes.into())),
        Ok(None) => notices.warn(tr!("import-missing", path = typed)),
        Err(error) => notices.warn(tr!("import-failed", cause = disk::describe_error(&error))),
    }
}

fn import_received_data(
    received: On<SavedDataReceived>,
    mut importer: Importer,
    mut notices: ResMut<Notices>,
) {
    let SavedDataReceived(bytes) = received.event();
    match SavedData::parse(bytes).and_then(|data| importer.import(data)) {
        Ok(level_count) => {
            notices.info(tr!("import-done", count = level_count));
        }
        Err(cause) => notices.warn(tr!("import-failed", cause = cause)),
    }
}

/// Everything that an import reads and changes.
#[derive(SystemParam)]
struct Importer<'w, 's> {
    commands: Commands<'w, 's>,
    store: Res<'w, Store>,
    paths: Res<'w, AppPaths>,
    catalog: ResMut<'w, Catalog>,
    progress: ResMut<'w, Progress>,
    settings: ResMut<'w, Settings>,
    attempts: ResMut<'w, Attempts>,
    editor: ResMut<'w, Editor>,
    received: ResMut<'w, ReceivedLevels>,
    bin: ResMut<'w, Bin>,
    active: ActiveLevel<'w, 's>,
    has_played: ResMut<'w, HasPlayed>,
}

impl Importer<'_, '_> {
    /// Imports `data`, and returns how many levels it has. The steps that can fail come first.
    fn import(&mut self, data: SavedData) -> Result<usize, String> {
        let new_paths = self.write_files(&data.files)?;
        self.catalog.rescan();
        let level_count = count_valid_levels(&data.files) + data.received.iter().count();
        let mut data = data.portable(|path| match new_paths.get(path) {
            Some(new_path) => new_path.clone(),
            None => path.to_owned(),
        });

        if let Err(error) = self.bin.import(&self.store, data.bin) {
            return Err(tr!("cause-bin-not-imported", cause = error.to_string()));
        }
        self.progress.merge(&default(), data.progress);
        // An imported setting wins, unless it has its default value.
        data.settings.merge(&default(), self.settings.clone());
        *self.settings = data.settings;
        for (source, level) in data.received.iter() {
            self.received.add(source.clone(), level.clone());
        }
        data.attempts.migrate_received(&mut self.received);
        self.attempts.import(data.attempts);
        for draft in data.drafts.restore(&self.paths) {
            self.editor.add_unsaved(draft);
        }
        self.import_session(data.session);
        Ok(level_count)
    }

    /// Writes `files` into the data folder. Returns a map from each file's path in the export to
    /// the stored form of the path that it was written to.
    fn write_files(&self, files: &[ExportedFile]) -> Result<HashMap<PathBuf, PathBuf>, String> {
        let mut new_paths = HashMap::new();
        for file in files {
            let path = file.path();
            match write_without_overwriting(&self.paths.resolve(&path), &file.contents.0) {
                Ok(written) => {
                    new_paths.insert(path, self.paths.to_stored(&written));
                }
                Err(error) => {
                    let name = pack::file_name(&path);
                    return Err(tr!(
                        "cause-not-written",
                        name = name,
                        cause = disk::describe_error(&error)
                    ));
                }
            }
        }
        Ok(new_paths)
    }

    /// Opens the level that was active in the export, if the player has not played here yet.
    fn import_session(&mut self, session: SavedSession) {
        let exported_level = session.restore(&mut self.catalog, &self.paths).active;
        // The refresh may add a received level, so it runs even if the level is not opened.
        let exported_level = exported_level
            .map(|to_open| self.editor.refresh_level(to_open, &self.catalog, &mut self.received));

        if let Some(to_open) = exported_level
            && !self.has_played.0
        {
            self.has_played.0 = true;
            self.commands.trigger(ReplaceLevel(to_open));
        } else if !self.active.is_solved() {
            // The import may have brought the only attempt at the active level. Reopening the level
            // with no history loads its stored attempt.
            let to_open = LevelToOpen { history: None, ..self.active.to_reopen() };
            self.commands.trigger(ReplaceLevel(to_open));
        }
    }
}

/// Writes `bytes` to `wanted`, and returns the path that has them. If a different file is there,
/// the name gets a number. If an identical file is there, nothing is written.
fn write_without_overwriting(wanted: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut path = wanted.to_owned();
    let mut number = 1;
    while disk::exists(&path) {
        let is_identical = disk::read(&path).is_ok_and(|found| found.as_deref() == Some(bytes));
        if is_identical {
            return Ok(path);
        }
        number += 1;
        let mut stem = wanted.file_stem().unwrap_or_default().to_owned();
        stem.push(format!("-{number}"));
        path.set_file_name(stem);
        path.add_extension(wanted.extension().unwrap_or_default());
    }
    disk::write(&path, bytes)?;
    Ok(path)
}

/// Counts the valid levels in `files`, both those alone and those in packs.
fn count_valid_levels(files: &[ExportedFile]) -> usize {
    let contents: HashMap<PathBuf, &[u8]> =
        files.iter().map(|file| (file.path(), &file.contents.0[..])).collect();
    let entries = contents.keys().cloned().map(FolderEntry::File).collect();
    let parse = |path: &Path| Arc::new(LevelOrPack::from_file(contents[path], path));
    let levels = LevelFolder::load(Path::new(OWN_LEVELS), entries, parse).levels();
    levels.iter().filter(|listed| listed.entry.level().is_some()).count()
}
