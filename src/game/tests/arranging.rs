//! A pack's screen: its thumbnails and warnings, and moving levels by pointer, keys and gamepad.

use bevy::prelude::{GamepadButton, Vec2};
use bevy_egui::egui::{Pos2, TouchPhase, vec2};

use super::harness::{FakeGamepad, Game, TempHome, finger_events, pack_share_code};
use crate::game::{Launch, packs::PACK};

const LETTERS: &str = r#"Pack(title: "P", chapters: [
    Chapter(title: "One", levels: [
        Level(name: "A", map: ["RR.G"]), Level(name: "B", map: ["RR..G"]), Level(name: "C", map: ["RR...G"]),
    ]),
    Chapter(title: "Empty", levels: []),
    Chapter(title: "Two", levels: [Level(name: "D", map: ["RR....G"])]),
])"#;

fn open(text: &str) -> Game {
    let home = TempHome::new();
    let file = home.write("pack-of-mine.ron", text);
    let mut game = Game::start(&home, Launch::Edit(Some(file)));
    game.settle();
    game
}

/// A pack of `count` levels that are called L1, L2 and so on.
fn long_pack(count: usize) -> String {
    let level = |number: usize| format!(r#"Level(name: "L{number}", map: ["RR.G"]),"#);
    format!("Pack(title: \"P\", levels: [{}])", (1..=count).map(level).collect::<String>())
}

/// A point in the right half of the tile called `label`.
fn right_of(game: &Game, label: &str) -> Pos2 {
    game.position_of(label) + vec2(30.0, -20.0)
}

#[test]
fn a_level_is_dragged_within_a_chapter_and_into_another() {
    let mut game = open(LETTERS);
    game.drag(&[game.position_of("1. A"), right_of(&game, "2. B")]);
    assert_eq!(game.packs(), ["P: B,A,C//D"]);
    game.drag(&[game.position_of("3. C"), game.position_of("No levels here yet.")]);
    assert_eq!(game.packs(), ["P: B,A/C/D"]);
    game.drag(&[game.position_of("1. C"), game.position_of("One")]);
    assert_eq!(game.packs(), ["P: C,B,A//D"]);
    assert_eq!(game.screen(), PACK);

    // A drop in the same place does not touch the file.
    let saved = game.home.read("pack-of-mine.ron");
    game.drag(&[game.position_of("1. C"), right_of(&game, "1. C")]);
    assert_eq!(game.home.read("pack-of-mine.ron"), saved);
}

#[test]
fn a_finger_scrolls_unless_it_rests_first_or_moves_sideways() {
    let mut game = open(&long_pack(30));
    game.resize(vec2(320.0, 568.0)).settle().touch_at(Pos2::new(2.0, 2.0));
    game.swipe(&[game.position_of("1. L1"), right_of(&game, "2. L2")], 5);
    assert!(game.packs()[0].starts_with("P: L2,L1,L3,L4,L5"));
    game.swipe(&[game.position_of("1. L2"), right_of(&game, "4. L4")], 30);
    assert!(game.packs()[0].starts_with("P: L1,L3,L4,L2,L5"));

    let before = game.packs();
    let start = game.position_of("5. L5");
    game.swipe(&[0.0, 40.0, 80.0, 120.0].map(|way| start - vec2(0.0, way)), 5);
    assert_eq!(game.packs(), before);
    assert_eq!(game.count_labels("1. L1"), 0);
}

#[test]
fn a_level_that_is_held_at_the_bottom_scrolls_the_list_to_its_end() {
    let mut game = open(&long_pack(30));
    let bottom = Pos2::new(300.0, 500.0);
    game.resize(vec2(320.0, 568.0)).settle();
    game.send_pointer_events(finger_events(0, TouchPhase::Start, game.position_of("1. L1")));
    game.run_frames(30).send_pointer_events(finger_events(0, TouchPhase::Move, bottom));
    game.run_frames(150).send_pointer_events(finger_events(0, TouchPhase::End, bottom));
    assert!(game.settle().packs()[0].ends_with("L30,L1"), "{:?}", game.packs());
}

#[test]
fn the_highlight_follows_a_level_that_keys_or_a_gamepad_move() {
    let mut game = open(LETTERS);
    game.focus_entry("2. B").press("Shift+Right Shift+Right");
    assert_eq!(game.packs(), ["P: A,C/B/D"]);
    assert_eq!(game.focused_label(), "1. B");

    let gamepad = FakeGamepad::connect(&mut game);
    gamepad.press(&mut game, &[GamepadButton::RightTrigger; 3]);
    assert_eq!(game.settle().packs(), ["P: A,C//D,B"]);
    assert_eq!(game.focused_label(), "2. B");

    game.press("Shift+Up Enter").choose_entry("Move down").press("Escape");
    assert_eq!(game.packs(), ["P: A,B,C//D"]);
    assert_eq!(game.focused_label(), "2. B");

    // A stick that is pushed askew moves only the cursor.
    gamepad.flick_stick(&mut game, Vec2::new(0.8, 0.6));
    assert_eq!(game.settle().focused_label(), "3. C");
    assert_eq!(game.packs(), ["P: A,B,C//D"]);
}

#[test]
fn warnings_and_figures_stand_on_their_levels() {
    let game = open(
        r#"Pack(levels: [
            Level(name: "Mat", map: ["RR.G"]), Level(name: "Stuck", map: ["RR#G"]),
            Level(name: "Again", map: ["G.RR"]), Level(name: "Push", map: ["RR$G."]),
            Level(name: "Ford", map: ["RR$~~G"]), Level(name: "Ford too", map: ["RR.$~~G"]),
        ])"#,
    );
    for (text, level) in [
        ("No way through", "2. Stuck"),
        ("Same as Mat", "3. Again"),
        ("New at once: overhang, fill", "5. Ford"),
        ("par 5 · bite 5", "6. Ford too"),
    ] {
        let tile = game.controls().into_iter().find(|control| control.label == level).unwrap();
        assert!(tile.rect.contains(game.position_of(text)), "{text}");
        assert_eq!(game.count_labels(text), 1, "{text}");
    }
    game.assert_shows("par, up to 5");
}

#[test]
fn a_pack_of_two_thousand_levels_draws_only_those_in_view() {
    let mut game = open(&long_pack(2000));
    assert!(game.controls().len() < 100);
    game.press("End").focus_entry("2000. L2000").press("Shift+Left");
    assert_eq!(game.focused_label(), "1999. L2000");
    assert!(game.controls().len() < 100);
}

#[test]
fn copies_of_a_pack_and_rows_of_the_bin_show_their_date_and_size() {
    let mut game = Game::on_title_screen();
    game.home.set_date("2026-03-04");
    for count in [3, 4] {
        game.paste(&pack_share_code(&long_pack(count)));
    }
    game.press("Escape").choose_entries(&["More", "This pack", "More", "Remove this pack"]);
    game.advance_clock(1.0).choose_entry("Remove");
    // The date of the other copy is that of its file.
    game.assert_shows("3 levels · 20");

    let mut game = game.reopen(Launch::Menu);
    game.choose_entries(&["Packs", "Deleted"]).assert_shows("pack of 4 levels · 2026-03-04 14:05");
}
