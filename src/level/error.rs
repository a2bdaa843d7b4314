//! The errors of parsing a level or a pack.
//!
//! A parser returns a [`SpanError`], which points at bytes of the source. [`SpanError::locate`]
//! turns it into a [`LevelError`], which has a line, a column and an excerpt, and no longer needs
//! the source.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Element, Level as Severity, Origin, Renderer, Snippet};

use super::printable::{printable, printable_char};

/// How many characters of a long line are shown on each side of the error.
const CONTEXT_CHARS: usize = 48;
/// How many bytes after the start of an error are looked at. The line may be megabytes long.
const LOOKAHEAD_BYTES: usize = 8 * CONTEXT_CHARS;
const MAX_MESSAGE_CHARS: usize = 300;
const MAX_FILE_NAME_CHARS: usize = 1000;
/// A width at which the renderer does not shorten an excerpt.
const REPORT_WIDTH: usize = 400;

/// The message for a text that has nothing like a board in it.
pub(super) const NO_BOARD: &str = "there is no board here";
/// The message for a text that has only white space.
pub(super) const EMPTY_FILE: &str = "the file is empty";

/// An error whose place is a range of bytes in the source.
#[derive(Clone, Debug)]
pub(super) struct SpanError {
    message: String,
    help: Option<String>,
    span: Option<Range<usize>>,
}

/// The start of a line of the source. The default is the first line.
#[derive(Clone, Copy, Default)]
pub(super) struct LineStart {
    /// The offset of its first byte.
    pub offset: usize,
    pub lines_before: usize,
}

impl SpanError {
    /// Makes an error about the source as a whole.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, span: None }
    }

    /// Makes an error about the bytes at `span`.
    pub fn at(span: Range<usize>, message: impl Into<String>) -> Self {
        Self::new(message).with_span(span)
    }

    /// Adds advice on how to fix the error.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Whether the text has nothing like a board in it. The caller may then look elsewhere, such as
    /// in comments.
    pub fn finds_no_board(&self) -> bool {
        self.message == NO_BOARD
    }

    /// The bytes that the error points at, if any.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// Points the error at `span`.
    pub fn with_span(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    /// Moves the span from a part of the source, which begins at byte `start`, to the whole source.
    pub fn offset_by(self, start: usize) -> Self {
        let span = self.span().unwrap_or_default();
        self.with_span(start + span.start..start + span.end)
    }

    /// Computes the line and the column of the error in `source`.
    pub fn locate(self, source: &str) -> LevelError {
        self.locate_from(source, LineStart::default())
    }

    /// Like [`locate`](Self::locate), for an error that is not before `line`. It does not count the
    /// earlier lines again.
    pub fn locate_from(self, source: &str, line: LineStart) -> LevelError {
        let location = self.span.map(|span| {
            let span = span.start - line.offset..span.end - line.offset;
            let mut location = ErrorLocation::new(&source[line.offset..], span);
            location.line += line.lines_before;
            Box::new(location)
        });
        let message = printable(&self.message, MAX_MESSAGE_CHARS);
        LevelError { message, help: self.help, location }
    }

    /// Converts an error that has no span.
    pub fn without_location(self) -> LevelError {
        self.locate("")
    }
}

/// Where an error is, with enough of the source to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct ErrorLocation {
    /// Counted from 1.
    line: usize,
    /// Counted in characters from 1.
    column: usize,
    /// The line or, if that is long, the part round the error.
    excerpt: String,
    /// The bytes of `excerpt` that get carets.
    marked: Range<usize>,
}

impl ErrorLocation {
    fn new(source: &str, span: Range<usize>) -> Self {
        let (before, after) = source.split_at(source.floor_char_boundary(span.start));
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let (earlier_lines, line_before) = before.split_at(line_start);
        let lookahead = &after[..after.floor_char_boundary(LOOKAHEAD_BYTES)];
        let line_after = lookahead.lines().next().unwrap_or_default();
        let marked_length = line_after.floor_char_boundary(span.len().min(CONTEXT_CHARS));
        let (marked_text, after_mark) = line_after.split_at(marked_length);
        let chars_before = line_before.chars().count();

        let mut excerpt = String::new();
        if chars_before > CONTEXT_CHARS {
            excerpt.push('…');
        }
        let first_shown = line_before.char_indices().nth_back(CONTEXT_CHARS - 1);
        let shown_start = first_shown.map_or(0, |(offset, _)| offset);
        excerpt.extend(line_before[shown_start..].chars().map(printable_char));
        let mark_start = excerpt.len();
        excerpt.extend(marked_text.chars().map(printable_char));
        let mark_end = excerpt.len();
        excerpt.push_str(&printable(after_mark, CONTEXT_CHARS));

        let line = earlier_lines.bytes().filter(|&byte| byte == b'\n').count() + 1;
        Self { line, column: chars_before + 1, excerpt, marked: mark_start..mark_end }
    }
}

/// Why a text is not a valid level, and where the error is.
///
/// ```
/// let error = pivotbot::Level::parse("RR..\n.X.G").unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// assert!(error.report("level.txt").contains("level.txt:2:2"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    message: String,
    help: Option<String>,
    location: Option<Box<ErrorLocation>>,
}

impl LevelError {
    /// Makes an error that has no location.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        SpanError::new(message).without_location()
    }

    /// Makes an error that has no location, with advice on how to fix it.
    pub(crate) fn with_help(cause: impl Into<String>, help: &str) -> Self {
        SpanError::new(cause).help(help).without_location()
    }

    /// Whether the text has nothing like a board in it, not even a damaged one.
    pub(crate) fn finds_no_board(&self) -> bool {
        self.message == NO_BOARD || self.message == EMPTY_FILE
    }

    /// What is wrong, without the advice or the location.
    pub(crate) fn cause(&self) -> &str {
        &self.message
    }

    /// What is wrong and any advice on how to fix it, on one line and without the location.
    pub fn message(&self) -> String {
        match &self.help {
            Some(help) => format!("{}; {help}", self.message),
            None => self.message.clone(),
        }
    }

    /// The line of the error, counted from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.location.as_ref().map(|location| location.line)
    }

    /// The column of the error, counted in characters from 1, if it has one.
    pub fn column(&self) -> Option<usize> {
        self.location.as_ref().map(|location| location.column)
    }

    /// The error as a compiler would show it: `file:line:column`, the line, and a caret.
    pub fn report(&self, file: &str) -> String {
        let file = printable(file, MAX_FILE_NAME_CHARS);
        let Some(ErrorLocation { line, column, excerpt, marked }) = self.location.as_deref() else {
            return self.render(Origin::path(&file).into());
        };
        let caret = AnnotationKind::Primary.span(marked.clone());
        let snippet = Snippet::source(excerpt).path(&file).line_start(*line).annotation(caret);
        let report = self.render(snippet.into());
        // The renderer counts columns in the excerpt, which may begin in the middle of the line.
        let rendered_column = excerpt[..marked.start].chars().count() + 1;
        report.replacen(&format!(":{line}:{rendered_column}\n"), &format!(":{line}:{column}\n"), 1)
    }

    /// Renders the message, then `body`, then the advice.
    fn render(&self, body: Element) -> String {
        let help = self.help.iter().map(|help| Severity::HELP.message(help));
        let group = Severity::ERROR.primary_title(&self.message).element(body).elements(help);
        Renderer::plain().term_width(REPORT_WIDTH).render(&[group])
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = &self.location {
            write!(f, "line {}, column {}: ", location.line, location.column)?;
        }
        f.write_str(&self.message())
    }
}

impl std::error::Error for LevelError {}
