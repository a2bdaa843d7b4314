//! Splits a pack file into its levels, its comments, and the skeleton that remains.
//!
//! Each level is parsed as it is cut out. The skeleton has `(),` in its place, so the rest of the
//! pack can be parsed even if the level is broken.

use std::{mem, ops::Range};

use super::level_end::{begins_struct, end_by_brackets, end_by_indentation};
use crate::level::{
    LevelError, ParsedLevel,
    error::{LineStart, SpanError},
    level_file,
    pack::{Chapter, PackLevel, comments::comment_lines, size::PackSize},
    ron_syntax::{MAX_DEPTH, RonItem, Token, TokenKind, Tokens, missing_comma},
};

/// What the skeleton has in place of a level and its comma.
const PLACEHOLDER: &str = "(),";

/// The number of open brackets directly inside `Pack(`.
const IN_PACK: usize = 1;
/// The number of open brackets directly inside `chapters: [`.
const IN_CHAPTER_LIST: usize = 2;
/// The number of open brackets directly inside `Chapter(`.
const IN_CHAPTER: usize = 3;

/// The parts of a pack file.
#[derive(Default)]
pub(super) struct PackParts {
    /// The file with a placeholder for each level. Every other byte and line is where it was.
    pub skeleton: String,
    /// The comments that belong to no chapter or level.
    pub comments: String,
    /// The levels that are in no chapter.
    pub loose_levels: Vec<PackLevel>,
    /// The chapters, still without their titles.
    pub chapters: Vec<Chapter>,
    /// The error of the first level whose end had to be guessed, or that was too short to replace.
    pub first_unclear_end: Option<SpanError>,
}

/// Splits `source`. It fails if the pack is past a limit, or too damaged to split in reasonable time.
pub(super) fn split(source: &str) -> Result<PackParts, SpanError> {
    let mut splitter = PackSplitter { source, ..PackSplitter::default() };
    splitter.read_pack()?;
    splitter.copy_to_skeleton(source.len());
    Ok(splitter.parts)
}

/// Reads a pack file from start to end, and collects its parts.
#[derive(Default)]
struct PackSplitter<'a> {
    source: &'a str,
    /// The offset after the last token that was read.
    offset: usize,
    parts: PackParts,
    size: PackSize,
    /// How many bytes were scanned in vain for the ends of broken levels.
    wasted_bytes: usize,
    /// The line on which the last broken level began. Lines are counted on from there.
    known_line: LineStart,
}

/// One level as it was cut out of the file.
struct CutLevel {
    span: Range<usize>,
    /// The span of an error counts from the start of the file.
    result: Result<ParsedLevel, SpanError>,
    /// Whether its end was guessed from the indentation.
    is_end_guessed: bool,
}

impl<'a> PackSplitter<'a> {
    fn peek(&self) -> Option<Token> {
        Tokens::starting_at(self.source, self.offset).next()
    }

