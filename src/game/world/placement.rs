//! Where in the window each level is. One that no screen places in a frame is not seen in it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{PointerButton, Pos2, Rect, Response, Sense},
};

use super::{
    BoardCamera, BoardViewport, Grid, LevelAnimation, LevelScenery, Sketch, material::BoardMaterial,
};
use crate::{
    game::ui::{Egui, Gui, UiLayer},
    picture::{Scenery, arrival, robot},
    puzzle::Board,
};

#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub(crate) struct Placement {
    pub viewport: Option<BoardViewport>,
    /// The materials of its shapes and of its sheet, which both keep within the canvas.
    pub(super) inks: Option<[Handle<BoardMaterial>; 2]>,
}

/// For a screen to lay its levels out with, in [`UiLayer::Board`].
#[derive(SystemParam)]
pub(crate) struct BoardPlacer<'w, 's> {
    levels: Query<'w, 's, (&'static mut Placement, &'static Grid, &'static LevelAnimation)>,
    camera: ResMut<'w, BoardCamera>,
}

impl BoardPlacer<'_, '_> {
    /// Shows `level` on the canvas that `frame` makes for its board and the place of its robot.
    pub fn place(
        &mut self,
        level: Entity,
        frame: impl FnOnce(&mut BoardCamera, &Board, Pos2) -> BoardViewport,
    ) -> Result<BoardViewport> {
        let (mut placement, grid, motion) = self.levels.get_mut(level)?;
        let canvas = frame(&mut self.camera, &grid.board, robot::middle(motion.frame().ends()));
        Ok(*placement.viewport.insert(canvas))
    }

    /// Shows `level` in `area` through the player's camera, which follows `subject` or else the
    /// robot. `pans` are the mouse buttons that drag it.
    pub fn place_with_camera(
        &mut self,
        gui: &Gui,
        level: Entity,
        area: Rect,
        subject: Option<Pos2>,
        pans: &[PointerButton],
    ) -> Result<(BoardViewport, Response)> {
        let mut ui = gui.area("board", area);
        let response = ui.allocate_rect(ui.max_rect(), Sense::CLICK | Sense::DRAG);
        let canvas = self.place(level, |camera, board, robot| {
            camera.frame(&ui, board, subject.unwrap_or(robot))
        })?;
        self.camera.obey_pointer(&response, canvas, pans);
        Ok((canvas, response))
    }
}

/// For an actor to find the level that it belongs to.
#[derive(SystemParam)]
pub(super) struct PlacedLevels<'w, 's> {
    parents: Query<'w, 's, &'static ChildOf>,
    decors: Query<'w, 's, &'static LevelScenery>,
    levels: Query<'w, 's, (&'static Placement, &'static Grid, &'static LevelAnimation)>,
}

/// A level that is in sight.
pub(super) struct VisibleLevel<'a> {
    pub entity: Entity,
    pub canvas: BoardViewport,
    pub inks: &'a [Handle<BoardMaterial>; 2],

    pub board: &'a Board,
    pub motion: &'a LevelAnimation,
}

impl VisibleLevel<'_> {
    /// The scale of an actor at `place`, which is 1 once the board has arrived.
    pub fn size_at(&self, place: Vec3) -> Vec3 {
        let (robot, place) = (self.motion.destination().pose, Pos2::new(place.x, place.y));
        let size = |done: f32| arrival::size_at(self.board, robot, place, done);
        Vec2::splat(self.motion.arrival.map_or(1.0, size).max(1e-3)).extend(1.0)
    }
}

impl PlacedLevels<'_, '_> {
    pub fn scenery(&self, actor: Entity) -> &'static Scenery {
        let decor =
            self.parents.iter_ancestors(actor).find_map(|above| self.decors.get(above).ok());
        decor.map_or(Scenery::plain(), |decor| decor.0)
    }
    /// The nearest level above `actor`, if it is in sight.
    pub fn of(&self, actor: Entity) -> Option<VisibleLevel<'_>> {
        let entity =
            self.parents.iter_ancestors(actor).find(|&above| self.levels.contains(above))?;
        let (placement, grid, motion) = self.levels.get(entity).ok()?;
        Some(VisibleLevel {
            entity,
            canvas: placement.viewport?,
            inks: placement.inks.as_ref()?,

            board: &grid.board,
            motion,
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            withdraw.before(UiLayer::Board),
            put_in_place.in_set(UiLayer::World).before(Sketch::Actors),
        ),
    );
}

fn withdraw(levels: Query<&mut Placement>) {
    levels.into_iter().for_each(|mut placement| placement.viewport = None);
}

/// The camera has the window's top left at the origin, and y going up.
fn put_in_place(
    levels: Query<(&mut Placement, &LevelAnimation, &mut Transform, &mut Visibility)>,
    egui: Res<Egui>,
    mut inks: ResMut<Assets<BoardMaterial>>,
) {
    let to_world = egui.0.zoom_factor() * Vec2::new(1.0, -1.0);
    let point = |point: Pos2| Vec2::new(point.x, point.y) * to_world;
    for (mut placement, motion, mut transform, mut visibility) in levels {
        // A show's levels are children of the level in hand, which then must neither hide nor move them.
        visibility.set_if_neq(if placement.viewport.is_some() {
            Visibility::Visible
        } else {
            Visibility::Hidden
        });
        let Some(canvas) = placement.viewport else {
            transform.set_if_neq(Transform::IDENTITY);
            continue;
        };
        let shakes = motion.flourishes.iter().map(|(flourish, done)| flourish.shake(*done));
        let origin = point(canvas.to_window(shakes.fold(Pos2::ZERO, |at, by| at + by))).extend(0.0);
        transform.set_if_neq(
            Transform::from_translation(origin).with_scale((canvas.scale * to_world).extend(1.0)),
        );
        let (low, high) = (point(canvas.clip.left_bottom()), point(canvas.clip.right_top()));
        let clip = Vec4::new(low.x, low.y, high.x, high.y);
        for handle in placement
            .inks
            .get_or_insert_with(|| [(); 2].map(|()| inks.add(BoardMaterial::default())))
            .iter()
        {
            if let Some(mut ink) = inks.get_mut(handle).filter(|ink| ink.clip != clip) {
                ink.clip = clip;
            }
        }
    }
}
