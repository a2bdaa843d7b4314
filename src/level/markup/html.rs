//! Lays out the text of a web page as lines. The cells of a table are set apart by tabs.

use html5gum::{
    Span, Tokenizer,
    emitters::callback::{CallbackEmitter, CallbackEvent},
};

use super::VisibleText;
use crate::level::source::{Source, static_regex};

/// The text of a page. `None` if `source` is not HTML, as code with `vector<int>` is not.
pub(super) fn visible_text(source: &str) -> Option<VisibleText> {
    let sign_of_html =
        static_regex!(r"</[[:alnum:]]+>|(?i-u:<(br|p|tr|td|pre) ?/?>)|&#?[[:alnum:]]{2,8};");
    if !sign_of_html.is_match(source) {
        return None;
    }
    let mut page = Page::default();
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent, span: Span| {
        match event {
            CallbackEvent::OpenStartTag { name } => page.add_tag(name, true, span.start),
            CallbackEvent::EndTag { name } => page.add_tag(name, false, span.start),
            CallbackEvent::String { .. } => {
                page.add_text(Source(source), source.get(span.start..span.end)?)
            }
            _ => {}
        }
        None::<()>
    });
    // A `<` in a script begins no tag.
    emitter.naively_switch_states(true);
    let Ok(()) = Tokenizer::new_with_emitter(source, emitter).try_for_each(|token| token);
    Some(page.visible)
}

#[derive(Default)]
struct Page {
    visible: VisibleText,
    is_in_table: bool,
    is_in_row: bool,
    /// Whether a tag has just ended a line. A line break in the source then adds none.
    has_ended_line: bool,
}

impl Page {
    fn add_text(&mut self, source: Source, mut text: &str) {
        if self.is_in_table && text.contains(['\n', '\t']) {
            text = text.trim();
        } else if self.has_ended_line {
            text = text.strip_prefix('\n').unwrap_or(text);
        }
        self.has_ended_line = false;
        // An entity ends in `;`, so each part has its cells where the source has them.
        for part in text.split_inclusive(';') {
            self.visible.push(&html_escape::decode_html_entities(part), source.span(part).start);
        }
    }

    fn add_tag(&mut self, name: &[u8], is_start: bool, origin: usize) {
        match name {
            b"td" | b"th" if is_start => {
                if self.is_in_row {
                    self.visible.push("\t", origin);
                }
                self.is_in_row = true;
            }
            b"table" | b"tr" => {
                self.end_line(name == b"table", origin);
                self.is_in_table = name == b"tr" || is_start;
                self.is_in_row = false;
            }
            // Within a cell, a paragraph ends no row.
            b"p" | b"div" if self.is_in_row => {}
            b"pre" => self.end_line(true, origin),
            b"br"
            | b"p"
            | b"div"
            | b"li"
            | b"ul"
            | b"ol"
            | b"caption"
            | b"blockquote"
            | b"title"
            | b"body"
            | b"textarea"
            | [b'h', b'1'..=b'6'] => self.end_line(false, origin),
            _ => {}
        }
    }

    fn end_line(&mut self, adds_blank_line: bool, origin: usize) {
        if !self.visible.text.ends_with('\n') {
            self.visible.push("\n", origin);
        }
        if adds_blank_line {
            self.visible.push("\n", origin);
        }
        self.has_ended_line = true;
    }
}
