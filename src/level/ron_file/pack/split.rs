//! Cutting a pack's file into its levels, its comments, and the skeleton that is left.

use std::ops::Range;

use crate::level::{
    error::SpanError,
    pack::{Chapter, Pack, PackLevel},
    ron_file::{
        self,
        explain::Whole,
        outline::{MAX_DEPTH, Outline},
        tokens::{Kind, Token, Tokens},
    },
};

#[derive(Default)]
pub(super) struct Parts {
    /// The file with `(),` for each level, and every byte and line where it was.
    pub skeleton: String,
    pub remarks: String,
    /// The levels that stand in the pack itself.
    pub loose: Vec<PackLevel>,
    /// Without their titles.
    pub chapters: Vec<Chapter>,
    /// The fault of the first level whose end had to be guessed.
    pub first_tear: Option<SpanError>,
}

struct Splitter<'a> {
    source: &'a str,
    /// The end of the last token that was taken.
    at: usize,
    parts: Parts,
    levels: usize,
    cells: usize,
    /// The bytes that were looked at in vain, for the end of a level that has none.
    wasted: usize,
    /// The start of a line, and how many lines come before it.
    line: (usize, usize),
}

pub(super) fn split(source: &str) -> Result<Parts, SpanError> {
    let parts = Parts::default();
    let mut splitter =
        Splitter { source, at: 0, parts, levels: 0, cells: 0, wasted: 0, line: (0, 0) };
    splitter.skeleton()?;
    let rest = &source[splitter.parts.skeleton.len()..];
    splitter.parts.skeleton += rest;
    Ok(splitter.parts)
}

/// The comments in a stretch that has no tokens, each line with its line ending.
pub(super) fn remarks_in(gap: &str) -> String {
    gap.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .flat_map(|line| [line, "\n"])
        .collect()
}

