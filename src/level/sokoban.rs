//! Recognises a Sokoban level. It has some of our glyphs, so any other error about it would mislead.

use super::{
    error::SpanError,
    source::{Source, static_regex},
};

/// The glyphs of the usual XSB format. The digits are the counts of its run-length form.
const GLYPHS: &str = "#@+$*.-_ \t\u{a0}0123456789";

/// The error for `source`, if it has a Sokoban level: as it is, in a list of strings or in XML.
pub(super) fn refuse(source: Source) -> Option<SpanError> {
    let mut rows: Vec<&str> = Vec::new();
    // Every row of such a level has a wall. The last `#;` ends the last level.
    let lines =
        static_regex!(r#"[\n|"'`<>]|\\n"#).split(source.0).filter(|line| line.contains('#'));
    for line in lines.chain(["#;"]) {
        // A board with our robot or goal is ours, whatever its mistakes.
        if line.chars().all(|glyph| GLYPHS.contains(glyph) || "RrGg".contains(glyph)) {
            rows.push(line);
            continue;
        }
        let has = |glyphs: &[char]| rows.iter().any(|row| row.contains(glyphs));
        if rows.len() >= 3 && has(&['@', '+']) && has(&['$', '*']) && !has(&['R', 'r', 'G', 'g']) {
            let help =
                "Pivotbot has other rules: its robot is two cells, `RR`, and walks to a goal, `G`";
            return Some(source.error(rows[0].trim(), "this is a Sokoban level").help(help));
        }
        rows.clear();
    }
    None
}
