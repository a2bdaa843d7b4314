//! Shows a whole board as a texture with one pixel per cell. The minimap uses it, and so does the
//! ground when cells are too small for shapes.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    material::{BoardMaterial, LevelMaterials},
    placed_levels::PlacedLevels,
    systems::DrawSystems,
};
use crate::{picture::board::plain_colour, puzzle::Board};

/// A rectangle as large as the board, which shows the texture of its level.
#[derive(Component, Default)]
#[require(Visibility, NoFrustumCulling)]
pub(super) struct BoardTexture {
    /// The entity's parent sets this. The texture is made only while it is shown.
    pub is_shown: bool,
}

/// A hidden [`BoardTexture`] that lies `z` above its parent.
pub(super) fn board_texture(z: f32) -> impl Bundle {
    (Name::new("Board texture"), BoardTexture::default(), Transform::from_xyz(0.0, 0.0, z))
}

/// Keeps the rectangles and their images up to date.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (update_visibility, stretch_over_board, update_images).in_set(DrawSystems::Assets),
    );
}

fn update_visibility(textures: Query<(&BoardTexture, &mut Visibility)>) {
    for (texture, mut visibility) in textures {
        let wanted = if texture.is_shown { Visibility::Inherited } else { Visibility::Hidden };
        visibility.set_if_neq(wanted);
    }
}

/// Gives each texture that is shown a square mesh, and scales that to the size of the board.
fn stretch_over_board(
    mut commands: Commands,
    textures: Query<(Entity, &BoardTexture, Has<Mesh2d>, &mut Transform)>,
    levels: PlacedLevels,
    level_materials: Query<&LevelMaterials>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    for (entity, texture, has_mesh, mut transform) in textures {
        if !texture.is_shown {
            continue;
        }
        let Some(level) = levels.level_of(entity) else { continue };
        transform.scale = Vec3::new(level.board.width() as f32, level.board.height() as f32, 1.0);
        if !has_mesh {
            let mesh = meshes.add(unit_square());
            let material = level_materials.get(level.entity)?.for_texture.clone();
            commands.entity(entity).insert((Mesh2d(mesh), MeshMaterial2d(material)));
        }
    }
    Ok(())
}

/// The square from (0, 0) to (1, 1), with the whole texture on it.
fn unit_square() -> Mesh {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
    let positions = corners.map(|corner| corner.extend(0.0));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions.to_vec())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, corners.to_vec())
        .with_inserted_indices(Indices::U32(vec![0, 1, 2, 0, 2, 3]))
}

/// Makes a new image for each level whose texture is shown and whose board has changed.
fn update_images(
    mut commands: Commands,
    textures: Query<(Entity, &BoardTexture)>,
    levels: PlacedLevels,
    mut level_data: Query<(&LevelMaterials, Option<&mut BoardPixels>)>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) -> Result {
    for (entity, texture) in textures {
        if !texture.is_shown {
            continue;
        }
        let Some(level) = levels.level_of(entity) else { continue };
        let (handles, cached_pixels) = level_data.get_mut(level.entity)?;
        let image = match cached_pixels {
            Some(pixels) if pixels.board == *level.board => continue,
            Some(mut pixels) => {
                pixels.update(level.board);
                pixels.to_image()
            }
            None => {
                let pixels = BoardPixels::new(level.board);
                let image = pixels.to_image();
                commands.entity(level.entity).insert(pixels);
                image
            }
        };
        if let Some(mut material) = materials.get_mut(&handles.for_texture) {
            material.texture = Some(images.add(image));
        }
    }
    Ok(())
}

/// On a level: a copy of the pixels of its texture, so that an edit recolours only a few of them.
#[derive(Component)]
struct BoardPixels {
    /// The board that the pixels show.
    board: Board,
    /// The RGBA colour of each cell, row by row.
    colours: Vec<[u8; 4]>,
}

impl BoardPixels {
    fn new(board: &Board) -> Self {
        let colours = board.cells().map(|cell| plain_colour(board, cell).to_array()).collect();
        Self { board: board.clone(), colours }
    }

    /// Makes the pixels show `board`. A stroke in the editor changes a few cells of a million.
    fn update(&mut self, board: &Board) {
        let is_resized = board.bottom_right() != self.board.bottom_right();
        if is_resized {
            *self = Self::new(board);
            return;
        }
        for cell in board.differences(&self.board) {
            self.colours[board.index(cell)] = plain_colour(board, cell).to_array();
        }
        self.board.clone_from(board);
    }

    fn to_image(&self) -> Image {
        let size = Extent3d {
            width: self.board.width() as u32,
            height: self.board.height() as u32,
            ..default()
        };
        let mut image = Image::new(
            size,
            TextureDimension::D2,
            self.colours.as_flattened().to_vec(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        );
        // Cells stay sharp when they are larger than a pixel, and blend when they are smaller.
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            mag_filter: ImageFilterMode::Nearest,
            ..ImageSamplerDescriptor::linear()
        });
        image
    }
}
