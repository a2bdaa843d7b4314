//! An app with no window, GPU or sound, and hands to work it.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::RunSystemOnce,
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::{TimeSender, create_time_channels},
    window::{WindowEvent, WindowFocused},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, TouchPhase},
};
use chrono::NaiveDate;
use tempfile::TempDir;

use crate::{
    Move,
    game::{
        Launch,
        catalog::{Catalog, PlayableLevel, Progress},
        clock::{Calendar, Clock, WallClock},
        editor::Editor,
        input::{InputQueue, Pointer, Request, TextInput},
        notices::Notices,
        platform::{AppPaths, ExternalInput, disk},
        play::ActiveLevel,
        schedule::{Screen, Screens},
        store::Store,
        ui::Egui,
        world::{Audible, BoardMaterial},
    },
    level::pack::{LevelOrPack, Pack},
    puzzle::Medal,
};

/// The judge's example, and the keys that win it in par.
pub const EXAMPLE: &str =
    "Level(name: \"Example\", map: [\"RR.##\", \"...#.\", \".#.##\", \"##..#\", \"....G\"])";
pub const WINNING_KEYS: &str = "d c s s s c d";

/// The levels that are compiled in.
pub const SHIPPED: usize = 102;

const FRAME: Duration = Duration::from_millis(20);

/// A folder for a player's data and files.
#[derive(Clone)]
pub struct Home {
    folder: PathBuf,
    _owner: Option<Arc<TempDir>>,
    /// The date for every game that runs here.
    today: Arc<Mutex<NaiveDate>>,
}

impl Home {
    pub fn new() -> Self {
        let owner = tempfile::tempdir().unwrap();
        let folder = owner.path().into();
        Self { _owner: Some(Arc::new(owner)), ..Self::borrowed(folder) }
    }

    /// One that another process has made, and will remove.
    pub fn borrowed(folder: PathBuf) -> Self {
        let monday = "2026-12-21".parse().unwrap();
        Self { folder, _owner: None, today: Arc::new(Mutex::new(monday)) }
    }

    pub fn set_date(&self, date: &str) {
        *self.today.lock().unwrap() = date.parse().unwrap();
    }

    /// Copies a folder of `tests/cases` to `name`.
    pub fn copy_case(&self, case: &str, name: &str) -> PathBuf {
        let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(case);
        for file in disk::all_files(&from).flatten() {
            let inside = file.strip_prefix(&from).unwrap().display();
            self.write(&format!("{name}/{inside}"), fs::read(&file).unwrap());
        }
        self.path(name)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(Path::new(""))).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

/// Stands in for the window: its size, what the pointer does, and what was last drawn.
#[derive(Resource)]
pub struct Glass {
    pub size: egui::Vec2,
    pub events: Vec<egui::Event>,
    pub shapes: Vec<egui::epaint::ClippedShape>,
}

fn draw(world: &mut World) {
    let mut events = std::mem::take(&mut world.resource_mut::<TextInput>().events);
    let mut glass = world.resource_mut::<Glass>();
    events.append(&mut glass.events);
    let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, glass.size));
    world.resource_mut::<Pointer>().release_one_step(&mut events);
    let context = world.resource::<Egui>().0.clone();
    let time = Some(world.resource::<Time<Real>>().elapsed_secs_f64());
    let mut output = context
        .run_ui(egui::RawInput { events, screen_rect, time, ..default() }, |_| {
            world.run_schedule(EguiPrimaryContextPass)
        });
    output.textures_delta.clear();
    world.resource_mut::<Glass>().shapes = output.shapes;
}

/// As the renderer does, which leaves Bevy's own time as stale after a sleep as it really is.
fn date_the_next_frame(sender: Res<TimeSender>, wall: Res<WallClock>) {
    sender.0.try_send(wall.0()).unwrap();
}

pub struct Game {
    pub app: App,
    pub home: Home,
    now: Arc<Mutex<Instant>>,
}

