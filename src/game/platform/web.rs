//! The browser: local storage for files, and no threads. `web/host.js` is the other half.

use std::{cell::RefCell, collections::BTreeMap, path::PathBuf, time::Duration};

use bevy::{app::PluginGroupBuilder, diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::FontData;
use wasm_bindgen::prelude::*;

use super::{AppPaths, Dialog, DialogAnswer, ExternalInput, NOT_COPIED, Waker};

pub(crate) const IS_BROWSER: bool = true;
/// Browsers have no event for a gamepad's buttons.
pub(crate) const GAMEPAD_POLL: Option<Duration> = Some(Duration::from_millis(30));

#[wasm_bindgen(module = "/web/host.js")]
extern "C" {
    fn load(key: &str) -> Option<String>;
    /// Returns the reason, if it was refused.
    fn store(key: &str, text: &str) -> Option<String>;
    fn forget(key: &str);
    /// Tells the page whether the latest changes to `what` are in storage.
    pub(crate) fn report_saved(what: &str, is_saved: bool);
    fn stored_keys() -> Vec<String>;
    fn listen(on_event: &Closure<dyn Fn(String, String, Vec<u8>)>);
    fn copy(text: &str, news: &str, refusal: &str);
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

/// Saves one document, and tells whether that worked.
type LastSave = Box<dyn FnMut() -> bool>;

thread_local! {
    /// What the page has reported since the last frame.
    static ARRIVALS: RefCell<Vec<ExternalInput>> = const { RefCell::new(Vec::new()) };
    /// Saves that the browser has refused so far.
    static UNSAVED: RefCell<BTreeMap<&'static str, LastSave>> = const { RefCell::new(BTreeMap::new()) };
}

/// What only an app with a window needs.
pub(crate) fn window_plugin(app: &mut App) {
    let waker = Waker::of(app.world());
    let on_event = Closure::new(move |kind: String, text: String, bytes: Vec<u8>| {
        let arrival = match kind.as_str() {
            // A page that is closing gets no more frames.
            "retry" => return Background::default().flush(),
            "paste" => ExternalInput::Paste(text),
            "file" => ExternalInput::File(text, bytes),
            "link" => ExternalInput::Link(text),
            "done" => ExternalInput::Done(text),
            "refused" => ExternalInput::Refused(text),
            "field opened" => ExternalInput::FieldOpened(text),
            "field written" => ExternalInput::FieldWritten(text),
            "field left" => ExternalInput::FieldLeft,
            _ => return waker.wake(),
        };
        ARRIVALS.with_borrow_mut(|arrivals| arrivals.push(arrival));
        waker.wake();
    });
    listen(&on_event);
    on_event.forget();
    app.add_systems(PreUpdate, pass_on);
    // By the third frame there is a picture under the loading screen.
    app.add_systems(Last, (|| show_game()).run_if(|frame: Res<FrameCount>| frame.0 == 2));
}

fn pass_on(mut arrivals: MessageWriter<ExternalInput>) {
    arrivals.write_batch(ARRIVALS.take());
}

pub(crate) fn places() -> AppPaths {
    AppPaths { data: PathBuf::from("pivotbot"), nearby_levels: None }
}

/// A page is told no paths.
pub(crate) fn show_dialog(_dialog: Dialog, _waker: Waker) -> Option<DialogAnswer> {
    None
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
pub(crate) fn system_font(_suits: impl Fn(&[u8], u32) -> bool) -> Option<FontData> {
    None
}

#[derive(SystemParam)]
pub(crate) struct Clipboard<'w>(std::marker::PhantomData<&'w ()>);

impl Clipboard<'_> {
    /// Has `news` arrive if the clipboard takes `text`.
    pub fn put(&mut self, text: &str, news: &str) {
        copy(text, news, NOT_COPIED);
    }

    /// The text arrives later.
    pub fn ask(&mut self) -> Option<String> {
        ask_to_paste();
        None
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

    use base64::{Engine, engine::general_purpose::STANDARD};

    use crate::level::pack::FolderEntry;

    /// Storage holds only text. Other bytes are stored as Base64 after this mark.
    const BINARY: char = '\0';

    pub(crate) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
        let Some(text) = super::load(&path.to_string_lossy()) else { return Ok(None) };
        let binary = text.strip_prefix(BINARY).and_then(|encoded| STANDARD.decode(encoded).ok());
        Ok(Some(binary.unwrap_or_else(|| text.into_bytes())))
    }

    pub(crate) fn exists(path: &Path) -> bool {
        super::load(&path.to_string_lossy()).is_some()
    }

    /// Nothing is cheaper here than the text itself.
    pub(crate) fn stamp(_path: &Path) -> Option<u64> {
        None
    }

    pub(crate) fn remove(path: &Path) -> io::Result<()> {
        super::forget(&path.to_string_lossy());
        Ok(())
    }

    pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let text = match str::from_utf8(bytes) {
            Ok(text) if !text.starts_with(BINARY) => text.to_owned(),
            _ => format!("{BINARY}{}", STANDARD.encode(bytes)),
        };
        let refusal = super::store(&path.to_string_lossy(), &text);
        refusal.map_or(Ok(()), |reason| Err(io::Error::other(reason)))
    }

    /// An entry is written whole or not at all.
    pub(crate) fn clear_leftovers(_places: &super::AppPaths) {}

    /// A save reads and writes without a pause, which is as near to a lock as a page can get.
    pub(crate) fn lock(_folder: &Path) -> io::Result<impl Sized> {
        Ok(io::empty())
    }

    pub(crate) fn all_files(folder: &Path) -> impl Iterator<Item = Result<PathBuf, PathBuf>> {
        let paths = super::stored_keys().into_iter().map(PathBuf::from);
        paths.filter(move |path| path.starts_with(folder) && path != folder).map(Ok)
    }

    pub(crate) fn walk(folder: &Path) -> Vec<FolderEntry> {
        all_files(folder).flatten().map(FolderEntry::File).collect()
    }

    pub(crate) fn is_folder(path: &Path) -> bool {
        all_files(path).next().is_some()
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
