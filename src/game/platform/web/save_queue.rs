//! Runs each save at once, and keeps those that the browser refuses for another try. Local storage
//! is quick, and a closing page would not wait for a save that was put off.

use std::{cell::RefCell, collections::BTreeMap};

/// Saves one file. Returns `false` if it must be tried again.
type SaveTask = Box<dyn FnMut() -> bool>;

thread_local! {
    /// The saves that have not succeeded yet, by file name.
    static PENDING_SAVES: RefCell<BTreeMap<&'static str, SaveTask>> =
        const { RefCell::new(BTreeMap::new()) };
}

/// A handle to the saves that have not succeeded yet.
#[derive(Default)]
pub(crate) struct SaveQueue(());

impl SaveQueue {
    /// Runs `task` now, and again until it returns `true`. A newer task for `file` replaces it.
    pub fn submit(&self, file: &'static str, task: impl FnMut() -> bool + 'static) {
        PENDING_SAVES.with_borrow_mut(|tasks| tasks.insert(file, Box::new(task)));
        run_pending_saves();
    }

    /// Runs each waiting task once.
    pub fn flush(&self) {
        run_pending_saves();
    }
}

/// Runs each waiting task once, and keeps those that failed.
pub(super) fn run_pending_saves() {
    PENDING_SAVES.with_borrow_mut(|tasks| tasks.retain(|_, task| !task()));
}
