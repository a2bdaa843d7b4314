//! Opening a file or a folder, which is followed from then on.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{AskPath, SavedDataArrived, is_saved_data};
use crate::game::{
    catalog::{Catalog, Entry, Progress, Rescanned, Source},
    notices::Notices,
    platform::{self, IS_BROWSER, disk},
    schedule::{Screen, Screens},
    ui::{Ask, Item, Menu, add_menu},
};

const WAITING: Screen = Screen::card("Waiting");

/// Lists and follows a file or folder.
#[derive(Event, Clone)]
pub(crate) struct OpenFile(pub PathBuf);

/// The level to begin with, of what was opened.
#[derive(Event)]
pub(crate) struct Opened {
    pub source: Source,
    pub is_alone: bool,
}

/// Asks the player for a file to open.
#[derive(Event, Clone)]
pub(crate) struct AskForFile;

/// What was opened with no level in it yet.
#[derive(Resource, Default)]
struct Awaited(PathBuf);

pub(super) fn plugin(app: &mut App) {
    add_menu(app, WAITING, waiting_menu);
    app.init_resource::<Awaited>()
        .add_observer(open_file)
        .add_observer(ask)
        .add_observer(stop_waiting);
}

impl Opened {
    /// The first sound one of `entries` or, in a pack's file, the first that is not solved yet.
    pub fn first_of(entries: &[&Entry], progress: &Progress) -> Option<Self> {
        let sound =
            || entries.iter().filter_map(|entry| Some((&entry.source, entry.level.as_ref().ok()?)));
        let unsolved = sound()
            .find(|(source, level)| source.pack().is_none() || progress.best(level).is_none());
        let (source, _) = unsolved.or_else(|| sound().next())?;
        Some(Self { source: source.clone(), is_alone: entries.len() == 1 })
    }
}

fn ask(_: On<AskForFile>, mut commands: Commands) {
    if IS_BROWSER {
        return platform::ask_for_file();
    }
    let typed = Ask {
        title: "Open",
        remark: "The path of a level, a pack or a folder. It can be dropped on the window too."
            .into(),
        field: "File",
        text: String::new(),
        verb: "Open",
        answer: |text| OpenFile(disk::typed_path(Path::new("."), &text)).into(),
    };
    commands.trigger(AskPath {
        folder: disk::absolute(Path::new(".")),
        typed,
        chosen: |path| OpenFile(path).into(),
    });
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
        return commands.trigger(SavedDataArrived(bytes[..].into()));
    }
    let entries = catalog.open(&path.0);
    match (Opened::first_of(&entries, &progress), entries.first()) {
        (Some(opened), _) => commands.trigger(opened),
        (_, Some(entry)) if let Err(error) = &entry.level => {
            notices.warn(format!("{}: {error}.", entry.file_name))
        }
        _ if matches!(bytes, Ok(None)) => {
            notices.warn(format!("There is no file {}.", path.0.display()))
        }
        _ => {
            awaited.0 = disk::absolute(&path.0);
            screens.open(WAITING);
        }
    }
}

fn waiting_menu(awaited: Res<Awaited>, catalog: Res<Catalog>) -> Menu {
    let broken = catalog
        .under(&awaited.0)
        .into_iter()
        .find_map(|entry| Some((entry, entry.level.as_ref().err()?)));
    let text = match broken {
        Some((entry, error)) => format!("{}: {error}.", entry.file_name),
        None => format!(
            "There are no levels in {} yet. Save one there, and it opens here.",
            awaited.0.display()
        ),
    };
    Menu::new("Waiting for a level", text, [Item::back("Close")])
}

fn stop_waiting(
    _: On<Rescanned>,
    mut commands: Commands,
    (catalog, progress, awaited): (Res<Catalog>, Res<Progress>, Res<Awaited>),
    mut screens: ResMut<Screens>,
) {
    if screens.top() == WAITING
        && let Some(opened) = Opened::first_of(&catalog.under(&awaited.0), &progress)
    {
        screens.close(WAITING);
        commands.trigger(opened);
    }
}
