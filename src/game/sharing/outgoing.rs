//! A level on the clipboard, or as a file to take away.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use crate::{
    Level,
    game::{
        controls::Form,
        notices::Notices,
        platform::{self, Clipboard, disk},
        settings::Settings,
    },
    level::pack::file_stem_for,
};

#[derive(Event)]
pub(crate) struct CopyLevel(pub Level, pub Form);

/// A share code, and what it is the code of.
#[derive(Event)]
pub(crate) struct CopyLink(pub String, pub &'static str);

#[derive(Event)]
pub(crate) struct DownloadLevel(pub Level);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(copy_link).add_observer(download);
}

fn copy(copy: On<CopyLevel>, mut commands: Commands, mut clipboard: Clipboard) {
    match copy.event() {
        CopyLevel(level, Form::Ron) => clipboard.put(&level.to_ron(), "Copied the level as RON."),
        CopyLevel(level, Form::Code) => {
            clipboard.put(&level.to_share_code(), "Copied the share code.")
        }
        CopyLevel(level, Form::Link) => commands.trigger(CopyLink(level.to_share_code(), "level")),
    }
}

fn copy_link(link: On<CopyLink>, settings: Res<Settings>, mut clipboard: Clipboard) {
    let CopyLink(code, what) = link.event();
    let address = platform::own_address().unwrap_or_else(|| settings.share_address.clone());
    match address.split('#').next().unwrap_or_default().trim() {
        "" => clipboard.put(
            code,
            "Copied the share code. For a link, put the browser game's address in Settings.",
        ),
        address => {
            clipboard.put(&format!("{address}#{code}"), &format!("Copied a link to this {what}."))
        }
    }
}

fn download(level: On<DownloadLevel>, mut notices: ResMut<Notices>) {
    match platform::hand_over(&format!("{}.ron", file_stem_for(level.0.title())), &level.0.to_ron())
    {
        Ok(place) => notices.tell(format!("The level is in {place}")),
        Err(error) => notices.warn(format!("Cannot save: {}.", disk::cause(&error))),
    }
}

/// A file in `folder` that is named after `title` and does not exist.
pub(crate) fn free_path(folder: &Path, title: &str) -> io::Result<PathBuf> {
    let stem = file_stem_for(title);
    let mut path = folder.join(format!("{stem}.ron"));
    let mut number = 1;
    while disk::read(&path)?.is_some() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.ron"));
    }
    Ok(path)
}
