//! Tests that a board with one damaged row is read at its full size or refused. It must never be read
//! as a smaller board.

use pivotbot::{Level, LevelError};
use proptest::{prelude::*, sample::select, test_runner::Config};

use crate::support::seeded;

/// A way to write a board: the text that goes round and between its cells.
#[derive(Clone, Copy, Debug)]
struct Spelling {
    before_board: &'static str,
    before_row: &'static str,
    between_cells: &'static str,
    after_row: &'static str,
    between_rows: &'static str,
    after_board: &'static str,
}

/// Each line has the fields of a [`Spelling`], in order.
const SPELLINGS: [[&str; 6]; 27] = [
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

/// Characters that end up in a board by mistake: keys near those of the tiles, with and without Shift;
/// characters that look like tiles; and what autocorrect inserts.
const STRAYS: [&str; 44] = [
    "X", "x", "O", "o", "l", "I", "p", "q", "e", "t", "f", "h", "9", "3", "7", "-", "_", ",", "/",
    ">", ":", ";", "!", "@", "%", "+", "?", "(", ")", "[", "]", "'", "\"", "`", "|", "\\", " ",
    "…", "–", "·", "。", "ㅐ", "”", "０",
];

/// The text of each cell, row by row.
type Cells = Vec<Vec<&'static str>>;

impl Spelling {
    fn write(self, cells: &Cells) -> String {
        let mut rows = Vec::new();
        for row in cells {
            rows.push(format!(
                "{}{}{}",
                self.before_row,
                row.join(self.between_cells),
                self.after_row
            ));
        }
        format!("{}{}{}", self.before_board, rows.join(self.between_rows), self.after_board)
    }
}

fn spellings() -> impl Strategy<Value = Spelling> {
    select(&SPELLINGS[..]).prop_map(
        |[before_board, before_row, between_cells, after_row, between_rows, after_board]| {
            Spelling {
                before_board,
                before_row,
                between_cells,
                after_row,
                between_rows,
                after_board,
            }
        },
    )
}

/// Valid boards of up to 7×6, written in glyphs or in digits.
fn boards() -> impl Strategy<Value = Cells> {
    (2..7_usize, 3..8_usize, any::<bool>(), any::<u64>()).prop_map(
        |(height, width, uses_glyphs, wall_bits)| board(width, height, uses_glyphs, wall_bits),
    )
}

/// A board with the start at the top left and the goal at the bottom right. `wall_bits` makes about
/// a quarter of the other cells walls.
fn board(width: usize, height: usize, uses_glyphs: bool, wall_bits: u64) -> Cells {
    let cell_at = |index: usize| {
        let (glyph, digit) = if index < 2 {
            ("R", "0")
        } else if index == width * height - 1 {
            ("G", "0")
        } else if (wall_bits >> index) & 0b11 == 0b11 {
            ("#", "1")
        } else {
            (".", "0")
        };
        if uses_glyphs { glyph } else { digit }
    };
    (0..height)
        .map(|row| (0..width).map(|column| cell_at(row * width + column)).collect())
        .collect()
}

/// The strays for the even and for the odd columns. Half of the time they are the same.
fn stray_pairs() -> impl Strategy<Value = [&'static str; 2]> {
    let stray = || select(&STRAYS[..]);
    prop_oneof![stray().prop_map(|stray| [stray; 2]), [stray(), stray()]]
}

/// Whether a person would still take the damaged `row` for a row. A word is none. Nor is the line
/// under a title, or a line of the signs that separate cells and rows.
fn still_looks_like_a_row(row: &[&str], strays: [&str; 2], spelling: Spelling) -> bool {
    let count_of = |signs: &str| row.iter().filter(|cell| signs.contains(**cell)).count();
    let are_different_letters =
        strays[0] != strays[1] && strays.concat().chars().all(char::is_alphabetic);
    let is_word = are_different_letters && spelling.between_cells.is_empty();
    let has_title = spelling.before_board.starts_with(char::is_alphabetic);
    let is_underline = has_title && count_of("-+: ,;|'\"”`") == row.len();
    let is_separators = count_of(" ,;|'\"”`()[]") > 1;
    !is_word && !is_underline && !is_separators
}

/// The width and the height of the level in `text`.
fn parsed_size(text: &str) -> Result<[usize; 2], LevelError> {
    Level::parse(text).map(|level| [level.width(), level.height()])
}

proptest! {
    #![proptest_config(Config { max_global_rejects: 30_000, ..seeded(40_000) })]

    #[test]
    fn no_damage_to_one_row_gives_a_smaller_board(
        mut cells in boards(),
        spelling in spellings(),
        // The first and the last row are the easiest to lose, so they come up most. 9 is the last.
        row in select(&[0, 0, 1, 2, 9, 9][..]),
        // One bit for each column.
        damaged_columns in prop_oneof![Just(u8::MAX), any::<u8>()],
        strays in stray_pairs(),
    ) {
        let full_size = [cells[0].len(), cells.len()];
        let intact = spelling.write(&cells);
        prop_assert_eq!(parsed_size(&intact), Ok(full_size), "{}", intact);

        let row = row.min(cells.len() - 1);
        for (column, cell) in cells[row].iter_mut().enumerate() {
            if damaged_columns & (1 << column) != 0 {
                *cell = strays[column % 2];
            }
        }
        prop_assume!(still_looks_like_a_row(&cells[row], strays, spelling));
        let damaged = spelling.write(&cells);
        if let Ok(size) = parsed_size(&damaged) {
            prop_assert_eq!(size, full_size, "{}", damaged);
        }
    }
}
