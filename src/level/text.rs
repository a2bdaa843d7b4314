//! Between bytes and text, and from a stranger's text to text that is safe to show.

use std::borrow::Cow;

use super::error::{LevelError, SpanError};

/// The most bytes that a level file may have.
pub(crate) const MAX_BYTES: usize = 16 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// How a file's text is stored. A byte-order mark stays in the text, so it is written back too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    #[default]
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

pub(super) fn check_size(bytes: usize) -> Result<(), LevelError> {
    if bytes > MAX_BYTES {
        return Err(LevelError::new(
            "this is larger than the limit of 16 MiB for a level or a pack",
        ));
    }
    Ok(())
}

pub(super) fn not_unicode(at: usize) -> SpanError {
    SpanError::at(at..at, "from here on this is no UTF-8 or UTF-16 text")
        .help("save the file as UTF-8")
}

pub(crate) fn decode(bytes: &[u8]) -> Result<(String, Encoding), LevelError> {
    if let [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] = bytes {
        let help = "unpack it, and open the folder or the file that comes out";
        return Err(SpanError::new("this is a zip file").help(help).locate(""));
    }
    check_size(bytes.len())?;
    decode_any_size(bytes)
}

/// Like [`decode`], for text that is no level and has a limit of its own.
pub(crate) fn decode_any_size(bytes: &[u8]) -> Result<(String, Encoding), LevelError> {
    let refuse = |readable: &str| {
        let readable = normalise(readable);
        not_unicode(readable.len()).locate(&readable)
    };
    let (text, encoding) = match bytes {
        [0xff, 0xfe, ..] => (from_utf16(bytes, u16::from_le_bytes), Encoding::Utf16Little),
        [0xfe, 0xff, ..] => (from_utf16(bytes, u16::from_be_bytes), Encoding::Utf16Big),
        _ => (from_utf8(bytes), Encoding::Utf8),
    };
    let text = text.map_err(|readable| refuse(&readable))?;
    // Zeros come from UTF-16 without its mark, from UTF-32, and from files that are no text at all.
    match text.find('\0') {
        Some(zero) => Err(refuse(&text[..zero])),
        None => Ok((text, encoding)),
    }
}

/// Stands for each byte of a letter that is in an unknown encoding.
pub(super) const UNKNOWN: char = '\u{1a}';

/// Only the ASCII of a text in some older encoding, such as CP949, Shift-JIS or Latin-1. `None` if
/// it is no text at all.
pub(super) fn ascii_of(bytes: &[u8]) -> Option<String> {
    let is_binary = bytes.iter().any(|&byte| byte < b' ' && !b"\t\n\r\x0c\x1a\x1b".contains(&byte));
    let before = [0].iter().chain(bytes);
    // The second byte of a Japanese letter may look like a bracket.
    let letter = |(&byte, before): (&u8, &u8)| match byte.is_ascii()
        && (before.is_ascii() || !b"[\\]{|}`~".contains(&byte))
    {
        true => char::from(byte),
        false => UNKNOWN,
    };
    (!is_binary && bytes.len() <= MAX_BYTES).then(|| bytes.iter().zip(before).map(letter).collect())
}

/// Marks of the writing direction and the like, which editors and web pages put in unseen.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// The text or, as the error, as much of it as could be read.
fn from_utf8(bytes: &[u8]) -> Result<String, String> {
    let readable = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    if readable.len() == bytes.len() { Ok(readable.into()) } else { Err(readable.into()) }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        let Ok(letter) = letter else { return Err(text) };
        text.push(letter);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(text) }
}

/// The text without a byte-order mark, and with `\n` at the end of each line.
pub(super) fn normalise(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    if !text.contains('\r') {
        return text.into();
    }
    text.replace("\r\n", "\n").replace('\r', "\n").into()
}

/// `text`, which is normalised, with the byte-order mark and the line ending that `model` has.
pub(crate) fn in_style_of(model: &str, text: &str) -> String {
    let ending = ["\r\n", "\r"].into_iter().find(|ending| model.contains(ending)).unwrap_or("\n");
    let mark = model.chars().take(1).filter(|&first| first == BYTE_ORDER_MARK);
    mark.collect::<String>() + &text.replace('\n', ending)
}

/// The first `most` characters of `text` on one line, with nothing that steers a terminal.
pub(crate) fn printable(text: &str, most: usize) -> String {
    let mut letters = text.chars();
    let mut shown: String = letters.by_ref().take(most).map(printable_char).collect();
    shown.extend(letters.next().map(|_| '…'));
    shown
}

pub(crate) fn printable_char(letter: char) -> char {
    match letter {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        // Overrides of the writing direction would garble what follows; XML forbids the last two.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    }
}

/// "1 cell", "2 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "par 7", or "no way through".
pub(crate) fn par_in_words(par: Option<u32>) -> String {
    par.map_or("no way through".into(), |par| format!("par {par}"))
}
