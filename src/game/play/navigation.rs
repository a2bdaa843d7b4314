//! From one level to another, and following the file of the one in hand.

use std::sync::Arc;

use bevy::prelude::*;

use super::stage::{Robot, Stage, Ticket};
use crate::{
    game::{
        catalog::{Catalog, Shelf, Source},
        editor::Editor,
        input::{Action, Command, Inputs},
        screens::Screen,
        turn::{Current, Step, Turn, meant_for},
        ui::Notices,
    },
    generator::Recipe,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (go_on.run_if(meant_for(Screen::Play)), choose, follow_file);
    app.add_systems(Turn, systems.in_set(Step::Command));
}

fn go_on(
    current: Res<Current>,
    stage: Res<Stage>,
    robot: Single<&Robot>,
    catalog: Res<Catalog>,
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    let (forwards, has_won) = match current.command() {
        Some(Command::Confirm) if robot.is_solved => (true, true),
        Some(Command::NextLevel) => (true, false),
        Some(Command::PreviousLevel) => (false, false),
        _ => return,
    };
    let action = match (&stage.source, &stage.kept) {
        (_, Some(kept)) => Action::Choose(kept.source.clone()),
        (Source::Generated(recipe), _) => Action::Cook(Recipe {
            seed: recipe.seed.wrapping_add_signed(if forwards { 1 } else { -1 }),
            ..*recipe
        }),
        (source, _) => match catalog.neighbour(source, forwards) {
            Some(next) => Action::Choose(next.clone()),
            None if !has_won => {
                return notices.tell(format!(
                    "This is the {} level.",
                    if forwards { "last" } else { "first" }
                ));
            }
            None if catalog.find(source).is_some_and(|entry| entry.shelf == Shelf::Campaign) => {
                Screen::Ending.into()
            }
            None => Screen::Levels.into(),
        },
    };
    inputs.push_next(action);
}

/// Choosing the level in hand, or the one kept behind it, goes on where it was left.
fn choose(
    current: Res<Current>,
    stage: Res<Stage>,
    robot: Single<&Robot>,
    catalog: Res<Catalog>,
    mut inputs: ResMut<Inputs>,
) {
    let Action::Choose(source) = &current.action else { return };
    let in_hand = (!robot.is_solved).then(|| stage.ticket(&robot));
    let begun =
        in_hand.into_iter().chain(stage.kept.clone()).find(|ticket| ticket.source == *source);
    let listed = catalog.level_of(source).cloned();
    let ticket = match (begun, listed) {
        (Some(begun), Some(level)) => Ticket { level, ..begun },
        (Some(begun), None) => begun,
        (None, Some(level)) => Ticket::new(source.clone(), level),
        (None, None) => return,
    };
    inputs.push_next(Action::Play(Box::new(ticket)));
}

/// A broken save changes nothing here: the last good board stays in hand.
fn follow_file(
    current: Res<Current>,
    stage: Res<Stage>,
    robot: Single<&Robot>,
    catalog: Res<Catalog>,
    editor: Res<Editor>,
    mut inputs: ResMut<Inputs>,
) {
    if matches!(current.action, Action::Rescan)
        && matches!(stage.source, Source::File(_))
        && let Some(level) = catalog.level_of(&stage.source)
        && level.level != stage.level.level
        && !editor.has_unsaved(&stage.source, &stage.level)
    {
        inputs.push_next(Action::Replace(Box::new(Ticket {
            level: Arc::clone(level),
            ..stage.ticket(&robot)
        })));
    }
}
