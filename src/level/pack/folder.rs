//! The loader for a pack that is a folder: a file a level, a subfolder a chapter, and its titles in
//! `pack.ron`. The game and every command use it, on a disk, in the browser and for the campaign.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{LevelOrPack, Pack, names};
use crate::level::LevelError;

/// How the names begin of the text files that travel with a pack.
const DOCUMENT_NAMES: [&str; 10] = [
    "readme",
    "read me",
    "licen",
    "unlicen",
    "copying",
    "copyright",
    "credits",
    "authors",
    "changelog",
    "notice",
];
/// What text editors and `patch` call their copies of a file.
const BACKUP_EXTENSIONS: [&str; 5] = ["bak", "old", "orig", "swp", "tmp"];

/// What one file holds. It is shared, so that the game can cache it.
pub(crate) type FileContents = Arc<Result<LevelOrPack, LevelError>>;

/// Something that was found under a folder.
pub(crate) enum FolderEntry {
    File(PathBuf),
    /// A subfolder that cannot be listed, or a link that leads nowhere.
    Unreadable(PathBuf, LevelError),
    Skipped(Skipped),
}

/// A file that is no part of the pack.
#[derive(Clone, Debug)]
pub(crate) struct Skipped {
    pub path: PathBuf,
    pub reason: String,
}

/// A `pack.ron` with no levels, which gives its folder a title, an author and chapter titles.
#[derive(Debug)]
pub(crate) struct FolderHeader {
    pub folder: PathBuf,
    pub pack: Pack,
}

/// A file that is a level or a pack, or is meant to be one.
pub(crate) struct LevelFile {
    pub path: PathBuf,
    pub contents: FileContents,
    /// Empty if it is in no chapter.
    pub chapter: String,
    /// That of the outermost folder around it that has one.
    pub header: Option<Arc<FolderHeader>>,
}

/// A folder of levels, loaded.
pub(crate) struct LevelFolder {
    /// Its titles. Without a `pack.ron`, it has only the folder's name.
    pub header: Arc<FolderHeader>,
    /// In the order of play.
    pub files: Vec<LevelFile>,
    pub skipped: Vec<Skipped>,
}

impl FolderEntry {
    fn path(&self) -> &Path {
        match self {
            Self::File(path) | Self::Unreadable(path, _) => path,
            Self::Skipped(skipped) => &skipped.path,
        }
    }
}

impl FolderHeader {
    fn new(folder: &Path, mut pack: Pack) -> Arc<Self> {
        if pack.title.trim().is_empty() {
            // A path such as `.` has no name of its own.
            pack.title = match folder.file_name() {
                Some(_) => names::file_name(folder),
                None => names::file_name(&folder.canonicalize().unwrap_or_default()),
            };
        }
        Arc::new(Self { folder: folder.into(), pack })
    }

    /// The index of the chapter that `subfolder` holds. Its number decides between equal titles.
    pub(super) fn chapter_in(&self, subfolder: &Path) -> Option<usize> {
        if subfolder.parent() != Some(&self.folder) {
            return None;
        }
        let name = names::file_name(subfolder);
        let chapters = || self.pack.chapters.iter().enumerate();
        let numbered = chapters().position(|(index, chapter)| {
            let rest = name.strip_prefix(&(index + 1).to_string());
            rest.is_some_and(|rest| names::is_name_for(rest, &chapter.title))
        });
        let title = names::without_number(&name);
        numbered.or_else(|| chapters().position(|(_, it)| names::is_name_for(title, &it.title)))
    }
}

