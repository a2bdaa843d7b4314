//! What is pasted, linked, opened or dropped. The screen that it is for listens.

use std::{path::PathBuf, sync::Arc};

use bevy::{prelude::*, window::WindowEvent};
use bevy_egui::egui;

use crate::{
    Level,
    game::{
        catalog::{Catalog, Source},
        controls::Command,
        input::{Current, Inputs, Typing},
        notices::Notices,
        platform::{self, Arrival, Clipboard, disk},
        schedule::{Open, Phase, Screen, Step, Turn},
    },
    level::{is_share_code, pack},
};

/// What a file of exported data starts with, by which it is told from a level.
pub(crate) const SAVED_DATA: &str = "SavedData";

/// A level that has no file to follow.
#[derive(Event, Clone)]
pub(crate) struct Received {
    pub level: Arc<Level>,
    /// Whether it came as a file, and so is a thing of its own and no piece for another.
    pub is_file: bool,
}

/// Lists and follows a file or folder.
#[derive(Event, Clone)]
pub(crate) struct OpenFile(pub PathBuf);

/// The first sound level of what was opened.
#[derive(Event)]
pub(crate) struct Opened {
    pub source: Source,
    pub is_alone: bool,
}

#[derive(Event, Clone)]
pub(crate) struct SavedDataArrived(pub Arc<[u8]>);

/// Opens the browser's file dialog.
#[derive(Event, Clone)]
pub(crate) struct AskForFile;

#[derive(Event, Clone)]
struct Paste(String);

pub(crate) fn is_saved_data(bytes: &[u8]) -> bool {
    bytes
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(bytes)
        .trim_ascii_start()
        .starts_with(SAVED_DATA.as_bytes())
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_arrivals, take_drops).in_set(Phase::Gather));
    app.add_systems(Turn, ask_to_paste.in_set(Step::Command));
    app.add_observer(paste)
        .add_observer(open_file)
        .add_observer(|_: On<AskForFile>| platform::ask_for_file());
}

fn take_arrivals(
    mut arrivals: MessageReader<Arrival>,
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    for arrival in arrivals.read() {
        match arrival {
            Arrival::Done(news) => notices.tell(news),
            Arrival::Refused(cause) => notices.warn(cause),
            Arrival::Paste(text) => inputs.push(Paste(text.clone())),
            Arrival::File(_, bytes) if is_saved_data(bytes) => {
                inputs.push(SavedDataArrived(bytes[..].into()))
            }
            Arrival::File(name, bytes) => match pack::read_named(bytes, name.as_ref()) {
                Ok(reading) => inputs.push(Received { level: reading.level.into(), is_file: true }),
                Err(error) => notices.warn(format!("{name}: {error}.")),
            },
            Arrival::Link(text) => {
                inputs.push(Open(Screen::TITLE));
                match is_share_code(text).then(|| Level::parse(text)) {
                    Some(Ok(level)) => {
                        inputs.push(Received { level: level.into(), is_file: false })
                    }
                    Some(Err(error)) => {
                        notices.warn(format!("This link does not open: {}.", error.message()))
                    }
                    None => {
                        notices.warn("This link does not open: it is damaged, and holds no level.")
                    }
                }
            }
            _ => {}
        }
    }
}

fn take_drops(mut events: MessageReader<WindowEvent>, mut inputs: ResMut<Inputs>) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            inputs.push(OpenFile(path_buf.clone()));
        }
    }
}

fn ask_to_paste(mut commands: Commands, current: Res<Current>, mut clipboard: Clipboard) {
    if current.command == Some(Command::Paste)
        && let Some(text) = clipboard.ask()
    {
        commands.trigger(Paste(text));
    }
}

fn paste(
    text: On<Paste>,
    mut commands: Commands,
    mut typing: ResMut<Typing>,
    mut notices: ResMut<Notices>,
) {
    if typing.is_on {
        return typing.events.push(egui::Event::Paste(text.0.clone()));
    }
    match Level::parse(&text.0) {
        Ok(level) => commands.trigger(Received { level: level.into(), is_file: false }),
        Err(_) if text.0.trim().is_empty() => notices.warn("There is no text on the clipboard."),
        Err(error) => notices.warn(format!("What was pasted is no level: {error}.")),
    }
}

fn open_file(
    path: On<OpenFile>,
    mut commands: Commands,
    mut catalog: ResMut<Catalog>,
    mut notices: ResMut<Notices>,
) {
    if let Ok(Some(bytes)) = disk::read(&path.0)
        && is_saved_data(&bytes)
    {
        return commands.trigger(SavedDataArrived(bytes.into()));
    }
    let entries = catalog.open(&path.0);
    match (entries.iter().find(|entry| entry.level.is_ok()), entries.first()) {
        (Some(entry), _) => {
            commands.trigger(Opened { source: entry.source.clone(), is_alone: entries.len() == 1 })
        }
        (_, Some(entry)) if let Err(error) = &entry.level => {
            notices.warn(format!("{}: {error}.", entry.file_name))
        }
        _ => notices.warn(format!("There are no levels in {}.", path.0.display())),
    }
}
