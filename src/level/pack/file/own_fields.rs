//! Checks the version of a pack file, and edits its title, id and revision in place.
//!
//! These functions look at the skeleton: the file with its levels blanked out. Every byte of it has
//! the same offset as in the file.

use super::split::split;
use crate::level::{
    error::SpanError,
    pack::{Pack, VERSION_WITH_ID},
    ron_syntax::{FieldSpans, Outline, TextEdit, apply_edits, blank_extras, insert_field, quoted},
};

/// The fields that version 1 does not have.
const VERSION_2_FIELDS: [&str; 4] = ["id", "revision", "note", "ending"];

/// Refuses a version that is unknown, or that is too old for the fields of the file.
///
/// Call it before parsing the rest, because a newer file may have fields that are unknown here.
pub(super) fn check_version(skeleton: &str) -> Result<(), SpanError> {
    let outline = outline_of(skeleton)?;
    let Some(version) = outline.version() else {
        return Ok(());
    };
    if version.number == 0 {
        return Err(SpanError::at(version.span, "there is no version 0").help("write 1"));
    }
    if version.number > VERSION_WITH_ID.into() {
        return Err(SpanError::at(version.span, "the pack needs a newer Pivotbot")
            .help(format!("this one reads version {VERSION_WITH_ID}")));
    }
    if version.number == 1 {
        for key in VERSION_2_FIELDS {
            if let Some(field) = outline.field(key) {
                return Err(SpanError::at(field.key.clone(), format!("version 1 has no `{key}`"))
                    .help("write `version: 2` in place of `version: 1`"));
            }
        }
    }
    Ok(())
}

/// Returns `file` with the id and the revision of `pack`, and the version that those need. Returns
/// `None` if `file` is not a pack with a list of levels or chapters.
pub(in crate::level::pack) fn with_revision(file: &str, pack: &Pack) -> Option<String> {
    let skeleton = skeleton_of(file)?;
    let outline = outline_of(&skeleton).ok()?;
    let first_field = outline.fields.first()?;
    let lists = ["levels", "chapters"].into_iter().filter_map(|key| outline.field(key));
    let first_list = lists.min_by_key(|field| field.key.start)?;

    // A field that is missing is inserted before `next`.
    let set_field = |key: &str, value: String, next: &FieldSpans| match outline.field(key) {
        Some(field) => Some(TextEdit::replace(field.value.clone(), value)),
        None => insert_field(&skeleton, next, key, &value),
    };
    let edits = vec![
        set_field("version", VERSION_WITH_ID.to_string(), first_field)?,
        set_field("id", quoted(&pack.id), first_list)?,
        set_field("revision", pack.revision.to_string(), first_list)?,
    ];
    let mut file = file.to_owned();
    apply_edits(edits, &mut file);
    Some(file)
}

/// Returns `file` with `title`. It adds no line, so the errors of its levels keep their line numbers.
pub(in crate::level::pack) fn with_title(file: &str, title: &str) -> Option<String> {
    let skeleton = skeleton_of(file)?;
    let outline = outline_of(&skeleton).ok()?;
    let mut file = file.to_owned();
    match outline.field("title") {
        Some(field) => file.replace_range(field.value.clone(), &quoted(title)),
        None => file.insert_str(outline.open_bracket + 1, &format!("title: {},", quoted(title))),
    }
    Some(file)
}

fn skeleton_of(file: &str) -> Option<String> {
    let parts = split(file).ok()?;
    Some(blank_extras(&parts.skeleton).into_owned())
}

/// The lists need no limit here, because splitting the file has checked its size.
fn outline_of(skeleton: &str) -> Result<Outline<'_>, SpanError> {
    Outline::with_list_limit(skeleton, i32::MAX)
}
