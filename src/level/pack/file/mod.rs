//! The pack file, which is `Pack(…)` in RON: reading it, writing a new one, and editing its own
//! fields in place.

mod level_end;
mod own_fields;
mod read;
mod split;
mod write;

pub(super) use self::{
    own_fields::{with_revision, with_title},
    read::read,
    write::{reindent, write, write_single_level},
};
