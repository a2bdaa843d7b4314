//! Makes text from an untrusted source safe to show in a terminal, a window or an SVG file.

/// Returns the first `max_chars` characters of `text`, on one line and without control characters.
/// It ends in `…` if `text` is longer.
pub(crate) fn printable(text: &str, max_chars: usize) -> String {
    let mut characters = text.chars();
    let mut shown: String = characters.by_ref().take(max_chars).map(printable_char).collect();
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
}

/// Returns `character`, or a replacement if it would break the line or control a terminal.
pub(crate) fn printable_char(character: char) -> char {
    match character {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        // An override of the writing direction would garble what follows it.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        // XML forbids these two.
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        other if other.is_control() => char::REPLACEMENT_CHARACTER,
        other => other,
    }
}

/// Whether `character` is an invisible mark that editors and web pages insert, such as a mark of
/// the writing direction or a zero-width space.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{61c}'
            | '\u{200b}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}'
    )
}
