//! Extracts the visible text from the source of a web page or a Jupyter notebook, so that a level in
//! it can be found. Errors in that text are mapped back to the source.

use super::error::SpanError;

/// Tags that begin a line, and tags that mean nothing to a board. Any other `<…>` may be code.
const BLOCK_TAGS: [&str; 17] = [
    "br",
    "tr",
    "table",
    "caption",
    "p",
    "div",
    "pre",
    "li",
    "ul",
    "ol",
    "h1",
    "h2",
    "h3",
    "h4",
    "body",
    "html",
    "blockquote",
];
const INLINE_TAGS: [&str; 15] = [
    "span", "code", "a", "b", "i", "em", "strong", "font", "tt", "samp", "tbody", "thead", "tfoot",
    "col", "colgroup",
];
const MAX_TAG_BYTES: usize = 2000;
const MAX_ENTITY_BYTES: usize = 32;

/// The text that a reader sees, and where its parts came from.
#[derive(Default)]
pub(super) struct VisibleText {
    pub text: String,
    /// Where each part begins in the text, and in the source. They fit, as a source is at most 16 MiB.
    origins: Vec<(u32, u32)>,
}

impl VisibleText {
    fn push(&mut self, text: &str, from: usize) {
        if !text.is_empty() {
            self.origins.push((self.text.len() as u32, from as u32));
            self.text += text;
        }
    }

    fn end_line(&mut self, from: usize) {
        if !self.text.ends_with('\n') {
            self.push("\n", from);
        }
    }

    /// Moves the span of `error` from this text to the source.
    pub fn map_to_source(&self, error: SpanError) -> SpanError {
        let Some(span) = error.span() else { return error };
        let before =
            &self.origins[..self.origins.partition_point(|&(at, _)| at as usize <= span.start)];
        let start = before.last().map_or(0, |&(at, from)| from as usize + span.start - at as usize);
        error.with_span(start..start + span.len())
    }
}

/// The texts to search for a level before the source itself, the most likely first.
pub(super) fn visible_texts(source: &str) -> impl Iterator<Item = VisibleText> {
    let is_notebook = source.trim_start().starts_with('{') && source.contains("\"cell_type\"");
    let fields: &[&[&str]] =
        if is_notebook { &[&["source"], &["text", "text/plain"]] } else { &[] };
    let pages =
        std::iter::once_with(move || html_text(source)).flatten().take(usize::from(!is_notebook));
    fields.iter().map(|fields| notebook_text(source, fields)).chain(pages)
}

/// The strings in `fields` of a notebook's JSON, each field's joined as lines.
fn notebook_text(source: &str, fields: &[&str]) -> VisibleText {
    let (mut visible, mut at, mut is_wanted) = (VisibleText::default(), 0, false);
    while let Some(quote) = source[at..].find('"') {
        let (start, mut end) = (at + quote + 1, at + quote + 1);
        while let Some(&byte) = source.as_bytes().get(end).filter(|&&byte| byte != b'"') {
            end += if byte == b'\\' { 2 } else { 1 };
        }
        let Some(string) = source.get(start..end).filter(|_| end < source.len()) else { break };
        at = end + 1;
        if source[at..].trim_start().starts_with(':') {
            if std::mem::replace(&mut is_wanted, fields.contains(&string)) {
                visible.push("\n\n", start);
            }
        } else if is_wanted {
            unescape(string, start, &mut visible);
        }
    }
    visible
}

fn unescape(mut string: &str, mut from: usize, visible: &mut VisibleText) {
    while let Some((plain, rest)) = string.split_once('\\') {
        visible.push(plain, from);
        let end =
            plain.len() + 1 + rest.ceil_char_boundary(if rest.starts_with('u') { 5 } else { 1 });
        let character = serde_json::from_str::<char>(&format!("\"{}\"", &string[plain.len()..end]));
        let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
        visible.push(&character.to_string().replace('\r', ""), from + plain.len());
        (string, from) = (&string[end..], from + end);
    }
    visible.push(string, from);
}

