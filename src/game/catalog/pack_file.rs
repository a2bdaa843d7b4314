//! Reads, writes and deletes pack files. A change to a pack starts from the file and not from the
//! catalog's cache, so that it does not undo an edit made in another program.

use std::{io, path::Path};

use bevy::asset::uuid::Uuid;

use super::Catalog;
use crate::{
    game::platform::disk,
    level::{
        edit_ron,
        pack::{LevelOrPack, Pack},
        text,
    },
};

/// A pack that was just read from its file, with the text of that file.
pub(crate) struct PackFile {
    pub pack: Pack,
    /// The file's text, with its own line endings.
    pub text: String,
}

impl PackFile {
    /// Parses the bytes of a file. It fails if they are not a valid pack.
    pub fn parse(bytes: &[u8]) -> io::Result<Self> {
        let text = text::decode(bytes).into_valid().map_err(io::Error::other)?.into_owned();
        match LevelOrPack::from_text(&text).map_err(io::Error::other)? {
            LevelOrPack::Pack(pack) => Ok(Self { pack, text }),
            LevelOrPack::Level(_) => Err(io::Error::other(tr!("cause-no-longer-a-pack"))),
        }
    }

    /// The bytes of this file with `ron` as its pack. Its line endings stay, and so does any text round
    /// a code fence. It fails if the pack is a share code among words, because those would be lost.
    pub fn encode(&self, ron: &str) -> io::Result<Vec<u8>> {
        let has_words = self.text.trim().contains(char::is_whitespace);
        let is_editable = self.pack.original_text.is_some() || !has_words;
        match edit_ron(&self.text, |_| Some(ron.into())) {
            Some(text) if is_editable => Ok(text.into_bytes()),
            _ => Err(io::Error::other(tr!("cause-code-among-words"))),
        }
    }
}

/// Marks `pack` as changed: it gets an id if it has none, and the next revision.
pub(crate) fn begin_revision(pack: &mut Pack) {
    if pack.id.is_empty() {
        pack.id = Uuid::new_v4().simple().to_string();
    }
    pack.revision = pack.revision.saturating_add(1);
}

impl Catalog {
    /// Returns the bytes of `file`. For a pack that could not be saved, they come from memory.
    pub fn read_bytes(&self, file: &Path) -> io::Result<Vec<u8>> {
        if let Some(bytes) = self.unsaved_packs.get(file) {
            return Ok(bytes.clone());
        }
        match disk::read(file)? {
            Some(bytes) => Ok(bytes),
            None => Err(io::Error::new(io::ErrorKind::NotFound, tr!("cause-file-gone"))),
        }
    }

    /// Reads and parses the pack in `file`.
    pub fn read_pack(&self, file: &Path) -> io::Result<PackFile> {
        PackFile::parse(&self.read_bytes(file)?)
    }

    /// Writes `file`, and drops any unsaved copy of it from memory.
    pub fn write(&mut self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        disk::write(file, bytes)?;
        self.unsaved_packs.remove(file);
        Ok(())
    }

    /// Writes the whole of a changed pack. Returns the pack as parsed from the written bytes.
    pub fn write_pack(&mut self, path: &Path, file: &PackFile) -> io::Result<Pack> {
        let ron = file.pack.to_ron().map_err(io::Error::other)?;
        let bytes = file.encode(&ron)?;
        let written = PackFile::parse(&bytes)?.pack;
        self.write(path, &bytes)?;
        Ok(written)
    }

    /// Deletes `file`, or its copy in memory if it was never saved.
    pub fn remove(&mut self, file: &Path) -> io::Result<()> {
        match self.unsaved_packs.remove(file) {
            Some(_) => Ok(()),
            None => disk::remove(file),
        }
    }
}
