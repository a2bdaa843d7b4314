//! The text that a person sees in a notebook or on a web page, out of its source.

use super::error::SpanError;

/// Tags that begin a line, and tags that mean nothing to a board. Any other `<…>` may be code.
const BLOCKS: [&str; 17] = [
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
const INLINE: [&str; 15] = [
    "span", "code", "a", "b", "i", "em", "strong", "font", "tt", "samp", "tbody", "thead", "tfoot",
    "col", "colgroup",
];
const LONGEST_TAG: usize = 2000;
const LONGEST_ENTITY: usize = 32;

#[derive(Default)]
pub(super) struct Unwrapped {
    pub text: String,
    /// Where each stretch begins in the text, and in the source. They fit, as a source is at most 16 MiB.
    marks: Vec<(u32, u32)>,
}

impl Unwrapped {
    fn push(&mut self, text: &str, from: usize) {
        if !text.is_empty() {
            self.marks.push((self.text.len() as u32, from as u32));
            self.text += text;
        }
    }

    fn end_line(&mut self, from: usize) {
        if !self.text.ends_with('\n') {
            self.push("\n", from);
        }
    }

    /// `fault` with its place in the source.
    pub fn trace(&self, fault: SpanError) -> SpanError {
        let Some(span) = fault.span() else { return fault };
        let before =
            &self.marks[..self.marks.partition_point(|&(at, _)| at as usize <= span.start)];
        let start = before.last().map_or(0, |&(at, from)| from as usize + span.start - at as usize);
        fault.placed(start..start + span.len())
    }
}

/// What there is to try before the source itself, the likeliest first.
pub(super) fn views(source: &str) -> impl Iterator<Item = Unwrapped> {
    let is_notebook = source.trim_start().starts_with('{') && source.contains("\"cell_type\"");
    let fields: &[&[&str]] =
        if is_notebook { &[&["source"], &["text", "text/plain"]] } else { &[] };
    let pages =
        std::iter::once_with(move || page(source)).flatten().take(usize::from(!is_notebook));
    fields.iter().map(|fields| notebook(source, fields)).chain(pages)
}

/// The strings in `fields` of a notebook's JSON, each field's joined as lines.
fn notebook(source: &str, fields: &[&str]) -> Unwrapped {
    let (mut view, mut at, mut is_wanted) = (Unwrapped::default(), 0, false);
    while let Some(quote) = source[at..].find('"') {
        let (start, mut end) = (at + quote + 1, at + quote + 1);
        while let Some(&byte) = source.as_bytes().get(end).filter(|&&byte| byte != b'"') {
            end += if byte == b'\\' { 2 } else { 1 };
        }
        let Some(string) = source.get(start..end).filter(|_| end < source.len()) else { break };
        at = end + 1;
        if source[at..].trim_start().starts_with(':') {
            if std::mem::replace(&mut is_wanted, fields.contains(&string)) {
                view.push("\n\n", start);
            }
        } else if is_wanted {
            unescape(string, start, &mut view);
        }
    }
    view
}

fn unescape(mut string: &str, mut from: usize, view: &mut Unwrapped) {
    while let Some((plain, rest)) = string.split_once('\\') {
        view.push(plain, from);
        let end =
            plain.len() + 1 + rest.ceil_char_boundary(if rest.starts_with('u') { 5 } else { 1 });
        let letter = serde_json::from_str::<char>(&format!("\"{}\"", &string[plain.len()..end]));
        let letter = letter.unwrap_or(char::REPLACEMENT_CHARACTER);
        view.push(&letter.to_string().replace('\r', ""), from + plain.len());
        (string, from) = (&string[end..], from + end);
    }
    view.push(string, from);
}

/// `None` if it has neither a tag nor an entity. A table's cells are set apart by tabs.
fn page(source: &str) -> Option<Unwrapped> {
    let (mut view, mut taken) = (Unwrapped::default(), 0);
    // In a table, and just after a tag that ends a line, the source's own line breaks are none.
    let (mut is_in_table, mut is_in_row, mut has_ended_line) = (false, false, false);
    for (at, sign) in source.match_indices(['<', '&']) {
        let Some(rest) = source.get(at..).filter(|_| at >= taken) else { continue };
        let Some((length, markup)) = (if sign == "&" { entity(rest) } else { tag(rest) }) else {
            continue;
        };
        let (text, skipped) = match &source[taken..at] {
            text if is_in_table && text.contains(['\n', '\t']) => {
                (text.trim(), text.len() - text.trim_start().len())
            }
            text if has_ended_line && text.starts_with('\n') => (&text[1..], 1),
            text => (text, 0),
        };
        view.push(text, taken + skipped);
        (taken, has_ended_line) = (at + length, false);
        match markup {
            Markup::Letters(letters) => view.push(&letters, at),
            Markup::Tag(name, is_closing) => match name.as_str() {
                "td" | "th" if !is_closing && std::mem::replace(&mut is_in_row, true) => {
                    view.push("\t", at)
                }
                // Within a cell, a paragraph ends no row.
                "p" | "div" if is_in_row => {}
                name if BLOCKS.contains(&name) => {
                    view.end_line(at);
                    view.push(if matches!(name, "pre" | "table") { "\n" } else { "" }, at);
                    has_ended_line = true;
                    if matches!(name, "tr" | "table") {
                        (is_in_table, is_in_row) = (name == "tr" || !is_closing, false);
                    }
                }
                _ => {}
            },
        }
    }
    view.push(&source[taken..], taken);
    (taken > 0).then_some(view)
}

enum Markup {
    Letters(String),
    /// Its name, and whether it is a closing one.
    Tag(String, bool),
}

/// The one that `text` begins with, after its length.
fn entity(text: &str) -> Option<(usize, Markup)> {
    let length = text.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';')? + 1;
    let name = &text[1..length - 1];
    name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'#').then_some(())?;
    let letters = html_escape::decode_html_entities(&text[..length]);
    (letters.len() < length).then(|| (length, Markup::Letters(letters.replace('\r', ""))))
}

fn tag(text: &str) -> Option<(usize, Markup)> {
    let inside = text[1..].strip_prefix('/').unwrap_or(&text[1..]);
    let (name, rest) =
        inside.split_at(inside.bytes().take(12).take_while(u8::is_ascii_alphanumeric).count());
    let name = name.to_ascii_lowercase();
    [&BLOCKS[..], &INLINE, &["td", "th"]]
        .iter()
        .any(|names| names.contains(&name.as_str()))
        .then_some(())?;
    let end = rest.bytes().take(LONGEST_TAG).position(|byte| matches!(byte, b'>' | b'<'))?;
    // `a<b && c>d` is code: a tag has nothing but attributes after its name.
    let attributes = rest[..end].trim_end_matches('/');
    let is_tag = attributes.trim().is_empty()
        || attributes.starts_with(char::is_whitespace)
            && attributes.contains('=')
            && !attributes.contains(['[', '{']);
    let markup = Markup::Tag(name, text.starts_with("</"));
    (is_tag && rest[end..].starts_with('>')).then_some((text.len() - rest.len() + end + 1, markup))
}
