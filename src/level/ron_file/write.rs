//! Writing a level, afresh or into the file that it came from.

use std::ops::Range;

use super::{
    VERSION,
    dress::undressed,
    outline::{Field, Outline},
    tokens::{Kind, Tokens},
};
use crate::level::{Level, text};

pub(super) const INDENT: &str = "    ";

pub(crate) fn write(level: &Level) -> String {
    let mut file = String::from("Level(\n");
    if level.puzzle.board.has_pieces() {
        file += &format!("{INDENT}version: {VERSION},\n");
    }
    for (key, value) in level.metadata.fields().into_iter().filter(|(_, value)| !value.is_empty()) {
        file += &format!("{INDENT}{key}: {},\n", quoted(value));
    }
    file + &format!("{INDENT}map: {},\n)\n", map(level))
}

fn map(level: &Level) -> String {
    let rows: String =
        level.puzzle.rows().map(|row| format!("{INDENT}{INDENT}\"{row}\",\n")).collect();
    format!("[\n{rows}{INDENT}]")
}

/// A RON string that leaves letters of every script readable.
pub(super) fn quoted(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => letter.escape_default().to_string(),
        _ if text::printable_char(letter) != letter => letter.escape_default().to_string(),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

pub(super) type Edit = (Range<usize>, String);

/// The file `original` changed to hold `level`, with its comments and layout left as they are.
/// `None` if `original` is no valid level in RON, or if the result would not read back as `level`.
pub(crate) fn rewrite(original: &str, level: &Level) -> Option<String> {
    let mut file = text::normalise(original).into_owned();
    let source = undressed(&file);
    let old = super::read(&source).ok()?.level;
    let outline = Outline::of(&source).ok()?;
    let [map, grid] = ["map", "grid"].map(|name| outline.field(name));
    // The other may be there too, as `None`.
    let board = [map, grid].into_iter().flatten().find(|field| !field.items.is_empty())?;

    let mut edits: Vec<Edit> = Vec::new();
    let has_pieces = level.puzzle.board.has_pieces();
    match outline.field("version") {
        _ if has_pieces == old.puzzle.board.has_pieces() => {}
        Some(field) => {
            edits.push((field.value.clone(), if has_pieces { VERSION } else { 1 }.to_string()))
        }
        None if has_pieces => edits.push(new_field(
            &source,
            outline.fields.first()?,
            "version",
            &VERSION.to_string(),
        )?),
        None => {}
    }
    for ((key, was), (_, value)) in old.metadata.fields().into_iter().zip(level.metadata.fields()) {
        match outline.field(key) {
            _ if was == value => {}
            Some(field) => edits.push((field.value.clone(), quoted(value))),
            None => edits.push(new_field(&source, board, key, &quoted(value))?),
        }
    }
    if old.puzzle != level.puzzle {
        let is_grid = map.is_none_or(|map| map.items.is_empty());
        if is_grid {
            edits.push((board.key.clone(), "map".into()));
            edits.extend(map.map(|unused| (unused.key.clone(), "grid".into())));
        }
        edit_rows(&source, board, level, (!is_grid).then_some(&old), &mut edits);
    }

    apply(edits, &mut file);
    Some(text::in_style_of(original, &file)).filter(|file| Level::parse(file).as_ref() == Ok(level))
}

/// Makes `edits`, which do not overlap. Insertions at one place keep their order.
pub(super) fn apply(mut edits: Vec<Edit>, file: &mut String) {
    edits.sort_by_key(|(span, _)| span.start);
    for (span, replacement) in edits.into_iter().rev() {
        file.replace_range(span, &replacement);
    }
}

/// Puts a field before `next`, above the comments that introduce that one, which belong with it.
pub(super) fn new_field(source: &str, next: &Field, key: &str, value: &str) -> Option<Edit> {
    let at = Tokens::within(source, 0..next.key.start).last()?.span.end;
    let gap = gap_before(source, next.key.start);
    let line_end = source[at..next.key.start].find('\n').map(|newline| at + newline);
    let on_its_own_line = |&end: &usize| gap != " " && !source[at..end].contains("/*");
    let at = line_end.filter(on_its_own_line).unwrap_or(at);
    Some((at..at, format!("{gap}{key}: {value},")))
}

/// Replaces the rows one by one, so that the comments between them stay.
fn edit_rows(
    source: &str,
    board: &Field,
    level: &Level,
    old: Option<&Level>,
    edits: &mut Vec<Edit>,
) {
    // Rows may keep their spelling only if no start or goal is left unmarked by that.
    let marks = |letter: char| {
        board.items.iter().any(|row| {
            source[row.clone()]
                .split('"')
                .nth(1)
                .is_some_and(|row| row.to_uppercase().contains(letter))
        })
    };
    let old_rows: Vec<String> =
        old.filter(|_| marks('R') && marks('G')).iter().flat_map(|old| old.puzzle.rows()).collect();
    let rows: Vec<String> = level.puzzle.rows().collect();
    for (index, span) in board.items.iter().enumerate() {
        match rows.get(index) {
            Some(row) if old_rows.get(index) == Some(row) => {}
            Some(row) => edits.push((span.clone(), format!("\"{row}\""))),
            None => {
                let comma = comma_after(source, span.end);
                let alone = source[comma.as_ref().unwrap_or(span).end..].starts_with('\n');
                let blank = source[..span.start].trim_end_matches([' ', '\t']);
                let start = blank.strip_suffix('\n').filter(|_| alone).map_or(span.start, str::len);
                edits.push((start..span.end, String::new()));
                edits.extend(comma.map(|comma| (comma, String::new())));
            }
        }
    }
    if let Some(last) = board.items.last()
        && rows.len() > board.items.len()
    {
        let gap = gap_before(source, last.start);
        let more: String =
            rows[board.items.len()..].iter().map(|row| format!("{gap}\"{row}\",")).collect();
        let (at, comma) =
            comma_after(source, last.end).map_or((last.end, ","), |comma| (comma.end, ""));
        // A remark at the end of the last row's line stays with that row.
        let remark = source[at..].lines().next().filter(|rest| rest.trim_start().starts_with("//"));
        let end = at + remark.filter(|_| gap.starts_with('\n')).map_or(0, str::len);
        edits.push((at..at, comma.into()));
        edits.push((end..end, more));
    }
}

fn comma_after(source: &str, at: usize) -> Option<Range<usize>> {
    let next = Tokens::within(source, at..source.len()).next()?;
    (next.kind == Kind::Comma).then_some(next.span)
}

/// What to put before a new item so that it lines up with the one at `at`.
fn gap_before(source: &str, at: usize) -> String {
    match source[..at].rsplit_once('\n') {
        Some((_, indent)) if indent.trim().is_empty() => format!("\n{indent}"),
        _ => " ".into(),
    }
}
