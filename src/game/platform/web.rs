//! The browser: local storage for files, and no threads. `web/host.js` is the other half.

use std::{cell::RefCell, collections::BTreeMap, path::PathBuf, time::Duration};

use bevy::{app::PluginGroupBuilder, diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::FontData;
use wasm_bindgen::prelude::*;

use super::{Places, Waker};
use crate::{
    game::{
        Phase,
        clock::Clock,
        input::{Action, Form, Inputs, Typing},
        screens::Screen,
        sharing::receive_file,
        ui::Notices,
    },
    level::{Level, is_share_code},
};

pub(crate) const IS_BROWSER: bool = true;
/// Browsers have no event for a gamepad's buttons.
pub(crate) const GAMEPAD_POLL: Option<Duration> = Some(Duration::from_millis(30));

#[wasm_bindgen(module = "/web/host.js")]
extern "C" {
    fn load(key: &str) -> Option<String>;
    /// Returns the reason, if it was refused.
    fn store(key: &str, text: &str) -> Option<String>;
    fn stored_keys() -> Vec<String>;
    fn listen(on_event: &Closure<dyn Fn(String, String, Vec<u8>)>);
    fn copy(text: &str, form: &str);
    pub(crate) fn announce(text: &str);
    pub(crate) fn is_touch_first() -> bool;
    /// A tap within `edges` (left, top, right, bottom) opens the on-screen keyboard for this field.
    pub(crate) fn offer_field(name: &str, text: &str, most: usize, edges: &[f32]);
    pub(crate) fn withdraw_fields();
    fn ask_to_paste();
    fn show_game();
    pub(crate) fn toggle_full_screen();
    pub(crate) fn own_address() -> Option<String>;
    pub(crate) fn show_title(title: &str);
    pub(crate) fn ask_for_file();
    fn offer_download(name: &str, text: &str);
}

thread_local! {
    /// What the page has reported since the last frame: its kind, a text, and a file's bytes.
    static EVENTS: RefCell<Vec<(String, String, Vec<u8>)>> = const { RefCell::new(Vec::new()) };
    /// Saves that the browser has refused so far.
    static UNSAVED: RefCell<BTreeMap<&'static str, Box<dyn FnMut() -> bool>>> = const { RefCell::new(BTreeMap::new()) };
}

pub(crate) fn plugin(app: &mut App) {
    let waker = Waker::of(app.world());
    let on_event = Closure::new(move |kind: String, text: String, bytes: Vec<u8>| {
        // A page that is closing gets no more frames.
        if kind == "retry" {
            return Background::default().flush();
        }
        EVENTS.with_borrow_mut(|events| events.push((kind, text, bytes)));
        waker.wake();
    });
    listen(&on_event);
    on_event.forget();
    app.add_systems(Update, take_events.in_set(Phase::Gather));
    // By the third frame there is a picture under the loading screen.
    app.add_systems(Last, (|| show_game()).run_if(|frame: Res<FrameCount>| frame.0 == 2));
}

fn take_events(
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
    mut typing: ResMut<Typing>,
    mut clock: ResMut<Clock>,
    mut has_left: Local<bool>,
) {
    // A frame late, so that the field gets its last letters first.
    if std::mem::take(&mut *has_left) {
        typing.on_screen = None;
    }
    for (kind, text, bytes) in EVENTS.take() {
        clock.keep_awake();
        match kind.as_str() {
            "refused" => notices.warn(text),
            "paste" => inputs.push(Action::Paste(text)),
            "file" => receive_file(&text, &bytes, &mut inputs, &mut notices),
            "copied" | "not copied" => {
                let form =
                    [Form::Ron, Form::Code].into_iter().find(|form| format!("{form:?}") == text);
                inputs.push(Action::Copied(form.unwrap_or(Form::Link), kind == "copied"));
            }
            "field" => (typing.on_screen, *has_left) = (Some((text, None)), false),
            "typed" => typing.on_screen.iter_mut().for_each(|(_, news)| *news = Some(text.clone())),
            "left field" => *has_left = true,
            "link" => {
                match Level::parse(&text) {
                    Ok(level) if is_share_code(&text) => {
                        inputs.push_next(Action::Receive(level.into()))
                    }
                    Err(error) if is_share_code(&text) => {
                        notices.warn(format!("This link does not open: {}.", error.message()))
                    }
                    _ => {
                        notices.warn("This link does not open: it is damaged, and holds no level.")
                    }
                }
                inputs.push_next(Screen::Title);
            }
            _ => {}
        }
    }
}

pub(crate) fn places() -> Places {
    Places { data: PathBuf::from("pivotbot"), nearby_levels: None }
}

/// The browser knows where downloads go.
pub(crate) fn downloads() -> PathBuf {
    PathBuf::new()
}

/// Gives the player a file to take away, and says where it is.
pub(crate) fn hand_over(name: &str, text: &str) -> std::io::Result<String> {
    offer_download(name, text);
    Ok(format!("your downloads, as {name}"))
}

pub(crate) fn tune(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
}

/// The page looks for WebGL2 before it starts the game.
pub(crate) fn explain_failure_to_start() {}

/// A page may not read the system's fonts.
pub(crate) fn system_font_with(_letter: char) -> Option<FontData> {
    None
}

#[derive(SystemParam)]
pub(crate) struct Clipboard<'w>(std::marker::PhantomData<&'w ()>);

