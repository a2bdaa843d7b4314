//! Where the fields and rows of a level file stand, for carets and for saving in place.

use std::ops::Range;

use super::tokens::{Kind, Token, Tokens};
use crate::{
    level::{error::SpanError, glyphs::too_large},
    puzzle::MAX_SIDE,
};

/// No level nests half as deep.
pub(super) const MAX_DEPTH: usize = 32;

pub(super) struct Field {
    pub key: Range<usize>,
    pub value: Range<usize>,
    /// The items of the value's outermost list: the rows, for a board.
    pub items: Vec<Range<usize>>,
}

pub(super) struct Outline<'a> {
    source: &'a str,
    /// Where the bracket of `Level(` is.
    pub open: usize,
    pub fields: Vec<Field>,
}

impl<'a> Outline<'a> {
    /// Also refuses what is past the limits, before ron spends time and memory on it.
    pub fn of(source: &'a str) -> Result<Self, SpanError> {
        Self::with_list_limit(source, MAX_SIDE)
    }

    /// Like [`of`](Self::of), for a text whose lists may have up to `max_items`.
    pub fn with_list_limit(source: &'a str, max_items: i32) -> Result<Self, SpanError> {
        let mut outline = Self { source, open: 0, fields: Vec::new() };
        // For each open bracket: whether it is a list's, and its commas so far.
        let mut open: Vec<(bool, i32)> = Vec::new();
        let mut before = Token { kind: Kind::Other, span: 0..0 };
        for token in Tokens::new(source) {
            if token.kind == Kind::Close {
                open.pop();
            }
            if let Some(&(_, commas)) = open.last()
                && commas >= max_items
                && token.kind != Kind::Close
            {
                return Err(too_large(token.span));
            }
            outline.note(&token, &before, &open);
            match (token.kind, open.last_mut()) {
                (Kind::Comma, Some((_, commas))) => *commas += 1,
                (Kind::Open, _) => open.push((&source[token.span.clone()] == "[", 0)),
                _ => {}
            }
            if open.len() > MAX_DEPTH {
                return Err(SpanError::at(
                    token.span,
                    "the brackets are nested too deep for a level",
                ));
            }
            before = token;
        }
        Ok(outline)
    }

    fn note(&mut self, token: &Token, before: &Token, open: &[(bool, i32)]) {
        let lists = open.iter().filter(|(is_list, _)| *is_list).count();
        match (token.kind, open.len()) {
            (Kind::Open, 0) => self.open = token.span.start,
            (Kind::Colon, 1) if self.fields.len() < MAX_SIDE as usize => {
                let value = token.span.end..token.span.end;
                self.fields.push(Field { key: before.span.clone(), value, items: Vec::new() });
            }
            (Kind::Comma, 1) | (_, 0) => {}
            (kind, depth) => {
                let Some(field) = self.fields.last_mut() else { return };
                if before.kind == Kind::Colon && depth == 1 {
                    field.value.start = token.span.start;
                }
                // Directly in the struct, what follows a comma is the next field's name.
                if depth > 1 || kind == Kind::Close || before.kind == Kind::Colon {
                    field.value.end = token.span.end;
                }
                let has_room = field.items.len() <= MAX_SIDE as usize;
                match (kind, field.items.last_mut()) {
                    (Kind::Close, Some(item)) if lists == 1 => item.end = token.span.end,
                    (Kind::Text | Kind::Open, _) if lists == 1 && has_room => {
                        field.items.push(token.span.clone());
                    }
                    _ => {}
                }
            }
        }
    }

    /// The `version` in any spelling that RON allows, such as `Some(2)`, and where it stands.
    pub fn version(&self) -> Option<(u64, Range<usize>)> {
        let span = self.field("version")?.value.clone();
        let version: Option<u64> = super::options().from_str(&self.source[span.clone()]).ok()?;
        Some((version?, span))
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| &self.source[field.key.clone()] == name)
    }
}
