//! Whole packs: making, receiving, removing and handing them on.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Desk, PACK,
    bin::{Bin, Deleted},
};
use crate::{
    game::{
        catalog::{Catalog, Progress, Rescan, ShowPack, digest},
        editor::Editor,
        notices::Notices,
        platform::{self, IS_BROWSER, Places, disk},
        play::ChooseLevel,
        schedule::Screens,
        sharing::{AskPath, CopyLink, Opened, PackArrived, free_path},
        ui::Ask,
    },
    level::{
        pack::{Member, Pack, file_stem_for, stem},
        text,
    },
};

#[derive(Event, Clone)]
pub(super) enum Errand {
    New(String),
    BringBack(Deleted),
    // For the pack on the desk.
    Play,
    Remove,
    Share,
    /// Asks where to put a copy, unless the browser knows.
    Download,
    SaveAs(String),
    SaveTo(PathBuf),
}

#[derive(SystemParam)]
struct Library<'w, 's> {
    commands: Commands<'w, 's>,
    catalog: ResMut<'w, Catalog>,
    bin: ResMut<'w, Bin>,
    places: Res<'w, Places>,
    progress: Res<'w, Progress>,
    notices: ResMut<'w, Notices>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(run).add_observer(receive);
}

/// The end of the name of a pack's file as it was received. Once it is edited, that no longer fits.
fn seal(bytes: &[u8]) -> String {
    format!("-{}", &digest(bytes)[..8])
}

impl Library<'_, '_> {
    /// Among the player's own levels, so that an export has them too.
    fn folder(&self) -> PathBuf {
        self.places.own_levels().join("packs")
    }

    fn text_of(&self, file: &Path) -> io::Result<String> {
        Ok(text::decode(&self.catalog.bytes_of(file)?).map_err(io::Error::other)?.0)
    }

    fn add(&mut self, title: &str, text: &str) -> io::Result<()> {
        // An empty pack in `pack.ron` would be taken for its folder's titles.
        let file = free_path(
            &self.folder(),
            if file_stem_for(title) == "pack" { "pack 1" } else { title },
        )?;
        disk::write(&file, text.as_bytes())?;
        self.commands.trigger(Rescan);
        self.commands.trigger(ShowPack(file));
        Ok(())
    }

    /// A file that is not the game's own is only taken off the list.
    fn remove(&mut self, file: &Path) -> io::Result<()> {
        let was_opened = self.catalog.close(file);
        if file.starts_with(self.places.own_levels()) {
            let name = self.catalog.pack(file).map_or("", Pack::title).into();
            let deleted =
                Deleted { name, file: file.into(), place: None, text: self.text_of(file)? };
            if self.catalog.unstored.remove(file).is_none() {
                disk::remove(file)?;
            }
            self.bin.put(deleted);
        } else if !was_opened {
            return Err(io::Error::other(format!(
                "it is listed for as long as {} is there",
                file.display()
            )));
        }
        self.catalog.forget(file);
        Ok(())
    }

    fn play(&mut self, file: &Path) {
        match Opened::first_of(&self.catalog.under(file), &self.progress) {
            Some(opened) => self.commands.trigger(ChooseLevel(opened.source)),
            None => {
                self.notices.tell("This pack has no level to play yet.");
                self.commands.trigger(ShowPack(file.into()));
            }
        }
    }

    /// The copies of `pack` that were received earlier, and have not been edited.
    fn older_copies(&self, pack: &Pack) -> Vec<PathBuf> {
        let has_board = |member: &Member| {
            member.level().is_some_and(|old| {
                pack.members().filter_map(Member::level).any(|new| new.puzzle == old.puzzle)
            })
        };
        let same = self.catalog.packs().filter(|(_, file, old)| {
            (old.title(), &old.author) == (pack.title(), &pack.author)
                && file.starts_with(self.folder())
                && self
                    .catalog
                    .bytes_of(file)
                    .is_ok_and(|bytes| stem(file).ends_with(&seal(&bytes)))
                && old.members().any(has_board)
        });
        same.map(|(_, file, _)| file.into()).collect()
    }
}