impl LevelFolder {
    /// Loads the `entries` that were found under `root`. `read` gives a file's contents.
    pub fn load(
        root: &Path,
        mut entries: Vec<FolderEntry>,
        mut read: impl FnMut(&Path) -> FileContents,
    ) -> Self {
        entries.sort_by(|one, other| names::compare_files(one.path(), other.path()));
        let mut covers: HashMap<PathBuf, Arc<FolderHeader>> = HashMap::new();
        let mut found: Vec<(PathBuf, FileContents)> = Vec::new();
        let mut skipped = Vec::new();
        for entry in entries {
            match entry {
                FolderEntry::Skipped(entry) => skipped.push(entry),
                FolderEntry::Unreadable(path, error) => found.push((path, Arc::new(Err(error)))),
                FolderEntry::File(path) => match classify(root, &path, &mut read) {
                    Role::Level(contents) => found.push((path, contents)),
                    Role::Cover(cover) => drop(covers.insert(cover.folder.clone(), cover)),
                    Role::Skipped(reason) => skipped.push(Skipped { path, reason }),
                    Role::Hidden => {}
                },
            }
        }

        let outermost_cover = |path: &Path| -> Option<Arc<FolderHeader>> {
            path.ancestors().filter_map(|folder| covers.get(folder)).last().cloned()
        };
        // Unpacking a zip file often puts one more folder around a pack.
        let shared_cover = outermost_cover(found.first().map_or(root, |(path, _)| path))
            .filter(|cover| found.iter().all(|(path, _)| path.starts_with(&cover.folder)));
        let cover = shared_cover.unwrap_or_else(|| FolderHeader::new(root, Pack::default()));

        let mut chapters: HashMap<PathBuf, String> = HashMap::new();
        let mut files = Vec::new();
        for (path, contents) in found {
            let folder = path.parent().filter(|_| path != root).unwrap_or(root);
            let chapter = chapters
                .entry(folder.into())
                .or_insert_with(|| chapter_title(folder, &cover, &covers))
                .clone();
            files.push(LevelFile { header: outermost_cover(&path), path, contents, chapter });
        }
        Self { header: cover, files, skipped }
    }
}

fn chapter_title(
    folder: &Path,
    own: &FolderHeader,
    covers: &HashMap<PathBuf, Arc<FolderHeader>>,
) -> String {
    if folder == own.folder {
        return String::new();
    }
    if let Some(inner) = covers.get(folder) {
        return inner.pack.title.clone();
    }
    if let Some(outer) = folder.parent().and_then(|parent| covers.get(parent))
        && let Some(index) = outer.chapter_in(folder)
    {
        return outer.pack.chapters[index].title.clone();
    }
    names::chapter_title(folder)
}

/// What a file is to its pack.
enum Role {
    Level(FileContents),
    Cover(Arc<FolderHeader>),
    Skipped(String),
    /// Such as `.gitignore`, which is not worth a warning.
    Hidden,
}

fn classify(root: &Path, path: &Path, read: &mut impl FnMut(&Path) -> FileContents) -> Role {
    let mut parts = path.ancestors().take_while(|part| *part != root);
    if parts.any(names::is_hidden) {
        if names::has_level_extension(path) {
            return Role::Skipped("it is hidden".into());
        }
        return Role::Hidden;
    }
    let name = names::file_name(path);
    if name.ends_with(['~', '#']) || names::has_extension(path, &BACKUP_EXTENSIONS) {
        return Role::Skipped("it is a backup".into());
    }
    let contents = read(path);
    match &*contents {
        Ok(LevelOrPack::Pack(pack)) if pack.is_folder_header_at(path) => {
            Role::Cover(FolderHeader::new(path.parent().unwrap_or(root), pack.clone()))
        }
        Err(error) if !is_meant_as_level(path, error) => Role::Skipped(error.cause().into()),
        _ => Role::Level(contents),
    }
}

/// Whether a file that cannot be read as a level is a broken one, and not something else.
fn is_meant_as_level(path: &Path, error: &LevelError) -> bool {
    if names::has_extension(path, &["txt"]) {
        let name = names::file_name(path).to_lowercase();
        let is_document = DOCUMENT_NAMES.iter().any(|start| name.starts_with(start));
        return !is_document && !error.finds_no_board();
    }
    names::has_extension(path, &["ron"])
}
