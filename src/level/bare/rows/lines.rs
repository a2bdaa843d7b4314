//! Finds rows that each have a line, as in a table, a drawing, or the input for an online judge.

use self::LineKind::{Blank, Row, Skipped, Text};
use super::{labels, shape};
use crate::level::{
    bare::{Candidate, cells},
    error::SpanError,
    limits::board_too_large,
    source::{Source, static_regex},
};

/// Room for the largest board double-spaced, with a long program round it.
const MAX_LINES: usize = 1 << 15;
/// No row of the widest board is longer, however it is written.
const MAX_ROW_BYTES: usize = 1 << 17;

#[derive(Clone, Copy, PartialEq)]
enum LineKind {
    Row,
    Text,
    Blank,
    /// A comment, a rule or a table's empty row. It does not part the rows above it from those below it.
    Skipped,
}

struct Line<'a> {
    kind: LineKind,
    /// A row that is known by its tiles is without its comment. Any other line is whole.
    text: &'a str,
}

/// Finds the candidates that are outside those in `taken`, which are in order.
pub(super) fn find<'a>(
    source: Source<'a>,
    taken: &[Candidate],
) -> Result<Vec<Candidate<'a>>, SpanError> {
    let mut lines = classify_lines(source, taken)?;
    // Rows that all stand alone are one double-spaced board.
    let kinds: Vec<LineKind> =
        lines.iter().map(|line| line.kind).filter(|&kind| kind != Skipped).collect();
    let is_double_spaced = !kinds.windows(2).any(|pair| pair == [Row; 2]);
    for index in 1..lines.len().saturating_sub(1) {
        // The size, or the numbers of the columns, may stand a blank line above the rows.
        let is_first = index == 1 || lines[index - 2].kind != Row;
        let is_under_label =
            || is_first && labels::is_label(lines[index - 1].text, lines[index + 1].text);
        if lines[index].kind == Blank && (is_double_spaced || is_under_label()) {
            lines[index].kind = Skipped;
        }
    }
    add_damaged_rows(lines.iter_mut());
    add_damaged_rows(lines.iter_mut().rev());
    lines.retain(|line| line.kind != Skipped);

    let mut candidates = Vec::new();
    let mut title = "";
    for block in lines.chunk_by(|one, next| one.kind == next.kind) {
        let rows: Vec<&str> = block.iter().map(|line| line.text).collect();
        if block[0].kind == Row && !is_decoration(title, &rows) {
            candidates.push(labels::candidate_without_labels(source, title, &rows));
        }
        title = rows[rows.len() - 1];
    }
    Ok(candidates)
}

/// Whether `rows` are a banner of `#` in some program, or have the stars of a block comment.
fn is_decoration(title: &str, rows: &[&str]) -> bool {
    rows.iter().all(|row| row.trim().trim_start_matches('#').is_empty())
        || title.trim().starts_with("/*") && rows.iter().all(|row| row.trim().starts_with('*'))
}

/// Classifies each line. A line in `taken` counts as blank, and several empty lines count as one.
fn classify_lines<'a>(source: Source<'a>, taken: &[Candidate]) -> Result<Vec<Line<'a>>, SpanError> {
    let mut taken = taken.iter().map(|candidate| source.span(candidate.text)).peekable();
    let mut parts = Vec::new();
    split_at_strings(source.0, &mut parts);
    let mut lines: Vec<Line> = Vec::new();
    for text in parts.iter().flat_map(|part| part.split('\n')).flat_map(|line| line.split("\\n")) {
        let span = source.span(text);
        while taken.next_if(|taken| taken.end <= span.start).is_some() {}
        let is_taken = taken.peek().is_some_and(|taken| taken.start < span.end);
        if !is_taken && !text.trim_matches(' ').is_empty() {
            lines.push(classify(text));
        } else if lines.last().is_some_and(|last| !last.text.is_empty()) {
            lines.push(Line { kind: Blank, text: &text[..0] });
        }
        let is_too_long =
            text.len() > MAX_ROW_BYTES && lines.last().is_some_and(|last| last.kind == Row);
        if is_too_long || lines.len() > MAX_LINES {
            return Err(board_too_large(span));
        }
    }
    Ok(lines)
}

