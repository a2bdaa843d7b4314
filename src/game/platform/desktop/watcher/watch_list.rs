//! Works out which folders need a watch, so that every change to some files and folders is seen.
//! It allows for links, and for targets that do not exist yet.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use notify::RecursiveMode;
use walkdir::WalkDir;

use crate::files::resolve_links;

/// How a target folder is watched. On Linux a recursive watch ends at the first subfolder that
/// cannot be read, so there each subfolder gets its own watch.
const FOLDER_MODE: RecursiveMode =
    if cfg!(target_os = "linux") { RecursiveMode::NonRecursive } else { RecursiveMode::Recursive };

/// The paths that matter, and the folders to watch for them. No path here leads through a link,
/// because the system reports a folder that is watched under two names by only one of them.
#[derive(Clone, Default, PartialEq)]
pub(super) struct WatchList {
    /// The targets, and the destinations of the links among and under them.
    paths: BTreeSet<PathBuf>,
    /// The nearest existing folder above each of `paths`. Its watch sees the path come and go.
    parents: BTreeSet<PathBuf>,
    /// The folders whose contents matter.
    folders: BTreeSet<PathBuf>,
}

impl WatchList {
    /// Makes the list for `targets`, from what is on the disk at the moment.
    pub fn new(targets: &[PathBuf]) -> Self {
        let mut list = Self::default();
        for target in targets {
            list.add_path(target);
            list.add_contents(target);
        }
        list
    }

    /// Returns each folder to watch, with the mode to watch it in.
    pub fn watches(&self) -> impl Iterator<Item = (&PathBuf, RecursiveMode)> {
        let parents = self.parents.iter().map(|parent| (parent, RecursiveMode::NonRecursive));
        let folders = self.folders.iter().map(|folder| (folder, FOLDER_MODE));
        parents.chain(folders)
    }

    /// Returns whether `changed` is one of the paths that matter, is inside one, or contains one.
    pub fn is_affected_by(&self, changed: &Path) -> bool {
        self.paths.iter().any(|path| changed.starts_with(path) || path.starts_with(changed))
    }

    fn add_path(&mut self, path: &Path) {
        let path = resolve_parent_links(path);
        if let Some(parent) = path.ancestors().skip(1).find(|folder| folder.is_dir()) {
            self.parents.insert(parent.to_owned());
        }
        self.paths.insert(path);
    }

    /// Adds the folders and the links under `target`. Hidden subfolders are left out.
    fn add_contents(&mut self, target: &Path) {
        let mut walker = WalkDir::new(target).follow_links(true).into_iter();
        while let Some(entry) = walker.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    // A link's destination may be missing only for the moment of a save.
                    if let Some(path) = error.path() {
                        self.add_link_destination(path);
                    }
                    continue;
                }
            };
            // A recursive watch covers everything under a root, except what lies behind a link.
            let is_root = entry.depth() == 0 || entry.path_is_symlink();
            if is_root {
                self.add_link_destination(entry.path());
            }
            if !entry.file_type().is_dir() {
                continue;
            }
            let is_hidden =
                entry.depth() > 0 && entry.file_name().to_string_lossy().starts_with('.');
            let real_folder = entry.path().canonicalize().unwrap_or_else(|_| entry.path().into());
            if is_hidden || self.folders.contains(&real_folder) {
                walker.skip_current_dir();
            } else if is_root || FOLDER_MODE == RecursiveMode::NonRecursive {
                self.folders.insert(real_folder);
            }
        }
    }

    /// Adds the path that `link` leads to, even if nothing is there.
    fn add_link_destination(&mut self, link: &Path) {
        if let Ok(destination) = link.canonicalize().or_else(|_| resolve_links(link)) {
            self.add_path(&destination);
        }
    }
}

/// Resolves the links in the folders above `path`, as far as those folders exist.
fn resolve_parent_links(path: &Path) -> PathBuf {
    for folder in path.ancestors().skip(1) {
        if let Ok(real_folder) = folder.canonicalize()
            && let Ok(rest) = path.strip_prefix(folder)
        {
            return real_folder.join(rest);
        }
    }
    path.into()
}
