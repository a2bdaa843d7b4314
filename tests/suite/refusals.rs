//! Tests that bad input is refused with a message that gives the cause and the location.

use pivotbot::Level;

use crate::support::{level, run};

/// Asserts that each text is refused with a message that contains its cause. It reports all the cases
/// that fail, not only the first.
pub fn assert_refused(cases: &[(&str, &str)]) {
    let mut failures = Vec::new();
    for (text, cause) in cases {
        let actual = match Level::parse(text) {
            Err(error) if error.message().contains(cause) => continue,
            Err(error) => error.message(),
            Ok(level) => level.to_ron(),
        };
        let start: String = text.chars().take(80).collect();
        failures.push(format!("{start:?} should be refused with {cause:?}, but gave {actual:?}"));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_refused_file_is_reported_with_its_cause_and_location() {
    let cases = [
        ("short-row.ron", ":5:9", "row 2 has 3 cells, the first has 4"),
        ("unknown-glyph.ron", ":5:11", "`X` is not a tile"),
        ("space-in-row.ron", ":5:12", "floor is written `.`"),
        ("half-a-robot.ron", ":4:10", "the robot is two `R` side by side, here is one"),
        ("robot-apart.ron", ":5:11", "the two `R` do not touch"),
        ("misspelt-field.ron", ":3:5", "did you mean `author`?"),
        ("missing-comma.ron", ":4:15", "a comma is missing"),
        ("curly-quotes.ron", ":2:11", "these are curly quotes"),
        ("newer-version.ron", ":3:14", "the level needs a newer Pivotbot"),
        ("map-and-grid.ron", ":3:5", "give one of `map` and `grid`"),
        ("start-on-wall.txt", ":1:6", "the two top-left cells, and one is a wall"),
        ("goal-on-wall.txt", ":1:31", "the bottom-right cell, and it is a wall"),
        ("ragged.txt", ":1:14", "row 2 has 2 cells, the first has 3"),
        ("a-two.txt", ":1:17", "a cell is 0 or 1, this one is 2"),
        ("wrong-size-line.txt", ":1:1", "the first line says 4, the board is 3×3"),
        ("two-boards.txt", ":2:5", "there are two boards here"),
        ("empty.ron", "", "the file is empty"),
    ];
    for (file, location, cause) in cases {
        let outcome = run(&["solve", &format!("tests/cases/refused/{file}")], "");
        assert_eq!(outcome.status, 2, "{file}");
        assert_eq!(outcome.out, "", "{file}");
        assert!(outcome.err.contains(&format!("{file}{location}\n")), "{}", outcome.err);
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn the_caret_is_under_the_wrong_cell() {
    let error = Level::parse("Level(\n\tmap: [\"RR?G\"])").unwrap_err();
    let report = error.report("a.ron");
    let lines: Vec<&str> = report.lines().take(5).collect();
    assert_eq!(
        lines,
        [
            "error: `?` is not a tile",
            " --> a.ron:2:11",
            "  |",
            "2 |  map: [\"RR?G\"])",
            "  |           ^"
        ]
    );
}

#[test]
fn broken_ron_gets_an_error_about_ron_and_is_not_read_as_a_bare_board() {
    assert_refused(&[
        ("Level(grid: [[0, 0, 0], [0, 0, 0]]", "the file ends before the level does"),
        ("Level(nmae: \"a\", grid: [[0, 0, 0], [0, 0, 0]])", "`nmae` is not a field"),
        ("Levle(grid: [[0, 0, 0], [0, 0, 0]])", "a level is written `Level(…)`"),
        ("name: \"a\", grid: [[0, 0, 0], [0, 0, 0]]", "a level is written `Level(…)`"),
        ("# mine\nLevel(grid: [[0, 0, 0], [0, 0, 0]])", "comments start with `//`"),
        ("Level(name: \"a,\nmap: [\"RR.G\"])", "no closing quote"),
        ("Level(name: \"a\" map: [\"RR.G\"])", "a comma is missing"),
        ("Level(name: a, map: [\"RR.G\"])", "double quotes"),
        ("Level(map: [[0, 0, 0]])", "write `grid` in place of `map`"),
        ("Level(grid: [[0, 0, 0], [0, -1, 0]])", "a cell is 0 or 1, this one is -1"),
        ("Level(map: [\"RR.G\"], map: [\"RR.G\"])", "`map` is given twice"),
        ("Level(map: [\"RR.G\"]) Level(map: [\"RR.G\"])", "a file holds one level"),
        ("Level(doors: 3, version: 4, map: [\"RRDG\"])", "needs a newer Pivotbot"),
        ("Level(name: \"a\")", "the level has no board"),
        ("Level(map: [])", "the board has no cells"),
        ("Level(map: [\"RRR.G\"])", "this is a third"),
        ("Level(map: [\".G..\"])", "the robot starts on a goal"),
        ("Level(map: [\"..RR\"])", "the robot starts on a goal"),
    ]);
}

#[test]
fn an_ambiguous_or_damaged_board_is_never_guessed() {
    assert_refused(&[
        ("[0, 0, 0, 0, 0, 0, 0, 0, 0]", "one flat list"),
        ("0 0 0 0 0 0 0 0 0", "lost its line breaks"),
        ("[[0 0 0]\n ...\n [0 0 0]]", "cut short"),
        ("[[0 0 ... 0 0]\n [0 0 ... 0 0]]", "cut short"),
        ("0 0 0 0\n...\n0 0 0 0", "cut short"),
        ("[[0, 0, 0]] * 3", "computed"),
        ("[[0, 0, 0] for _ in range(3)]", "is not a row"),
        ("[[0, 0, 0], middle, [0, 0, 0]]", "is not a row"),
        ("[[0, 0, 0], [], [0, 0, 0]]", "is not a row"),
        ("[[0, 0, 0], [0, 0, 0], [0, O, 0]]", "`O` is not a tile"),
        ("['....', '....', 'XXX.']", "`X` is not a tile"),
        ("0,0,0\n0,,0\n0,0,0", "this cell is empty"),
        (",0,0,0\n0,0,0,\n0,0,0,", "this cell is empty"),
        ("000\n000\n\n000\n000", "two boards"),
        ("000\nand\n000\n000", "two boards"),
        ("000\n000\n[[0,0,1],[0,0,0]]", "two boards"),
        ("xxx.\n....\n....", "`x` is not a tile"),
        ("board: 0 0 0\n0 0 0\n0 0 0", "not a tile"),
        ("0 0 0\n0 0 0\n0 0", "row 3 has 2 cells"),
        ("3\n0 0 0\n0 0 0", "the first line says 3"),
        ("R R . .\n. . . .\n# # .xG", "not a tile"),
        ("hello", "there is no board here"),
    ]);
}

#[test]
fn a_misplaced_bracket_never_gives_a_smaller_board() {
    assert_refused(&[
        ("[[0,0,0],\n[0,0,0]],\n[0,1,0]]", "outside the brackets"),
        ("solution([[0,0,0],[0,0,0]],[0,1,0]])", "outside the brackets"),
        ("[[0,0],[0,0]],[0,0]]", "outside the brackets"),
        ("{{0,0,0},{0,0,0}},{0,1,0}};", "outside the brackets"),
        ("[[0,0,0],\n[0,0,0]]\n[0,1,0]", "outside the brackets"),
        ("[0,0,0],\n[[0,0,0],\n[0,1,0]]", "outside the brackets"),
        ("0,0,0]\n[0,0,1]\n[0,0,0]", "closes nothing"),
        ("[0,0,0]\n[0,0,0]\n0,1,0]", "closes nothing"),
    ]);
}

#[test]
fn a_typo_that_joins_two_cells_never_drops_their_row() {
    assert_refused(&[
        ("R R .\n. * .\n~ =!G", "`=!G` is not a tile"),
        ("R RI#\n. . .\n. . G", "`RI#` is not a tile"),
        ("R R . .\n# ~ f* =\n# ~ . G", "`f*` is not a tile"),
    ]);
}

#[test]
fn rows_that_stand_apart_are_not_copies_of_one_board() {
    assert_refused(&[("RR..\n\n....\n\n...G\n\nnotes\n1\n2", "two boards")]);
}

#[test]
fn input_past_a_limit_gets_an_error_that_names_the_limit() {
    let wide = "0".repeat(1025);
    let side_limit = "limit of 1024 cells a side";
    assert_refused(&[
        (&wide, side_limit),
        (&"000\n".repeat(1025), side_limit),
        (&format!("Level(map: [\"{wide}\"])"), side_limit),
        (&format!("Level(grid: [{}])", "[0,0,0],".repeat(1025)), side_limit),
        (&format!("[{}]", "[0,0,0],".repeat(1025)), side_limit),
        (&"[".repeat(1 << 20), "nested too deep"),
        (&format!("Level(map: {}", "[".repeat(1 << 20)), "nested too deep"),
        (&" ".repeat((16 << 20) + 1), "limit of 16 MiB"),
    ]);
}

#[test]
fn a_long_run_of_quotes_is_no_board() {
    for quote in ["\"", "'", "`"] {
        assert_refused(&[(&quote.repeat(100_000), "there is no board here")]);
    }
}

#[test]
fn a_huge_line_gets_a_short_message_with_its_true_column() {
    let line = format!("{}[[0,0,0],[0,2,0]]{}", " ".repeat(100_000), "x".repeat(100_000));
    let error = Level::parse(&line).unwrap_err();
    let report = error.report("a.txt");
    assert!(report.len() < 400, "{report}");
    assert!(report.contains("a.txt:1:100013\n"), "{report}");
}

#[test]
fn other_encodings_are_refused_at_the_first_bad_byte() {
    let error = Level::from_bytes(b"Level(\n name: \"Zo\xeb\", map: [\"RR.G\"])").unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(11)));
    assert!(error.message().contains("save the file as UTF-8"));
}

#[test]
fn a_pack_with_a_bad_byte_is_refused() {
    let pack = b"Pack(title: \"Caf\xe9\", levels: [Level(map: [\"RR.G\"])])";
    let error = Level::from_bytes(pack).unwrap_err();
    assert!(error.message().starts_with("this file is not valid UTF-8"), "{error}");
}

#[test]
fn a_binary_file_is_not_a_level_even_with_a_board_in_it() {
    let error = Level::from_bytes(b"\x89PNG\0\0\n[[0,0,0],[0,1,0],[0,0,0]]\n").unwrap_err();
    assert!(error.message().starts_with("this is not a text file"), "{error}");
}

#[test]
fn a_share_code_notices_every_cut_and_every_wrong_character() {
    let code = level(&["RR.#", "#...", "G.#."]).to_share_code();
    let cause = "cut short or damaged";
    for index in "pb1-".len()..code.len() {
        let other_character = if code[index..].starts_with('A') { "B" } else { "A" };
        let mut changed = code.clone();
        changed.replace_range(index..=index, other_character);
        assert_refused(&[(&code[..index], cause), (&changed, cause)]);
    }
    assert_refused(&[(&code.replace("pb1-", "pb4-"), "needs a newer Pivotbot")]);
}
