//! Tools for the text of a RON file, which level files and pack files share.
//!
//! The `ron` crate parses values, but does not say where they are and drops comments. These tools
//! find the places, so that errors get a caret and saving keeps the author's comments.

mod blanking;
mod edits;
mod explain;
mod outline;
mod tokens;

use ron::{Options, extensions::Extensions};

pub(super) use self::{
    blanking::{blank_extras, end_of_attributes},
    edits::{INDENT, TextEdit, apply_edits, gap_before, insert_field, quoted},
    explain::{RonItem, explain_error, missing_comma},
    outline::{FieldSpans, MAX_DEPTH, Outline},
    tokens::{Token, TokenKind, Tokens, has_comments},
};

/// The options for parsing. They let an author write `"a"` in place of `Some("a")`.
pub(super) fn ron_options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}
