//! [`Source`]: the text that is being parsed. It finds the place of any slice of that text, so a
//! parser can work on plain `&str` and still point at an error.

use std::ops::Range;

use super::error::SpanError;

/// A whole text. Each `part` that its methods take must be a slice of it.
#[derive(Clone, Copy)]
pub(super) struct Source<'a>(pub &'a str);

impl<'a> Source<'a> {
    /// The bytes that `part` covers.
    pub fn span(self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.0.as_ptr().addr();
        start..start + part.len()
    }

    /// All the text before `part`.
    pub fn before(self, part: &str) -> &'a str {
        &self.0[..self.span(part).start]
    }

    /// All the text after `part`.
    pub fn after(self, part: &str) -> &'a str {
        &self.0[self.span(part).end..]
    }

    /// The text from the start of `first` to the end of `last`.
    pub fn join(self, first: &str, last: &str) -> &'a str {
        &self.0[self.span(first).start..self.span(last).end]
    }

    /// Makes an error that points at `part`.
    pub fn error(self, part: &str, message: impl Into<String>) -> SpanError {
        SpanError::at(self.span(part), message)
    }
}

/// A `&'static Regex` for a literal pattern. It is compiled when it is first used.
macro_rules! static_regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}
pub(super) use static_regex;
