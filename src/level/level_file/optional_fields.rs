//! The fields that version 3 adds to a level file. An older version must not have them at all, so
//! they are left out when they are not set.

use crate::level::{Metadata, ron_syntax::quoted};

/// One such field.
pub(super) struct OptionalField {
    pub key: &'static str,
    /// Its value in RON. `None` if it is not set.
    pub value: Option<String>,
}

/// The fields for `metadata`, in the order in which they are written.
pub(super) fn optional_fields(metadata: &Metadata) -> [OptionalField; 3] {
    let text = |text: &str| (!text.is_empty()).then(|| quoted(text));
    [
        OptionalField { key: "clue", value: text(&metadata.clue) },
        OptionalField { key: "solution", value: text(&metadata.solution) },
        OptionalField { key: "challenge", value: metadata.is_challenge.then(|| "true".into()) },
    ]
}
