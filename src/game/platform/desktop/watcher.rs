//! Noticing that level files have changed.
//!
//! Folders are watched, never files: an editor that saves by renaming replaces the file, and a
//! watch on it would go with it.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, Sender, channel},
    },
    thread,
    time::Duration,
};

use notify::{Config, EventKind, PollWatcher, RecommendedWatcher, RecursiveMode};

use crate::game::platform::Waker;

/// Long enough for an editor to finish a save that it began by emptying the file.
const SETTLING: Duration = Duration::from_millis(50);
const POLLING: Duration = Duration::from_millis(250);

enum News {
    Targets(Vec<PathBuf>),
    Changed,
    Stop,
}

pub(crate) struct Watcher {
    news: Sender<News>,
    has_changes: Arc<AtomicBool>,
}

impl Watcher {
    pub fn new(waker: Waker) -> Self {
        let (news, inbox) = channel();
        let watcher = Self { news: news.clone(), has_changes: Arc::default() };
        let has_changes = Arc::clone(&watcher.has_changes);
        thread::spawn(move || {
            serve(&inbox, &news, || {
                has_changes.store(true, Ordering::Release);
                waker.wake();
            });
        });
        watcher
    }

    /// Follows these files and folders from now on, whether or not they exist yet.
    pub fn follow(&self, targets: Vec<PathBuf>) {
        let _ = self.news.send(News::Targets(targets));
    }

    /// Whether something may have changed since the last call.
    pub fn take_changes(&self) -> bool {
        self.has_changes.swap(false, Ordering::Acquire)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.news.send(News::Stop);
    }
}

fn serve(inbox: &Receiver<News>, outbox: &Sender<News>, announce: impl Fn()) {
    let (mut targets, mut _watch) = (Vec::new(), None);
    while let Ok(first) = inbox.recv() {
        thread::sleep(SETTLING);
        for news in [first].into_iter().chain(inbox.try_iter()) {
            match news {
                News::Targets(latest) => targets = latest,
                News::Changed => {}
                News::Stop => return,
            }
        }
        // Set up afresh, since a folder may have come or gone; and before the game reads the
        // files, so that no change falls between the two. Polling is for when the system has no
        // watches left.
        _watch = watch::<RecommendedWatcher>(&targets, outbox)
            .or_else(|| watch::<PollWatcher>(&targets, outbox));
        announce();
    }
}

fn watch<W: notify::Watcher + 'static>(
    targets: &[PathBuf],
    outbox: &Sender<News>,
) -> Option<Box<dyn notify::Watcher>> {
    // A link is followed both where it stands and where it leads.
    let targets: Vec<PathBuf> = targets
        .iter()
        .flat_map(|target| [Some(target.clone()), target.canonicalize().ok()])
        .flatten()
        .collect();
    let (outbox, concerns) = (outbox.clone(), targets.clone());
    let handler = move |event: notify::Result<notify::Event>| {
        let is_related = |path: &PathBuf| {
            concerns.iter().any(|target| path.starts_with(target) || target.starts_with(path))
        };
        if event.is_ok_and(|event| {
            !matches!(event.kind, EventKind::Access(_))
                && (event.need_rescan() || event.paths.iter().any(is_related))
        }) {
            let _ = outbox.send(News::Changed);
        }
    };
    let mut watcher = W::new(handler, Config::default().with_poll_interval(POLLING)).ok()?;
    let parents = targets
        .iter()
        .filter_map(|target| target.ancestors().skip(1).find(|folder| folder.is_dir()));
    let folders = targets.iter().map(PathBuf::as_path).filter(|target| target.is_dir());
    let places: Vec<(&Path, RecursiveMode)> = parents
        .map(|path| (path, RecursiveMode::NonRecursive))
        .chain(folders.map(|path| (path, RecursiveMode::Recursive)))
        .collect();
    for (path, mode) in places {
        if watcher
            .watch(path, mode)
            .is_err_and(|error| matches!(error.kind, notify::ErrorKind::MaxFilesWatch))
        {
            return None;
        }
    }
    Some(Box::new(watcher))
}
