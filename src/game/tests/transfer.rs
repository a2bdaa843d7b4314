//! Export and import of all saved data.

use bevy::prelude::*;

use super::harness::{EXAMPLE, Game, SHIPPED, WINNING_KEYS};
use crate::{
    game::{Launch, catalog::Catalog, editor::Editor, settings::Settings},
    puzzle::Medal,
};

const SAMPLE: &str = include_str!("../../../tests/cases/stored/export-1.ron");

fn import(game: &mut Game, text: &str) {
    let path_buf = game.home.write("import.ron", text);
    game.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf }).settle();
}

fn assert_whole(game: &Game) {
    let mut game = game.reopen(Launch::Menu);
    assert!(!game.get::<Settings>().key_caps);
    assert_eq!(game.tap("Enter").title(), "Mine | moves 1 | par 4");
    assert_eq!(game.press("F2").drawn(), "RR../#.../#..G");
    assert_eq!(game.press("F2").paste(EXAMPLE).medal(), Some(Medal::Unaided));
    assert_eq!(
        game.press("Escape Down Enter").tap(&["Left"; 50].join(" ")).press("Enter").moves(),
        "→→"
    );
}

#[test]
fn all_that_is_exported_comes_back_on_another_device() {
    let mut game = Game::menu();
    game.tap("Enter d d k").paste(EXAMPLE).press(WINNING_KEYS);
    game.paste("Level(name: \"Mine\", map: [\"RR..\", \"....\", \"...G\"])");
    game.press("d F2 Down Space Ctrl+s Down Space F2 Escape Up Up Up Enter Up Up Up Enter");
    let path = game.home.path("export.ron");
    assert!(game.paste(path.to_str().unwrap()).press("Enter").shows("All saved data is exported"));

    let mut other = Game::menu();
    other.press("Up Up Up Enter Up Up Enter").paste(path.to_str().unwrap()).press("Enter");
    assert_whole(&other);
}

#[test]
fn what_version_1_exported_opens_whole_and_a_second_import_adds_nothing() {
    let mut game = Game::menu();
    game.home.write("data/levels/mine.ron", "RR.G");
    import(&mut game, SAMPLE);
    import(&mut game, SAMPLE);
    assert_eq!(game.home.read("data/levels/mine.ron"), "RR.G");
    assert_eq!(
        (game.get::<Catalog>().entries.len(), game.get::<Editor>().unsaved().count()),
        (SHIPPED + 2, 1)
    );
    assert_whole(&game);
}

#[test]
fn a_bad_export_is_refused_with_its_cause_and_changes_nothing() {
    for (text, cause) in [
        (SAMPLE[..SAMPLE.find("drafts").unwrap()].into(), "cut short or damaged at line"),
        (SAMPLE.replace("version: 1", "version: 2"), "from a newer Pivotbot"),
        (SAMPLE.replace("\"mine.ron\"", "\"../progress.ron\""), "`../progress.ron` is no name"),
    ] {
        let mut game = Game::menu();
        import(&mut game, &text);
        assert!(
            game.notices().contains(cause) && game.get::<Settings>().key_caps,
            "{}",
            game.notices()
        );
    }
}
