//! What has become of a level that is no longer listed where it was.

use std::{
    collections::{HashMap, HashSet},
    hash::Hash,
    path::Path,
};

use super::{Catalog, CatalogEntry, Source};

/// The level that has taken the place of another.
#[derive(Clone)]
pub(crate) struct Successor {
    pub source: Source,
    /// Whether it is certainly the same level, unchanged. If not, it is the best one to show, and
    /// nothing may be written to it without asking.
    pub is_same: bool,
}

/// The levels that one rescan has removed and added, as far as they are not paired yet.
struct Changes<'a> {
    removed: Vec<&'a CatalogEntry>,
    added: Vec<&'a CatalogEntry>,
}

impl<'a> Changes<'a> {
    /// Takes out the groups of removed and added levels that have the same `key`, and are as many.
    fn take_groups<K: Eq + Hash>(
        &mut self,
        key: impl Fn(&'a CatalogEntry) -> Option<K>,
        may_be_several: bool,
    ) -> Vec<Self> {
        let mut groups: HashMap<K, Self> = HashMap::new();
        for &entry in &self.removed {
            let Some(key) = key(entry) else { continue };
            let empty = || Self { removed: Vec::new(), added: Vec::new() };
            groups.entry(key).or_insert_with(empty).removed.push(entry);
        }
        for &entry in &self.added {
            if let Some(group) = key(entry).and_then(|key| groups.get_mut(&key)) {
                group.added.push(entry);
            }
        }
        groups.retain(|_, group| {
            group.added.len() == group.removed.len() && (may_be_several || group.added.len() == 1)
        });
        let is_unpaired =
            |entry: &&'a CatalogEntry| key(entry).is_none_or(|key| !groups.contains_key(&key));
        self.removed.retain(is_unpaired);
        self.added.retain(is_unpaired);
        groups.into_values().collect()
    }

    /// `kept_packs` are the pack files that are there both before and after.
    fn successors(mut self, kept_packs: &HashSet<&Path>) -> Vec<(Source, Successor)> {
        // A level goes to another file only with its whole file. Otherwise that may be a backup.
        let content = |entry: &'a CatalogEntry| {
            let pack = entry.source.pack();
            Some((pack.map(|file| kept_packs.get(file)), entry.digest.as_ref()?))
        };
        let name = |entry: &'a CatalogEntry| Some((entry.source.pack()?, entry.given_name()?));
        let moved = self.take_groups(content, true);
        let mut edited = self.take_groups(name, false);
        edited.extend(self.take_groups(|entry| entry.source.pack(), false));

        let mut successors = Vec::new();
        for (groups, is_unchanged) in [(moved, true), (edited, false)] {
            for Self { removed, added } in groups {
                let is_same = is_unchanged && removed.len() == 1;
                for (old, new) in removed.into_iter().zip(added) {
                    let successor = Successor { source: new.source.clone(), is_same };
                    successors.push((old.source.clone(), successor));
                }
            }
        }
        successors
    }
}

impl Catalog {
    pub(super) fn replace_entries(&mut self, entries: Vec<CatalogEntry>) {
        let indices: HashMap<Source, usize> =
            entries.iter().map(|entry| entry.source.clone()).zip(0..).collect();
        let mut removed = std::mem::replace(&mut self.entries, entries);
        removed.retain(|entry| !indices.contains_key(&entry.source));

        // An editor may remove a pack's file for a moment while it saves.
        let listed: HashSet<&Path> = self.packs.iter().map(|file| file.as_path()).collect();
        let is_listed =
            |entry: &CatalogEntry| entry.source.pack().is_none_or(|file| listed.contains(file));
        let returned: Vec<CatalogEntry> =
            self.vanished.extract_if(.., |entry| is_listed(entry)).collect();
        self.vanished.extend(removed.iter().filter(|entry| !is_listed(entry)).cloned());
        let was_listed: HashSet<&Source> =
            self.indices.keys().chain(returned.iter().map(|entry| &entry.source)).collect();

        let still_gone = returned.iter().filter(|entry| !indices.contains_key(&entry.source));
        let changes = Changes {
            removed: removed.iter().chain(still_gone).collect(),
            added: self
                .entries
                .iter()
                .filter(|entry| !was_listed.contains(&entry.source))
                .collect(),
        };
        let old_packs = was_listed.iter().filter_map(|source| source.pack());
        let kept_packs = old_packs.filter(|file| listed.contains(file)).collect();
        self.successors.extend(changes.successors(&kept_packs));
        self.successors.retain(|source, _| !indices.contains_key(source));
        self.indices = indices;
    }

    /// The listed level that has taken the place of `source`, through any number of changes. That is
    /// the same level in a renamed file, the one with its name in its pack, or the only one
    /// that changed in its pack.
    pub fn successor(&self, source: &Source) -> Option<Successor> {
        let mut latest = self.successors.get(source)?.clone();
        // This ends, because a level that is listed has no successor.
        while let Some(next) = self.successors.get(&latest.source) {
            latest =
                Successor { source: next.source.clone(), is_same: latest.is_same && next.is_same };
        }
        self.find(&latest.source)?;
        Some(latest)
    }
}
