//! The component that says what an entity on a level looks like, as a list of shapes.
//! `mesh.rs` makes a mesh of the shapes, and `labels.rs` paints the text among them.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};

use crate::picture::{Shape, ShapeGroup};

/// The distance in z between two drawings that share a [`Depth`].
pub(super) const LAYER_SPACING: f32 = 0.01;

/// The order in which things on a level cover each other, from the bottom up.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    /// The land under the board, and the sea round it.
    Island,
    Ground,
    /// Marks on the floor, such as the editor's hatching.
    OnGround,
    Pieces,
    /// The line of a ghost path.
    PathLine,
    /// The preview of a move.
    Preview,
    /// The mark that shows why a move was refused.
    Refusal,
    Robot,
    /// Marks that the robot must not hide, such as a clue.
    OverRobot,
    /// The numbered marks of a ghost path.
    PathMarks,
    KeyCaps,
    Ghost,
    VisualEffects,
    Confetti,
    Minimap,
}

impl Depth {
    /// The transform that puts a child of a level at this depth.
    pub(super) fn transform(self) -> Transform {
        Transform::from_xyz(0.0, 0.0, f32::from(self as u8))
    }
}

/// The look of a descendant of a level, as shapes that are measured in cells.
#[derive(Component, Default)]
#[require(Transform, Visibility, NoFrustumCulling)]
pub(crate) struct Drawing {
    /// Every shape that is not a label.
    shapes: Vec<Shape>,
    /// The labels. Bevy is built without text, so egui paints them over the meshes.
    labels: Vec<Shape>,
    /// Points per cell, if that differs from the level's viewport, as on the minimap.
    pub(super) own_scale: Option<f32>,
    /// What the entity's mesh was made for. It is `None` if the shapes have changed since.
    pub(super) meshed_for: Option<MeshResolution>,
}

/// How large a drawing is on the screen. Its mesh depends on this, as soft edges are one pixel wide.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct MeshResolution {
    /// Points per cell.
    pub scale: f32,
    pub pixels_per_point: f32,
}

impl Drawing {
    /// An empty drawing at `depth`, to spawn as a child of a level.
    pub fn bundle(name: &'static str, depth: Depth) -> impl Bundle {
        (Name::new(name), Self::default(), depth.transform())
    }

    /// An empty drawing that covers its siblings with a lower `index`.
    pub(super) fn layer(index: usize) -> impl Bundle {
        (Self::default(), Transform::from_xyz(0.0, 0.0, LAYER_SPACING * index as f32))
    }

    /// Replaces the shapes with those that `draw` adds to an empty list.
    /// It is cheap to call in every frame: the mesh is kept if the shapes are the same.
    pub fn set(&mut self, draw: impl FnOnce(&mut Vec<Shape>)) {
        let mut shapes = Vec::new();
        draw(&mut shapes);
        self.labels = shapes.extract_if(.., |shape| matches!(shape, Shape::Label { .. })).collect();
        if shapes != self.shapes {
            self.shapes = shapes;
            self.meshed_for = None;
        }
    }

    /// Shows `group`, or nothing. The group's position and angle go into `transform`, so a group
    /// that only moves keeps its mesh.
    pub(super) fn set_group(&mut self, transform: &mut Transform, group: Option<ShapeGroup>) {
        let Some(group) = group else {
            self.set(|_| {});
            return;
        };
        transform.translation.x = group.centre.x;
        transform.translation.y = group.centre.y;
        transform.rotation = Quat::from_rotation_z(group.angle);
        self.set(|shapes| shapes.extend(group.rects.into_iter().map(Shape::from)));
    }

    /// The shapes that are not labels, from the bottom up.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The shapes that are labels.
    pub(super) fn labels(&self) -> &[Shape] {
        &self.labels
    }
}
