//! Saved data. Each feature has a [`Document`], which is loaded at the start and saved when it
//! changes.

mod bytes;
mod document;
mod error;
mod folder;

use std::{
    any::Any,
    cell::LazyCell,
    collections::{HashMap, HashSet},
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::*;

use self::folder::{DocumentFolder, LoadedDocument};
pub(super) use self::{
    bytes::StoredBytes,
    document::{Document, OldFile, merge_lists, to_ron},
    error::SaveError,
};
use super::{
    notices::Notices,
    platform::{self, AppPaths, SaveQueue, Waker, disk},
    schedule::Phase,
};

/// Loads and saves documents. A save runs in the background, so that it never delays input.
#[derive(Resource)]
pub(super) struct Store {
    folder: DocumentFolder,
    bases: Arc<Mutex<BaseDocuments>>,
    save_queue: SaveQueue,
    waker: Waker,
    /// The warnings about loading and saving that wait to be shown. Any thread may add one.
    warnings: Arc<Mutex<Vec<String>>>,
}

/// Each document as this run last loaded or saved it, by file name. A save compares with it to
/// tell this run's changes from those of another running copy of the game.
#[derive(Default)]
struct BaseDocuments(HashMap<&'static str, Box<dyn Any + Send>>);

impl BaseDocuments {
    fn get_mut<T: Document>(&mut self) -> &mut T {
        let base = self.0.entry(T::FILE).or_insert_with(|| Box::new(T::default()));
        base.downcast_mut().expect("each file holds one kind of document")
    }
}

/// Locks `mutex`, even if a thread has panicked while it held the lock.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Store {
    fn new(folder: DocumentFolder, waker: Waker) -> Self {
        Self {
            folder,
            bases: Arc::default(),
            save_queue: SaveQueue::default(),
            waker,
            warnings: Arc::default(),
        }
    }

    /// Loads a document. If no valid file has it, this returns the default document.
    pub fn load<T: Document>(&self) -> T {
        let LoadedDocument { document, warning } = self.folder.load::<T>();
        lock(&self.bases).get_mut::<T>().clone_from(&document);
        if let Some(warning) = warning {
            lock(&self.warnings).push(warning);
        }
        document
    }

    /// Saves a document soon, and tries again if that fails. `make_document` runs in the background,
    /// and at most once. A newer save of the same document replaces one that still waits.
    pub fn save<T: Document>(&self, make_document: impl FnOnce() -> T + Send + 'static) {
        let folder = self.folder.clone();
        let bases = Arc::clone(&self.bases);
        let warnings = Arc::clone(&self.warnings);
        let waker = self.waker.clone();
        let document = LazyCell::new(make_document);
        let mut has_warned = false;
        self.save_queue.submit(T::FILE, move || {
            let result = folder.save(&*document, lock(&bases).get_mut());
            platform::report_saved(T::FILE, result.is_ok());
            let should_retry = matches!(result, Err(SaveError::Io(_)));
            let warning = match result {
                Ok(damage_warning) => damage_warning,
                Err(error) => Some(error.warning()),
            };
            if let Some(warning) = warning
                && !has_warned
            {
                has_warned = true;
                lock(&warnings).push(warning);
                waker.wake();
            }
            !should_retry
        });
    }

    /// Saves `document` before it returns. Use it for data that must be safe on the disk before
    /// another copy of that data is deleted.
    pub fn save_now<T: Document>(&self, document: &T) -> Result<(), SaveError> {
        self.flush();
        let damage_warning = self.folder.save(document, lock(&self.bases).get_mut())?;
        if let Some(warning) = damage_warning {
            lock(&self.warnings).push(warning);
        }
        Ok(())
    }

    /// Returns `own`, merged with all that other running copies of the game have saved.
    pub fn merged<T: Document>(&self, own: T) -> T {
        self.folder.merged(own, lock(&self.bases).get_mut())
    }

    /// Blocks until each waiting save is written, or has failed once more.
    pub fn flush(&self) {
        self.save_queue.flush();
    }
}

pub(super) fn plugin(app: &mut App) {
    let paths = app.world().resource::<AppPaths>();
    disk::remove_temporary_files(paths);
    let folder = DocumentFolder::new(paths.data.clone());
    let waker = Waker::for_world(app.world());
    app.insert_resource(Store::new(folder, waker));
    app.add_systems(Update, show_warnings.in_set(Phase::Output));
    app.add_systems(Last, flush_saves.run_if(on_message::<AppExit>));
}

/// A plugin that loads `T` as a resource. Code that changes it must call [`Store::save_now`].
pub(super) fn load<T: Document + Resource>(app: &mut App) {
    let document: T = app.world().resource::<Store>().load();
    app.insert_resource(document);
}

/// A plugin that loads `T` as a resource, and saves it whenever it changes.
pub(super) fn persist<T: Document + Resource>(app: &mut App) {
    load::<T>(app);
    app.add_systems(Update, save_on_change::<T>.in_set(Phase::Output));
}

fn save_on_change<T: Document + Resource>(document: Res<T>, store: Res<Store>) {
    // Bevy counts adding a resource as a change, but what was just loaded needs no save.
    let is_as_loaded = document.last_changed() == document.added();
    if document.is_changed() && !is_as_loaded {
        let document = document.clone();
        store.save(move || document);
    }
}

fn flush_saves(store: Res<Store>) {
    store.flush();
}

/// Shows each warning only once. Otherwise a full disk would be reported after every move.
fn show_warnings(
    store: Res<Store>,
    mut notices: ResMut<Notices>,
    mut already_shown: Local<HashSet<String>>,
) {
    let warnings = mem::take(&mut *lock(&store.warnings));
    for warning in warnings {
        if !already_shown.contains(&warning) {
            notices.warn(&warning);
            already_shown.insert(warning);
        }
    }
}
