//! A level on the clipboard, or as a file to take away.

use bevy::prelude::*;

use crate::{
    Level,
    game::{
        controls::Form,
        notices::Notices,
        platform::{self, Clipboard, disk},
        settings::Settings,
    },
};

#[derive(Event)]
pub(crate) struct CopyLevel(pub Level, pub Form);

#[derive(Event)]
pub(crate) struct DownloadLevel(pub Level);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(download);
}

fn copy(copy: On<CopyLevel>, settings: Res<Settings>, mut clipboard: Clipboard) {
    let CopyLevel(level, form) = copy.event();
    let address = platform::own_address().unwrap_or_else(|| settings.share_address.clone());
    let (text, news) = match (form, address.split('#').next().unwrap_or_default().trim()) {
        (Form::Ron, _) => (level.to_ron(), "Copied the level as RON."),
        (Form::Code, _) => (level.to_share_code(), "Copied the share code."),
        (Form::Link, "") => (
            level.to_share_code(),
            "Copied the share code. For a link, put the browser game's address in Settings.",
        ),
        (Form::Link, address) => {
            (format!("{address}#{}", level.to_share_code()), "Copied a link to this level.")
        }
    };
    clipboard.put(&text, news);
}

fn download(level: On<DownloadLevel>, mut notices: ResMut<Notices>) {
    match platform::hand_over(&format!("{}.ron", file_stem_for(level.0.title())), &level.0.to_ron())
    {
        Ok(place) => notices.tell(format!("The level is in {place}")),
        Err(error) => notices.warn(format!("Cannot save: {}.", disk::cause(&error))),
    }
}

/// Letters and digits only, so that a name cannot lead to another folder or hide its file.
pub(crate) fn file_stem_for(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(48).collect();
    let words: Vec<&str> = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() { "level".into() } else { words.join("-") }
}
