//! Writes all saved data, with the files of the player's own levels, to one file.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::format::{EXPORT_VERSION, ExportedFile, SavedData};
use crate::{
    game::{
        catalog::{Catalog, Progress, ReceivedLevels},
        editor::{Editor, StoredDrafts},
        notices::Notices,
        packs::Bin,
        platform::{self, AppPaths, MAX_FILE_BYTES, disk, file_too_large},
        play::Attempts,
        settings::Settings,
        store::Store,
    },
    level::pack,
};

/// Writes all saved data to a file of this name.
#[derive(Event, Clone)]
pub(super) struct ExportData(pub String);

/// What a successful export has to report to the player.
struct ExportReport {
    /// Where the file is, in words.
    location: String,
    /// The files and folders that were left out because they cannot be read.
    unreadable: Vec<PathBuf>,
}

/// What is in the folder of the player's own levels.
#[derive(Default)]
struct OwnFiles {
    readable: Vec<ExportedFile>,
    unreadable: Vec<PathBuf>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export_data);
}

fn export_data(export: On<ExportData>, exporter: Exporter, mut notices: ResMut<Notices>) {
    let ExportData(file_name) = export.event();
    let ExportReport { location, unreadable } = match exporter.export(file_name) {
        Ok(report) => report,
        Err(error) => {
            notices.warn(tr!("export-failed", cause = disk::describe_error(&error)));
            return;
        }
    };
    if unreadable.is_empty() {
        notices.info(tr!("export-done", location = location));
    } else {
        let names: Vec<String> = unreadable.iter().map(|path| pack::file_name(path)).collect();
        let names = names.join(", ");
        notices.warn(tr!("export-incomplete", location = location, names = names));
    }
}

/// Everything that an export reads.
#[derive(SystemParam)]
struct Exporter<'w> {
    store: Res<'w, Store>,
    paths: Res<'w, AppPaths>,
    catalog: Res<'w, Catalog>,
    progress: Res<'w, Progress>,
    settings: Res<'w, Settings>,
    attempts: Res<'w, Attempts>,
    editor: Res<'w, Editor>,
    received: Res<'w, ReceivedLevels>,
    bin: Res<'w, Bin>,
}

impl Exporter<'_> {
    fn export(&self, file_name: &str) -> io::Result<ExportReport> {
        let OwnFiles { readable, unreadable } = self.read_own_files()?;
        let text = self.collect_data(readable).to_text()?;
        let location = platform::save_download(file_name, &text)?;
        Ok(ExportReport { location, unreadable })
    }

    /// Reads every file among the player's own levels, including the packs that are only in memory
    /// because they could not be written. Fails as soon as the files are too large for one export.
    fn read_own_files(&self) -> io::Result<OwnFiles> {
        let folder = self.paths.own_levels();
        let only_in_memory = self.catalog.unsaved_packs.keys().cloned().map(Ok);
        let mut files = OwnFiles::default();
        let mut total_bytes = 0;
        for found in disk::all_files(&folder).chain(only_in_memory) {
            let path = match found {
                Ok(path) => path,
                Err(unreadable_path) => {
                    files.unreadable.push(unreadable_path);
                    continue;
                }
            };
            let Ok(bytes) = self.catalog.read_bytes(&path) else {
                files.unreadable.push(path);
                continue;
            };
            total_bytes += bytes.len();
            let relative_path = path.strip_prefix(&self.paths.data).map_err(io::Error::other)?;
            files.readable.push(ExportedFile::new(relative_path, bytes));
            if total_bytes > MAX_FILE_BYTES {
                return Err(file_too_large());
            }
        }
        Ok(files)
    }

    /// Merges the data on disk with the data in memory. Memory may have more, because a full disk
    /// is a good reason to export.
    fn collect_data(&self, files: Vec<ExportedFile>) -> SavedData {
        let store = &self.store;
        store.flush();
        let data = SavedData {
            version: EXPORT_VERSION,
            progress: store.merged(self.progress.clone()),
            settings: store.merged(self.settings.clone()),
            session: store.load(),
            attempts: store.merged(self.attempts.clone()),
            drafts: store.merged(StoredDrafts::new(self.editor.unsaved(), &self.paths)),
            received: store.merged(self.received.clone()),
            bin: store.merged(self.bin.clone()),
            files,
        };
        data.portable(Path::to_owned)
    }
}
