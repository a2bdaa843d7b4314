//! From the picture's shapes to meshes, once for each change of look or of zoom.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        Pos2,
        epaint::{self, TessellationOptions, Tessellator},
    },
};

use super::{
    Sketch,
    egui_shapes::{outline, paint},
    material::BoardMaterial,
    minimap::Minimap,
    placement::{PlacedLevels, VisibleLevel},
};
use crate::{
    Move,
    game::ui::Gui,
    picture::{Shape, ShapeGroup},
};

/// Labels nearer than this many cells hide each other.
const COVER_REACH: f32 = 0.2;
/// Only so many labels can hide others, which is enough for the key caps.
const MOST_COVERS: usize = Move::ALL.len();

/// What lies over what, from the bottom up.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Ground,
    OnGround,
    Pieces,
    PathLine,
    Refusal,
    Robot,
    OverRobot,
    PathMarks,
    KeyCaps,
    Ghost,
    Flourishes,
    Confetti,
    Minimap,
}

impl Depth {
    pub(super) fn transform(self) -> Transform {
        Transform::from_xyz(0.0, 0.0, f32::from(self as u8))
    }
}

/// The look of an entity below a level, as shapes that are measured in cells.
#[derive(Component, Default)]
#[require(Transform, Visibility, NoFrustumCulling)]
pub(crate) struct Drawing {
    shapes: Vec<Shape>,
    /// Bevy is built without text, so egui paints these over the world.
    labels: Vec<Shape>,
    /// Points a cell, where that is not as on its level's canvas.
    pub(super) own_scale: Option<f32>,
    /// The scale and the pixels a point that its mesh was made for, while that is up to date.
    meshed_for: Option<[f32; 2]>,
}

impl Drawing {
    pub fn at(name: &'static str, depth: Depth) -> impl Bundle {
        (Name::new(name), Self::default(), depth.transform())
    }

    /// One of several that lie over each other within one depth.
    pub(super) fn layer(index: usize) -> impl Bundle {
        (Self::default(), Transform::from_xyz(0.0, 0.0, 0.01 * index as f32))
    }

    /// Takes what `draw` adds to a list. The same look again costs no new mesh.
    pub fn set(&mut self, draw: impl FnOnce(&mut Vec<Shape>)) {
        let mut shapes = Vec::new();
        draw(&mut shapes);
        self.labels = shapes.extract_if(.., |shape| matches!(shape, Shape::Label { .. })).collect();
        if shapes != self.shapes {
            (self.shapes, self.meshed_for) = (shapes, None);
        }
    }

    /// Shows `part`, or nothing, and puts `transform` in its place.
    pub(super) fn set_part(&mut self, transform: &mut Transform, part: Option<ShapeGroup>) {
        if let Some(ShapeGroup { centre, angle, .. }) = part {
            transform.translation = Vec3::new(centre.x, centre.y, transform.translation.z);
            transform.rotation = Quat::from_rotation_z(angle);
        }
        self.set(|shapes| {
            shapes.extend(part.into_iter().flat_map(|part| part.rects).map(Shape::from))
        });
    }

    /// egui's tessellator gives each edge a soft rim one pixel wide, so no multisampling is needed.
    fn mesh(&self, [scale, pixels]: [f32; 2]) -> Option<Mesh> {
        let options = TessellationOptions { coarse_tessellation_culling: false, ..default() };
        let (mut tessellator, mut flat) =
            (Tessellator::new(pixels, options, [1, 1], Vec::new()), epaint::Mesh::default());
        for shape in &self.shapes {
            tessellator
                .tessellate_shape(outline(shape, scale, pixels, |point| point * scale), &mut flat);
        }
        let places: Vec<[f32; 3]> = flat
            .vertices
            .iter()
            .map(|vertex| [vertex.pos.x / scale, vertex.pos.y / scale, 0.0])
            .collect();
        let colours: Vec<[f32; 4]> =
            flat.vertices.iter().map(|vertex| vertex.color.to_normalized_gamma_f32()).collect();
        (!flat.indices.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
                .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
                .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
                .with_inserted_indices(Indices::U32(flat.indices))
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (make_meshes, paint_labels).in_set(Sketch::Meshes));
}

fn make_meshes(
    mut commands: Commands,
    drawings: Query<(Entity, &mut Drawing)>,
    levels: PlacedLevels,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (entity, mut drawing) in drawings {
        let Some(VisibleLevel { canvas, inks, .. }) = levels.of(entity) else { continue };
        let size = [drawing.own_scale.unwrap_or(canvas.scale), canvas.pixels_per_point];
        if drawing.meshed_for != Some(size) {
            drawing.meshed_for = Some(size);
            match drawing.mesh(size) {
                Some(mesh) => commands
                    .entity(entity)
                    .insert((Mesh2d(meshes.add(mesh)), MeshMaterial2d(inks[0].clone()))),
                None => commands.entity(entity).remove::<(Mesh2d, MeshMaterial2d<BoardMaterial>)>(),
            };
        }
    }
}

fn paint_labels(
    drawings: Query<(Entity, &Drawing, &Transform)>,
    minimaps: Query<&Minimap>,
    levels: PlacedLevels,
    gui: Gui,
) {
    let mut labelled: Vec<_> =
        drawings.iter().filter(|(_, drawing, _)| !drawing.labels.is_empty()).collect();
    labelled.sort_by(|one, other| other.2.translation.z.total_cmp(&one.2.translation.z));
    // From the top down: a label is left out where a higher one, such as a key cap's, has the spot.
    let mut taken: Vec<Pos2> = Vec::new();
    for (entity, drawing, _) in labelled {
        let Some(VisibleLevel { canvas, .. }) = levels.of(entity) else { continue };
        let (painter, higher) =
            (gui.painter().with_clip_rect(canvas.clip), taken.len().min(MOST_COVERS));
        for label in &drawing.labels {
            let Shape::Label { centre, .. } = *label else { continue };
            let at = canvas.to_window(centre);
            let is_covered = taken[..higher]
                .iter()
                .any(|other| (*other - centre).abs().max_elem() < COVER_REACH)
                || minimaps.iter().any(|minimap| minimap.covers(at));
            if canvas.clip.expand(canvas.scale).contains(at) && !is_covered {
                paint(&painter, canvas, label);
                taken.push(centre);
            }
        }
    }
}
