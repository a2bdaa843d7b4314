//! Stands in for the window and the renderer. It runs egui's pass in each frame, and stores the
//! shapes that egui would have drawn.

use bevy::{
    ecs::change_detection::Tick,
    prelude::*,
    time::{TimeSender, create_time_channels},
    window::WindowEvent,
};
use bevy_egui::{
    EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{
        self,
        accesskit::{NodeId, TreeUpdate},
        epaint::ClippedShape,
    },
};

use crate::game::{
    clock::WallClock,
    input::{PointerQueue, TextInput},
    ui::Egui,
    world::{BoardMaterial, LevelAnimation},
};

/// The window as egui sees it.
#[derive(Resource)]
pub struct FakeWindow {
    /// The size in points, at a text size of 100%.
    pub size: egui::Vec2,
    /// The mouse and touch events for the next frame.
    pub pointer_events: Vec<egui::Event>,
    /// What the last frame drew, from back to front.
    pub shapes: Vec<ClippedShape>,
    /// The widgets of the last frame, as egui describes them to a screen reader.
    pub tree: Option<TreeUpdate>,
    /// What a screen reader has been told to say, oldest first.
    pub spoken: Vec<String>,
    /// The node of the latest announcement.
    live_node: Option<NodeId>,
    /// The text size of the last frame, where 1 is 100%.
    zoom: f32,
}

impl FakeWindow {
    /// The size until a test sets another.
    pub const DEFAULT_SIZE: egui::Vec2 = egui::vec2(1280.0, 720.0);

    /// Returns the whole area of the window, in the points of the last frame.
    pub fn rect(&self) -> egui::Rect {
        egui::Rect::from_min_size(egui::Pos2::ZERO, self.size / self.zoom)
    }

    /// A screen reader speaks a live node when it appears.
    fn record_announcement(&mut self) {
        let mut nodes = self.tree.iter().flat_map(|tree| &tree.nodes);
        if let Some((id, node)) = nodes.find(|(_, node)| node.live().is_some())
            && self.live_node.replace(*id) != Some(*id)
        {
            self.spoken.extend(node.label().map(String::from));
        }
    }
}

/// Adds what the game expects from Bevy's window and render plugins.
pub fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>();
    app.insert_resource(FakeWindow {
        size: FakeWindow::DEFAULT_SIZE,
        pointer_events: Vec::new(),
        shapes: Vec::new(),
        tree: None,
        spoken: Vec::new(),
        live_node: None,
        zoom: 1.0,
    });

    app.init_resource::<Assets<Mesh>>();
    app.init_resource::<Assets<Image>>();
    app.init_resource::<Assets<BoardMaterial>>();

    let (time_sender, time_receiver) = create_time_channels();
    app.insert_resource(time_sender);
    app.insert_resource(time_receiver);

    app.add_systems(PostUpdate, run_egui_pass.in_set(EguiPostUpdateSet::EndPass));
    app.add_systems(Last, send_render_time);
}

/// Gives egui this frame's input, runs the game's interface systems, and stores their shapes.
fn run_egui_pass(world: &mut World) {
    let mut events = std::mem::take(&mut world.resource_mut::<TextInput>().events);
    events.append(&mut world.resource_mut::<FakeWindow>().pointer_events);
    world.resource_mut::<PointerQueue>().release_one_step(&mut events);

    let context = world.resource::<Egui>().0.clone();
    world.resource_mut::<FakeWindow>().zoom = context.zoom_factor();
    let input = egui::RawInput {
        events,
        screen_rect: Some(world.resource::<FakeWindow>().rect()),
        time: Some(world.resource::<Time<Real>>().elapsed_secs_f64()),
        ..default()
    };
    let before = WorldSnapshot::take(world);
    let mut output = context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    assert!(WorldSnapshot::take(world) == before, "a system in egui's pass has changed the world");
    output.textures_delta.clear();
    let mut window = world.resource_mut::<FakeWindow>();
    window.shapes = output.shapes;
    window.tree = output.platform_output.accesskit_update;
    window.record_announcement();
}

/// What egui's pass must leave alone, since it may run twice. Every frame of every test checks this.
#[derive(PartialEq)]
struct WorldSnapshot {
    /// Each drawn entity, with when its transform and its visibility were last changed.
    entities: Vec<(Entity, Tick, Tick)>,
    /// When each level's animation was last changed.
    animations: Vec<Tick>,
    mesh_count: usize,
}

impl WorldSnapshot {
    fn take(world: &mut World) -> Self {
        let mut entities = Vec::new();
        let mut drawn = world.query::<(Entity, Ref<Transform>, Ref<Visibility>)>();
        for (entity, transform, visibility) in drawn.iter(world) {
            entities.push((entity, transform.last_changed(), visibility.last_changed()));
        }
        let mut levels = world.query::<Ref<LevelAnimation>>();
        let animations = levels.iter(world).map(|animation| animation.last_changed()).collect();
        Self { entities, animations, mesh_count: world.resource::<Assets<Mesh>>().len() }
    }
}

/// Tells Bevy when this frame ended, as the renderer does. After a sleep, Bevy's own time is
/// therefore as out of date as it is in the real game.
fn send_render_time(sender: Res<TimeSender>, wall_clock: Res<WallClock>) {
    sender.0.try_send(wall_clock.0()).unwrap();
}
