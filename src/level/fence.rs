//! Finds RON inside Markdown code fences, where chats and forums put it.

use std::{borrow::Cow, ops::Range};

use super::{
    format::begins_as_struct,
    ron_syntax::Tokens,
    source::static_regex,
    text::{normalise, with_line_endings_of},
};

/// No more fences of one text are looked into.
const MAX_FENCES: usize = 256;
/// How far into a fence its struct must begin. Comments may come first.
const LOOKAHEAD_BYTES: usize = 1 << 16;

/// Normalises `text`. If it has RON in fences, only that remains, on the same lines and columns.
pub(super) fn normalise_and_unfence(text: &str) -> Cow<'_, str> {
    let source = normalise(text);
    let blocks = ron_blocks(&source);
    if blocks.is_empty() {
        return source;
    }
    let mut ron = String::new();
    let mut end = 0;
    for block in blocks {
        let gap = &source[end..block.start];
        let last_line = gap.rsplit('\n').next().unwrap_or_default();
        ron += &"\n".repeat(gap.matches('\n').count());
        ron += &" ".repeat(last_line.chars().count());
        ron += &source[block.clone()];
        end = block.end;
    }
    ron.into()
}

/// Lets `edit` change the RON of `file`. If that is in a fence, the text round it stays. So do the
/// line endings.
pub(crate) fn edit_ron(file: &str, edit: impl FnOnce(&str) -> Option<String>) -> Option<String> {
    let mut source = normalise(file).into_owned();
    match ron_blocks(&source).pop() {
        Some(block) => {
            let edited = edit(&source[block.clone()])?;
            source.replace_range(block, edited.trim_start_matches('\n'));
        }
        None => source = edit(&source)?,
    }
    Some(with_line_endings_of(file, &source))
}

/// The insides of the fences that hold a level or a pack. A text that is RON itself has none.
fn ron_blocks(source: &str) -> Vec<Range<usize>> {
    let mut blocks: Vec<Range<usize>> = Vec::new();
    if begins_as_struct(source) {
        return blocks;
    }
    // A fence may name a language. One backtick counts only round the whole text.
    let fence = static_regex!(r"(```+|~~~+)( ?[[:word:]]* *\n)?|^\s*`");
    for found in fence.find_iter(source).take(MAX_FENCES) {
        let is_past_last = blocks.last().is_none_or(|last| found.start() > last.end);
        let lookahead = found.end()..source.floor_char_boundary(found.end() + LOOKAHEAD_BYTES);
        if is_past_last && begins_as_struct(&source[lookahead]) {
            // A backtick in a note, or water in a row, is inside a string.
            let mut tokens = Tokens::starting_at(source, found.end());
            let closing = tokens.find(|token| matches!(token.text(source), "`" | "~"));
            blocks.push(found.end()..closing.map_or(source.len(), |token| token.span.start));
        }
    }
    blocks
}
