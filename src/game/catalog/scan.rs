//! Reading the followed folders into entries, in time that grows with their files and no faster.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
    sync::Arc,
};

use super::{Catalog, Entry, Playable, Shelf, Source, digest};
use crate::{
    LevelError,
    game::platform::disk,
    level::pack::{self, Contents, Pack},
};

/// What one file held when it was last read.
#[derive(Clone)]
pub(super) struct Scanned {
    /// So that only files that were touched are read again.
    stamp: Option<u64>,
    /// So that only files that have changed are parsed again.
    digest: Option<String>,
    /// The last that was sound, if it is a pack's file.
    pub pack: Option<Arc<Pack>>,
    /// With no shelf yet.
    entries: Vec<Entry>,
}

impl Catalog {
    /// Brings the entries up to date, and returns how many files had to be read for that.
    pub fn rescan(&mut self) -> usize {
        let shipped =
            self.entries.iter().filter(|entry| matches!(entry.source, Source::Shipped(_)));
        let shipped: Vec<Entry> = shipped.cloned().collect();
        let digests: HashSet<&Option<String>> = shipped.iter().map(|entry| &entry.digest).collect();
        // What the player asked for comes first.
        let (mut asked_for, mut others) = (Vec::new(), Vec::new());
        let (mut files, mut packs, mut reads) = (HashMap::new(), Vec::new(), 0);
        // The latest first, so that a pack keeps a level that was opened alone before it.
        let mut roots: Vec<_> = self.roots().collect();
        roots[..self.opened.len()].reverse();
        for (shelf, root) in roots {
            let (mut loose, mut packed) = (Vec::new(), Vec::new());
            for file in self.files_in(shelf, &root) {
                if files.contains_key(&file) {
                    continue;
                }
                let scanned = self.scan(&file, &mut reads);
                let entries = scanned.entries.iter().cloned();
                if scanned.pack.is_some() {
                    packed.extend(
                        entries.map(|entry| Entry { shelf: Shelf::Pack(packs.len()), ..entry }),
                    );
                    packs.push(file.clone());
                // In a checkout, the folder nearby is the campaign itself.
                } else if shelf != Shelf::Nearby || !digests.contains(&scanned.digest) {
                    let chapter = chapter_of(shelf, &root, &file);
                    loose.extend(entries.map(|entry| Entry {
                        shelf,
                        chapter: chapter.clone(),
                        ..entry
                    }));
                }
                files.insert(file, scanned);
            }
            let list = if matches!(shelf, Shelf::Opened(_)) { &mut asked_for } else { &mut others };
            list.extend(loose.into_iter().chain(packed));
        }
        (self.files, self.packs) = (files, packs);
        self.replace_entries([asked_for, shipped, others].concat());
        reads
    }

    fn files_in(&self, shelf: Shelf, root: &Path) -> Vec<std::path::PathBuf> {
        let is_file = || {
            self.files
                .get(root)
                .is_some_and(|known| known.stamp.is_some() && known.stamp == disk::stamp(root))
                || !matches!(disk::read(root), Ok(None))
        };
        let mut files = match shelf {
            _ if disk::is_folder(root) => disk::level_files(root),
            Shelf::Opened(_) if is_file() => vec![root.into()],
            _ => Vec::new(),
        };
        files.extend(self.unstored.keys().filter(|path| path.starts_with(root)).cloned());
        files
    }

    fn scan(&self, file: &Path, reads: &mut usize) -> Scanned {
        let (stamp, known) = (disk::stamp(file), self.files.get(file));
        if let Some(known) =
            known.filter(|known| stamp.is_some() && known.stamp == stamp && known.digest.is_some())
        {
            return known.clone();
        }
        *reads += 1;
        let bytes = self.bytes_of(file).map_err(pack::unreadable);
        let (digest, identity) = (bytes.as_deref().ok().map(digest), disk::identity(file));
        let mut scanned = match known.filter(|known| digest.is_some() && known.digest == digest) {
            Some(known) => known.clone(),
            None => {
                parse(file, bytes.and_then(|bytes| pack::read_named(&bytes, file)), digest, known)
            }
        };
        scanned.entries.iter_mut().for_each(|entry| entry.identity = identity);
        Scanned { stamp, ..scanned }
    }

    /// What is in `file`, or would be if it could have been stored.
    pub fn bytes_of(&self, file: &Path) -> std::io::Result<Vec<u8>> {
        match self.unstored.get(file) {
            Some(bytes) => Ok(bytes.clone()),
            None => disk::read(file)?.ok_or(std::io::ErrorKind::NotFound.into()),
        }
    }
}

fn chapter_of(shelf: Shelf, root: &Path, file: &Path) -> String {
    match (shelf, file.parent().unwrap_or(root)) {
        (Shelf::Own, folder) if folder == root => "Your levels".into(),
        (Shelf::Nearby, folder) if folder == root => "./levels".into(),
        (_, folder) => pack::chapter_title(folder),
    }
}

fn parse(
    file: &Path,
    contents: Result<Contents, LevelError>,
    file_digest: Option<String>,
    known: Option<&Scanned>,
) -> Scanned {
    let entry =
        |source: Source, level: Result<Arc<Playable>, LevelError>, digest: Option<String>| {
            let (chapter, file_name) = (String::new(), pack::file_name(file));
            Entry { source, shelf: Shelf::Own, chapter, file_name, level, digest, identity: None }
        };
    let alone = |level| vec![entry(Source::File(file.into()), level, file_digest.clone())];
    let (pack, entries) =
        match (contents, known.filter(|known| known.pack.is_some() && !known.entries.is_empty())) {
            (Ok(Contents::Level(reading)), _) => (None, alone(Ok(Playable::new(reading.level)))),
            // A broken save takes no level out of the player's hands: each shows the error.
            (Err(error), Some(known)) => {
                let broken = |entry: &Entry| Entry { level: Err(error.clone()), ..entry.clone() };
                (known.pack.clone(), known.entries.iter().map(broken).collect())
            }
            (Err(error), None) => (None, alone(Err(error))),
            (Ok(Contents::Pack(pack)), known) => {
                let old = known.iter().flat_map(|known| &known.entries);
                let old: HashMap<_, _> =
                    old.filter_map(|it| Some((&it.source, it.level.as_ref().ok()?))).collect();
                let entries = pack.places().map(|(place, member, namesakes)| {
                    let source = Source::Packed(file.into(), member.name.clone(), namesakes);
                    let level = member.reading.as_ref().map_err(Clone::clone).map(|reading| {
                        let same = old.get(&source).filter(|old| old.level == reading.level);
                        same.map_or_else(
                            || Playable::new(reading.level.clone()),
                            |&old| Arc::clone(old),
                        )
                    });
                    let chapter =
                        Some(&pack.chapters[place.chapter].title).filter(|title| !title.is_empty());
                    let chapter = chapter.map_or(pack.title(), String::as_str).into();
                    Entry { chapter, ..entry(source, level, Some(digest(member.text.as_bytes()))) }
                });
                let entries = entries.collect();
                (Some(Arc::new(pack)), entries)
            }
        };
    Scanned { stamp: None, digest: file_digest, pack, entries }
}
