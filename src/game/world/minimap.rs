//! The whole board in a corner, while the camera shows only a part of it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Pos2, Rect, vec2},
};

use super::{
    BoardViewport, Depth, Drawing, GhostPath, Sketch,
    placement::{PlacedLevels, VisibleLevel},
    texture::{BoardTexture, sheet},
};
use crate::{
    game::settings::Settings,
    picture::{
        RoundedRect, THEME,
        board::{self, bounds},
        robot,
    },
    puzzle::Transition,
};

/// A board with fewer cells a side is never so large as to get lost in.
const LEAST_SIDE: i32 = 16;
const BORDER: f32 = 4.0;

/// Where it is in the window, if it is shown.
#[derive(Component, Default)]
#[require(Visibility)]
pub(super) struct Minimap(Option<Rect>);

impl Minimap {
    pub fn covers(&self, point: Pos2) -> bool {
        self.0.is_some_and(|place| place.expand(3.0 * BORDER).contains(point))
    }
}

pub(crate) fn minimap() -> impl Bundle {
    (
        Name::new("Minimap"),
        Minimap::default(),
        Depth::Minimap.transform(),
        children![Drawing::layer(0), sheet(0.01), Drawing::layer(2)],
    )
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Sketch::Actors));
}

/// The corner that is out of the way of the robot and of where it is to go.
fn place(level: &VisibleLevel, ahead: &[Transition]) -> Option<Rect> {
    let VisibleLevel { canvas, board, .. } = *level;
    if canvas.shows_all_of(board) || board.width().max(board.height()) < LEAST_SIDE {
        return None;
    }
    let shape = bounds(board).size();
    let size =
        (shape / shape.max_elem() * (0.24 * canvas.area.size().min_elem())).max(vec2(8.0, 8.0));
    let corners = [Align2::LEFT_BOTTOM, Align2::RIGHT_TOP]
        .map(|align| align.align_size_within_rect(size, canvas.area.shrink(10.0)));
    let mut points = ahead
        .iter()
        .take(40)
        .map(|made| robot::centre(made.to.pose))
        .chain([robot::middle(level.motion.frame().ends())]);
    Some(
        corners[usize::from(
            points.any(|point| corners[0].expand(canvas.scale).contains(canvas.to_window(point))),
        )],
    )
}

fn draw(
    minimaps: Query<(Entity, &mut Minimap, &Children, &mut Transform, &mut Visibility)>,
    (mut drawings, mut sheets): (Query<&mut Drawing>, Query<&mut BoardTexture>),
    paths: Query<(&GhostPath, &ChildOf)>,
    levels: PlacedLevels,
    settings: Res<Settings>,
) -> Result {
    for (entity, mut minimap, children, mut transform, mut visibility) in minimaps {
        let level = levels.of(entity);
        minimap.0 = level.as_ref().and_then(|level| {
            let path = paths.iter().find(|(_, owner)| owner.parent() == level.entity);
            place(level, path.map_or(&[], |(path, _)| &path.path))
        });
        visibility.set_if_neq(if minimap.0.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        sheets.get_mut(children[1])?.is_wanted = minimap.0.is_some();
        let Some((level, place)) = level.zip(minimap.0) else { continue };

        let map = BoardViewport::whole(place, level.board, level.canvas.pixels_per_point);
        let (corner, point) = (level.canvas.to_board(map.to_window(Pos2::ZERO)), 1.0 / map.scale);
        transform.translation = Vec3::new(corner.x, corner.y, transform.translation.z);
        transform.scale = Vec2::splat(map.scale / level.canvas.scale).extend(1.0);
        let [mut under, mut over] = drawings.get_many_mut([children[0], children[2]])?;
        (under.own_scale, over.own_scale) = (Some(map.scale), Some(map.scale));
        let mount = RoundedRect::rect(
            map.rect_to_board(place.expand(BORDER)),
            5.0 * point,
            settings.palette().panel,
        );
        under.set(|shapes| shapes.push(mount.into()));
        over.set(|shapes| {
            let (colours, view) =
                (&THEME.board, level.canvas.view().intersect(bounds(level.board)));
            board::goal_markers(level.board, map.scale, shapes);
            shapes.push(
                RoundedRect::rect(view.expand(0.75 * point), 0.0, Color32::TRANSPARENT)
                    .outlined(1.5 * point, colours.ink)
                    .into(),
            );
            let robot = robot::middle(level.motion.frame().ends());
            shapes.push(
                RoundedRect::disc(robot, 4.0 * point, colours.robot)
                    .outlined(point, colours.ink)
                    .into(),
            );
        });
    }
    Ok(())
}
