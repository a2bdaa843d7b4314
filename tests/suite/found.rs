//! Tests with the kinds of file that people really have. No board may be cropped or invented, and a
//! refusal must give the true reason.

use std::fs;

use pivotbot::Level;

use crate::{
    refusals::assert_refused,
    support::{in_project, rows},
};

const NO_BOARD: &str = "there is no board here";

/// Parses `bytes`, and describes the result: the rows joined by `/`, a space and the name; or the error.
fn parse_and_describe(bytes: &[u8]) -> String {
    match Level::from_bytes(bytes) {
        Ok(level) => format!("{} {}", rows(&level).join("/"), level.name().unwrap_or_default()),
        Err(error) => error.to_string(),
    }
}

#[test]
fn each_found_file_gets_its_expected_result() {
    for (file, expected) in [
        ("last-row-x.txt", "line 4, column 1: `X` is not a tile"),
        ("hash-first-row.txt", "#..G/RR../.... "),
        ("pandas-two-rows.csv", "RR./..G "),
        ("no-board-ellipsis.md", NO_BOARD),
        ("no-board-pairs.py", NO_BOARD),
        ("no-board-return.cpp", NO_BOARD),
        ("at-signs.map", "line 6, column 3: `@` is not a tile"),
        ("blank-cells.tsv", "this cell is empty"),
        ("same-board-twice.py", "RR#/.../#.G "),
        ("only-board-commented.py", "RR#/.../#.G "),
        ("cp949-comment.cpp", "RR#/.../#.G "),
        ("ron-list-of-one.ron", "RR../##../###G Kept"),
        ("type-attribute.ron", "RR.G "),
        ("direction-marks.ron", "RR.G Old"),
        ("two-line-note.ron", "line 4, column 21: a comma is missing"),
        ("map-none.ron", "RR./.../..G "),
        ("fenced-level.txt", "RR../...G Gangway"),
        ("no-break-spaces.ron", "RR.G Pasted"),
        ("open-comment.ron", "line 3, column 5: this `/*` comment has no closing `*/`"),
        ("open-quote.ron", "line 1, column 13: this text has no closing quote"),
        ("two-levels.ron", "several levels go in a `Pack"),
        ("sokoban-one.xsb", "this is a Sokoban level"),
    ] {
        let bytes = fs::read(in_project("tests/cases/found").join(file)).unwrap();
        let actual = parse_and_describe(&bytes);
        assert!(actual.contains(expected), "{file}: {actual}");
    }
}

