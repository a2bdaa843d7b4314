//! Finds where the fields of a RON struct are, and the items of their lists. Errors need that for
//! their carets, and saving needs it to edit a file in place.

use std::ops::Range;

use super::{
    ron_options,
    tokens::{Token, TokenKind, Tokens},
};
use crate::{
    level::{error::SpanError, limits::board_too_large},
    puzzle::MAX_SIDE,
};

/// How deep brackets may nest. A valid file does not nest half as deep.
pub(in crate::level) const MAX_DEPTH: usize = 32;
/// A limit on the fields, and on the items of a field, that are recorded. It bounds the memory.
const MAX_RECORDED: usize = MAX_SIDE as usize;

/// Where the parts of one `key: value` are.
pub(in crate::level) struct FieldSpans {
    pub key: Range<usize>,
    pub value: Range<usize>,
    /// The strings and lists in the value's outermost list. For a board, these are the rows.
    pub items: Vec<Range<usize>>,
}

/// The value of a `version` field.
pub(in crate::level) struct DeclaredVersion {
    pub number: u64,
    pub span: Range<usize>,
}

/// Where the fields of the outermost struct of a text are.
pub(in crate::level) struct Outline<'a> {
    source: &'a str,
    /// The offset of the struct's opening bracket.
    pub open_bracket: usize,
    pub fields: Vec<FieldSpans>,
}

/// A bracket that has not been closed yet.
struct OpenBracket {
    is_list: bool,
    /// The commas so far that are directly inside it.
    commas: i32,
}

impl<'a> Outline<'a> {
    /// Outlines a level. It refuses one that is past the limits, before the `ron` crate spends time
    /// and memory on it.
    pub fn of_level(source: &'a str) -> Result<Self, SpanError> {
        Self::with_list_limit(source, MAX_SIDE)
    }

    /// Outlines a text whose lists may have up to `max_items` items.
    pub fn with_list_limit(source: &'a str, max_items: i32) -> Result<Self, SpanError> {
        let mut outline = Self { source, open_bracket: 0, fields: Vec::new() };
        let mut brackets: Vec<OpenBracket> = Vec::new();
        let mut previous = Token::empty_at(0);
        for token in Tokens::new(source) {
            if token.kind == TokenKind::Close {
                brackets.pop();
            } else if brackets.last().is_some_and(|bracket| bracket.commas >= max_items) {
                return Err(board_too_large(token.span));
            }
            outline.record(&token, &previous, &brackets);
            if token.kind == TokenKind::Open {
                brackets.push(OpenBracket { is_list: token.text(source) == "[", commas: 0 });
            } else if token.kind == TokenKind::Comma
                && let Some(innermost) = brackets.last_mut()
            {
                innermost.commas += 1;
            }
            if brackets.len() > MAX_DEPTH {
                let message = "the brackets are nested too deep for a level";
                return Err(SpanError::at(token.span, message));
            }
            previous = token;
        }
        Ok(outline)
    }

    /// Records `token`, which is inside `brackets`. A bracket does not count as inside itself.
    fn record(&mut self, token: &Token, previous: &Token, brackets: &[OpenBracket]) {
        if brackets.is_empty() {
            if token.kind == TokenKind::Open {
                self.open_bracket = token.span.start;
            }
            return;
        }
        let is_directly_in_struct = brackets.len() == 1;
        if is_directly_in_struct && token.kind == TokenKind::Comma {
            return;
        }
        let begins_field = is_directly_in_struct && token.kind == TokenKind::Colon;
        if begins_field && self.fields.len() < MAX_RECORDED {
            let value = token.span.end..token.span.end;
            self.fields.push(FieldSpans { key: previous.span.clone(), value, items: Vec::new() });
        } else if let Some(field) = self.fields.last_mut() {
            field.extend_value(token, previous, is_directly_in_struct);
            let list_depth = brackets.iter().filter(|bracket| bracket.is_list).count();
            if list_depth == 1 {
                field.record_item(token);
            }
        }
    }

    /// Parses the `version` field in any spelling that RON allows, such as `Some(2)`.
    pub fn version(&self) -> Option<DeclaredVersion> {
        let span = self.field("version")?.value.clone();
        let number: Option<u64> = ron_options().from_str(&self.source[span.clone()]).ok()?;
        Some(DeclaredVersion { number: number?, span })
    }

    /// The first field that is called `name`.
    pub fn field(&self, name: &str) -> Option<&FieldSpans> {
        self.fields.iter().find(|field| &self.source[field.key.clone()] == name)
    }
}

impl FieldSpans {
    /// Extends the value over `token`, unless that is the key of the next field.
    fn extend_value(&mut self, token: &Token, previous: &Token, is_directly_in_struct: bool) {
        let follows_colon = previous.kind == TokenKind::Colon;
        if is_directly_in_struct && follows_colon {
            self.value.start = token.span.start;
        }
        if !is_directly_in_struct || follows_colon || token.kind == TokenKind::Close {
            self.value.end = token.span.end;
        }
    }

    /// Begins or ends an item at `token`, which is inside exactly one list.
    fn record_item(&mut self, token: &Token) {
        match token.kind {
            TokenKind::String | TokenKind::Open if self.items.len() <= MAX_RECORDED => {
                self.items.push(token.span.clone());
            }
            TokenKind::Close => {
                if let Some(item) = self.items.last_mut() {
                    item.end = token.span.end;
                }
            }
            _ => {}
        }
    }
}
