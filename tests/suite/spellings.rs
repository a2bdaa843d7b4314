//! Tests that a board is read the same in the many ways that people write it, and that no edit to the
//! text makes the parser panic.

use std::fs;

use pivotbot::Level;
use proptest::prelude::*;

use crate::{
    reference::boards,
    support::{in_project, level, rows, seeded},
};

/// The bytes of each file in `folder`, in the order of their names.
fn samples(folder: &str) -> Vec<Vec<u8>> {
    let mut paths: Vec<_> =
        fs::read_dir(in_project(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn every_sample_is_the_same_board() {
    let samples = samples("tests/cases/spellings");
    assert_eq!(samples.len(), 17);
    for sample in samples {
        let level = Level::from_bytes(&sample).unwrap();
        assert_eq!(rows(&level), ["RR##..", "...#..", ".#....", "....#.", "..#...", "..###G"]);
    }
}

/// More ways to write one board, 4 wide and 3 high.
const SPELLINGS: &[&str] = &[
    "array([[0, 0, 1, 0],\n       [0, 0, 0, 0],\n       [1, 1, 0, 0]], dtype=int8)",
    "[[0 0 1 0]\n [0 0 0 0]\n [1 1 0 0]]",
    "[[0. 0. 1. 0.]\n [0. 0. 0. 0.]\n [1. 1. 0. 0.]]",
    "0.000e+00 0.000e+00 1.000e+00 0.000e+00\n0.000e+00 0.000e+00 0.000e+00 0.000e+00\n1.000e+00 1.000e+00 0.000e+00 0.000e+00",
    "#include <vector>\nint dx[4] = {0, 0, 1, -1};\nint main() {\n  vector<vector<int>> b = {{0,0,1,0}, /* mid */ {0,0,0,0}, {1,1,0,0}};\n  return b[0][1];\n}",
    "int[][] b = {\n  new int[]{0,0,1,0}, // row 1\n  new int[]{0,0,0,0}, // row 2\n  new int[]{1,1,0,0}\n};",
    "List.of(List.of(0,0,1,0), List.of(0,0,0,0), List.of(1,1,0,0))",
    "let b = vec![vec![0,0,1,0], vec![0,0,0,0], vec![1,1,0,0]];",
    "b := [][]int{{0,0,1,0}, {0,0,0,0}, {1,1,0,0}}",
    "console.log(solution([[0,0,1,0],[0,0,0,0],[1,1,0,0]])); // 4",
    "solution(board: [[0,0,1,0],[0,0,0,0],[1,1,0,0]])",
    "((0,0,1,0),(0,0,0,0),(1,1,0,0))",
    "dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n# old = [[0,0,0],[0,0,0]]\nb = [[0,0,1,0],  # it's row 1\n[0,0,0,0],[1,1,0,0]]",
    "{\"board\": [[0,0,1,0],[0,0,0,0],[1,1,0,0]], \"start\": [0, 0], \"answer\": 4}",
    "[\n [\n  0,\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  0,\n  0\n ],\n [\n  1,\n  1,\n  0,\n  0\n ]\n]",
    "[['0','0','1','0'],['0','0','0','0'],['1','1','0','0']]",
    "JSON.parse('[[0,0,1,0],[0,0,0,0],[1,1,0,0]]')",
    "const map = ['..#.', '....', '##..'];",
    "b = [list(\"0010\"), list(\"0000\"), list(\"1100\")]",
    "b = \"\"\"..#.\n....\n##..\"\"\"",
    "s = \"0010\\n0000\\n1100\"",
    "[0, 0, 1, 0]\n[0, 0, 0, 0]\n[1, 1, 0, 0]",
    "A = [0 0 1 0; 0 0 0 0; 1 1 0 0];",
    "| board | result |\n|---|---|\n| [[0,0,1,0],[0,0,0,0],[1,1,0,0]] | 4 |",
    "| a | b | c | d |\n|---|---|---|---|\n| 0 | 0 | 1 | 0 |\n| 0 | 0 | 0 | 0 |\n| 1 | 1 | 0 | 0 |",
    "```\n0010\n0000\n1100\n```",
    "3 4\n0010\n0000\n1100",
    "4 3\n\n0 0 1 0\n0 0 0 0\n1 1 0 0\n\n4",
    "Input (3, 4)\n0 0 1 0\n0 0 0 0\n1 1 0 0\nOutput\n4",
    "0\t0\t1\t0\t\n0\t0\t0\t0\t\n1\t1\t0\t0\t\n\t\t\t\t",
    "0\u{a0}0\u{a0}1\u{a0}0\r0\u{a0}0\u{a0}0\u{a0}0\r1\u{a0}1\u{a0}0\u{a0}0",
    "My board,,,\n\"0\",\"0\",\"1\",\"0\"\n\"0\",\"0\",\"0\",\"0\"\n\"1\",\"1\",\"0\",\"0\"\n,,,",
    ",0,1,2,3\n0,0,0,1,0\n1,0,0,0,0\n2,1,1,0,0",
    "0,0;0,0;1,0;0,0\n0,0;0,0;0,0;0,0\n1,0;1,0;0,0;0,0",
    "0010\n\n0000\n\n1100",
    ">>> b = [[0,0,1,0],\n...      [0,0,0,0],\n...      [1,1,0,0]]",
    "def f(b):\n    q = deque([(0, 0, 0, 1)])\n    seen = {((0, 0), (0, 1))}\nf([[0,0,1,0],[0,0,0,0],[1,1,0,0]])",
    "int f() { q.push({0,0,0,1}); q.push({0,1,0,1}); for (i = 0; i < 1; i++) {} }\nint x = f({{0,0,1,0},{0,0,0,0},{1,1,0,0}});",
    "0E+00;0E+00;1E+00;0E+00\n0;0;0;0\n1;1;0;0",
    "Level 1\n0010\n0000\n1100",
    "Level 1,,,\n0,0,1,0\n0,0,0,0\n1,1,0,0",
    "1. First\nRR#.\n....\n##.G\nExample 1",
    "예제 1\n\n0 0 1 0\n\n0 0 0 0\n\n1 1 0 0",
    "solution([[0,0,1,0],[0,0,0,0],[1,1,0,0]], [0, 0], [2, 3, 4, 5])",
    "# My first board\nR R # .\n. . . .\n# # . G",
    "0 0 1 0  # top row\n0 0 0 0\n1 1 0 0 // last",
    "#![enable(implicit_some)]\n/* a /* nested */ remark */ Level(version: 1, map: Some([r#\"..#.\"#, \"\\x2e...\", \"##..\"]))",
];

#[test]
fn boards_are_found_among_code_tables_and_comments() {
    let mut misread = Vec::new();
    for text in SPELLINGS {
        let result = Level::parse(text).map(|level| rows(&level));
        if !result.as_ref().is_ok_and(|rows| *rows == ["RR#.", "....", "##.G"]) {
            misread.push((text, result));
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn a_size_of_ones_and_zeros_is_not_a_row() {
    let level = Level::parse(&format!("10\n{}", "0000000000\n".repeat(10))).unwrap();
    assert_eq!((level.width(), level.height()), (10, 10));
}

#[test]
fn a_bracketed_board_that_is_cut_anywhere_is_refused() {
    let whole = "b = [[0, 0, 0],\n [0, 0, 0],\n [0, 0, 0],\n [0, 0, 0]]";
    for cut in 1..whole.len() {
        assert!(Level::parse(&whole[..cut]).is_err(), "{}", &whole[..cut]);
    }
    // A cut before this leaves the board whole.
    let after_first_bracket = "b = [".len();
    for cut in after_first_bracket..whole.len() {
        assert!(Level::parse(&whole[cut..]).is_err(), "{}", &whole[cut..]);
    }
}

/// Any of the texts that these tests know, valid or not.
fn any_sample() -> impl Strategy<Value = Vec<u8>> {
    let mut all = [
        samples("tests/cases/spellings"),
        samples("tests/cases/refused"),
        samples("tests/cases/found"),
    ]
    .concat();
    all.extend(SPELLINGS.iter().map(|text| text.as_bytes().to_vec()));
    all.push("<table><tr><td>0<td>0&nbsp;</td></tr><tr><td>0<td>&#48;</table><br>길".into());
    all.push(
        r#"{"cells": [{"cell_type": "code", "source": ["[[0,0,0],\n", "\u005b0,0,0]] 길"]}]}"#
            .into(),
    );
    all.push(level(&["RR.", "#.G"]).to_share_code().into_bytes());
    proptest::sample::select(all)
}

/// Texts to insert. Each means something to one of the parsers.
const INSERTIONS: [&str; 30] = [
    "", "[", "]", "(", ")", "{", "}", ",", ";", "\"", "'", "\n", "\r", "\t", " ", "0", "1", "7",
    "#", "R", "G", "//", "/*", "\\", "“", "길", "\u{feff}", ":", "r#\"", "...",
];

/// One random change to a text.
#[derive(Clone, Debug)]
pub struct Mutation {
    /// Where it happens. It is taken modulo the length of the text.
    position: usize,
    deleted_bytes: usize,
    inserted: &'static str,
}

/// One to four random changes.
pub fn mutations() -> impl Strategy<Value = Vec<Mutation>> {
    let mutation =
        (any::<usize>(), 0..4_usize, proptest::sample::select(&INSERTIONS[..])).prop_map(
            |(position, deleted_bytes, inserted)| Mutation { position, deleted_bytes, inserted },
        );
    proptest::collection::vec(mutation, 1..5)
}

/// Applies `mutations` to `bytes`, in order.
pub fn mutate(mut bytes: Vec<u8>, mutations: Vec<Mutation>) -> Vec<u8> {
    for mutation in mutations {
        let start = mutation.position % (bytes.len() + 1);
        let end = bytes.len().min(start + mutation.deleted_bytes);
        bytes.splice(start..end, mutation.inserted.bytes());
    }
    bytes
}

fn with_space_after_each_cell(row: &str) -> String {
    row.chars().flat_map(|cell| [cell, ' ']).collect()
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn mutated_input_is_a_level_or_a_short_error(bytes in any_sample(), mutations in mutations()) {
        match Level::from_bytes(&mutate(bytes, mutations)) {
            Ok(level) => prop_assert_eq!(Level::parse(&level.to_ron()), Ok(level)),
            Err(error) => prop_assert!((20..1000).contains(&error.report("file").len())),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_board_reads_the_same_drawn_spaced_and_quoted(board in boards()) {
        let spaced: Vec<String> =
            board.rows.iter().map(|row| with_space_after_each_cell(row)).collect();
        let mut texts = vec![board.rows.join("\n"), spaced.join("\n")];
        // A single character in quotes is a cell, not a row.
        if board.rows[0].len() > 1 {
            texts.push(format!("{:?}", board.rows));
        }
        for text in texts {
            prop_assert_eq!(Level::parse(&text), Ok(level(&board.rows)), "{}", text);
        }
    }

    #[test]
    fn ron_and_share_codes_keep_everything(
        board in boards(),
        metadata in proptest::array::uniform3(any::<Vec<char>>()),
    ) {
        let [name, author, note] =
            metadata.map(|text| ron::to_string(&String::from_iter(text)).unwrap());
        let map = &board.rows;
        let file = format!("Level(name: {name}, author: {author}, note: {note}, map: {map:?})");
        let level = Level::parse(&file).unwrap();

        let code = level.to_share_code();
        let is_url_safe = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        prop_assert!(code.bytes().all(is_url_safe));

        let link = format!("https://example.org/play/#{code}");
        let sentence = format!("Try {code}, it is fun");
        for text in [level.to_ron(), link, sentence, code] {
            prop_assert_eq!(Level::parse(&text), Ok(level.clone()));
        }
    }
}
