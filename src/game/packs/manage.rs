//! Whole packs: making, playing, sharing and downloading them.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Bin, PACK, packs_folder};
use crate::{
    game::{
        catalog::{Catalog, PackFile, Progress, Rescan, ShowPack, begin_revision},
        editor::Editor,
        input::reply,
        notices::Notices,
        platform::{self, AppPaths, DialogKind, IS_BROWSER, disk},
        play::ChooseLevel,
        schedule::Screens,
        sharing::{AskPath, CopyLink, FileOpened, free_path},
        ui::AskForText,
    },
    level::pack::{Pack, PackIndex, PackLevel, file_stem_for},
};

/// Each action but the first names the pack's file, since a dialog may stay open while another pack
/// is chosen.
#[derive(Event, Clone)]
pub(crate) enum PackAction {
    /// With this title.
    New(String),
    /// Takes a file that the player opened off the list.
    Close(PathBuf),
    Share(PathBuf),
    /// Asks where to put a copy, unless the browser knows.
    Download(PathBuf),
    /// Under a name that was typed.
    SaveAs(PathBuf, String),
    /// To a file that the system's dialog has chosen.
    SaveTo(PathBuf, PathBuf),
}

/// Plays the pack in this file from its first unsolved level.
#[derive(Event, Clone)]
pub(super) struct PlayPack(pub PathBuf);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(run).add_observer(play);
}

fn play(
    file: On<PlayPack>,
    mut commands: Commands,
    catalog: Res<Catalog>,
    progress: Res<Progress>,
    mut notices: ResMut<Notices>,
) {
    match FileOpened::first_of(&catalog.entries_under(&file.0), &progress) {
        Some(opened) => commands.trigger(ChooseLevel(opened.source)),
        None => {
            notices.info("This pack has no level to play yet.");
            commands.trigger(ShowPack(file.0.clone()));
        }
    }
}

fn run(action: On<PackAction>, mut packs: Packs) {
    let outcome = match &*action {
        PackAction::New(title) => packs.create(title),
        PackAction::Close(file) => packs.close(file),
        PackAction::Share(file) => packs.share(file),
        PackAction::Download(file) if IS_BROWSER => packs.hand_over(file, &packs.name_for(file)),
        PackAction::Download(file) => return packs.ask_where(file),
        PackAction::SaveAs(file, name) => packs.hand_over(file, name),
        PackAction::SaveTo(file, path) => packs.save_to(file, path),
    };
    if let Err(error) = outcome {
        packs.notices.warn(format!("That did not work: {}.", disk::cause(&error)));
    }
}

#[derive(SystemParam)]
struct Packs<'w, 's> {
    commands: Commands<'w, 's>,
    catalog: ResMut<'w, Catalog>,
    editor: Res<'w, Editor>,
    bin: Res<'w, Bin>,
    places: Res<'w, AppPaths>,
    screens: ResMut<'w, Screens>,
    notices: ResMut<'w, Notices>,
}

impl Packs<'_, '_> {
    fn create(&mut self, title: &str) -> io::Result<()> {
        let mut pack = Pack::titled(title);
        begin_revision(&mut pack);
        // What is in the bin keeps its place, to come back to.
        let is_reserved = |path: &Path| self.bin.mentions(&self.places.to_stored(path));
        let file = free_path(&packs_folder(&self.places), title, is_reserved);
        self.catalog.write(&file, pack.to_ron().map_err(io::Error::other)?.as_bytes())?;
        self.commands.trigger(Rescan);
        self.commands.trigger(ShowPack(file));
        Ok(())
    }

    fn close(&mut self, file: &Path) -> io::Result<()> {
        if !self.catalog.close(file) {
            let cause = format!("it is listed for as long as {} is there", file.display());
            return Err(io::Error::other(cause));
        }
        self.screens.close(PACK);
        self.commands.trigger(Rescan);
        Ok(())
    }

    /// The pack as its author sees it, with the unsaved work on its levels. Its file stays as it is.
    fn with_unsaved_work(&self, path: &Path) -> io::Result<PackFile> {
        let mut file = self.catalog.read_pack(path)?;
        let drafts = self.editor.unsaved().filter(|draft| draft.source.pack() == Some(path));
        let targets: Vec<_> = drafts.map(|draft| (draft, draft.place_in(&file.pack))).collect();
        if targets.is_empty() {
            return Ok(file);
        }
        let pack = &mut file.pack;
        for (draft, place) in targets {
            // Work whose level has changed, in the file or by another draft, goes in beside it.
            match place.filter(|&place| pack.level_at(place).level() == Some(&draft.saved)) {
                Some(place) => pack.level_at_mut(place).set_level(draft.level.clone()),
                None => _ = pack.insert(PackIndex::END, PackLevel::new(draft.level.clone())),
            }
        }
        // An id that the file does not have would tie this copy to nothing.
        if !pack.id.is_empty() {
            begin_revision(pack);
        }
        file.text = pack.to_ron().map_err(io::Error::other)?;
        Ok(file)
    }

    fn share(&mut self, file: &Path) -> io::Result<()> {
        let mut pack = self.with_unsaved_work(file)?.pack;
        if let Some(listed) = self.catalog.pack(file).filter(|_| pack.title.trim().is_empty()) {
            pack.title.clone_from(&listed.title);
        }
        self.commands.trigger(CopyLink(pack.to_code().map_err(io::Error::other)?, "pack"));
        Ok(())
    }

    fn name_for(&self, file: &Path) -> String {
        format!("{}.ron", file_stem_for(self.catalog.pack(file).map_or("pack", Pack::title)))
    }

    fn ask_where(&mut self, file: &Path) {
        let (folder, name) = (platform::downloads(), self.name_for(file));
        let (for_card, for_dialog) = (file.to_owned(), file.to_owned());
        let typed = AskForText {
            title: "Save as",
            remark: format!("A copy of the pack's file in {}, or give a path.", folder.display()),
            field: "File",
            text: name.clone(),
            verb: "Save",
            answer: reply(move |name| PackAction::SaveAs(for_card.clone(), name)),
        };
        let chosen = reply(move |path| PackAction::SaveTo(for_dialog.clone(), path));
        self.commands.trigger(AskPath { folder, kind: DialogKind::Save(name), typed, chosen });
    }

    fn hand_over(&mut self, file: &Path, name: &str) -> io::Result<()> {
        let place = platform::hand_over(name, &self.with_unsaved_work(file)?.text)?;
        self.notices.info(format!("The pack is in {place}"));
        Ok(())
    }

    fn save_to(&mut self, file: &Path, path: &Path) -> io::Result<()> {
        disk::write(path, self.with_unsaved_work(file)?.text.as_bytes())?;
        self.notices.info(format!("The pack is in {}", path.display()));
        Ok(())
    }
}
