//! A whole board as one texture of a pixel a cell, for where cells are too small for shapes.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Sketch,
    material::BoardMaterial,
    placement::{PlacedLevels, VisibleLevel},
};
use crate::{picture::board::plain_colour, puzzle::Board};

#[derive(Component, Default)]
#[require(Visibility, NoFrustumCulling)]
pub(super) struct BoardTexture {
    pub is_wanted: bool,
}

/// On a level: the board that its texture shows, and its pixels.
#[derive(Component)]
struct Pixels(Board, Vec<[u8; 4]>);

pub(super) fn sheet(z: f32) -> impl Bundle {
    (Name::new("Sheet"), BoardTexture::default(), Transform::from_xyz(0.0, 0.0, z))
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (lay, print).in_set(Sketch::Meshes));
}

fn lay(
    mut commands: Commands,
    sheets: Query<(Entity, &BoardTexture, Has<Mesh2d>, &mut Transform, &mut Visibility)>,
    levels: PlacedLevels,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (entity, sheet, has_mesh, mut transform, mut visibility) in sheets {
        visibility.set_if_neq(if sheet.is_wanted {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let Some(VisibleLevel { board, inks, .. }) = levels.of(entity).filter(|_| sheet.is_wanted)
        else {
            continue;
        };
        transform.scale = Vec3::new(board.width() as f32, board.height() as f32, 1.0);
        if !has_mesh {
            let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
            let square =
                Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
                    .with_inserted_attribute(
                        Mesh::ATTRIBUTE_POSITION,
                        corners.map(|corner| corner.extend(0.0)).to_vec(),
                    )
                    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, corners.to_vec())
                    .with_inserted_indices(Indices::U32(vec![0, 1, 2, 0, 2, 3]));
            commands
                .entity(entity)
                .insert((Mesh2d(meshes.add(square)), MeshMaterial2d(inks[1].clone())));
        }
    }
}

fn print(
    mut commands: Commands,
    sheets: Query<(Entity, &BoardTexture)>,
    mut printed: Query<&mut Pixels>,
    levels: PlacedLevels,
    (mut images, mut inks): (ResMut<Assets<Image>>, ResMut<Assets<BoardMaterial>>),
) {
    for level in sheets
        .iter()
        .filter(|(_, sheet)| sheet.is_wanted)
        .filter_map(|(entity, _)| levels.of(entity))
    {
        let image = match printed.get_mut(level.entity) {
            Ok(pixels) if pixels.0 == *level.board => continue,
            Ok(mut pixels) if pixels.0.bottom_right() == level.board.bottom_right() => {
                pixels.update(level.board).image()
            }
            _ => {
                let colours =
                    level.board.cells().map(|cell| plain_colour(level.board, cell).to_array());
                let pixels = Pixels(level.board.clone(), colours.collect());
                let image = pixels.image();
                commands.entity(level.entity).insert(pixels);
                image
            }
        };
        if let Some(mut ink) = inks.get_mut(&level.inks[1]) {
            ink.sheet = Some(images.add(image));
        }
    }
}

impl Pixels {
    /// A stroke in the editor changes a few cells of a million.
    fn update(&mut self, board: &Board) -> &Self {
        for cell in board.differences(&self.0) {
            self.1[board.index(cell)] = plain_colour(board, cell).to_array();
        }
        self.0.clone_from(board);
        self
    }

    fn image(&self) -> Image {
        let size =
            Extent3d { width: self.0.width() as u32, height: self.0.height() as u32, ..default() };
        let sampler = ImageSamplerDescriptor {
            mag_filter: ImageFilterMode::Nearest,
            ..ImageSamplerDescriptor::linear()
        };
        let bytes = self.1.as_flattened().to_vec();
        let image = Image::new(
            size,
            TextureDimension::D2,
            bytes,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        );
        Image { sampler: ImageSampler::Descriptor(sampler), ..image }
    }
}
