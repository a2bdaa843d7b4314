//! All saved data as one file, to keep it safe or take it to another device.

use std::{
    collections::BTreeMap,
    io,
    path::{Component, Path, PathBuf},
};

use bevy::prelude::*;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{
    catalog::{Catalog, Progress, Source},
    editor::{Drafts, Editor},
    input::Request,
    notices::Notices,
    platform::{self, IS_BROWSER, Places, disk},
    play::{Attempts, Hand, HasPlayed, InHand, ReplaceLevel, Ticket},
    settings::Settings,
    sharing::{AskForFile, SAVED_DATA, SavedDataArrived, is_saved_data},
    store::{Document, Store},
    ui::{Ask, Item},
};
use crate::level::{pack, text};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SavedData {
    version: u32,
    progress: Progress,
    settings: Settings,
    in_hand: InHand,
    attempts: Attempts,
    drafts: Drafts,
    /// Where the player's own levels were, and the text of each by its path from there.
    folder: String,
    levels: BTreeMap<String, String>,
}

/// Writes all saved data to a file of this name.
#[derive(Event, Clone)]
struct Export(String);

/// Takes in the file of this name.
#[derive(Event, Clone)]
struct ImportFrom(String);

/// The menu items for both. The browser has dialogs of its own for where a file goes and comes from.
pub(super) fn transfer_items() -> [Item; 2] {
    let name = format!("pivotbot-data-{}.ron", chrono::Local::now().date_naive());
    let item = |title: &'static str,
                verb: &'static str,
                in_browser: Request,
                answer: fn(String) -> Request| {
        let remark = format!(
            "Records, settings, unfinished work and your levels, as one file in {}, or give a path.",
            platform::downloads().display()
        );
        let ask = Ask { title, remark, field: "File", text: name.clone(), verb, answer };
        Item::new(title, if IS_BROWSER { in_browser } else { ask.into() })
    };
    [
        item("Export saved data", "Export", Export(name.clone()).into(), |name| {
            Export(name).into()
        }),
        item("Import saved data", "Import", AskForFile.into(), |name| ImportFrom(name).into()),
    ]
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export).add_observer(import_from).add_observer(import);
}

fn export(
    name: On<Export>,
    (store, places): (Res<Store>, Res<Places>),
    (progress, settings, attempts): (Res<Progress>, Res<Settings>, Res<Attempts>),
    editor: Res<Editor>,
    mut notices: ResMut<Notices>,
) {
    store.flush();
    let folder = places.own_levels();
    let outcome = read_levels(&folder).and_then(|levels| {
        // From memory too, since a disk that is full is a good reason to export.
        let data = SavedData {
            version: VERSION,
            progress: store.merged(progress.clone()),
            settings: store.merged(settings.clone()),
            in_hand: store.load(),
            attempts: store.merged(attempts.clone()),
            drafts: store.merged(Drafts::of(editor.unsaved())),
            folder: folder.to_string_lossy().into(),
            levels,
        };
        let style = PrettyConfig::new().new_line("\n").depth_limit(3).escape_strings(true);
        let text = ron::ser::to_string_pretty(&data, style).map_err(io::Error::other)?;
        platform::hand_over(&name.0, &format!("{SAVED_DATA}{text}\n"))
    });
    match outcome {
        Ok(place) => notices.tell(format!("All saved data is exported to {place}")),
        Err(error) => notices.warn(format!("Cannot export: {}.", disk::cause(&error))),
    }
}

fn read_levels(folder: &Path) -> io::Result<BTreeMap<String, String>> {
    let mut levels = BTreeMap::new();
    for path in disk::level_files(folder).into_iter().filter(|path| pack::is_level_file(path)) {
        let Some(bytes) = disk::read(&path)? else { continue };
        let text = text::decode(&bytes)
            .map_or_else(|_| String::from_utf8_lossy(&bytes).into(), |(text, _)| text);
        levels.insert(
            path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/"),
            text,
        );
    }
    Ok(levels)
}

