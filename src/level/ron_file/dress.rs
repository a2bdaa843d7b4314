//! What other tools put round a level and between its tokens.

use std::{borrow::Cow, ops::Range};

use super::tokens::{Kind, Token, Tokens};
use crate::level::text::is_invisible;

/// The end of the attributes at the top, such as `#![enable(implicit_some)]`.
pub(super) fn after_attributes(source: &str) -> usize {
    let (mut tokens, mut end) = (Tokens::new(source), 0);
    while tokens.by_ref().take(3).map(|token| &source[token.span]).eq(["#", "!", "["]) {
        let Some(close) = tokens.by_ref().take(64).find(|token| &source[token.span.clone()] == "]")
        else {
            break;
        };
        end = close.span.end;
    }
    end
}

/// `source` with spaces in place of its attributes, of a list round the level, and of invisible
/// marks between tokens. Every byte stays where it was.
pub(super) fn undressed(source: &str) -> Cow<'_, str> {
    let mut plain = Cow::Borrowed(source);
    let mut blank = |span: Range<usize>| {
        if !span.is_empty() {
            let spaces: String = source[span.clone()]
                .bytes()
                .map(|it| if it == b'\n' { '\n' } else { ' ' })
                .collect();
            plain.to_mut().replace_range(span, &spaces);
        }
    };
    let start = after_attributes(source);
    Tokens::within(source, 0..start).for_each(|token| blank(token.span));
    let mut tokens = Tokens::within(source, start..source.len());
    if let Some(open) = tokens.next().filter(|token| &source[token.span.clone()] == "[") {
        let last_two =
            tokens.fold([None, None], |[_, last]: [Option<Token>; 2], token| [last, Some(token)]);
        blank(open.span);
        if let [Some(before), Some(close)] = last_two
            && &source[close.span.clone()] == "]"
        {
            blank(close.span);
            blank(if before.kind == Kind::Comma { before.span } else { 0..0 });
        }
    }
    if source.contains(is_invisible) {
        let mut from = 0;
        for span in
            Tokens::new(source).map(|token| token.span).chain(Some(source.len()..source.len()))
        {
            for (at, mark) in source[from..span.start].match_indices(is_invisible) {
                blank(from + at..from + at + mark.len());
            }
            from = span.end;
        }
    }
    plain
}
