//! Reading the followed folders into entries, in time that grows with their files and no faster.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
    sync::Arc,
};

use super::{Catalog, Entry, Playable, Shelf, Source, digest};
use crate::{LevelError, game::platform::disk, level::pack};

impl Catalog {
    /// Brings the entries up to date, and returns how many files had to be read for that.
    pub fn rescan(&mut self) -> usize {
        let mut entries: Vec<Entry> = self
            .entries
            .iter()
            .filter(|entry| matches!(entry.source, Source::Shipped(_)))
            .cloned()
            .collect();
        let shipped: HashSet<Option<String>> =
            entries.iter().map(|entry| entry.digest.clone()).collect();
        let (mut listed, mut reads) = (HashSet::new(), 0);
        // The latest first, so that a pack keeps a level that was opened alone before it.
        let mut roots: Vec<_> = self.roots().collect();
        roots[..self.opened.len()].reverse();
        for (shelf, root) in roots {
            let is_file = || {
                self.find(&Source::File(root.clone())).is_some()
                    || matches!(disk::read(&root), Ok(Some(_)))
            };
            let files = match shelf {
                _ if disk::is_folder(&root) => disk::level_files(&root),
                Shelf::Opened(_) if is_file() => vec![root.clone()],
                _ => Vec::new(),
            };
            for file in files.into_iter().filter(|file| listed.insert(file.clone())) {
                let entry = self.entry_for(shelf, &root, &file, &mut reads);
                // In a checkout, the folder nearby is the campaign itself.
                if shelf != Shelf::Nearby || !shipped.contains(&entry.digest) {
                    entries.push(entry);
                }
            }
        }
        // What the player asked for comes first.
        entries.sort_by_key(|entry| !matches!(entry.shelf, Shelf::Opened(_)));
        self.places_by_source =
            entries.iter().map(|entry| entry.source.clone()).zip(0..).collect::<HashMap<_, _>>();
        self.entries = entries;
        reads
    }

    fn entry_for(&self, shelf: Shelf, root: &Path, file: &Path, reads: &mut usize) -> Entry {
        let (source, stamp) = (Source::File(file.into()), disk::stamp(file));
        let known = self.find(&source).filter(|known| known.digest.is_some());
        let (level, digest) = match known {
            Some(known) if stamp.is_some() && known.stamp == stamp => {
                (known.level.clone(), known.digest.clone())
            }
            _ => {
                *reads += 1;
                read(file, known)
            }
        };
        let folder = file.parent().unwrap_or(root);
        let chapter = match shelf {
            Shelf::Own if folder == root => "Your levels".into(),
            Shelf::Nearby if folder == root => "./levels".into(),
            _ => pack::chapter_title(folder),
        };
        Entry { source, shelf, chapter, file_name: pack::file_name(file), level, digest, stamp }
    }
}

/// The level in `file` and the digest of its bytes. It is parsed only if those are not the `known` ones.
fn read(file: &Path, known: Option<&Entry>) -> (Result<Arc<Playable>, LevelError>, Option<String>) {
    let bytes = disk::read(file)
        .and_then(|bytes| bytes.ok_or(std::io::ErrorKind::NotFound.into()))
        .map_err(pack::unreadable);
    let digest = bytes.as_deref().ok().map(digest);
    match known.filter(|known| known.digest == digest) {
        Some(known) => (known.level.clone(), digest),
        None => (bytes.and_then(|bytes| parse(&bytes, file)), digest),
    }
}

pub(super) fn parse(bytes: &[u8], file: &Path) -> Result<Arc<Playable>, LevelError> {
    pack::read_named(bytes, file).map(|reading| Playable::new(reading.level))
}
