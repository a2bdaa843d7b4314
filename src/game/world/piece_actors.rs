//! Draws crates, planks, plates, doors and filled pits. Each is an entity of its own, so a piece
//! that only moves keeps its mesh.

use bevy::prelude::*;

use super::{
    drawing::{Depth, Drawing},
    grid::Grid,
    placed_levels::PlacedLevels,
    systems::DrawSystems,
};
use crate::picture::pieces::PiecePicture;

/// Planks lie this far above the pieces that are set in the floor.
const PLANK_Z: f32 = 0.25;
/// Crates lie higher still, as one that is swatted flies.
const CRATE_Z: f32 = 0.5;

/// The parent of all the pieces of a level.
#[derive(Component)]
#[require(Visibility)]
struct PieceActors;

/// An entity that shows one piece.
#[derive(Component)]
#[require(Drawing)]
struct PieceActor(PiecePicture);

/// A child for a level, which gets a child of its own for each piece.
pub(super) fn piece_actors() -> impl Bundle {
    (Name::new("Pieces"), PieceActors, Depth::Pieces.transform())
}

/// Spawns the pieces, and moves them in every frame.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, spawn_pieces.in_set(DrawSystems::Levels));
    app.add_systems(PostUpdate, draw_pieces.in_set(DrawSystems::Actors));
}

/// Gives each piece of a new or edited board an entity. It reuses the entities that are there.
fn spawn_pieces(
    mut commands: Commands,
    parents: Query<(Entity, &ChildOf, Option<&Children>), With<PieceActors>>,
    changed_grids: Query<&Grid, Changed<Grid>>,
) {
    for (parent, child_of, children) in parents {
        let Ok(grid) = changed_grids.get(child_of.parent()) else { continue };
        let mut reusable = children.into_iter().flatten().copied();
        for piece in PiecePicture::all(&grid.board) {
            let actor = match reusable.next() {
                Some(actor) => actor,
                None => commands.spawn(ChildOf(parent)).id(),
            };
            let z = match piece {
                PiecePicture::FilledPit(_) | PiecePicture::Plate(_) | PiecePicture::Door(_) => 0.0,
                PiecePicture::Plank(_) => PLANK_Z,
                PiecePicture::Crate(_) => CRATE_Z,
            };
            commands.entity(actor).insert((PieceActor(piece), Transform::from_xyz(0.0, 0.0, z)));
        }
        for unused in reusable {
            commands.entity(unused).despawn();
        }
    }
}

fn draw_pieces(
    actors: Query<(Entity, &PieceActor, &mut Drawing, &mut Transform)>,
    levels: PlacedLevels,
) {
    for (entity, PieceActor(piece), mut drawing, mut transform) in actors {
        let Some(level) = levels.level_of(entity) else { continue };
        let group = piece.shapes(level.board, level.animation.frame());
        drawing.set_group(&mut transform, group);
        transform.scale = level.arrival_scale(transform.translation);
    }
}
