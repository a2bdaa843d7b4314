//! Helps to find a bare board that is inside a comment of a program, by blanking the comment signs.

use super::cells;
use crate::level::error::SpanError;

/// `source` with spaces for the signs that make comments, if it has any.
pub(super) fn blank_comment_signs(source: &str) -> Option<String> {
    let mut plain = String::with_capacity(source.len());
    for line in source.split_inclusive('\n') {
        let text = line.trim_start();
        let leading = text.len()
            - match text.chars().next() {
                Some('/') => text.trim_start_matches(['/', '*']).len(),
                Some(sign @ ('#' | '*' | '-' | '%')) => text.trim_start_matches(sign).len(),
                _ => text.len(),
            };
        // After code, only a comment with a bracket in it can hold a board.
        let later = || {
            let at = ["//", "/*", " #"].iter().filter_map(|sign| line.find(sign)).min()?;
            line[at..].contains(['[', '{', '(']).then_some(at..at + 2)
        };
        let start = line.len() - text.len();
        let sign = Some(start..start + leading)
            .filter(|sign| !sign.is_empty())
            .or_else(later)
            .unwrap_or_default();
        plain += &line[..sign.start];
        plain.extend(sign.clone().map(|_| ' '));
        plain += &line[sign.end..];
    }
    Some(plain.replace("*/", "  ")).filter(|plain| plain != source)
}

/// Whether `error` lies among lines such as `# 0 0 1` or `# RR..`, where the sign is no wall.
pub(super) fn is_in_commented_rows(source: &str, error: &SpanError) -> bool {
    let is_commented_row = |line: &str| {
        line.trim().strip_prefix(['#', '*']).is_some_and(|row| {
            let is_numbers = row.contains(['0', '1'])
                && row.chars().all(|it| it.is_ascii_digit() || cells::is_padding(it));
            is_numbers
                || row.contains('[')
                || row.starts_with(' ')
                    && row.trim().len() > 2
                    && !row.trim().contains(cells::is_padding)
        })
    };
    let at = source.floor_char_boundary(error.span().unwrap_or_default().start);
    let lines = source[source[..at].rfind('\n').map_or(0, |newline| newline + 1)..].lines();
    lines.take(2).filter(|line| is_commented_row(line)).count() == 2
}
