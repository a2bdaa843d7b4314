//! Saves a level into the file that it came from. It edits only the values that differ, so the
//! author's comments and layout stay.

use std::ops::Range;

use super::{optional_fields::optional_fields, read::read};
use crate::level::{
    Level,
    format::begins_as_ron,
    ron_syntax::{
        FieldSpans, Outline, RonItem, TextEdit, TokenKind, Tokens, apply_edits, blank_extras,
        gap_before, insert_field, quoted,
    },
    text,
    version::FIRST_VERSION,
};

/// Returns the file `original`, edited to hold `level`.
///
/// Returns `None` if `original` is not a valid level in RON, or if the result would not parse back
/// to `level`.
pub(crate) fn rewrite(original: &str, level: &Level) -> Option<String> {
    let mut file = text::normalise(original).into_owned();
    let source = blank_extras(&file);
    let old = read(&source, RonItem::Level).ok()?.level;
    // Writing a pack comes here for each of its levels, and most are unchanged.
    if old == *level && begins_as_ron(&file) {
        return Some(text::with_line_endings_of(original, &file));
    }

    let edits = plan_edits(&source, &old, level)?;
    apply_edits(edits, &mut file);
    let file = text::with_line_endings_of(original, &file);
    let parses_back = Level::parse(&file).as_ref() == Ok(level);
    parses_back.then_some(file)
}

/// The edits that make `source`, which holds `old`, hold `new`.
fn plan_edits(source: &str, old: &Level, new: &Level) -> Option<Vec<TextEdit>> {
    let outline = Outline::of_level(source).ok()?;
    // A file may have both `map` and `grid`, if one of them is `None`.
    let field_with_rows = |key: &str| outline.field(key).filter(|field| !field.items.is_empty());
    let map = field_with_rows("map");
    let board = map.or_else(|| field_with_rows("grid"))?;

    let mut rewriter = LevelRewriter { source, outline: &outline, board, edits: Vec::new() };
    rewriter.edit_version(old, new)?;
    rewriter.edit_metadata(old, new)?;
    rewriter.edit_optional_fields(old, new)?;
    if old.puzzle != new.puzzle {
        if map.is_none() {
            rewriter.turn_grid_into_map();
        }
        // An unchanged row keeps its spelling, unless that could leave the start or a goal unmarked.
        let can_keep_rows = map.is_some() && rewriter.has_mark('R') && rewriter.has_mark('G');
        let old_rows = if can_keep_rows { old.puzzle.rows().collect() } else { Vec::new() };
        let new_rows: Vec<String> = new.puzzle.rows().collect();
        rewriter.edit_rows(&old_rows, &new_rows);
    }
    Some(rewriter.edits)
}

/// Collects the edits to one level file.
struct LevelRewriter<'a> {
    source: &'a str,
    outline: &'a Outline<'a>,
    /// The field that holds the rows: `map` or `grid`.
    board: &'a FieldSpans,
    edits: Vec<TextEdit>,
}

