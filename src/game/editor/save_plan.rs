//! Which file a save goes to, and with which bytes.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::Draft;
use crate::{
    Level,
    game::{
        catalog::{Catalog, LevelKey, PackFile, ReceivedLevels, Source, begin_revision, digest},
        platform::{AppPaths, disk},
        sharing::free_path,
    },
    level::{
        pack::{self, LevelOrPack, PackIndex, PackLevel},
        rewrite, text,
    },
};

/// Saves the draft in the editor.
#[derive(Event, Clone, PartialEq)]
pub(super) enum Save {
    /// To where it came from, asking first if someone else has changed that.
    Carefully,
    /// Over its own file, whatever is in it.
    Over,
    /// Over this level of its pack.
    OverLevel(LevelKey),
    /// As one more level of its pack.
    AddToPack,
    /// Among the player's own levels.
    Copy,
    As(String),
    /// To a file that the system's dialog has chosen, and has asked about if it is there.
    Chosen(PathBuf),
}

/// A file to write, which has been checked to read back as the draft.
pub(super) struct Plan {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// Where the level will be.
    pub source: Source,
}

/// The folder that a name given to Save As is counted from.
pub(super) fn home_folder(draft: &Draft, places: &AppPaths) -> PathBuf {
    match &draft.source {
        Source::File(path) if let Some(folder) = path.parent() => folder.into(),
        _ => places.own_levels(),
    }
}

/// Plans the saves of one draft.
pub(super) struct Planner<'a> {
    pub draft: &'a Draft,
    pub catalog: &'a Catalog,
    pub received: &'a ReceivedLevels,
    pub places: &'a AppPaths,
}

impl Planner<'_> {
    /// `None` if someone else has changed the level, so that the author has to be asked.
    pub fn plan(&self, how: &Save) -> io::Result<Option<Plan>> {
        let path = match (how, &self.draft.source) {
            (Save::Chosen(path), _) if pack::has_level_extension(path) => path.clone(),
            (Save::Chosen(path), _) => new_path(path.clone())?,
            (Save::As(name), _) if name.is_empty() || name.ends_with(std::path::is_separator) => {
                return Err(io::Error::other("the file needs a name"));
            }
            (Save::As(name), _) => {
                new_path(disk::typed_path(&home_folder(self.draft, self.places), name))?
            }
            (Save::Copy, _) => self.own_path(),
            (_, Source::Packed(file, _)) => return self.plan_in_pack(file, how),
            (_, Source::File(file)) => return self.plan_in_file(file, *how == Save::Over),
            _ => self.own_path(),
        };
        self.plan_file(path, self.standalone_text().into_bytes()).map(Some)
    }

    /// The draft as the text of a file of its own, with the comments that its source has.
    pub fn standalone_text(&self) -> String {
        let original = match &self.draft.source {
            Source::File(file) => {
                let bytes = disk::read(file).ok().flatten().unwrap_or_default();
                text::decode(&bytes).ok().map(|(text, _)| text)
            }
            Source::Packed(file, _) => self
                .catalog
                .pack(file)
                .and_then(|pack| Some(pack.level_at(self.draft.place_in(pack)?).to_ron())),
            source => self.received.get(source).map(|stored| stored.text().into()),
        };
        self.draft.level.to_ron_like(original.as_deref())
    }

    fn own_path(&self) -> PathBuf {
        free_path(&self.places.own_levels(), &self.draft.title(), |_| false)
    }

    fn plan_file(&self, path: PathBuf, bytes: Vec<u8>) -> io::Result<Plan> {
        if Level::from_bytes(&bytes).as_ref() != Ok(&self.draft.level) {
            return Err(would_not_read_back());
        }
        Ok(Plan { source: Source::File(path.clone()), path, bytes })
    }

    fn plan_in_file(&self, file: &Path, is_forced: bool) -> io::Result<Option<Plan>> {
        let fresh = || self.draft.level.to_ron().into_bytes();
        let Some(on_disk) = disk::read(file)? else {
            return self.plan_file(file.into(), fresh()).map(Some);
        };
        if !is_forced && Some(digest(&on_disk)) != self.draft.digest {
            return Ok(None);
        }
        let plan = match rewritten(&on_disk, &self.draft.level) {
            Some(bytes) => self.plan_file(file.into(), bytes),
            // A bare board may sit in someone's program, which RON must not replace.
            None if LevelOrPack::from_bytes(&on_disk).is_ok() => {
                self.plan_file(self.own_path(), fresh())
            }
            None => self.plan_file(file.into(), fresh()),
        };
        plan.map(Some)
    }

    fn plan_in_pack(&self, path: &Path, how: &Save) -> io::Result<Option<Plan>> {
        let Ok(mut file) = self.catalog.read_pack(path) else { return Ok(None) };
        let (pack, level) = (&mut file.pack, &self.draft.level);
        begin_revision(pack);
        let (place, text) = if *how == Save::AddToPack {
            let place = pack.insert(PackIndex::END, PackLevel::new(level.clone()));
            (place, pack.to_ron().map_err(io::Error::other)?)
        } else {
            let target = match how {
                Save::OverLevel(key) => key.find_in(pack),
                _ => self.draft.place_in(pack),
            };
            let Some(place) = target else { return Ok(None) };
            (place, pack.rewrite(place, level).ok_or_else(would_not_read_back)?)
        };

        // Every other level must come out as it went in.
        let expected = pack
            .indexed_levels()
            .map(|(at, member)| if at == place { Some(level) } else { member.level() });
        let expected: Vec<Option<Level>> = expected.map(|level| level.cloned()).collect();
        let bytes = file.encode(&text);
        let written = PackFile::parse(&bytes)?.pack;
        if !written.levels().map(PackLevel::level).eq(expected.iter().map(Option::as_ref)) {
            return Err(would_not_read_back());
        }
        let key = LevelKey::at(&written, place).ok_or_else(would_not_read_back)?;
        Ok(Some(Plan { path: path.into(), bytes, source: Source::Packed(path.into(), key) }))
    }
}

fn would_not_read_back() -> io::Error {
    io::Error::other("the file would not read back as this level")
}

/// The file `original` changed to hold `level`, if it is RON that can be.
fn rewritten(original: &[u8], level: &Level) -> Option<Vec<u8>> {
    let (text, encoding) = text::decode(original).ok()?;
    Some(encoding.encode(&rewrite(&text, level)?))
}

/// `path` with a level's extension. It must not exist yet.
fn new_path(mut path: PathBuf) -> io::Result<PathBuf> {
    if !pack::has_level_extension(&path) {
        path.add_extension("ron");
    }
    if disk::exists(&path) {
        return Err(io::Error::other("there is a file of that name already"));
    }
    Ok(path)
}
