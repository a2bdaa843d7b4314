//! Parses a level file. Serde reads the values, and an [`Outline`] says where each one is, so that
//! an error can point at the very cell.

use std::ops::Range;

use serde::Deserialize;

use super::optional_fields::optional_fields;
use crate::level::{
    Metadata,
    board_builder::{AllowedPieces, BoardBuilder, ValidatedLevel},
    error::SpanError,
    glyphs::{WrittenCell, cell_per_char, not_a_tile},
    ron_syntax::{Outline, RonItem, TokenKind, Tokens, blank_extras, explain_error, ron_options},
    version::{VERSION_WITH_CLUE, latest_version},
};

/// The fields of a level file. It must have either `map` or `grid`.
#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFields {
    version: Option<u64>,
    name: Option<String>,
    author: Option<String>,
    note: Option<String>,
    clue: Option<String>,
    solution: Option<String>,
    challenge: Option<bool>,
    /// The board as rows of glyphs.
    map: Option<Vec<String>>,
    /// The board as rows of 0 for floor and 1 for wall.
    grid: Option<Vec<Vec<i64>>>,
}

/// Parses one `Level(…)`. `item` says whether it is a whole file or a part of a pack.
pub(in crate::level) fn read(source: &str, item: RonItem) -> Result<ValidatedLevel, SpanError> {
    let source = &*blank_extras(source);
    let outline = Outline::of_level(source)?;
    // A newer file may have fields and tiles that are unknown here, so this check comes first.
    if let Some(version) = outline.version()
        && version.number > latest_version().into()
    {
        return Err(needs_newer_program(version.span));
    }
    let fields: LevelFields =
        ron_options().from_str(source).map_err(|error| explain_error(source, &error, item))?;

    let mut builder = BoardBuilder::new(allowed_pieces(fields.version, &outline)?);
    let board_key = match (&fields.map, &fields.grid) {
        (Some(map), None) => {
            for (row, span) in map.iter().zip(row_spans(&outline, "map")) {
                push_map_row(&mut builder, source, row, span)?;
            }
            "map"
        }
        (None, Some(grid)) => {
            for (row, span) in grid.iter().zip(row_spans(&outline, "grid")) {
                push_grid_row(&mut builder, source, row, span)?;
            }
            "grid"
        }
        (Some(_), Some(_)) => {
            let message = "give one of `map` and `grid`, not both";
            return Err(SpanError::at(key_span(&outline, "grid"), message));
        }
        (None, None) => {
            let bracket = outline.open_bracket..outline.open_bracket + 1;
            let help = r#"give it a `map`, such as `map: ["RR.", "..G"]`"#;
            return Err(SpanError::at(bracket, "the level has no board").help(help));
        }
    };
    let metadata = Metadata {
        name: fields.name.unwrap_or_default(),
        author: fields.author.unwrap_or_default(),
        note: fields.note.unwrap_or_default(),
        clue: fields.clue.unwrap_or_default(),
        solution: fields.solution.unwrap_or_default(),
        is_challenge: fields.challenge.unwrap_or_default(),
    };
    builder.finish(key_span(&outline, board_key), metadata)
}

/// Checks that the file's `version` has all of its fields, and returns the pieces that it allows.
fn allowed_pieces(version: Option<u64>, outline: &Outline) -> Result<AllowedPieces, SpanError> {
    let Some(version) = version else {
        return Ok(AllowedPieces::All);
    };
    let span = key_span(outline, "version");
    if version == 0 {
        return Err(SpanError::at(span, "there is no version 0").help("write 1"));
    }
    if version > latest_version().into() {
        return Err(needs_newer_program(span));
    }
    if version < VERSION_WITH_CLUE.into() {
        refuse_optional_fields(version, outline)?;
    }
    Ok(AllowedPieces::UpToVersion(version as u32))
}

fn refuse_optional_fields(version: u64, outline: &Outline) -> Result<(), SpanError> {
    for key in optional_fields(&Metadata::default()).map(|field| field.key) {
        if let Some(field) = outline.field(key) {
            let message = format!("version {version} has no `{key}`");
            let help =
                format!("write `version: {VERSION_WITH_CLUE}` in place of `version: {version}`");
            return Err(SpanError::at(field.key.clone(), message).help(help));
        }
    }
    Ok(())
}

fn needs_newer_program(span: Range<usize>) -> SpanError {
    SpanError::at(span, "the level needs a newer Pivotbot")
        .help(format!("this one reads version {}", latest_version()))
}

/// Where the name of the field `key` is, or the start of the file if it has no such field.
fn key_span(outline: &Outline, key: &str) -> Range<usize> {
    outline.field(key).map_or(0..0, |field| field.key.clone())
}

/// Where each row of the field `key` is.
fn row_spans<'a>(outline: &'a Outline, key: &str) -> &'a [Range<usize>] {
    match outline.field(key) {
        Some(field) => &field.items,
        None => &[],
    }
}

/// Adds a row of `map`, whose string is at `span`.
fn push_map_row(
    builder: &mut BoardBuilder,
    source: &str,
    row: &str,
    span: &Range<usize>,
) -> Result<(), SpanError> {
    if let Some(quote) = source[span.clone()].find('"') {
        let row_start = span.start + quote + 1;
        if source[row_start..].starts_with(row) {
            return builder.push_row(span.clone(), cell_per_char(row, row_start));
        }
    }
    // The row has escapes, so its cells have no exact places. An error points at the whole row.
    let cells = cell_per_char(row, 0).map(|cell| WrittenCell { span: span.clone(), ..cell });
    builder.push_row(span.clone(), cells)
}

/// Adds a row of `grid`, whose list is at `span`.
fn push_grid_row(
    builder: &mut BoardBuilder,
    source: &str,
    row: &[i64],
    span: &Range<usize>,
) -> Result<(), SpanError> {
    let numbers =
        Tokens::within(source, span.clone()).filter(|token| token.kind == TokenKind::Word);
    let mut cells = Vec::new();
    for (value, token) in row.iter().zip(numbers) {
        let text = match value {
            0 => "0",
            1 => "1",
            _ => return Err(not_a_tile(&value.to_string(), token.span)),
        };
        cells.push(WrittenCell { text, span: token.span });
    }
    builder.push_row(span.clone(), cells)
}
