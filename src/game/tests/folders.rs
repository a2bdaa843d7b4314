//! Playing a folder of levels, and watching it for changes.

use std::fs;

use super::harness::{EXAMPLE, Game, TempHome, assert_contains, assert_starts_with};
use crate::game::{Launch, catalog::Catalog, screens::ENDING};

/// Copies the folder `case` of `tests/cases` to `pack`, and plays it.
fn play_case(case: &str) -> Game {
    let home = TempHome::new();
    let folder = home.copy_case(case, "pack");
    Game::start(&home, Launch::Play(folder))
}

#[test]
fn a_folder_is_played_as_a_pack_from_its_first_unsolved_level_to_its_ending() {
    let mut game = play_case("packs/extracted-twice");
    assert_eq!(game.settle().title(), "first | moves 0 | par 2");
    game.assert_pause_menu_shows("Quay · 1 of 2");
    game.win();

    let mut game = game.reopen(Launch::Play(game.home.path("pack")));
    assert_eq!(game.title(), "second | moves 0 | par 3");
    assert_eq!(game.win().press("Enter").screen(), ENDING);
    game.assert_shows("That was Harbour days, by Pivotbot.");
    game.assert_shows("2 of 2 levels solved");
}

#[test]
fn the_game_loads_the_same_files_in_the_same_order_as_the_command_line() {
    let mut game = play_case("packs/mixed-case");
    assert_eq!(game.press("]").level().par(), Ok(Some(3)));
    assert_eq!(game.press("]").level().par(), Ok(Some(4)));

    let mut game = play_case("packs/with-notes");
    assert_contains(game.notices(), "skipped: todo.txt");
    assert_starts_with(game.press("]").title(), "notes-level");
}

#[test]
fn a_pack_folder_among_the_players_own_levels_is_a_separate_collection() {
    let home = TempHome::new();
    home.copy_case("packs/extracted-twice", "data/levels");
    let game = Game::start(&home, Launch::Menu);

    let catalog = game.resource::<Catalog>();
    let last_entry = catalog.entries.last().unwrap();
    assert_eq!(catalog.collection_title(last_entry.collection), "Harbour days");
    assert_eq!(last_entry.chapter, "Quay");
}

#[test]
fn an_empty_folder_waits_for_its_first_level() {
    let home = TempHome::new();
    home.write("pack/README.txt", "Coming soon.");
    let mut game = Game::start(&home, Launch::Play(home.path("pack")));
    game.settle().assert_shows("Waiting for a level");

    home.write("pack/03-corner.ron", "RR.G");
    assert_eq!(game.regain_focus().settle().title(), "corner | moves 0 | par 2");
}

#[test]
fn a_renamed_file_is_still_watched_only_while_it_stays_in_its_folder() {
    let home = TempHome::new();
    home.write("pack/a.ron", EXAMPLE);
    let mut game = Game::start(&home, Launch::Play(home.path("pack")));
    game.press("d h");

    fs::rename(home.path("pack/a.ron"), home.path("pack/b.ron")).unwrap();
    game.regain_focus();
    home.write("pack/b.ron", EXAMPLE.replace("Example", "Inside"));
    assert_eq!(game.regain_focus().title(), "Inside | moves 1 | par 7 | 6 to go");

    fs::rename(home.path("pack/b.ron"), home.path("c.ron")).unwrap();
    game.regain_focus();
    home.write("c.ron", EXAMPLE.replace("Example", "Outside"));
    assert_eq!(game.regain_focus().title(), "Inside | moves 1 | par 7 | 6 to go");
}

#[cfg(unix)]
#[test]
fn an_edit_to_the_target_of_a_symbolic_link_is_noticed() {
    let home = TempHome::new();
    home.write("elsewhere/real.ron", "RR.G");
    fs::create_dir(home.path("pack")).unwrap();
    std::os::unix::fs::symlink("../elsewhere/real.ron", home.path("pack/a.ron")).unwrap();
    let mut game = Game::start(&home, Launch::Play(home.path("pack")));

    // Edit several times, because the scan after the start may find the first edit by chance.
    for par in 3..6 {
        home.write("elsewhere/real.ron", format!("RR{}G", ".".repeat(par - 1)));
        game.wait_until(|game| game.title().ends_with(&format!("par {par}")));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_unreadable_subfolder_does_not_stop_live_reload() {
    use std::os::unix::fs::PermissionsExt;

    // Other folders come before and after the unreadable one, both by name and by age.
    let home = TempHome::new();
    let unreadable = home.path("pack/lost+found");
    home.write("pack/a/level.ron", "RR.G");
    home.write("pack/k/level.ron", "RR.G");
    fs::create_dir(&unreadable).unwrap();
    home.write("pack/m/level.ron", "RR.G");
    home.write("pack/z/level.ron", "RR.G");
    fs::set_permissions(&unreadable, fs::Permissions::from_mode(0o000)).unwrap();

    // Root can read any folder.
    if fs::read_dir(&unreadable).is_ok() {
        run_test_without_privileges("an_unreadable_subfolder_does_not_stop_live_reload");
        return;
    }

    let mut game = Game::start(&home, Launch::Play(home.path("pack")));
    assert_contains(game.notices(), "lost+found is broken");
    for chapter in ["a", "k", "m", "z"] {
        let file = home.write(&format!("pack/{chapter}/level.ron"), "RR..G");
        game.wait_until(|game| {
            let entries = game.resource::<Catalog>().entries_under(&file);
            entries[0].level.as_ref().is_ok_and(|level| level.width() == 5)
        });
    }

    // Otherwise the temporary folder could not be removed.
    fs::set_permissions(&unreadable, fs::Permissions::from_mode(0o700)).unwrap();
}

/// Runs the test `name` in a child process that has none of root's capabilities.
#[cfg(target_os = "linux")]
fn run_test_without_privileges(name: &str) {
    let output = std::process::Command::new("setpriv")
        .args(["--bounding-set=-all", "--inh-caps=-all"])
        .arg(std::env::current_exe().unwrap())
        .arg(name)
        .output()
        .unwrap();
    super::harness::assert_one_test_passed(&output);
}
