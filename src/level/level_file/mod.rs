//! The level file, which is `Level(…)` in RON: reading it, writing a new one, and editing one in place.

mod optional_fields;
mod read;
mod rewrite;
mod write;

pub(crate) use self::rewrite::rewrite;
pub(super) use self::{read::read, write::write};
