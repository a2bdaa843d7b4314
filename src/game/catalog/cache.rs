//! Caches what each level file held when it was last read, so that a rescan reads and parses only
//! the files that have changed. Each rescan builds a new cache from the previous one.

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

/// The parsed contents of the files that one rescan has seen.
#[derive(Default)]
pub(super) struct FileCache {
    files: HashMap<PathBuf, CachedFile>,
    /// How many of the files had to be read from the disk.
    pub read_count: usize,
}

/// One level file or pack file, parsed.
#[derive(Clone)]
struct CachedFile {
    /// While this stays the same, the file is not read again.
    metadata_hash: Option<u64>,
    /// While this hash of its bytes stays the same, the file is not parsed again. It is `None` if
    /// the file could not be read.
    digest: Option<String>,
    contents: FileContents,
    /// If the file has an error and was a pack before, that pack. Otherwise the same as `contents`.
    last_valid: FileContents,
    /// Its levels. The scan sets their collection, and their chapter unless a pack gives them one.
    entries: Arc<[CatalogEntry]>,
}

impl FileCache {
    /// Returns the contents of `file`. They come from the previous cache, which `catalog` holds, if
    /// the file has not changed.
    pub fn read(&mut self, file: &Path, catalog: &Catalog) -> FileContents {
        if !self.files.contains_key(file) {
            let cached = self.load(file, catalog);
            self.files.insert(file.into(), cached);
        }
        Arc::clone(&self.files[file].contents)
    }

    /// Returns the last valid version of the pack in `file`.
    pub fn pack(&self, file: &Path) -> Option<&Pack> {
        self.files.get(file)?.pack()
    }

    /// Returns the levels of `file`. Only something that cannot be read is missing from the cache.
    pub fn entries_of(&self, file: &LevelFile) -> Vec<CatalogEntry> {
        if let Some(cached) = self.files.get(&file.path) {
            return cached.entries.to_vec();
        }
        match &*file.contents {
            Err(error) => vec![file_entry(&file.path, Err(error.clone()), None)],
            Ok(_) => Vec::new(),
        }
    }

    /// Reads and parses `file`, and skips each of those steps if the previous cache allows it.
    fn load(&mut self, file: &Path, catalog: &Catalog) -> CachedFile {
        let metadata_hash = disk::metadata_hash(file);
        let previous = catalog.cache.files.get(file);
        // A file that could not be read is always tried again.
        let reusable = previous.filter(|previous| previous.digest.is_some());
        if let Some(reusable) = reusable
            && metadata_hash.is_some()
            && reusable.metadata_hash == metadata_hash
        {
            return reusable.clone();
        }

        self.read_count += 1;
        let bytes = catalog.read_bytes(file).map_err(pack::read_error);
        let digest = bytes.as_deref().ok().map(digest);
        if let Some(reusable) = reusable
            && reusable.digest == digest
        {
            return CachedFile { metadata_hash, ..reusable.clone() };
        }

        let contents = bytes.and_then(|bytes| LevelOrPack::from_file(&bytes, file));
        CachedFile { metadata_hash, ..CachedFile::new(file, contents, digest, previous) }
    }
}

impl CachedFile {
    /// Makes the entries for the new `contents` of a file. `previous` is what it held before.
    fn new(
        file: &Path,
        contents: Result<LevelOrPack, LevelError>,
        digest: Option<String>,
        previous: Option<&Self>,
    ) -> Self {
        let contents = Arc::new(contents);
        let mut last_valid = Arc::clone(&contents);
        let previous_pack =
            previous.filter(|previous| previous.pack().is_some() && !previous.entries.is_empty());
        let entries = match (&*contents, previous_pack) {
            (Ok(LevelOrPack::Level(parsed)), _) => {
                let level = PlayableLevel::new(parsed.level.clone());
                vec![file_entry(file, Ok(level), digest.clone())]
            }
            (Ok(LevelOrPack::Pack(pack)), None) => pack_entries(file, pack, &[]),
            (Ok(LevelOrPack::Pack(pack)), Some(previous)) => {
                pack_entries(file, pack, &previous.entries)
            }
            // A pack that is saved with an error keeps its levels listed, and each shows the error.
            (Err(error), Some(previous)) => {
                last_valid = Arc::clone(&previous.last_valid);
                let mut entries = previous.entries.to_vec();
                for entry in &mut entries {
                    entry.level = Err(error.clone());
                }
                entries
            }
            (Err(error), None) => vec![file_entry(file, Err(error.clone()), digest.clone())],
        };
        Self { metadata_hash: None, digest, contents, last_valid, entries: entries.into() }
    }

    fn pack(&self) -> Option<&Pack> {
        match &*self.last_valid {
            Ok(LevelOrPack::Pack(pack)) => Some(pack),
            _ => None,
        }
    }
}

/// Makes the entry for a file that holds one level. Its collection and chapter are placeholders.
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

/// Makes an entry for each level of `pack`. It reuses the unchanged levels among `previous`, the
/// file's earlier entries, so that their pars are not computed again.
fn pack_entries(file: &Path, pack: &Pack, previous: &[CatalogEntry]) -> Vec<CatalogEntry> {
    let mut previous_levels: HashMap<&str, &Arc<PlayableLevel>> = HashMap::new();
    for entry in previous {
        if let Some(digest) = &entry.digest
            && let Ok(level) = &entry.level
        {
            previous_levels.insert(digest, level);
        }
    }

    let mut entries = Vec::new();
    for ((index, pack_level), key) in pack.indexed_levels().zip(LevelKey::all(pack)) {
        let level = match (&pack_level.parsed, previous_levels.get(key.content_digest())) {
            (Err(error), _) => Err(error.clone()),
            (Ok(_), Some(&unchanged)) => Ok(Arc::clone(unchanged)),
            (Ok(parsed), None) => Ok(PlayableLevel::new(parsed.level.clone())),
        };
        let digest = Some(key.content_digest().to_owned());
        entries.push(CatalogEntry {
            source: Source::Packed(file.into(), key),
            chapter: pack.chapters[index.chapter].title.clone(),
            name: pack_level.name.clone(),
            ..file_entry(file, level, digest)
        });
    }
    entries
}
