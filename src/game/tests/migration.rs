//! What each release stored opens whole.

use super::harness::{Game, Glass, Home, boards_of};
use crate::{
    game::{
        Launch,
        catalog::ReceivedLevels,
        editor::{Draft, EDITOR, Editor},
        platform::ExternalInput,
        schedule::{OpenScreen, Screen},
        settings::{AnimationSpeed, Settings, ThemeChoice},
    },
    generator::Difficulty,
    puzzle::Medal,
};

#[test]
fn what_version_1_stored_opens_whole() {
    let home = Home::new();
    home.copy_case("stored/data-1", "data");
    let mut game = Game::start(&home, Launch::Menu);
    let settings = game.get::<Settings>();
    assert_eq!(
        (settings.theme, settings.text_size, settings.animation, settings.volume),
        (ThemeChoice::Light, 115, AnimationSpeed::Fast, 20)
    );
    assert_eq!(
        (settings.key_caps, settings.endless_size, settings.endless_difficulty),
        (false, 9, Difficulty::Hard)
    );
    assert_eq!(settings.share_address, "https://example.org/pivotbot/");
    assert_eq!(game.drawn(), "RR.#/...G");
    assert_eq!(game.tap("Enter").title(), "Pasted | moves 1 | par 3");
    assert_eq!(game.tap("[").moves(), "→↘");
    assert_eq!(game.medal(), Some(Medal::Unaided));
    // The stored keys: J slides down, and Ctrl+K undoes.
    assert_eq!(game.tap("Shift+u j Ctrl+k").moves(), "→↘↓");
    assert!(!game.notices().contains("damaged"));
}

#[test]
fn the_attempts_that_version_1_stored_open_whole() {
    let home = Home::new();
    home.write("data/attempts.ron", include_str!("../../../tests/cases/stored/attempts-1.ron"));
    let mut game = Game::start(&home, Launch::Menu);
    assert_eq!(game.press("Enter").moves(), "→→");
    assert_eq!(game.press("Escape Down Enter Up Enter").title(), "Mine | moves 1 | par 4");
}

#[test]
fn what_version_1_kept_of_a_deleted_pack_comes_back() {
    let home = Home::new();
    home.write("data/deleted.ron", include_str!("../../../tests/cases/stored/deleted-1.ron"));
    let mut game = Game::start(&home, Launch::Menu).tall();
    game.touch_each(&["Packs", "Deleted", "Bring back Old", "Bring back Ford"]);
    assert_eq!(game.packs(), ["Old: Doormat"]);
    assert!(game.home.read("data/levels/ford.ron").contains("RR~G"));
}

/// A data folder from `tests/cases/stored`, as if it had been written where it now is.
fn home_with(sample: &str) -> Home {
    let home = Home::new();
    let root =
        home.copy_case(&format!("stored/{sample}"), ".").to_str().unwrap().replace('\\', "/");
    for name in ["attempts", "deleted", "drafts", "in-hand"].map(|name| format!("data/{name}.ron"))
    {
        home.write(&name, home.read(&name).replace("/home/player", root.trim_end_matches("/.")));
    }
    home
}

fn open_card(game: &mut Game, chapter: &str, name: &str) -> String {
    game.request(OpenScreen(Screen::TITLE)).press("Down Enter");
    game.touch_each(&[chapter, name]).title()
}

/// The same player's data is stored in each version, as a folder and as an export.
fn assert_every_source_opens(game: Game, has_bin: bool) {
    let mut game = game.tall();
    game.app.world_mut().resource_mut::<Glass>().size.y = 1800.0;
    game.home.set_date("2026-12-29");
    assert!(game.settle().shows("done · streak 1") && game.get::<Settings>().is_muted);
    assert!(!game.notices().contains("damaged"));
    assert_eq!(game.press("Enter").title(), "Untouched | moves 0 | par 8");
    assert_eq!(game.get::<ReceivedLevels>().iter().count(), 2);

    for (chapter, name, rest) in [
        ("Endless and daily, not finished", "Medium 6×6 crates no. 5184", "moves 1 | par 13"),
        ("Endless and daily, not finished", "Daily 2026-12-29", "moves 1 | par 15"),
        ("Pasted or linked", "Begun", "moves 1 | par 5"),
        ("Wet / \"dry\"", "Ford", "moves 1 | par 7"),
        ("Your levels", "Mine", "moves 1 | par 4"),
    ] {
        assert_eq!(open_card(&mut game, chapter, name), format!("{name} | {rest}"));
    }

    let drafts: Vec<String> = game.get::<Editor>().unsaved().map(Draft::title).collect();
    assert_eq!(drafts, ["Medium 6×6 crates no. 5185", "Same", "Untitled", "Outside", "Mine"]);
    for name in ["Same", "Mine"] {
        open_card(&mut game, "Unsaved work", name);
        assert_eq!(game.press("Ctrl+s").screen(), EDITOR);
    }
    let twins = game.home.read("data/levels/packs/twins.ron");
    assert_eq!(boards_of(&twins), ["RR.G/....", "RR....G/#.#.#.#"]);
    assert!(game.home.read("data/levels/mine.ron").contains("#..."));

    if has_bin {
        game.request(OpenScreen(Screen::TITLE));
        game.touch_each(&["Packs", "Deleted", "Bring back Old", "Bring back Goes"]);
        assert!(game.packs().contains(&"Old: Stays,Goes".into()));
    }
}

#[test]
fn every_source_in_each_version_of_the_saved_data_opens_whole() {
    for sample in ["data-1-every-source", "data-2"] {
        let game = Game::start(&home_with(sample), Launch::Menu);
        // What it has saved on the way must open too.
        let mut game = game.reopen(Launch::Menu);
        assert_eq!(game.press("Enter [").title(), "Same | moves 1 | par 5", "{sample}");
        assert_every_source_opens(Game::start(&home_with(sample), Launch::Menu), true);
    }
}

#[test]
fn every_source_in_each_version_of_the_export_opens_whole() {
    for (sample, has_bin) in [
        (include_str!("../../../tests/cases/stored/export-1-every-source.ron"), false),
        (include_str!("../../../tests/cases/stored/export-2.ron"), true),
    ] {
        let mut game = Game::menu();
        game.arrive(ExternalInput::File("data.ron".into(), sample.into()));
        assert_every_source_opens(game.reopen(Launch::Menu), has_bin);
    }
}

#[test]
fn every_kind_of_thing_in_version_2_of_the_bin_comes_back() {
    let mut game = Game::start(&home_with("data-2"), Launch::Menu).tall();
    game.touch_each(&[
        "Packs",
        "Deleted",
        "Bring back Sent",
        "Bring back wide",
        "Bring back Doormat",
    ]);
    assert!(game.packs().contains(&"Quayside: Doormat".into()));
    assert!(
        std::fs::read(game.home.path("data/levels/wide.ron")).unwrap().starts_with(b"\xff\xfeR\0")
    );
    assert_eq!(game.get::<ReceivedLevels>().iter().count(), 3);
    assert_eq!(game.get::<Editor>().unsaved().filter(|draft| draft.title() == "Sent").count(), 1);
}
