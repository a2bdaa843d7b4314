//! Making, arranging and following packs.

use super::harness::{Game, Home, code_of, pack_of};
use crate::game::{
    Launch,
    editor::{CONFLICT, EDITOR},
    packs::PackAction,
    platform::ExternalInput,
    screens::ENDING,
};

const FILE: &str = include_str!("../../../tests/cases/stored/pack-1.ron");

fn opened(launch: fn(std::path::PathBuf) -> Launch) -> Game {
    let home = Home::new();
    Game::start(&home, launch(home.write("my.ron", FILE))).tall()
}

#[test]
fn a_pack_is_built_by_touch_sent_as_a_link_and_played_to_its_own_ending() {
    let mut author = Game::menu().tall();
    author.touch_each(&["Packs", "New pack", "Keep"]);
    for keys in ["Down Space", "Down Down Space", "Right Right Space"] {
        author.touch_each(&["Add a level", "Draw a new one"]);
        author.press(keys).touch_each(&["Save, and back to the pack"]);
    }
    assert_eq!(author.packs(), ["My pack: Level 1,Level 2,Level 3"]);

    let mut game = Game::menu();
    game.arrive(ExternalInput::Link(format!(
        "#{}",
        code_of(&author.home.read("data/levels/packs/my-pack.ron"))
    )));
    for number in 1..=3 {
        assert!(game.title().starts_with(&format!("Level {number} | moves 0")), "{}", game.title());
        game.win().press("Enter");
    }
    assert!(game.screen() == ENDING && game.shows("That was My pack. 3 of 3 levels solved"));
}

#[test]
fn levels_and_chapters_are_arranged_with_their_comments_and_a_deleted_one_comes_back() {
    let mut game = opened(|file| Launch::Edit(Some(file)));
    game.touch_each(&["1. Ford", "Duplicate", "Move down", "Chapter", "Rename", "Ford 2"]);
    game.press("Ctrl+a x Enter");
    assert_eq!(game.packs(), ["좁은 길: Doormat,x//Ford,Corner"]);
    game.touch_each(&["Move down", "Back", "1. Ford", "Delete", "Later", "Move down", "Back"]);
    assert_eq!(game.packs(), ["좁은 길: Doormat/Corner/x"]);

    let mut game = game.reopen(Launch::Edit(Some(game.home.path("my.ron")))).tall();
    game.touch_each(&["Bring back Ford", "Later", "Remove"]);
    assert_eq!(game.packs(), ["좁은 길: Doormat/Corner,Ford,x"]);
    let file = game.home.read("my.ron");
    assert_eq!(
        ["the bridge", "the only way", "Three small", "Still to be"]
            .map(|it| file.matches(it).count()),
        [2, 2, 1, 1]
    );
}

#[test]
fn a_new_pack_is_listed_whatever_its_title() {
    for title in ["p a c k", "Backspace"] {
        let mut game = Game::menu();
        game.press("Up Up Up Up Enter Enter").press(title).press("Enter");
        assert!(game.packs().len() == 1 && game.shows("Add a level"), "{title}");
    }
}

#[test]
fn a_packs_file_is_followed_through_edits_mistakes_and_a_new_name() {
    let mut game = opened(Launch::Play);
    for (sound, other, title) in [
        ("RR.G", "RR..G", "Doormat | moves 1 | par 3"),
        ("RR.G", "RR?G", "Doormat | moves 1 | par 3 | error"),
        ("title:", "titel:", "Doormat | moves 1 | par 3 | error"),
        ("Doormat", "Porch", "Porch | moves 1 | par 2"),
    ] {
        game.tap("r d").home.write("my.ron", FILE.replacen(sound, other, 1));
        assert_eq!(game.come_back().title(), title);
    }
}

#[test]
fn the_editors_save_changes_only_that_level_and_the_revision_and_asks_only_if_that_has_changed() {
    let mut game = opened(Launch::Play);
    let theirs = FILE.replace("Doormat", "Mat").replace('\n', "\r\n");
    game.press("] F2 Down Space").home.write("my.ron", &theirs);
    assert_eq!(game.press("Ctrl+s").screen(), EDITOR);
    let saved = game.home.read("my.ron");
    let stamp = format!("\"Pivotbot\",\r\n    id: \"{}\",\r\n    revision: 1,", pack_of(&saved).id);
    let stamped = theirs.replace("version: 1", "version: 2").replace("\"Pivotbot\",", &stamp);
    assert_eq!(saved, stamped.replace("....~~###", "#...~~###"));
    game.press("Space").home.write("my.ron", theirs.replace("Mind", "See"));
    assert_eq!(game.press("Ctrl+s").screen(), CONFLICT);
}

#[test]
fn each_change_raises_the_revision_and_the_id_is_written_once() {
    let mut game = Game::menu().tall();
    let mut stamps = Vec::new();
    let mut note = |game: &mut Game| {
        let pack = pack_of(&game.home.read("data/levels/packs/my-pack.ron"));
        stamps.push((pack.id, pack.revision));
    };
    note(game.touch_each(&["Packs", "New pack", "Keep"]));
    note(game.touch_each(&["Add a level", "Draw a new one"]));
    note(game.press("Down Space").touch_each(&["Save, and back to the pack"]));
    note(game.touch_each(&["1. Level 1", "Delete"]));
    note(game.touch_each(&["Bring back Level 1"]));
    let id = stamps[0].0.clone();
    assert_eq!((id.len(), stamps), (32, (1..=5).map(|revision| (id.clone(), revision)).collect()));

    game.touch_each(&["Back", "New pack", "Keep"]);
    assert_ne!(pack_of(&game.home.read("data/levels/packs/my-pack-2.ron")).id, id);
}

#[test]
fn a_pack_that_is_handed_on_has_the_unsaved_work_and_its_file_does_not() {
    let mut game = opened(|file| Launch::Edit(Some(file)));
    game.touch_each(&["1. Ford", "Edit"]).press("Down Space Escape Escape");
    let copy = game.home.path("copy.ron");
    game.request(PackAction::SaveTo(game.home.path("my.ron"), copy));
    assert_eq!(game.home.read("copy.ron"), FILE.replace("....~~###", "#...~~###"));
    assert_eq!(game.home.read("my.ron"), FILE);
}
