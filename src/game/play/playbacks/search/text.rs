//! What "Watch the search" says: what the search is doing, and the figures of the current layer.

use bevy::prelude::default;

use super::animation::{LayerSource, SearchAnimation, SearchFrame};
use crate::game::ui::Callout;

/// Says whether the search is spreading, is tracing the solution back, or has found none.
pub(super) fn search_callout(search: &SearchAnimation, frame: &SearchFrame) -> Callout {
    let (heading, explanation) = match search.goal_layer() {
        Some(layer) if frame.step >= layer => {
            (tr!("search-tracing"), tr!("search-tracing-explanation", layer = layer))
        }
        None if frame.step > frame.layer => {
            (tr!("unsolvable"), tr!("search-exhausted-explanation"))
        }
        _ => (tr!("search-spreading"), tr!("search-spreading-explanation")),
    };
    let text = format!("{explanation} {}", layer_figures(search, frame));
    Callout { heading, text, ..default() }
}

fn layer_figures(search: &SearchAnimation, frame: &SearchFrame) -> String {
    let current = search.layers().get(frame.layer).copied().unwrap_or_default();
    let layers_so_far = search.layers().iter().take(frame.layer + 1);
    let seen: usize = layers_so_far.map(|layer| layer.positions()).sum();
    match search.source() {
        LayerSource::Maze(_) => {
            tr!("search-figures", flat = current.flat, upright = current.upright, seen = seen)
        }
        LayerSource::Pieces => tr!(
            "search-figures-with-pieces",
            flat = current.flat,
            upright = current.upright,
            seen = seen,
            layouts = current.layouts,
        ),
    }
}
