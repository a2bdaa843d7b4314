//! Runs the commands that open a window: `pivotbot`, `pivotbot play` and `pivotbot edit`.
//! In a build without the `game` feature, each prints an error instead.

#[cfg(feature = "game")]
pub(super) use with_game::{edit, open_menu, play};
#[cfg(not(feature = "game"))]
pub(super) use without_game::{edit, open_menu, play};

#[cfg(feature = "game")]
mod with_game {
    use std::{path::Path, process::ExitCode};

    use crate::{
        cli::{
            argument::{is_folder, is_share_code, is_standard_input},
            errors::print_file_error,
            input::{self, LoadedInput},
            status::CommandStatus,
        },
        game::{self, Launch},
        level::pack::{LevelOrPack, disk},
    };

    /// Opens the game with no level given.
    pub fn open_menu() -> ExitCode {
        game::run(Launch::Menu)
    }

    /// Opens the game on a level or a pack. If nothing in it can be played, it only prints why.
    pub fn play(path: &Path) -> ExitCode {
        if is_folder(path) {
            return play_folder(path);
        }
        let Some(LoadedInput { contents, status }) = input::load_and_report(path) else {
            return CommandStatus::BadInput.into();
        };
        if let LevelOrPack::Pack(pack) = &contents
            && status == CommandStatus::BadInput
            && !input::has_valid_level(pack)
        {
            return CommandStatus::BadInput.into();
        }
        if can_be_watched(path) {
            return game::run(Launch::Play(path.into()));
        }
        match contents {
            LevelOrPack::Level(parsed) => game::run(Launch::Level(parsed)),
            LevelOrPack::Pack(pack) => game::run(Launch::Pack(pack)),
        }
    }

    /// A folder opens if any level in it can be played, or if it has no levels yet. The game's
    /// list then shows what is wrong with the rest.
    fn play_folder(path: &Path) -> ExitCode {
        let folder = disk::read_folder(path);
        let levels = folder.levels();
        let has_valid_level = levels.iter().any(|listed| listed.entry.parsed.is_ok());
        if has_valid_level || folder.files.is_empty() {
            // The game loads the folder for itself, so this copy need not stay in memory.
            drop(levels);
            drop(folder);
            return game::run(Launch::Play(path.into()));
        }
        input::report_folder(&folder, &levels);
        CommandStatus::BadInput.into()
    }

    /// Opens a level in the editor, or a pack in its screen. The file need not exist yet.
    pub fn edit(file: Option<&Path>) -> ExitCode {
        let Some(file) = file else { return game::run(Launch::Edit(None)) };
        let is_new = !file.exists() && !is_standard_input(file) && !is_share_code(file);
        let is_empty = file.metadata().is_ok_and(|file| file.is_file() && file.len() == 0);
        if is_new || is_empty {
            return game::run(Launch::Edit(Some(file.into())));
        }
        let contents = match input::read(file) {
            Ok(contents) => contents,
            Err(error) => {
                print_file_error(file, &error);
                return CommandStatus::BadInput.into();
            }
        };
        if can_be_watched(file) {
            return game::run(Launch::Edit(Some(file.into())));
        }
        match contents {
            LevelOrPack::Level(parsed) => game::run(Launch::EditLevel(parsed)),
            LevelOrPack::Pack(pack) => game::run(Launch::Pack(pack)),
        }
    }

    /// Whether the game can load `path` again and watch it for changes. A pipe or a share code can
    /// be read only once, so the game gets its contents instead.
    fn can_be_watched(path: &Path) -> bool {
        !is_standard_input(path) && (path.is_file() || path.is_dir())
    }
}

#[cfg(not(feature = "game"))]
mod without_game {
    use std::{path::Path, process::ExitCode};

    use crate::cli::errors::fail;

    pub fn open_menu() -> ExitCode {
        report_no_window()
    }

    pub fn play(_path: &Path) -> ExitCode {
        report_no_window()
    }

    pub fn edit(_file: Option<&Path>) -> ExitCode {
        report_no_window()
    }

    fn report_no_window() -> ExitCode {
        let message = "this build has no window; `pivotbot --help` lists the commands that work, and installing with the default features brings the game";
        fail(message).into()
    }
}
