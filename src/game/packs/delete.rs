//! Handles the player's requests to delete a level or a pack, or to empty the bin. [`Deleter`]
//! changes the files. This file reports the result, and closes whatever showed the deleted thing.

use std::io;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    OWN_LEVEL, PACK, PACK_LEVEL, PACK_MORE,
    bin::Bin,
    deleter::{DeleteError, Deleter, MoveToBin},
};
use crate::game::{
    catalog::{Catalog, DeleteLevel, Rescan},
    editor::EDITOR,
    notices::Notices,
    platform::disk,
    play::{ActiveLevel, LevelToOpen, ReplaceLevel, SuspendedLevel},
    schedule::Screens,
    store::Store,
    ui::AskToConfirm,
};

/// Deletes something that the bin could not store. The player has agreed to that.
#[derive(Event, Clone)]
struct DeletePermanently(MoveToBin);

/// Empties the bin. The player has agreed to that.
#[derive(Event, Clone)]
pub(super) struct EmptyBin;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(delete_to_bin)
        .add_observer(delete_permanently)
        .add_observer(empty_bin)
        .add_observer(forward_delete_level);
}

/// A lower layer, such as the editor, cannot name [`Delete`]. It triggers [`DeleteLevel`] instead.
fn forward_delete_level(delete: On<DeleteLevel>, mut commands: Commands) {
    let DeleteLevel(source) = delete.event();
    commands.trigger(MoveToBin::Level(source.clone()));
}

fn delete_to_bin(target: On<MoveToBin>, mut deleter: Deleter, mut ui: DeletionUi) {
    let target = target.event();
    match deleter.move_to_bin(target) {
        Ok(name) => {
            ui.close_deleted(target, &deleter.catalog);
            ui.notices.info(tr!("deleted", name = name));
        }
        // When storage is full, deleting is how the player makes room, so it must still be
        // possible.
        Err(DeleteError::BinNotSaved(cause)) => ui.commands.trigger(AskToConfirm {
            title: tr!("delete-for-good-question"),
            text: tr!("delete-for-good-explanation", cause = cause.to_string()),
            confirm_label: tr!("delete-for-good"),
            request: DeletePermanently(target.clone()).into(),
        }),
        Err(DeleteError::Io(error)) => ui.report_failure(&error),
    }
}

fn delete_permanently(delete: On<DeletePermanently>, mut deleter: Deleter, mut ui: DeletionUi) {
    let DeletePermanently(target) = delete.event();
    match deleter.delete_permanently(target) {
        Ok(()) => ui.close_deleted(target, &deleter.catalog),
        Err(error) => ui.report_failure(&error),
    }
}

fn empty_bin(
    _: On<EmptyBin>,
    mut bin: ResMut<Bin>,
    store: Res<Store>,
    mut notices: ResMut<Notices>,
) {
    if let Err(error) = bin.clear(&store) {
        notices.warn(tr!("bin-empty-failed", cause = error.to_string()));
    }
}

/// What the player sees of a deletion: the screens, the level in play and the notices.
#[derive(SystemParam)]
struct DeletionUi<'w, 's> {
    commands: Commands<'w, 's>,
    active: ActiveLevel<'w, 's>,
    suspended: ResMut<'w, SuspendedLevel>,
    screens: ResMut<'w, Screens>,
    notices: ResMut<'w, Notices>,
}

impl DeletionUi<'_, '_> {
    /// Closes the screens that may show `deleted`. If it includes the active level, the suspended
    /// level takes over, or else the game's first level.
    fn close_deleted(&mut self, deleted: &MoveToBin, catalog: &Catalog) {
        for screen in [PACK_LEVEL, OWN_LEVEL, EDITOR] {
            self.screens.close(screen);
        }
        if matches!(deleted, MoveToBin::Pack(_)) {
            self.screens.close(PACK_MORE);
            self.screens.close(PACK);
        }
        self.suspended.0.take_if(|suspended| deleted.includes(&suspended.source));
        if deleted.includes(&self.active.info().source) {
            let next =
                self.suspended.0.clone().unwrap_or_else(|| LevelToOpen::first_of_campaign(catalog));
            self.commands.trigger(ReplaceLevel(next));
        }
        self.commands.trigger(Rescan);
    }

    fn report_failure(&mut self, error: &io::Error) {
        self.notices.warn(tr!("delete-failed", cause = disk::describe_error(error)));
        self.commands.trigger(Rescan);
    }
}
