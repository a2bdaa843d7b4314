//! The game in Korean, and names in other scripts.

use bevy_egui::egui::Shape;
use walkdir::WalkDir;

use super::harness::{FakeWindow, Game, assert_contains, assert_starts_with, in_own_process};
use crate::{
    game::{Launch, platform::SystemPreferences, settings::Settings},
    picture::{FONT, fallback_fonts, has_glyph},
};

#[test]
fn the_language_follows_the_system_until_the_player_chooses_one() {
    in_own_process(|| {
        let mut game = Game::on_title_screen();
        game.resource_mut::<SystemPreferences>().locale = "ko_KR".into();
        game.choose_entries(&["Settings", "Text size"]).assert_shows("자동");
        game.press("Down Right").assert_shows("English");
        game.assert_shows("Text size");
        game.press("Right").assert_shows("한국어");
        assert_eq!(game.resource::<Settings>().language.as_deref(), Some("ko"));
        game.reopen(Launch::Menu).assert_shows("오늘의 퍼즐");
    });
}

#[test]
fn the_campaign_is_translated_but_the_title_and_a_players_own_level_are_not() {
    in_own_process(|| {
        let mut game = Game::on_title_screen();
        game.set_language("ko").press("Enter").assert_shows_exactly("기상");
        game.assert_shows("이동하려면 W, A, S, D 중 하나를 누르세요.");
        game.press("i").assert_shows("양 끝이 함께");
        assert_contains(game.hear("d"), "오른쪽으로 이동. 로봇: 1행 2열과 3열.");
        assert_eq!(game.title(), "Wake Up | moves 1 | par 8");
        game.assert_pause_menu_shows("첫걸음 · 1/5");

        game.paste(r#"Level(name: "Wake Up", map: ["RR.G"])"#).assert_shows_exactly("Wake Up");
    });
}

#[test]
fn a_generated_level_has_a_korean_name_on_the_screen_and_an_english_one_in_the_title() {
    in_own_process(|| {
        let mut game = Game::on_title_screen();
        game.focus_entry("Daily puzzle").set_language("ko").press("Enter");
        game.wait_until(|game| game.title().contains("moves"));
        assert_starts_with(game.title(), "Daily ");
        game.settle().assert_shows("오늘의 퍼즐 20");
    });
}

#[test]
fn the_built_in_fonts_have_every_character_of_every_language() {
    let fonts: Vec<&[u8]> = fallback_fonts().into_iter().chain([FONT]).collect();
    let files = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales"));
    let mut checked = 0;
    for file in files.into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
        let text = std::fs::read_to_string(file.path()).unwrap();
        for character in text.chars().filter(|character| !character.is_ascii()) {
            let is_drawn = fonts.iter().any(|font| has_glyph(font, 0, character));
            assert!(is_drawn, "no font has {character} of {}", file.path().display());
            checked += 1;
        }
    }
    assert!(checked > 5000);
}

/// The characters of the text that begins with `start`, as they stand from left to right in each row.
fn drawn_rows(game: &Game, start: &str) -> Vec<String> {
    for clipped in &game.resource::<FakeWindow>().shapes {
        let Shape::Text(text) = &clipped.shape else { continue };
        if text.galley.text().starts_with(start) {
            let rows = text.galley.rows.iter().map(|row| {
                let mut glyphs = row.glyphs.clone();
                glyphs.retain(|glyph| glyph.advance_width > 0.0);
                glyphs.sort_by(|one, other| one.pos.x.total_cmp(&other.pos.x));
                glyphs.iter().map(|glyph| glyph.chr).collect()
            });
            return rows.collect();
        }
    }
    panic!("no text begins with {start}");
}

#[test]
fn hebrew_and_arabic_words_run_from_right_to_left_and_numbers_and_english_do_not() {
    let mut game = Game::on_title_screen();
    for (name, drawn) in
        [("אב גד 12", "12 דג בא"), ("Go אב גד now", "Go דג בא now"), ("در، رز", "زر ،رد")]
    {
        game.paste(&format!(r#"Level(name: "{name}", map: ["RR.G"])"#));
        assert_eq!(drawn_rows(&game, name), [drawn]);
        // A screen reader gets the text as it was written.
        assert!(game.widgets().iter().any(|widget| widget.label == name));
    }
}

#[test]
fn a_hebrew_note_that_wraps_begins_in_its_first_row() {
    let note = format!("אב {} סע", ["גדה"; 60].join(" "));
    let mut game = Game::playing(&format!(r#"Level(note: "{note}", map: ["RR.G"])"#));
    let rows = drawn_rows(game.settle(), "אב");
    assert!(
        rows.len() > 1 && rows[0].ends_with(" בא") && rows[rows.len() - 1].starts_with("עס "),
        "{rows:?}"
    );
}

#[test]
fn a_hebrew_name_can_be_edited_at_its_end() {
    let mut game = Game::editing(r#"Level(name: "שלום עולם", map: ["RR.G"])"#);
    game.press_slowly("n End Right Backspace x Enter");
    assert_eq!(game.title(), "שלום עולx | editing | par 2");
}