/// The text of a page, or `None` if it has no tag or entity.
/// A table's cells are set apart by tabs.
fn html_text(source: &str) -> Option<VisibleText> {
    let (mut visible, mut taken) = (VisibleText::default(), 0);
    // In a table, and just after a tag that ends a line, the source's own line breaks are none.
    let (mut is_in_table, mut is_in_row, mut has_ended_line) = (false, false, false);
    for (at, sign) in source.match_indices(['<', '&']) {
        let Some(rest) = source.get(at..).filter(|_| at >= taken) else { continue };
        let Some((length, markup)) =
            (if sign == "&" { parse_entity(rest) } else { parse_tag(rest) })
        else {
            continue;
        };
        let (text, skipped) = match &source[taken..at] {
            text if is_in_table && text.contains(['\n', '\t']) => {
                (text.trim(), text.len() - text.trim_start().len())
            }
            text if has_ended_line && text.starts_with('\n') => (&text[1..], 1),
            text => (text, 0),
        };
        visible.push(text, taken + skipped);
        (taken, has_ended_line) = (at + length, false);
        match markup {
            HtmlItem::Entity(characters) => visible.push(&characters, at),
            HtmlItem::Tag(name, is_closing) => match name.as_str() {
                "td" | "th" if !is_closing && std::mem::replace(&mut is_in_row, true) => {
                    visible.push("\t", at)
                }
                // Within a cell, a paragraph ends no row.
                "p" | "div" if is_in_row => {}
                name if BLOCK_TAGS.contains(&name) => {
                    visible.end_line(at);
                    visible.push(if matches!(name, "pre" | "table") { "\n" } else { "" }, at);
                    has_ended_line = true;
                    if matches!(name, "tr" | "table") {
                        (is_in_table, is_in_row) = (name == "tr" || !is_closing, false);
                    }
                }
                _ => {}
            },
        }
    }
    visible.push(&source[taken..], taken);
    (taken > 0).then_some(visible)
}

/// An HTML entity or tag.
enum HtmlItem {
    Entity(String),
    /// Its name, and whether it is a closing one.
    Tag(String, bool),
}

/// The entity that `text` begins with, after its length.
fn parse_entity(text: &str) -> Option<(usize, HtmlItem)> {
    let length = text.bytes().take(MAX_ENTITY_BYTES).position(|byte| byte == b';')? + 1;
    let name = &text[1..length - 1];
    name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'#').then_some(())?;
    let characters = html_escape::decode_html_entities(&text[..length]);
    (characters.len() < length).then(|| (length, HtmlItem::Entity(characters.replace('\r', ""))))
}

/// The tag that `text` begins with, after its length.
fn parse_tag(text: &str) -> Option<(usize, HtmlItem)> {
    let inside = text[1..].strip_prefix('/').unwrap_or(&text[1..]);
    let (name, rest) =
        inside.split_at(inside.bytes().take(12).take_while(u8::is_ascii_alphanumeric).count());
    let name = name.to_ascii_lowercase();
    [&BLOCK_TAGS[..], &INLINE_TAGS, &["td", "th"]]
        .iter()
        .any(|names| names.contains(&name.as_str()))
        .then_some(())?;
    let end = rest.bytes().take(MAX_TAG_BYTES).position(|byte| matches!(byte, b'>' | b'<'))?;
    // `a<b && c>d` is code: a tag has nothing but attributes after its name.
    let attributes = rest[..end].trim_end_matches('/');
    let is_tag = attributes.trim().is_empty()
        || attributes.starts_with(char::is_whitespace)
            && attributes.contains('=')
            && !attributes.contains(['[', '{']);
    let markup = HtmlItem::Tag(name, text.starts_with("</"));
    (is_tag && rest[end..].starts_with('>')).then_some((text.len() - rest.len() + end + 1, markup))
}
