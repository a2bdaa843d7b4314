//! Opens a file or a folder that the player has chosen or dropped on the window. The catalog lists
//! and watches it from then on.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::WindowEvent};

use super::{
    dialog::AskForPath,
    saved_data::{SavedDataReceived, is_saved_data},
};
use crate::{
    game::{
        catalog::{Catalog, CatalogEntry, PackFile, Progress, Source},
        input::{InputQueue, reply},
        notices::Notices,
        platform::{self, DialogKind, IS_BROWSER, disk},
        schedule::Phase,
        ui::AskForText,
    },
    level::pack::{self, SkippedFile},
};

/// Adds this file or folder to the catalog, which then watches it.
#[derive(Event, Clone)]
pub(crate) struct OpenFile(pub PathBuf);

/// Waits until this file or folder has a valid level, and then opens it. The catalog must be watching it.
#[derive(Event, Clone)]
pub(crate) struct AwaitLevel(pub PathBuf);

/// A file or a folder has been opened, and it has a level to play.
#[derive(Event)]
pub(crate) struct FileOpened {
    /// The level to begin with.
    pub source: Source,
    /// Whether that is the only level in the file or folder.
    pub is_only_level: bool,
}

/// Asks the player for a file to open.
#[derive(Event, Clone)]
pub(crate) struct AskForFile;

/// Asks the player for a folder to open.
#[derive(Event, Clone)]
pub(crate) struct AskForFolder;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, queue_dropped_files.in_set(Phase::Input));
    app.add_observer(open_file).add_observer(ask_for_file).add_observer(ask_for_folder);
}

impl FileOpened {
    /// The event for a file or folder that has `entries`, or `None` if none of them can be played.
    pub(super) fn for_entries(entries: &[&CatalogEntry], progress: &Progress) -> Option<Self> {
        let source = first_to_play(entries, progress)?;
        Some(Self { source, is_only_level: entries.len() == 1 })
    }
}

/// The first valid level of `entries` that is not solved. It is a challenge only if all the others
/// are solved. If all are solved, it is the first valid one.
pub(crate) fn first_to_play(entries: &[&CatalogEntry], progress: &Progress) -> Option<Source> {
    let unsolved = || {
        entries
            .iter()
            .filter(|entry| entry.level.as_ref().is_ok_and(|level| progress.best(level).is_none()))
    };
    let first = unsolved()
        .find(|entry| !entry.is_challenge())
        .or_else(|| unsolved().next())
        .or_else(|| entries.iter().find(|entry| entry.level.is_ok()))?;
    Some(first.source.clone())
}

/// The warning for the player if some of `entries` are broken. It gives the first error, and counts
/// the others.
pub(crate) fn broken_levels_notice(entries: &[&CatalogEntry]) -> Option<String> {
    let mut broken = entries.iter().filter(|entry| entry.level.is_err());
    let first = broken.next()?;
    let error = first.level.as_ref().err()?;
    Some(tr!(
        "open-broken",
        name = first.title(),
        cause = error.to_string(),
        others = broken.count()
    ))
}

fn queue_dropped_files(mut events: MessageReader<WindowEvent>, mut inputs: ResMut<InputQueue>) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            inputs.push(OpenFile(path_buf.clone()));
        }
    }
}

fn ask_for_file(_: On<AskForFile>, mut commands: Commands) {
    if IS_BROWSER {
        platform::ask_for_file();
    } else {
        commands.trigger(open_question(DialogKind::OpenFile));
    }
}

fn ask_for_folder(_: On<AskForFolder>, mut commands: Commands) {
    commands.trigger(open_question(DialogKind::OpenFolder));
}

/// The question that asks for a path to open. It starts in the working directory.
fn open_question(kind: DialogKind) -> AskForPath {
    let prompt = AskForText {
        title: tr!("open"),
        explanation: tr!("open-explanation"),
        field: tr!("field-file"),
        text: String::new(),
        submit_label: tr!("open"),
        answer: reply(|typed: String| OpenFile(disk::resolve_typed_path(Path::new("."), &typed))),
    };
    let folder = disk::absolute(Path::new("."));
    AskForPath { folder, kind, prompt, on_chosen: reply(open_chosen_path) }
}

/// A dialog for files cannot choose a folder. So the folder's header file, `pack.ron`, stands for
/// it.
fn open_chosen_path(path: PathBuf) -> OpenFile {
    if is_folder_header(&path)
        && let Some(folder) = path.parent()
    {
        return OpenFile(folder.into());
    }
    OpenFile(path)
}

fn is_folder_header(path: &Path) -> bool {
    let Ok(Some(bytes)) = disk::read(path) else { return false };
    PackFile::parse(&bytes).is_ok_and(|file| file.pack.is_folder_header_at(path))
}

fn open_file(
    open: On<OpenFile>,
    mut commands: Commands,
    mut catalog: ResMut<Catalog>,
    progress: Res<Progress>,
    mut notices: ResMut<Notices>,
) {
    let OpenFile(path) = open.event();
    let contents = disk::read(path);
    let is_missing = matches!(contents, Ok(None));
    if let Ok(Some(bytes)) = contents
        && is_saved_data(&bytes)
    {
        commands.trigger(SavedDataReceived(bytes.into()));
        return;
    }

    let path = disk::absolute(path);
    catalog.open(&path);
    if let Some(notice) = skipped_files_notice(&catalog.skipped, &path) {
        notices.info(notice);
    }
    let entries = catalog.entries_under(&path);
    let broken_notice = broken_levels_notice(&entries);
    if let Some(notice) = &broken_notice {
        notices.warn(notice);
    }

    if let Some(opened) = FileOpened::for_entries(&entries, &progress) {
        commands.trigger(opened);
        return;
    }
    if broken_notice.is_some() {
        // The warning has said why there is nothing to play.
        return;
    }
    if is_missing {
        notices.warn(tr!("open-missing", path = path.to_string_lossy()));
    } else {
        commands.trigger(AwaitLevel(path));
    }
}

/// The notice that lists the files under `path` that are not levels, if there are any.
pub(super) fn skipped_files_notice(skipped: &[SkippedFile], path: &Path) -> Option<String> {
    let skipped = skipped.iter().filter(|file| file.path.starts_with(path));
    let names: Vec<String> = skipped.map(|file| pack::file_name(&file.path)).collect();
    if names.is_empty() {
        return None;
    }
    Some(tr!("open-skipped", count = names.len(), names = names.join(", ")))
}
