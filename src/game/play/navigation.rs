//! From one level to another, and following the file of the one in hand.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Hand, Kept, MoveLevel, OpenLevel, PLAY, ReplaceLevel, Ticket, milestones::CopyResult,
    stage::Stage,
};
use crate::{
    game::{
        catalog::{Catalog, Playable, Rescanned, Source},
        controls::{Command, Form},
        input::{Current, meant_for},
        notices::Notices,
        schedule::{Hands, Step, Turn},
        sharing::{CopyLevel, Opened, Received},
    },
    generator::Recipe,
};

/// Plays a level of the catalog, from where it was left.
#[derive(Event, Clone)]
pub(crate) struct ChooseLevel(pub Source);

/// The player wants the generated level of this recipe next.
#[derive(Event)]
pub(crate) struct WantsAnother(pub Recipe);

/// The last level of a shelf has been won, and the player wants to go on.
#[derive(Event)]
pub(crate) struct ShelfFinished;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, (go_on, copy).run_if(meant_for(PLAY)).in_set(Step::Command));
    app.add_observer(choose)
        .add_observer(follow_file)
        .add_observer(play_received)
        .add_observer(play_opened);
}

fn go_on(
    mut commands: Commands,
    current: Res<Current>,
    hand: Hand,
    kept: Res<Kept>,
    catalog: Res<Catalog>,
    mut notices: ResMut<Notices>,
) {
    let (forwards, has_won) = match current.command {
        Some(Command::Confirm) if hand.is_solved() => (true, true),
        Some(Command::NextLevel) => (true, false),
        Some(Command::PreviousLevel) => (false, false),
        _ => return,
    };
    match (&hand.stage().source, &kept.0) {
        (_, Some(kept)) => commands.trigger(ChooseLevel(kept.source.clone())),
        (Source::Generated(recipe), _) => {
            let seed = recipe.seed.wrapping_add_signed(if forwards { 1 } else { -1 });
            commands.trigger(WantsAnother(Recipe { seed, ..*recipe }));
        }
        (source, _) => match catalog.neighbour(source, forwards) {
            Some(next) => commands.trigger(ChooseLevel(next.clone())),
            None if has_won => commands.trigger(ShelfFinished),
            None => notices
                .tell(format!("This is the {} level.", if forwards { "last" } else { "first" })),
        },
    }
}

fn copy(mut commands: Commands, current: Res<Current>, hand: Hand) {
    match current.command {
        Some(Command::Copy(Form::Ron)) if hand.is_solved() && hand.daily().is_some() => {
            commands.trigger(CopyResult)
        }
        Some(Command::Copy(form)) => {
            commands.trigger(CopyLevel(hand.stage().level.level.clone(), form))
        }
        _ => {}
    }
}

fn choose(
    source: On<ChooseLevel>,
    mut commands: Commands,
    hand: Hand,
    kept: Res<Kept>,
    catalog: Res<Catalog>,
) {
    let in_hand = (!hand.is_solved()).then(|| hand.ticket());
    let begun = in_hand.into_iter().chain(kept.0.clone()).find(|ticket| ticket.source == source.0);
    let ticket = match (begun, catalog.level_of(&source.0).cloned()) {
        (Some(begun), Some(level)) => Ticket { level, is_draft: false, ..begun },
        (Some(begun), None) => begun,
        (None, Some(level)) => Ticket::new(source.0.clone(), level),
        (None, None) => return,
    };
    commands.trigger(OpenLevel(ticket));
}

/// A broken save changes nothing here: the last good board stays in hand.
fn follow_file(_: On<Rescanned>, mut commands: Commands, hand: Hand, mut catalog: ResMut<Catalog>) {
    let Stage { source, level: held, is_draft } = hand.stage();
    let moved_to = catalog.successor(source);
    let listed = catalog.level_of(moved_to.as_ref().unwrap_or(source)).filter(|_| !is_draft);
    let level = Arc::clone(listed.unwrap_or(held));
    match moved_to {
        Some(source) => commands.trigger(MoveLevel(Ticket { source, level, ..hand.ticket() })),
        None if level.level != held.level => {
            commands.trigger(ReplaceLevel(Ticket { level, ..hand.ticket() }))
        }
        None => {}
    }
}

/// Where the player is writing, what comes in is for that screen.
fn is_for_play(current: &Current) -> bool {
    current.screen.hands != Hands::Writing
}

fn play_received(received: On<Received>, mut commands: Commands, current: Res<Current>) {
    if is_for_play(&current) {
        let level = &*received.level;
        commands.trigger(OpenLevel(Ticket::new(
            Source::of_scratch(level),
            Playable::new(level.clone()),
        )));
    }
}

fn play_opened(opened: On<Opened>, mut commands: Commands, current: Res<Current>) {
    if is_for_play(&current) || !opened.is_alone {
        commands.trigger(ChooseLevel(opened.source.clone()));
    }
}
