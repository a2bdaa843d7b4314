//! Making, sending and receiving packs, and the rough edges of folders.

use std::fs;

use bevy_egui::egui::vec2;

use super::harness::{EXAMPLE, Game, Glass, Home};
use crate::{
    game::{
        Launch,
        catalog::Catalog,
        editor::{CONFLICT, EDITOR},
        platform::Arrival,
        screens::ENDING,
    },
    level::pack::Contents,
};

const FILE: &str = include_str!("../../../tests/cases/stored/pack-1.ron");
const CODE: &str = include_str!("../../../tests/cases/stored/pack-code-1.txt");

/// Each listed pack, with a slash between its chapters.
fn packs(game: &Game) -> Vec<String> {
    let packs = game.get::<Catalog>().packs().map(|(.., pack)| {
        let names = pack
            .chapters
            .iter()
            .map(|it| it.members.iter().map(|it| it.name.clone()).collect::<Vec<_>>().join(","));
        format!("{}: {}", pack.title, names.collect::<Vec<_>>().join("/"))
    });
    packs.collect()
}

fn code_of(file: &str) -> String {
    let Ok(Contents::Pack(pack)) = Contents::of_text(file) else { panic!("no pack: {file}") };
    pack.to_code().unwrap()
}

/// On a screen so tall that nothing has to be scrolled to.
fn tall(mut game: Game) -> Game {
    game.app.world_mut().resource_mut::<Glass>().size = vec2(1280.0, 1200.0);
    game.settle();
    game
}

fn tap(game: &mut Game, labels: &[&str]) {
    for label in labels {
        let at = game.settle().find(label);
        game.touch(&[at], 5);
    }
}

fn opened(launch: fn(std::path::PathBuf) -> Launch) -> Game {
    let home = Home::new();
    tall(Game::start(&home, launch(home.write("my.ron", FILE))))
}

