//! Runs the game in a real window. It sets up Bevy's plugins and the camera, passes input to egui,
//! and lets the app sleep while nothing happens.

use std::{mem, process::ExitCode, time::Duration};

use bevy::{
    a11y::ActionRequest,
    asset::AssetEventSystems,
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
    input::{CurrentRequest, PointerQueue, TextInput},
    platform::{self, SystemPreferences},
    schedule::{Sleep, Turn, TurnStep},
    ui::Egui,
    world,
};

/// How long the app sleeps while a timer is running, such as that of a notice.
const SHORT_SLEEP: Duration = Duration::from_secs(1);
/// How long it sleeps otherwise. Any input wakes it sooner. One frame a minute lets the menus follow
/// the date at midnight.
const LONG_SLEEP: Duration = Duration::from_secs(60);

/// Opens a window for `game_plugin`, and returns when the window is closed.
pub(super) fn run(launch: Launch, game_plugin: fn(&mut App)) -> ExitCode {
    platform::prepare_process();
    let window = Window {
        title: "Pivotbot".into(),
        name: Some("pivotbot".into()),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let bevy_plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // Bevy would skip drawing until a shader is compiled, and the app might sleep before then.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });

    let mut app = App::new();
    app.add_plugins((platform::adapt_default_plugins(bevy_plugins), EguiPlugin::default()));
    app.insert_resource(launch);
    app.insert_resource(platform::app_paths());
    app.insert_resource(SystemPreferences { locale: platform::system_locale(), ..default() });
    app.add_plugins((game_plugin, plugin, world::window_plugin, platform::window_plugin));
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(status) => status.get().into(),
    }
}

fn plugin(app: &mut App) {
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    // The game has its own context, and it reads keys and dropped files itself.
    egui_settings.auto_create_primary_context = false;
    egui_settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    egui_settings.input_system_settings.run_write_file_dnd_messages_system = false;

    // egui's new glyphs have to reach the GPU in this frame, as the app may sleep after it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));

    app.add_systems(PreStartup, spawn_camera);
    app.add_systems(
        Turn,
        platform::toggle_full_screen.run_if(is_full_screen_command).in_set(TurnStep::Command),
    );
    app.add_systems(PostUpdate, prepare_egui_input.before(EguiPostUpdateSet::EndPass));
    app.add_systems(Last, schedule_next_frame.in_set(Sleep));
}

fn is_full_screen_command(current: Res<CurrentRequest>) -> bool {
    current.command == Some(Command::FullScreen)
}

/// Spawns the one camera, which draws both the levels and egui.
fn spawn_camera(mut commands: Commands, egui: Res<Egui>) {
    let mut context = EguiContext::default();
    *context.get_mut() = egui.0.clone();
    let origin_at_top_left =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        Projection::from(origin_at_top_left),
        // Meshes have soft edges of their own, and these three are slow on a software renderer.
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        context,
        PrimaryEguiContext,
    ));
}

/// Gives egui this frame's events: one step of the pointer, typed text, and a screen reader's actions.
fn prepare_egui_input(
    mut input: Single<&mut EguiInput>,
    mut text_input: ResMut<TextInput>,
    mut pointer: ResMut<PointerQueue>,
    mut actions: MessageReader<ActionRequest>,
    mut last_modifiers: Local<egui::Modifiers>,
) {
    // bevy_egui reports the modifiers in every frame, and egui answers any event with another
    // frame. So the app would never sleep unless the repeats were dropped.
    input.events.retain(|event| {
        let egui::Event::ModifiersChanged(modifiers) = event else { return true };
        let previous = mem::replace(&mut *last_modifiers, *modifiers);
        previous != *modifiers
    });
    pointer.release_one_step(&mut input.events);
    input.events.append(&mut text_input.events);
    // bevy_egui sends the widgets to a screen reader, but does not bring back what it asks of them.
    input
        .events
        .extend(actions.read().map(|action| egui::Event::AccessKitActionRequest(action.0.clone())));
}

/// Asks for another frame at once if anything is moving, and sets how long to sleep otherwise.
fn schedule_next_frame(
    clock: Res<Clock>,
    gamepads: Query<(), With<Gamepad>>,
    mut winit_settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if clock.is_awake() {
        redraw.write(RequestRedraw);
    }
    let max_sleep = if let Some(poll_interval) = platform::GAMEPAD_POLL
        && !gamepads.is_empty()
    {
        poll_interval
    } else if clock.is_waiting {
        SHORT_SLEEP
    } else {
        LONG_SLEEP
    };
    let mode = UpdateMode::reactive_low_power(max_sleep);
    *winit_settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
