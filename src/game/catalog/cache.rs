//! What each followed file held when it was last read.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Catalog, CatalogEntry, Collection, LevelKey, PlayableLevel, Source, digest};
use crate::{
    LevelError,
    game::platform::disk,
    level::pack::{self, FileContents, LevelFile, LevelOrPack, Pack},
};

#[derive(Default)]
pub(super) struct FileCache {
    files: HashMap<PathBuf, CachedFile>,
    /// How many of the files had to be read from the disk.
    pub reads: usize,
}

#[derive(Clone)]
struct CachedFile {
    /// So that only files that were touched are read again.
    stamp: Option<u64>,
    /// So that only files that have changed are parsed again.
    digest: Option<String>,
    contents: FileContents,
    /// If the file is broken and was a pack, what it held then. Otherwise the same as `contents`.
    last_sound: FileContents,
    /// With no shelf yet, and with a chapter only where a pack's file gives one.
    entries: Arc<[CatalogEntry]>,
}

impl CachedFile {
    fn pack(&self) -> Option<&Pack> {
        match &*self.last_sound {
            Ok(LevelOrPack::Pack(pack)) => Some(pack),
            _ => None,
        }
    }

    fn parse(
        file: &Path,
        contents: Result<LevelOrPack, LevelError>,
        digest: Option<String>,
        known: Option<&Self>,
    ) -> Self {
        let contents = Arc::new(contents);
        let mut last_sound = Arc::clone(&contents);
        let known_pack = known.filter(|known| known.pack().is_some() && !known.entries.is_empty());
        let entries = match (&*contents, known_pack) {
            (Ok(LevelOrPack::Level(reading)), _) => {
                vec![file_entry(
                    file,
                    Ok(PlayableLevel::new(reading.level.clone())),
                    digest.clone(),
                )]
            }
            (Ok(LevelOrPack::Pack(pack)), known) => {
                pack_entries(file, pack, known.map_or(&[], |known| &known.entries))
            }
            // A broken save takes no level out of the player's hands: each shows the error.
            (Err(error), Some(known)) => {
                last_sound = Arc::clone(&known.last_sound);
                let broken = |entry: &CatalogEntry| CatalogEntry {
                    level: Err(error.clone()),
                    ..entry.clone()
                };
                known.entries.iter().map(broken).collect()
            }
            (Err(error), None) => vec![file_entry(file, Err(error.clone()), digest.clone())],
        };
        Self { stamp: None, digest, contents, last_sound, entries: entries.into() }
    }
}

impl FileCache {
    /// What `file` holds. It is taken from the cache of `catalog` if it has not changed since.
    pub fn read(&mut self, file: &Path, catalog: &Catalog) -> FileContents {
        if !self.files.contains_key(file) {
            let cached = self.refresh(file, catalog);
            self.files.insert(file.into(), cached);
        }
        Arc::clone(&self.files[file].contents)
    }

    fn refresh(&mut self, file: &Path, catalog: &Catalog) -> CachedFile {
        let stamp = disk::stamp(file);
        let known = catalog.cache.files.get(file);
        let readable = known.filter(|known| known.digest.is_some());
        if let Some(known) = readable.filter(|known| stamp.is_some() && known.stamp == stamp) {
            return known.clone();
        }
        self.reads += 1;
        let bytes = catalog.bytes_of(file).map_err(pack::unreadable);
        let digest = bytes.as_deref().ok().map(digest);
        let cached = match readable.filter(|known| known.digest == digest) {
            Some(known) => known.clone(),
            None => {
                let contents = bytes.and_then(|bytes| LevelOrPack::from_file(&bytes, file));
                CachedFile::parse(file, contents, digest, known)
            }
        };
        CachedFile { stamp, ..cached }
    }

    /// The pack in `file` as it last was sound.
    pub fn pack(&self, file: &Path) -> Option<&Pack> {
        self.files.get(file)?.pack()
    }

    /// The levels of `file`, which has been read unless it is something that cannot be.
    pub fn entries_of(&self, file: &LevelFile) -> Vec<CatalogEntry> {
        match (self.files.get(&file.path), &*file.contents) {
            (Some(cached), _) => cached.entries.to_vec(),
            (None, Err(error)) => vec![file_entry(&file.path, Err(error.clone()), None)],
            (None, Ok(_)) => Vec::new(),
        }
    }
}

fn file_entry(
    file: &Path,
    level: Result<Arc<PlayableLevel>, LevelError>,
    digest: Option<String>,
) -> CatalogEntry {
    CatalogEntry {
        source: Source::File(file.into()),
        collection: Collection::Own,
        chapter: String::new(),
        file_name: pack::file_name(file),
        name: level.as_ref().map(|level| level.metadata.name.clone()).unwrap_or_default(),
        level,
        digest,
    }
}

/// `earlier` are the entries of the same file before it changed, whose pars are known.
fn pack_entries(file: &Path, pack: &Pack, earlier: &[CatalogEntry]) -> Vec<CatalogEntry> {
    let known: HashMap<&str, &Arc<PlayableLevel>> = earlier
        .iter()
        .filter_map(|entry| Some((entry.digest.as_deref()?, entry.level.as_ref().ok()?)))
        .collect();
    let mut entries = Vec::new();
    for ((place, member), key) in pack.indexed_levels().zip(LevelKey::all(pack)) {
        let level = match (&member.parsed, known.get(key.content())) {
            (Err(error), _) => Err(error.clone()),
            (Ok(_), Some(&known)) => Ok(Arc::clone(known)),
            (Ok(reading), None) => Ok(PlayableLevel::new(reading.level.clone())),
        };
        let digest = Some(key.content().to_owned());
        entries.push(CatalogEntry {
            source: Source::Packed(file.into(), key),
            chapter: pack.chapters[place.chapter].title.clone(),
            name: member.name.clone(),
            ..file_entry(file, level, digest)
        });
    }
    entries
}
