//! Plans a save: which file it goes to, and with which bytes. Nothing here writes to the disk.

use std::{
    io,
    path::{self, Path, PathBuf},
};

use bevy::prelude::*;

use super::Draft;
use crate::{
    Level,
    game::{
        catalog::{Catalog, LevelKey, PackFile, ReceivedLevels, Source, begin_revision, digest},
        platform::{AppPaths, disk},
        sharing::unused_path,
    },
    level::{
        edit_ron,
        pack::{self, LevelOrPack, Pack, PackIndex, PackLevel},
        rewrite, text,
    },
};

/// Saves the open draft. The variant says where.
#[derive(Event, Clone, PartialEq)]
pub(super) enum SaveDraft {
    /// Saves to where the draft came from, but asks first if someone else has changed that.
    ToSource,
    /// Overwrites the draft's own file, whatever is in it.
    OverwriteFile,
    /// Overwrites this level of the draft's pack.
    OverwritePackLevel(LevelKey),
    /// Adds the draft to its pack as one more level.
    AddToPack,
    /// Saves to a new file among the player's own levels.
    AsCopy,
    /// Saves to a new file, whose name or path the author has typed.
    ToTypedPath(String),
    /// Saves to a file that was chosen in the system's dialog. If the file exists, the dialog has
    /// asked about it already.
    ToChosenPath(PathBuf),
}

/// A file to write. Its bytes have been checked to read back as the draft.
pub(super) struct SavePlan {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// Where the level will be after the save.
    pub source: Source,
}

/// What planning a save has led to.
pub(super) enum PlannedSave {
    Ready(SavePlan),
    /// Someone else has changed the level, so the author has to be asked.
    Conflict,
}

/// The folder that Save As offers. A path that the author types is relative to it.
pub(super) fn save_as_folder(draft: &Draft, paths: &AppPaths) -> PathBuf {
    match &draft.source {
        Source::File(path) if let Some(folder) = path.parent() => folder.into(),
        _ => paths.own_levels(),
    }
}

/// Plans the saves of one draft.
pub(super) struct SavePlanner<'a> {
    pub draft: &'a Draft,
    pub catalog: &'a Catalog,
    pub received: &'a ReceivedLevels,
    pub paths: &'a AppPaths,
}

