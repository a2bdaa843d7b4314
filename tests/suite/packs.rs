//! Tests for packs: converting between file, share code and folder, the errors of broken packs, and
//! the limits on size.

use std::{fs, path::Path};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use proptest::prelude::*;
use serde_json::json;

use crate::{
    spellings::{mutate, mutations},
    support::{Outcome, in_project, run, seeded},
};

/// A pack of version 1, with one level in no chapter and two in a chapter.
const FILE: &str = include_str!("../cases/stored/pack-1.ron");
/// The share code of the same pack.
const CODE: &str = include_str!("../cases/stored/pack-code-1.txt");

fn as_argument(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn check(pack: &str) -> Outcome {
    run(&["check", "--json", "-"], pack)
}

fn convert(pack: &str, format: &str) -> Outcome {
    run(&["convert", "-", "--to", format], pack)
}

fn write_as_folder(pack: &str, folder: &Path) -> Outcome {
    run(&["convert", "-", "--to", "folder", "-o", as_argument(folder)], pack)
}

fn folder_as_ron(folder: &Path) -> String {
    run(&["convert", as_argument(folder), "--to", "ron"], "").out
}

/// Asserts that `check` calls `pack` bad input, with an error that contains `expected`.
fn assert_check_fails(pack: &str, expected: &str) {
    let outcome = check(pack);
    assert_eq!(outcome.status, 2, "{}", outcome.err);
    assert!(outcome.err.contains(expected), "{}", outcome.err);
}

/// The name of each level that `check` lists or, for a broken level, the line of its error.
fn names_or_error_lines(outcome: &Outcome) -> String {
    let mut entries = Vec::new();
    for row in outcome.objects() {
        match row["name"].as_str() {
            Some(name) => entries.push(name.to_owned()),
            None => entries.push(row["line"].to_string()),
        }
    }
    entries.join(" ")
}

/// A pack's share code of version 1 that holds `stream`.
fn code_with_stream(stream: &[u8]) -> String {
    let mut body = miniz_oxide::deflate::compress_to_vec(stream, 1);
    body.extend(crc32fast::hash(&body).to_le_bytes());
    format!("pbp1-{}", URL_SAFE_NO_PAD.encode(body))
}

#[test]
fn version_1_of_the_file_and_the_code_still_load() {
    for sample in [FILE, CODE, &format!("Try https://example.org/#{CODE}")] {
        let rows = check(sample).objects();
        let levels: Vec<_> =
            rows.iter().map(|row| json!([row["chapter"], row["name"], row["par"]])).collect();
        let chapter = "Wet / \"dry\"";
        let expected = json!([[null, "Doormat", 2], [chapter, "Ford", 7], [chapter, "Corner", 4]]);
        assert_eq!(json!(levels), expected);

        let file = convert(sample, "ron").out;
        for expected in ["좁은 길", "author: \"Pivotbot\"", "\"Later\"", "Mind the water."] {
            assert!(file.contains(expected), "{file}");
        }
    }
}

#[test]
fn version_2_keeps_its_id_and_revision_in_every_form() {
    let file = include_str!("../cases/stored/pack-2.ron");
    let code = include_str!("../cases/stored/pack-code-2.txt");
    assert!(convert(file, "code").out.starts_with("pbp2-"));
    assert!(convert(FILE, "code").out.starts_with("pbp1-"));
    assert_eq!(convert(code, "ron").out, file);

    let folder = tempfile::tempdir().unwrap();
    assert_eq!(write_as_folder(file, folder.path()).status, 0);
    assert_eq!(folder_as_ron(folder.path()), file);
}

#[test]
fn a_file_becomes_a_folder_and_the_same_file_again_with_its_comments() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("pack");
    assert_eq!(write_as_folder(FILE, &folder).status, 0);
    assert_eq!(folder_as_ron(&folder), FILE);
    let rows = run(&["check", "--json", as_argument(&folder)], "").objects();
    assert_eq!(rows[1]["chapter"], "Wet / \"dry\"");
    assert!(write_as_folder(FILE, &folder).err.contains("is not empty"));
}

#[test]
fn a_title_is_never_treated_as_a_path_or_as_markup() {
    let home = tempfile::tempdir().unwrap();
    let pack = FILE.replace("Wet / ", "../../<b>&").replace("Corner", "/../../../x<i>");

    let folder = home.path().join("deep/pack");
    assert_eq!(write_as_folder(&pack, &folder).status, 0);
    assert_eq!(folder_as_ron(&folder), pack);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);

    let picture = home.path().join("deep/sheet.svg");
    assert_eq!(run(&["render", "-", "-o", as_argument(&picture)], &pack).status, 0);
    let svg = fs::read_to_string(picture).unwrap();
    assert!(svg.contains("&lt;b&gt;&amp;"));
    assert!(!svg.contains("<i>"));
    assert!(svg.contains(">par 7<"));
}

