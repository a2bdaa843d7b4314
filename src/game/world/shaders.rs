//! Loads the board's shader, and patches bevy_egui's shader to have the same soft edges.
//! `assets/soft-edges.wgsl` says why both need that function.

use bevy::prelude::*;
use bevy_egui::render::EGUI_SHADER_HANDLE;

use super::material::BOARD_SHADER;

const BOARD_SOURCE: &str = include_str!("../../../assets/board.wgsl");
/// Defines `soft_edge`. WGSL allows a function to come after its callers, so this is appended.
const SOFT_EDGES_SOURCE: &str = include_str!("../../../assets/soft-edges.wgsl");

/// The last line of bevy_egui's fragment shader.
const EGUI_RETURN: &str =
    "return vec4<f32>(linear_from_gamma_rgb(color_gamma.rgb), color_gamma.a);";
/// What replaces that line. bevy_egui's pipeline expects a premultiplied colour.
const PATCHED_RETURN: &str =
    "let soft = soft_edge(color_gamma); return vec4(soft.rgb * soft.a, soft.a);";

/// The error for a version of bevy_egui whose shader has changed.
#[derive(Debug, thiserror::Error)]
#[error("bevy_egui's shader does not have the line `{EGUI_RETURN}`")]
struct ShaderLineMissing;

/// Sets up both shaders before the first frame.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, (load_board_shader, patch_egui_shader));
}

fn load_board_shader(mut shaders: ResMut<Assets<Shader>>) -> Result {
    let source = [BOARD_SOURCE, SOFT_EDGES_SOURCE].concat();
    shaders.insert(&BOARD_SHADER, Shader::from_wgsl(source, "board.wgsl"))?;
    Ok(())
}

fn patch_egui_shader(mut shaders: ResMut<Assets<Shader>>) {
    let Some(mut shader) = shaders.get_mut(&EGUI_SHADER_HANDLE) else { return };
    match with_soft_edges(shader.source.as_str()) {
        Ok(source) => *shader = Shader::from_wgsl(source, shader.path.clone()),
        // The game still works: the edges of panels and text are only a little darker.
        Err(error) => error!("{error}"),
    }
}

/// Rewrites the source of bevy_egui's shader to return its colour through `soft_edge`.
fn with_soft_edges(egui_source: &str) -> Result<String, ShaderLineMissing> {
    let (before, after) = egui_source.split_once(EGUI_RETURN).ok_or(ShaderLineMissing)?;
    Ok([before, PATCHED_RETURN, after, SOFT_EDGES_SOURCE].concat())
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;
    use bevy_egui::EguiPlugin;

    use super::*;

    #[test]
    fn the_patch_applies_to_the_shader_that_bevy_egui_loads() {
        let mut app = App::new();
        app.init_resource::<Assets<Shader>>();
        app.add_plugins(EguiPlugin::default());

        app.world_mut().run_system_once(patch_egui_shader).unwrap();

        let shaders = app.world().resource::<Assets<Shader>>();
        let source = shaders.get(&EGUI_SHADER_HANDLE).unwrap().source.as_str();
        assert!(source.contains(PATCHED_RETURN), "{ShaderLineMissing}");
        assert!(!source.contains(EGUI_RETURN));
        assert_eq!(source.matches("fn soft_edge(").count(), 1);
    }

    #[test]
    fn a_shader_without_the_line_is_an_error() {
        assert!(with_soft_edges("fn fs_main() {}").is_err());
    }
}
