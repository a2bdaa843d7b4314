//! Levels coming in and going out: the clipboard, links and files.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    catalog::{Catalog, Playable, Source},
    editor::{Draft, Editor, file_stem_for},
    input::{Action, Form, Inputs, Typing},
    platform::{self, Clipboard, disk},
    play::{Stage, Ticket},
    screens::{Screen, Screens},
    store::Settings,
    transfer::is_saved_data,
    turn::{Current, Step, Turn},
    ui::Notices,
};
use crate::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, (hand_out, paste, play_received, open_file).in_set(Step::Command));
}

fn hand_out(
    current: Res<Current>,
    screens: Res<Screens>,
    (stage, editor): (Res<Stage>, Res<Editor>),
    settings: Res<Settings>,
    mut clipboard: Clipboard,
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    let level: &Level = match screens.base() {
        Screen::Editor => &editor.draft().level,
        Screen::Play => &stage.level,
        _ => return,
    };
    let address = platform::own_address().unwrap_or_else(|| settings.share_address.clone());
    let address = address.split('#').next().unwrap_or_default().trim();
    let (text, form) = match current.action {
        Action::Copy(Form::Ron) => (level.to_ron(), Form::Ron),
        Action::Copy(Form::Link) if !address.is_empty() => {
            (format!("{address}#{}", level.to_share_code()), Form::Link)
        }
        Action::Copy(form) => (level.to_share_code(), form),
        Action::Copied(_, false) => return notices.warn("The clipboard did not take it."),
        Action::Copied(form, true) => {
            return notices.tell(match form {
                Form::Ron => "Copied the level as RON.",
                Form::Code => "Copied the share code.",
                Form::Link if address.is_empty() => {
                    "Copied the share code. For a link, put the browser game's address in Settings."
                }
                Form::Link => "Copied a link to this level.",
            });
        }
        Action::Download => {
            let name = format!("{}.ron", file_stem_for(level.title()));
            return match platform::hand_over(&name, &level.to_ron()) {
                Ok(place) => notices.tell(format!("The level is in {place}")),
                Err(error) => notices.warn(format!("Cannot save: {}.", disk::cause(&error))),
            };
        }
        _ => return,
    };
    clipboard.put(&text, form, &mut inputs);
}

fn paste(
    current: Res<Current>,
    mut clipboard: Clipboard,
    mut typing: ResMut<Typing>,
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    match &current.action {
        Action::AskToPaste => clipboard.ask(&mut inputs),
        Action::Paste(text) if typing.is_on => {
            typing.events.push(bevy_egui::egui::Event::Paste(text.clone()))
        }
        Action::Paste(text) if text.trim().is_empty() => {
            notices.warn("There is no text on the clipboard.")
        }
        Action::Paste(text) => match Level::parse(text) {
            Ok(level) => inputs.push_next(Action::Receive(Arc::new(level))),
            Err(error) => notices.warn(format!("What was pasted is no level: {error}.")),
        },
        _ => {}
    }
}

/// Passes on the level in a file that the page has read, or tells the player why it is none.
#[cfg(any(target_arch = "wasm32", test))]
pub(super) fn receive_file(name: &str, bytes: &[u8], inputs: &mut Inputs, notices: &mut Notices) {
    if is_saved_data(bytes) {
        return inputs.push(Action::Import(bytes.into()));
    }
    match crate::level::pack::read_named(bytes, name.as_ref()) {
        Ok(reading) => inputs.push(Action::ReceiveFile(Arc::new(reading.level))),
        Err(error) => notices.warn(format!("{name}: {error}.")),
    }
}

/// The editor takes a received level in itself.
fn play_received(current: Res<Current>, mut inputs: ResMut<Inputs>) {
    if let Action::Receive(level) | Action::ReceiveFile(level) = &current.action
        && current.screen != Screen::Editor
    {
        let ticket = Ticket::new(Source::of_scratch(level), Playable::new((**level).clone()));
        inputs.push_next(Action::Play(Box::new(ticket)));
    }
}

fn open_file(
    current: Res<Current>,
    mut catalog: ResMut<Catalog>,
    mut editor: ResMut<Editor>,
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    match &current.action {
        Action::AskForFile => platform::ask_for_file(),
        Action::OpenFile(path)
            if let Ok(Some(bytes)) = disk::read(path)
                && is_saved_data(&bytes) =>
        {
            inputs.push_next(Action::Import(bytes.into()))
        }
        Action::OpenFile(path) => {
            let entries = catalog.open(path);
            match (
                entries.iter().find(|entry| entry.level.is_ok()),
                entries.first().map(|entry| (entry, &entry.level)),
            ) {
                (Some(entry), _) if current.screen == Screen::Editor && entries.len() == 1 => {
                    let source = entry.source.clone();
                    editor.open(Draft::of(source, &Draft::blank().level, &catalog));
                }
                (Some(entry), _) => inputs.push_next(Action::Choose(entry.source.clone())),
                (_, Some((entry, Err(error)))) => {
                    notices.warn(format!("{}: {error}.", entry.file_name))
                }
                _ => notices.warn(format!("There are no levels in {}.", path.display())),
            }
        }
        _ => {}
    }
}
