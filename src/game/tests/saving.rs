//! Nothing is lost.

use std::fs;

use super::harness::{EXAMPLE, Game, Home, WINNING_KEYS};
use crate::{
    game::{
        Launch,
        editor::Editor,
        settings::{Settings, ThemeChoice},
        store::Store,
    },
    puzzle::Medal,
};

fn won() -> Game {
    let mut game = Game::playing(EXAMPLE);
    game.press(WINNING_KEYS).get::<Store>().flush();
    game
}

#[test]
fn the_game_comes_back_where_it_was_with_its_undo_history() {
    let mut game = Game::menu();
    game.tap("Enter ] d d r d d d u k");
    let mut game = game.reopen(Launch::Menu);
    assert!(game.shows("Continue") && !game.get::<Settings>().key_caps);
    assert_eq!(game.tap("Enter").title(), "Stand Up | moves 2 | par 7");
    assert_eq!(game.tap("Shift+u").moves(), "→→→");
    assert_eq!(game.tap("u u u u").moves(), "→→");
}

#[test]
fn every_level_keeps_its_unfinished_attempt_with_undo() {
    let mut game = Game::menu();
    assert_eq!(game.tap("Enter d d d u ] d ] [ [").moves(), "→→");
    assert_eq!(game.press("Escape Down Enter Right Enter").moves(), "→");
    assert_eq!(game.paste("RR...G").tap("d d").paste("RR..G").paste("RR...G").moves(), "→→");

    let mut game = game.reopen(Launch::Play(game.home.write("level.ron", EXAMPLE)));
    assert_eq!(game.press("d c Escape Down Enter Right Enter Shift+u").moves(), "→→→");
    // One that is solved begins afresh.
    assert_eq!(game.tap("s s s d d ]").moves(), "→");
    assert_eq!(game.tap("[").moves(), "");
    assert_eq!(game.reopen(Launch::Play(game.home.path("level.ron"))).tap("u").moves(), "→");
}

#[test]
fn a_pasted_level_that_is_left_unfinished_waits_in_the_list() {
    let mut game = Game::menu();
    assert_eq!(game.paste("RR...G").tap("d d ]").title(), "Wake Up | moves 0 | par 8");
    assert_eq!(
        game.reopen(Launch::Menu).press("Down Enter Up Enter").title(),
        "Untitled | moves 2 | par 4"
    );
}

#[test]
fn a_record_follows_the_board_and_not_its_name() {
    let game = won();
    let renamed = game
        .home
        .write("other.txt", "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]");
    let edited = game.home.write("level.ron", EXAMPLE.replace("...#.", ".#.#."));
    let mut game = game.reopen(Launch::Play(renamed));
    assert_eq!(game.medal(), Some(Medal::Unaided));
    assert_eq!(game.reopen(Launch::Play(edited)).medal(), None);
}

#[test]
fn a_worse_win_never_replaces_a_better() {
    assert_eq!(won().tap("r d a").tap(WINNING_KEYS).medal(), Some(Medal::Unaided));
}

#[test]
fn a_damaged_file_is_kept_and_the_last_good_copy_used() {
    let mut game = won();
    for (number, damage) in [(1, "(version: 1, data: (rec"), (2, "")] {
        game.home.write("data/progress.ron", damage);
        game = game.reopen(Launch::Menu);
        assert_eq!(game.medal(), Some(Medal::Unaided));
        assert_eq!(game.home.read(&format!("data/progress.ron.damaged-{number}")), damage);
        assert!(game.shows("progress.ron was damaged"));
    }
}

#[test]
fn a_backup_is_used_when_its_file_is_missing() {
    for is_missing_at_start in [true, false] {
        let first = won();
        let remove_file = || fs::remove_file(first.home.path("data/progress.ron")).unwrap();
        let backup = first.home.read("data/progress.ron.backup");
        remove_file();
        if !is_missing_at_start {
            fs::remove_file(first.home.path("data/progress.ron.backup")).unwrap();
        }
        let mut game = Game::start(&first.home, Launch::Menu);
        first.home.write("data/progress.ron.backup", backup);
        game.paste("RR.G").win().get::<Store>().flush();
        for name in ["data/progress.ron", "data/progress.ron.backup"] {
            assert_eq!(game.home.read(name).matches("moves:").count(), 2, "{name}");
        }
    }
}

