//! The real window: Bevy's plugins, the bridge to egui, and sleeping while nothing happens.

use std::{process::ExitCode, time::Duration};

use bevy::{
    camera::CompositingSpace,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{RequestRedraw, WindowMode},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, PrimaryEguiContext,
    egui, render::EGUI_SHADER_HANDLE,
};

use super::{
    Launch,
    clock::Clock,
    input::{Command, Typing},
    platform, sound,
    store::Settings,
    turn::{Current, Step, Turn},
    ui::Egui,
};

/// Where, at the end of a frame, it is decided whether there will be another.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sleep;

/// Opens the game, and returns when its window is closed.
pub(crate) fn run(launch: Launch) -> ExitCode {
    platform::explain_failure_to_start();
    let window = Window {
        title: "Pivotbot".into(),
        name: Some("pivotbot".into()),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A frame that is skipped for want of a shader might be the last one before a sleep.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    let mut app = App::new();
    app.add_plugins((platform::tune(plugins), EguiPlugin::default()));
    app.insert_resource(launch).insert_resource(platform::places());
    app.add_plugins((super::plugin, plugin, sound::plugin, platform::plugin));
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn plugin(app: &mut App) {
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui_settings.auto_create_primary_context = false;
    egui_settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    egui_settings.input_system_settings.run_write_file_dnd_messages_system = false;

    app.add_systems(PreStartup, spawn_camera);
    app.add_systems(Turn, toggle_full_screen.in_set(Step::Command));
    app.add_systems(PostUpdate, (feed_egui, clear_to_theme).before(EguiPostUpdateSet::EndPass));
    app.add_systems(Last, sleep.in_set(Sleep));
}

fn spawn_camera(mut commands: Commands, egui: Res<Egui>, mut shaders: ResMut<Assets<Shader>>) {
    let mut context = EguiContext::default();
    *context.get_mut() = egui.0.clone();
    // egui smooths its own edges, and each of these would cost a software renderer dearly.
    let plain = (Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    let mut camera =
        commands.spawn((Name::new("Camera"), Camera2d, plain, context, PrimaryEguiContext));
    if blend_egui_in_srgb(&mut shaders).is_some() {
        camera.insert(CompositingSpace::Srgb);
    }
}

/// egui's colours are made to be blended in sRGB, as SVG's and PNG's are. bevy_egui's shader makes
/// them linear first, which gives every soft edge a dark rim, so that one call is taken out.
fn blend_egui_in_srgb(shaders: &mut Assets<Shader>) -> Option<()> {
    let source = shaders.get(&EGUI_SHADER_HANDLE)?.source.as_str();
    let (before, after) = source.split_once("linear_from_gamma_rgb(color_gamma.rgb)")?;
    let shader = Shader::from_wgsl(format!("{before}color_gamma.rgb{after}"), "egui-srgb.wgsl");
    shaders.insert(&EGUI_SHADER_HANDLE, shader).ok()
}

fn feed_egui(
    mut input: Single<&mut EguiInput>,
    mut typing: ResMut<Typing>,
    mut modifiers: Local<egui::Modifiers>,
) {
    // bevy_egui reports the modifiers every frame, and egui answers any event with another frame.
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
        _ => true,
    });
    input.events.append(&mut typing.events);
}

fn clear_to_theme(settings: Res<Settings>, mut clear: ResMut<ClearColor>) {
    let [red, green, blue, _] = settings.palette().background.to_array();
    clear.0 = Color::srgb_u8(red, green, blue);
}

fn toggle_full_screen(current: Res<Current>, mut window: Single<&mut Window>) {
    if current.command() == Some(Command::FullScreen) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}

fn sleep(
    clock: Res<Clock>,
    gamepads: Query<(), With<Gamepad>>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if clock.is_awake() {
        redraw.write(RequestRedraw);
    }
    let nap = Duration::from_secs(if clock.is_waiting { 1 } else { 24 * 60 * 60 });
    let mode = UpdateMode::reactive_low_power(
        platform::GAMEPAD_POLL.filter(|_| !gamepads.is_empty()).unwrap_or(nap),
    );
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
