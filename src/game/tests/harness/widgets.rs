//! Reads the widgets of the last frame from the tree that egui makes for screen readers.

use std::collections::HashMap;

use bevy_egui::egui::{
    LayerId, Rect,
    accesskit::{Action, Node, NodeId, Role},
    pos2,
};

use super::{fake_window::FakeWindow, game::Game};
use crate::game::ui::Egui;

/// One widget, as a screen reader knows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    pub id: NodeId,
    pub role: Role,
    /// Its label or, if it is only a text, that text.
    pub label: String,
    pub rect: Rect,
    /// The part of it that is not scrolled out of view.
    pub visible_rect: Rect,
    /// Whether it can be clicked or focused.
    pub is_control: bool,
    /// Whether Tab stops at it.
    pub takes_focus: bool,
}

impl Widget {
    fn new(id: NodeId, node: &Node, visible_rect: Rect) -> Option<Self> {
        let bounds = node.bounds()?;
        let corner = |x: f64, y: f64| pos2(x as f32, y as f32);
        // The board has keys of its own, and moving the focus scrolls.
        let is_surface = matches!(node.role(), Role::Image | Role::ScrollBar);
        let takes_focus = node.supports_action(Action::Focus);
        let takes_input = takes_focus || node.supports_action(Action::Click);
        Some(Self {
            id,
            role: node.role(),
            label: node.label().or(node.value()).unwrap_or_default().into(),
            rect: Rect::from_min_max(corner(bounds.x0, bounds.y0), corner(bounds.x1, bounds.y1)),
            visible_rect,
            is_control: takes_input && !is_surface,
            takes_focus,
        })
    }
}

impl Game {
    /// Returns every widget that is not disabled.
    pub fn widgets(&self) -> Vec<Widget> {
        let nodes = self.resource::<FakeWindow>().tree.iter().flat_map(|tree| &tree.nodes);
        let enabled = nodes.filter(|(_, node)| !node.is_disabled());
        let visible_rects: HashMap<NodeId, Rect> = self.resource::<Egui>().0.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.get_layer(LayerId::background());
            widgets.map(|widget| (widget.id.accesskit_id(), widget.interact_rect)).collect()
        });
        enabled.filter_map(|(id, node)| Widget::new(*id, node, *visible_rects.get(id)?)).collect()
    }

    /// Presses `keys`, and returns what a screen reader says because of them.
    pub fn hear(&mut self, keys: &str) -> String {
        self.settle().resource_mut::<FakeWindow>().spoken.clear();
        self.press(keys).resource::<FakeWindow>().spoken.join(" ")
    }

    /// Returns the buttons, sliders and text fields of the top screen.
    pub fn controls(&self) -> Vec<Widget> {
        self.widgets().into_iter().filter(|widget| widget.is_control).collect()
    }

    /// Returns the control that has the keyboard focus.
    pub fn focused_control(&self) -> Option<Widget> {
        let focus = self.resource::<FakeWindow>().tree.as_ref()?.focus;
        self.controls().into_iter().find(|control| control.id == focus)
    }

    /// Presses Tab until the control called `label` has the focus.
    #[track_caller]
    pub fn tab_to(&mut self, label: &str) -> &mut Self {
        for _ in 0..=self.settle().controls().len() {
            if self.press("Tab").focused_control().is_some_and(|control| control.label == label) {
                return self;
            }
        }
        panic!("Tab does not reach {label:?} among {:#?}", self.controls());
    }
}
