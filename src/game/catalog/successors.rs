//! Pairs each level that a rescan removes with the level that replaces it, called its successor.
//! With that, the game can stay on a level whose file is renamed or edited.

use std::{
    collections::{HashMap, HashSet},
    hash::Hash,
    mem,
    path::{Path, PathBuf},
};

use super::{Catalog, CatalogEntry, Source, chapters::ChapterSpan};

/// The level that has replaced another.
#[derive(Clone)]
pub(crate) struct Successor {
    pub source: Source,
    /// Whether it is certainly the same level, unchanged. If not, it is only the best one to show,
    /// and nothing may be written to it without asking the player.
    pub is_same: bool,
}

impl Catalog {
    /// Returns the listed level that has replaced `source`, through any number of changes. That is
    /// the same level in a renamed file, or the level with its name in its pack, or the only level
    /// that changed in its pack.
    pub fn successor(&self, source: &Source) -> Option<Successor> {
        let mut latest = self.successors.get(source)?.clone();
        // This loop ends, because a level that is listed has no successor.
        while let Some(next) = self.successors.get(&latest.source) {
            latest.source = next.source.clone();
            latest.is_same &= next.is_same;
        }
        if !self.indices.contains_key(&latest.source) {
            return None;
        }
        Some(latest)
    }

    /// Replaces the entries with those of a rescan, and finds successors for the removed levels.
    pub(super) fn replace_entries(&mut self, entries: Vec<CatalogEntry>) {
        let mut new_indices = HashMap::with_capacity(entries.len());
        for (index, entry) in entries.iter().enumerate() {
            new_indices.insert(entry.source.clone(), index);
        }
        let is_gone = |entry: &CatalogEntry| !new_indices.contains_key(&entry.source);
        let mut removed = mem::replace(&mut self.entries, entries);
        removed.retain(is_gone);

        // An editor may remove a pack's file for a moment while it saves. So the levels of a
        // missing pack are remembered, and are compared with the pack when it returns.
        let pack_files: HashSet<&Path> = self.pack_files.iter().map(PathBuf::as_path).collect();
        let is_in_missing_pack = |entry: &CatalogEntry| {
            entry.source.pack().is_some_and(|file| !pack_files.contains(file))
        };
        let returned: Vec<CatalogEntry> =
            self.missing_pack_entries.extract_if(.., |entry| !is_in_missing_pack(entry)).collect();
        let newly_missing = removed.iter().filter(|entry| is_in_missing_pack(entry));
        self.missing_pack_entries.extend(newly_missing.cloned());

        let mut old_sources: HashSet<&Source> = self.indices.keys().collect();
        old_sources.extend(returned.iter().map(|entry| &entry.source));
        let old_packs = old_sources.iter().filter_map(|source| source.pack());
        let surviving_packs = old_packs.filter(|file| pack_files.contains(file)).collect();

        let gone_from_returned = returned.iter().filter(|entry| is_gone(entry));
        let added = self.entries.iter().filter(|entry| !old_sources.contains(&entry.source));
        let diff = EntryDiff {
            removed: removed.iter().chain(gone_from_returned).collect(),
            added: added.collect(),
        };
        self.successors.extend(diff.into_successors(&surviving_packs));
        self.successors.retain(|source, _| !new_indices.contains_key(source));
        self.indices = new_indices;
        self.chapter_spans = ChapterSpan::all(&self.entries);
    }
}

/// Some levels that a rescan has removed, and some that it has added.
#[derive(Default)]
struct EntryDiff<'a> {
    removed: Vec<&'a CatalogEntry>,
    added: Vec<&'a CatalogEntry>,
}

/// How many removed levels may share a key and still be paired with added ones.
#[derive(Clone, Copy, PartialEq)]
enum GroupSize {
    One,
    Any,
}

/// Where a level may move to and still count as the same level. It goes to another file only with
/// its whole file, because a copy in a second pack may be a backup.
#[derive(PartialEq, Eq, Hash)]
enum MoveScope<'a> {
    /// Any file that holds a single level.
    LevelFiles,
    /// This pack, whose file is there both before and after the rescan.
    Pack(&'a Path),
    /// Any pack whose file has just appeared or disappeared, as in a rename.
    RenamedPacks,
}

impl<'a> EntryDiff<'a> {
    /// Pairs removed levels with added ones, and returns the successor of each old source.
    /// `surviving_packs` are the pack files that are there both before and after the rescan.
    fn into_successors(mut self, surviving_packs: &HashSet<&Path>) -> HashMap<Source, Successor> {
        let scope_and_content = |entry: &'a CatalogEntry| {
            let scope = match entry.source.pack() {
                None => MoveScope::LevelFiles,
                Some(file) if surviving_packs.contains(file) => MoveScope::Pack(file),
                Some(_) => MoveScope::RenamedPacks,
            };
            Some((scope, entry.digest.as_ref()?))
        };
        let pack_and_name =
            |entry: &'a CatalogEntry| Some((entry.source.pack()?, entry.given_name()?));
        let pack = |entry: &'a CatalogEntry| entry.source.pack();

        let mut successors = HashMap::new();
        for moved in self.take_groups(scope_and_content, GroupSize::Any) {
            // Among exact copies, nothing says which became which.
            let is_same = moved.removed.len() == 1;
            moved.pair_in_order(is_same, &mut successors);
        }
        for edited in self.take_groups(pack_and_name, GroupSize::One) {
            edited.pair_in_order(false, &mut successors);
        }
        for only_change_in_pack in self.take_groups(pack, GroupSize::One) {
            only_change_in_pack.pair_in_order(false, &mut successors);
        }
        successors
    }

    /// Groups the levels by `key_of`. Takes out and returns the groups that have as many added
    /// levels as removed ones.
    fn take_groups<K: Eq + Hash>(
        &mut self,
        key_of: impl Fn(&'a CatalogEntry) -> Option<K>,
        size: GroupSize,
    ) -> Vec<Self> {
        let mut groups: HashMap<K, Self> = HashMap::new();
        for &entry in &self.removed {
            if let Some(key) = key_of(entry) {
                groups.entry(key).or_default().removed.push(entry);
            }
        }
        for &entry in &self.added {
            if let Some(key) = key_of(entry)
                && let Some(group) = groups.get_mut(&key)
            {
                group.added.push(entry);
            }
        }
        groups.retain(|_, group| {
            let is_balanced = group.added.len() == group.removed.len();
            let has_allowed_size = size == GroupSize::Any || group.added.len() == 1;
            is_balanced && has_allowed_size
        });
        let is_unpaired =
            |entry: &&'a CatalogEntry| key_of(entry).is_none_or(|key| !groups.contains_key(&key));
        self.removed.retain(is_unpaired);
        self.added.retain(is_unpaired);
        groups.into_values().collect()
    }

    /// Makes the first added level the successor of the first removed one, and so on.
    fn pair_in_order(self, is_same: bool, successors: &mut HashMap<Source, Successor>) {
        for (old, new) in self.removed.into_iter().zip(self.added) {
            let successor = Successor { source: new.source.clone(), is_same };
            successors.insert(old.source.clone(), successor);
        }
    }
}
