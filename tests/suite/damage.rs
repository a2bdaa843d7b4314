//! A board with one damaged row is that board's size or an error, never a smaller board.

use pivotbot::Level;
use proptest::{prelude::*, sample::select, test_runner::Config};

use crate::support::seeded;

/// Before the board, before a row, between cells, after a row, between rows, and after the board.
const LAYOUTS: [[&str; 6]; 27] = [
    ["", "", "", "", "\n", "\n"],
    ["", "", "", "", "\n\n", ""],
    ["My level\n", "  ", "", "", "\n", "\nHave fun"],
    ["```\n", "", "", "", "\n", "\n```"],
    ["b = \"\"\"", "", "", "", "\n", "\"\"\""],
    ["s = \"", "", "", "", "\\n", "\""],
    ["", "", " ", "", "\n", "\n"],
    ["Input\n", "", " ", "", "\n", "\nOutput\n7"],
    ["", "", " ", "  // a row", "\n", "\n"],
    ["", "", ",", "", "\r\n", "\r\n"],
    ["", "", ";", "", "\n", ""],
    ["", "", "\t", "", "\n", "\n"],
    ["", "\"", "\",\"", "\"", "\n", "\n"],
    ["", "| ", " | ", " |", "\n", "\n"],
    ["[", "[", ",", "]", ",", "]"],
    ["board = [\n", "  [", ", ", "],", "\n", "\n]"],
    ["[", "[", " ", "]", "\n ", "]"],
    ["int main() {\n  solution({", "{", ", ", "}", ",\n    ", "});\n}"],
    ["(", "(", ", ", ")", ", ", ")"],
    ["listOf(\n", "  listOf(", ", ", ")", ",\n", "\n)"],
    ["[", "'", "", "'", ", ", "]"],
    ["map = [\n", "  \"", "", "\",", "\n", "\n]"],
    ["", "[", ", ", "]", "\n", "\n"],
    ["A = [", "", " ", "", "; ", "];"],
    ["# b = [", "[", ", ", "]", ",\n#      ", "]"],
    ["<table>", "<tr><td>", "</td><td>", "</td></tr>", "\n", "</table>"],
    ["Level(map: [\n", "  \"", "", "\",", "\n", "\n])"],
];

/// Keys near those of the tiles, with and without Shift; look-alikes; and what autocorrect puts in.
const STRAYS: [&str; 44] = [
    "X", "x", "O", "o", "l", "I", "p", "q", "e", "t", "f", "h", "9", "3", "7", "-", "_", ",", "/",
    ">", ":", ";", "!", "@", "%", "+", "?", "(", ")", "[", "]", "'", "\"", "`", "|", "\\", " ",
    "…", "–", "·", "。", "ㅐ", "”", "０",
];

type Cells = Vec<Vec<&'static str>>;

fn written(
    cells: &Cells,
    [before, open, between, close, between_rows, after]: [&str; 6],
) -> String {
    let rows: Vec<String> =
        cells.iter().map(|row| format!("{open}{}{close}", row.join(between))).collect();
    format!("{before}{}{after}", rows.join(between_rows))
}

fn boards() -> impl Strategy<Value = Cells> {
    (2..7_usize, 3..8_usize, any::<bool>(), any::<u64>()).prop_map(
        |(height, width, is_drawn, bits)| {
            let [floor, wall] = if is_drawn { [".", "#"] } else { ["0", "1"] };
            let cell = |at: usize| match at {
                0 | 1 => {
                    if is_drawn {
                        "R"
                    } else {
                        floor
                    }
                }
                _ if at == width * height - 1 => {
                    if is_drawn {
                        "G"
                    } else {
                        floor
                    }
                }
                _ => {
                    if bits >> at & 3 == 3 {
                        wall
                    } else {
                        floor
                    }
                }
            };
            (0..height)
                .map(|row| (0..width).map(|column| cell(row * width + column)).collect())
                .collect()
        },
    )
}

proptest! {
    #![proptest_config(Config { max_global_rejects: 30_000, ..seeded(40_000) })]

    #[test]
    fn no_damage_to_one_row_gives_a_smaller_board(
        mut cells in boards(),
        layout in select(&LAYOUTS[..]),
        row in select(&[0, 0, 1, 2, 9, 9][..]),
        hit in prop_oneof![Just(u8::MAX), any::<u8>()],
        strays in prop_oneof![select(&STRAYS[..]).prop_map(|it| [it; 2]), [select(&STRAYS[..]), select(&STRAYS[..])]],
    ) {
        let size = |text: &str| Level::parse(text).map(|level| (level.width(), level.height()));
        let (whole, row) = ((cells[0].len(), cells.len()), row.min(cells.len() - 1));
        prop_assert_eq!(size(&written(&cells, layout)), Ok(whole), "{}", written(&cells, layout));
        for (column, cell) in cells[row].iter_mut().enumerate().filter(|(column, _)| hit >> column & 1 == 1) {
            *cell = strays[column % 2];
        }
        // Even to a person, a word or a title's underline is no row, nor is a line of signs that set rows apart.
        let count = |signs: &str| cells[row].iter().filter(|cell| signs.contains(**cell)).count();
        let is_word = strays[0] != strays[1] && strays.concat().chars().all(char::is_alphabetic) && layout[2].is_empty();
        let is_underline = count("-+: ,;|'\"”`") == whole.0 && layout[0].starts_with(char::is_alphabetic);
        prop_assume!(!is_word && !is_underline && count(" ,;|'\"”`()[]") <= 1);
        let text = written(&cells, layout);
        prop_assert!(size(&text).is_err() || size(&text) == Ok(whole), "{}", text);
    }
}
