//! Writing all saved data to one file.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::format::{ExportedFile, SavedData, VERSION};
use crate::{
    game::{
        catalog::{Catalog, Progress, ReceivedLevels},
        editor::{Drafts, Editor},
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
pub(super) struct Export(pub String);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export);
}

fn export(name: On<Export>, exporter: Exporter, mut notices: ResMut<Notices>) {
    let mut unreadable = Vec::new();
    let outcome = exporter
        .read_files(&mut unreadable)
        .and_then(|files| exporter.collect(files).to_text())
        .and_then(|text| platform::hand_over(&name.0, &text));
    match outcome {
        Ok(place) if unreadable.is_empty() => {
            notices.info(format!("All saved data is exported to {place}"))
        }
        Ok(place) => {
            let names: Vec<String> = unreadable.iter().map(|path| pack::file_name(path)).collect();
            let names = names.join(", ");
            notices.warn(format!("Exported to {place}, but without what cannot be read: {names}."));
        }
        Err(error) => notices.warn(format!("Cannot export: {}.", disk::cause(&error))),
    }
}

#[derive(SystemParam)]
struct Exporter<'w> {
    store: Res<'w, Store>,
    places: Res<'w, AppPaths>,
    catalog: Res<'w, Catalog>,
    progress: Res<'w, Progress>,
    settings: Res<'w, Settings>,
    attempts: Res<'w, Attempts>,
    editor: Res<'w, Editor>,
    received: Res<'w, ReceivedLevels>,
    bin: Res<'w, Bin>,
}

impl Exporter<'_> {
    /// Every file among the player's own levels. Those that cannot be read go to `unreadable`.
    fn read_files(&self, unreadable: &mut Vec<PathBuf>) -> io::Result<Vec<ExportedFile>> {
        let folder = self.places.own_levels();
        let unstored = self.catalog.unstored.keys().cloned().map(Ok);
        let mut files = Vec::new();
        let mut size = 0;
        for found in disk::all_files(&folder).chain(unstored) {
            let read = |path: PathBuf| match self.catalog.bytes_of(&path) {
                Ok(bytes) => Ok((path, bytes)),
                Err(_) => Err(path),
            };
            match found.and_then(read) {
                Ok((path, bytes)) => {
                    size += bytes.len();
                    let inside = path.strip_prefix(&self.places.data).map_err(io::Error::other)?;
                    files.push(ExportedFile::new(inside, bytes));
                }
                Err(path) => unreadable.push(path),
            }
            if size > MAX_FILE_BYTES {
                return Err(file_too_large());
            }
        }
        Ok(files)
    }

    /// From memory too, since a disk that is full is a good reason to export.
    fn collect(&self, files: Vec<ExportedFile>) -> SavedData {
        let store = &self.store;
        store.flush();
        let data = SavedData {
            version: VERSION,
            progress: store.merged(self.progress.clone()),
            settings: store.merged(self.settings.clone()),
            in_hand: store.load(),
            attempts: store.merged(self.attempts.clone()),
            drafts: store.merged(Drafts::of(self.editor.unsaved(), &self.places)),
            received: store.merged(self.received.clone()),
            deleted: store.merged(self.bin.clone()),
            files,
        };
        data.portable(Path::to_owned)
    }
}
