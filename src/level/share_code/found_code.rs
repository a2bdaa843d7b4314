//! Finds share codes in a text, and undoes what chat, mail and web pages do to a link on its way.
//!
//! This only guesses. The code's checksum decides whether a guess is right.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use crate::level::source::static_regex;

/// How many hyphens an en dash and an em dash may stand for. Programs differ in that.
const HYPHENS_PER_DASH: [[usize; 2]; 4] = [[2, 2], [2, 3], [1, 2], [1, 1]];
/// The search gives up after this many words that begin like a code.
const MAX_PREFIXES: usize = 1024;

/// What a share code holds.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::level) enum CodeKind {
    Level,
    Pack,
}

impl CodeKind {
    /// The start of a code of this kind, up to the `-`: `pb1` or `pbp2`.
    pub(super) fn prefix(self, version: u32) -> String {
        match self {
            Self::Level => format!("pb{version}"),
            Self::Pack => format!("pbp{version}"),
        }
    }
}

/// The start of a share code, which may be damaged.
pub(in crate::level) struct FoundCode<'a> {
    pub kind: CodeKind,
    pub version: u32,
    /// The code up to its first break, for an error to point at.
    pub span: Range<usize>,
    /// All the text from the `-` after the version on.
    rest: &'a str,
}

/// Finds each code in `source`. It may stand alone, in a link or among other words.
pub(in crate::level) fn find_codes(source: &str) -> impl Iterator<Item = FoundCode<'_>> {
    // A mail program may wrap the line anywhere, and the `-` may be escaped or be part of a dash.
    let prefix = static_regex!(
        r"(?x) p(\n[>\ ]*)? b(\n[>\ ]*)? (?<pack>p(\n[>\ ]*)?)? (?<version>[0-9]{1,4})
        (?<rest>(\n[>\ ]*)? (\\?[-‐‑–—] | %(2[Dd] | 5[Cc] | E2%80)) (?<body>[[:word:]\\%‐‑–—-]{0,16}))"
    );
    prefix.captures_iter(source).take(MAX_PREFIXES).filter_map(|found| {
        let start = found.get(0)?.start();
        let before = &source[..start];
        let is_in_link = ["#", "%23", "%2523"].iter().any(|hash| before.ends_with(hash));
        let is_long_word = found["body"].len() >= 16 && !before.ends_with(is_code_char);
        if !is_in_link && !is_long_word && !before.trim_end().is_empty() {
            return None;
        }
        let body = &source[found.name("body")?.start()..];
        let end = source.len() - body.trim_start_matches(is_code_char).len();
        Some(FoundCode {
            kind: if found.name("pack").is_some() { CodeKind::Pack } else { CodeKind::Level },
            version: found["version"].parse().ok()?,
            span: start..end,
            rest: &source[found.name("rest")?.start()..],
        })
    })
}

impl FoundCode<'_> {
    /// The texts that may begin with the code's Base64. They have only its characters, so escapes, line
    /// breaks and quote marks are gone. Any words that followed the code follow it here too.
    pub(super) fn guesses(&self) -> impl Iterator<Item = String> {
        // A link inside another link, such as a mail filter's, may be escaped twice.
        let once = percent_decode_str(self.rest).decode_utf8_lossy();
        let text = percent_decode_str(&once).decode_utf8_lossy().replace(['‐', '‑'], "-");
        let count = if text.contains(['–', '—']) { HYPHENS_PER_DASH.len() } else { 1 };
        HYPHENS_PER_DASH.into_iter().take(count).map(move |[en_dash, em_dash]| {
            let text = text.replace('–', &"-".repeat(en_dash)).replace('—', &"-".repeat(em_dash));
            text.chars().filter(|&character| is_code_char(character)).skip("-".len()).collect()
        })
    }

    /// Whether it is a shortened copy of the code that has `base64`, as the text of a link often is.
    pub(super) fn is_start_of(&self, base64: &str) -> bool {
        let word = self.rest.split(|character| !is_code_char(character)).next().unwrap_or_default();
        base64.starts_with(word.strip_prefix('-').unwrap_or(word))
    }
}

fn is_code_char(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}
