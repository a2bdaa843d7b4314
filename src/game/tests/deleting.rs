//! Deleting levels and packs, and bringing them back.

use std::fs;

use super::harness::{Game, Home, mouse};
use crate::{
    game::{
        Launch,
        catalog::{Catalog, ReceivedLevels},
        packs::{Bin, Delete},
    },
    level::text::Encoding,
};

const PACK: &str = r#"Pack(title: "Mine", levels: [
    Level(name: "A", map: ["RR.G"]),
    Level(name: "B", map: ["RR..G"]),
])"#;

fn with_own_pack() -> Game {
    let home = Home::new();
    home.write("data/levels/packs/mine.ron", PACK);
    let mut game = Game::start(&home, Launch::Menu).tall();
    game.touch_each(&["Packs", "Mine"]);
    game
}

fn bin_size(game: &Game) -> usize {
    game.get::<Bin>().iter().count()
}

#[test]
fn removing_a_pack_asks_first() {
    let mut game = with_own_pack();
    assert!(game.touch_each(&["Remove this pack"]).shows("Remove Mine?"));
    assert_eq!(game.press("Enter").packs(), ["Mine: A,B"]);
    assert!(game.touch_each(&["Remove this pack", "Remove"]).packs().is_empty());
    let mut game = game.reopen(Launch::Menu).tall();
    game.touch_each(&["Packs", "Deleted", "Bring back Mine"]);
    assert_eq!(game.home.read("data/levels/packs/mine.ron"), PACK);
}

#[test]
fn a_pack_that_comes_back_still_has_its_deleted_levels() {
    let mut retitled = with_own_pack();
    retitled.touch_each(&["Title"]).answer("Mine", "x");
    let mut received = Game::menu().tall();
    received.paste(&PACK.replace("Mine", "x")).press("Escape").touch_each(&["This pack"]);
    for mut game in [retitled, received] {
        game.touch_each(&["1. A", "Delete", "Remove this pack", "Remove"]);
        // Another pack must neither take its place nor be offered its levels.
        game.touch_each(&["New pack"]).answer("My pack", "m i n e");
        assert!(!game.shows("Bring back A"));
        game.touch_each(&["Back", "Deleted", "Bring back x", "Back", "x", "Bring back A"]);
        assert!(game.packs().contains(&"x: A,B".into()), "{:?}", game.packs());
    }
}

#[test]
fn a_level_whose_pack_is_gone_comes_back_as_a_file_of_its_own() {
    let mut game = with_own_pack();
    game.touch_each(&["1. A", "Edit"]).press("Right Right Space Escape");
    game.touch_each(&["Delete", "Remove this pack", "Remove", "Deleted", "Bring back A"]);
    assert!(game.home.read("data/levels/a.ron").contains("RR.G"));
    game.reopen(Launch::Edit(None)).press("Ctrl+s");
    assert!(game.home.read("data/levels/a.ron").contains("RR#G"));
}

#[test]
fn the_bin_keeps_everything_until_it_is_emptied() {
    let home = Home::new();
    let levels = (1..=40).map(|length| format!("Level(map: [\"RR{}G\"]),", ".".repeat(length)));
    let file = home.write("my.ron", format!("Pack(levels: [{}])", levels.collect::<String>()));
    let mut game = Game::start(&home, Launch::Edit(Some(file.clone())));
    while let Some(entry) = game.get::<Catalog>().entries_under(&file).first() {
        let source = entry.source.clone();
        game.request(Delete::Level(source));
    }
    let mut game = game.reopen(Launch::Menu).tall();
    game.touch_each(&["Packs", "Deleted"]).press("Up Up Enter");
    assert!(game.shows("40 items will be gone for good"));
    let second_click = mouse(&[game.find("Delete for good")]);
    assert_eq!(bin_size(game.point(second_click).settle()), 40);
    assert_eq!(bin_size(&game.touch_each(&["Delete for good"]).reopen(Launch::Menu)), 0);
}

#[test]
fn what_the_bin_cannot_take_is_deleted_only_after_a_question() {
    let obstacles: [fn(&Home); 2] = [
        |home| _ = home.write("data/deleted.ron/a folder in place of the file", ""),
        |home| _ = home.write("data/deleted.ron", "(version: 99, data: ())"),
    ];
    for obstacle in obstacles {
        let mut game = with_own_pack();
        obstacle(&game.home);
        assert!(game.touch_each(&["1. A", "Delete"]).shows("Delete it for good?"));
        assert_eq!(game.press("Enter").home.read("data/levels/packs/mine.ron"), PACK);
        assert_eq!(game.touch_each(&["Delete", "Delete for good"]).packs(), ["Mine: B"]);
    }
}

#[test]
fn ones_own_level_is_deleted_and_comes_back_byte_for_byte() {
    let home = Home::new();
    let sound = Encoding::Utf16Little.encode("\u{feff}Level(name: \"Own\", map: [\"RR.G\"])");
    for (title, bytes) in [("Own", &sound[..]), ("own.ron", b"Level(name: \"\xff")] {
        let file = home.write("data/levels/own.ron", bytes);
        let mut game = Game::start(&home, Launch::Menu).tall();
        game.touch_each(&["Packs", "Your levels", title, "Delete", "Back"]);
        assert!(!file.exists());
        game.touch_each(&["Deleted", &format!("Bring back {title}")]);
        assert_eq!(fs::read(file).unwrap(), bytes);
    }
}

#[test]
fn a_received_level_is_deleted_from_the_editor_and_stays_deleted_until_it_is_brought_back() {
    let received = |game: &Game| game.get::<ReceivedLevels>().iter().count();
    let mut game = Game::menu().tall();
    game.paste("Level(name: \"Sent\", map: [\"RR..G\"])").press("d F2").touch_each(&["Delete"]);
    assert_eq!(game.title(), "Wake Up | moves 0 | par 8");
    let mut game = game.reopen(Launch::Menu).tall();
    assert_eq!(received(&game), 0);
    game.touch_each(&["Packs", "Deleted", "Bring back Sent"]);
    assert_eq!(received(&game.reopen(Launch::Menu)), 1);
}
