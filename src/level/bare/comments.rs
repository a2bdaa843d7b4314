//! Helps to find a board that is inside a comment of a program.

use regex::Captures;

use crate::level::{error::SpanError, source::static_regex};

/// `text` with spaces in place of the signs that make comments. Every other byte keeps its offset.
pub(super) fn blank_signs(text: &str) -> String {
    // After code, only a comment with a bracket in it can hold a board.
    let sign = static_regex!(r"(?m)^[ \t]*(?:/[/*]*|#+|\*+|-+|%+)(.*)|(?://|/\*| #)(.*[\[{(].*)");
    let blanked = sign.replace_all(text, |found: &Captures| {
        let comment = found.get(1).or(found.get(2)).map_or("", |comment| comment.as_str());
        " ".repeat(found[0].len() - comment.len()) + comment
    });
    blanked.replace("*/", "  ")
}

/// Whether `error` lies among lines such as `# 0 0 1` or `# RR..`, where the sign is no wall.
pub(super) fn is_in_commented_rows(text: &str, error: &SpanError) -> bool {
    let commented_row =
        static_regex!(r"^\s*[#*]([0-9\s,;|]*[01][0-9\s,;|]*|.*\[.*| +[^\s,;|]{3,}\s*)$");
    let before = &text[..error.span().unwrap_or_default().start];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let lines = text[line_start..].lines().take(2);
    lines.filter(|line| commented_row.is_match(line)).count() == 2
}