#[test]
fn a_backup_that_cannot_be_used_is_not_overwritten_either() {
    for (backup, kept_as) in [("(version: 9, data: 1)", "backup"), ("(vers", "damaged-1")] {
        let home = Home::new();
        home.write("data/progress.ron.backup", backup);
        Game::start(&home, Launch::Menu).paste("RR.G").win().get::<Store>().flush();
        assert_eq!(home.read(&format!("data/progress.ron.{kept_as}")), backup);
    }
}

#[test]
fn the_data_folder_can_be_moved_with_the_work_in_it() {
    let home = Home::new();
    let file = home.write("data/levels/my.ron", "Pack(levels: [Level(map: [\"RR.G\", \"....\"])])");
    let mut game = Game::start(&home, Launch::Play(file));
    game.press("d F2 Down Space").get::<Store>().flush();
    let moved = Home::new();
    fs::rename(home.path("data"), moved.path("data")).unwrap();
    let mut game = Game::start(&moved, Launch::Edit(None));
    assert!(game.press("Ctrl+s").home.read("data/levels/my.ron").contains("#..."));
}

#[test]
fn odd_values_in_saved_files_do_no_harm() {
    let mut game = Game::menu();
    game.press("Down Down Down Enter Enter").get::<Store>().flush();
    let in_hand = game.home.read("data/in-hand.ron").replace("width: 6", "width: -3");
    game.home.write("data/in-hand.ron", in_hand.replace("present: 0", "present: 99"));
    game.home.write("data/settings.ron", "(version: 1, data: (text_size: 0, volume: 9000))");
    assert!(game.reopen(Launch::Menu).press("Enter ]").title().starts_with("Medium 5×6"));
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let (home, newer) = (Home::new(), "(version: 2, trophies: [Gold(\"x\")], data: {1: 2})");
    home.write("data/progress.ron", newer);
    let mut game = Game::start(&home, Launch::Play(home.write("level.ron", EXAMPLE)));
    game.press(WINNING_KEYS).get::<Store>().flush();
    assert_eq!(home.read("data/progress.ron"), newer);
    assert!(game.notices().contains("from a newer Pivotbot"));
}

#[test]
fn where_nothing_can_be_written_the_game_plays_on_and_says_so_once() {
    // A file in place of the folder refuses even root, which permissions would not.
    let home = Home::new();
    home.write("data", "");
    let mut game = Game::start(&home, Launch::Play(home.write("level.ron", EXAMPLE)));
    game.press(WINNING_KEYS).get::<Store>().flush();
    assert_eq!(game.frames(2).medal(), Some(Medal::Unaided));
    assert_eq!(game.notices().matches("Cannot save").count(), 1);
}

/// It runs itself again in a process that may write only 512 bytes to a file, so that the real
/// writer gets half way and fails.
#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_saved_file_whole() {
    const FOLDER: &str = "PIVOTBOT_TEST_FULL_DISK";
    if let Some(folder) = std::env::var_os(FOLDER) {
        let mut game = Game::start(&Home::borrowed(folder.into()), Launch::Menu);
        game.paste("RR.G").press("d d").get::<Store>().flush();
        return assert!(game.frames(2).notices().contains("Cannot save: file too large"));
    }
    let mut game = Game::menu();
    for length in 2..12 {
        game.paste(&format!("RR{}G", ".".repeat(length))).tap(&["d"; 12].join(" "));
    }
    game.get::<Store>().flush();
    let before = game.home.read("data/progress.ron");
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" a_full_disk_leaves_the_saved_file_whole";
    let mut rerun = std::process::Command::new("sh");
    let output = rerun
        .args(["-c", script])
        .arg(std::env::current_exe().unwrap())
        .env(FOLDER, game.home.path(""))
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
    assert!(before.len() > 512 && game.home.read("data/progress.ron") == before);
    assert!(
        fs::read_dir(game.home.path("data"))
            .unwrap()
            .flatten()
            .all(|file| file.path().extension() != Some("tmp".as_ref()))
    );
}