    /// The white space and comments before the next token.
    fn gap(&self) -> &'a str {
        let end = self.peek().map_or(self.source.len(), |token| token.span.start);
        &self.source[self.offset..end]
    }

    /// Reads the tokens outside the lists of levels, and hands each such list to `read_level_list`.
    fn read_pack(&mut self) -> Result<(), SpanError> {
        let mut depth = 0;
        let mut previous = "";
        let mut before_previous = "";
        // Comments between chapters belong to the next chapter.
        let mut next_chapter_comments = String::new();
        loop {
            let comments = comment_lines(self.gap());
            if depth >= IN_CHAPTER
                && let Some(chapter) = self.parts.chapters.last_mut()
            {
                chapter.comments += &comments;
            } else if depth == IN_CHAPTER_LIST {
                next_chapter_comments += &comments;
            } else {
                self.parts.comments += &comments;
            }

            let Some(token) = self.peek() else { break };
            let text = token.text(self.source);
            self.offset = token.span.end;
            let opens_level_list = [before_previous, previous, text] == ["levels", ":", "["];
            if opens_level_list && matches!(depth, IN_PACK | IN_CHAPTER) {
                self.read_level_list(depth == IN_CHAPTER)?;
            } else if token.kind == TokenKind::Open {
                if depth >= MAX_DEPTH {
                    let message = "the brackets are nested too deep for a pack";
                    return Err(SpanError::at(token.span, message));
                }
                // The `(` in `#![enable(…)]` is no chapter.
                if depth == IN_CHAPTER_LIST && text == "(" && previous != "enable" {
                    self.begin_chapter(mem::take(&mut next_chapter_comments), token.span)?;
                }
                depth += 1;
            } else if token.kind == TokenKind::Close {
                depth = depth.saturating_sub(1);
            }
            before_previous = previous;
            previous = text;
        }
        self.parts.comments += &next_chapter_comments;
        Ok(())
    }

    fn begin_chapter(&mut self, comments: String, bracket: Range<usize>) -> Result<(), SpanError> {
        self.parts.chapters.push(Chapter { comments, ..Chapter::default() });
        self.size.chapters += 1;
        self.size.check().map_err(|error| error.with_span(bracket))
    }

    /// Reads a list of levels, from after its `[` to after its `]`. A list that is not closed ends
    /// at the next chapter.
    fn read_level_list(&mut self, is_in_chapter: bool) -> Result<(), SpanError> {
        let mut levels: Vec<PackLevel> = Vec::new();
        let closing_comments = loop {
            let comments = self.comments_before_next_level(levels.last_mut());
            let Some(next) = self.peek() else {
                self.offset = self.source.len();
                break comments;
            };
            if next.kind == TokenKind::Close {
                self.offset = next.span.end;
                break comments;
            }
            if begins_struct(&self.source[next.span.start..], "Chapter") {
                self.offset = next.span.start;
                break comments;
            }
            levels.push(PackLevel { comments, ..self.read_level(next.span.start)? });
        };
        if is_in_chapter && let Some(chapter) = self.parts.chapters.last_mut() {
            chapter.comments += &closing_comments;
            chapter.levels.extend(levels);
        } else {
            self.parts.comments += &closing_comments;
            self.parts.loose_levels.extend(levels);
        }
        Ok(())
    }

    /// Returns the comments before the next token. A `//` comment on the line where the `previous`
    /// level ends is about that level, so it goes there instead.
    fn comments_before_next_level(&self, previous: Option<&mut PackLevel>) -> String {
        let gap = self.gap();
        if let Some(previous) = previous
            && let Some((rest_of_line, later_lines)) = gap.split_once('\n')
            && !rest_of_line.contains("/*")
        {
            previous.comments += &comment_lines(rest_of_line);
            return comment_lines(later_lines);
        }
        comment_lines(gap)
    }

    /// Reads the level that begins at byte `start`, and its comma.
    fn read_level(&mut self, start: usize) -> Result<PackLevel, SpanError> {
        let mut level = self.cut_level(start);
        self.offset = level.span.end;
        self.read_comma(&mut level);
        let is_replaced = self.replace_in_skeleton(start);
        if let Err(error) = &level.result
            && (level.is_end_guessed || !is_replaced)
        {
            self.parts.first_unclear_end.get_or_insert_with(|| error.clone());
            // Each such level may scan the rest of the file, and many would take quadratic time.
            let max_wasted_bytes = 8 * self.source.len() + (1 << 20);
            if self.wasted_bytes > max_wasted_bytes {
                return Err(error.clone());
            }
        }

        self.size.levels += 1;
        if let Ok(parsed) = &level.result {
            self.size.cells += parsed.level.puzzle.board.area();
        }
        self.size.check().map_err(|error| error.with_span(level.span.clone()))?;
        let parsed = level.result.map_err(|error| self.locate(error, start));
        Ok(PackLevel::from_pack_file(parsed, &self.source[level.span.clone()], level.span))
    }

    /// Finds the end of the level that begins at byte `start`, and parses it.
    fn cut_level(&mut self, start: usize) -> CutLevel {
        let by_brackets = end_by_brackets(self.source, start);
        let result = self.parse_level(start..by_brackets.offset);
        if result.is_ok() || by_brackets.is_reliable {
            return CutLevel { span: start..by_brackets.offset, result, is_end_guessed: false };
        }
        let end = end_by_indentation(self.source, start);
        self.wasted_bytes += by_brackets.offset.abs_diff(end);
        CutLevel { span: start..end, result: self.parse_level(start..end), is_end_guessed: true }
    }

    fn parse_level(&self, span: Range<usize>) -> Result<ParsedLevel, SpanError> {
        match level_file::read(&self.source[span.clone()], RonItem::LevelInPack) {
            Ok(validated) => Ok(validated.into()),
            Err(error) => Err(error.offset_by(span.start)),
        }
    }

    /// Reads the comma after `level`. If one is needed and missing, the level becomes a broken one.
    fn read_comma(&mut self, level: &mut CutLevel) {
        let Some(next) = self.peek() else { return };
        // After a guessed end, a comma beyond a comment may belong to something else.
        let can_be_its_comma = !level.is_end_guessed || self.gap().trim().is_empty();
        if next.kind == TokenKind::Comma && can_be_its_comma {
            self.offset = next.span.end;
        } else if next.kind != TokenKind::Close && level.result.is_ok() {
            level.result = Err(missing_comma(level.span.end));
        }
    }

    /// Extends the skeleton, with the placeholder in place of what was read since byte `start`.
    /// Returns `false`, and does nothing, if that is shorter than the placeholder.
    fn replace_in_skeleton(&mut self, start: usize) -> bool {
        let level_text = &self.source[start..self.offset];
        let room = level_text.bytes().filter(|&byte| byte != b'\n').take(PLACEHOLDER.len()).count();
        if room < PLACEHOLDER.len() {
            return false;
        }
        self.copy_to_skeleton(start);
        let mut placeholder = PLACEHOLDER.chars();
        for byte in level_text.bytes() {
            let character = if byte == b'\n' { '\n' } else { placeholder.next().unwrap_or(' ') };
            self.parts.skeleton.push(character);
        }
        true
    }

    /// Extends the skeleton with the source as it is, up to byte `end`.
    fn copy_to_skeleton(&mut self, end: usize) {
        let skeleton = &mut self.parts.skeleton;
        skeleton.push_str(&self.source[skeleton.len()..end]);
    }

    /// Locates an error of the level that begins at byte `start`. Each line of the file is counted
    /// only once, however many levels are broken.
    fn locate(&mut self, error: SpanError, start: usize) -> LevelError {
        let passed = &self.source[self.known_line.offset..start];
        if let Some(last_newline) = passed.rfind('\n') {
            self.known_line.offset += last_newline + 1;
            self.known_line.lines_before += passed.matches('\n').count();
        }
        error.locate_from(self.source, self.known_line)
    }
}
