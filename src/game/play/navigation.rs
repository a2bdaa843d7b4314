//! Decides which level to open: the next, the previous, one that the player has chosen, or one that
//! has been pasted or opened from a file.

use bevy::prelude::*;

use super::{
    PLAY,
    active_level::ActiveLevel,
    level_to_open::{LevelToOpen, SuspendedLevel},
    opening::OpenLevel,
    pack_note::{PACK_NOTE, begins_pack_with_note},
};
use crate::{
    game::{
        catalog::{Catalog, Daily, Generated, PlayableLevel, ReceivedLevels, Source},
        clock::Calendar,
        controls::Command,
        input::{CurrentRequest, any_command_on},
        notices::Notices,
        schedule::{InputMode, OpenScreen, Turn, TurnStep},
        sharing::{FileOpened, LevelReceived},
    },
    generator::Recipe,
};

/// Opens a level of the catalog, where the player left it.
#[derive(Event, Clone)]
pub(crate) struct ChooseLevel(pub Source);

/// The player has won the last level of a collection, and wants to continue.
#[derive(Event)]
pub(crate) struct CollectionFinished;

/// The player has finished a chapter, and wants to continue with the next one.
#[derive(Event)]
pub(crate) struct NextChapter {
    /// The level to go on with.
    pub level: Source,
}

/// Asks for a level to be generated and opened.
#[derive(Event, Clone, Copy)]
pub(crate) struct NextGeneratedLevel {
    pub recipe: Recipe,
    /// The day whose daily puzzle it is. `None` for an endless level.
    pub day: Option<Daily>,
}

impl NextGeneratedLevel {
    /// Asks for the daily puzzle of `day`.
    pub fn daily(day: Daily) -> Self {
        Self { recipe: day.recipe(), day: Some(day) }
    }

    /// Asks for the level after `generated`, or the one before it. Today's puzzle is followed by an
    /// endless level of the same kind.
    fn neighbour_of(generated: &Generated, forwards: bool, today: Daily) -> Self {
        let neighbouring_day = generated.day.and_then(|day| day.neighbour(forwards));
        if let Some(day) = neighbouring_day
            && day <= today
        {
            return Self::daily(day);
        }
        let seed = generated.recipe.seed;
        let seed = if forwards { seed.wrapping_add(1) } else { seed.wrapping_sub(1) };
        Self { recipe: Recipe { seed, ..generated.recipe }, day: None }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, go_to_neighbour.run_if(any_command_on(PLAY)).in_set(TurnStep::Command));
    app.add_observer(open_chosen_level);
    app.add_observer(open_received_level);
    app.add_observer(open_level_from_file);
}

/// Goes to the next or the previous level. If a level is suspended, both directions lead to it.
fn go_to_neighbour(
    mut commands: Commands,
    current: Res<CurrentRequest>,
    active: ActiveLevel,
    suspended: Res<SuspendedLevel>,
    catalog: Res<Catalog>,
    calendar: Res<Calendar>,
    mut notices: ResMut<Notices>,
) {
    let forwards = match current.command {
        Some(Command::Confirm) if active.is_solved() => true,
        Some(Command::NextLevel) => true,
        Some(Command::PreviousLevel) => false,
        _ => return,
    };
    let continues_after_win = current.command == Some(Command::Confirm);
    let source = &active.info().source;
    let neighbour = if continues_after_win {
        catalog.next_after_win(source)
    } else {
        catalog.neighbour(source, forwards)
    };
    if let Some(suspended) = &suspended.0 {
        commands.trigger(ChooseLevel(suspended.source.clone()));
    } else if let Source::Generated(generated) = source {
        let today = Daily::today(&calendar);
        commands.trigger(NextGeneratedLevel::neighbour_of(generated, forwards, today));
    } else if let Some(neighbour) = neighbour {
        let ends_chapter = catalog.is_in_other_chapter(source, neighbour);
        if continues_after_win && ends_chapter && active.has_finished_chapter() {
            commands.trigger(NextChapter { level: neighbour.clone() });
        } else {
            commands.trigger(ChooseLevel(neighbour.clone()));
        }
    } else if continues_after_win {
        commands.trigger(CollectionFinished);
    } else if forwards {
        notices.info(tr!("last-level"));
    } else {
        notices.info(tr!("first-level"));
    }
}

fn open_chosen_level(
    event: On<ChooseLevel>,
    mut commands: Commands,
    active: ActiveLevel,
    suspended: Res<SuspendedLevel>,
    catalog: Res<Catalog>,
) {
    let source = &event.0;
    let in_progress = level_in_progress(source, &active, &suspended);
    let Some(listed) = catalog.level_of(source).cloned() else {
        // The level is not in the catalog, so only the copy that is being played can be opened.
        if let Some(in_progress) = in_progress {
            commands.trigger(OpenLevel(in_progress));
        }
        return;
    };
    let shows_note =
        in_progress.is_none() && begins_pack_with_note(source, &active.info().source, &catalog);

    // Moves carry over from a draft to its saved level, but not to a board that has changed since.
    let to_open = if let Some(in_progress) = in_progress
        && (in_progress.is_draft || in_progress.level.fingerprint == listed.fingerprint)
    {
        LevelToOpen { level: listed, is_draft: false, ..in_progress }
    } else {
        LevelToOpen::new(source.clone(), listed)
    };
    commands.trigger(OpenLevel(to_open));
    if shows_note {
        commands.trigger(OpenScreen(PACK_NOTE));
    }
}

/// The level from `source` with its moves, if it is the unsolved active level or the suspended one.
fn level_in_progress(
    source: &Source,
    active: &ActiveLevel,
    suspended: &SuspendedLevel,
) -> Option<LevelToOpen> {
    if !active.is_solved() && active.info().source == *source {
        return Some(active.to_reopen());
    }
    suspended.0.as_ref().filter(|level| level.source == *source).cloned()
}

/// Stores a level that has been pasted or sent as a link, and opens it.
fn open_received_level(
    received: On<LevelReceived>,
    mut commands: Commands,
    current: Res<CurrentRequest>,
    mut received_levels: ResMut<ReceivedLevels>,
) {
    if screen_takes_incoming_levels(&current) {
        return;
    }
    let source = received_levels.receive(&received.parsed);
    let level = PlayableLevel::new(received.parsed.level.clone());
    commands.trigger(OpenLevel(LevelToOpen::new(source, level)));
}

/// Opens a level from the file or folder that the player has opened.
fn open_level_from_file(
    opened: On<FileOpened>,
    mut commands: Commands,
    current: Res<CurrentRequest>,
) {
    if opened.is_only_level && screen_takes_incoming_levels(&current) {
        return;
    }
    commands.trigger(ChooseLevel(opened.source.clone()));
}

/// Whether the player is on a screen for writing, such as the editor. Such a screen handles a
/// single incoming level itself.
fn screen_takes_incoming_levels(current: &CurrentRequest) -> bool {
    current.screen.input_mode == InputMode::Form
}
