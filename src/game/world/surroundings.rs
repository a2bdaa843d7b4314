//! Draws the island under a level and the sea round it, and gives the window the sea's colour.

use bevy::prelude::*;
use bevy_egui::egui::Rect;

use super::{
    breeze::Breeze,
    drawing::{Depth, Drawing},
    placed_levels::{PlacedLevels, VisibleLevel},
    systems::DrawSystems,
};
use crate::picture::{Scenery, board::bounds, island::Island};

/// The island of a level. Its one child shows the waves, which move while the island does not.
#[derive(Component, Default)]
struct Surroundings {
    /// The island as it was last drawn, and what it was laid out for.
    drawn: Option<(Island, IslandView)>,
}

/// All that an island's shapes depend on. Its rectangles are in cells.
#[derive(Clone, Copy, PartialEq)]
struct IslandView {
    board: Rect,
    view: Rect,
    /// The room for headlands and islets. There is none if only a part of the board is in view.
    open_water: Option<Rect>,
    scale: f32,
}

impl IslandView {
    fn of(level: &VisibleLevel) -> Self {
        let viewport = level.viewport;
        let (view, open_water) = if viewport.has_sea {
            (viewport.rect_to_board(viewport.clip), Some(viewport.view()))
        } else {
            (viewport.cells_to_draw(), None)
        };
        Self { board: bounds(level.board), view, open_water, scale: viewport.scale }
    }
}

/// A child for a level, which shows its island and its sea.
pub(super) fn surroundings() -> impl Bundle {
    (
        Drawing::bundle("Island", Depth::Island),
        Surroundings::default(),
        children![Drawing::layer(1)],
    )
}

/// Redraws an island when its view changes, and the waves in every frame.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Breeze>();
    app.init_resource::<ClearColor>();
    app.add_systems(PostUpdate, (draw_surroundings, set_sea_colour).in_set(DrawSystems::Actors));
}

fn draw_surroundings(
    islands: Query<(Entity, &Children, &mut Surroundings)>,
    mut drawings: Query<&mut Drawing>,
    levels: PlacedLevels,
    breeze: Res<Breeze>,
) -> Result {
    for (entity, children, mut surroundings) in islands {
        let Some(level) = levels.level_of(entity) else { continue };
        if levels.is_high_contrast() {
            // The board stands on the plain background.
            if surroundings.drawn.take().is_some() {
                drawings.get_mut(entity)?.set(|_| {});
                drawings.get_mut(children[0])?.set(|_| {});
            }
            continue;
        }
        let view = IslandView::of(&level);
        let island = match surroundings.drawn.take() {
            Some((island, drawn_for)) if drawn_for == view => island,
            _ => {
                let scenery = levels.scenery_of(entity);
                let island = match view.open_water {
                    Some(open_water) => Island::new(level.board, scenery, view.view, open_water),
                    None => Island::bare(level.board, scenery, view.view),
                };
                drawings.get_mut(entity)?.set(|shapes| island.draw_land(view.scale, shapes));
                island
            }
        };
        drawings.get_mut(children[0])?.set(|shapes| island.draw_sea(breeze.time, shapes));
        surroundings.drawn = Some((island, view));
    }
    Ok(())
}

/// The open sea is the window's background, which costs nothing to draw.
fn set_sea_colour(
    islands: Query<Entity, With<Surroundings>>,
    levels: PlacedLevels,
    mut clear_colour: ResMut<ClearColor>,
) {
    let shown = islands.iter().find(|&island| levels.level_of(island).is_some());
    let scenery = shown.map_or(Scenery::plain(), |island| levels.scenery_of(island));
    let [red, green, blue, _] = scenery.water.deep.to_array();
    clear_colour.0 = Color::srgb_u8(red, green, blue);
}