impl LevelRewriter<'_> {
    /// Sets `version`, if the new level needs another one than the old level.
    fn edit_version(&mut self, old: &Level, new: &Level) -> Option<()> {
        let version = new.format_version();
        if version == old.format_version() {
            return Some(());
        }
        if let Some(field) = self.outline.field("version") {
            self.edits.push(TextEdit::replace(field.value.clone(), version.to_string()));
        } else if version > FIRST_VERSION {
            let first_field = self.outline.fields.first()?;
            self.edits.push(insert_field(
                self.source,
                first_field,
                "version",
                &version.to_string(),
            )?);
        }
        Some(())
    }

    /// Sets the name, the author and the note, where they differ.
    fn edit_metadata(&mut self, old: &Level, new: &Level) -> Option<()> {
        for (old_field, new_field) in old.metadata.fields().into_iter().zip(new.metadata.fields()) {
            if old_field.value == new_field.value {
                continue;
            }
            self.set_field(new_field.key, &quoted(new_field.value))?;
        }
        Some(())
    }

    /// Sets or deletes each optional field that differs. If the version changes, it also deletes
    /// one that was empty already, because the new version may not have that field.
    fn edit_optional_fields(&mut self, old: &Level, new: &Level) -> Option<()> {
        let has_new_version = old.format_version() != new.format_version();
        let old_fields = optional_fields(&old.metadata);
        for (old_field, new_field) in old_fields.into_iter().zip(optional_fields(&new.metadata)) {
            let has_changed = old_field.value != new_field.value;
            match new_field.value {
                Some(value) if has_changed => self.set_field(new_field.key, &value)?,
                None if has_changed || has_new_version => self.delete_field(new_field.key),
                Some(_) | None => {}
            }
        }
        Some(())
    }

    /// Gives the field `key` this `value`, which is RON. A field that is missing goes before the board.
    fn set_field(&mut self, key: &str, value: &str) -> Option<()> {
        let edit = match self.outline.field(key) {
            Some(field) => TextEdit::replace(field.value.clone(), value),
            None => insert_field(self.source, self.board, key, value)?,
        };
        self.edits.push(edit);
        Some(())
    }

    fn delete_field(&mut self, key: &str) {
        if let Some(field) = self.outline.field(key) {
            self.delete_item(&(field.key.start..field.value.end));
        }
    }

    /// Renames `grid` to `map`, because rows are written as glyphs. A `map: None` becomes `grid: None`.
    fn turn_grid_into_map(&mut self) {
        self.edits.push(TextEdit::replace(self.board.key.clone(), "map"));
        if let Some(unused_map) = self.outline.field("map") {
            self.edits.push(TextEdit::replace(unused_map.key.clone(), "grid"));
        }
    }

    /// Whether a row of the file has the capital letter `mark`, in either case.
    fn has_mark(&self, mark: char) -> bool {
        self.board.items.iter().any(|span| {
            let inside_quotes = self.source[span.clone()].split('"').nth(1);
            inside_quotes.is_some_and(|row| row.to_uppercase().contains(mark))
        })
    }

    /// Replaces the rows one by one, so that the comments between them stay. A row that is the same
    /// in `old_rows` is not touched.
    fn edit_rows(&mut self, old_rows: &[String], new_rows: &[String]) {
        let row_spans = &self.board.items;
        for (index, span) in row_spans.iter().enumerate() {
            match new_rows.get(index) {
                Some(row) if old_rows.get(index) == Some(row) => {}
                Some(row) => self.edits.push(TextEdit::replace(span.clone(), format!("\"{row}\""))),
                None => self.delete_item(span),
            }
        }
        if let Some(last_row) = row_spans.last()
            && new_rows.len() > row_spans.len()
        {
            self.append_rows(last_row, &new_rows[row_spans.len()..]);
        }
    }

    /// Deletes the row or the field at `span` with its comma, and its line if nothing else is on it.
    fn delete_item(&mut self, span: &Range<usize>) {
        let comma = self.comma_after(span.end);
        let end = comma.as_ref().unwrap_or(span).end;
        let ends_its_line = self.source[end..].starts_with('\n');
        let before_indent = self.source[..span.start].trim_end_matches([' ', '\t']);
        let start = match before_indent.strip_suffix('\n') {
            Some(earlier_lines) if ends_its_line => earlier_lines.len(),
            _ => span.start,
        };
        self.edits.push(TextEdit::delete(start..span.end));
        if let Some(comma) = comma {
            self.edits.push(TextEdit::delete(comma));
        }
    }

    /// Adds `rows` after the row at `last_row`, and lines them up with it.
    fn append_rows(&mut self, last_row: &Range<usize>, rows: &[String]) {
        let mut offset = last_row.end;
        match self.comma_after(last_row.end) {
            Some(comma) => offset = comma.end,
            None => self.edits.push(TextEdit::insert(offset, ",")),
        }
        let gap = gap_before(self.source, last_row.start);
        // A comment at the end of the last row's line stays with that row.
        let rest_of_line = self.source[offset..].lines().next().unwrap_or_default();
        if gap.starts_with('\n') && rest_of_line.trim_start().starts_with("//") {
            offset += rest_of_line.len();
        }
        let added: String = rows.iter().map(|row| format!("{gap}\"{row}\",")).collect();
        self.edits.push(TextEdit::insert(offset, added));
    }

    /// The span of the first token after byte `offset`, if that is a comma.
    fn comma_after(&self, offset: usize) -> Option<Range<usize>> {
        let next = Tokens::starting_at(self.source, offset).next()?;
        (next.kind == TokenKind::Comma).then_some(next.span)
    }
}
