//! Playing and following a folder of levels.

use std::fs;

use super::harness::{EXAMPLE, Game, Home};
use crate::game::{Launch, catalog::Catalog, screens::ENDING};

fn playing_case(case: &str) -> Game {
    let home = Home::new();
    Game::start(&home, Launch::Play(home.copy_case(case, "pack")))
}

#[test]
fn a_folder_is_played_as_a_pack_from_its_first_unsolved_level_to_its_ending() {
    let mut game = playing_case("packs/extracted-twice");
    assert_eq!(game.settle().title(), "first | moves 0 | par 2");
    assert!(game.shows("Quay · 1 of 2"));
    game.win();
    let mut game = game.reopen(Launch::Play(game.home.path("pack")));
    assert_eq!(game.title(), "second | moves 0 | par 3");
    assert_eq!(game.win().press("Enter").screen(), ENDING);
    assert!(game.shows("That was Harbour days, by Pivotbot. 2 of 2 levels solved"));
}

#[test]
fn the_game_takes_the_same_files_in_the_same_order_as_the_commands() {
    let mut game = playing_case("packs/mixed-case");
    assert_eq!(["]", "]"].map(|key| game.press(key).level().par()), [Ok(Some(3)), Ok(Some(4))]);

    let mut game = playing_case("packs/with-notes");
    assert!(game.notices().contains("skipped: todo.txt"));
    assert!(game.press("]").title().starts_with("notes-level"));
}

#[test]
fn a_pack_folder_among_ones_own_levels_has_a_shelf_of_its_own() {
    let home = Home::new();
    home.copy_case("packs/extracted-twice", "data/levels");
    let game = Game::start(&home, Launch::Menu);
    let catalog = game.get::<Catalog>();
    let last = catalog.entries.last().unwrap();
    assert_eq!(
        (catalog.collection_title(last.collection), &last.chapter[..]),
        ("Harbour days".into(), "Quay")
    );
}

#[test]
fn an_empty_folder_waits_for_its_first_level() {
    let home = Home::new();
    home.write("pack/README.txt", "Coming soon.");
    let mut game = Game::start(&home, Launch::Play(home.path("pack")));
    assert!(game.settle().shows("Waiting for a level"));
    home.write("pack/03-corner.ron", "RR.G");
    assert_eq!(game.come_back().settle().title(), "corner | moves 0 | par 2");
}

#[test]
fn a_file_is_followed_when_it_is_renamed_within_its_folder_and_nowhere_else() {
    let home = Home::new();
    home.write("pack/a.ron", EXAMPLE);
    let mut game = Game::start(&home, Launch::Play(home.path("pack")));
    game.press("d h");
    for (old, new) in [("pack/a.ron", "pack/b.ron"), ("pack/b.ron", "c.ron")] {
        fs::rename(home.path(old), home.path(new)).unwrap();
        game.come_back().home.write(new, EXAMPLE.replace("Example", new));
        assert_eq!(game.come_back().title(), "pack/b.ron | moves 1 | par 7 | 6 to go");
    }
}

#[cfg(unix)]
#[test]
fn an_edit_to_what_a_link_leads_to_is_noticed() {
    let home = Home::new();
    home.write("elsewhere/real.ron", "RR.G");
    fs::create_dir(home.path("pack")).unwrap();
    std::os::unix::fs::symlink("../elsewhere/real.ron", home.path("pack/a.ron")).unwrap();
    let mut game = Game::start(&home, Launch::Play(home.path("pack")));
    // The first edit may be found by the scan that follows the start.
    for par in 3..6 {
        home.write("elsewhere/real.ron", format!("RR{}G", ".".repeat(par - 1)));
        game.until(|game| game.title().ends_with(&format!("par {par}")));
    }
}

/// Root may read any folder, so as root it runs itself again without that privilege.
#[cfg(target_os = "linux")]
#[test]
fn a_subfolder_that_cannot_be_read_does_not_stop_live_reload() {
    use std::{os::unix::fs::PermissionsExt, process::Command};

    let home = Home::new();
    let chapters = ["a", "k", "m", "z"].map(|name| format!("pack/{name}/level.ron"));
    let shut = home.path("pack/lost+found");
    for (index, chapter) in chapters.iter().enumerate() {
        home.write(chapter, "RR.G");
        if index == 1 {
            fs::create_dir(&shut).unwrap();
        }
    }
    fs::set_permissions(&shut, fs::Permissions::from_mode(0o000)).unwrap();
    if fs::read_dir(&shut).is_ok() {
        let mut rerun = Command::new("setpriv");
        rerun
            .args(["--bounding-set=-all", "--inh-caps=-all"])
            .arg(std::env::current_exe().unwrap());
        let output = rerun.arg("a_subfolder_that_cannot_be_read").output().unwrap();
        return assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
    }
    let mut game = Game::start(&home, Launch::Play(home.path("pack")));
    assert!(game.notices().contains("lost+found is broken"), "{}", game.notices());
    for chapter in chapters {
        let file = home.write(&chapter, "RR..G");
        game.until(|game| {
            let entries = game.get::<Catalog>().entries_under(&file);
            entries[0].level.as_ref().is_ok_and(|level| level.width() == 5)
        });
    }
    fs::set_permissions(&shut, fs::Permissions::from_mode(0o700)).unwrap();
}
