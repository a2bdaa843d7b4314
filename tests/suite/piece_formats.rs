//! Tests that levels with pieces work in every format: files, share codes, bare boards, the text that
//! commands print, and pictures.

use std::fs::File;

use pivotbot::Level;
use proptest::prelude::*;
use serde_json::json;

use crate::{
    piece_reference::levels,
    refusals::assert_refused,
    support::{level, rows, run, seeded},
};

#[test]
fn version_2_of_the_level_file_and_the_share_code_still_load() {
    for sample in [
        include_str!("../cases/stored/level-2.ron"),
        include_str!("../cases/stored/share-code-2.txt"),
    ] {
        let level = Level::parse(sample).unwrap();
        assert_eq!(level.name(), Some("Low Water"));
        assert_eq!(level.author(), Some("Pivotbot"));
        assert_eq!(level.note(), Some("All four pieces."));
        assert_eq!(rows(&level), ["RR$~~=.", ".$.###.", "*..###G"]);
    }
}

#[test]
fn only_levels_with_pieces_are_written_in_version_2() {
    let maze = level(&["RR.G"]);
    let with_pit = level(&["RR~G"]);
    assert_eq!(maze.to_ron(), "Level(\n    map: [\n        \"RR.G\",\n    ],\n)\n");
    assert!(with_pit.to_ron().starts_with("Level(\n    version: 2,\n"));
    assert!(maze.to_share_code().starts_with("pb1-"));
    assert!(with_pit.to_share_code().starts_with("pb2-"));
    assert_eq!(Level::parse("Level(version: 2, map: [\"RR.G\"])"), Ok(maze));
}

#[test]
fn a_bare_board_may_have_pieces_and_the_same_signs_round_it_are_ignored() {
    let board = ["RR$*", "====", "~..G"];
    for text in [
        "RR$*\n====\n~..G",
        "R R $ *\n= = = =\n~ . . G\n",
        "R,R,$,*\n=,=,=,=\n~,.,.,G",
        "g = [\"RR$*\",\n     \"====\",\n     \"~..G\"]  # 2 * 3",
        "board = \"\"\"\nRR$*\n====\n~..G\n\"\"\"",
        "Title\n=====\n\n* one\n* two\n\n```\nRR$*\n====\n~..G\n```\n\n***",
    ] {
        let level = Level::parse(text).expect(text);
        assert_eq!(rows(&level), board, "{text}");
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
fn a_piece_that_is_not_allowed_is_reported_with_its_cause_and_location() {
    let wide = format!("RR${}G", ".".repeat(29));
    assert_refused(&[
        ("Level(version: 1, map: [\"RR$.G\"])", "for a crate, write `version: 2`"),
        (&wide, "at most 32 cells a side, and this one is 33×1"),
        ("..$.\n....\n...G", "mark the robot with `RR` too"),
        ("RR$.\n.x~.\n...G", "`x` is not a tile"),
        ("RR$.\n...G\n~$", "row 3 has 2 cells"),
        ("Level(map: [\"RR.~\"])", "the bottom-right cell, and it is water"),
        ("Level(map: [\".$.G\"])", "one is a crate"),
        ("a = b * c\n====\n****", "there is no board here"),
    ]);
    assert_eq!(Level::parse("Level(version: 1, map: [\"RR$.G\"])").unwrap_err().column(), Some(28));
    let outcome = run(&["convert", "-", "--to", "matrix"], "RR.\n.$.\n...");
    assert_eq!(outcome.status, 2, "{}", outcome.err);
    assert!(outcome.err.contains("a crate at row 2, column 2"), "{}", outcome.err);
}

#[test]
fn solve_gives_the_crates_and_draws_each_part_of_the_solution() {
    let object = &run(&["solve", "-", "--json", "--after", "right"], "RR.$~~G").objects()[0];
    assert_eq!(object["par"], 4);
    assert_eq!(object["crates"], json!([[[0, 3]], [], [], [], []]));

    let text = run(&["solve", "-"], "RR.$~~G").out;
    let expected = concat!(
        " R  R  1  $  ~  ~  G \n\n",
        "right right\n",
        "  the crate at row 1, column 4 fills the water at row 1, column 5\n"
    );
    assert!(text.contains(expected), "{text}");

    let refusal = run(&["solve", "-", "--after", "right"], "RR$$G").err;
    assert!(
        refusal
            .contains("would push the crate at row 1, column 3 into the crate at row 1, column 4"),
        "{refusal}"
    );
}

#[test]
fn check_warns_of_idle_and_unpaired_pieces() {
    for (board, warning) in [
        ("RR=G", "doors and no plate"),
        ("RR*G", "plates and no door"),
        ("RR.G\n$...", "the crate at row 2, column 1 is idle"),
    ] {
        let outcome = run(&["check", "-"], board);
        assert_eq!(outcome.status, 0, "{}", outcome.err);
        assert!(outcome.err.contains(warning), "{}", outcome.err);
    }
}

#[test]
fn the_gif_moves_the_crates() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("push.gif");
    let arguments = ["render", "-", "--theme", "print", "-o", path.to_str().unwrap()];
    assert_eq!(run(&arguments, "RR$G..").status, 0);
    let mut decoder = gif::DecodeOptions::new().read_info(File::open(path).unwrap()).unwrap();

    // Follow the pixel in the middle of the fifth cell. The crate ends there, and the robot never comes.
    const MARGIN: u16 = 26;
    const CELL_SIZE: u16 = 64;
    let x = MARGIN + 4 * CELL_SIZE + CELL_SIZE / 2;
    let y = MARGIN + CELL_SIZE / 2;
    let mut colours = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        if (frame.left..frame.left + frame.width).contains(&x)
            && (frame.top..frame.top + frame.height).contains(&y)
        {
            let row = usize::from(y - frame.top);
            let column = usize::from(x - frame.left);
            colours.push(frame.buffer[row * usize::from(frame.width) + column]);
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
        let bare = board.rows.join("\n");
        let in_code = format!("rows = {:?}", board.rows);
        for text in [level.to_ron(), level.to_share_code(), bare, in_code] {
            prop_assert_eq!(&Level::parse(&text), &Ok(level.clone()), "{}", text);
        }
    }
}
