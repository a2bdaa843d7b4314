//! Tells screen readers what happens. It reads out each text that appears on the screen, and whatever
//! a feature adds to [`Announcements`].
//!
//! On the desktop, AccessKit gets egui's tree of widgets, and this adds a live node to that tree. A page
//! has no AccessKit, so there the focus is announced too, and all goes to an ARIA live region.

use std::collections::{HashMap, HashSet};

use bevy::prelude::{App, IntoScheduleConfigs, PostUpdate, Res, ResMut};
use bevy_egui::{
    EguiPostUpdateSet,
    egui::{
        self, FullOutput, Id,
        accesskit::{Live, Node, NodeId, Role, TreeUpdate},
    },
};

use super::context::Egui;
use crate::{
    game::{
        i18n,
        notices::{Announcements, Notices},
        platform::{self, IS_BROWSER},
    },
    level::text::printable,
};

/// A longer announcement is cut.
const MAX_CHARS: usize = 4000;

/// An egui plugin that makes at most one announcement in each frame.
#[derive(Default)]
struct ScreenReader {
    /// What the features have asked to announce in this frame.
    requested: Vec<String>,
    /// The texts that were on the screen in the last frame.
    shown_texts: HashSet<String>,
    /// The control that had the focus in the last frame.
    focus: Option<FocusedControl>,
    latest: String,
    /// How many announcements there have been. Each gets a new node, so that a repeat is spoken too.
    count: u64,
}

#[derive(PartialEq)]
struct FocusedControl {
    id: NodeId,
    label: String,
    value: String,
}

pub(super) fn plugin(app: &mut App) {
    let context = &app.world().resource::<Egui>().0;
    context.enable_accesskit();
    context.add_plugin(ScreenReader::default());
    app.add_systems(PostUpdate, collect_announcements.before(EguiPostUpdateSet::EndPass));
}

fn collect_announcements(
    egui: Res<Egui>,
    mut announcements: ResMut<Announcements>,
    mut notices: ResMut<Notices>,
) {
    let mut requested = announcements.take();
    requested.extend(notices.take_unannounced());
    egui.0.with_plugin(|reader: &mut ScreenReader| reader.requested.extend(requested));
}

impl egui::Plugin for ScreenReader {
    fn debug_name(&self) -> &'static str {
        "screen-reader"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut FullOutput) {
        let Some(tree) = &mut output.platform_output.accesskit_update else { return };
        let mut parts = std::mem::take(&mut self.requested);
        let requested = letters_and_digits(&parts.concat());
        let texts = enabled_texts(tree);
        for text in &texts {
            // A percentage changes in every frame of a search.
            let is_news = !self.shown_texts.contains(text) && !text.ends_with('%');
            if is_news && !requested.contains(&letters_and_digits(text)) {
                parts.push(as_sentence(text));
            }
        }
        self.shown_texts = texts.into_iter().collect();
        parts.extend(self.follow_focus(tree));

        if !parts.is_empty() {
            self.latest = printable(&parts.join(" "), MAX_CHARS);
            self.count += 1;
            platform::announce(&self.latest);
        }
        self.complete_tree(tree);
    }
}

impl ScreenReader {
    /// What there is to say about the focus. AccessKit reports that it moves, but not that a setting changes.
    fn follow_focus(&mut self, tree: &TreeUpdate) -> Option<String> {
        let (id, node) = tree.nodes.iter().find(|(id, _)| *id == tree.focus)?;
        let previous = self.focus.replace(FocusedControl {
            id: *id,
            label: node.label().unwrap_or_default().into(),
            value: value_of(node),
        });
        let focus = self.focus.as_ref()?;
        let is_same_control =
            previous.as_ref().is_some_and(|old| old.id == focus.id && old.label == focus.label);
        if previous.as_ref() == Some(focus) || focus.label.is_empty() {
            None
        } else if is_same_control && node.role() != Role::TextInput {
            Some(as_sentence(&focus.value))
        } else if !is_same_control && IS_BROWSER {
            Some(format!("{} {}", as_sentence(&focus.label), as_sentence(&focus.value)))
        } else {
            None
        }
    }

    /// Adds what egui leaves out: the window's name, the language, and the latest announcement.
    fn complete_tree(&self, tree: &mut TreeUpdate) {
        let live_id = Id::new("announcement").with(self.count).accesskit_id();
        for (id, node) in &mut tree.nodes {
            if *id == egui::accesskit_root_id().accesskit_id() {
                node.set_label(tr!("game-name"));
                node.set_language(i18n::current_language().tag);
                node.push_child(live_id);
            } else if node.label().is_some()
                && let Some(value) = node.value().map(String::from)
            {
                // AT-SPI has no place for a value that is a word, such as a setting's.
                node.set_description(value);
            }
        }
        let mut live = Node::new(Role::Status);
        live.set_label(self.latest.clone());
        live.set_live(Live::Polite);
        tree.nodes.push((live_id, live));
    }
}

/// The texts that are not under a card, in the order in which they were added.
fn enabled_texts(tree: &TreeUpdate) -> Vec<String> {
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut texts = Vec::new();
    let mut stack = vec![egui::accesskit_root_id().accesskit_id()];
    while let Some(id) = stack.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        if node.role() == Role::Label && !node.is_disabled() {
            texts.extend(node.value().or(node.label()).map(String::from));
        }
        stack.extend(node.children().iter().rev());
    }
    texts
}

/// The state of a setting, a switch or a slider.
fn value_of(node: &Node) -> String {
    let mut parts: Vec<String> = node.value().map(String::from).into_iter().collect();
    parts.extend(node.numeric_value().map(|number| number.to_string()));
    parts.extend(
        node.toggled()
            .map(|state| if state == true.into() { tr!("value-on") } else { tr!("value-off") }),
    );
    parts.join(", ")
}

/// Ends `text` in a full stop, so that a voice pauses after it.
fn as_sentence(text: &str) -> String {
    let has_end = text.is_empty() || text.ends_with(['.', '!', '?', ':', '…']);
    if has_end { text.into() } else { tr!("say-sentence", text = text) }
}

/// What is left to compare two texts by, whatever their punctuation.
fn letters_and_digits(text: &str) -> String {
    text.chars().filter(|character| character.is_alphanumeric()).collect()
}
