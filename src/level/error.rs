//! Why a level was refused, and where.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Element, Level, Origin, Renderer, Snippet};

use super::text::{printable, printable_char};

/// How many characters of a long line are shown on each side of the fault.
const CONTEXT: usize = 48;

pub(super) const NO_BOARD: &str = "there is no board here";
pub(super) const EMPTY_FILE: &str = "the file is empty";

/// A refusal while the text is still at hand: its place is a range of bytes.
#[derive(Clone, Debug)]
pub(super) struct SpanError {
    message: String,
    help: Option<String>,
    span: Option<Range<usize>>,
}

impl SpanError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, span: None }
    }

    pub fn at(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span: Some(span), ..Self::new(message) }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Whether there is nothing like a board in the text, so that another view of it may do better.
    pub fn finds_no_board(&self) -> bool {
        self.message == NO_BOARD
    }

    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    pub fn placed(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    /// For a fault of a text that begins at byte `start` of a longer one.
    pub fn moved(self, start: usize) -> Self {
        let span = self.span.clone().unwrap_or_default();
        self.placed(start + span.start..start + span.end)
    }

    pub fn locate(self, source: &str) -> LevelError {
        self.locate_from(source, 0, 0)
    }

    /// For a fault at or after `from`, the start of a line that has `lines` before it.
    pub fn locate_from(self, source: &str, from: usize, lines: usize) -> LevelError {
        let place = |span: Range<usize>| {
            let place = Place::new(&source[from..], span.start - from..span.end - from);
            Box::new(Place { line: place.line + lines, ..place })
        };
        LevelError {
            message: printable(&self.message, 300),
            help: self.help,
            place: self.span.map(place),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    /// The line, or of a long one the part round the fault.
    excerpt: String,
    marked: Range<usize>,
}

impl Place {
    fn new(source: &str, span: Range<usize>) -> Self {
        let (before, after) = source.split_at(source.floor_char_boundary(span.start));
        let lead = &before[before.rfind('\n').map_or(0, |newline| newline + 1)..];
        // The line may be megabytes long.
        let rest =
            after[..after.floor_char_boundary(8 * CONTEXT)].lines().next().unwrap_or_default();
        let marked = &rest[..rest.floor_char_boundary(span.len().min(CONTEXT))];
        let column = lead.chars().count();

        let mut excerpt = String::from(if column > CONTEXT { "…" } else { "" });
        let shown = lead.char_indices().nth_back(CONTEXT - 1).map_or(0, |(at, _)| at);
        excerpt.extend(lead[shown..].chars().map(printable_char));
        let start = excerpt.len();
        excerpt.extend(marked.chars().map(printable_char));
        let end = excerpt.len();
        excerpt.push_str(&printable(&rest[marked.len()..], CONTEXT));
        let above = &before[..before.len() - lead.len()];
        let line = above.bytes().filter(|&byte| byte == b'\n').count() + 1;
        Self { line, column: column + 1, excerpt, marked: start..end }
    }
}

/// Why a text is no level, and where.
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
    place: Option<Box<Place>>,
}

impl LevelError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        SpanError::new(message).locate("")
    }

    /// Whether the text has nothing like a board in it, not even a damaged one.
    pub(crate) fn finds_no_board(&self) -> bool {
        self.message == NO_BOARD || self.message == EMPTY_FILE
    }

    /// The cause alone.
    pub(crate) fn cause(&self) -> &str {
        &self.message
    }

    /// The cause, and the fix where it is plain, on one line and without the place.
    pub fn message(&self) -> String {
        match &self.help {
            Some(help) => format!("{}; {help}", self.message),
            None => self.message.clone(),
        }
    }

    /// The line of the fault, from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The column of the fault, in characters from 1, if it has one.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    /// The error as a compiler would show it: `file:line:column`, the line, and a caret.
    pub fn report(&self, file: &str) -> String {
        let file = printable(file, 1000);
        let render = |body: Element| {
            let help = self.help.iter().map(|help| Level::HELP.message(help));
            let group = Level::ERROR.primary_title(&self.message).element(body).elements(help);
            Renderer::plain().term_width(400).render(&[group])
        };
        let Some(Place { line, column, excerpt, marked }) = self.place.as_deref() else {
            return render(Origin::path(&file).into());
        };
        let caret = AnnotationKind::Primary.span(marked.clone());
        let snippet = Snippet::source(excerpt).path(&file).line_start(*line).annotation(caret);
        // The renderer counts columns in the excerpt, which may begin in the middle of the line.
        let counted = excerpt[..marked.start].chars().count() + 1;
        render(snippet.into()).replacen(
            &format!(":{line}:{counted}\n"),
            &format!(":{line}:{column}\n"),
            1,
        )
    }
}

impl LevelError {
    /// An error that has no place in the text.
    pub(crate) fn with_help(cause: impl Into<String>, help: &str) -> Self {
        SpanError::new(cause).help(help).locate("")
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(&self.message())
    }
}

impl std::error::Error for LevelError {}