impl Game {
    pub fn start(home: &Home, launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin)).add_message::<WindowEvent>();
        let (now, (sender, receiver)) =
            (Arc::new(Mutex::new(Instant::now())), create_time_channels());
        let wall = Arc::clone(&now);
        app.insert_resource(WallClock(Box::new(move || *wall.lock().unwrap())));
        let today = Arc::clone(&home.today);
        app.insert_resource(Calendar(Box::new(move || *today.lock().unwrap())));
        app.insert_resource(sender)
            .insert_resource(receiver)
            .add_systems(Last, date_the_next_frame);
        app.insert_resource(launch).insert_resource(AppPaths {
            data: home.path("data"),
            nearby_levels: Some(home.path("levels")),
        });
        app.insert_resource(Glass {
            size: egui::vec2(1280.0, 720.0),
            events: Vec::new(),
            shapes: Vec::new(),
        });
        app.init_resource::<Assets<Mesh>>()
            .init_resource::<Assets<Image>>()
            .init_resource::<Assets<BoardMaterial>>();
        app.add_plugins(crate::game::plugin)
            .add_systems(PostUpdate, draw.in_set(bevy_egui::EguiPostUpdateSet::EndPass));
        app.world_mut().spawn(Window::default());
        let mut game = Self { app, home: home.clone(), now };
        game.frames(3);
        game
    }

    pub fn menu() -> Self {
        Self::start(&Home::new(), Launch::Menu)
    }

    /// Plays `text` from the file `level.ron`.
    pub fn playing(text: &str) -> Self {
        let home = Home::new();
        Self::start(&home, Launch::Play(home.write("level.ron", text)))
    }

    pub fn editing(text: impl AsRef<[u8]>) -> Self {
        let home = Home::new();
        Self::start(&home, Launch::Edit(Some(home.write("level.ron", text))))
    }

    /// Starts another run, with no word to this one, as after a crash.
    pub fn reopen(&self, launch: Launch) -> Self {
        self.get::<Store>().flush();
        Self::start(&self.home, launch)
    }

    pub fn frames(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            *self.now.lock().unwrap() += FRAME;
            self.app.update();
        }
        self
    }

    /// Lets `seconds` pass with no frame.
    pub fn stall(&mut self, seconds: f32) -> &mut Self {
        *self.now.lock().unwrap() += Duration::from_secs_f32(seconds);
        self
    }

    /// Lets the game come to rest and sleep, while the player thinks.
    pub fn think(&mut self) -> &mut Self {
        self.settle().stall(3.0)
    }

    /// Presses keys as a person does: each after some thought, and for a tenth of a second.
    pub fn ponder(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ').map(named) {
            self.think().key(key.clone(), ButtonState::Pressed).frames(5);
            self.key(key, ButtonState::Released).frames(1);
        }
        self.settle()
    }

    /// Runs frames until the game has nothing more to do.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..20_000 {
            if !self.frames(1).get::<Clock>().is_awake() {
                return self;
            }
        }
        panic!("the game never came to rest");
    }

    /// Runs frames until `is_so`, for what another thread brings about.
    pub fn until(&mut self, is_so: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..3000 {
            if is_so(self.frames(1)) {
                return self;
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("it never came about: {}", self.title());
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    /// The window gets the focus back, as from a text editor.
    pub fn come_back(&mut self) -> &mut Self {
        self.send(WindowFocused { window: Entity::PLACEHOLDER, focused: true }).frames(1)
    }

    pub fn key(
        &mut self,
        (key_code, logical_key): (KeyCode, Key),
        state: ButtonState,
    ) -> &mut Self {
        let text = match &logical_key {
            Key::Character(text) => Some(text.clone()),
            _ => None,
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: Entity::PLACEHOLDER,
        })
    }

    /// Taps keys such as `d`, `Enter` or `Ctrl+z`, all within one frame.
    pub fn tap(&mut self, keys: &str) -> &mut Self {
        for chord in keys.split(' ') {
            let keys: Vec<_> = chord.split('+').map(named).collect();
            for key in &keys {
                self.key(key.clone(), ButtonState::Pressed);
            }
            for key in keys.into_iter().rev() {
                self.key(key, ButtonState::Released);
            }
        }
        self.frames(1)
    }

    /// Taps keys and waits for all that follows from them.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.tap(keys).settle()
    }

    /// Presses the keys of an optimal solution, from the start of the level in hand.
    pub fn win(&mut self) -> &mut Self {
        let solution = self.level().solve().unwrap();
        self.press(&solution.moves().iter().map(|&step| key_of(step)).collect::<Vec<_>>().join(" "))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.arrive(ExternalInput::Paste(text.into()))
    }

    pub fn arrive(&mut self, arrival: ExternalInput) -> &mut Self {
        self.app.world_mut().write_message(arrival);
        self.settle()
    }

    /// Has all of `events` happen within one frame.
    pub fn point(&mut self, events: impl IntoIterator<Item = egui::Event>) -> &mut Self {
        self.app.world_mut().resource_mut::<Glass>().events.extend(events);
        self.frames(1)
    }

    /// After some thought, drags the mouse through `points`, a frame for each.
    pub fn drag(&mut self, points: &[egui::Pos2]) -> &mut Self {
        self.think();
        for event in mouse(points) {
            self.point([event]);
        }
        self.settle()
    }

    /// After some thought, rests a finger on the first point for `frames`, and draws it through the rest.
    pub fn touch(&mut self, points: &[egui::Pos2], frames: usize) -> &mut Self {
        self.think().point(finger(0, TouchPhase::Start, points[0])).frames(frames);
        for &point in &points[1..] {
            self.point(finger(0, TouchPhase::Move, point));
        }
        self.point(finger(0, TouchPhase::End, points[points.len() - 1])).settle()
    }

    /// Each text on the screen, and where it is.
    pub fn texts(&self) -> Vec<(String, egui::Rect)> {
        let texts = self.get::<Glass>().shapes.iter().filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some((
                text.galley.text().to_owned(),
                text.visual_bounding_rect(),
                clipped.clip_rect,
            )),
            _ => None,
        });
        texts
            .filter(|(_, rect, clip)| clip.intersects(*rect))
            .map(|(text, rect, _)| (text, rect))
            .collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(words))
    }

    /// The middle of the topmost text that reads `words`.
    pub fn find(&self, words: &str) -> egui::Pos2 {
        self.texts()
            .iter()
            .rfind(|(text, _)| text == words)
            .unwrap_or_else(|| panic!("no {words} on the screen"))
            .1
            .center()
    }

    pub fn click(&mut self, words: &str) -> &mut Self {
        let at = self.find(words);
        self.drag(&[at])
    }

    /// Touches each of `labels` in turn.
    pub fn touch_each(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            let at = self.settle().find(label);
            self.touch(&[at], 5);
        }
        self
    }

    /// Touches the field of the open question, which holds `text`, and types `keys` in its place.
    pub fn answer(&mut self, text: &str, keys: &str) -> &mut Self {
        self.touch_each(&[text]).press("Ctrl+a").press(keys).press("Enter")
    }

    /// On a screen so tall that nothing has to be scrolled to.
    pub fn tall(mut self) -> Self {
        self.app.world_mut().resource_mut::<Glass>().size = egui::vec2(1280.0, 1200.0);
        self.settle();
        self
    }

    /// Makes a request, as a button does.
    pub fn request(&mut self, request: impl Into<Request>) -> &mut Self {
        self.app.world_mut().resource_mut::<InputQueue>().push(request);
        self.settle()
    }

    /// Each listed pack, with a slash between its chapters.
    pub fn packs(&self) -> Vec<String> {
        let mut packs = Vec::new();
        for (_, pack) in self.get::<Catalog>().packs() {
            let names = pack.chapters.iter().map(|chapter| {
                chapter.levels.iter().map(|member| &member.name[..]).collect::<Vec<_>>().join(",")
            });
            packs.push(format!("{}: {}", pack.title, names.collect::<Vec<_>>().join("/")));
        }
        packs
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn one<C: Component>(&mut self) -> &C {
        let world = self.app.world_mut();
        world.query::<&C>().single(world).unwrap()
    }

    /// The component of the level in hand.
    pub fn held<C: Component>(&mut self) -> &C {
        let world = self.app.world_mut();
        world.query_filtered::<&C, With<Audible>>().single(world).unwrap()
    }

    /// The window's title, less the program's name.
    pub fn title(&mut self) -> String {
        self.one::<Window>().title.trim_start_matches("Pivotbot").trim_start_matches(" | ").into()
    }

    pub fn screen(&self) -> Screen {
        self.get::<Screens>().top()
    }

    pub fn moves(&mut self) -> String {
        self.in_hand(|hand| hand.session().moves().map(Move::arrow).collect())
    }

    pub fn level(&mut self) -> Arc<PlayableLevel> {
        self.in_hand(|hand| Arc::clone(&hand.info().level))
    }

    fn in_hand<T: 'static>(&mut self, look: fn(ActiveLevel) -> T) -> T {
        self.app.world_mut().run_system_once(move |hand: ActiveLevel| look(hand)).unwrap()
    }

    pub fn medal(&mut self) -> Option<Medal> {
        let level = self.level();
        self.get::<Progress>().medal(&level)
    }

    pub fn notices(&self) -> String {
        self.get::<Notices>()
            .0
            .iter()
            .map(|notice| notice.text.as_str())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The board in the editor, with a slash between rows.
    pub fn drawn(&self) -> String {
        self.get::<Editor>().draft().level.puzzle.rows().collect::<Vec<_>>().join("/")
    }
}

