//! Packs as files, codes and folders.

use std::{fs, path::Path};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use proptest::prelude::*;
use serde_json::json;

use crate::{
    spellings::{edits, mutated},
    support::{Outcome, in_project, run, seeded},
};

const FILE: &str = include_str!("../cases/stored/pack-1.ron");
const CODE: &str = include_str!("../cases/stored/pack-code-1.txt");

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn check(pack: &str) -> Outcome {
    run(&["check", "--json", "-"], pack)
}

/// Each level's name, or the line of its error.
fn listing(outcome: &Outcome) -> String {
    let entry =
        |row: serde_json::Value| row["name"].as_str().map_or(row["line"].to_string(), String::from);
    outcome.objects().into_iter().map(entry).collect::<Vec<_>>().join(" ")
}

#[test]
fn version_1_of_the_file_and_the_code_open_whole() {
    for sample in [FILE, CODE, &format!("Try https://example.org/#{CODE}")] {
        let rows = check(sample)
            .objects()
            .into_iter()
            .map(|row| json!([row["chapter"], row["name"], row["par"]]));
        let wet = "Wet / \"dry\"";
        assert_eq!(
            json!(rows.collect::<Vec<_>>()),
            json!([[null, "Doormat", 2], [wet, "Ford", 7], [wet, "Corner", 4]])
        );
        let file = run(&["convert", "-", "--to", "ron"], sample).out;
        assert!(
            ["좁은 길", "author: \"Pivotbot\"", "\"Later\"", "Mind the water."]
                .iter()
                .all(|it| file.contains(it))
        );
    }
}

#[test]
fn version_2_keeps_its_id_and_revision_in_every_form() {
    let file = include_str!("../cases/stored/pack-2.ron");
    let code = include_str!("../cases/stored/pack-code-2.txt");
    assert!(run(&["convert", "-", "--to", "code"], file).out.starts_with("pbp2-"));
    assert!(run(&["convert", "-", "--to", "code"], FILE).out.starts_with("pbp1-"));
    assert_eq!(run(&["convert", "-", "--to", "ron"], code).out, file);

    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(&["convert", "-", "--to", "folder", "-o", text(folder.path())], file).status, 0);
    assert_eq!(run(&["convert", text(folder.path()), "--to", "ron"], "").out, file);
}

#[test]
fn a_file_becomes_a_folder_and_the_same_file_again_with_its_comments() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("pack");
    let unpack = || run(&["convert", "-", "--to", "folder", "-o", text(&folder)], FILE);
    assert_eq!(unpack().status, 0);
    assert_eq!(run(&["convert", text(&folder), "--to", "ron"], "").out, FILE);
    assert_eq!(
        run(&["check", "--json", text(&folder)], "").objects()[1]["chapter"],
        "Wet / \"dry\""
    );
    assert!(unpack().err.contains("is not empty"));
}

#[test]
fn titles_stay_text_and_never_lead_out_of_the_folder() {
    let home = tempfile::tempdir().unwrap();
    let (folder, sheet) = (home.path().join("deep/pack"), home.path().join("deep/sheet.svg"));
    let pack = FILE.replace("Wet / ", "../../<b>&").replace("Corner", "/../../../x<i>");
    assert_eq!(run(&["convert", "-", "--to", "folder", "-o", text(&folder)], &pack).status, 0);
    assert_eq!(run(&["convert", text(&folder), "--to", "ron"], "").out, pack);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    assert_eq!(run(&["render", "-", "-o", text(&sheet)], &pack).status, 0);
    let sheet = fs::read_to_string(sheet).unwrap();
    assert!(
        sheet.contains("&lt;b&gt;&amp;") && !sheet.contains("<i>") && sheet.contains(">par 7<")
    );
}

