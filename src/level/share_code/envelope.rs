//! The outer form of a share code, which levels and packs have in common.
//!
//! A code begins with a stem, a version and `-`, such as `pb1-`. The rest is URL-safe Base64 of a
//! DEFLATE stream and the little-endian CRC-32 of that compressed stream.

use std::ops::Range;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use crate::level::{error::SpanError, limits::MAX_BYTES};

const COMPRESSION_LEVEL: u8 = 6;
const MAX_VERSION_DIGITS: usize = 4;
/// Among other words, a word counts as a code only if it has this many characters after the `-`.
const MIN_BODY_CHARS: usize = 16;

/// A code that has been checked and decompressed.
pub(in crate::level) struct DecodedCode {
    pub version: u32,
    pub stream: Vec<u8>,
    /// Where the code is in the source.
    pub span: Range<usize>,
}

/// Makes a code that holds `stream`.
pub(in crate::level) fn encode(stem: &str, version: u32, stream: &[u8]) -> String {
    let mut body = compress_to_vec(stream, COMPRESSION_LEVEL);
    let checksum = crc32fast::hash(&body);
    body.extend(checksum.to_le_bytes());
    prefix(stem, version) + &URL_SAFE_NO_PAD.encode(body)
}

/// Finds the first byte of a code that has `stem` and any version. The code may stand alone, in a
/// link or among other words.
pub(in crate::level) fn find_code(source: &str, stem: &str) -> Option<usize> {
    let mut candidates = source.match_indices(stem).map(|(start, _)| start);
    candidates.find(|&start| is_code_start(&source[..start], &source[start + stem.len()..]))
}

/// Whether a stem that is between these two texts begins a code.
fn is_code_start(before: &str, after: &str) -> bool {
    let digits = after.bytes().take(MAX_VERSION_DIGITS).take_while(u8::is_ascii_digit).count();
    if digits == 0 || before.ends_with(is_code_char) {
        return false;
    }
    let Some(body) = after[digits..].strip_prefix('-') else {
        return false;
    };
    let body_chars = body.chars().take(MIN_BODY_CHARS).take_while(|&next| is_code_char(next));
    let is_long = body_chars.count() == MIN_BODY_CHARS;
    let is_in_link = before.ends_with('#');
    is_long || is_in_link || before.trim_end().is_empty()
}

/// Checks and decompresses the code that begins at byte `start` of `source`.
pub(in crate::level) fn decode(
    source: &str,
    start: usize,
    stem: &str,
    latest_version: u32,
) -> Result<DecodedCode, SpanError> {
    let rest = &source[start..];
    let length = rest.find(|character| !is_code_char(character)).unwrap_or(rest.len());
    let span = start..start + length;
    let version = (1..=latest_version).find(|&version| rest.starts_with(&prefix(stem, version)));
    let Some(version) = version else {
        return Err(SpanError::at(span, "this share code needs a newer Pivotbot"));
    };
    if let Some(offset) = find_code(&rest[length..], stem) {
        let second_code = span.end + offset..source.len();
        return Err(SpanError::at(second_code, "there are two share codes here"));
    }

    let body_start = prefix(stem, version).len();
    let compressed = decode_body(&rest[body_start..length])
        .or_else(|| decode_body(&join_wrapped_lines(&rest[body_start..])));
    let Some(compressed) = compressed else {
        return Err(damaged_code(span));
    };
    match decompress_to_vec_with_limit(&compressed, MAX_BYTES) {
        Ok(stream) => Ok(DecodedCode { version, stream, span }),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(SpanError::at(span, "this share code unpacks to more than the limit of 16 MiB"))
        }
        Err(_) => Err(damaged_code(span)),
    }
}

/// The error for a code whose checksum or contents are wrong.
pub(in crate::level) fn damaged_code(span: Range<usize>) -> SpanError {
    SpanError::at(span, "this share code is cut short or damaged").help("copy all of it again")
}

fn prefix(stem: &str, version: u32) -> String {
    format!("{stem}{version}-")
}

fn is_code_char(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

/// The code at the start of `text`, read across white space. Mail programs wrap long words.
fn join_wrapped_lines(text: &str) -> String {
    let visible = text.chars().filter(|character| !character.is_whitespace());
    visible.take_while(|&character| is_code_char(character)).collect()
}

/// Decodes the Base64 and returns the compressed stream, if its checksum is right.
fn decode_body(body: &str) -> Option<Vec<u8>> {
    let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
    let (compressed, checksum) = bytes.split_last_chunk::<4>()?;
    let is_intact = crc32fast::hash(compressed).to_le_bytes() == *checksum;
    is_intact.then(|| compressed.to_vec())
}
