//! The outer form of a share code, which levels and packs have in common.
//!
//! A code begins with its kind, a version and `-`, such as `pb1-`. The rest is URL-safe Base64 of a
//! DEFLATE stream and the little-endian CRC-32 of that compressed stream.

use std::ops::Range;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    DataFormat, MZFlush, MZStatus,
    deflate::compress_to_vec,
    inflate::stream::{InflateState, inflate},
};

use super::found_code::{CodeKind, FoundCode, find_codes};
use crate::level::{error::SpanError, limits::MAX_BYTES};

/// Discord cuts a message at this many characters.
pub(crate) const MAX_MESSAGE_CHARS: usize = 2000;

const COMPRESSION_LEVEL: u8 = 6;
/// A text may repeat its code this often, as a thread of quoted mails does.
const MAX_COPIES: usize = 16;

/// A code that has been checked and decompressed.
pub(in crate::level) struct DecodedCode {
    pub version: u32,
    pub stream: Vec<u8>,
    /// Where the code is in the source.
    pub span: Range<usize>,
    /// The code after its `-`, as it was written.
    base64: String,
}

/// Makes a code that holds `stream`.
pub(in crate::level) fn encode(kind: CodeKind, version: u32, stream: &[u8]) -> String {
    let base64 = encode_with_checksum(&compress_to_vec(stream, COMPRESSION_LEVEL));
    format!("{}-{base64}", kind.prefix(version))
}

fn encode_with_checksum(compressed: &[u8]) -> String {
    let checksum = crc32fast::hash(compressed).to_le_bytes();
    URL_SAFE_NO_PAD.encode([compressed, &checksum].concat())
}

/// Checks and decompresses the one code of `kind` in `source`. Copies of it may be there too.
pub(in crate::level) fn decode(
    source: &str,
    kind: CodeKind,
    latest_version: u32,
) -> Result<DecodedCode, SpanError> {
    let two_codes =
        |second: &FoundCode| SpanError::at(second.span.clone(), "there are two share codes here");
    let all: Vec<FoundCode> = find_codes(source).filter(|found| found.kind == kind).collect();
    if all.len() > MAX_COPIES {
        return Err(two_codes(&all[1]));
    }
    let mut intact: Option<DecodedCode> = None;
    let mut damaged: Vec<FoundCode> = Vec::new();
    for found in all {
        if !(1..=latest_version).contains(&found.version) {
            return Err(SpanError::at(found.span, "this share code needs a newer Pivotbot"));
        }
        match (decode_found(&found)?, &intact) {
            (None, _) => damaged.push(found),
            (Some(code), None) => intact = Some(code),
            (Some(code), Some(first)) if code.base64 == first.base64 => {}
            (Some(_), Some(_)) => return Err(two_codes(&found)),
        }
    }
    let Some(code) = intact else {
        return Err(damaged_code(damaged.first().map_or(0..0, |found| found.span.clone())));
    };
    match damaged.iter().find(|found| !found.is_start_of(&code.base64)) {
        Some(other) => Err(two_codes(other)),
        None => Ok(code),
    }
}

/// The error for a code whose checksum or contents are wrong.
pub(in crate::level) fn damaged_code(span: Range<usize>) -> SpanError {
    // The game's address and a greeting may have taken some of the message.
    let fills_message = (MAX_MESSAGE_CHARS - 300..=MAX_MESSAGE_CHARS).contains(&span.len());
    let help = if fills_message {
        "a chat may have cut it at 2,000 characters, so ask for the file"
    } else {
        "copy all of it again"
    };
    SpanError::at(span, "this share code is cut short or damaged").help(help)
}

/// Decodes the first guess at `found` whose checksum matches. `None` if there is no such guess.
fn decode_found(found: &FoundCode) -> Result<Option<DecodedCode>, SpanError> {
    for guess in found.guesses() {
        // The stream says where it ends, so whatever follows the code does no harm.
        let whole_groups = &guess[..guess.len() - guess.len() % 4];
        let bytes = URL_SAFE_NO_PAD.decode(whole_groups).unwrap_or_default();
        let Some((stream, length)) = decompress_start(&bytes) else { continue };
        if stream.len() > MAX_BYTES {
            let message = "this share code unpacks to more than the limit of 16 MiB";
            return Err(SpanError::at(found.span.clone(), message));
        }
        // A program that makes links clickable takes a final `_` or `-` for punctuation.
        let base64 = encode_with_checksum(&bytes[..length]);
        if guess.starts_with(base64.trim_end_matches(['_', '-'])) {
            let span = found.span.clone();
            return Ok(Some(DecodedCode { version: found.version, stream, span, base64 }));
        }
    }
    Ok(None)
}

/// Decompresses the DEFLATE stream that `bytes` begin with, and says how many of them it took. It
/// stops once the result is past the limit on size.
fn decompress_start(bytes: &[u8]) -> Option<(Vec<u8>, usize)> {
    let mut state = InflateState::new_boxed(DataFormat::Raw);
    let mut buffer = vec![0; 1 << 15];
    let mut stream = Vec::new();
    let mut length = 0;
    loop {
        let step = inflate(&mut state, &bytes[length..], &mut buffer, MZFlush::None);
        length += step.bytes_consumed;
        stream.extend(&buffer[..step.bytes_written]);
        if step.status.ok()? == MZStatus::StreamEnd || stream.len() > MAX_BYTES {
            return Some((stream, length));
        }
    }
}
