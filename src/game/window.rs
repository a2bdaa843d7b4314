//! The real window: Bevy's plugins, the bridge to egui, and sleeping while nothing happens.

use std::{process::ExitCode, time::Duration};

use bevy::{
    asset::AssetEventSystems,
    camera::visibility::VisibilitySystems,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, PrimaryEguiContext,
    egui,
};

use super::{
    Launch,
    clock::Clock,
    controls::Command,
    input::{CurrentRequest, Pointer, TextInput},
    platform,
    schedule::{Sleep, Turn, TurnStep},
    settings::Settings,
    ui::Egui,
    world,
};

/// Opens a window for `game`, and returns when it is closed.
pub(super) fn run(launch: Launch, game: fn(&mut App)) -> ExitCode {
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
    app.add_plugins((game, plugin, world::window_plugin, platform::window_plugin));
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(status) => status.get().into(),
    }
}

fn plugin(app: &mut App) {
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui_settings.auto_create_primary_context = false;
    egui_settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    egui_settings.input_system_settings.run_write_file_dnd_messages_system = false;

    // The world is laid out with the panels, and all of both has to reach the GPU in this frame.
    let drawing = EguiPostUpdateSet::PostProcessOutput
        .before(AssetEventSystems)
        .before(TransformSystems::Propagate);
    app.configure_sets(
        PostUpdate,
        drawing
            .before(VisibilitySystems::VisibilityPropagate)
            .before(VisibilitySystems::CalculateBounds),
    );
    app.add_systems(PreStartup, spawn_camera);
    let is_asked = |current: Res<CurrentRequest>| current.command == Some(Command::FullScreen);
    app.add_systems(Turn, platform::toggle_full_screen.run_if(is_asked).in_set(TurnStep::Command));
    app.add_systems(PostUpdate, (feed_egui, clear_to_theme).before(EguiPostUpdateSet::EndPass));
    app.add_systems(Last, sleep.in_set(Sleep));
}

fn spawn_camera(mut commands: Commands, egui: Res<Egui>) {
    let mut context = EguiContext::default();
    *context.get_mut() = egui.0.clone();
    let from_top_left =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    // Meshes bring their own soft edges, and each of these would cost a software renderer dearly.
    let plain = (Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        Projection::from(from_top_left),
        plain,
        context,
        PrimaryEguiContext,
    ));
}

fn feed_egui(
    mut input: Single<&mut EguiInput>,
    mut typing: ResMut<TextInput>,
    mut pointer: ResMut<Pointer>,
    mut modifiers: Local<egui::Modifiers>,
) {
    // bevy_egui reports the modifiers every frame, and egui answers any event with another frame.
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
        _ => true,
    });
    pointer.release_one_step(&mut input.events);
    input.events.append(&mut typing.events);
}

fn clear_to_theme(settings: Res<Settings>, mut clear: ResMut<ClearColor>) {
    let [red, green, blue, _] = settings.palette().background.to_array();
    clear.0 = Color::srgb_u8(red, green, blue);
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
