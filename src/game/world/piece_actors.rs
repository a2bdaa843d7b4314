//! Crates, plates, doors and filled pits: a child for each. One that only moves keeps its mesh.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Depth, Drawing, Grid, Sketch, placement::PlacedLevels};
use crate::{game::ui::UiLayer, picture::pieces::PiecePicture};

#[derive(Component)]
#[require(Visibility)]
struct Pieces;

#[derive(Component)]
#[require(Drawing)]
struct Actor(PiecePicture);

pub(super) fn pieces() -> impl Bundle {
    (Name::new("Pieces"), Pieces, Depth::Pieces.transform())
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (cast.in_set(UiLayer::World).before(Sketch::Actors), pose.in_set(Sketch::Actors)),
    );
}

/// Gives each piece of a new or edited board an actor, and takes those that are there first.
fn cast(
    mut commands: Commands,
    groups: Query<(Entity, &ChildOf, Option<&Children>), With<Pieces>>,
    grids: Query<&Grid, Changed<Grid>>,
) {
    for (group, level, actors) in groups {
        let Ok(grid) = grids.get(level.parent()) else { continue };
        let mut actors = actors.into_iter().flatten().copied();
        for piece in PiecePicture::all(&grid.board) {
            let height = if matches!(piece, PiecePicture::Crate(_)) { 0.5 } else { 0.0 };
            let actor = actors.next().unwrap_or_else(|| commands.spawn(ChildOf(group)).id());
            commands.entity(actor).insert((Actor(piece), Transform::from_xyz(0.0, 0.0, height)));
        }
        actors.for_each(|spare| commands.entity(spare).despawn());
    }
}

fn pose(actors: Query<(Entity, &Actor, &mut Drawing, &mut Transform)>, levels: PlacedLevels) {
    for (entity, Actor(piece), mut drawing, mut transform) in actors {
        let Some(level) = levels.of(entity) else { continue };
        drawing.set_part(&mut transform, piece.shapes(level.board, level.motion.frame()));
        transform.scale = level.size_at(transform.translation);
    }
}
