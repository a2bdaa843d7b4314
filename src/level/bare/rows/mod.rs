//! Step 2: finds the rows. A row ends at a bracket or a quote ([`brackets`]), or at the end of a line
//! ([`lines`]). Nothing here knows any programming language.

mod brackets;
mod items;
mod labels;
mod lines;
mod shape;
mod tokens;

use super::Candidate;
use crate::level::{error::SpanError, source::Source};

/// Every group of rows in `source`, in order.
pub(super) fn find_candidates(source: Source<'_>) -> Result<Vec<Candidate<'_>>, SpanError> {
    let mut candidates = brackets::find(source)?;
    let start_of = |candidate: &Candidate| source.span(candidate.text).start;
    candidates.sort_by_key(start_of);
    candidates.extend(lines::find(source, &candidates)?);
    candidates.sort_by_key(start_of);
    Ok(candidates)
}
