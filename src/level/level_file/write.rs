//! Writes a new level file in the standard layout.

use super::optional_fields::optional_fields;
use crate::level::{
    Level,
    ron_syntax::{INDENT, quoted},
    version::FIRST_VERSION,
};

/// The text of a file that holds `level`. It leaves out empty metadata, and `version` where that is 1.
pub(in crate::level) fn write(level: &Level) -> String {
    let mut file = String::from("Level(\n");
    let version = level.format_version();
    if version > FIRST_VERSION {
        file += &format!("{INDENT}version: {version},\n");
    }
    for field in level.metadata.fields() {
        if !field.value.is_empty() {
            file += &format!("{INDENT}{}: {},\n", field.key, quoted(field.value));
        }
    }
    for field in optional_fields(&level.metadata) {
        if let Some(value) = field.value {
            file += &format!("{INDENT}{}: {value},\n", field.key);
        }
    }
    file += &format!("{INDENT}map: [\n");
    for row in level.puzzle.rows() {
        file += &format!("{INDENT}{INDENT}\"{row}\",\n");
    }
    file += &format!("{INDENT}],\n)\n");
    file
}
