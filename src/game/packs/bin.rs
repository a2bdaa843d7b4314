//! Deleted levels and packs, kept so that they can be brought back.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::store::{self, Document, merge_lists},
    level::pack::Place,
};

/// The oldest give way, or the browser's storage would fill.
const MOST: usize = 30;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Deleted {
    pub name: String,
    /// The pack's file.
    pub file: PathBuf,
    /// Where it stood in that, if it is one level.
    pub place: Option<Place>,
    /// A pack's file, with just that level or with all.
    pub text: String,
}

/// The latest last.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Bin {
    pub deleted: Vec<Deleted>,
}

impl Bin {
    pub fn put(&mut self, mut deleted: Deleted) {
        // A path that is not Unicode could not be stored.
        deleted.file = deleted.file.to_string_lossy().into_owned().into();
        self.deleted.push(deleted);
        self.deleted.drain(..self.deleted.len().saturating_sub(MOST));
    }

    pub fn take(&mut self, deleted: &Deleted) {
        if let Some(at) = self.deleted.iter().position(|it| it == deleted) {
            self.deleted.remove(at);
        }
    }
}

impl Document for Bin {
    const FILE: &'static str = "deleted.ron";

    fn absorb(&mut self, base: &Self, on_disk: Self) {
        merge_lists(&mut self.deleted, &base.deleted, on_disk.deleted);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::keep::<Bin>);
}
