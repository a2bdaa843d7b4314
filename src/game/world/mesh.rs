//! Makes a Bevy mesh of each [`Drawing`], whenever its shapes or the zoom have changed.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use bevy_egui::egui::epaint::{self, TessellationOptions, Tessellator};

use super::{
    drawing::{Drawing, MeshResolution},
    egui_shapes::to_egui_shape,
    material::{BoardMaterial, LevelMaterials},
    placed_levels::PlacedLevels,
    systems::DrawSystems,
};
use crate::picture::Shape;

/// Keeps the meshes up to date.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, update_meshes.in_set(DrawSystems::Assets));
}

fn update_meshes(
    mut commands: Commands,
    drawings: Query<(Entity, &mut Drawing)>,
    levels: PlacedLevels,
    level_materials: Query<&LevelMaterials>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    for (entity, mut drawing) in drawings {
        let Some(level) = levels.level_of(entity) else { continue };
        let resolution = MeshResolution {
            scale: drawing.own_scale.unwrap_or(level.viewport.scale),
            pixels_per_point: level.viewport.pixels_per_point,
        };
        if drawing.meshed_for == Some(resolution) {
            continue;
        }
        drawing.meshed_for = Some(resolution);

        let triangles = tessellate(drawing.shapes(), resolution);
        if triangles.indices.is_empty() {
            commands.entity(entity).remove::<(Mesh2d, MeshMaterial2d<BoardMaterial>)>();
        } else {
            let mesh = meshes.add(to_bevy_mesh(triangles, resolution.scale));
            let material = level_materials.get(level.entity)?.for_shapes.clone();
            commands.entity(entity).insert((Mesh2d(mesh), MeshMaterial2d(material)));
        }
    }
    Ok(())
}

/// Cuts `shapes` into triangles that are measured in points.
///
/// egui's tessellator gives each edge a soft rim of one pixel, so no multisampling is needed.
fn tessellate(shapes: &[Shape], resolution: MeshResolution) -> epaint::Mesh {
    let MeshResolution { scale, pixels_per_point } = resolution;
    let options = TessellationOptions { coarse_tessellation_culling: false, ..default() };
    // There is no text among the shapes, so there is no font texture.
    let font_texture_size = [1, 1];
    let mut tessellator =
        Tessellator::new(pixels_per_point, options, font_texture_size, Vec::new());
    let mut triangles = epaint::Mesh::default();
    for shape in shapes {
        let shape = to_egui_shape(shape, scale, pixels_per_point, |point| point * scale);
        tessellator.tessellate_shape(shape, &mut triangles);
    }
    triangles
}

/// Converts `triangles`, which have `scale` points per cell, to a mesh that is measured in cells.
fn to_bevy_mesh(triangles: epaint::Mesh, scale: f32) -> Mesh {
    let vertices = &triangles.vertices;
    let positions: Vec<[f32; 3]> =
        vertices.iter().map(|vertex| [vertex.pos.x / scale, vertex.pos.y / scale, 0.0]).collect();
    let colours: Vec<[f32; 4]> =
        vertices.iter().map(|vertex| vertex.color.to_normalized_gamma_f32()).collect();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(triangles.indices))
}
