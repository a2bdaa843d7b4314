//! Takes the comments out of the gaps between RON tokens, so that a pack can store them and write
//! them again.

/// The comments in `gap`, which has no tokens. Each line is trimmed and ends in `\n`.
pub(super) fn comment_lines(gap: &str) -> String {
    let mut comments = String::new();
    for line in gap.lines().map(str::trim).filter(|line| !line.is_empty()) {
        comments += line;
        comments.push('\n');
    }
    comments
}