impl SavePlanner<'_> {
    /// Works out what `request` has to write.
    pub fn plan(&self, request: &SaveDraft) -> io::Result<PlannedSave> {
        let path = match request {
            SaveDraft::ToChosenPath(path) if pack::has_level_extension(path) => path.clone(),
            // The extension makes it another file than the one that the dialog has asked about.
            SaveDraft::ToChosenPath(path) => new_level_path(path.clone())?,
            SaveDraft::ToTypedPath(typed) => self.resolve_typed_path(typed)?,
            SaveDraft::AsCopy => self.new_path_in_own_levels(),
            SaveDraft::ToSource
            | SaveDraft::OverwriteFile
            | SaveDraft::OverwritePackLevel(_)
            | SaveDraft::AddToPack => match &self.draft.source {
                Source::Packed(file, _) => return self.plan_save_to_pack(file, request),
                Source::File(file) => return self.plan_save_to_own_file(file, request),
                _ => self.new_path_in_own_levels(),
            },
        };
        self.plan_level_file(path, self.standalone_text().into_bytes())
    }

    /// The draft as the text of a file of its own, with the comments that its source has.
    pub fn standalone_text(&self) -> String {
        self.draft.level.to_ron_like(self.source_text().as_deref())
    }

    /// The text of the level that the draft came from, if it can be found.
    fn source_text(&self) -> Option<String> {
        match &self.draft.source {
            Source::File(file) => {
                let bytes = disk::read(file).ok().flatten().unwrap_or_default();
                text::decode(&bytes).into_valid().ok().map(String::from)
            }
            Source::Packed(file, _) => {
                let pack = self.catalog.pack(file)?;
                let index = self.draft.index_in(pack)?;
                Some(pack.level_at(index).to_ron())
            }
            source => self.received.get(source).map(|stored| stored.text().into()),
        }
    }

    fn resolve_typed_path(&self, typed: &str) -> io::Result<PathBuf> {
        if typed.is_empty() || typed.ends_with(path::is_separator) {
            return Err(io::Error::other(tr!("cause-no-name")));
        }
        let folder = save_as_folder(self.draft, self.paths);
        new_level_path(disk::resolve_typed_path(&folder, typed))
    }

    fn new_path_in_own_levels(&self) -> PathBuf {
        unused_path(&self.paths.own_levels(), &self.draft.title())
    }

    /// Plans to write `bytes` to `path`, as a file that holds only the draft.
    fn plan_level_file(&self, path: PathBuf, bytes: Vec<u8>) -> io::Result<PlannedSave> {
        if Level::from_bytes(&bytes).as_ref() != Ok(&self.draft.level) {
            return Err(read_back_error());
        }
        let source = Source::File(path.clone());
        Ok(PlannedSave::Ready(SavePlan { path, bytes, source }))
    }

    /// Plans the save of a draft that came from a file of its own.
    fn plan_save_to_own_file(&self, file: &Path, request: &SaveDraft) -> io::Result<PlannedSave> {
        let level = &self.draft.level;
        let Some(on_disk) = disk::read(file)? else {
            return self.plan_level_file(file.into(), level.to_ron().into_bytes());
        };
        if *request != SaveDraft::OverwriteFile && Some(digest(&on_disk)) != self.draft.digest {
            return Ok(PlannedSave::Conflict);
        }
        if let Some(bytes) = rewrite_ron_file(&on_disk, level) {
            return self.plan_level_file(file.into(), bytes);
        }
        // A file that reads but cannot be rewritten may be someone's program with a bare board in
        // it. RON must not replace that.
        let is_readable = LevelOrPack::from_bytes(&on_disk).is_ok();
        let path = if is_readable { self.new_path_in_own_levels() } else { file.into() };
        self.plan_level_file(path, level.to_ron().into_bytes())
    }

    /// Plans the save of a draft that came from the pack at `path`.
    fn plan_save_to_pack(&self, path: &Path, request: &SaveDraft) -> io::Result<PlannedSave> {
        let Ok(mut file) = self.catalog.read_pack(path) else { return Ok(PlannedSave::Conflict) };
        let level = &self.draft.level;
        begin_revision(&mut file.pack);

        if *request == SaveDraft::AddToPack {
            let index = file.pack.insert(PackIndex::END, PackLevel::new(level.clone()));
            let text = file.pack.to_ron().map_err(io::Error::other)?;
            return self.plan_pack_file(path, file.encode(&text)?, &file.pack, index);
        }

        let target = match request {
            SaveDraft::OverwritePackLevel(key) => key.find_in(&file.pack),
            _ => self.draft.index_in(&file.pack),
        };
        let Some(index) = target else { return Ok(PlannedSave::Conflict) };
        let text = file.pack.rewrite(index, level).ok_or_else(read_back_error)?;
        self.plan_pack_file(path, file.encode(&text)?, &file.pack, index)
    }

    /// Plans to write `bytes` to `path`. They must read back with the draft at `draft_index`, and
    /// with every other level as it is in `pack`.
    fn plan_pack_file(
        &self,
        path: &Path,
        bytes: Vec<u8>,
        pack: &Pack,
        draft_index: PackIndex,
    ) -> io::Result<PlannedSave> {
        let expected_levels = pack.indexed_levels().map(|(index, pack_level)| {
            if index == draft_index { Some(&self.draft.level) } else { pack_level.level() }
        });
        let read_back = PackFile::parse(&bytes)?.pack;
        if !read_back.levels().map(PackLevel::level).eq(expected_levels) {
            return Err(read_back_error());
        }
        let key = LevelKey::at(&read_back, draft_index).ok_or_else(read_back_error)?;
        let source = Source::Packed(path.into(), key);
        Ok(PlannedSave::Ready(SavePlan { path: path.into(), bytes, source }))
    }
}

fn read_back_error() -> io::Error {
    io::Error::other(tr!("cause-not-read-back"))
}

/// Changes the file `original` to hold `level`, and leaves its comments and layout as they are.
/// Returns `None` if it is not RON that can be changed in that way.
fn rewrite_ron_file(original: &[u8], level: &Level) -> Option<Vec<u8>> {
    let text = text::decode(original).into_valid().ok()?;
    edit_ron(&text, |ron| rewrite(ron, level)).map(String::into_bytes)
}

/// Adds a level's extension to `path` if it has none. Fails if that file exists.
fn new_level_path(mut path: PathBuf) -> io::Result<PathBuf> {
    if !pack::has_level_extension(&path) {
        path.add_extension("ron");
    }
    if disk::exists(&path) {
        return Err(io::Error::other(tr!("cause-file-exists")));
    }
    Ok(path)
}
