//! What is done to a level of a pack is done to that level, whatever a text editor does meanwhile.

use super::harness::{Game, Home, boards_of, pack_of};
use crate::game::{
    Launch,
    editor::{CONFLICT, EDITOR, Editor},
};

const TWINS: &str = include_str!("../../../tests/cases/packs/twins.ron");
const FIRST: &str = "RR.G/....";
const SECOND: &str = "RR....G/..#.#.#";
const SECOND_EDITED: &str = "RR....G/#.#.#.#";

fn arranging(text: &str) -> Game {
    let home = Home::new();
    Game::start(&home, Launch::Edit(Some(home.write("my.ron", text)))).tall()
}

fn boards(game: &Game) -> Vec<String> {
    boards_of(&game.home.read("my.ron"))
}

/// `text` with its two levels swapped, and with a copy of the first put in before them.
fn rearranged(text: &str) -> [String; 2] {
    let mut lines: Vec<&str> = text.lines().collect();
    let inserted =
        text.replacen(lines[3], &[&lines[3].replace("....", "...#"), lines[3]].join("\n"), 1);
    lines.swap(3, 4);
    [lines.join("\n"), inserted]
}

/// Each way in which the second level of the twins can move before the game acts on it.
fn for_each_rearrangement(prepare: fn(&mut Game), check: fn(&mut Game, Vec<String>)) {
    for (text, label) in
        [(TWINS.into(), "2. Same"), (TWINS.replace("name: \"Same\", ", ""), "2. Untitled")]
    {
        for theirs in rearranged(&text) {
            for game_notices in [false, true] {
                let mut game = arranging(&text);
                prepare(game.touch_each(&[label]));
                game.home.write("my.ron", &theirs);
                if game_notices {
                    game.come_back();
                }
                check(&mut game, boards_of(&theirs));
            }
        }
    }
}

#[test]
fn a_save_goes_to_the_level_that_was_opened() {
    for_each_rearrangement(
        |game| _ = game.touch_each(&["Edit"]).press("Down Space"),
        |game, theirs| {
            assert_eq!(game.press("Ctrl+s").screen(), EDITOR);
            let expected: Vec<_> =
                theirs.iter().map(|board| board.replace(SECOND, SECOND_EDITED)).collect();
            assert_eq!(boards(game), expected);
        },
    );
}

#[test]
fn delete_takes_the_level_that_was_chosen() {
    for_each_rearrangement(
        |_| {},
        |game, mut theirs| {
            theirs.retain(|board| board != SECOND);
            assert_eq!(boards(game.touch_each(&["Delete"])), theirs);
        },
    );
}

#[test]
fn a_draft_finds_its_level_after_a_restart_too() {
    let mut game = arranging(TWINS);
    game.touch_each(&["2. Same", "Edit"]).press("Down Space");
    game.home.write("my.ron", &rearranged(TWINS)[0]);
    assert_eq!(boards(game.reopen(Launch::Edit(None)).press("Ctrl+s")), [SECOND_EDITED, FIRST]);
}

#[test]
fn a_level_that_has_changed_in_the_file_is_overwritten_only_by_choice() {
    let theirs = "RR....G/.......";
    for (choice, expected) in [
        ("Keep editing", &[FIRST, theirs][..]),
        ("Save mine as a copy", &[FIRST, theirs]),
        ("Add mine to the pack", &[FIRST, theirs, SECOND_EDITED]),
        ("Overwrite Same", &[FIRST, SECOND_EDITED]),
    ] {
        let mut game = arranging(TWINS);
        game.touch_each(&["2. Same", "Edit"]).press("Down Space");
        game.home.write("my.ron", TWINS.replace("..#.#.#", "......."));
        assert_eq!(game.come_back().press("Ctrl+s").screen(), CONFLICT);
        assert_eq!(boards(game.touch_each(&[choice])), expected, "{choice}");
        assert_eq!(game.drawn(), SECOND_EDITED);
    }
}

