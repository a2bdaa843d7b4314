//! What a feature saves, and how it is merged and migrated.

use std::{io, path::Path};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Something that is kept from one run to the next.
pub(crate) trait Document:
    Serialize + DeserializeOwned + Clone + Default + Send + 'static
{
    const FILE: &'static str;
    /// A change of format raises it, and adds a migration.
    const VERSION: u32 = 1;

    /// Reads a file of an earlier version, or returns `None` if it is damaged.
    fn migrate(_old: OldFile) -> Option<Self> {
        None
    }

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
pub(super) struct Envelope<T> {
    pub version: u32,
    pub data: T,
}

/// A saved file of an earlier version.
pub(crate) struct OldFile<'a> {
    pub(super) text: &'a str,
    /// The folder that it is in.
    pub data_folder: &'a Path,
}

impl OldFile<'_> {
    pub fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        ron::from_str::<Envelope<T>>(self.text).ok().map(|envelope| envelope.data)
    }
}

/// Saved data as it is written.
pub(crate) fn to_ron(data: &impl Serialize) -> io::Result<String> {
    let style = PrettyConfig::new().new_line("\n").depth_limit(3).escape_strings(true);
    ron::ser::to_string_pretty(data, style).map_err(io::Error::other)
}
