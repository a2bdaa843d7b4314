//! The unfinished attempt at each level, kept until that level is solved.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Hand, MoveLevel, ReplaceLevel, Ticket, rules, stage::Stage};
use crate::{
    Level, LevelError,
    game::{
        catalog::{Catalog, Playable, Source},
        schedule::{Step, Turn},
        store::{self, Document, merge_lists},
    },
    puzzle::History,
};

/// Endless play would else fill the browser's storage. The oldest give way.
const MOST: usize = 1000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Attempt {
    source: Source,
    /// The fingerprint of the board that it was made on.
    board: String,
    history: History,
    /// The level itself, where it was pasted or linked and so is to be had nowhere else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Coded>,
}

/// A level that is stored as its share code.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Coded(Arc<Playable>);

impl From<Coded> for String {
    fn from(level: Coded) -> Self {
        level.0.code().into()
    }
}

impl TryFrom<String> for Coded {
    type Error = LevelError;

    fn try_from(code: String) -> Result<Self, LevelError> {
        Level::parse(&code).map(Playable::new).map(Self)
    }
}

impl PartialEq for Coded {
    fn eq(&self, other: &Self) -> bool {
        self.0.level == other.0.level
    }
}

impl Attempt {
    fn is_at(&self, source: &Source, board: &str) -> bool {
        match (&self.source, source) {
            // A release may rename and reorder the campaign, so there it is the board that counts.
            (Source::Shipped(_), Source::Shipped(_)) => self.board == board,
            // And so may a newer copy of a pack.
            (Source::Packed(..), Source::Packed(..)) if self.board == board => true,
            (own, other) => own == other,
        }
    }
}

/// The latest last.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Attempts {
    attempts: Vec<Attempt>,
}

impl Attempts {
    /// How far `level` was played. Empty if it was not, or was solved.
    pub fn at(&self, source: &Source, level: &Playable) -> History {
        let latest =
            self.attempts.iter().rfind(|attempt| attempt.is_at(source, &level.fingerprint));
        latest.map(|attempt| attempt.history.clone()).unwrap_or_default()
    }

    /// `ticket`, with the attempt that was left at its level unless it brings its own.
    pub fn resume(&self, ticket: Ticket) -> Ticket {
        let history = ticket.history.or_else(|| Some(self.at(&ticket.source, &ticket.level)));
        Ticket { history, ..ticket }
    }

    /// The pasted and linked levels that were begun, the latest first.
    pub fn scratch_levels(&self) -> impl Iterator<Item = (&Source, &Arc<Playable>)> {
        self.attempts
            .iter()
            .rev()
            .filter_map(|attempt| Some((&attempt.source, &attempt.level.as_ref()?.0)))
    }

    /// Adds attempts from elsewhere, which count only at levels that have none here.
    pub fn import(&mut self, mut others: Self, relocate: impl Fn(&mut Source)) {
        others.attempts.iter_mut().for_each(|attempt| relocate(&mut attempt.source));
        others.attempts.retain(|other| {
            !self.attempts.iter().any(|own| own.is_at(&other.source, &other.board))
        });
        self.attempts.splice(0..0, others.attempts);
    }
}

impl Document for Attempts {
    const FILE: &'static str = "attempts.ron";

    fn absorb(&mut self, base: &Self, on_disk: Self) {
        merge_lists(&mut self.attempts, &base.attempts, on_disk.attempts);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::keep::<Attempts>).add_observer(move_level);
    app.add_systems(Turn, keep.after(Step::Hint)).add_systems(PostStartup, keep.after(rules::win));
}

fn move_level(
    ticket: On<MoveLevel>,
    mut commands: Commands,
    hand: Hand,
    (catalog, mut attempts): (Res<Catalog>, ResMut<Attempts>),
) {
    // A file that was renamed, or a pasted level that was saved, is no longer where it was.
    let source = &hand.stage().source;
    if catalog.find(source).is_none() {
        attempts.attempts.retain(|attempt| attempt.source != *source);
    }
    commands.trigger(ReplaceLevel(ticket.0.clone()));
}

fn keep(hand: Hand, mut attempts: ResMut<Attempts>) {
    if !hand.has_changed() {
        return;
    }
    let Stage { source, level, .. } = hand.stage();
    let history = if hand.is_solved() { History::default() } else { hand.session().history() };
    if history != attempts.at(source, level) {
        let attempts = &mut attempts.attempts;
        attempts.retain(|attempt| !attempt.is_at(source, &level.fingerprint));
        if history != History::default() {
            attempts.push(Attempt {
                source: source.clone(),
                board: level.fingerprint.clone(),
                history,
                level: matches!(source, Source::Scratch(_)).then(|| Coded(Arc::clone(level))),
            });
        }
        attempts.drain(..attempts.len().saturating_sub(MOST));
    }
}