#[test]
fn a_pack_is_built_by_touch_sent_as_a_link_and_played_to_its_own_ending() {
    let mut author = tall(Game::menu());
    tap(&mut author, &["Packs", "New pack", "Keep"]);
    for keys in ["Down Space", "Down Down Space", "Right Right Space"] {
        tap(&mut author, &["Add a level", "Draw a new one"]);
        tap(author.press(keys), &["Save, and back to the pack"]);
    }
    assert_eq!(packs(&author), ["My pack: Level 1,Level 2,Level 3"]);

    let mut game = Game::menu();
    game.arrive(Arrival::Link(format!(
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
    tap(&mut game, &["1. Ford", "Duplicate", "Move down", "Chapter", "Rename", "Ford 2"]);
    game.press("Ctrl+a x Enter");
    assert_eq!(packs(&game), ["좁은 길: Doormat,x//Ford,Corner"]);
    tap(&mut game, &["Move down", "Back", "1. Ford", "Delete", "Later", "Move down", "Back"]);
    assert_eq!(packs(&game), ["좁은 길: Doormat/Corner/x"]);

    let mut game = tall(game.reopen(Launch::Edit(Some(game.home.path("my.ron")))));
    tap(&mut game, &["Bring back Ford", "Later", "Remove"]);
    assert_eq!(packs(&game), ["좁은 길: Doormat/Corner,Ford,x"]);
    let file = game.home.read("my.ron");
    assert_eq!(
        ["the bridge", "the only way", "Three small", "Still to be"]
            .map(|it| file.matches(it).count()),
        [2, 2, 1, 1]
    );
}

#[test]
fn a_received_pack_outlasts_a_reload_gives_way_to_a_newer_copy_and_can_be_removed() {
    let mut game = Game::menu();
    assert_eq!(game.paste(CODE).win().press("Enter d").title(), "Ford | moves 1 | par 7");
    let mut game = tall(game.reopen(Launch::Menu));
    assert_eq!(game.paste(CODE).title(), "Ford | moves 1 | par 7");
    assert_eq!(
        game.paste(&code_of(&FILE.replace("\"###G\"", "\"##G#\""))).title(),
        "Ford | moves 1 | par 7"
    );
    assert_eq!(packs(&game).len(), 1);
    assert!(game.press("Escape Down Enter").shows("좁은 길"));
    tap(game.press("Escape"), &["This pack", "Back"]);
    assert!(game.shows("1 of 3 solved"));
    tap(&mut game, &["좁은 길", "Remove this pack"]);
    assert!(packs(&game).is_empty() && packs(&game.reopen(Launch::Menu)).is_empty());
    tap(&mut game, &["Bring back 좁은 길"]);
    assert_eq!(packs(&game).len(), 1);
}

#[test]
fn a_new_pack_is_listed_whatever_its_title() {
    for title in ["p a c k", "Backspace"] {
        let mut game = Game::menu();
        game.press("Up Up Up Up Enter Enter").press(title).press("Enter");
        assert!(packs(&game).len() == 1 && game.shows("Add a level"), "{title}");
    }
}

#[test]
fn a_pack_that_cannot_be_stored_is_still_played() {
    let home = Home::new();
    home.write("data/levels", "a file in place of the folder");
    let mut game = Game::start(&home, Launch::Menu);
    assert!(game.paste(CODE).notices().contains("Cannot keep this pack"));
    assert!(game.win().press("Enter").title().starts_with("Ford"));
}

#[test]
fn what_version_1_kept_of_a_deleted_pack_comes_back() {
    let home = Home::new();
    home.write("data/deleted.ron", include_str!("../../../tests/cases/stored/deleted-1.ron"));
    let mut game = tall(Game::start(&home, Launch::Menu));
    tap(&mut game, &["Packs", "Bring back Old"]);
    assert_eq!(packs(&game), ["Old: Doormat"]);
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
fn the_editors_save_changes_only_that_levels_text_and_asks_only_if_that_has_changed() {
    let mut game = opened(Launch::Play);
    let theirs = FILE.replace("Doormat", "Mat").replace('\n', "\r\n");
    game.press("] F2 Down Space").home.write("my.ron", &theirs);
    assert_eq!(game.press("Ctrl+s").screen(), EDITOR);
    assert_eq!(game.home.read("my.ron"), theirs.replace("....~~###", "#...~~###"));
    game.press("Space").home.write("my.ron", theirs.replace("Mind", "See"));
    assert_eq!(game.press("Ctrl+s").screen(), CONFLICT);
}

#[test]
fn an_empty_folder_waits_for_its_first_level_which_is_shown_without_its_number() {
    let home = Home::new();
    home.write("pack/README.txt", "Coming soon.");
    let mut game = Game::start(&home, Launch::Play(home.path("pack")));
    assert!(game.settle().shows("Waiting for a level"));
    home.write("pack/03-corner.ron", "RR.G");
    assert_eq!(game.come_back().settle().title(), "03-corner | moves 0 | par 2");
    assert!(game.texts().iter().any(|(text, _)| text == "corner"));
}

#[test]
fn a_file_that_is_renamed_or_moved_while_it_is_played_is_followed() {
    for root in ["work/pack", "work/pack/a.ron"] {
        let (home, mut name) = (Home::new(), "work/pack/a.ron");
        home.write(name, EXAMPLE);
        home.write("work/elsewhere/.keep", "");
        let mut game = Game::start(&home, Launch::Play(home.path(root)));
        game.press("d h");
        for new in ["work/pack/b.ron", "work/elsewhere/c.ron"] {
            fs::rename(home.path(std::mem::replace(&mut name, new)), home.path(new)).unwrap();
            game.come_back().home.write(new, EXAMPLE.replace("Example", new));
            assert_eq!(game.come_back().title(), format!("{new} | moves 1 | par 7 | 6 to go"));
        }
    }
}