/// Splits `text` where a string of code or a code fence begins or ends, since a row may do so too.
/// A quote alone splits nothing, because it may be a stray in a row.
fn split_at_strings<'a>(text: &'a str, parts: &mut Vec<&'a str>) {
    let string = static_regex!(
        r#"(?msx) (^[^\n"'`]* [=(]\ *[rf]?)? (""".*?"{3,4} | '{3}.*?'{3,4} | ```.*?`{3,4} | `[^`]+`)
        | ^[^\n"'`]* =\ ["']"#
    );
    let mut end = 0;
    for found in string.find_iter(text).take(MAX_LINES) {
        parts.push(&text[end..found.start()]);
        end = found.end();
        // This drops the code that leads to the string, such as `rows = `.
        let quoted = found.as_str().trim_start_matches(|sign| !"\"'`".contains(sign));
        let quotes = if quoted.get(..1) == quoted.get(1..2) { 3 } else { 1 };
        if let Some(inside) = quoted.get(quotes..quoted.len() - quotes) {
            // A fence may name a language.
            let name = static_regex!("^```[a-z]+\n").find(quoted).map_or(0, |name| name.len() - 4);
            split_at_strings(&inside[name..], parts);
        }
    }
    parts.push(&text[end..]);
}

fn classify(line: &str) -> Line<'_> {
    let code = without_comment(line);
    // A backslash at the end continues a string on the next line.
    let row = code.strip_suffix('\\').unwrap_or(code);
    let kind = match cells::trim(row) {
        "" if code == line && !line.contains([',', ';', '\t']) => Blank,
        "" => return Line { kind: Skipped, text: line },
        _ if shape::is_rule(row) => Skipped,
        text if cells::is_row(text) || text == "…" => return Line { kind: Row, text: row },
        // A title in an older encoding, such as CP949, has no ASCII.
        text if text.contains('\u{fffd}')
            && !text.contains(|sign: char| sign.is_ascii_graphic()) =>
        {
            return Line { kind: Blank, text: &line[..0] };
        }
        _ => Text,
    };
    // In `x//x`, the slashes may be strays.
    Line { kind, text: if code.ends_with(' ') { code } else { line } }
}

/// `line` up to its comment. A `#` is a wall unless words follow it. Among walls drawn with `.` and `#`,
/// two spaces must come before a comment.
fn without_comment(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or(line);
    let is_word = |word: &str| {
        let has_letter =
            word.contains(|sign: char| sign.is_alphanumeric() && !"01RrGg".contains(sign));
        word.chars().count() > 1
            && (word.starts_with('[') || has_letter && !word.contains(['#', '.']))
    };
    for sign in static_regex!(r"#+\s").find_iter(line).take(64) {
        let before = &line[..sign.start()];
        let mut words = line[sign.end()..].split_whitespace().take(64).peekable();
        let is_drawn = before.contains('.') && !before.contains(['0', '1']);
        let is_wall =
            matches!(words.peek(), Some(&("." | "#"))) || is_drawn && !before.ends_with("  ");
        if !is_wall && words.any(is_word) {
            return before;
        }
    }
    line
}

/// Makes a row of each line that follows a valid row and has its shape.
fn add_damaged_rows<'a, 'b: 'a>(lines: impl Iterator<Item = &'a mut Line<'b>>) {
    let mut model = None;
    for line in lines {
        if line.kind == Row {
            // Held against a lone `0`, half of any program would be a row.
            let cells = cells::split(line.text);
            if cells.len() > 1 && cells.iter().all(|cell| cells::is_tile_or_piece(cell)) {
                model = Some(line.text);
            }
        } else if let Some(model) = model
            && (shape::has_shape_of(line.text, model)
                || shape::has_one_typo(line.text, model)
                || line.kind == Text && shape::resembles(line.text, model))
        {
            line.kind = Row;
        } else if line.kind != Skipped {
            model = None;
        }
    }
}
