//! Describes a menu as data: a title, a text, and items that each queue a request.

use crate::game::{controls::Command, input::Request};

const DEFAULT_WIDTH: f32 = 440.0;

/// The contents of a menu. It is built anew whenever it is needed, so it is never out of date.
pub(crate) struct Menu {
    pub title: String,
    /// The text under the title.
    pub paragraphs: Vec<String>,
    /// There must be at least one item.
    pub items: Vec<MenuItem>,
    /// The width of its card, in points.
    pub width: f32,
    /// Whether the items after the first stand in two columns. A last one that is left over spans both.
    pub has_two_columns: bool,
}

impl Menu {
    /// A menu of the usual width. `text` is its one paragraph, and may be empty.
    pub fn new(
        title: impl Into<String>,
        text: impl Into<String>,
        items: impl IntoIterator<Item = MenuItem>,
    ) -> Self {
        let text = text.into();
        Self {
            title: title.into(),
            paragraphs: if text.is_empty() { Vec::new() } else { vec![text] },
            items: items.into_iter().collect(),
            width: DEFAULT_WIDTH,
            has_two_columns: false,
        }
    }

    /// The index of the item that stands beside the one at `index`, if there is one.
    pub(super) fn item_beside(&self, index: usize) -> Option<usize> {
        let pairs = (self.items.len() - 1) / 2;
        if !self.has_two_columns || index == 0 || index > 2 * pairs {
            return None;
        }
        Some(if index <= pairs { index + pairs } else { index - pairs })
    }
}

/// One line of a menu.
pub(crate) struct MenuItem {
    pub(super) label: String,
    /// The text at its right, such as a value or a count.
    pub(super) detail: String,
    /// The label of its key. It replaces the detail, while the player uses a keyboard.
    pub(super) key: Option<String>,
    /// Whether the detail is shown in the colour of an error.
    pub(super) is_warning: bool,
    /// Whether it is indented, because it belongs to an item above it.
    pub(super) is_nested: bool,
    /// Whether its check box is ticked. `None` if it has none.
    pub(super) is_checked: Option<bool>,
    /// What choosing it queues.
    pub(super) request: Request,
    /// For a setting, the request for its previous value. `request` then gives the next value.
    pub(super) previous: Option<Request>,
}

impl MenuItem {
    /// An item that queues `request` when it is chosen.
    pub fn new(label: impl Into<String>, request: impl Into<Request>) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            key: None,
            is_warning: false,
            is_nested: false,
            is_checked: None,
            request: request.into(),
            previous: None,
        }
    }

    /// An item that closes the menu.
    pub fn back(label: impl Into<String>) -> Self {
        Self::new(label, Command::Back).with_key("Esc")
    }

    /// Shows the label of a key at its right, while the player uses a keyboard.
    pub fn with_key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// Shows `detail` at its right.
    pub fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Shows `detail` at its right, in the colour of an error.
    pub fn warning(self, detail: String) -> Self {
        Self { detail, is_warning: true, ..self }
    }

    /// Gives it a check box.
    pub fn checked(self, is_checked: bool) -> Self {
        Self { is_checked: Some(is_checked), ..self }
    }

    /// Indents it under the item that it belongs to.
    pub fn nested(self) -> Self {
        Self { is_nested: true, ..self }
    }

    /// Makes it a setting: left queues `previous`, and right does the same as Enter.
    pub fn with_previous(self, previous: impl Into<Request>) -> Self {
        Self { previous: Some(previous.into()), ..self }
    }

    /// Whether left and right change its value.
    pub(super) fn is_setting(&self) -> bool {
        self.previous.is_some()
    }
}
