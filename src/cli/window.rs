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
            argument::{display_path, is_share_code, is_standard_input},
            errors::print_file_error,
            input::{self, LoadedInput},
            output::print_to_stderr,
            status::CommandStatus,
        },
        game::{self, Launch},
        level::pack::LevelOrPack,
    };

    /// Opens the game with no level given.
    pub fn open_menu() -> ExitCode {
        game::run(Launch::Menu)
    }

    /// Opens the game on a level or a pack. If a file has an error or does not exist yet, the game
    /// shows that and waits for the next save.
    pub fn play(path: &Path) -> ExitCode {
        // If its folder is missing too, the path is more likely a mistake.
        let is_in_a_folder =
            path.parent().is_some_and(|folder| Path::new(".").join(folder).is_dir());
        if is_new_file(path) && is_in_a_folder {
            print_to_stderr(format_args!("{} does not exist yet", display_path(path)));
            return game::run(Launch::Play(path.into()));
        }
        if can_be_watched(path) {
            // The game loads the levels for itself, so only the errors are wanted here.
            input::load_and_report(path);
            return game::run(Launch::Play(path.into()));
        }
        match input::load_and_report(path) {
            None => CommandStatus::BadInput.into(),
            Some(LoadedInput { contents: LevelOrPack::Level(parsed), .. }) => {
                game::run(Launch::Level(parsed))
            }
            Some(LoadedInput { contents: LevelOrPack::Pack(pack), status }) => {
                if status == CommandStatus::BadInput && !input::has_valid_level(&pack) {
                    return status.into();
                }
                game::run(Launch::Pack(pack))
            }
        }
    }

    /// Opens a level in the editor, or a pack in its screen. The file need not exist yet.
    pub fn edit(file: Option<&Path>) -> ExitCode {
        let Some(file) = file else { return game::run(Launch::Edit(None)) };
        let is_empty = file.metadata().is_ok_and(|file| file.is_file() && file.len() == 0);
        if is_new_file(file) || is_empty {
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

    /// Whether `path` names a file that is yet to be written.
    fn is_new_file(path: &Path) -> bool {
        !path.exists() && !is_standard_input(path) && !is_share_code(path)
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
