//! From one level to another, and following the file of the one in hand.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    ActiveLevel, LevelToOpen, OpenLevel, PLAY, SuspendedLevel, UpdateLevel,
    active_level::LevelInfo, milestones::CopyResult,
};
use crate::{
    game::{
        catalog::{Catalog, Daily, Generated, PlayableLevel, ReceivedLevels, Rescanned, Source},
        clock::Calendar,
        controls::{Command, ShareFormat},
        input::{CurrentRequest, any_command_on},
        notices::Notices,
        schedule::{InputMode, Turn, TurnStep},
        sharing::{CopyLevel, FileOpened, LevelReceived},
    },
    generator::Recipe,
};

/// Plays a level of the catalog, from where it was left.
#[derive(Event, Clone)]
pub(crate) struct ChooseLevel(pub Source);

/// Asks for a generated level to play.
#[derive(Event, Clone, Copy)]
pub(crate) struct NextGeneratedLevel {
    pub recipe: Recipe,
    /// The day whose daily puzzle it is.
    pub day: Option<Daily>,
}

impl NextGeneratedLevel {
    pub fn daily(day: Daily) -> Self {
        Self { recipe: day.recipe(), day: Some(day) }
    }

    /// The level after `generated`, or before it. After today's puzzle comes an endless level like it.
    fn beside(generated: &Generated, forwards: bool, today: Daily) -> Self {
        let day = generated.day.and_then(|day| day.neighbour(forwards));
        if let Some(day) = day.filter(|&day| day <= today) {
            return Self::daily(day);
        }
        let seed = generated.recipe.seed.wrapping_add_signed(if forwards { 1 } else { -1 });
        Self { recipe: Recipe { seed, ..generated.recipe }, day: None }
    }
}

/// The last level of a shelf has been won, and the player wants to go on.
#[derive(Event)]
pub(crate) struct CollectionFinished;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, (go_on, copy).run_if(any_command_on(PLAY)).in_set(TurnStep::Command));
    app.add_observer(choose)
        .add_observer(follow_file)
        .add_observer(play_received)
        .add_observer(play_opened);
}

fn go_on(
    mut commands: Commands,
    current: Res<CurrentRequest>,
    hand: ActiveLevel,
    kept: Res<SuspendedLevel>,
    catalog: Res<Catalog>,
    calendar: Res<Calendar>,
    mut notices: ResMut<Notices>,
) {
    let (forwards, has_won) = match current.command {
        Some(Command::Confirm) if hand.is_solved() => (true, true),
        Some(Command::NextLevel) => (true, false),
        Some(Command::PreviousLevel) => (false, false),
        _ => return,
    };
    match (&hand.info().source, &kept.0) {
        (_, Some(kept)) => commands.trigger(ChooseLevel(kept.source.clone())),
        (Source::Generated(generated), _) => {
            commands.trigger(NextGeneratedLevel::beside(
                generated,
                forwards,
                Daily::today(&calendar),
            ));
        }
        (source, _) => match catalog.neighbour(source, forwards) {
            Some(next) => commands.trigger(ChooseLevel(next.clone())),
            None if has_won => commands.trigger(CollectionFinished),
            None => notices
                .info(format!("This is the {} level.", if forwards { "last" } else { "first" })),
        },
    }
}

fn copy(mut commands: Commands, current: Res<CurrentRequest>, hand: ActiveLevel) {
    match current.command {
        Some(Command::Copy(ShareFormat::Ron)) if hand.is_solved() && hand.daily().is_some() => {
            commands.trigger(CopyResult)
        }
        Some(Command::Copy(form)) => {
            commands.trigger(CopyLevel(hand.info().level.level.clone(), form))
        }
        _ => {}
    }
}

fn choose(
    source: On<ChooseLevel>,
    mut commands: Commands,
    hand: ActiveLevel,
    kept: Res<SuspendedLevel>,
    catalog: Res<Catalog>,
) {
    let in_hand = (!hand.is_solved()).then(|| hand.to_reopen());
    let begun = in_hand.into_iter().chain(kept.0.clone()).find(|ticket| ticket.source == source.0);
    let ticket = match (begun, catalog.level_of(&source.0).cloned()) {
        // Moves go from a draft back to its saved level, but not onto a board that has changed since.
        (Some(begun), Some(level))
            if begun.is_draft || begun.level.fingerprint == level.fingerprint =>
        {
            LevelToOpen { level, is_draft: false, ..begun }
        }
        (Some(begun), None) => begun,
        (_, Some(level)) => LevelToOpen::new(source.0.clone(), level),
        (None, None) => return,
    };
    commands.trigger(OpenLevel(ticket));
}

/// A broken save changes nothing here: the last good board stays in hand.
fn follow_file(_: On<Rescanned>, mut commands: Commands, hand: ActiveLevel, catalog: Res<Catalog>) {
    let LevelInfo { source, level: held, is_draft } = hand.info();
    // Unsaved work follows only where its draft does.
    let successor = catalog.successor(source).filter(|successor| successor.is_same || !is_draft);
    let new_source = successor.map_or_else(|| source.clone(), |successor| successor.source);
    let level = catalog.level_of(&new_source).filter(|_| !is_draft).unwrap_or(held);
    if new_source != *source || level.level != held.level {
        let ticket =
            LevelToOpen { source: new_source, level: Arc::clone(level), ..hand.to_reopen() };
        commands.trigger(UpdateLevel(ticket));
    }
}

/// Where the player is writing, what comes in is for that screen.
fn is_for_play(current: &CurrentRequest) -> bool {
    current.screen.input_mode != InputMode::Writing
}

fn play_received(
    received: On<LevelReceived>,
    mut commands: Commands,
    current: Res<CurrentRequest>,
    mut levels: ResMut<ReceivedLevels>,
) {
    if is_for_play(&current) {
        let source = levels.receive(&received.parsed);
        let level = PlayableLevel::new(received.parsed.level.clone());
        commands.trigger(OpenLevel(LevelToOpen::new(source, level)));
    }
}

fn play_opened(opened: On<FileOpened>, mut commands: Commands, current: Res<CurrentRequest>) {
    if is_for_play(&current) || !opened.is_alone {
        commands.trigger(ChooseLevel(opened.source.clone()));
    }
}
