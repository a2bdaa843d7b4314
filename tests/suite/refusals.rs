//! Bad input gets its cause and its place.

use pivotbot::Level;

use crate::support::{level, run};

#[test]
fn each_refused_file_is_told_its_cause_and_place() {
    let cases = [
        ("short-row.ron", ":5:9", "row 2 has 3 cells, the first has 4"),
        ("unknown-glyph.ron", ":5:11", "`X` is no tile"),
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
    for (file, place, cause) in cases {
        let outcome = run(&["solve", &format!("tests/cases/refused/{file}")], "");
        assert_eq!((outcome.status, outcome.out.as_str()), (2, ""), "{file}");
        assert!(outcome.err.contains(&format!("{file}{place}\n")), "{}", outcome.err);
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn the_caret_stands_under_the_very_cell() {
    let error = Level::parse("Level(\n\tmap: [\"RR?G\"])").unwrap_err();
    let report = error.report("a.ron");
    let lines: Vec<&str> = report.lines().take(5).collect();
    assert_eq!(
        lines,
        [
            "error: `?` is no tile",
            " --> a.ron:2:11",
            "  |",
            "2 |  map: [\"RR?G\"])",
            "  |           ^"
        ]
    );
}

pub fn assert_refused(cases: &[(&str, &str)]) {
    let message = |text: &str| {
        Level::parse(text).map_or_else(|error| error.message(), |level| level.to_ron())
    };
    let wrong: Vec<_> = cases
        .iter()
        .map(|(text, cause)| (text.chars().take(80).collect::<String>(), cause, message(text)))
        .filter(|(_, cause, message)| !message.contains(**cause))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_is_meant_as_ron_gets_rons_error() {
    assert_refused(&[
        ("Level(grid: [[0, 0, 0], [0, 0, 0]]", "the file ends before the level does"),
        ("Level(nmae: \"a\", grid: [[0, 0, 0], [0, 0, 0]])", "`nmae` is no field"),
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
        ("Level(doors: 3, version: 3, map: [\"RRDG\"])", "needs a newer Pivotbot"),
        ("Level(name: \"a\")", "the level has no board"),
        ("Level(map: [])", "the board has no cells"),
        ("Level(map: [\"RRR.G\"])", "this is a third"),
        ("Level(map: [\".G..\"])", "the robot starts on a goal"),
        ("Level(map: [\"..RR\"])", "the robot starts on a goal"),
    ]);
}

#[test]
fn what_is_ambiguous_or_damaged_is_never_guessed() {
    assert_refused(&[
        ("[0, 0, 0, 0, 0, 0, 0, 0, 0]", "one flat list"),
        ("0 0 0 0 0 0 0 0 0", "lost its line breaks"),
        ("[[0 0 0]\n ...\n [0 0 0]]", "cut short"),
        ("[[0 0 ... 0 0]\n [0 0 ... 0 0]]", "cut short"),
        ("0 0 0 0\n...\n0 0 0 0", "cut short"),
        ("[[0, 0, 0]] * 3", "computed"),
        ("[[0, 0, 0] for _ in range(3)]", "is no row"),
        ("[[0, 0, 0], middle, [0, 0, 0]]", "is no row"),
        ("[[0, 0, 0], [], [0, 0, 0]]", "is no row"),
        ("[[0, 0, 0], [0, 0, 0], [0, O, 0]]", "`O` is no tile"),
        ("['....', '....', 'XXX.']", "`X` is no tile"),
        ("0,0,0\n0,,0\n0,0,0", "this cell is empty"),
        (",0,0,0\n0,0,0,\n0,0,0,", "this cell is empty"),
        ("000\n000\n\n000\n000", "two boards"),
        ("000\nand\n000\n000", "two boards"),
        ("000\n000\n[[0,0,1],[0,0,0]]", "two boards"),
        ("xxx.\n....\n....", "`x` is no tile"),
        ("board: 0 0 0\n0 0 0\n0 0 0", "no tile"),
        ("0 0 0\n0 0 0\n0 0", "row 3 has 2 cells"),
        ("3\n0 0 0\n0 0 0", "the first line says 3"),
        ("R R . .\n. . . .\n# # .xG", "no tile"),
        ("hello", "there is no board here"),
    ]);
}

#[test]
fn limits_are_named() {
    let (wide, side) = ("0".repeat(1025), "limit of 1024 cells a side");
    assert_refused(&[
        (&wide, side),
        (&"000\n".repeat(1025), side),
        (&format!("Level(map: [\"{wide}\"])"), side),
        (&format!("Level(grid: [{}])", "[0,0,0],".repeat(1025)), side),
        (&format!("[{}]", "[0,0,0],".repeat(1025)), side),
        (&"[".repeat(1 << 20), "nested too deep"),
        (&format!("Level(map: {}", "[".repeat(1 << 20)), "nested too deep"),
        (&" ".repeat((16 << 20) + 1), "limit of 16 MiB"),
    ]);
}

#[test]
fn a_huge_line_gets_a_short_message_with_its_true_column() {
    let error =
        Level::parse(&format!("{}[[0,0,0],[0,2,0]]{}", " ".repeat(100_000), "x".repeat(100_000)))
            .unwrap_err();
    let report = error.report("a.txt");
    assert!(report.len() < 400 && report.contains("a.txt:1:100013\n"), "{report}");
}

#[test]
fn other_encodings_are_refused_at_the_first_bad_byte() {
    let error = Level::from_bytes(b"Level(\n name: \"Zo\xeb\", map: [\"RR.G\"])").unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(11)));
    assert!(error.message().contains("save the file as UTF-8"));
}

#[test]
fn a_share_code_notices_every_cut_and_every_wrong_letter() {
    let code = level(&["RR.#", "#...", "G.#."]).to_share_code();
    for at in "pb1-".len()..code.len() {
        let wrong = format!(
            "{}{}{}",
            &code[..at],
            if &code[at..=at] == "A" { "B" } else { "A" },
            &code[at + 1..]
        );
        assert_refused(&[(&code[..at], "cut short or damaged"), (&wrong, "cut short or damaged")]);
    }
    assert_refused(&[(&code.replace("pb1-", "pb3-"), "needs a newer Pivotbot")]);
}