impl Clipboard<'_> {
    /// Whether it was taken arrives later, as an event.
    pub fn put(&mut self, text: &str, form: Form, _inputs: &mut Inputs) {
        copy(text, &format!("{form:?}"));
    }

    /// The text arrives later, as an event.
    pub fn ask(&mut self, _inputs: &mut Inputs) {
        ask_to_paste();
    }
}

/// Local storage is quick, and a closing page would not wait for anything that was put off.
#[derive(Default)]
pub(crate) struct Background(());

impl Background {
    pub fn submit(&self, name: &'static str, work: impl FnMut() -> bool + 'static) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(name, Box::new(work)));
        self.flush();
    }

    pub fn flush(&self) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|_, work| !work()));
    }
}

/// Only the game itself writes levels here.
pub(crate) struct Watcher;

impl Watcher {
    pub fn new(_waker: Waker) -> Self {
        Self
    }

    pub fn follow(&self, _targets: Vec<PathBuf>) {}

    pub fn take_changes(&self) -> bool {
        false
    }
}

/// Files as entries of local storage, with their paths as keys.
pub(crate) mod disk {
    use std::{
        io,
        path::{Path, PathBuf},
    };

    use crate::level::pack;

    pub(crate) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(super::load(&path.to_string_lossy()).map(String::into_bytes))
    }

    pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let refusal = super::store(&path.to_string_lossy(), &String::from_utf8_lossy(bytes));
        refusal.map_or(Ok(()), |reason| Err(io::Error::other(reason)))
    }

    /// An entry is written whole or not at all.
    pub(crate) fn clear_leftovers(_places: &super::Places) {}

    /// A save reads and writes without a pause, which is as near to a lock as a page can get.
    pub(crate) fn lock(_folder: &Path) -> io::Result<impl Sized> {
        Ok(io::empty())
    }

    pub(crate) fn level_files(folder: &Path) -> Vec<PathBuf> {
        let paths = super::stored_keys().into_iter().map(PathBuf::from);
        let mut files: Vec<PathBuf> = paths
            .filter(|path| path.starts_with(folder) && path != folder && pack::is_level_file(path))
            .collect();
        pack::sort(&mut files);
        files
    }

    pub(crate) fn is_folder(path: &Path) -> bool {
        !level_files(path).is_empty()
    }

    pub(crate) fn absolute(path: &Path) -> PathBuf {
        path.into()
    }

    /// There are no folders here but the game's own.
    pub(crate) fn typed_path(folder: &Path, text: &str) -> PathBuf {
        folder.join(text.trim_start_matches('.').replace(['/', '\\'], "-"))
    }

    pub(crate) fn cause(error: &io::Error) -> String {
        error.to_string()
    }
}
