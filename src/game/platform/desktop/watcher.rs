//! Noticing that level files have changed.
//!
//! Folders are watched, never files: an editor that saves by renaming replaces the file, and a
//! watch on it would go with it.

use std::{
    collections::BTreeSet,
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
use walkdir::WalkDir;

use crate::{files::resolve_links, game::platform::Waker};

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
    let WatchList { paths, folders } = WatchList::of(targets);
    let parents: BTreeSet<PathBuf> = paths
        .iter()
        .filter_map(|path| path.ancestors().skip(1).find(|folder| folder.is_dir()))
        .map(Path::to_owned)
        .collect();
    let outbox = outbox.clone();
    let handler = move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        let is_related = |changed: &PathBuf| {
            paths.iter().any(|path| changed.starts_with(path) || path.starts_with(changed))
        };
        let is_change = !matches!(event.kind, EventKind::Access(_));
        if is_change && (event.need_rescan() || event.paths.iter().any(is_related)) {
            let _ = outbox.send(News::Changed);
        }
    };
    let mut watcher = W::new(handler, Config::default().with_poll_interval(POLLING)).ok()?;
    let parents = parents.iter().map(|path| (path, RecursiveMode::NonRecursive));
    for (path, mode) in parents.chain(folders.iter().map(|path| (path, FOLDER_MODE))) {
        // Any other failure is that of one folder, which must not stop the rest.
        if watcher
            .watch(path, mode)
            .is_err_and(|error| matches!(error.kind, notify::ErrorKind::MaxFilesWatch))
        {
            return None;
        }
    }
    Some(Box::new(watcher))
}

/// On Linux a recursive watch ends at the first subfolder that cannot be read, so there each folder
/// gets a watch of its own.
const FOLDER_MODE: RecursiveMode =
    if cfg!(target_os = "linux") { RecursiveMode::NonRecursive } else { RecursiveMode::Recursive };

/// What has to be watched to follow some files and folders. No path here leads through a link,
/// because the system reports a folder that is watched under two names by only one of them.
#[derive(Default)]
struct WatchList {
    /// The targets, and what the links among and under them lead to.
    paths: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
}

impl WatchList {
    fn of(targets: &[PathBuf]) -> Self {
        let mut list = Self::default();
        for target in targets {
            list.paths.insert(in_real_folder(target));
            list.add_contents(target);
        }
        list
    }

    fn add_contents(&mut self, target: &Path) {
        let mut walker = WalkDir::new(target).follow_links(true).into_iter();
        while let Some(found) = walker.next() {
            let found = match found {
                Ok(found) => found,
                Err(error) => {
                    // What a link leads to may be missing only for the moment of a save.
                    error.path().into_iter().for_each(|path| self.add_link(path));
                    continue;
                }
            };
            let is_top = found.depth() == 0 || found.path_is_symlink();
            if is_top {
                self.add_link(found.path());
            }
            if !found.file_type().is_dir() {
                continue;
            }
            let is_hidden =
                found.depth() > 0 && found.file_name().to_string_lossy().starts_with('.');
            let real = found.path().canonicalize().unwrap_or_else(|_| found.path().into());
            if is_hidden || self.folders.contains(&real) {
                walker.skip_current_dir();
            } else if is_top || FOLDER_MODE == RecursiveMode::NonRecursive {
                self.folders.insert(real);
            }
        }
    }

    fn add_link(&mut self, link: &Path) {
        let target = link.canonicalize().or_else(|_| resolve_links(link));
        self.paths.extend(target.map(|target| in_real_folder(&target)));
    }
}

/// `path` with the links in its folders followed, as far as those folders exist.
fn in_real_folder(path: &Path) -> PathBuf {
    for folder in path.ancestors().skip(1) {
        if let Ok(real) = folder.canonicalize()
            && let Ok(rest) = path.strip_prefix(folder)
        {
            return real.join(rest);
        }
    }
    path.into()
}
