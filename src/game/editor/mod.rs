//! The level editor.

mod analysis;
mod draft;
mod drafts;
mod edit;
mod panel;
mod pointer;
mod saving;
mod view;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) use self::{
    analysis::Analysis,
    draft::Draft,
    drafts::Drafts,
    edit::{Edit, key_meaning},
    saving::file_stem_for,
};
use super::{
    board::BoardCamera,
    catalog::{Catalog, Playable, Source},
    input::{Action, Command, Inputs},
    play::{Attempts, Robot, Stage, Ticket},
    screens::{Screen, Screens},
    turn::{Current, Step, Turn},
    ui::Notices,
};
use crate::{
    Cell, Level,
    puzzle::drawing::{Stroke, Tool},
};

#[derive(Resource)]
pub(super) struct Editor {
    draft: Draft,
    /// Other levels with unsaved changes, the latest last.
    shelved: Vec<Draft>,
    tool: Tool,
    cursor: Cell,
    stroke: Option<Stroke>,
    shows_toggles: bool,
    shows_path: bool,
}

impl Editor {
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn drafts(&self) -> impl Iterator<Item = &Draft> {
        self.shelved.iter().chain([&self.draft])
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Draft> {
        self.drafts().filter(|draft| draft.is_unsaved())
    }

    /// Whether `level` is unsaved work on `source`, which a change on disk must not replace.
    pub fn has_unsaved(&self, source: &Source, level: &Level) -> bool {
        self.unsaved().any(|draft| draft.source == *source && draft.level.puzzle == level.puzzle)
    }

    /// Takes up the unsaved work on the source of `fresh` if there is any, and else `fresh`.
    pub fn open(&mut self, fresh: Draft) {
        if self.draft.source == fresh.source
            && (self.draft.is_unsaved()
                || self.draft.level == fresh.level && self.draft.digest == fresh.digest)
        {
            return;
        }
        match self.shelved.iter().rposition(|draft| draft.source == fresh.source) {
            Some(index) => self.resume(index),
            None => self.take_up(fresh),
        }
    }

    /// Lists `draft` as unsaved work, unless the same is there already.
    pub fn shelve(&mut self, draft: Draft) {
        if draft.is_unsaved() && !self.drafts().any(|known| known.is_same_work(&draft)) {
            self.shelved.push(draft);
        }
    }

    /// Takes up the unsaved work that is at `index` in the list. The last may be in hand already.
    fn resume(&mut self, index: usize) {
        if index < self.shelved.len() {
            let draft = self.shelved.remove(index);
            self.take_up(draft);
        }
    }

    fn take_up(&mut self, draft: Draft) {
        let last = std::mem::replace(&mut self.draft, draft);
        self.shelve(last);
        (self.cursor, self.stroke) = (self.draft.level.start().anchor(), None);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        drafts::plugin,
        analysis::plugin,
        edit::plugin,
        saving::plugin,
        view::plugin,
        panel::plugin,
    ));
    app.add_systems(Turn, (enter, leave).in_set(Step::Command));
}

fn enter(
    current: Res<Current>,
    mut editor: ResMut<Editor>,
    stage: Res<Stage>,
    catalog: Res<Catalog>,
    mut camera: ResMut<BoardCamera>,
    mut inputs: ResMut<Inputs>,
) {
    match (&current.action, current.screen) {
        (Action::Command(Command::Editor), Screen::Play) => {
            editor.open(Draft::of(stage.source.clone(), &stage.level, &catalog));
        }
        (Action::Command(Command::Editor), Screen::Title) => *camera = BoardCamera::default(),
        (Action::Edit(Edit::Resume(index)), _) => {
            editor.resume(*index);
            *camera = BoardCamera::default();
        }
        _ => return,
    }
    inputs.push_next(Screen::Editor);
}

/// The edited level goes into the player's hands, with their moves replayed on it.
fn leave(
    current: Res<Current>,
    editor: Res<Editor>,
    (stage, screens, attempts): (Res<Stage>, Res<Screens>, Res<Attempts>),
    robot: Single<&Robot>,
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    let draft = &editor.draft;
    match (&current.action, current.screen) {
        (Action::Command(Command::Editor), Screen::Editor) => {}
        (Action::Back, Screen::Editor) if screens.contains(Screen::Play) => {}
        (Action::Back, Screen::Editor) if draft.is_unsaved() => {
            return notices.tell("Your unsaved work is kept. It is in the level list.");
        }
        _ => return,
    }
    let level = draft.to_play();
    let level =
        if level == stage.level.level { Arc::clone(&stage.level) } else { Playable::new(level) };
    let mut history = if draft.source == stage.source {
        robot.session.history()
    } else {
        attempts.at(&draft.source, &level)
    };
    history.mark_assisted();
    inputs.push_next(Action::Play(Box::new(Ticket {
        source: draft.source.clone(),
        level,
        history: Some(history),
    })));
}
