//! What is pasted, linked, opened or dropped. The screen that it is for listens.

use std::sync::Arc;

use bevy::{prelude::*, window::WindowEvent};
use bevy_egui::egui;

use super::OpenFile;
use crate::{
    game::{
        controls::Command,
        input::{CurrentRequest, InputQueue, Request, TextInput},
        notices::Notices,
        platform::{Clipboard, ExternalInput},
        schedule::{OpenScreen, Phase, Screen, Turn, TurnStep},
    },
    level::{
        ParsedLevel,
        pack::{self, LevelOrPack, Pack},
        text,
    },
};

/// What a file of exported data starts with, by which it is told from a level.
pub(crate) const SAVED_DATA: &str = "SavedData";

/// A level that has no file to follow.
#[derive(Event, Clone)]
pub(crate) struct LevelReceived {
    pub parsed: Arc<ParsedLevel>,
    /// Whether it came as a file, and so is a thing of its own and no piece for another.
    pub is_file: bool,
}

/// A pack that has no file to follow.
#[derive(Event, Clone)]
pub(crate) struct PackReceived(pub Arc<Pack>);

#[derive(Event, Clone)]
pub(crate) struct SavedDataReceived(pub Arc<[u8]>);

#[derive(Event, Clone)]
struct Paste(String);

/// Whether `bytes` begin as exported data does, in any encoding that a text editor may have given it.
pub(crate) fn is_saved_data(bytes: &[u8]) -> bool {
    // An even number of bytes, which cuts no ASCII letter in two.
    let start = &bytes[..bytes.len().min(64)];
    text::decode(start).is_ok_and(|(start, _)| {
        start.trim_start_matches('\u{feff}').trim_start().starts_with(SAVED_DATA)
    })
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_arrivals, take_drops).in_set(Phase::Gather));
    app.add_systems(Turn, ask_to_paste.in_set(TurnStep::Command));
    app.add_observer(paste);
}

fn receipt(contents: LevelOrPack, is_file: bool) -> Request {
    match contents {
        LevelOrPack::Level(reading) => LevelReceived { parsed: reading.into(), is_file }.into(),
        LevelOrPack::Pack(pack) => PackReceived(pack.into()).into(),
    }
}

fn take_arrivals(
    mut arrivals: MessageReader<ExternalInput>,
    mut inputs: ResMut<InputQueue>,
    mut notices: ResMut<Notices>,
) {
    for arrival in arrivals.read() {
        match arrival {
            ExternalInput::Done(news) => notices.info(news),
            ExternalInput::Refused(cause) => notices.warn(cause),
            ExternalInput::Paste(text) => inputs.push(Paste(text.clone())),
            ExternalInput::File(_, bytes) if is_saved_data(bytes) => {
                inputs.push(SavedDataReceived(bytes[..].into()))
            }
            ExternalInput::File(name, bytes) => {
                match LevelOrPack::from_file(bytes, name.as_ref()) {
                    Ok(contents) => inputs.push(receipt(contents, true)),
                    Err(error) => notices.warn(format!("{name}: {error}.")),
                }
            }
            ExternalInput::Link(text) => {
                inputs.push(OpenScreen(Screen::TITLE));
                match pack::is_code(text).then(|| LevelOrPack::from_text(text)) {
                    Some(Ok(contents)) => inputs.push(receipt(contents, false)),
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

fn take_drops(mut events: MessageReader<WindowEvent>, mut inputs: ResMut<InputQueue>) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            inputs.push(OpenFile(path_buf.clone()));
        }
    }
}

fn ask_to_paste(mut commands: Commands, current: Res<CurrentRequest>, mut clipboard: Clipboard) {
    if current.command == Some(Command::Paste)
        && let Some(text) = clipboard.ask()
    {
        commands.trigger(Paste(text));
    }
}

fn paste(
    text: On<Paste>,
    mut inputs: ResMut<InputQueue>,
    mut typing: ResMut<TextInput>,
    mut notices: ResMut<Notices>,
) {
    if typing.has_focus {
        return typing.events.push(egui::Event::Paste(text.0.clone()));
    }
    match LevelOrPack::from_text(&text.0) {
        Ok(contents) => inputs.push_next(receipt(contents, false)),
        Err(_) if text.0.trim().is_empty() => notices.warn("There is no text on the clipboard."),
        Err(error) => notices.warn(format!("What was pasted is no level: {error}.")),
    }
}
