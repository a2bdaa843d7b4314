//! Reads the cells of a Jupyter notebook.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::VisibleText;
use crate::level::source::Source;

#[derive(Deserialize)]
struct Notebook<'a> {
    #[serde(borrow)]
    cells: Vec<Cell<'a>>,
}

/// Each text is a string or a list of strings. It stays raw, so that its place in the file is known.
#[derive(Deserialize)]
struct Cell<'a> {
    #[serde(borrow)]
    source: &'a RawValue,
    #[serde(borrow, default)]
    outputs: Vec<Output<'a>>,
}

/// What a cell printed, or its value under `data`.
#[derive(Deserialize)]
struct Output<'a> {
    #[serde(borrow, alias = "text/plain")]
    text: Option<&'a RawValue>,
    data: Option<Box<Output<'a>>>,
}

/// What was typed in the cells, and what they printed. `None` if `source` is not a notebook.
pub(super) fn inputs_and_outputs(source: &str) -> Option<[VisibleText; 2]> {
    let Notebook { cells } = serde_json::from_str(source).ok()?;
    let inputs = cells.iter().map(|cell| cell.source);
    let outputs = cells.iter().flat_map(|cell| &cell.outputs);
    let outputs = outputs.filter_map(|output| output.data.as_deref().unwrap_or(output).text);
    Some([join_texts(Source(source), inputs)?, join_texts(Source(source), outputs)?])
}

fn join_texts<'a>(
    source: Source,
    texts: impl Iterator<Item = &'a RawValue>,
) -> Option<VisibleText> {
    let mut visible = VisibleText::default();
    for text in texts {
        let strings: Vec<&RawValue> = serde_json::from_str(text.get()).unwrap_or(vec![text]);
        for string in strings {
            let decoded: String = serde_json::from_str(string.get()).ok()?;
            let mut origin = source.span(string.get()).start + 1;
            // Each of these signs has a backslash before it in the file.
            for part in decoded.split_inclusive(['"', '\\', '\n', '\r', '\t']) {
                visible.push(part, origin);
                origin += part.len() + 1;
            }
        }
        visible.push("\n\n", source.span(text.get()).end);
    }
    Some(visible)
}
