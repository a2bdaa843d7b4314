//! Shows the whole board in a corner of the viewport while the camera shows only a part of it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Pos2, Rect, vec2},
};

use super::{
    drawing::{Depth, Drawing, LAYER_SPACING},
    ghost_path::GhostPath,
    placed_levels::{PlacedLevels, VisibleLevel},
    systems::{DrawSystems, LabelSystems},
    texture::{BoardTexture, board_texture},
    viewport::BoardViewport,
};
use crate::{
    picture::{
        RoundedRect, Shape, THEME,
        board::{self, bounds},
        robot,
    },
    puzzle::Transition,
};

/// A board with fewer cells a side gets no minimap, as nobody gets lost in it.
const MIN_BOARD_SIDE: i32 = 16;
/// The minimap's longer side, as a fraction of the viewport's shorter side.
const RELATIVE_SIZE: f32 = 0.24;
/// The minimap keeps clear of this many moves of the ghost path.
const MOVES_TO_KEEP_CLEAR: usize = 40;

// These are in points.
const MIN_MINIMAP_SIDE: f32 = 8.0;
const DISTANCE_FROM_EDGE: f32 = 10.0;
const BORDER_WIDTH: f32 = 4.0;

/// The minimap of a level. Its children are a background, the board's texture, and markers.
#[derive(Component, Default)]
#[require(Visibility)]
pub(super) struct Minimap {
    /// Where it is in the window. It is `None` while the minimap is hidden.
    rect: Option<Rect>,
}

impl Minimap {
    /// Whether the minimap would cover some of a label that is centred on `point` of the window.
    pub fn covers(&self, point: Pos2) -> bool {
        self.rect.is_some_and(|rect| rect.expand(3.0 * BORDER_WIDTH).contains(point))
    }
}

/// A child for a level, which shows its minimap when that is needed.
pub(crate) fn minimap() -> impl Bundle {
    (
        Name::new("Minimap"),
        Minimap::default(),
        Depth::Minimap.transform(),
        children![Drawing::layer(0), board_texture(LAYER_SPACING), Drawing::layer(2)],
    )
}

/// Lays minimaps out in egui's pass, where labels have to avoid them, and draws them afterwards.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, lay_out_minimaps.in_set(LabelSystems::Describe));
    app.add_systems(PostUpdate, (show_or_hide_minimaps, draw_minimaps).in_set(DrawSystems::Actors));
}

fn lay_out_minimaps(
    minimaps: Query<(Entity, &mut Minimap)>,
    ghost_paths: Query<(&GhostPath, &ChildOf)>,
    levels: PlacedLevels,
) {
    for (entity, mut minimap) in minimaps {
        minimap.rect = None;
        if let Some(level) = levels.level_of(entity)
            && needs_minimap(&level)
        {
            let ghost = ghost_paths.iter().find(|(_, child_of)| child_of.parent() == level.entity);
            let path: &[Transition] = ghost.map_or(&[], |(ghost, _)| &ghost.path);
            minimap.rect = Some(choose_corner(&level, path));
        }
    }
}

fn needs_minimap(level: &VisibleLevel) -> bool {
    let longer_side = level.board.width().max(level.board.height());
    longer_side >= MIN_BOARD_SIDE && !level.viewport.shows_all_of(level.board)
}

/// The minimap's rectangle. It is at the bottom left, unless the robot or its `path` is there.
fn choose_corner(level: &VisibleLevel, path: &[Transition]) -> Rect {
    let viewport = level.viewport;
    let board_size = bounds(level.board).size();
    let longer_side = RELATIVE_SIZE * viewport.area.size().min_elem();
    let size = board_size / board_size.max_elem() * longer_side;
    let size = size.max(vec2(MIN_MINIMAP_SIDE, MIN_MINIMAP_SIDE));
    let space = viewport.area.shrink(DISTANCE_FROM_EDGE);

    let bottom_left = Align2::LEFT_BOTTOM.align_size_within_rect(size, space);
    let with_margin = bottom_left.expand(viewport.scale);
    let would_hide = |point: Pos2| with_margin.contains(viewport.to_window(point));
    let hides_robot = would_hide(robot::middle(level.animation.frame().ends()));
    let mut next_moves = path.iter().take(MOVES_TO_KEEP_CLEAR);
    let hides_path = next_moves.any(|transition| would_hide(robot::centre(transition.to.pose)));
    if hides_robot || hides_path {
        Align2::RIGHT_TOP.align_size_within_rect(size, space)
    } else {
        bottom_left
    }
}

fn show_or_hide_minimaps(
    minimaps: Query<(&Minimap, &Children, &mut Visibility)>,
    mut textures: Query<&mut BoardTexture>,
) -> Result {
    for (minimap, children, mut visibility) in minimaps {
        let is_shown = minimap.rect.is_some();
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        let &[_background, texture, _markers] = &children[..] else { continue };
        textures.get_mut(texture)?.is_shown = is_shown;
    }
    Ok(())
}

fn draw_minimaps(
    minimaps: Query<(Entity, &Minimap, &Children, &mut Transform)>,
    mut drawings: Query<&mut Drawing>,
    levels: PlacedLevels,
) -> Result {
    for (entity, minimap, children, mut transform) in minimaps {
        let Some(rect) = minimap.rect else { continue };
        let Some(level) = levels.level_of(entity) else { continue };
        let map = BoardViewport::whole(rect, level.board, level.viewport.pixels_per_point);

        // The minimap is a child of the level, so its transform is in the level's cells.
        let top_left = level.viewport.to_board(map.to_window(Pos2::ZERO));
        transform.translation.x = top_left.x;
        transform.translation.y = top_left.y;
        transform.scale = Vec2::splat(map.scale / level.viewport.scale).extend(1.0);

        let &[background, _texture, markers] = &children[..] else { continue };
        let [mut background, mut markers] = drawings.get_many_mut([background, markers])?;
        background.own_scale = Some(map.scale);
        background.set(|shapes| draw_background(map, shapes));
        markers.own_scale = Some(map.scale);
        markers.set(|shapes| draw_markers(&level, map, shapes));
    }
    Ok(())
}

/// Draws the panel under the minimap, whose own viewport is `map`.
fn draw_background(map: BoardViewport, shapes: &mut Vec<Shape>) {
    let one_point = 1.0 / map.scale;
    let with_border = map.rect_to_board(map.area.expand(BORDER_WIDTH));
    shapes.push(RoundedRect::rect(with_border, 5.0 * one_point, THEME.board.ink).into());
}

/// Draws the goals, a frame round what the camera shows, and a dot for the robot.
fn draw_markers(level: &VisibleLevel, map: BoardViewport, shapes: &mut Vec<Shape>) {
    let one_point = 1.0 / map.scale;
    let colours = &THEME.board;
    board::draw_goal_markers(level.board, map.scale, shapes);

    let in_view = level.viewport.view().intersect(bounds(level.board));
    let frame = RoundedRect::rect(in_view.expand(0.75 * one_point), 0.0, Color32::TRANSPARENT);
    shapes.push(frame.outlined(1.5 * one_point, colours.ink).into());

    let robot_centre = robot::middle(level.animation.frame().ends());
    let dot = RoundedRect::disc(robot_centre, 4.0 * one_point, colours.robot);
    shapes.push(dot.outlined(one_point, colours.ink).into());
}
