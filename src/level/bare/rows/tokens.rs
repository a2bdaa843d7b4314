//! Splits source code of any language into the tokens that matter for finding rows in brackets.

use crate::level::{
    bare::cells::QUOTES,
    source::{Source, static_regex},
};

pub(super) const OPENING: [char; 3] = ['[', '{', '('];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TokenKind {
    Open,
    Close,
    /// A pair of brackets on one line, with no brackets, quotes or comments inside. A `#` there is a wall.
    List,
    Quoted,
    /// `,` or `;`.
    Separator,
    /// A number, `*`, `+`, `for`, an ellipsis or a lone quote. Between rows, these would change the board.
    Expression,
    /// A name, or any other sign. It may stand beside a row, as in `new int[] {0, 1}`.
    Name,
}

/// The tokens of `source` with their texts. Comments are left out.
pub(super) fn tokens(source: Source<'_>) -> impl Iterator<Item = (TokenKind, &str)> {
    let token = static_regex!(
        r#"(?x)
          [\[{(] ([^\[\]{}() "'`“”‘’ / \n] | //)* [\]})]           # a list
        | /\* (?s:.*?) (\*/|$) | (// | \#[^,\n] | --\ ) .*         # a comment
        # Quoted text. Brackets in it are looked into, unless one alone is a stray in a packed row.
        | ["'`“”‘’] [^\[\]{}() "'`“”‘’ \n]* ["'`“”‘’]
        | ["'`“”‘’] [^\[\]{}() "'`“”‘’ ,;\s]+ [\[\]{}()] [^\[\]{}() "'`“”‘’ ,;\s]* ["'`“”‘’]
        | [[:word:].]+ ((\#|://) [[:word:].]+)*                    # a word, or a web address
        | \S"#
    );
    token.find_iter(source.0).filter_map(move |found| {
        let kind = classify(source, found.as_str())?;
        Some((kind, found.as_str()))
    })
}

/// `None` for a comment, or for the `... ` with which Python prompts for a further line.
fn classify(source: Source, token: &str) -> Option<TokenKind> {
    let is_long = token.chars().nth(1).is_some();
    let is_prompt = token == "..."
        && source.before(token).ends_with('\n')
        && static_regex!(r"^ +[\[\]()]").is_match(source.after(token));
    if is_prompt || is_long && token.starts_with(['/', '#', '-']) {
        return None;
    }
    Some(match token {
        "[" | "{" | "(" => TokenKind::Open,
        "]" | "}" | ")" => TokenKind::Close,
        "," | ";" => TokenKind::Separator,
        "*" | "+" | "for" | "..." | "…" => TokenKind::Expression,
        _ if token.starts_with(|first: char| first.is_ascii_digit()) => TokenKind::Expression,
        _ if token.starts_with(OPENING) => TokenKind::List,
        _ if token.starts_with(QUOTES) && is_long => TokenKind::Quoted,
        _ if token.starts_with(QUOTES) => TokenKind::Expression,
        _ => TokenKind::Name,
    })
}
