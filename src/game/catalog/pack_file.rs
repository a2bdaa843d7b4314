//! Reading a pack's file afresh in order to change it, and writing it back.

use std::{io, path::Path};

use bevy::asset::uuid::Uuid;

use super::Catalog;
use crate::{
    game::platform::disk,
    level::{
        pack::{LevelOrPack, Pack},
        text::{self, Encoding},
    },
};

/// A pack as it is in its file now, with the way in which that file is stored.
pub(crate) struct PackFile {
    pub pack: Pack,
    /// With its byte-order mark and line endings.
    pub text: String,
    encoding: Encoding,
}

impl PackFile {
    pub fn parse(bytes: &[u8]) -> io::Result<Self> {
        let (text, encoding) = text::decode(bytes).map_err(io::Error::other)?;
        match LevelOrPack::from_text(&text).map_err(io::Error::other)? {
            LevelOrPack::Pack(pack) => Ok(Self { pack, text, encoding }),
            LevelOrPack::Level(_) => Err(io::Error::other("its file is no longer a pack")),
        }
    }

    /// The bytes of `new_text`, stored as this file is.
    pub fn encode(&self, new_text: &str) -> Vec<u8> {
        self.encoding.encode(&text::in_style_of(&self.text, new_text))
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
    /// What is in `file`, or would be if it could have been stored.
    pub fn bytes_of(&self, file: &Path) -> io::Result<Vec<u8>> {
        if let Some(bytes) = self.unstored.get(file) {
            return Ok(bytes.clone());
        }
        disk::read(file)?.ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "its file is gone"))
    }

    pub fn read_pack(&self, file: &Path) -> io::Result<PackFile> {
        PackFile::parse(&self.bytes_of(file)?)
    }

    pub fn write(&mut self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        disk::write(file, bytes)?;
        self.unstored.remove(file);
        Ok(())
    }

    /// Writes the whole of a changed pack, and returns it as it now reads.
    pub fn write_pack(&mut self, path: &Path, file: &PackFile) -> io::Result<Pack> {
        let bytes = file.encode(&file.pack.to_ron().map_err(io::Error::other)?);
        let written = PackFile::parse(&bytes)?.pack;
        self.write(path, &bytes)?;
        Ok(written)
    }

    pub fn remove(&mut self, file: &Path) -> io::Result<()> {
        match self.unstored.remove(file) {
            Some(_) => Ok(()),
            None => disk::remove(file),
        }
    }
}
