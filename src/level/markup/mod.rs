//! Finds what a person would see in a Jupyter notebook or a web page, so that a level there can be
//! read. This is the first step in reading a [bare board](super::bare).

mod html;
mod notebook;

use super::error::SpanError;

/// The text that a reader sees, and where its parts came from.
#[derive(Default)]
pub(super) struct VisibleText {
    pub text: String,
    /// Where each part begins in the text, and in the source. They fit, as a source is at most 16 MiB.
    origins: Vec<(u32, u32)>,
}

impl VisibleText {
    /// Adds `part`, which begins at byte `origin` of the source.
    fn push(&mut self, part: &str, origin: usize) {
        self.origins.push((self.text.len() as u32, origin as u32));
        self.text.extend(part.split('\r'));
    }

    /// Moves the span of `error` from this text to the source.
    pub fn map_to_source(&self, error: SpanError) -> SpanError {
        let Some(span) = error.span() else { return error };
        let earlier_parts =
            self.origins.partition_point(|&(start, _)| start as usize <= span.start);
        let (part_start, origin) =
            self.origins[..earlier_parts].last().copied().unwrap_or_default();
        let start = origin as usize + span.start - part_start as usize;
        error.with_span(start..start + span.len())
    }
}

/// The texts to search for a level before the source itself, the most likely first.
pub(super) fn visible_texts(source: &str) -> Vec<VisibleText> {
    match notebook::inputs_and_outputs(source) {
        Some(texts) => texts.into(),
        None => html::visible_text(source).into_iter().collect(),
    }
}
