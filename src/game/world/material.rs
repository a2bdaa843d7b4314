//! The one material of the world, and what only an app with a GPU needs for it.

use bevy::{
    asset::uuid_handle,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};
use bevy_egui::render::EGUI_SHADER_HANDLE;

const SHADER: Handle<Shader> = uuid_handle!("6f1d0b52-93a7-4c1e-8a55-0d7c3e9b2f41");
const SOFT_EDGES: &str = include_str!("../../../assets/soft-edges.wgsl");

/// A mesh's own colours or, if it has none, a sheet of pixels.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub(crate) struct BoardMaterial {
    /// Nothing is drawn outside this. A camera's viewport would do the same, and crashes on minimising.
    #[uniform(0)]
    pub(super) clip: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub(super) sheet: Option<Handle<Image>>,
}

impl Material2d for BoardMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default())
        .add_systems(PreStartup, load_shaders);
}

/// Panels get the same soft edges as the world. Should bevy_egui's line change, theirs only darken.
fn load_shaders(mut shaders: ResMut<Assets<Shader>>) -> Result {
    const THEIRS: &str = "return vec4<f32>(linear_from_gamma_rgb(color_gamma.rgb), color_gamma.a);";
    const OURS: &str = "let soft = soft_edge(color_gamma); return vec4(soft.rgb * soft.a, soft.a);";
    if let Some(mut shader) = shaders.get_mut(&EGUI_SHADER_HANDLE) {
        *shader = Shader::from_wgsl(
            shader.source.as_str().replace(THEIRS, OURS) + SOFT_EDGES,
            shader.path.clone(),
        );
    }
    let source = include_str!("../../../assets/ink.wgsl").replace("// SOFT_EDGES", SOFT_EDGES);
    Ok(shaders.insert(&SHADER, Shader::from_wgsl(source, "ink.wgsl"))?)
}
