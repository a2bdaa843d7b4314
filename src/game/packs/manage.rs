//! The actions on a whole pack: create it, play it, close it, share it, and save a copy of it.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Bin, PACK, PACK_MORE, SHARE, packs_folder};
use crate::{
    game::{
        catalog::{Catalog, PackFile, Progress, Rescan, ShowPack, begin_revision},
        editor::{Draft, Editor},
        input::reply,
        notices::Notices,
        platform::{self, AppPaths, DialogKind, IS_BROWSER, disk},
        play::ChooseLevel,
        schedule::Screens,
        sharing::{AskForPath, CopyLink, first_to_play, unreserved_path},
        ui::AskForText,
    },
    level::pack::{Pack, PackIndex, PackLevel, file_stem_for},
};

/// An action on a whole pack.
///
/// The first path in an action is the pack's file. The selection will not do, because a dialog may
/// stay open while the player selects another pack.
#[derive(Event, Clone)]
pub(crate) enum PackAction {
    /// Creates an empty pack with this title.
    Create(String),
    /// Takes a file that the player has opened off the list of packs.
    Close(PathBuf),
    /// Copies a link to the pack.
    Share(PathBuf),
    /// Saves a copy. The browser downloads it, and the desktop asks where to put it.
    SaveCopy(PathBuf),
    /// Saves a copy under a name or path that the player has typed.
    SaveToTypedPath(PathBuf, String),
    /// Saves a copy to the second path, which was chosen in the system's dialog.
    SaveToChosenPath(PathBuf, PathBuf),
}

/// Plays the pack in this file from its first unsolved level.
#[derive(Event, Clone)]
pub(super) struct PlayPack(pub PathBuf);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(run_pack_action).add_observer(play_pack);
}

fn play_pack(
    play: On<PlayPack>,
    mut commands: Commands,
    catalog: Res<Catalog>,
    progress: Res<Progress>,
    mut notices: ResMut<Notices>,
) {
    let PlayPack(file) = play.event();
    match first_to_play(&catalog.entries_under(file), &progress) {
        Some(source) => commands.trigger(ChooseLevel(source)),
        None => {
            notices.info(tr!("pack-empty"));
            commands.trigger(ShowPack(file.clone()));
        }
    }
}

fn run_pack_action(action: On<PackAction>, mut manager: PackManager) {
    manager.screens.close(SHARE);
    let result = match action.event() {
        PackAction::Create(title) => manager.create(title),
        PackAction::Close(file) => manager.close(file),
        PackAction::Share(file) => manager.share(file),
        PackAction::SaveCopy(file) => manager.save_copy(file),
        PackAction::SaveToTypedPath(file, typed) => manager.save_to_downloads(file, typed),
        PackAction::SaveToChosenPath(file, target) => manager.save_to(file, target),
    };
    if let Err(error) = result {
        manager.notices.warn(tr!("pack-action-failed", cause = disk::describe_error(&error)));
    }
}

/// Everything that a [`PackAction`] reads and changes.
#[derive(SystemParam)]
struct PackManager<'w, 's> {
    commands: Commands<'w, 's>,
    catalog: ResMut<'w, Catalog>,
    editor: Res<'w, Editor>,
    bin: Res<'w, Bin>,
    paths: Res<'w, AppPaths>,
    screens: ResMut<'w, Screens>,
    notices: ResMut<'w, Notices>,
}

impl PackManager<'_, '_> {
    fn create(&mut self, title: &str) -> io::Result<()> {
        let mut pack = Pack::titled(title);
        begin_revision(&mut pack);
        // The path of a deleted pack stays free, so that the pack can be restored to it.
        let is_reserved = |path: &Path| self.bin.has_item_from(&self.paths.to_stored(path));
        let file = unreserved_path(&packs_folder(&self.paths), title, is_reserved);
        let text = pack.to_ron().map_err(io::Error::other)?;
        self.catalog.write(&file, text.as_bytes())?;
        self.commands.trigger(Rescan);
        self.commands.trigger(ShowPack(file));
        Ok(())
    }

    fn close(&mut self, file: &Path) -> io::Result<()> {
        let is_closed = self.catalog.close(file);
        if !is_closed {
            let cause = tr!("cause-always-listed", path = file.to_string_lossy());
            return Err(io::Error::other(cause));
        }
        self.screens.close(PACK_MORE);
        self.screens.close(PACK);
        self.commands.trigger(Rescan);
        Ok(())
    }