#[test]
fn a_board_is_found_in_notebooks_pages_comments_and_older_encodings() {
    let notebook = |cell: &str| {
        format!("{{\n \"cells\": [{{\"cell_type\": \"code\", {cell}}}],\n \"nbformat\": 4\n}}")
    };
    let texts = [
        notebook(r#""outputs": [{"text": ["[[1, 1, 1],\n", " [1, 1, 1]]"]}], "source": ["b = [[0,0,1],\n", "     [0,0,0],  # \uc544\n", "     [1,0,0]]"]"#),
        notebook(r##""source": "rows = [\"..#\",\n \"...\",\n \"#..\"]""##),
        notebook(r#""outputs": [{"text": ["0 0 1\n", "0 0 0\n", "1 0 0"]}], "source": ["show(load())"]"#),
        "&#91;&#91;0,&nbsp;0,&nbsp;1&#93;, [0,&#160;0,&#xa0;0], [1, 0, 0]]".into(),
        "vector&lt;string&gt; b = {&quot;..#&quot;, &quot;...&quot;, &quot;#..&quot;};".into(),
        "<p>0&nbsp;0&nbsp;1<br>\n0&nbsp;0&nbsp;0<br/>1&nbsp;0&nbsp;0</p>".into(),
        "<table class=\"a\">\n <tr>\n  <th></th>\n  <th>0</th><th>1</th><th>2</th>\n </tr>\n <tr><th>0</th>\n <td>0</td> <td>0</td> <td><b>1</b></td></tr>\n<tr><th>1<td>0<td>0<td>0<TR><th>2<td>1<td>0<td>0</table>".into(),
        "<table><tr><th>board</th><th>result</th></tr><tr><td>[[0,0,1],[0,0,0],[1,0,0]]</td><td>3</td></tr></table>".into(),
        "Level(map: [&quot;RR#&quot;, &quot;...&quot;, &quot;#.G&quot;])".into(),
        "int main() {\n  // solution({{0,0,1},  // top\n  //           {0,0,0},\n  //           {1,0,0}});\n}".into(),
        "/*\n * 0 0 1\n * 0 0 0\n * 1 0 0\n */\nint x = 0;".into(),
        "# 0 0 1\n# 0 0 0\n# 1 0 0\nprint(1)".into(),
        "/*\n * R R #\n * . . .\n * # . G\n */".into(),
        "char *rows =\n  \"001\\n\"\n  \"000\\n\"\n  \"100\\n\";".into(),
        "print(\"\"\"\nRR#\n...\n#.G\n\"\"\")".into(),
        "<html><style>p { margin: 0 0 0 }</style><script>if (a<b) go()</script><pre>001\n000\n100</pre></html>".into(),
        "# RR#\n# ...\n# #.G".into(),
        "main()  # [[0,0,1],[0,0,0],[1,0,0]]".into(),
        "001\n000\n100\n\nand again\n\nb = [[0,0,1],[0,0,0],[1,0,0]]".into(),
        "R R #  // top\n. . .  # middle\n# . G  // last".into(),
        ",a,b,c\n0,0,0,1\n1,0,0,0\n2,1,0,0".into(),
        "// A list.\n#![enable(implicit_some)]\n#![schema = \"a\"]\n[\u{202a}Level(map: [\"RR#\", \"...\", \"#.G\"]),\n]".into(),
    ];
    let in_older_encodings: [&[u8]; 3] = [
        b"# caf\xe9\nb = [[0,0,1],[0,0,0],[1,0,0]]",
        b"'''\x83\x5b\x95\x5c\x83\x7b'''\nb = [[0,0,1],  # \x83\x5d\r\n[0,0,0],[1,0,0]]",
        b"\xb9\xcc\xb7\xce\n001\n000\n100",
    ];
    for bytes in texts.iter().map(String::as_bytes).chain(in_older_encodings) {
        assert_eq!(parse_and_describe(bytes), "RR#/.../#.G ", "{}", bytes.escape_ascii());
    }
    assert!(
        parse_and_describe(b"000\n0\xd80\n000")
            .starts_with("line 2, column 2: this file is not valid UTF-8")
    );
}

#[test]
fn an_empty_corner_marks_the_labels_of_even_a_small_table() {
    for table in [
        ",0,1\n0,0,0\n1,0,0",
        "   0  1\n0  0  0\n1  0  0",
        "\t1\t2\n1\t0\t0\n2\t0\t0",
        ",a,b\n0,0,0\n1,0,0",
        ",0,1\n\n0,0,0\n1,0,0",
        ",0.0,1.0\n0.0,0.0,0.0\n1.0,0.0,0.0",
    ] {
        assert_eq!(parse_and_describe(table.as_bytes()), "RR/.G ", "{table}");
    }
}

#[test]
fn an_error_in_html_has_its_location_in_the_source() {
    let error = Level::parse(
        "<table>\n<tr><td>0</td><td>0</td><td>0</td></tr>\n<tr><td>0</td><td>X</td><td>0</td></tr>",
    )
    .unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(3), Some(19)));
}

#[test]
fn an_error_after_an_entity_or_an_escape_has_its_location_in_the_source() {
    let notebook = r#"{"cells": [{"source": ["b = [\"...\",\n", "\"...\", \".X.\"]"]}]}"#;
    for text in ["<p>0&nbsp;0&nbsp;0<br>0&nbsp;X&#32;0</p>", notebook] {
        let error = Level::parse(text).unwrap_err();
        assert_eq!(error.column(), text.find('X').map(|offset| offset + 1), "{text}");
    }
}

#[test]
fn directions_coordinates_and_code_are_not_taken_for_a_board() {
    assert_refused(&[
        "dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
        "[[0, 1], [1, 0], [0, -1], [-1, 0]]",
        "int dx[] = {0, 0, 1, 1};\nint dy[] = {0, 1, 0, 1};",
        "a = [0, 0, 1, -1]\nb = [1, -1, 0, 0]",
        "rotations = [[0, 0, 1, 0], [0, 1, 0, 0]]",
        "start = [[0, 0], [1, 0]]",
        "def f(b):\n    q = deque([(0, 0, 0), (0, 1, 0)])\n    x = [[0, 0], [1, 0]]\n    return 0",
        "dfs(0, 0, 0)\ndfs(0, 1, 0)",
        "return 0;",
        "It goes on\n\n...\n\nand on.",
        "version = '1.0.0'",
        "# visited = {(0, 0), (0, 1)}\npass",
    ].map(|text| (text, NO_BOARD)));
}

#[test]
fn a_line_that_could_be_a_row_is_refused_at_its_wrong_character() {
    assert_refused(&[
        ("XXXX\n....\n....", "`X` is not a tile"),
        ("....\n....\nOOO", "`O` is not a tile"),
        ("RR.\n…\n..G", "cut short"),
        ("//..\n....\n....", "`/` is not a tile"),
        ("0000\n----\n0000", "`-` is not a tile"),
        ("0 0 0\n0 0 0\n, , ,", "`,` is not a tile"),
        ("0,0,0\n,,\n0,0,0", "this cell is empty"),
        ("[[0 0 0]\n [0 0 0]\n [o o o]]", "`o` is not a tile"),
        ("[0, 0, 0]\n[0, 0, 0]\n[l, l, l]", "`l` is not a tile"),
        ("[0,0,0],[1\"0],[0,0,0]", "is not a row"),
        ("\t1\t0\t0\n0\t0\t0\t", "this cell is empty"),
        ("2010\n0000\n0000", "this one is 2"),
        ("0000\n0000\n210", "this one is 2"),
    ]);
}