fn receive(arrived: On<PackArrived>, mut library: Library) {
    let mut pack = (*arrived.0).clone();
    pack.title = pack.title().into();
    let (text, code) = match pack.to_ron() {
        Ok(text) => (text, pack.to_code().ok()),
        Err(error) => return library.notices.warn(format!("Cannot take this pack: {error}.")),
    };
    let is_the_same =
        |known: &Pack| known.title == pack.title && code.is_some() && known.to_code().ok() == code;
    let known = library
        .catalog
        .packs()
        .find(|(.., known)| is_the_same(known))
        .map(|(_, file, _)| file.to_owned());
    if let Some(file) = known {
        return library.play(&file);
    }
    let older = library.older_copies(&pack);
    let name = format!("{}{}", file_stem_for(&pack.title), seal(text.as_bytes()));
    let mut file = library.folder().join(format!("{name}.ron"));
    // The player may have received this very one before, and edited it.
    if library.catalog.bytes_of(&file).is_ok_and(|there| there != text.as_bytes()) {
        file =
            library.folder().join(format!("{}-{name}.ron", chrono::Utc::now().timestamp_millis()));
    }
    match disk::write(&file, text.as_bytes()) {
        Err(error) => {
            let cause = disk::cause(&error);
            library.notices.warn(format!(
                "Cannot keep this pack: {cause}. You can play it until you close the game."
            ));
            library.catalog.unstored.insert(file.clone(), text.into());
        }
        Ok(())
            if older.iter().filter(|old| **old != file && library.remove(old).is_ok()).count()
                > 0 =>
        {
            library
                .notices
                .tell(format!("This takes the place of your other copy of {}.", pack.title));
        }
        Ok(()) => library.notices.tell(format!("{} is now among your packs.", pack.title)),
    }
    library.catalog.rescan();
    library.play(&file);
}

fn run(
    errand: On<Errand>,
    mut library: Library,
    (desk, editor): (Res<Desk>, Res<Editor>),
    mut screens: ResMut<Screens>,
) {
    let file = &desk.file;
    let pack = library.catalog.pack(file).cloned().unwrap_or_default();
    let name = format!("{}.ron", file_stem_for(pack.title()));
    let hand_over = |library: &mut Library, name: &str| {
        let place = platform::hand_over(name, &library.text_of(file)?)?;
        library.notices.tell(format!("The pack is in {place}"));
        Ok(())
    };
    let outcome = match &*errand {
        Errand::New(title) => Pack::titled(title)
            .to_ron()
            .map_err(io::Error::other)
            .and_then(|text| library.add(title, &text)),
        Errand::BringBack(deleted) => {
            library.add(&deleted.name, &deleted.text).map(|()| library.bin.take(deleted))
        }
        Errand::Play => return library.play(file),
        Errand::Remove => library.remove(file).map(|()| screens.close(PACK)),
        Errand::Share => pack.to_code().map_err(io::Error::other).map(|code| {
            library.commands.trigger(CopyLink(code, "pack"));
            if let Some(draft) = editor.unsaved().find(|draft| draft.source.pack() == Some(file)) {
                library
                    .notices
                    .warn(format!("The unsaved changes to {} are not in it.", draft.title()));
            }
        }),
        Errand::Download if IS_BROWSER => hand_over(&mut library, &name),
        Errand::Download => {
            let folder = platform::downloads();
            let remark =
                format!("A copy of the pack's file in {}, or give a path.", folder.display());
            let answer = |name| Errand::SaveAs(name).into();
            let typed =
                Ask { title: "Save as", remark, field: "File", text: name, verb: "Save", answer };
            return library.commands.trigger(AskPath {
                folder,
                typed,
                chosen: |path| Errand::SaveTo(path).into(),
            });
        }
        Errand::SaveAs(name) => hand_over(&mut library, name),
        Errand::SaveTo(path) => {
            library.text_of(file).and_then(|text| disk::write(path, text.as_bytes())).map(|()| {
                library.notices.tell(format!("The pack is in {}", path.display()));
            })
        }
    };
    if let Err(error) = outcome {
        library.notices.warn(format!("That did not work: {}.", disk::cause(&error)));
    }
}