impl Splitter<'_> {
    fn peek(&self) -> Option<Token> {
        Tokens::within(self.source, self.at..self.source.len()).next()
    }

    /// The comments before the next token.
    fn gap(&self) -> &str {
        &self.source[self.at..self.peek().map_or(self.source.len(), |token| token.span.start)]
    }

    fn skeleton(&mut self) -> Result<(), SpanError> {
        // Within `Pack(`, `chapters: [` and `Chapter(` it is 1, 2 and 3.
        let (mut depth, mut before, mut waiting) = (0_usize, ["", ""], String::new());
        loop {
            let remarks = remarks_in(self.gap());
            match self.parts.chapters.last_mut() {
                Some(chapter) if depth > 2 => chapter.remarks += &remarks,
                _ if depth == 2 => waiting += &remarks,
                _ => self.parts.remarks += &remarks,
            }
            let Some(Token { kind, span }) = self.peek() else { break };
            let word = &self.source[span.clone()];
            self.at = span.end;
            match (kind, depth, before, word) {
                (_, 1 | 3, ["levels", ":"], "[") => self.levels(depth == 1)?,
                (Kind::Open, MAX_DEPTH.., ..) => {
                    return Err(SpanError::at(span, "the brackets are nested too deep for a pack"));
                }
                (Kind::Open, 2, _, "(") if before[1] != "enable" => {
                    let remarks = std::mem::take(&mut waiting);
                    self.parts.chapters.push(Chapter { remarks, ..Chapter::default() });
                    self.check_size(span)?;
                    depth += 1;
                }
                (Kind::Open, ..) => depth += 1,
                (Kind::Close, ..) => depth = depth.saturating_sub(1),
                _ => {}
            }
            before = [before[1], word];
        }
        self.parts.remarks += &waiting;
        Ok(())
    }

    fn check_size(&self, span: Range<usize>) -> Result<(), SpanError> {
        Pack::check_size(self.levels, self.parts.chapters.len(), self.cells)
            .map_err(|fault| fault.placed(span))
    }

    /// Takes a list of levels, from after its `[` up to and with its `]`.
    fn levels(&mut self, is_loose: bool) -> Result<(), SpanError> {
        let mut members: Vec<PackLevel> = Vec::new();
        let remarks = loop {
            // A comment on the line where a level ends is about that level.
            let (mut gap, next) = (self.gap(), self.peek());
            if let Some(((end_of_line, rest), last)) = gap.split_once('\n').zip(members.last_mut())
                && !end_of_line.contains("/*")
            {
                last.remarks += &remarks_in(end_of_line);
                gap = rest;
            }
            let remarks = remarks_in(gap);
            match next {
                Some(Token { kind, span })
                    if kind != Kind::Close && !self.begins(span.start, "Chapter") =>
                {
                    members.push(PackLevel { remarks, ..self.level(span.start)? });
                }
                next => {
                    self.at = next.map_or(self.source.len(), |next| {
                        if next.kind == Kind::Close { next.span.end } else { next.span.start }
                    });
                    break remarks;
                }
            }
        };
        match self.parts.chapters.last_mut().filter(|_| !is_loose) {
            Some(chapter) => {
                chapter.remarks += &remarks;
                chapter.levels.extend(members);
            }
            None => {
                self.parts.remarks += &remarks;
                self.parts.loose.extend(members);
            }
        }
        Ok(())
    }

    fn begins(&self, at: usize, name: &str) -> bool {
        self.source[at..]
            .strip_prefix(name)
            .is_some_and(|rest| rest.starts_with('(') || rest.starts_with(" ("))
    }

    /// Takes the level that begins at `start`, with its comma.
    fn level(&mut self, start: usize) -> Result<PackLevel, SpanError> {
        let (mut end, is_whole, has_long_text) = self.balanced_end(start);
        let source = self.source;
        let read = |end: usize| ron_file::read_as(&source[start..end], Whole::LevelInPack);
        let mut reading = read(end);
        let is_torn = reading.is_err() && (!is_whole || has_long_text);
        if is_torn {
            let guess = self.end_by_layout(start);
            self.wasted += end.abs_diff(guess);
            end = guess;
            reading = read(end);
        }
        let mut reading = reading.map_err(|fault| fault.moved(start));
        self.at = end;
        match self.peek() {
            Some(Token { kind: Kind::Comma, span }) if self.gap().trim().is_empty() || !is_torn => {
                self.at = span.end
            }
            Some(Token { kind, .. }) if kind != Kind::Close && reading.is_ok() => {
                reading = Err(SpanError::at(end..end, "a comma is missing").help("put `,` here"));
            }
            _ => {}
        }
        let has_room = self.blank_out(start);
        if let Err(fault) = &reading
            && (is_torn || !has_room)
        {
            self.parts.first_tear.get_or_insert_with(|| fault.clone());
            if self.wasted > 8 * self.source.len() + (1 << 20) {
                return Err(fault.clone());
            }
        }

        self.levels += 1;
        self.cells += reading.as_ref().map_or(0, |reading| reading.level.puzzle.board.area());
        self.check_size(start..end)?;
        let text = &self.source[start..end];
        let name =
            reading.as_ref().map_or_else(|_| name_in(text), |it| it.level.metadata.name.clone());
        let reading = reading.map_err(|fault| {
            let (from, lines) = self.line_at(start);
            fault.locate_from(self.source, from, lines)
        });
        Ok(PackLevel {
            parsed: reading,
            name,
            remarks: String::new(),
            text: text.into(),
            span: start..end,
        })
    }

    /// Writes the skeleton up to here, if there is room for `(),`, and returns whether there was.
    fn blank_out(&mut self, start: usize) -> bool {
        let taken = &self.source[start..self.at];
        let has_room = taken.bytes().filter(|&byte| byte != b'\n').nth(2).is_some();
        if has_room {
            let (skeleton, mut stand_in) = (&mut self.parts.skeleton, "(),".chars());
            *skeleton += &self.source[skeleton.len()..start];
            skeleton.extend(
                taken
                    .bytes()
                    .map(|byte| if byte == b'\n' { '\n' } else { stand_in.next().unwrap_or(' ') }),
            );
        }
        has_room
    }

    /// The start of the line of `at`, and the lines before it. Each is counted only once.
    fn line_at(&mut self, at: usize) -> (usize, usize) {
        let passed = &self.source[self.line.0..at];
        if let Some(newline) = passed.rfind('\n') {
            self.line = (self.line.0 + newline + 1, self.line.1 + passed.matches('\n').count());
        }
        self.line
    }

    /// Where the brackets that open at or after `start` have closed, whether they did so soundly,
    /// and whether a text among them has several lines, as one that was left open has.
    fn balanced_end(&self, start: usize) -> (usize, bool, bool) {
        let (mut open, mut end, mut has_long_text) = (Vec::new(), start, false);
        for Token { kind, span } in Tokens::within(self.source, start..self.source.len()) {
            let word = &self.source[span.clone()];
            has_long_text |= kind == Kind::Text && word.contains('\n');
            let is_next = span.start > start
                && (self.begins(span.start, "Level") || self.begins(span.start, "Chapter"));
            match (kind, open.last()) {
                (Kind::Comma | Kind::Close, None) if end > start => {
                    return (end, true, has_long_text);
                }
                _ if is_next => return (end, false, has_long_text),
                (Kind::Open, _) => open.push(word),
                (Kind::Close, Some(&opener))
                    if !matches!((opener, word), ("(", ")") | ("[", "]") | ("{", "}")) =>
                {
                    return (span.end, false, has_long_text);
                }
                (Kind::Close, _) => {
                    open.pop();
                    if open.is_empty() {
                        return (span.end, true, has_long_text);
                    }
                }
                _ => {}
            }
            end = span.end;
        }
        (self.source.len(), false, has_long_text)
    }

    /// The end of the lines that look as if they belong to the level at `start`, less its comma.
    fn end_by_layout(&self, start: usize) -> usize {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let own = indent(&self.source[self.source[..start].rfind('\n').map_or(0, |at| at + 1)..]);
        let mut lines = self.source[start..].split_inclusive('\n');
        let mut at = start + lines.next().map_or(0, str::len);
        let mut end = at;
        for line in lines {
            let (first, words) = (at + indent(line), line.trim());
            at += line.len();
            if words.is_empty() || words.starts_with("//") {
                continue;
            }
            if indent(line) < own || self.begins(first, "Level") || self.begins(first, "Chapter") {
                break;
            }
            end = at;
        }
        let text = self.source[start..end].trim_end();
        start + text.strip_suffix(',').filter(|rest| !rest.is_empty()).unwrap_or(text).len()
    }
}

/// The name of a level that cannot be read, if that much of it can.
fn name_in(text: &str) -> String {
    let value =
        Outline::of(text).ok().and_then(|outline| Some(outline.field("name")?.value.clone()));
    value.and_then(|value| ron::from_str(text.get(value)?).ok()).unwrap_or_default()
}