pub fn pack_of(text: &str) -> Pack {
    let Ok(LevelOrPack::Pack(pack)) = LevelOrPack::from_text(text) else {
        panic!("no pack: {text}")
    };
    pack
}

pub fn code_of(file: &str) -> String {
    pack_of(file).to_code().unwrap()
}

/// The boards of a pack's file, with a slash between rows.
pub fn boards_of(file: &str) -> Vec<String> {
    let board = |level: &crate::Level| level.puzzle.rows().collect::<Vec<_>>().join("/");
    pack_of(file).levels().map(|member| board(member.level().unwrap())).collect()
}

fn button(pos: egui::Pos2, pressed: bool) -> egui::Event {
    egui::Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: default(),
    }
}

/// The left button goes down at the first point, moves through the rest, and is let go.
pub fn mouse(points: &[egui::Pos2]) -> Vec<egui::Event> {
    let mut events: Vec<egui::Event> =
        points.iter().copied().map(egui::Event::PointerMoved).collect();
    events.insert(1, button(points[0], true));
    events.push(button(points[points.len() - 1], false));
    events
}

/// What bevy_egui makes of a finger. Finger 0 is the first down, and stands in for the mouse.
pub fn finger(id: u64, phase: TouchPhase, pos: egui::Pos2) -> Vec<egui::Event> {
    let touch = egui::Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: id.into(),
        phase,
        pos,
        force: None,
    };
    match (id, phase) {
        (0, TouchPhase::Start) => vec![touch, egui::Event::PointerMoved(pos), button(pos, true)],
        (0, TouchPhase::Move) => vec![touch, egui::Event::PointerMoved(pos)],
        (0, _) => vec![touch, button(pos, false), egui::Event::PointerGone],
        _ => vec![touch],
    }
}

pub fn key_of(step: Move) -> &'static str {
    ["w", "a", "d", "s", "q", "e", "z", "c"][step as usize]
}

/// A key of a QWERTY keyboard.
pub fn named(name: &str) -> (KeyCode, Key) {
    let code = |name: &str| ron::from_str::<KeyCode>(name).unwrap();
    let typed = Key::Character(name.into());
    match name {
        "Ctrl" => (KeyCode::ControlLeft, Key::Control),
        "Cmd" => (KeyCode::SuperLeft, Key::Super),
        "Shift" => (KeyCode::ShiftLeft, Key::Shift),
        "Alt" => (KeyCode::AltLeft, Key::Alt),
        "[" => (KeyCode::BracketLeft, typed),
        "]" => (KeyCode::BracketRight, typed),
        "Up" | "Down" | "Left" | "Right" => named(&format!("Arrow{name}")),
        _ if name.starts_with(|it: char| it.is_ascii_digit()) => {
            (code(&format!("Digit{name}")), typed)
        }
        _ if name.len() == 1 => (code(&format!("Key{}", name.to_uppercase())), typed),
        _ => (code(name), ron::from_str(name).unwrap_or(Key::Dead(None))),
    }
}
