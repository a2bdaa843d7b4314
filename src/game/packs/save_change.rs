//! Makes a [`PackChange`] in the selected pack's file. It reads the file afresh and writes it at once,
//! and then updates the selection, the drafts and the menus.

use std::io;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    ADD_LEVEL, CHAPTER, PACK_MORE, PackSelection,
    change::{NewSelection, PackChange},
};
use crate::{
    Level,
    game::{
        catalog::{Catalog, ChapterKey, LevelKey, Rescan, Source, begin_revision},
        editor::{EditLevel, Editor},
        notices::Notices,
        platform::disk,
        play::{ActiveLevel, LevelToOpen, UpdateLevel},
        schedule::Screens,
    },
    level::pack::Pack,
};

/// A pack whose file has just been changed.
struct ChangedPack {
    /// The pack as it reads back from the file.
    pack: Pack,
    selection: NewSelection,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_pack);
}

fn change_pack(change: On<PackChange>, mut changer: PackChanger) {
    match changer.write(&change) {
        Ok(changed) => {
            changer.update_selection(&changed);
            changer.commands.trigger(Rescan);
            changer.show_result(&change, &changed);
        }
        Err(error) => {
            changer.commands.trigger(Rescan);
            changer.notices.warn(tr!("pack-change-failed", cause = disk::describe_error(&error)));
        }
    }
}

/// Everything that a change to a pack reads and updates.
#[derive(SystemParam)]
struct PackChanger<'w, 's> {
    commands: Commands<'w, 's>,
    selection: ResMut<'w, PackSelection>,
    catalog: ResMut<'w, Catalog>,
    editor: ResMut<'w, Editor>,
    active: ActiveLevel<'w, 's>,
    screens: ResMut<'w, Screens>,
    notices: ResMut<'w, Notices>,
}

impl PackChanger<'_, '_> {
    /// Reads the selected pack's file, makes `change`, and writes the file.
    fn write(&mut self, change: &PackChange) -> io::Result<ChangedPack> {
        let path = &self.selection.file;
        let mut file = self.catalog.read_pack(path)?;
        // A draft's level may be gone from the pack. A new level of that name would take over the
        // draft.
        let drafts = self.editor.unsaved().filter(|draft| draft.source.pack() == Some(path));
        let reserved_names: Vec<&str> = drafts.filter_map(|draft| draft.saved.name()).collect();
        let selection = change.apply(&mut file.pack, &self.selection, &reserved_names)?;
        begin_revision(&mut file.pack);
        let pack = self.catalog.write_pack(path, &file)?;
        Ok(ChangedPack { pack, selection })
    }

    fn update_selection(&mut self, changed: &ChangedPack) {
        let pack = &changed.pack;
        match changed.selection {
            NewSelection::Unchanged => {}
            NewSelection::Chapter(index) => {
                self.selection.chapter = ChapterKey::all(pack).into_iter().nth(index);
            }
            NewSelection::AddedLevel(index) => {
                self.selection.to_highlight = Some(index);
                self.selection.level = LevelKey::at(pack, index).unwrap_or_default();
            }
            NewSelection::SameLevel(index) => {
                self.selection.to_highlight = Some(index);
                let old_source = self.selection.level_source();
                self.selection.level = LevelKey::at(pack, index).unwrap_or_default();
                if let Some(level) = pack.level_at(index).level() {
                    self.update_source(&old_source, level);
                }
            }
        }
    }

    /// A rename or a move may give the selected `level` a new source. This passes that source on to
    /// the level's drafts, and to the active level if it is the same level.
    fn update_source(&mut self, old_source: &Source, level: &Level) {
        let source = self.selection.level_source();
        self.editor.move_drafts(old_source, &source, level);
        if self.active.info().source == *old_source {
            self.commands.trigger(UpdateLevel(LevelToOpen { source, ..self.active.to_reopen() }));
        }
    }

    /// Closes the menus that `change` is done with, and shows what it has added.
    fn show_result(&mut self, change: &PackChange, changed: &ChangedPack) {
        match change {
            PackChange::DuplicateLevel
                if let NewSelection::AddedLevel(index) = changed.selection =>
            {
                let title = changed.pack.level_at(index).title();
                self.notices.info(tr!("pack-duplicated", name = title));
            }
            PackChange::AddLevel(_) => self.close_add_level_menus(),
            PackChange::AddBlankLevel => {
                self.close_add_level_menus();
                self.commands.trigger(EditLevel(self.selection.level_source()));
            }
            PackChange::AddChapter(_) => self.screens.close(PACK_MORE),
            PackChange::RemoveChapter => self.screens.close(CHAPTER),
            _ => {}
        }
    }

    fn close_add_level_menus(&mut self) {
        self.screens.close(ADD_LEVEL);
        self.screens.close(CHAPTER);
    }
}
