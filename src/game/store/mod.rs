//! Progress, settings, the level in hand and unsaved work: read at the start, written on change.

mod document;
mod progress;
mod settings;

use std::sync::{
    Mutex,
    mpsc::{Receiver, Sender, channel},
};

use bevy::prelude::*;

pub(super) use self::{
    document::{Document, Folder},
    progress::{Medal, Progress, Record},
    settings::{Animation, Settings, Theme},
};
use super::{
    Phase,
    platform::{Background, Places, Waker},
    ui::Notices,
};

/// Saves documents off the input path, and reports what goes wrong.
#[derive(Resource)]
pub(super) struct Store {
    folder: Folder,
    background: Background,
    waker: Waker,
    troubles: (Sender<String>, Mutex<Receiver<String>>),
    told: Vec<String>,
}

impl Store {
    fn new(folder: Folder, waker: Waker) -> Self {
        let (sender, receiver) = channel();
        Self {
            folder,
            background: Background::default(),
            waker,
            troubles: (sender, Mutex::new(receiver)),
            told: Vec::new(),
        }
    }

    pub fn load<T: Document>(&self) -> T {
        let (document, trouble) = self.folder.load();
        if let Some(trouble) = trouble {
            let _ = self.troubles.0.send(trouble);
        }
        document
    }

    /// Writes what `document` makes, soon. A newer save of the same kind replaces one that waits.
    pub fn save<T: Document>(&self, document: impl FnOnce() -> T + Send + 'static) {
        let (folder, troubles, waker) =
            (self.folder.clone(), self.troubles.0.clone(), self.waker.clone());
        self.background.submit(T::FILE, move || {
            if let Some(trouble) = folder.save(document()) {
                let _ = troubles.send(trouble);
                waker.wake();
            }
        });
    }

    /// Waits until all that was saved is written.
    pub fn flush(&self) {
        self.background.flush();
    }
}

pub(super) fn plugin(app: &mut App) {
    let folder = Folder::new(app.world().resource::<Places>().data.clone());
    let store = Store::new(folder, Waker::of(app.world()));
    app.insert_resource(store.load::<Settings>())
        .insert_resource(store.load::<Progress>())
        .insert_resource(store);
    let systems = (save_on_change::<Settings>, save_on_change::<Progress>, report_troubles);
    app.add_systems(Update, systems.in_set(Phase::Announce));
    app.add_systems(Last, (|store: Res<Store>| store.flush()).run_if(on_message::<AppExit>));
}

fn save_on_change<T: Document + Resource + Clone>(document: Res<T>, store: Res<Store>) {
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
