//! Just enough of RON's syntax to tell where things stand. It never fails; ron finds the faults.

use std::ops::Range;

use crate::level::text::is_invisible;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    Comma,
    Colon,
    /// A name or a number.
    Word,
    Text,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

/// The tokens of a text, without white space and comments.
pub(super) struct Tokens<'a> {
    source: &'a str,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, at: 0 }
    }

    pub fn within(source: &'a str, span: Range<usize>) -> Self {
        Self { source: &source[..span.end], at: span.start }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let rest = self.source[self.at..]
                .trim_start_matches(|it: char| it.is_whitespace() || is_invisible(it));
            let start = self.source.len() - rest.len();
            let (kind, length) = match rest.as_bytes() {
                [] => return None,
                [b'/', b'/', ..] => (None, rest.find('\n').unwrap_or(rest.len())),
                [b'/', b'*', ..] => (None, block_comment_length(rest.as_bytes())),
                [b'(' | b'[' | b'{', ..] => (Some(Kind::Open), 1),
                [b')' | b']' | b'}', ..] => (Some(Kind::Close), 1),
                [b',', ..] => (Some(Kind::Comma), 1),
                [b':', ..] => (Some(Kind::Colon), 1),
                [b'"', ..] => (Some(Kind::Text), string_length(rest.as_bytes())),
                _ => match raw_string_length(rest) {
                    Some(length) => (Some(Kind::Text), length),
                    None => match rest.find(|letter: char| !is_word_letter(letter)) {
                        Some(0) => (Some(Kind::Other), rest.ceil_char_boundary(1)),
                        length => (Some(Kind::Word), length.unwrap_or(rest.len())),
                    },
                },
            };
            self.at = start + length;
            if let Some(kind) = kind {
                return Some(Token { kind, span: start..self.at });
            }
        }
    }
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-' | '+')
}

/// Block comments nest.
fn block_comment_length(text: &[u8]) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        match text[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    at
}

fn string_length(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != b'"' {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}

fn raw_string_length(text: &str) -> Option<usize> {
    let hashes = text.strip_prefix('r')?.bytes().take_while(|&byte| byte == b'#').count();
    let body = text[1 + hashes..].strip_prefix('"')?;
    let end = format!("\"{}", "#".repeat(hashes));
    Some(text.len() - body.len() + body.find(&end).map_or(body.len(), |at| at + end.len()))
}
