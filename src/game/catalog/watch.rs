//! Rescans the catalog when level files may have changed on the disk, and takes in the wins of other
//! running copies of the game.

use bevy::{prelude::*, window::WindowEvent};

use super::{Catalog, Progress};
use crate::game::{
    input::InputQueue, notices::Notices, platform::ExternalInput, schedule::Phase, store::Store,
};

/// Makes the catalog read its files and folders again.
#[derive(Event, Clone)]
pub(crate) struct Rescan;

/// Reports that the catalog has finished a [`Rescan`].
#[derive(Event)]
pub(crate) struct Rescanned;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (queue_rescan, warn_of_watch_error).in_set(Phase::Input));
    app.add_observer(rescan);
    app.add_observer(merge_saved_progress);
}

/// Queues a rescan when the watcher reports a change, when another browser tab has saved a win, or
/// when the window gets the focus. The focus counts because a network drive reports no changes.
fn queue_rescan(
    catalog: Res<Catalog>,
    mut events: MessageReader<WindowEvent>,
    mut external: MessageReader<ExternalInput>,
    mut queue: ResMut<InputQueue>,
) {
    let mut has_gained_focus = false;
    for event in events.read() {
        if let WindowEvent::WindowFocused(focus) = event {
            has_gained_focus |= focus.focused;
        }
    }
    let mut has_other_tab_won = false;
    for input in external.read() {
        has_other_tab_won |= matches!(input, ExternalInput::ProgressSaved);
    }
    if has_gained_focus || has_other_tab_won || catalog.watcher.take_changes() {
        queue.push(Rescan);
    }
}

fn warn_of_watch_error(catalog: Res<Catalog>, mut notices: ResMut<Notices>) {
    if let Some(error) = catalog.watcher.take_error() {
        notices.warn(tr!("watch-failed", cause = error));
    }
}

fn rescan(_: On<Rescan>, mut commands: Commands, mut catalog: ResMut<Catalog>) {
    catalog.rescan();
    commands.trigger(Rescanned);
}

fn merge_saved_progress(_: On<Rescan>, mut progress: ResMut<Progress>, store: Res<Store>) {
    let merged = store.merged(progress.clone());
    progress.set_if_neq(merged);
}
