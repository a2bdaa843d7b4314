//! Levels with pieces as files, codes, bare rows, text and pictures.

use pivotbot::Level;
use proptest::prelude::*;
use serde_json::json;

use crate::{
    piece_reference::levels,
    refusals::assert_refused,
    support::{level, rows, run, seeded},
};

#[test]
fn version_2_of_the_level_file_and_the_share_code_open_whole() {
    for sample in [
        include_str!("../cases/stored/level-2.ron"),
        include_str!("../cases/stored/share-code-2.txt"),
    ] {
        let level = Level::parse(sample).unwrap();
        assert_eq!(
            (level.name(), level.author(), level.note()),
            (Some("Low Water"), Some("Pivotbot"), Some("All four pieces."))
        );
        assert_eq!(rows(&level), ["RR$~~=.", ".$.###.", "*..###G"]);
    }
}

#[test]
fn only_levels_with_pieces_are_written_in_version_2() {
    let [old, new] = [["RR.G"], ["RR~G"]].map(|rows| level(&rows));
    assert_eq!(old.to_ron(), "Level(\n    map: [\n        \"RR.G\",\n    ],\n)\n");
    assert!(new.to_ron().starts_with("Level(\n    version: 2,\n"));
    assert!(old.to_share_code().starts_with("pb1-") && new.to_share_code().starts_with("pb2-"));
    assert_eq!(Level::parse("Level(version: 2, map: [\"RR.G\"])"), Ok(old));
}

#[test]
fn bare_rows_may_have_pieces_and_signs_round_them_are_none() {
    let board = ["RR$*", "====", "~..G"];
    for text in [
        "RR$*\n====\n~..G",
        "R R $ *\n= = = =\n~ . . G\n",
        "R,R,$,*\n=,=,=,=\n~,.,.,G",
        "g = [\"RR$*\",\n     \"====\",\n     \"~..G\"]  # 2 * 3",
        "board = \"\"\"\nRR$*\n====\n~..G\n\"\"\"",
        "Title\n=====\n\n* one\n* two\n\n```\nRR$*\n====\n~..G\n```\n\n***",
    ] {
        assert_eq!(
            Level::parse(text).as_ref().map(rows),
            Ok(board.map(String::from).into()),
            "{text}"
        );
    }
    for (text, board) in [
        ("RR.G\n~~~~", ["RR.G", "~~~~"]),
        ("~~~\nRR.\n..G\n~~~", ["RR.", "..G"]),
        ("Maze\n====\nRR..\n...G", ["RR..", "...G"]),
    ] {
        assert_eq!(rows(&Level::parse(text).unwrap()), board, "{text}");
    }
}

#[test]
fn pieces_where_they_cannot_be_are_told_their_cause_and_place() {
    let wide = format!("RR${}G", ".".repeat(29));
    assert_refused(&[
        ("Level(version: 1, map: [\"RR$.G\"])", "for a crate, write `version: 2`"),
        (&wide, "at most 32 cells a side, and this one is 33×1"),
        ("..$.\n....\n...G", "mark the robot with `RR` too"),
        ("RR$.\n.x~.\n...G", "`x` is no tile"),
        ("RR$.\n...G\n~$", "row 3 has 2 cells"),
        ("Level(map: [\"RR.~\"])", "the bottom-right cell, and it is a pit"),
        ("Level(map: [\".$.G\"])", "one is a crate"),
        ("a = b * c\n====\n****", "there is no board here"),
    ]);
    assert_eq!(Level::parse("Level(version: 1, map: [\"RR$.G\"])").unwrap_err().column(), Some(28));
    let outcome = run(&["convert", "-", "--to", "matrix"], "RR.\n.$.\n...");
    assert!(
        outcome.status == 2 && outcome.err.contains("a crate at row 2, column 2"),
        "{}",
        outcome.err
    );
}

#[test]
fn solve_gives_the_crates_and_draws_each_leg() {
    let object = &run(&["solve", "-", "--json", "--after", "right"], "RR.$~~G").objects()[0];
    assert_eq!(json!([object["par"], object["crates"]]), json!([4, [[[0, 3]], [], [], [], []]]));
    let text = run(&["solve", "-"], "RR.$~~G").out;
    assert!(text.contains(" R  R  1  $  ~  ~  G \n\nright right\n  the crate at row 1, column 4 fills the pit at row 1, column 5\n"), "{text}");
    let refusal = run(&["solve", "-", "--after", "right"], "RR$$G").err;
    assert!(
        refusal
            .contains("would push the crate at row 1, column 3 into the crate at row 1, column 4"),
        "{refusal}"
    );
}

#[test]
fn check_warns_of_idle_and_unpaired_pieces() {
    for (board, words) in [
        ("RR=G", "doors and no plate"),
        ("RR*G", "plates and no door"),
        ("RR.G\n$...", "the crate at row 2, column 1 is idle"),
    ] {
        let outcome = run(&["check", "-"], board);
        assert!(outcome.status == 0 && outcome.err.contains(words), "{}", outcome.err);
    }
}

#[test]
fn the_gif_moves_the_crates() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("push.gif");
    assert_eq!(run(&["render", "-", "-o", path.to_str().unwrap()], "RR$G..").status, 0);
    let mut decoder =
        gif::DecodeOptions::new().read_info(std::fs::File::open(path).unwrap()).unwrap();
    // The middle of the fifth cell, where the crate ends and the robot never comes.
    let (x, y, mut colours) = (26 + 4 * 64 + 32, 26 + 32, Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        if (frame.left..frame.left + frame.width).contains(&x) {
            colours.push(
                frame.buffer[usize::from(y - frame.top) * usize::from(frame.width)
                    + usize::from(x - frame.left)],
            );
        }
    }
    assert_ne!(colours.first(), colours.last());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_form_reads_back_as_the_level(board in levels()) {
        let level = level(&board.rows);
        prop_assert_eq!(&rows(&level), &board.rows);
        for text in [level.to_ron(), level.to_share_code(), board.rows.join("\n"), format!("rows = {:?}", board.rows)] {
            prop_assert_eq!(&Level::parse(&text), &Ok(level.clone()), "{}", text);
        }
    }
}
