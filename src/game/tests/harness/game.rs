//! Starts the game, runs its frames on a clock that the test controls, and sends it events.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    input::InputPlugin,
    prelude::*,
    window::{WindowEvent, WindowFocused},
};
use bevy_egui::egui;

use super::{
    fake_window::{self, FakeWindow},
    home::TempHome,
};
use crate::game::{
    self, Launch,
    clock::{Calendar, Clock, WallClock},
    input::{InputQueue, Request},
    platform::{AppPaths, ExternalInput},
    settings::Settings,
    store::Store,
};

/// The time that passes on the game's clock in each frame.
const FRAME_TIME: Duration = Duration::from_millis(20);
/// How long [`Game::let_sleep`] leaves the game without a frame.
const SLEEP_SECONDS: f32 = 3.0;
/// [`Game::settle`] fails after this many frames.
const MAX_FRAMES_TO_SETTLE: usize = 20_000;
/// [`Game::wait_until`] fails after this many frames.
const MAX_FRAMES_TO_WAIT: usize = 3000;
/// The real time that [`Game::wait_until`] gives other threads after each frame.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// One run of the game. Methods that act on it return it, so that calls can be chained.
pub struct Game {
    /// The Bevy app, with all of the game's plugins.
    pub app: App,
    /// The folder with the player's files.
    pub home: TempHome,
    /// The time that the game reads from its [`WallClock`].
    now: Arc<Mutex<Instant>>,
}

// Starting.
impl Game {
    /// Starts the game with its files in `home`, and runs the first frames.
    pub fn start(home: &TempHome, launch: Launch) -> Self {
        let now = Arc::new(Mutex::new(Instant::now()));
        let clock_time = Arc::clone(&now);
        let calendar_home = home.clone();

        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin, fake_window::plugin));
        app.insert_resource(WallClock(Box::new(move || *clock_time.lock().unwrap())));
        app.insert_resource(Calendar(Box::new(move || {
            calendar_home.today().and_hms_opt(14, 5, 0).unwrap()
        })));
        app.insert_resource(launch);
        app.insert_resource(AppPaths {
            data: home.path("data"),
            nearby_levels: Some(home.path("levels")),
        });
        app.add_plugins(game::plugin);
        app.world_mut().spawn(Window::default());

        let mut game = Self { app, home: home.clone(), now };
        game.run_frames(3);
        game
    }

    /// Starts a new player's game on the title screen.
    pub fn on_title_screen() -> Self {
        Self::start(&TempHome::new(), Launch::Menu)
    }

    /// Writes `text` to the file `level.ron`, and starts the game on that level.
    pub fn playing(text: &str) -> Self {
        let home = TempHome::new();
        let file = home.write("level.ron", text);
        Self::start(&home, Launch::Play(file))
    }

    /// Writes `text` to the file `level.ron`, and starts the editor on that level.
    pub fn editing(text: impl AsRef<[u8]>) -> Self {
        let home = TempHome::new();
        let file = home.write("level.ron", text);
        Self::start(&home, Launch::Edit(Some(file)))
    }

    /// Starts another run in the same home. This run gets no chance to exit, as after a crash.
    pub fn reopen(&self, launch: Launch) -> Self {
        self.flush_saves();
        Self::start(&self.home, launch)
    }

    /// Makes the window so tall that a test can touch any entry of a menu without scrolling.
    pub fn with_tall_window(mut self) -> Self {
        self.resize(egui::vec2(1280.0, 1200.0)).settle();
        self
    }
}

// Time.
impl Game {
    /// Runs `count` frames.
    pub fn run_frames(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            *self.now.lock().unwrap() += FRAME_TIME;
            self.app.update();
        }
        self
    }

    /// Lets `seconds` pass without a frame.
    pub fn advance_clock(&mut self, seconds: f32) -> &mut Self {
        *self.now.lock().unwrap() += Duration::from_secs_f32(seconds);
        self
    }

    /// Runs frames until all animations and searches have ended.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..MAX_FRAMES_TO_SETTLE {
            self.run_frames(1);
            if !self.resource::<Clock>().is_awake() {
                return self;
            }
        }
        panic!("the game is still busy after {MAX_FRAMES_TO_SETTLE} frames");
    }

    /// Settles, and then lets seconds pass without a frame, as happens while a player thinks.
    pub fn let_sleep(&mut self) -> &mut Self {
        self.settle().advance_clock(SLEEP_SECONDS)
    }

    /// Runs frames until `condition` holds. Use it to wait for another thread or a long search.
    #[track_caller]
    pub fn wait_until(&mut self, condition: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..MAX_FRAMES_TO_WAIT {
            self.run_frames(1);
            if condition(self) {
                return self;
            }
            thread::sleep(POLL_INTERVAL);
        }
        panic!("the condition never held; the title is {:?}", self.title());
    }

    /// Waits until the thread that saves the game's data has written all of it.
    pub fn flush_saves(&self) {
        self.resource::<Store>().flush();
    }
}

// Events, other than keys and pointers.
impl Game {
    /// Queues a window event for the next frame.
    pub fn send_window_event(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    /// Sets the size of the window for the next frame.
    pub fn resize(&mut self, size: egui::Vec2) -> &mut Self {
        self.resource_mut::<FakeWindow>().size = size;
        self
    }

    /// Takes the focus from the window in the next frame.
    pub fn lose_focus(&mut self) -> &mut Self {
        self.send_window_event(WindowFocused { window: Entity::PLACEHOLDER, focused: false })
    }

    /// Gives the window the focus and runs a frame, in which the game looks for changed files.
    pub fn regain_focus(&mut self) -> &mut Self {
        self.send_window_event(WindowFocused { window: Entity::PLACEHOLDER, focused: true });
        self.run_frames(1)
    }

    /// Drops a file on the window, and settles.
    pub fn drop_file(&mut self, path_buf: PathBuf) -> &mut Self {
        let event = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf };
        self.send_window_event(event).settle()
    }

    /// Sets the language, such as `ko`. It is global, so only a test in a process of its own may do this.
    pub fn set_language(&mut self, tag: &str) -> &mut Self {
        self.resource_mut::<Settings>().language = Some(tag.into());
        self.settle()
    }

    /// Pastes `text`, and settles.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.receive(ExternalInput::Paste(text.into()))
    }

    /// Hands the game a paste, a link or a file as the platform would, and settles.
    pub fn receive(&mut self, input: ExternalInput) -> &mut Self {
        self.app.world_mut().write_message(input);
        self.settle()
    }

    /// Queues a request as a button would, and settles.
    pub fn request(&mut self, request: impl Into<Request>) -> &mut Self {
        self.resource_mut::<InputQueue>().push(request);
        self.settle()
    }
}
