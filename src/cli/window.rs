//! `pivotbot`, `pivotbot play` and `pivotbot edit`: the commands that open a window.

use std::{path::Path, process::ExitCode};

#[cfg(feature = "game")]
pub(super) use with_game::{edit, menu, play};
#[cfg(not(feature = "game"))]
pub(super) use without_game::{edit, menu, play};

#[cfg(feature = "game")]
mod with_game {
    use super::{ExitCode, Path};
    use crate::{
        cli::{Status, input},
        game::{self, Launch},
        level::pack::{LevelOrPack, ListedLevel, disk},
    };

    pub fn menu() -> ExitCode {
        game::run(Launch::Menu)
    }

    pub fn play(path: &Path) -> ExitCode {
        let launch = || game::run(Launch::Play(path.into()));
        if input::is_folder(path) {
            // A pack opens if any of it can be played, or it is yet to be written. The list shows
            // what is wrong with the rest.
            let folder = disk::read_folder(path);
            let is_playable = |listed: &ListedLevel| listed.entry.parsed.is_ok();
            if folder.files.is_empty() || folder.levels().iter().any(is_playable) {
                return launch();
            }
        }
        match input::read_whole(path) {
            Some((LevelOrPack::Pack(pack), Status::BadInput))
                if pack.levels().all(|it| it.level().is_none()) =>
            {
                Status::BadInput.into()
            }
            Some(_) if is_on_disk(path) => launch(),
            Some((LevelOrPack::Level(reading), _)) => game::run(Launch::Level(reading)),
            Some((LevelOrPack::Pack(pack), _)) => game::run(Launch::Pack(pack)),
            None => Status::BadInput.into(),
        }
    }

    pub fn edit(file: Option<&Path>) -> ExitCode {
        let Some(file) = file else { return game::run(Launch::Edit(None)) };
        let is_new = !file.exists() && !input::is_standard_input(file) && !input::is_code(file);
        let is_empty = file.metadata().is_ok_and(|file| file.is_file() && file.len() == 0);
        if is_new || is_empty {
            return game::run(Launch::Edit(Some(file.into())));
        }
        match input::read(file).inspect_err(|error| input::report(file, error)).ok() {
            Some(_) if is_on_disk(file) => game::run(Launch::Edit(Some(file.into()))),
            Some(LevelOrPack::Level(reading)) => game::run(Launch::EditLevel(reading)),
            Some(LevelOrPack::Pack(pack)) => game::run(Launch::Pack(pack)),
            None => Status::BadInput.into(),
        }
    }

    /// A pipe or a share code can be read only once, so there is nothing to follow.
    fn is_on_disk(path: &Path) -> bool {
        !input::is_standard_input(path) && (path.is_file() || path.is_dir())
    }
}

#[cfg(not(feature = "game"))]
mod without_game {
    use super::{ExitCode, Path};

    pub fn menu() -> ExitCode {
        let cause = "this build has no window; `pivotbot --help` lists the commands that work, and installing with the default features brings the game";
        crate::cli::refuse(cause).into()
    }

    pub fn play(_: &Path) -> ExitCode {
        menu()
    }

    pub fn edit(_: Option<&Path>) -> ExitCode {
        menu()
    }
}
