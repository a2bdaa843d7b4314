//! Parses what arrives from outside the game: pasted text, links, and uploaded files and folders.
//! Each becomes an event, and the feature that it is meant for observes that event.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    opening::skipped_files_notice,
    saved_data::{SavedDataReceived, is_saved_data},
};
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
        pack::{self, FolderEntry, LevelFolder, LevelOrPack, Pack},
    },
};

/// A level has arrived, and it has no file that the game can watch.
#[derive(Event, Clone)]
pub(crate) struct LevelReceived {
    pub parsed: Arc<ParsedLevel>,
    /// Whether it came as a file. The editor opens a file as a draft of its own, but pastes other
    /// levels into the open draft.
    pub is_file: bool,
}

/// A pack has arrived, and it has no file that the game can watch.
#[derive(Event, Clone)]
pub(crate) struct PackReceived(pub Arc<Pack>);

/// This text has been pasted.
#[derive(Event, Clone)]
struct TextPasted(String);

/// The form in which a level or a pack has arrived.
#[derive(PartialEq)]
enum ReceivedAs {
    File,
    /// A paste or a link.
    Text,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, queue_external_input.in_set(Phase::Input));
    app.add_systems(Turn, read_clipboard_on_paste.in_set(TurnStep::Command));
    app.add_observer(handle_pasted_text);
}

/// Queues a request for each paste, file and link that the platform reports, and shows its notices.
fn queue_external_input(
    mut external_inputs: MessageReader<ExternalInput>,
    mut inputs: ResMut<InputQueue>,
    mut notices: ResMut<Notices>,
) {
    for external in external_inputs.read() {
        match external {
            ExternalInput::Succeeded(notice) => notices.info(notice),
            ExternalInput::Failed(cause) => notices.warn(cause),
            ExternalInput::Paste(text) => inputs.push(TextPasted(text.clone())),
            ExternalInput::File(name, bytes) => queue_file(name, bytes, &mut inputs, &mut notices),
            ExternalInput::Folder(root, files) => {
                queue_folder(root, files, &mut inputs, &mut notices)
            }
            ExternalInput::Link(text) => queue_link(text, &mut inputs, &mut notices),
            _ => {}
        }
    }
}

fn queue_file(name: &str, bytes: &[u8], inputs: &mut InputQueue, notices: &mut Notices) {
    if is_saved_data(bytes) {
        inputs.push(SavedDataReceived(bytes.into()));
        return;
    }
    match LevelOrPack::from_file(bytes, name.as_ref()) {
        Ok(contents) => inputs.push(received_request(contents, ReceivedAs::File)),
        Err(error) => notices.warn(tr!("file-error", name = name, cause = error.to_string())),
    }
}

/// Makes one pack of a folder. The page cannot watch it for a fix, so broken files are left out.
fn queue_folder(
    root: &Path,
    files: &BTreeMap<PathBuf, Vec<u8>>,
    inputs: &mut InputQueue,
    notices: &mut Notices,
) {
    let entries = files.keys().cloned().map(FolderEntry::File).collect();
    let folder =
        LevelFolder::load(root, entries, |path| LevelOrPack::from_file(&files[path], path).into());
    let (valid, broken): (Vec<_>, Vec<_>) =
        folder.levels().into_iter().partition(|listed| listed.entry.parsed.is_ok());
    if !valid.is_empty() {
        inputs.push(PackReceived(folder.to_pack(&valid).into()));
    }
    if folder.files.is_empty() {
        notices.warn(tr!("drop-no-levels", name = root.to_string_lossy()));
    } else if let Some(first) = broken.first()
        && let Err(error) = &first.entry.parsed
    {
        let name = pack::file_name(&first.file);
        let others = broken.len() - 1;
        notices.warn(tr!("open-broken", name = name, cause = error.to_string(), others = others));
    }
    if let Some(notice) = skipped_files_notice(&folder.skipped, root) {
        notices.warn(notice);
    }
}

/// A link first closes every screen, so that its level is played and not pasted into the editor.
fn queue_link(text: &str, inputs: &mut InputQueue, notices: &mut Notices) {
    inputs.push(OpenScreen(Screen::TITLE));
    if !pack::has_share_code(text) {
        notices.warn(tr!("link-damaged"));
        return;
    }
    match LevelOrPack::from_text(text) {
        Ok(contents) => inputs.push(received_request(contents, ReceivedAs::Text)),
        Err(error) => notices.warn(tr!("link-error", cause = error.message())),
    }
}

/// In the browser the clipboard answers later, with an [`ExternalInput::Paste`].
fn read_clipboard_on_paste(
    mut commands: Commands,
    current: Res<CurrentRequest>,
    mut clipboard: Clipboard,
) {
    if current.command == Some(Command::Paste)
        && let Some(text) = clipboard.request_text()
    {
        commands.trigger(TextPasted(text));
    }
}

/// Gives the text to the field that has the focus. If none has, it parses the text as a level or a
/// pack.
fn handle_pasted_text(
    pasted: On<TextPasted>,
    mut inputs: ResMut<InputQueue>,
    mut text_input: ResMut<TextInput>,
    mut notices: ResMut<Notices>,
) {
    let TextPasted(text) = pasted.event();
    if text_input.has_focus {
        text_input.events.push(egui::Event::Paste(text.clone()));
        return;
    }
    match LevelOrPack::from_text(text) {
        Ok(contents) => inputs.push_next(received_request(contents, ReceivedAs::Text)),
        Err(_) if text.trim().is_empty() => notices.warn(tr!("paste-empty")),
        Err(error) => notices.warn(tr!("paste-error", cause = error.to_string())),
    }
}

/// The request that triggers [`LevelReceived`] or [`PackReceived`] for `contents`.
fn received_request(contents: LevelOrPack, received_as: ReceivedAs) -> Request {
    match contents {
        LevelOrPack::Level(parsed) => {
            let is_file = received_as == ReceivedAs::File;
            LevelReceived { parsed: parsed.into(), is_file }.into()
        }
        LevelOrPack::Pack(pack) => PackReceived(pack.into()).into(),
    }
}
