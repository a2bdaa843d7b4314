//! Copies a level or a pack to the clipboard: as RON, as a share code or as a link. If a link is too
//! long for a chat, it offers a file first.

use bevy::prelude::*;

use super::file_names::unused_path;
use crate::{
    Level,
    game::{
        controls::ShareFormat,
        input::{InputQueue, Request},
        notices::Notices,
        platform::{self, Clipboard, IS_BROWSER, disk},
        schedule::{Screen, Screens},
        settings::Settings,
        ui::{Menu, MenuItem, add_menu},
    },
    level::{MAX_MESSAGE_CHARS, pack::file_name},
};

const LONG_LINK: Screen = Screen::card("Long link");

/// Copies this level to the clipboard in this format.
#[derive(Event)]
pub(crate) struct CopyLevel(pub Level, pub ShareFormat);

/// Copies a link to the clipboard. If the game's web address is unknown, it copies only the code.
#[derive(Event)]
pub(crate) struct CopyLink {
    pub share_code: String,
    /// What the player is told once the link is copied.
    pub notice: String,
    /// The request that saves the same level or pack as a file.
    pub save_file: Request,
}

/// A link or a code to copy. As a resource, it is the one that is too long for a chat.
#[derive(Resource)]
struct LinkToCopy {
    text: String,
    notice: String,
    save_file: Request,
}

/// The player's answer on the card about a long link.
#[derive(Event, Clone)]
enum LongLinkAnswer {
    SaveFile,
    CopyAnyway,
}

/// Saves this level as a file among the downloads.
#[derive(Event, Clone)]
struct DownloadLevel(Level);

pub(super) fn plugin(app: &mut App) {
    add_menu(app, LONG_LINK, long_link_menu);
    app.add_observer(copy_level).add_observer(copy_link).add_observer(download_level);
    app.add_observer(answer_long_link);
}

fn copy_level(copy: On<CopyLevel>, mut commands: Commands, mut clipboard: Clipboard) {
    let CopyLevel(level, format) = copy.event();
    let save_file = DownloadLevel(level.clone()).into();
    match format {
        ShareFormat::Ron => clipboard.copy(&level.to_ron(), &tr!("copied-ron")),
        ShareFormat::Code => {
            let link =
                LinkToCopy { text: level.to_share_code(), notice: tr!("copied-code"), save_file };
            commands.run_system_cached_with(copy_unless_long, link);
        }
        ShareFormat::Link => {
            let notice = tr!("copied-level-link");
            commands.trigger(CopyLink { share_code: level.to_share_code(), notice, save_file });
        }
    }
}

fn copy_link(copy: On<CopyLink>, mut commands: Commands, settings: Res<Settings>) {
    let address = platform::own_address().unwrap_or_else(|| settings.share_address.clone());
    let (text, notice) = match link_to(&copy.share_code, &address) {
        Some(link) => (link, copy.notice.clone()),
        None => (copy.share_code.clone(), tr!("copied-code-without-address")),
    };
    let link = LinkToCopy { text, notice, save_file: copy.save_file.clone() };
    commands.run_system_cached_with(copy_unless_long, link);
}

fn copy_unless_long(
    In(link): In<LinkToCopy>,
    mut commands: Commands,
    mut clipboard: Clipboard,
    mut screens: ResMut<Screens>,
) {
    if link.text.chars().count() <= MAX_MESSAGE_CHARS {
        clipboard.copy(&link.text, &link.notice);
        return;
    }
    commands.insert_resource(link);
    screens.open(LONG_LINK);
}

fn long_link_menu(link: Res<LinkToCopy>) -> Menu {
    let save_label = if IS_BROWSER { tr!("pack-download-file") } else { tr!("pack-save-file") };
    let items = [
        MenuItem::new(save_label, LongLinkAnswer::SaveFile),
        MenuItem::new(tr!("long-link-copy"), LongLinkAnswer::CopyAnyway),
        MenuItem::back(tr!("back")),
    ];
    let text = tr!("long-link-explanation", length = link.text.len(), limit = MAX_MESSAGE_CHARS);
    Menu::new(tr!("long-link"), text, items)
}

fn answer_long_link(
    answer: On<LongLinkAnswer>,
    link: Res<LinkToCopy>,
    mut clipboard: Clipboard,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    screens.close(LONG_LINK);
    match answer.event() {
        LongLinkAnswer::SaveFile => inputs.push_next(link.save_file.clone()),
        LongLinkAnswer::CopyAnyway => clipboard.copy(&link.text, &link.notice),
    }
}

fn download_level(download: On<DownloadLevel>, mut notices: ResMut<Notices>) {
    let DownloadLevel(level) = download.event();
    let name = file_name(&unused_path(&platform::downloads_folder(), level.title()));
    match platform::save_download(&name, &level.to_ron()) {
        Ok(location) => notices.info(tr!("editor-downloaded", location = location)),
        Err(error) => {
            notices.warn(tr!("editor-download-failed", cause = disk::describe_error(&error)))
        }
    }
}

/// The link that opens `share_code` in the game at `address`, or `None` if the address is blank.
///
/// It leaves out any query, such as a tracker's `?fbclid=…`, because that belongs to the person who
/// arrived with it.
fn link_to(share_code: &str, address: &str) -> Option<String> {
    let page = address.split(['?', '#']).next()?.trim();
    if page.is_empty() {
        return None;
    }
    Some(format!("{page}#{share_code}"))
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
