//! Saved data: each feature's document is read at the start, and written when it changes.

mod bytes;
mod document;
mod folder;

use std::{
    any::Any,
    cell::LazyCell,
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{Receiver, Sender, channel},
    },
};

use bevy::prelude::*;

use self::folder::DocumentFolder;
pub(super) use self::{
    bytes::StoredBytes,
    document::{Document, OldFile, merge_lists, to_ron},
    folder::SaveError,
};
use super::{
    notices::Notices,
    platform::{self, AppPaths, Background, Waker, disk},
    schedule::Phase,
};

/// Saves documents off the input path, and reports what goes wrong.
#[derive(Resource)]
pub(super) struct Store {
    folder: DocumentFolder,
    /// By file: the document as this run last read or saved it.
    bases: Arc<Mutex<Bases>>,
    background: Background,
    waker: Waker,
    troubles: (Sender<String>, Mutex<Receiver<String>>),
    told: Vec<String>,
}

#[derive(Default)]
struct Bases(HashMap<&'static str, Box<dyn Any + Send>>);

impl Bases {
    fn lock(bases: &Mutex<Self>) -> MutexGuard<'_, Self> {
        bases.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn of<T: Document>(&mut self) -> &mut T {
        let base = self.0.entry(T::FILE).or_insert_with(|| Box::new(T::default()));
        base.downcast_mut().expect("each file holds one kind of document")
    }
}

impl Store {
    fn new(folder: DocumentFolder, waker: Waker) -> Self {
        let (sender, receiver) = channel();
        Self {
            folder,
            bases: Arc::default(),
            background: Background::default(),
            waker,
            troubles: (sender, Mutex::new(receiver)),
            told: Vec::new(),
        }
    }

    pub fn load<T: Document>(&self) -> T {
        let (document, trouble) = self.folder.load::<T>();
        Bases::lock(&self.bases).of::<T>().clone_from(&document);
        if let Some(trouble) = trouble {
            let _ = self.troubles.0.send(trouble);
        }
        document
    }

    /// Writes what `document` makes, soon, and goes on trying if that fails. A newer save of the
    /// same kind replaces one that waits.
    pub fn save<T: Document>(&self, document: impl FnOnce() -> T + Send + 'static) {
        let (folder, bases) = (self.folder.clone(), Arc::clone(&self.bases));
        let (mut troubles, waker) = (Some(self.troubles.0.clone()), self.waker.clone());
        let document = LazyCell::new(document);
        self.background.submit(T::FILE, move || {
            let outcome = folder.save(&*document, Bases::lock(&bases).of());
            platform::report_saved(T::FILE, outcome.is_ok());
            let is_worth_retrying = matches!(outcome, Err(SaveError::Io(_)));
            let trouble = outcome.unwrap_or_else(|error| Some(error.notice()));
            if let Some(trouble) = trouble
                && let Some(troubles) = troubles.take()
            {
                let _ = troubles.send(trouble);
                waker.wake();
            }
            !is_worth_retrying
        });
    }

    /// Writes `document` before it returns, for what must be safe before another copy of it goes.
    pub fn save_now<T: Document>(&self, document: &T) -> Result<(), SaveError> {
        self.flush();
        if let Some(news) = self.folder.save(document, Bases::lock(&self.bases).of())? {
            let _ = self.troubles.0.send(news);
        }
        Ok(())
    }

    /// `own` with all that other running copies have saved.
    pub fn merged<T: Document>(&self, own: T) -> T {
        self.folder.merged(own, Bases::lock(&self.bases).of())
    }

    /// Waits until all that was saved is written, or has failed once more.
    pub fn flush(&self) {
        self.background.flush();
    }
}

pub(super) fn plugin(app: &mut App) {
    let places = app.world().resource::<AppPaths>();
    disk::clear_leftovers(places);
    let folder = DocumentFolder::new(places.data.clone());
    let store = Store::new(folder, Waker::of(app.world()));
    app.insert_resource(store).add_systems(Update, report_troubles.in_set(Phase::Announce));
    app.add_systems(Last, (|store: Res<Store>| store.flush()).run_if(on_message::<AppExit>));
}

/// A plugin: loads `T` as a resource. Whoever changes it calls [`Store::save_now`].
pub(super) fn load<T: Document + Resource>(app: &mut App) {
    let document: T = app.world().resource::<Store>().load();
    app.insert_resource(document);
}

/// A plugin: loads `T` as a resource, and saves it whenever it changes.
pub(super) fn persist<T: Document + Resource>(app: &mut App) {
    load::<T>(app);
    app.add_systems(Update, save_on_change::<T>.in_set(Phase::Announce));
}

fn save_on_change<T: Document + Resource>(document: Res<T>, store: Res<Store>) {
    if document.is_changed() && document.last_changed() != document.added() {
        let document = document.clone();
        store.save(move || document);
    }
}

/// Each trouble is told once, or a full disk would be news after every move.
fn report_troubles(mut store: ResMut<Store>, mut notices: ResMut<Notices>) {
    let troubles: Vec<String> =
        store.troubles.1.get_mut().iter().flat_map(|receiver| receiver.try_iter()).collect();
    for trouble in troubles {
        if !store.told.contains(&trouble) {
            notices.warn(&trouble);
            store.told.push(trouble);
        }
    }
}
