//! A level on the clipboard, and a name for its file.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    Level,
    game::{
        controls::ShareFormat,
        platform::{self, Clipboard, disk},
        settings::Settings,
    },
    level::pack::file_stem_for,
};

#[derive(Event)]
pub(crate) struct CopyLevel(pub Level, pub ShareFormat);

/// A share code, and what it is the code of.
#[derive(Event)]
pub(crate) struct CopyLink(pub String, pub &'static str);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(copy_link);
}

fn copy(copy: On<CopyLevel>, mut commands: Commands, mut clipboard: Clipboard) {
    match copy.event() {
        CopyLevel(level, ShareFormat::Ron) => {
            clipboard.put(&level.to_ron(), "Copied the level as RON.")
        }
        CopyLevel(level, ShareFormat::Code) => {
            clipboard.put(&level.to_share_code(), "Copied the share code.")
        }
        CopyLevel(level, ShareFormat::Link) => {
            commands.trigger(CopyLink(level.to_share_code(), "level"))
        }
    }
}

fn copy_link(link: On<CopyLink>, settings: Res<Settings>, mut clipboard: Clipboard) {
    let CopyLink(code, what) = link.event();
    let address = platform::own_address().unwrap_or_else(|| settings.share_address.clone());
    match link_to(code, &address) {
        Some(link) => clipboard.put(&link, &format!("Copied a link to this {what}.")),
        None => clipboard.put(
            code,
            "Copied the share code. For a link, put the browser game's address in Settings.",
        ),
    }
}

/// `None` if there is no address. A query, such as a tracker's `?fbclid=…`, belongs to whoever
/// arrived with it, and is left out.
fn link_to(code: &str, address: &str) -> Option<String> {
    let page = address.split(['?', '#']).next()?.trim();
    (!page.is_empty()).then(|| format!("{page}#{code}"))
}

/// A file in `folder` that is named after `title`, does not exist, and is not reserved.
pub(crate) fn free_path(
    folder: &Path,
    title: &str,
    is_reserved: impl Fn(&Path) -> bool,
) -> PathBuf {
    let stem = file_stem_for(title);
    let mut path = folder.join(format!("{stem}.ron"));
    let mut number = 1;
    while disk::exists(&path) || is_reserved(&path) {
        number += 1;
        path = folder.join(format!("{stem}-{number}.ron"));
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_has_the_page_and_the_code_and_nothing_else() {
        let link = link_to("pb1-new", "https://example.org/game/?fbclid=secret#pb1-old");
        assert_eq!(link.as_deref(), Some("https://example.org/game/#pb1-new"));
        assert_eq!(link_to("pb1-new", " "), None);
    }
}
