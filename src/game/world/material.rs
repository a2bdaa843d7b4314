//! The material that every mesh on a level is drawn with. Each level has its own instances of it,
//! because they clip to that level's viewport.

use bevy::{
    asset::uuid_handle,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::{level_transform::window_to_world, placement::Placement, systems::DrawSystems};
use crate::game::ui::Egui;

/// The handle under which `shaders.rs` stores `assets/board.wgsl`.
pub(super) const BOARD_SHADER: Handle<Shader> =
    uuid_handle!("6f1d0b52-93a7-4c1e-8a55-0d7c3e9b2f41");

/// Draws a mesh in its vertex colours or, if it has none, with a texture.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub(crate) struct BoardMaterial {
    /// The left, bottom, right and top of what may be drawn, in world units.
    /// A camera's viewport would clip too, but it crashes when the window is minimised.
    #[uniform(0)]
    clip: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub(super) texture: Option<Handle<Image>>,
}

impl Material2d for BoardMaterial {
    fn fragment_shader() -> ShaderRef {
        BOARD_SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// The materials of one level.
#[derive(Component)]
pub(super) struct LevelMaterials {
    /// For meshes that are made of shapes.
    pub for_shapes: Handle<BoardMaterial>,
    /// For the picture of the board that has one pixel per cell.
    pub for_texture: Handle<BoardMaterial>,
}

/// Gives each level its materials, and keeps them up to date.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, add_materials.in_set(DrawSystems::Levels));
    app.add_systems(PostUpdate, clip_to_viewports.in_set(DrawSystems::Assets));
}

/// Teaches Bevy's renderer to draw with [`BoardMaterial`].
pub(super) fn render_plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default());
}

/// Gives a level its materials when it is first shown.
fn add_materials(
    mut commands: Commands,
    levels: Query<(Entity, &Placement), Without<LevelMaterials>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    for (level, placement) in levels {
        if placement.viewport.is_some() {
            commands.entity(level).insert(LevelMaterials {
                for_shapes: materials.add(BoardMaterial::default()),
                for_texture: materials.add(BoardMaterial::default()),
            });
        }
    }
}

fn clip_to_viewports(
    levels: Query<(&Placement, &LevelMaterials)>,
    egui: Res<Egui>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let zoom_factor = egui.0.zoom_factor();
    for (placement, handles) in levels {
        let Some(viewport) = placement.viewport else { continue };
        let min = window_to_world(viewport.clip.left_bottom(), zoom_factor);
        let max = window_to_world(viewport.clip.right_top(), zoom_factor);
        let clip = Vec4::new(min.x, min.y, max.x, max.y);
        for handle in [&handles.for_shapes, &handles.for_texture] {
            // Any write would send the material to the GPU again.
            if let Some(mut material) = materials.get_mut(handle)
                && material.clip != clip
            {
                material.clip = clip;
            }
        }
    }
}
