//! A pack's own fields, such as its version: checking them, and changing them in place.

use super::{VERSION, split::split};
use crate::level::{
    error::SpanError,
    pack::Pack,
    ron_file::{
        dress::undressed,
        outline::Outline,
        write::{Edit, apply, new_field, quoted},
    },
};

/// The fields that version 1 lacks.
const VERSION_2_FIELDS: [&str; 2] = ["id", "revision"];

/// `skeleton` is a pack's file without its levels. Splitting it has already checked its size.
fn outline_of(skeleton: &str) -> Result<Outline<'_>, SpanError> {
    Outline::with_list_limit(skeleton, i32::MAX)
}

/// A newer file may have fields that are unknown here, so this comes before the rest.
pub(super) fn check_version(skeleton: &str) -> Result<(), SpanError> {
    let outline = outline_of(skeleton)?;
    let Some((version, span)) = outline.version() else { return Ok(()) };
    if version == 0 {
        return Err(SpanError::at(span, "there is no version 0").help("write 1"));
    }
    if version > VERSION {
        return Err(SpanError::at(span, "the pack needs a newer Pivotbot")
            .help(format!("this one reads version {VERSION}")));
    }
    for name in VERSION_2_FIELDS {
        if let Some(field) = outline.field(name)
            && version == 1
        {
            return Err(SpanError::at(field.key.clone(), format!("version 1 has no `{name}`"))
                .help("write `version: 2` in place of `version: 1`"));
        }
    }
    Ok(())
}

/// A pack's `file` with the id and revision of `pack`, and all else as it is. `None` if it is no
/// pack with levels.
pub(in crate::level) fn with_revision(file: &str, pack: &Pack) -> Option<String> {
    let skeleton = undressed(&split(file).ok()?.skeleton).into_owned();
    let outline = outline_of(&skeleton).ok()?;
    let lists = [outline.field("levels"), outline.field("chapters")];
    let first_list = lists.into_iter().flatten().min_by_key(|field| field.key.start)?;
    let mut edits: Vec<Edit> = Vec::new();
    for (key, value, next_field) in [
        ("version", VERSION.to_string(), outline.fields.first()?),
        ("id", quoted(&pack.id), first_list),
        ("revision", pack.revision.to_string(), first_list),
    ] {
        edits.push(match outline.field(key) {
            Some(field) => (field.value.clone(), value),
            None => new_field(&skeleton, next_field, key, &value)?,
        });
    }
    let mut file = file.to_owned();
    apply(edits, &mut file);
    Some(file)
}

/// A pack's `file` with `title`. No line is added, so its errors keep their line numbers.
pub(in crate::level) fn with_title(file: &str, title: &str) -> Option<String> {
    let skeleton = undressed(&split(file).ok()?.skeleton).into_owned();
    let outline = outline_of(&skeleton).ok()?;
    let mut file = file.to_owned();
    match outline.field("title") {
        Some(field) => file.replace_range(field.value.clone(), &quoted(title)),
        None => file.insert_str(outline.open + 1, &format!("title: {},", quoted(title))),
    }
    Some(file)
}
