//! What has become of a level that is no longer listed where it was.

use std::{collections::HashMap, path::Path};

use super::{Catalog, Entry, Source};
use crate::game::platform::disk;

impl Catalog {
    pub(super) fn replace_entries(&mut self, entries: Vec<Entry>) {
        let places: HashMap<Source, usize> =
            entries.iter().map(|entry| entry.source.clone()).zip(0..).collect();
        let old = std::mem::replace(&mut self.entries, entries);
        let is_new = |at: &usize| !self.places_by_source.contains_key(&self.entries[*at].source);
        let new: Vec<&Entry> =
            (0..self.entries.len()).filter(is_new).map(|at| &self.entries[at]).collect();
        // Nearly always it is the same text under another name.
        let by_digest: HashMap<_, _> =
            new.iter().map(|entry| (&entry.digest, &entry.source)).collect();
        for (at, entry) in
            old.iter().enumerate().filter(|(_, entry)| !places.contains_key(&entry.source))
        {
            let renamed = || {
                let siblings = || {
                    new.iter().filter(|new| {
                        entry.source.pack().is_some() && new.source.pack() == entry.source.pack()
                    })
                };
                let same_board = siblings()
                    .find(|new| board_of(new).is_some() && board_of(new) == board_of(entry));
                same_board
                    .or_else(|| siblings().find(|new| places[&new.source] == at))
                    .map(|new| &new.source)
            };
            let heir = by_digest
                .get(&entry.digest)
                .copied()
                .filter(|_| entry.digest.is_some())
                .or_else(renamed);
            self.gone.insert(entry.source.clone(), (entry.clone(), heir.cloned()));
        }
        self.gone.retain(|source, _| !places.contains_key(source));
        self.places_by_source = places;
    }

    /// Takes in that `file` is off the list on purpose, so that it is not looked for.
    pub fn forget(&mut self, file: &Path) {
        self.rescan();
        self.gone.retain(|source, _| source.file() != Some(file));
    }

    /// Where the level of `source` is now, if its file or its name has changed. A file that has left
    /// the followed folders is looked for nearby, and is followed from then on.
    pub fn successor(&mut self, source: &Source) -> Option<Source> {
        let (entry, heir) = self.gone.get_mut(source)?;
        if heir.is_none() {
            // It is looked for only once.
            let (was, digest) = (source.file()?, entry.digest.clone());
            let now = disk::find_moved(was, entry.identity.take()?).filter(|now| now != was)?;
            self.opened.retain(|root| root != was);
            let found =
                self.open(&now).into_iter().find(|entry| entry.digest == digest)?.source.clone();
            self.gone.get_mut(source)?.1 = Some(found);
        }
        self.gone[source].1.clone().filter(|heir| self.find(heir).is_some())
    }
}

fn board_of(entry: &Entry) -> Option<&str> {
    entry.level.as_ref().ok().map(|level| level.fingerprint.as_str())
}
