//! Levels and packs that come by link or paste.

use super::harness::{Game, Home, code_of};
use crate::game::{Launch, catalog::ReceivedLevels, editor::Editor, platform::ExternalInput};

const FILE: &str = include_str!("../../../tests/cases/stored/pack-1.ron");
const CODE: &str = include_str!("../../../tests/cases/stored/pack-code-1.txt");
const COMMENTS: &str = include_str!("../../../tests/cases/packs/comments.ron");

/// A pack whose second level is named after its revision.
fn revision(id: &str, number: u32) -> String {
    let levels = format!(
        "Level(name: \"A\", map: [\"RR.G\"]),\nLevel(name: \"{number}\", map: [\"RR..G\"])"
    );
    format!("Pack(title: \"My pack\", id: \"{id}\", revision: {number},\nlevels: [\n{levels},\n])")
}

fn sorted_packs(game: &Game) -> Vec<String> {
    let mut packs = game.packs();
    packs.sort();
    packs
}

#[test]
fn a_pack_outlasts_a_reload_and_an_identical_one_is_not_added_twice() {
    let mut game = Game::menu();
    assert_eq!(game.paste(FILE).win().press("Enter d").title(), "Ford | moves 1 | par 7");
    let mut game = game.reopen(Launch::Menu);
    for again in [CODE, FILE] {
        assert_eq!(game.paste(again).title(), "Ford | moves 1 | par 7");
    }
    assert_eq!(game.packs().len(), 1);
}

#[test]
fn a_later_revision_replaces_an_earlier_one_which_can_be_brought_back() {
    let mut game = Game::menu().tall();
    game.paste(&code_of(&revision("a", 1))).press("d").paste(&code_of(&revision("a", 2)));
    assert_eq!((game.packs(), game.moves()), (vec!["My pack: A,2".into()], "→".into()));
    game.press("Escape").touch_each(&["This pack", "Back", "Deleted", "Bring back My pack"]);
    assert_eq!(sorted_packs(&game), ["My pack: A,1", "My pack: A,2"]);
}

#[test]
fn nothing_else_replaces_a_pack() {
    let without_id =
        |number: u32| revision("", number).replace(&format!("revision: {number},"), "");
    for (first, second) in [
        (revision("a", 2), revision("a", 1)),
        (revision("a", 1), revision("b", 2)),
        (revision("a", 1), revision("a", 1).replace("\"1\"", "\"2\"")),
        (revision("", 1), revision("", 2)),
        (without_id(1), without_id(2)),
    ] {
        let mut game = Game::menu();
        game.paste(&code_of(&first)).paste(&code_of(&second));
        assert_eq!(sorted_packs(&game), ["My pack: A,1", "My pack: A,2"], "{second}");
    }
}

#[test]
fn a_pack_that_was_edited_in_any_way_is_not_replaced() {
    let edits: [fn(&mut Game); 3] = [
        |game| _ = game.press("F2 Ctrl+Down F2"),
        |game| _ = game.press("F2 Ctrl+Down Ctrl+s F2"),
        |game| {
            let file = game.home.path("data/levels/packs").read_dir().unwrap().next().unwrap();
            std::fs::write(file.unwrap().path(), format!("// Mine.\n{}", revision("a", 1)))
                .unwrap();
        },
    ];
    for edit in edits {
        let mut game = Game::menu();
        edit(game.paste(&revision("a", 1)));
        assert_eq!(sorted_packs(game.paste(&revision("a", 9))), ["My pack: A,1", "My pack: A,9"]);
    }
}

#[test]
fn a_pack_with_a_broken_level_says_where_and_replaces_nothing() {
    let broken = revision("a", 2).replace("RR..G", "RR.?G");
    for text in [broken.clone(), broken.replace("title: \"My pack\", ", "")] {
        let mut game = Game::menu().tall();
        game.paste(&revision("a", 1)).paste(&text);
        assert!(game.notices().contains("2 is broken: line 4, column 28"), "{}", game.notices());
        assert!(game.packs().len() == 2 && game.packs().contains(&"My pack: A,1".into()));
        assert!(game.press("Escape").touch_each(&["This pack", "Back"]).shows("1 broken level"));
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
fn a_level_is_kept_whether_it_is_won_or_left_without_a_move() {
    let mut game = Game::menu();
    game.paste("Level(name: \"Won\", map: [\"RR.G\"])").win().press("Enter");
    game.paste("Level(name: \"Left\", map: [\"RR..G\"])").press("]");
    game.paste("Level(name: \"Left\", map: [\"RR..G\"])").press("]");
    let mut game = game.reopen(Launch::Menu);
    assert_eq!(game.get::<ReceivedLevels>().iter().count(), 2);
    assert_eq!(game.press("Down Enter Up Enter").title(), "Left | moves 0 | par 3");
    assert_eq!(game.press("Escape Down Enter Right Enter").title(), "Won | moves 0 | par 2");
}

#[test]
fn a_level_that_came_as_text_is_saved_with_its_comments() {
    for opens_in_editor in [false, true] {
        let mut game = Game::menu();
        let file = ExternalInput::File("comments.ron".into(), COMMENTS.into());
        if opens_in_editor {
            game.press("F2").arrive(file);
        } else {
            game.arrive(file).press("F2");
        }
        let mut game = game.press("Down Space").reopen(Launch::Edit(None));
        let saved = game.press("Ctrl+s").home.read("data/levels/boot-room.ron");
        assert_eq!(saved, COMMENTS.replace(".##..", "###.."));
        assert_eq!(game.get::<Editor>().unsaved().count(), 0);
    }
}
