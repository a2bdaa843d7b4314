//! Converts between the bytes of a file and text. It also re-exports the helpers for text that the
//! rest of the crate uses.

use std::borrow::Cow;

use super::{
    error::{LevelError, SpanError},
    limits::{MAX_BYTES, check_size},
};
pub(crate) use super::{
    phrases::{counted, par_in_words},
    printable::{is_invisible, printable, printable_char},
};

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

/// The error for a text that cannot be decoded from byte `at` on.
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

/// Replaces each byte of a character that is in an unknown encoding.
pub(super) const UNKNOWN: char = '\u{1a}';

/// The ASCII of a text in an older encoding, such as CP949, Shift-JIS or Latin-1, with [`UNKNOWN`]
/// for every other byte. Returns `None` if `bytes` are not text, or are too many.
pub(super) fn ascii_only(bytes: &[u8]) -> Option<String> {
    let is_binary = bytes.iter().any(|&byte| byte < b' ' && !b"\t\n\r\x0c\x1a\x1b".contains(&byte));
    if is_binary || bytes.len() > MAX_BYTES {
        return None;
    }
    let mut text = String::with_capacity(bytes.len());
    let mut previous = 0_u8;
    for &byte in bytes {
        // The second byte of a Japanese character may look like a bracket.
        let may_be_second_byte = !previous.is_ascii() && b"[\\]{|}`~".contains(&byte);
        let is_ascii = byte.is_ascii() && !may_be_second_byte;
        text.push(if is_ascii { char::from(byte) } else { UNKNOWN });
        previous = byte;
    }
    Some(text)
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