    fn share(&mut self, file: &Path) -> io::Result<()> {
        let mut pack = self.read_with_drafts(file)?.pack;
        // The catalog names a pack with no title after its file. A link has no file name.
        if pack.title.trim().is_empty()
            && let Some(listed) = self.catalog.pack(file)
        {
            pack.title.clone_from(&listed.title);
        }
        let share_code = pack.to_share_code().map_err(io::Error::other)?;
        let save_file = PackAction::SaveCopy(file.into()).into();
        self.commands.trigger(CopyLink { share_code, notice: tr!("copied-pack-link"), save_file });
        Ok(())
    }

    fn save_copy(&mut self, file: &Path) -> io::Result<()> {
        let title = self.catalog.pack(file).map_or("pack", Pack::title);
        let copy_name = format!("{}.ron", file_stem_for(title));
        if IS_BROWSER {
            self.save_to_downloads(file, &copy_name)
        } else {
            self.commands.trigger(save_copy_question(file, copy_name));
            Ok(())
        }
    }

    /// Saves a copy of the pack as `name`, which is relative to the downloads folder.
    fn save_to_downloads(&mut self, file: &Path, name: &str) -> io::Result<()> {
        let text = self.read_with_drafts(file)?.text;
        let location = platform::save_download(name, &text)?;
        self.notices.info(tr!("pack-saved", location = location));
        Ok(())
    }

    fn save_to(&mut self, file: &Path, target: &Path) -> io::Result<()> {
        let text = self.read_with_drafts(file)?.text;
        disk::write(target, text.as_bytes())?;
        self.notices.info(tr!("pack-saved", location = target.to_string_lossy()));
        Ok(())
    }

    /// Reads the pack as its author sees it, with the unsaved work on its levels.
    /// The file on disk does not change.
    fn read_with_drafts(&self, path: &Path) -> io::Result<PackFile> {
        let mut file = self.catalog.read_pack(path)?;
        let drafts: Vec<&Draft> =
            self.editor.unsaved().filter(|draft| draft.source.pack() == Some(path)).collect();
        if drafts.is_empty() {
            return Ok(file);
        }
        apply_drafts(&mut file.pack, &drafts);
        // A new revision would give an id to a pack that has none. No other copy would share that
        // id.
        if !file.pack.id.is_empty() {
            begin_revision(&mut file.pack);
        }
        file.text = file.pack.to_ron().map_err(io::Error::other)?;
        Ok(file)
    }
}

/// Puts each draft in place of its level. If that level has changed, in the file or by an earlier
/// draft, the draft is added to the end of the pack instead.
fn apply_drafts(pack: &mut Pack, drafts: &[&Draft]) {
    // Every level is found first, because a change to one level may change the keys of others.
    let indices: Vec<Option<PackIndex>> = drafts.iter().map(|draft| draft.index_in(pack)).collect();
    for (draft, index) in drafts.iter().zip(indices) {
        if let Some(index) = index
            && pack.level_at(index).level() == Some(&draft.saved)
        {
            pack.level_at_mut(index).set_level(draft.level.clone());
        } else {
            pack.insert(PackIndex::END, PackLevel::new(draft.level.clone()));
        }
    }
}

/// The question that asks where to save a copy of the pack in `file`. It offers `copy_name`.
fn save_copy_question(file: &Path, copy_name: String) -> AskForPath {
    let folder = platform::downloads_folder();
    let file_for_prompt = file.to_owned();
    let file_for_dialog = file.to_owned();
    let prompt = AskForText {
        title: tr!("save-as"),
        explanation: tr!("pack-save-explanation", folder = folder.to_string_lossy()),
        field: tr!("field-file"),
        text: copy_name.clone(),
        submit_label: tr!("save"),
        answer: reply(move |typed| PackAction::SaveToTypedPath(file_for_prompt.clone(), typed)),
    };
    let on_chosen =
        reply(move |target| PackAction::SaveToChosenPath(file_for_dialog.clone(), target));
    AskForPath { folder, kind: DialogKind::Save(copy_name), prompt, on_chosen }
}
