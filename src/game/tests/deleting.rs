//! Deleting levels and packs, and restoring them from the bin.

use std::fs;

use super::harness::{Game, TempHome, assert_contains, mouse_events, utf16};
use crate::game::{Launch, catalog::Catalog, packs::MoveToBin};

const PACK_FILE: &str = "data/levels/packs/mine.ron";
const PACK: &str = r#"Pack(title: "Mine", levels: [
    Level(name: "A", map: ["RR.G"]),
    Level(name: "B", map: ["RR..G"]),
])"#;

/// Starts a game in which the player owns [`PACK`], and opens that pack's menu.
fn open_own_pack() -> Game {
    let home = TempHome::new();
    home.write(PACK_FILE, PACK);
    let mut game = Game::start(&home, Launch::Menu).with_tall_window();
    game.touch_each(&["Packs", "Mine"]);
    game
}

#[test]
fn removing_a_pack_asks_first() {
    let mut game = open_own_pack();
    game.touch_each(&["More", "Remove this pack"]).assert_shows("Remove Mine?");
    // The first entry cancels.
    assert_eq!(game.press("Enter").packs(), ["Mine: A,B"]);

    game.touch_each(&["Remove this pack", "Remove"]);
    assert!(game.packs().is_empty());

    let mut game = game.reopen(Launch::Menu).with_tall_window();
    game.touch_each(&["Packs", "Deleted", "Bring back Mine"]);
    assert_eq!(game.home.read(PACK_FILE), PACK);
}

#[test]
fn a_restored_pack_can_still_restore_its_deleted_levels() {
    let mut with_retitled_pack = open_own_pack();
    with_retitled_pack.touch_each(&["More", "Title"]).answer_prompt("Mine", "x").press("Escape");

    let mut with_received_pack = Game::on_title_screen().with_tall_window();
    with_received_pack
        .paste(&PACK.replace("Mine", "x"))
        .press("Escape")
        .touch_each(&["More", "This pack"]);

    for mut game in [with_retitled_pack, with_received_pack] {
        game.touch_each(&["1. A", "Delete", "More", "Remove this pack", "Remove"]);

        // A new pack must not take the place of the removed one, nor be offered its levels.
        game.touch("New pack").answer_prompt("My pack", "m i n e");
        game.touch("More").assert_does_not_show("Bring back A");

        game.touch_each(&[
            "Back",
            "Back",
            "Deleted",
            "Bring back x",
            "Back",
            "x",
            "More",
            "Bring back A",
        ]);
        game.assert_has_pack("x: A,B");
    }
}

#[test]
fn a_level_whose_pack_is_gone_is_restored_as_a_file_of_its_own() {
    let mut game = open_own_pack();
    game.touch_each(&["1. A", "Edit"]).press("Right Right Space Escape");
    game.touch_each(&["Delete", "More", "Remove this pack", "Remove", "Deleted", "Bring back A"]);
    assert_contains(game.home.read("data/levels/a.ron"), "RR.G");

    // The unsaved wall is restored too, and is saved to the new file.
    game.reopen(Launch::Edit(None)).press("Ctrl+s");
    assert_contains(game.home.read("data/levels/a.ron"), "RR#G");
}

#[test]
fn the_bin_keeps_everything_until_it_is_emptied() {
    let home = TempHome::new();
    let levels: Vec<String> =
        (1..=40).map(|length| format!(r#"Level(map: ["RR{}G"]),"#, ".".repeat(length))).collect();
    let file = home.write("my.ron", format!("Pack(levels: [{}])", levels.concat()));
    let mut game = Game::start(&home, Launch::Edit(Some(file.clone())));
    while let Some(entry) = game.resource::<Catalog>().entries_under(&file).first() {
        let source = entry.source.clone();
        game.request(MoveToBin::Level(source));
    }

    let mut game = game.reopen(Launch::Menu).with_tall_window();
    game.touch_each(&["Packs", "Deleted"]).choose_entry("Empty the bin");
    game.assert_shows("40 items will be gone for good");

    // A click that comes at once may be the second half of a double click, so it is ignored.
    let click = mouse_events(&[game.position_of("Delete for good")]);
    game.send_pointer_events(click).settle();
    assert_eq!(game.bin_item_count(), 40);

    game.touch("Delete for good");
    assert_eq!(game.reopen(Launch::Menu).bin_item_count(), 0);
}

#[test]
fn if_the_bin_cannot_be_written_a_level_is_deleted_only_after_a_question() {
    for (obstacle, text) in [
        ("data/deleted.ron/a folder in place of the file", ""),
        ("data/deleted.ron", "(version: 99, data: ())"),
    ] {
        let mut game = open_own_pack();
        game.home.write(obstacle, text);
        game.touch_each(&["1. A", "Delete"]).assert_shows("Delete it for good?");

        // The first entry cancels.
        game.press("Enter");
        assert_eq!(game.home.read(PACK_FILE), PACK);

        game.touch_each(&["Delete", "Delete for good"]);
        assert_eq!(game.packs(), ["Mine: B"]);
    }
}

#[test]
fn the_players_own_level_is_deleted_and_restored_byte_for_byte() {
    let home = TempHome::new();
    let valid = utf16("Level(name: \"Own\", map: [\"RR.G\"])");
    let invalid = b"Level(name: \"\xff";
    for (title, bytes) in [("Own", &valid[..]), ("own.ron", invalid)] {
        let file = home.write("data/levels/own.ron", bytes);
        let mut game = Game::start(&home, Launch::Menu).with_tall_window();

        game.touch_each(&["Packs", "Your levels", title, "Delete", "Back"]);
        assert!(!file.exists());

        game.touch_each(&["Deleted", &format!("Bring back {title}")]);
        assert_eq!(fs::read(file).unwrap(), bytes);
    }
}

#[test]
fn a_received_level_is_deleted_from_the_editor_and_stays_deleted_until_it_is_restored() {
    let mut game = Game::on_title_screen().with_tall_window();
    game.paste(r#"Level(name: "Sent", map: ["RR..G"])"#)
        .press("d F2")
        .touch_each(&["More", "Delete"]);
    assert_eq!(game.title(), "Wake Up | moves 0 | par 8");

    let mut game = game.reopen(Launch::Menu).with_tall_window();
    assert_eq!(game.received_level_count(), 0);

    game.touch_each(&["Packs", "Deleted", "Bring back Sent"]);
    assert_eq!(game.reopen(Launch::Menu).received_level_count(), 1);
}
