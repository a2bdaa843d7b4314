//! Opening a file or a folder, which is followed from then on.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{AskPath, SavedDataReceived, is_saved_data};
use crate::{
    game::{
        catalog::{Catalog, CatalogEntry, PackFile, Progress, Rescanned, Source},
        input::reply,
        notices::Notices,
        platform::{self, DialogKind, IS_BROWSER, disk},
        schedule::{Screen, Screens},
        ui::{AskForText, Menu, MenuItem, add_menu},
    },
    level::{pack, text::counted},
};

const WAITING: Screen = Screen::card("Waiting");

/// Lists and follows a file or folder.
#[derive(Event, Clone)]
pub(crate) struct OpenFile(pub PathBuf);

/// The level to begin with, of what was opened.
#[derive(Event)]
pub(crate) struct FileOpened {
    pub source: Source,
    pub is_alone: bool,
}

/// Asks the player for a file to open.
#[derive(Event, Clone)]
pub(crate) struct AskForFile;

/// Asks the player for a folder to open.
#[derive(Event, Clone)]
pub(crate) struct AskForFolder;

/// What was opened with no level in it yet.
#[derive(Resource, Default)]
struct Awaited(PathBuf);

pub(super) fn plugin(app: &mut App) {
    add_menu(app, WAITING, waiting_menu);
    app.init_resource::<Awaited>()
        .add_observer(open_file)
        .add_observer(ask_for_file)
        .add_observer(ask_for_folder)
        .add_observer(stop_waiting);
}

impl FileOpened {
    /// The first sound one of `entries` that is not solved yet, or else the first sound one.
    pub fn first_of(entries: &[&CatalogEntry], progress: &Progress) -> Option<Self> {
        let sound =
            || entries.iter().filter_map(|entry| Some((&entry.source, entry.level.as_ref().ok()?)));
        let unsolved = sound().find(|(_, level)| progress.best(level).is_none());
        let (source, _) = unsolved.or_else(|| sound().next())?;
        Some(Self { source: source.clone(), is_alone: entries.len() == 1 })
    }
}

/// What to tell the player if some of `entries` cannot be played.
pub(crate) fn broken_levels_notice(entries: &[&CatalogEntry]) -> Option<String> {
    let mut broken = entries.iter().filter_map(|entry| Some((entry, entry.level.as_ref().err()?)));
    let (first, error) = broken.next()?;
    let others = match broken.count() {
        0 => String::new(),
        count => format!(
            " So {} {}.",
            if count == 1 { "is" } else { "are" },
            counted(count, "other level")
        ),
    };
    Some(format!("{} is broken: {error}.{others}", first.title()))
}

fn ask_for_file(_: On<AskForFile>, mut commands: Commands) {
    if IS_BROWSER {
        return platform::ask_for_file();
    }
    commands.trigger(question(DialogKind::OpenFile));
}

fn ask_for_folder(_: On<AskForFolder>, mut commands: Commands) {
    commands.trigger(question(DialogKind::OpenFolder));
}

fn question(kind: DialogKind) -> AskPath {
    let typed = AskForText {
        title: "Open",
        remark: "The path of a level, a pack or a folder. It can be dropped on the window too."
            .into(),
        field: "File",
        text: String::new(),
        verb: "Open",
        answer: reply(|text: String| OpenFile(disk::typed_path(Path::new("."), &text))),
    };
    AskPath {
        folder: disk::absolute(Path::new(".")),
        kind,
        typed,
        chosen: reply(|path: PathBuf| OpenFile(folder_of_cover(&path).unwrap_or(&path).into())),
    }
}

/// A dialog for files cannot choose a folder, so a folder's `pack.ron` stands for it.
fn folder_of_cover(path: &Path) -> Option<&Path> {
    let file = PackFile::parse(&disk::read(path).ok()??).ok()?;
    path.parent().filter(|_| file.pack.is_folder_header_at(path))
}

fn open_file(
    path: On<OpenFile>,
    mut commands: Commands,
    (mut catalog, progress): (ResMut<Catalog>, Res<Progress>),
    (mut awaited, mut screens): (ResMut<Awaited>, ResMut<Screens>),
    mut notices: ResMut<Notices>,
) {
    let bytes = disk::read(&path.0);
    if let Ok(Some(bytes)) = &bytes
        && is_saved_data(bytes)
    {
        return commands.trigger(SavedDataReceived(bytes[..].into()));
    }
    let path = disk::absolute(&path.0);
    catalog.open(&path);
    let skipped = catalog.skipped.iter().filter(|skipped| skipped.path.starts_with(&path));
    let skipped: Vec<String> = skipped.map(|skipped| pack::file_name(&skipped.path)).collect();
    if !skipped.is_empty() {
        notices.info(format!("These are not levels, and are skipped: {}.", skipped.join(", ")));
    }
    let entries = catalog.entries_under(&path);
    let broken = broken_levels_notice(&entries);
    if let Some(notice) = &broken {
        notices.warn(notice);
    }
    match FileOpened::first_of(&entries, &progress) {
        Some(opened) => commands.trigger(opened),
        None if broken.is_some() => {}
        None if matches!(bytes, Ok(None)) => {
            notices.warn(format!("There is no file {}.", path.display()))
        }
        None => {
            awaited.0 = path;
            screens.open(WAITING);
        }
    }
}

fn waiting_menu(awaited: Res<Awaited>, catalog: Res<Catalog>) -> Menu {
    let broken = catalog
        .entries_under(&awaited.0)
        .into_iter()
        .find_map(|entry| Some((entry, entry.level.as_ref().err()?)));
    let text = match broken {
        Some((entry, error)) => format!("{}: {error}.", entry.file_name),
        None => format!(
            "There are no levels in {} yet. Save one there, and it opens here.",
            awaited.0.display()
        ),
    };
    Menu::new("Waiting for a level", text, [MenuItem::back("Close")])
}

fn stop_waiting(
    _: On<Rescanned>,
    mut commands: Commands,
    (catalog, progress, awaited): (Res<Catalog>, Res<Progress>, Res<Awaited>),
    mut screens: ResMut<Screens>,
) {
    if screens.top() == WAITING
        && let Some(opened) = FileOpened::first_of(&catalog.entries_under(&awaited.0), &progress)
    {
        screens.close(WAITING);
        commands.trigger(opened);
    }
}