#[test]
fn one_bad_level_hides_no_other() {
    for (sound, bad, expected) in [
        ("RR.G", "RR?G", "7 Ford Corner"),
        ("\"RR.G\"]", "\"RR.G]", "7 Ford Corner"),
        ("\"RR.G\"])", "\"RR.G\"]", "7 Ford Corner"),
        ("\"RR.G\"])", "\"RR.G\")", "7 Ford Corner"),
        ("water.\",", "water.,", "Doormat 21 Corner"),
        ("version: 2,", "version: 3,", "Doormat 19 Corner"),
        ("                    ],\n", "", "Doormat 25 Corner"),
        ("                ),\n", "                )\n", "Doormat 26 Corner"),
        ("Level(name: \"Corner\"", "Levle(name: \"Corner\"", "Doormat Ford 27"),
    ] {
        let outcome = check(&FILE.replacen(sound, bad, 1));
        assert_eq!((outcome.status, listing(&outcome).as_str()), (2, expected), "{bad}");
    }
}

#[test]
fn a_fault_of_the_pack_itself_has_its_cause_and_place() {
    for (sound, bad, told) in [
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
        let outcome = check(&FILE.replacen(sound, bad, 1));
        assert!(outcome.status == 2 && outcome.err.contains(told), "{}", outcome.err);
    }
    assert!(pivotbot::Level::parse(FILE).unwrap_err().message().contains("this is a pack"));
}

#[test]
fn twenty_levels_with_their_notes_make_a_short_link_that_notices_a_cut() {
    let folder = tempfile::tempdir().unwrap();
    let chapters = ["8 Doorstops", "10 Clockwork", "11 Tight spots", "12 The works"];
    let files = chapters.iter().flat_map(|it| fs::read_dir(in_project("levels").join(it)).unwrap());
    for file in files.flatten().take(20) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let code = run(&["convert", text(folder.path()), "--to", "code"], "").out;
    assert!(code.len() < 1900 && run(&["solve", "--json", code.trim()], "").objects().len() == 20);
    for cut in [8, code.len() / 2, code.len() - 2] {
        assert!(check(&code[..cut]).err.contains("cut short or damaged"));
    }
}

#[test]
fn past_each_limit_the_refusal_names_it() {
    let code = |stream: &[u8]| {
        let mut packed = miniz_oxide::deflate::compress_to_vec(stream, 1);
        packed.extend(crc32fast::hash(&packed).to_le_bytes());
        format!("pbp1-{}", URL_SAFE_NO_PAD.encode(packed))
    };
    let largest = [&[0, 0x80, 8, 0x80, 8, 0, 1, 9][..], &[0; 1 << 17]].concat();
    for (pack, limit) in [
        (
            format!("Pack(levels: [{}])", "Level(map: [\"RR.G\"]),".repeat(2001)),
            "limit of 2000 levels",
        ),
        (format!("Pack(chapters: [{}])", "Chapter(),".repeat(2001)), "limit of 2000 chapters"),
        (code(&[0, 0, 1, 0, 0xff, 0xff, 0x7f]), "limit of 2000 levels"),
        (code(&[&[0, 0, 1, 0, 5], &largest.repeat(5)[..]].concat()), "limit of 4194304 cells"),
        (code(&vec![0; 20 << 20]), "unpacks to more than the limit of 16 MiB"),
    ] {
        let outcome = check(&pack);
        assert!(outcome.status == 2 && outcome.err.contains(limit), "{}", outcome.err);
    }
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
fn a_zip_file_is_told_to_be_one() {
    assert!(check("PK\u{3}\u{4}").err.contains("is a zip file"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mutated_pack_converts_to_what_reads_back_or_gets_a_short_error(sample in proptest::sample::select(&[FILE, FILE, FILE, CODE][..]), edits in edits()) {
        let pack = String::from_utf8_lossy(&mutated(sample.into(), edits)).into_owned();
        let outcome = run(&["convert", "-", "--to", "ron"], &pack);
        match outcome.status {
            0 => prop_assert_eq!(run(&["convert", "-", "--to", "ron"], &outcome.out).out, outcome.out),
            status => prop_assert!(status == 2 && (20..5000).contains(&outcome.err.len()), "{}", outcome.err),
        }
    }
}
