//! The level file. Serde and ron read the values; [`outline`] knows where each one stands.

mod dress;
mod explain;
mod outline;
pub(super) mod pack;
mod tokens;
mod write;

use ron::{Options, extensions::Extensions};
use serde::Deserialize;

use self::{
    explain::Whole,
    outline::Outline,
    tokens::{Kind, Tokens},
};
pub(crate) use write::rewrite;
pub(super) use write::write;

use super::{
    Metadata, ParsedLevel,
    error::SpanError,
    glyphs::{Rows, letters, no_tile},
};

/// Version 2 has pits, crates, plates and doors, and is written only for levels that have one.
const VERSION: u64 = 2;
const FIELDS: [&str; 6] = ["version", "name", "author", "note", "map", "grid"];

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFile {
    version: Option<u64>,
    name: Option<String>,
    author: Option<String>,
    note: Option<String>,
    map: Option<Vec<String>>,
    grid: Option<Vec<Vec<i64>>>,
}

fn options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Whether anything but white space stands between the tokens of `source`.
pub(super) fn has_comments(source: &str) -> bool {
    let mut gap_start = 0;
    for token in Tokens::new(source) {
        if source[gap_start..token.span.start].contains('/') {
            return true;
        }
        gap_start = token.span.end;
    }
    source[gap_start..].contains('/')
}

/// The first few tokens after any attributes.
fn first_words(source: &str) -> Vec<&str> {
    let tokens = Tokens::within(source, dress::after_attributes(source)..source.len());
    tokens.take(5).map(|token| &source[token.span]).collect()
}

/// Whether `source` begins as a level or a pack in RON does.
pub(super) fn begins_as_ron(source: &str) -> bool {
    match first_words(source)[..] {
        ["Level" | "Pack", "(" | "{", ..]
        | ["Level"]
        | ["(", _, ":", _, ..]
        | ["[", "Level", "(", ..] => true,
        [_, "(", field, ":", ..] => FIELDS.contains(&field),
        // The fields without `Level(…)` round them. A bare board may well be labelled `grid:`.
        ["version" | "name" | "author" | "note", ":", ..] | ["map", ":", "[", ..] => true,
        _ => Tokens::new(source)
            .take(4)
            .map(|token| &source[token.span])
            .eq(["#", "!", "[", "enable"]),
    }
}

/// Whether the author meant `source` as RON, however broken it is.
pub(super) fn is_meant(source: &str) -> bool {
    // Something that is no RON, such as a `#` comment or a code fence, may stand before it.
    begins_as_ron(source) || source.lines().any(|line| line.trim_start().starts_with("Level("))
}

pub(super) fn read(source: &str) -> Result<ParsedLevel, SpanError> {
    read_as(source, Whole::Level)
}

fn read_as(source: &str, whole: Whole) -> Result<ParsedLevel, SpanError> {
    let source = &*dress::undressed(source);
    let outline = Outline::of(source)?;
    // A newer file may have fields and tiles that are unknown here, so this comes before the rest.
    if let Some((version, span)) = outline.version()
        && version > VERSION
    {
        return Err(newer(span));
    }
    let file: LevelFile =
        options().from_str(source).map_err(|error| explain::explain(source, &error, whole))?;
    let place_of = |name: &str| outline.field(name).map_or(0..0, |field| field.key.clone());
    match file.version {
        Some(0) => {
            return Err(SpanError::at(place_of("version"), "there is no version 0").help("write 1"));
        }
        Some(version) if version > VERSION => return Err(newer(place_of("version"))),
        _ => {}
    }

    let items = |name: &str| outline.field(name).map_or(&[][..], |field| &field.items);
    let mut rows = Rows::default();
    rows.piece_help =
        (file.version == Some(1)).then_some("write `version: 2` in place of `version: 1`");
    let board_field = match (&file.map, &file.grid) {
        (Some(map), None) => {
            for (row, span) in map.iter().zip(items("map")) {
                // A row with escapes is not in the source letter for letter: mark all of it.
                let offset = source[span.clone()].find('"').map(|quote| span.start + quote + 1);
                let offset = offset.filter(|&offset| source[offset..].starts_with(row.as_str()));
                let cells = letters(row, offset.unwrap_or(0)).map(|(cell, place)| {
                    (cell, if offset.is_some() { place } else { span.clone() })
                });
                rows.push(span.clone(), cells)?;
            }
            "map"
        }
        (None, Some(grid)) => {
            for (row, span) in grid.iter().zip(items("grid")) {
                let places = Tokens::within(source, span.clone())
                    .filter(|token| token.kind == Kind::Word)
                    .map(|token| token.span);
                let cells = row.iter().zip(places).map(|(value, place)| match value {
                    0 => Ok(("0", place)),
                    1 => Ok(("1", place)),
                    _ => Err(no_tile(&value.to_string(), place)),
                });
                rows.push(span.clone(), cells.collect::<Result<Vec<_>, _>>()?.into_iter())?;
            }
            "grid"
        }
        (Some(_), Some(_)) => {
            return Err(SpanError::at(place_of("grid"), "give one of `map` and `grid`, not both"));
        }
        (None, None) => {
            let help = r#"give it a `map`, such as `map: ["RR.", "..G"]`"#;
            return Err(
                SpanError::at(outline.open..outline.open + 1, "the level has no board").help(help)
            );
        }
    };
    let [name, author, note] = [file.name, file.author, file.note].map(Option::unwrap_or_default);
    rows.finish(place_of(board_field), Metadata { name, author, note })
}

fn newer(span: std::ops::Range<usize>) -> SpanError {
    SpanError::at(span, "the level needs a newer Pivotbot")
        .help(format!("this one reads version {VERSION}"))
}
