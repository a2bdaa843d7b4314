//! Copies a level or a pack to the clipboard: as RON, as a share code or as a link.

use bevy::prelude::*;

use crate::{
    Level,
    game::{
        controls::ShareFormat,
        platform::{self, Clipboard},
        settings::Settings,
    },
};

/// Copies this level to the clipboard in this format.
#[derive(Event)]
pub(crate) struct CopyLevel(pub Level, pub ShareFormat);

/// Copies a link to the clipboard. If the game's web address is unknown, it copies only the code.
#[derive(Event)]
pub(crate) struct CopyLink {
    pub share_code: String,
    /// What the player is told once the link is copied.
    pub notice: String,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_level).add_observer(copy_link);
}

fn copy_level(copy: On<CopyLevel>, mut commands: Commands, mut clipboard: Clipboard) {
    let CopyLevel(level, format) = copy.event();
    match format {
        ShareFormat::Ron => clipboard.copy(&level.to_ron(), &tr!("copied-ron")),
        ShareFormat::Code => clipboard.copy(&level.to_share_code(), &tr!("copied-code")),
        ShareFormat::Link => {
            commands.trigger(CopyLink {
                share_code: level.to_share_code(),
                notice: tr!("copied-level-link"),
            });
        }
    }
}

fn copy_link(copy: On<CopyLink>, settings: Res<Settings>, mut clipboard: Clipboard) {
    let CopyLink { share_code, notice } = copy.event();
    let address = platform::own_address().unwrap_or_else(|| settings.share_address.clone());
    match link_to(share_code, &address) {
        Some(link) => clipboard.copy(&link, notice),
        None => clipboard.copy(share_code, &tr!("copied-code-without-address")),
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
