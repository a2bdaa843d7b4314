//! Loads a pack that is a folder. Each file is a level, each subfolder is a chapter, and an optional
//! `pack.ron` holds the titles.
//!
//! The caller lists and reads the files. So one loader serves the game and every command, for a
//! disk, the browser's storage and the built-in campaign.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{LevelOrPack, Pack, names};
use crate::level::LevelError;

/// A `.txt` file whose name begins with one of these is a document that comes with the pack.
const DOCUMENT_PREFIXES: [&str; 10] = [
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
/// The extensions that text editors and `patch` give to their copies of a file.
const BACKUP_EXTENSIONS: [&str; 5] = ["bak", "old", "orig", "swp", "tmp"];

/// The result of parsing one file. It is shared, so that the game can cache it.
pub(crate) type FileContents = Arc<Result<LevelOrPack, LevelError>>;

/// Something that was found when a folder was listed.
pub(crate) enum FolderEntry {
    /// A file that the loader may read.
    File(PathBuf),
    /// A subfolder that cannot be listed, or a link that leads nowhere.
    Unreadable(PathBuf, LevelError),
    /// Something that the loader must not read.
    Skipped(SkippedFile),
}

/// A file that is not part of the pack.
#[derive(Clone, Debug)]
pub(crate) struct SkippedFile {
    pub path: PathBuf,
    /// Why it is skipped, for a warning: "it is a backup".
    pub reason: String,
}

/// A `pack.ron` without levels, which gives its folder the pack's own fields and the chapter titles.
#[derive(Debug)]
pub(crate) struct FolderHeader {
    pub folder: PathBuf,
    pub pack: Pack,
}

/// A file that holds a level or a pack, or that is meant to and is broken.
pub(crate) struct LevelFile {
    pub path: PathBuf,
    pub contents: FileContents,
    /// The title of its chapter. It is empty if the file is in no chapter.
    pub chapter: String,
    /// The header of the outermost folder round the file that has one.
    pub header: Option<Arc<FolderHeader>>,
}

/// A folder of levels that has been loaded.
pub(crate) struct LevelFolder {
    /// Its titles. Without a `pack.ron`, this has only the folder's name as the title.
    pub header: Arc<FolderHeader>,
    /// Its files in the order of play.
    pub files: Vec<LevelFile>,
    pub skipped: Vec<SkippedFile>,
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
    /// Makes the header of `folder`. If `pack` has no title, it gets the folder's name.
    fn new(folder: &Path, mut pack: Pack) -> Arc<Self> {
        if pack.title.trim().is_empty() {
            pack.title = match folder.file_name() {
                Some(_) => names::file_name(folder),
                // A path such as `.` has no name of its own.
                None => names::file_name(&folder.canonicalize().unwrap_or_default()),
            };
        }
        Arc::new(Self { folder: folder.into(), pack })
    }

    /// The index of the chapter whose levels are in `subfolder`. If chapters have the same title, the
    /// number at the start of the subfolder's name decides.
    pub(super) fn chapter_index_for(&self, subfolder: &Path) -> Option<usize> {
        if subfolder.parent() != Some(&self.folder) {
            return None;
        }
        let name = names::file_name(subfolder);
        for (index, chapter) in self.pack.chapters.iter().enumerate() {
            if let Some(after_number) = name.strip_prefix(&(index + 1).to_string())
                && names::is_folder_name_for(after_number, &chapter.title)
            {
                return Some(index);
            }
        }
        let name = names::without_number(&name);
        self.pack
            .chapters
            .iter()
            .position(|chapter| names::is_folder_name_for(name, &chapter.title))
    }
}

impl LevelFolder {
    /// Loads the `entries` that were found under `root`. It calls `read` at most once for each file.
    pub fn load(
        root: &Path,
        mut entries: Vec<FolderEntry>,
        mut read: impl FnMut(&Path) -> FileContents,
    ) -> Self {
        entries.sort_by(|one, other| names::compare_files(one.path(), other.path()));
        let mut headers = HeadersByFolder::default();
        let mut files = Vec::new();
        let mut skipped = Vec::new();
        for entry in entries {
            match entry {
                FolderEntry::Skipped(entry) => skipped.push(entry),
                FolderEntry::Unreadable(path, error) => {
                    files.push(LevelFile::new(path, Arc::new(Err(error))));
                }
                FolderEntry::File(path) => match classify(root, &path, &mut read) {
                    FileRole::Levels(contents) => files.push(LevelFile::new(path, contents)),
                    FileRole::Header(header) => headers.insert(header),
                    FileRole::Skipped(reason) => skipped.push(SkippedFile { path, reason }),
                    FileRole::Ignored => {}
                },
            }
        }

        let header = headers.main_header(root, &files);
        let mut chapter_titles: HashMap<PathBuf, String> = HashMap::new();
        for file in &mut files {
            let folder = if file.path == root { root } else { file.path.parent().unwrap_or(root) };
            let title = chapter_titles
                .entry(folder.into())
                .or_insert_with(|| headers.chapter_title(folder, &header));
            file.chapter.clone_from(title);
            file.header = headers.outermost_round(&file.path);
        }
        Self { header, files, skipped }
    }
}

impl LevelFile {
    /// Makes a file that has no chapter and no header yet.
    fn new(path: PathBuf, contents: FileContents) -> Self {
        Self { path, contents, chapter: String::new(), header: None }
    }
}

/// All the headers that were found under one root.
#[derive(Default)]
struct HeadersByFolder(HashMap<PathBuf, Arc<FolderHeader>>);

impl HeadersByFolder {
    fn insert(&mut self, header: Arc<FolderHeader>) {
        self.0.insert(header.folder.clone(), header);
    }

    /// The header of the outermost folder round `path` that has one.
    fn outermost_round(&self, path: &Path) -> Option<Arc<FolderHeader>> {
        path.ancestors().filter_map(|folder| self.0.get(folder)).last().cloned()
    }

    /// The header of the whole pack: one whose folder holds all `files`, or else an empty one for
    /// `root`. It may be below `root`, because unpacking a zip file often adds a folder round a pack.
    fn main_header(&self, root: &Path, files: &[LevelFile]) -> Arc<FolderHeader> {
        let first_path = files.first().map_or(root, |file| &file.path);
        if let Some(header) = self.outermost_round(first_path)
            && files.iter().all(|file| file.path.starts_with(&header.folder))
        {
            return header;
        }
        FolderHeader::new(root, Pack::default())
    }

    /// The title of the chapter that `folder` is: from its own header, or else from its parent's, or
    /// else from its name. The top folder of the pack is no chapter.
    fn chapter_title(&self, folder: &Path, main_header: &FolderHeader) -> String {
        if folder == main_header.folder {
            return String::new();
        }
        if let Some(own_header) = self.0.get(folder) {
            return own_header.pack.title.clone();
        }
        if let Some(parent_header) = folder.parent().and_then(|parent| self.0.get(parent))
            && let Some(index) = parent_header.chapter_index_for(folder)
        {
            return parent_header.pack.chapters[index].title.clone();
        }
        names::chapter_title(folder)
    }
}

/// The part that a file plays in its pack.
enum FileRole {
    /// It holds a level or a pack, which may be broken.
    Levels(FileContents),
    Header(Arc<FolderHeader>),
    /// It is left out with a warning, for this reason.
    Skipped(String),
    /// It is left out without a warning, as `.gitignore` is.
    Ignored,
}

/// Decides the role of the file at `path`. It reads the file only if the name does not decide.
fn classify(root: &Path, path: &Path, read: &mut impl FnMut(&Path) -> FileContents) -> FileRole {
    let mut parts_below_root = path.ancestors().take_while(|part| *part != root);
    if parts_below_root.any(names::is_hidden) {
        if names::has_level_extension(path) {
            return FileRole::Skipped("it is hidden".into());
        }
        return FileRole::Ignored;
    }
    let name = names::file_name(path);
    if name.ends_with(['~', '#']) || names::has_extension(path, &BACKUP_EXTENSIONS) {
        return FileRole::Skipped("it is a backup".into());
    }
    let contents = read(path);
    match &*contents {
        Ok(LevelOrPack::Pack(pack)) if pack.is_folder_header_at(path) => {
            FileRole::Header(FolderHeader::new(path.parent().unwrap_or(root), pack.clone()))
        }
        Err(error) if !is_broken_level(path, error) => FileRole::Skipped(error.cause().into()),
        _ => FileRole::Levels(contents),
    }
}

/// Whether a file that failed to parse with `error` was meant to be a level.
fn is_broken_level(path: &Path, error: &LevelError) -> bool {
    if names::has_extension(path, &["txt"]) {
        let name = names::file_name(path).to_lowercase();
        let is_document = DOCUMENT_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
        return !is_document && !error.finds_no_board();
    }
    names::has_extension(path, &["ron"])
}