#[test]
fn a_broken_level_does_not_hide_the_others() {
    for (valid, broken, expected) in [
        ("RR.G", "RR?G", "7 Ford Corner"),
        ("\"RR.G\"]", "\"RR.G]", "7 Ford Corner"),
        ("\"RR.G\"])", "\"RR.G\"]", "7 Ford Corner"),
        ("\"RR.G\"])", "\"RR.G\")", "7 Ford Corner"),
        ("water.\",", "water.,", "Doormat 21 Corner"),
        ("version: 2,", "version: 4,", "Doormat 19 Corner"),
        ("                    ],\n", "", "Doormat 25 Corner"),
        ("                ),\n", "                )\n", "Doormat 26 Corner"),
        ("Level(name: \"Corner\"", "Levle(name: \"Corner\"", "Doormat Ford 27"),
    ] {
        let outcome = check(&FILE.replacen(valid, broken, 1));
        assert_eq!(outcome.status, 2, "{broken}");
        assert_eq!(names_or_error_lines(&outcome), expected, "{broken}");
    }
}

#[test]
fn an_error_of_the_pack_itself_has_its_cause_and_location() {
    for (valid, broken, expected) in [
        ("version: 1,", "version: 3, new: 1,", ":3:14"),
        ("version: 1,", "version: 3,", "the pack needs a newer Pivotbot"),
        ("version: 1,", "version: Some(3), new: 1,", "the pack needs a newer Pivotbot"),
        ("version: 1,", "version: 0x10,", "the pack needs a newer Pivotbot"),
        ("version: 1,", "version: Some(0),", "there is no version 0"),
        ("version: 2,", "version: Some(9), new: 1,", "the level needs a newer Pivotbot"),
        ("version: 1,", "version: Some(1), id: \"a\",", "version 1 has no `id`"),
        ("version: 1,", "version: 1, revision: 4,", ":3:17"),
        ("title: \"Later\"", "titel: \"Later\"", "did you mean `title`?"),
        ("author: \"Pivotbot\",", "author: \"Pivotbot\"", "a comma is missing"),
        ("    ],\n)", "    ],", "the file ends before the pack does"),
    ] {
        assert_check_fails(&FILE.replacen(valid, broken, 1), expected);
    }
    assert!(pivotbot::Level::parse(FILE).unwrap_err().message().contains("this is a pack"));
}

#[test]
fn twenty_levels_with_their_notes_make_a_short_link_that_notices_a_cut() {
    let folder = tempfile::tempdir().unwrap();
    let chapters = ["Extra puzzles/3 Doors and plates", "Extra puzzles/4 Locks and weirs"];
    let files =
        chapters.iter().flat_map(|name| fs::read_dir(in_project("levels").join(name)).unwrap());
    for file in files.flatten().take(20) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let code = run(&["convert", as_argument(folder.path()), "--to", "code"], "").out;
    assert!(code.len() < 1900);
    assert_eq!(run(&["solve", "--json", code.trim()], "").objects().len(), 20);
    for cut in [8, code.len() / 2, code.len() - 2] {
        assert!(check(&code[..cut]).err.contains("cut short or damaged"));
    }
}

#[test]
fn a_pack_file_past_a_limit_gets_an_error_that_names_the_limit() {
    let levels = "Level(map: [\"RR.G\"]),".repeat(2001);
    assert_check_fails(&format!("Pack(levels: [{levels}])"), "limit of 2000 levels");
    let chapters = "Chapter(),".repeat(2001);
    assert_check_fails(&format!("Pack(chapters: [{chapters}])"), "limit of 2000 chapters");
}

#[test]
fn a_pack_code_past_a_limit_gets_an_error_that_names_the_limit() {
    // No title, no author, one chapter, and no title for that. Its number of levels comes next.
    let header: &[u8] = &[0, 0, 1, 0];

    let two_million = [0xff, 0xff, 0x7f];
    assert_check_fails(&code_with_stream(&[header, &two_million].concat()), "limit of 2000 levels");

    // No pieces, 1024 wide, 1024 high, the start at 0, and one goal at 9. The walls come next.
    let mut largest_board = vec![0, 0x80, 8, 0x80, 8, 0, 1, 9];
    largest_board.extend(vec![0; 1024 * 1024 / 8]);
    let five_boards = [header, &[5], &largest_board.repeat(5)].concat();
    assert_check_fails(&code_with_stream(&five_boards), "limit of 4194304 cells");

    let zeros = vec![0; 20 << 20];
    assert_check_fails(&code_with_stream(&zeros), "unpacks to more than the limit of 16 MiB");
}

#[test]
fn check_shows_the_curve_and_a_trick_that_comes_too_early() {
    let out = run(&["check", "-"], FILE).out;
    assert!(out.contains("█▅       4 to 7  Wet / \"dry\": +overhang +fill +hold"), "{out}");
    assert!(out.contains(
        "note: Ford combines fill with overhang, hold before any level teaches fill alone"
    ));
    assert!(!run(&["check", "levels"], "").out.contains("note:"));
}

#[test]
fn the_error_for_a_zip_file_says_that_it_is_one() {
    assert!(check("PK\u{3}\u{4}").err.contains("is a zip file"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mutated_pack_converts_to_what_reads_back_or_gets_a_short_error(
        sample in proptest::sample::select(&[FILE, FILE, FILE, CODE][..]),
        mutations in mutations(),
    ) {
        let bytes = mutate(sample.into(), mutations);
        let outcome = convert(&String::from_utf8_lossy(&bytes), "ron");
        if outcome.status == 0 {
            prop_assert_eq!(convert(&outcome.out, "ron").out, outcome.out);
        } else {
            prop_assert_eq!(outcome.status, 2, "{}", outcome.err);
            prop_assert!((20..5000).contains(&outcome.err.len()), "{}", outcome.err);
        }
    }
}
