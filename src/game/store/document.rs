//! One saved file, and all the ways in which it must not be lost.

use std::{io, path::PathBuf};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::game::platform::disk;

/// The version of every saved file. A change of format raises it and adds a migration to `parse`.
const VERSION: u32 = 1;

/// Something that is kept from one run to the next.
pub(crate) trait Document:
    Serialize + DeserializeOwned + Clone + Default + Send + 'static
{
    const FILE: &'static str;

    /// Takes in what is on disk just before a save, which another running copy may have written.
    /// `base` is what this copy last read or saved, so what differs from it is this copy's doing.
    fn absorb(&mut self, _base: &Self, _on_disk: Self) {}
}

/// Makes `own` the list on disk, with what this copy has added and taken away since `base`.
/// Where two copies have changed one item, both versions stay.
pub(crate) fn merge_lists<T: PartialEq>(own: &mut Vec<T>, base: &[T], mut on_disk: Vec<T>) {
    let take_out = |list: &mut Vec<T>, item: &T| {
        list.iter().position(|it| it == item).map(|at| list.remove(at))
    };
    for item in base {
        if take_out(own, item).is_none() {
            take_out(&mut on_disk, item);
        }
    }
    own.splice(0..0, on_disk);
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

enum Found<T> {
    Sound(T),
    Missing,
    Newer,
    Damaged(Vec<u8>),
}

fn parse<T: Document>(bytes: Vec<u8>) -> Found<T> {
    let Ok(text) = str::from_utf8(&bytes) else { return Found::Damaged(bytes) };
    let text = text.trim_start_matches('\u{feff}');
    match ron::from_str::<Envelope<T>>(text) {
        Ok(Envelope { version: ..=VERSION, data }) => Found::Sound(data),
        _ if ron::from_str::<Version>(text).is_ok_and(|file| file.version > VERSION.into()) => {
            Found::Newer
        }
        _ => Found::Damaged(bytes),
    }
}

/// Where documents are kept.
#[derive(Clone)]
pub(crate) struct Folder {
    path: PathBuf,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    fn find<T: Document>(&self, suffix: &str) -> io::Result<Found<T>> {
        Ok(disk::read(&self.path.join(format!("{}{suffix}", T::FILE)))?
            .map_or(Found::Missing, parse))
    }

    /// The document, and what the player must be told about it.
    pub fn load<T: Document>(&self) -> (T, Option<String>) {
        match self.find::<T>("") {
            Ok(Found::Sound(document)) => (document, None),
            Ok(Found::Missing) => (T::default(), None),
            Ok(Found::Newer) => (T::default(), Some(newer::<T>())),
            Ok(Found::Damaged(_)) => {
                let document = self.last_good_copy::<T>().unwrap_or_default();
                let news = self.save(&document, &mut document.clone()).unwrap_or_else(Some);
                (document, news)
            }
            Err(error) => (self.last_good_copy().unwrap_or_default(), Some(cannot_save(&error))),
        }
    }

    fn last_good_copy<T: Document>(&self) -> Option<T> {
        match self.find(".backup") {
            Ok(Found::Sound(document)) => Some(document),
            _ => None,
        }
    }

    /// `own` with what other running copies have saved since `base`.
    pub fn merged<T: Document>(&self, mut own: T, base: &T) -> T {
        if let Ok(Found::Sound(on_disk)) = self.find::<T>("") {
            own.absorb(base, on_disk);
        }
        own
    }

    /// Writes `own` and makes it the `base`. Either way, returns what the player must be told.
    pub fn save<T: Document>(&self, own: &T, base: &mut T) -> Result<Option<String>, String> {
        self.try_save(own, base).map_err(|error| cannot_save(&error))
    }

    fn try_save<T: Document>(&self, own: &T, base: &mut T) -> io::Result<Option<String>> {
        // Held from reading to writing, so that two running copies take turns.
        let _lock = disk::lock(&self.path)?;
        let (mut document, mut news) = (own.clone(), None);
        match self.find::<T>("")? {
            Found::Sound(on_disk) => document.absorb(base, on_disk),
            Found::Missing => {}
            Found::Newer => return Ok(Some(newer::<T>())),
            Found::Damaged(bytes) => {
                let kept_as = self.set_aside(T::FILE, &bytes)?;
                let copy = self.last_good_copy::<T>();
                let outcome = if copy.is_some() {
                    "the last good copy is in use"
                } else {
                    "there was no good copy"
                };
                news = Some(format!(
                    "{} was damaged. It is kept as {kept_as}, and {outcome}.",
                    T::FILE
                ));
                copy.into_iter().for_each(|copy| document.absorb(base, copy));
            }
        }
        let style = PrettyConfig::new().new_line("\n").depth_limit(3).escape_strings(true);
        let text =
            ron::ser::to_string_pretty(&Envelope { version: VERSION, data: document }, style)
                .map_err(io::Error::other)?;
        let write = |suffix: &str| {
            disk::write(&self.path.join(format!("{}{suffix}", T::FILE)), text.as_bytes())
        };
        write("")?;
        base.clone_from(own);
        write(".backup")?;
        Ok(news)
    }

    /// Keeps `bytes` under a name that nothing else has.
    fn set_aside(&self, file: &str, bytes: &[u8]) -> io::Result<String> {
        let mut number = 1;
        loop {
            let name = format!("{file}.damaged-{number}");
            if disk::read(&self.path.join(&name))?.is_none() {
                return disk::write(&self.path.join(&name), bytes).map(|()| name);
            }
            number += 1;
        }
    }
}

fn newer<T: Document>() -> String {
    format!(
        "{} is from a newer Pivotbot. It is left as it is, so changes to it are not saved.",
        T::FILE
    )
}

fn cannot_save(error: &io::Error) -> String {
    format!("Cannot save: {}. You can play on, and it will be tried again.", disk::cause(error))
}
