//! Replaces with spaces what other tools add to a RON file: attributes at the top, a list round the
//! level, and invisible marks or no-break spaces between tokens. Every other byte keeps its offset, so spans still fit
//! the original text.

use std::{borrow::Cow, iter, ops::Range};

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
/// level, and of odd spaces between tokens.
pub(in crate::level) fn blank_extras(source: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(source);
    let body_start = end_of_attributes(source);
    for token in Tokens::within(source, 0..body_start) {
        blank(&mut text, token.span);
    }
    blank_outer_list(&mut text, source, body_start);
    if source.contains(is_odd_space) {
        return blank_odd_spaces(&text).into();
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

/// Whether `character` looks like white space or like nothing, but is not white space to RON.
fn is_odd_space(character: char) -> bool {
    !character.is_ascii() && (character.is_whitespace() || is_invisible(character))
}

/// Blanks the odd spaces that are not inside a token.
fn blank_odd_spaces(source: &str) -> String {
    let mut text = String::with_capacity(source.len());
    for token in Tokens::new(source).chain([Token::empty_at(source.len())]) {
        for character in source[text.len()..token.span.start].chars() {
            if is_odd_space(character) {
                text.extend(iter::repeat_n(' ', character.len_utf8()));
            } else {
                text.push(character);
            }
        }
        text += token.text(source);
    }
    text
}

/// Replaces each byte at `span` with a space, except for line breaks.
fn blank(text: &mut Cow<str>, span: Range<usize>) {
    let bytes = text[span.clone()].bytes();
    let spaces: String = bytes.map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.to_mut().replace_range(span, &spaces);
}
