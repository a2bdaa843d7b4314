//! Watches level files and folders, and wakes the game when one changes.
//!
//! Only folders get a watch, never files. An editor that saves by renaming replaces the file, and a
//! watch on the old file would be lost.

mod watch_list;

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, Sender, channel},
    },
    thread,
    time::Duration,
};

use notify::{ErrorKind, EventKindMask, RecommendedWatcher};
use notify_debouncer_mini::{
    Config, DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer_opt,
};

use self::watch_list::WatchList;
use crate::game::platform::Waker;

/// Long enough for an editor to finish a save that it began by emptying the file.
const DEBOUNCE_TIME: Duration = Duration::from_millis(50);

/// A message to the watcher's thread.
enum WatchMessage {
    /// Watch these files and folders in place of the earlier ones.
    SetTargets(Vec<PathBuf>),
    /// Something that is watched has changed.
    Changed,
    Stop,
}

/// What the watcher's thread has to report to the game.
#[derive(Default)]
struct WatchReport {
    has_changes: AtomicBool,
    /// Why a watch could not be set up.
    error: Mutex<Option<String>>,
}

/// Watches files and folders. It sets up its watches on a thread, since a big folder takes a while.
pub(crate) struct FileWatcher {
    sender: Sender<WatchMessage>,
    report: Arc<WatchReport>,
}

impl FileWatcher {
    /// Makes a watcher with no targets. It calls `waker` when it has something to report.
    pub fn new(waker: Waker) -> Self {
        let (sender, messages) = channel();
        let report = Arc::new(WatchReport::default());
        let watch_thread = WatchThread {
            sender: sender.clone(),
            report: Arc::clone(&report),
            waker,
            targets: Vec::new(),
            debouncer: None,
            last_error: None,
        };
        thread::spawn(move || watch_thread.run(&messages));
        Self { sender, report }
    }

    /// Watches these files and folders in place of the earlier ones. They need not exist yet.
    pub fn set_targets(&self, targets: Vec<PathBuf>) {
        let _ = self.sender.send(WatchMessage::SetTargets(targets));
    }

    /// Returns whether something may have changed since the last call.
    pub fn take_changes(&self) -> bool {
        self.report.has_changes.swap(false, Ordering::Acquire)
    }

    /// Returns why a watch could not be set up, if that has happened since the last call.
    pub fn take_error(&self) -> Option<String> {
        self.report.error.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Drop for FileWatcher {
    fn drop(&mut self) {
        let _ = self.sender.send(WatchMessage::Stop);
    }
}

/// The state of the watcher's thread.
struct WatchThread {
    /// Sends to this same thread.
    sender: Sender<WatchMessage>,
    report: Arc<WatchReport>,
    waker: Waker,
    targets: Vec<PathBuf>,
    /// Holds the watches, which end when it is dropped.
    debouncer: Option<Debouncer<RecommendedWatcher>>,
    /// The error of the last set-up, so that a lasting error is reported only once.
    last_error: Option<String>,
}

impl WatchThread {
    fn run(mut self, messages: &Receiver<WatchMessage>) {
        while let Ok(first) = messages.recv() {
            for message in [first].into_iter().chain(messages.try_iter()) {
                match message {
                    WatchMessage::SetTargets(targets) => self.targets = targets,
                    WatchMessage::Changed => {}
                    WatchMessage::Stop => return,
                }
            }
            // A change may have added or removed a folder, so the watches are set up again. That
            // comes before the game reads the files, so that no change falls between the two.
            let error = self.set_up_watches().err().map(|error| error.to_string());
            if error != self.last_error {
                *self.report.error.lock().unwrap_or_else(PoisonError::into_inner) = error.clone();
                self.last_error = error;
            }
            self.report.has_changes.store(true, Ordering::Release);
            self.waker.wake();
        }
    }

    /// Replaces all watches. A folder that fails does not stop the rest: the first error is returned.
    fn set_up_watches(&mut self) -> notify::Result<()> {
        // The system limits the number of watches, so the old ones go first.
        self.debouncer = None;
        let list = WatchList::new(&self.targets);
        let debouncer = self.debouncer.insert(new_debouncer(list.clone(), self.sender.clone())?);

        let mut result = Ok(());
        for (folder, mode) in list.watches() {
            match debouncer.watcher().watch(folder, mode) {
                Ok(()) => {}
                // The folder has just been removed, which the check below notices.
                Err(error) if matches!(error.kind, ErrorKind::PathNotFound) => {}
                Err(error) => result = result.and(Err(error)),
            }
        }
        // No watch has seen a folder that came or went during this set-up.
        if WatchList::new(&self.targets) != list {
            let _ = self.sender.send(WatchMessage::Changed);
        }
        result
    }
}

/// Makes a debouncer that sends [`WatchMessage::Changed`] for changes that affect `list`.
fn new_debouncer(
    list: WatchList,
    sender: Sender<WatchMessage>,
) -> notify::Result<Debouncer<RecommendedWatcher>> {
    // Without this mask, the game's own reading of the files would count as a change.
    let changes_only = notify::Config::default().with_event_kinds(EventKindMask::CORE);
    let config = Config::default().with_timeout(DEBOUNCE_TIME).with_notify_config(changes_only);
    new_debouncer_opt(config, move |result: DebounceEventResult| {
        let is_affected = match result {
            Ok(DebouncedEventBatch::Events(events)) => {
                events.iter().any(|event| list.is_affected_by(&event.path))
            }
            // The system has lost events, so anything may have changed.
            Ok(_) => true,
            Err(_) => false,
        };
        if is_affected {
            let _ = sender.send(WatchMessage::Changed);
        }
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use bevy::prelude::World;

    use super::*;

    /// Returns whether `watcher` reports a change within `time`.
    fn reports_within(watcher: &FileWatcher, time: Duration) -> bool {
        let step = Duration::from_millis(10);
        for _ in 0..time.as_millis() / step.as_millis() {
            if watcher.take_changes() {
                return true;
            }
            thread::sleep(step);
        }
        false
    }

    #[test]
    fn reading_a_file_is_no_change_and_writing_it_is() {
        let long_wait = Duration::from_secs(60);
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("level.txt");
        fs::write(&file, "RR.G").unwrap();
        let watcher = FileWatcher::new(Waker::for_world(&World::new()));
        watcher.set_targets(vec![folder.path().into()]);
        assert!(reports_within(&watcher, long_wait), "the set-up is reported");
        // macOS may deliver events from just before the watch began.
        let is_quiet = (0..5).any(|_| !reports_within(&watcher, 10 * DEBOUNCE_TIME));
        assert!(is_quiet, "the watcher wakes itself");

        fs::read(&file).unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert!(!reports_within(&watcher, 10 * DEBOUNCE_TIME));

        fs::write(&file, "RR..G").unwrap();
        assert!(reports_within(&watcher, long_wait));
        assert_eq!(watcher.take_error(), None);
    }
}