#[test]
fn of_two_exact_copies_one_is_certain_only_while_the_file_is_unchanged() {
    let copies = TWINS.replace("[\"RR.G\", \"....\"]", "[\"RR....G\", \"..#.#.#\"]");
    let mut game = arranging(&copies);
    game.touch_each(&["2. Same", "Edit"]).press("Down Space Ctrl+s");
    assert_eq!(boards(&game), [SECOND, SECOND_EDITED]);

    let mut game = arranging(&copies);
    game.touch_each(&["2. Same", "Edit"]).press("Down Space");
    game.home.write("my.ron", copies.replace("levels: [", "levels: [ // swapped"));
    assert_eq!(game.come_back().press("Ctrl+s").screen(), CONFLICT);
}

#[test]
fn a_chapter_is_renamed_wherever_it_has_been_moved() {
    let chapters = |first: &str, second: &str| {
        format!("Pack(chapters: [Chapter(title: \"{first}\"), Chapter(title: \"{second}\")])")
    };
    let mut game = arranging(&chapters("One", "Two"));
    game.touch_each(&["Two", "Rename"]).home.write("my.ron", chapters("Two", "One"));
    let pack = pack_of(&game.answer("Two", "x").home.read("my.ron"));
    assert!(pack.chapters.iter().map(|chapter| &chapter.title).eq(["x", "One"]));
}

#[test]
fn unsaved_work_follows_a_level_that_the_game_renames() {
    let mut game = arranging(TWINS);
    game.touch_each(&["2. Same", "Edit"]).press("Down Space Escape");
    game.touch_each(&["Rename"]).answer("Same", "x").touch_each(&["Edit"]).press("Ctrl+s");
    assert_eq!(
        (game.packs(), boards(&game)),
        (vec!["U: Same,x".into()], vec![FIRST.into(), SECOND_EDITED.into()])
    );
}

#[test]
fn a_new_level_starts_empty_and_a_deleted_one_takes_its_unsaved_work_along() {
    let mut game = arranging("Pack(title: \"U\")");
    let drawing = game.touch_each(&["Add a level", "Draw a new one"]).press("Down Space").drawn();
    game.press("Escape").touch_each(&["1. Level 1", "Delete", "Add a level", "Draw a new one"]);
    assert!(!game.drawn().contains('#') && game.get::<Editor>().unsaved().count() == 0);

    game.press("Down Down Space Ctrl+s Escape").touch_each(&["Bring back Level 1"]);
    assert_eq!(game.touch_each(&["1. Level 1", "Edit"]).drawn(), drawing);
}

#[test]
fn a_new_level_does_not_take_over_the_work_on_one_that_a_text_editor_removed() {
    let mut game = arranging("Pack(title: \"U\")");
    game.touch_each(&["Add a level", "Draw a new one"]).press("Down Space Escape");
    game.home.write("my.ron", "Pack(title: \"U\")");
    game.come_back().touch_each(&["Add a level", "Draw a new one"]);
    assert!(!game.drawn().contains('#') && game.get::<Editor>().unsaved().count() == 1);
}

#[test]
fn a_draft_follows_its_pack_to_a_new_name_but_not_into_a_backup() {
    for is_backup in [false, true] {
        let home = Home::new();
        let file = home.write("levels/my.ron", TWINS);
        let mut game = Game::start(&home, Launch::Menu).tall();
        game.touch_each(&["Packs", "U", "2. Same", "Edit"]).press("Down Space");
        if is_backup {
            home.write("levels/other.ron", TWINS);
            home.write("levels/my.ron", TWINS.replace("..#.#.#", "......."));
        } else {
            std::fs::rename(file, home.path("levels/other.ron")).unwrap();
        }
        let screen = game.come_back().press("Ctrl+s").screen();
        let expected = if is_backup { (CONFLICT, SECOND) } else { (EDITOR, SECOND_EDITED) };
        assert_eq!((screen, boards_of(&home.read("levels/other.ron"))[1].as_str()), expected);
    }
}