#[test]
fn two_running_copies_keep_each_others_records_and_drafts() {
    let home = Home::new();
    let [one, other] =
        [("one.ron", "RR.G"), ("other.ron", "RR..G")].map(|(name, text)| home.write(name, text));
    let mut games = [&one, &other].map(|path| Game::start(&home, Launch::Play(path.clone())));
    games.iter_mut().for_each(|game| assert!(game.tap("d d d F2 m").medal().is_some()));
    games.iter().for_each(|game| game.get::<Store>().flush());
    for path in [one, other] {
        let mut game = Game::start(&home, Launch::Edit(Some(path)));
        assert!(game.press("Ctrl+r F2").medal().is_some());
        assert_eq!(game.press("F2 u").get::<Editor>().unsaved().count(), 2);
    }
}

#[test]
fn two_copies_that_change_one_stored_draft_keep_both_versions() {
    let mut first = Game::editing("RR..\n....\n...G");
    first.press("Down Space");
    let mut copies = [(); 2].map(|()| first.reopen(Launch::Edit(None)));
    for keys in [["Down Right Space", "Down Down Space"], ["Right Space", "Right Space"]] {
        for (copy, keys) in copies.iter_mut().zip(keys) {
            copy.press(keys).get::<Store>().flush();
        }
    }
    let mut game = first.reopen(Launch::Menu);
    assert_eq!(game.get::<Editor>().unsaved().count(), 2);
    assert_eq!(game.press("Down Enter Up Enter").drawn(), "RR../###./...G");
    assert_eq!(game.press("Escape Escape Enter Up Enter").drawn(), "RR../#.../##.G");
}

#[test]
fn two_copies_keep_each_others_settings_field_by_field() {
    const TO_SETTINGS: &str = "Up Up Up Enter";
    let home = Home::new();
    let mut copies = [(); 2].map(|()| Game::start(&home, Launch::Menu));
    let changes = [
        ["Enter", "Down Right"],
        ["Up Up Up Up Up Enter Enter i", "Up Up Up Up Up Up Enter Down Enter j"],
    ];
    for copy in &mut copies {
        copy.press(TO_SETTINGS);
    }
    for keys in changes {
        for (copy, keys) in copies.iter_mut().zip(keys) {
            copy.press(keys).get::<Store>().flush();
        }
    }
    let mut game = Game::start(&home, Launch::Play(home.write("level.ron", "G..\n.RR")));
    assert_eq!(
        (game.get::<Settings>().theme, game.get::<Settings>().text_size),
        (ThemeChoice::Light, 115)
    );
    assert_eq!(game.tap("i j").moves(), "↑←");
}

#[test]
fn a_save_that_failed_is_tried_again_unasked_and_at_exit() {
    for exits in [false, true] {
        let home = Home::new();
        let obstacle = home.write("data", "");
        let mut game = Game::start(&home, Launch::Play(home.write("level.ron", EXAMPLE)));
        game.press(WINNING_KEYS).get::<Store>().flush();
        fs::remove_file(obstacle).unwrap();
        if exits {
            game.app.world_mut().write_message(bevy::app::AppExit::Success);
            game.frames(1);
        } else {
            game.until(|game| game.home.path("data/progress.ron").exists());
        }
        assert!(home.read("data/progress.ron").contains("→↘↓↓↓↘→"));
    }
}

#[test]
fn the_unfinished_files_that_a_kill_leaves_are_cleared_away() {
    let home = Home::new();
    let ours =
        ["data/.pivotbot-Ab12Cd.tmp", "data/levels/.pivotbot-Ab12Cd.tmp", ".pivotbot-Ef34Gh.tmp"];
    let others = ["data/levels/notes.tmp", "data/.tmpconfig"];
    for name in ours.iter().chain(&others) {
        let file = fs::File::options().write(true).open(home.write(name, "half")).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    Game::start(&home, Launch::Edit(Some(home.path("new.ron")))).press("Ctrl+s");
    assert_eq!(ours.map(|name| home.path(name).exists()), [false; 3]);
    assert_eq!(others.map(|name| home.path(name).exists()), [true; 2]);
}
