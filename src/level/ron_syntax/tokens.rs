//! Splits RON into tokens, to find where things are. It never fails: the `ron` crate finds the errors.

use std::ops::Range;

use crate::level::printable::is_invisible;

/// The kinds of token that matter for finding fields and lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::level) enum TokenKind {
    /// `(`, `[` or `{`.
    Open,
    /// `)`, `]` or `}`.
    Close,
    Comma,
    Colon,
    /// A name or a number.
    Word,
    /// A string with its quotes. One that is not closed runs to the end of the source.
    String,
    /// Any other single character.
    Other,
}

/// One token of the source.
#[derive(Clone, Debug)]
pub(in crate::level) struct Token {
    pub kind: TokenKind,
    pub span: Range<usize>,
}

impl Token {
    /// A token of no length at `offset`, for use before the first token or after the last.
    pub fn empty_at(offset: usize) -> Self {
        Self { kind: TokenKind::Other, span: offset..offset }
    }

    /// The text of the token in `source`.
    pub fn text<'a>(&self, source: &'a str) -> &'a str {
        &source[self.span.clone()]
    }

    /// Whether it is a string that has a line break in it.
    pub fn is_multiline_string(&self, source: &str) -> bool {
        self.kind == TokenKind::String && self.text(source).contains('\n')
    }
}

/// An iterator over the tokens of a text. It skips white space and comments.
pub(in crate::level) struct Tokens<'a> {
    source: &'a str,
    /// The offset of the first byte that has not been read.
    offset: usize,
}

impl<'a> Tokens<'a> {
    /// Iterates over all of `source`.
    pub fn new(source: &'a str) -> Self {
        Self::starting_at(source, 0)
    }

    /// Iterates from byte `offset` to the end of `source`.
    pub fn starting_at(source: &'a str, offset: usize) -> Self {
        Self { source, offset }
    }

    /// Iterates over the bytes at `span`. The tokens' spans count from the start of `source`.
    pub fn within(source: &'a str, span: Range<usize>) -> Self {
        Self::starting_at(&source[..span.end], span.start)
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let rest = self.source[self.offset..].trim_start_matches(is_blank);
            if rest.is_empty() {
                return None;
            }
            let start = self.source.len() - rest.len();
            if let Some(length) = comment_length(rest) {
                self.offset = start + length;
                continue;
            }
            let token = token_at(rest, start);
            self.offset = token.span.end;
            return Some(token);
        }
    }
}

/// Whether `source` has a comment.
pub(in crate::level) fn has_comments(source: &str) -> bool {
    // Between tokens there are only comments and white space, so a `/` there is in a comment.
    let mut gap_start = 0;
    for token in Tokens::new(source) {
        if source[gap_start..token.span.start].contains('/') {
            return true;
        }
        gap_start = token.span.end;
    }
    source[gap_start..].contains('/')
}

/// The offset of the `/*` that is never closed, if there is one. It can only follow the last token.
pub(super) fn unclosed_comment(source: &str) -> Option<usize> {
    let mut rest = &source[Tokens::new(source).last().map_or(0, |token| token.span.end)..];
    loop {
        rest = rest.trim_start_matches(is_blank);
        if rest.starts_with("/*") && block_comment_length(rest.as_bytes()).is_none() {
            return Some(source.len() - rest.len());
        }
        rest = &rest[comment_length(rest)?..];
    }
}

/// The token that `text` begins with. `text` is not empty, and begins at byte `start` of the source.
fn token_at(text: &str, start: usize) -> Token {
    let token = |kind: TokenKind, length: usize| Token { kind, span: start..start + length };
    match text.as_bytes()[0] {
        b'(' | b'[' | b'{' => token(TokenKind::Open, 1),
        b')' | b']' | b'}' => token(TokenKind::Close, 1),
        b',' => token(TokenKind::Comma, 1),
        b':' => token(TokenKind::Colon, 1),
        b'"' => token(TokenKind::String, string_length(text.as_bytes())),
        _ => {
            if let Some(length) = raw_string_length(text) {
                return token(TokenKind::String, length);
            }
            match text.find(|character| !is_word_char(character)).unwrap_or(text.len()) {
                0 => token(TokenKind::Other, text.ceil_char_boundary(1)),
                length => token(TokenKind::Word, length),
            }
        }
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

fn is_word_char(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-' | '+')
}

/// The length of the comment that `text` begins with, if it begins with one.
fn comment_length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b'/', b'/', ..] => Some(text.find('\n').unwrap_or(text.len())),
        [b'/', b'*', ..] => Some(block_comment_length(text.as_bytes()).unwrap_or(text.len())),
        _ => None,
    }
}

/// The length of the `/* … */` that `text` begins with. Such comments nest. `None` if it is not closed.
fn block_comment_length(text: &[u8]) -> Option<usize> {
    let mut depth = 1;
    let mut length = "/*".len();
    while depth > 0 && length < text.len() {
        match text[length..] {
            [b'/', b'*', ..] => {
                depth += 1;
                length += 2;
            }
            [b'*', b'/', ..] => {
                depth -= 1;
                length += 2;
            }
            _ => length += 1,
        }
    }
    (depth == 0).then_some(length)
}

/// The length, with both quotes, of the string that `text` begins with.
fn string_length(text: &[u8]) -> usize {
    let mut offset = 1;
    while offset < text.len() && text[offset] != b'"' {
        let is_escape = text[offset] == b'\\';
        offset += if is_escape { 2 } else { 1 };
    }
    text.len().min(offset + 1)
}

/// The length of the raw string, such as `r#"…"#`, that `text` begins with, if it begins with one.
fn raw_string_length(text: &str) -> Option<usize> {
    let after_r = text.strip_prefix('r')?;
    let hash_count = after_r.bytes().take_while(|&byte| byte == b'#').count();
    let body = after_r[hash_count..].strip_prefix('"')?;
    let opening_length = text.len() - body.len();
    let closing = format!("\"{}", "#".repeat(hash_count));
    match body.find(&closing) {
        Some(body_length) => Some(opening_length + body_length + closing.len()),
        None => Some(text.len()),
    }
}
