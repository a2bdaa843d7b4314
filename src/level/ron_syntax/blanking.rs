//! Replaces with spaces what other tools add to a RON file: attributes at the top, a list round the
//! level, and invisible marks between tokens. Every other byte keeps its offset, so spans still fit
//! the original text.

use std::{borrow::Cow, ops::Range};

use super::tokens::{Token, TokenKind, Tokens};
use crate::level::printable::is_invisible;

/// The search for the `]` of an attribute gives up after this many tokens.
const MAX_ATTRIBUTE_TOKENS: usize = 64;

/// The offset after the attributes at the top, such as `#![enable(implicit_some)]`. It is 0 if there
/// are none.
pub(in crate::level) fn end_of_attributes(source: &str) -> usize {
    let mut tokens = Tokens::new(source);
    let mut end = 0;
    while tokens.by_ref().take(3).map(|token| token.text(source)).eq(["#", "!", "["]) {
        let mut contents = tokens.by_ref().take(MAX_ATTRIBUTE_TOKENS);
        let Some(close) = contents.find(|token| token.text(source) == "]") else {
            break;
        };
        end = close.span.end;
    }
    end
}

/// Returns `source` with spaces in place of its attributes, of the brackets of a list round the
/// level, and of invisible marks between tokens.
pub(in crate::level) fn blank_extras(source: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(source);
    let body_start = end_of_attributes(source);
    for token in Tokens::within(source, 0..body_start) {
        blank(&mut text, token.span);
    }
    blank_outer_list(&mut text, source, body_start);
    if source.contains(is_invisible) {
        blank_invisible_marks(&mut text, source);
    }
    text
}

/// Blanks a `[` that is the first token after `body_start`. If the last token is `]`, it blanks that
/// too, and a comma before it.
fn blank_outer_list(text: &mut Cow<str>, source: &str, body_start: usize) {
    let mut tokens = Tokens::starting_at(source, body_start);
    let Some(open) = tokens.next().filter(|token| token.text(source) == "[") else {
        return;
    };
    blank(text, open.span);

    let mut before_last: Option<Token> = None;
    let mut last: Option<Token> = None;
    for token in tokens {
        before_last = last.replace(token);
    }
    if let Some(before_last) = before_last
        && let Some(last) = last
        && last.text(source) == "]"
    {
        blank(text, last.span);
        if before_last.kind == TokenKind::Comma {
            blank(text, before_last.span);
        }
    }
}

/// Blanks the invisible marks that are not inside a token.
fn blank_invisible_marks(text: &mut Cow<str>, source: &str) {
    let mut gap_start = 0;
    for token in Tokens::new(source).chain([Token::empty_at(source.len())]) {
        for (offset, mark) in source[gap_start..token.span.start].match_indices(is_invisible) {
            let start = gap_start + offset;
            blank(text, start..start + mark.len());
        }
        gap_start = token.span.end;
    }
}

/// Replaces each byte at `span` with a space, except for line breaks.
fn blank(text: &mut Cow<str>, span: Range<usize>) {
    let bytes = text[span.clone()].bytes();
    let spaces: String = bytes.map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.to_mut().replace_range(span, &spaces);
}