fn parse(bytes: &[u8]) -> Result<SavedData, String> {
    #[derive(Deserialize)]
    #[serde(rename = "SavedData")]
    struct Version {
        version: u64,
    }
    if !is_saved_data(bytes) {
        return Err("this is no file that Export has written".into());
    }
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}');
    if ron::from_str::<Version>(text).is_ok_and(|file| file.version > VERSION.into()) {
        return Err("it is from a newer Pivotbot".into());
    }
    let data: SavedData = ron::from_str(text)
        .map_err(|error| format!("it is cut short or damaged at line {}", error.span.start.line))?;
    let stays_inside =
        |name: &str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    match data.levels.keys().find(|name| !stays_inside(name) || !pack::is_level_file(name.as_ref()))
    {
        Some(name) => Err(format!("`{name}` is no name for one of your levels")),
        None => Ok(data),
    }
}

fn import_from(name: On<ImportFrom>, mut commands: Commands, mut notices: ResMut<Notices>) {
    match disk::read(&disk::typed_path(&platform::downloads(), &name.0)) {
        Ok(Some(bytes)) => commands.trigger(SavedDataArrived(bytes.into())),
        Ok(None) => notices.warn(format!("Cannot import: there is no file {}.", name.0)),
        Err(error) => notices.warn(format!("Cannot import: {}.", disk::cause(&error))),
    }
}

/// Adds to what is here, and replaces nothing but the settings.
fn import(
    bytes: On<SavedDataArrived>,
    (places, mut catalog): (Res<Places>, ResMut<Catalog>),
    (mut progress, mut settings, mut attempts): (
        ResMut<Progress>,
        ResMut<Settings>,
        ResMut<Attempts>,
    ),
    hand: Hand,
    (mut editor, mut has_played): (ResMut<Editor>, ResMut<HasPlayed>),
    (mut commands, mut notices): (Commands, ResMut<Notices>),
) {
    let imported = parse(&bytes.0).and_then(|data| {
        let homes =
            write_levels(&data, &places.own_levels()).map_err(|error| disk::cause(&error))?;
        Ok((data, homes))
    });
    let (mut data, homes) = match imported {
        Ok(imported) => imported,
        Err(cause) => return notices.warn(format!("Cannot import: {cause}.")),
    };
    let relocate = |source: &mut Source| {
        if let Source::File(path) | Source::Packed(path, ..) = source
            && let Some(home) = homes.get(&path.to_string_lossy().replace('\\', "/"))
        {
            path.clone_from(home);
        }
    };
    catalog.rescan();
    progress.absorb(&default(), data.progress);
    data.settings.absorb(&default(), settings.clone());
    *settings = data.settings;
    attempts.import(data.attempts, relocate);
    for mut draft in data.drafts.restore() {
        relocate(&mut draft.source);
        editor.shelve(draft);
    }
    if !has_played.0
        && let [Some(ticket), _] = data.in_hand.relocated(relocate).restore(&mut catalog)
    {
        has_played.0 = true;
        commands.trigger(ReplaceLevel(ticket));
    } else if !hand.is_solved() {
        // It may have no attempt but the one that has just come.
        commands.trigger(ReplaceLevel(Ticket { history: None, ..hand.ticket() }));
    }
    notices.tell(format!(
        "Imported records, settings, unfinished work and {}.",
        text::counted(homes.len(), "level")
    ));
}

/// Returns where each level is now, by where it was. One that differs from its namesake gets a number.
fn write_levels(data: &SavedData, folder: &Path) -> io::Result<BTreeMap<String, PathBuf>> {
    let mut homes = BTreeMap::new();
    for (name, text) in &data.levels {
        let wanted = folder.join(name);
        let mut path = wanted.clone();
        for number in 2.. {
            match disk::read(&path)? {
                None => disk::write(&path, text.as_bytes())?,
                Some(there)
                    if there == text.as_bytes()
                        || text::decode(&there).is_ok_and(|(there, _)| there == *text) => {}
                Some(_) => {
                    path.set_file_name(format!("{}-{number}.ron", pack::stem(&wanted)));
                    continue;
                }
            }
            break;
        }
        homes.insert(format!("{}/{name}", data.folder.replace('\\', "/")), path);
    }
    Ok(homes)
}
