//! The clue, which reveals a little more with each press: the author's words or a proved fact, then
//! the piece that matters, then a position on the way, and only then the hint.

mod shown;
mod text;

use bevy::{ecs::query::QueryData, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

pub(crate) use self::shown::ShownClue;
pub(super) use self::shown::{ClueStep, SolverClue};
use super::{
    PLAY,
    active_level::{ActiveLevel, LevelInfo},
    hint::{Hint, update_hint},
    session::{PlaySession, WinStatus},
    solver_query::SolverQuery,
};
use crate::{
    game::{
        controls::Command,
        input::command_on,
        schedule::{Turn, TurnStep},
        ui::UiLayer,
        world::{Depth, Drawing},
    },
    picture,
    solver::Answer,
};

/// Marks the drawing that shows a clue on the board.
#[derive(Component)]
struct ClueMarks;

/// The child of the active level on which clues are drawn.
pub(super) fn clue_marks() -> impl Bundle {
    (Drawing::bundle("Clue", Depth::OverRobot), ClueMarks)
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (
            reveal_more.run_if(command_on(PLAY, Command::Clue)).in_set(TurnStep::Command),
            remove_outdated_clue.after(update_hint).in_set(TurnStep::Hint),
        ),
    );
    app.add_systems(EguiPrimaryContextPass, draw_clue_marks.in_set(UiLayer::Board));
}

/// The components of the active level that the clue's systems work on.
#[derive(QueryData)]
#[query_data(mutable)]
struct ClueData {
    entity: Entity,
    info: &'static LevelInfo,
    win_status: &'static WinStatus,
    session: &'static mut PlaySession,
    hint: &'static mut Hint,
    shown: Option<&'static ShownClue>,
}

/// Shows the first step of a clue, or the next one. Each step is for the current position.
fn reveal_more(mut commands: Commands, mut level: Single<ClueData>, mut query: SolverQuery) {
    // The hint is the last step, and one more press hides it.
    if level.hint.is_on || level.win_status.is_solved() {
        level.hint.is_on = false;
        return;
    }
    if level.shown.is_some_and(ShownClue::is_last_step) {
        level.hint.is_on = true;
        return;
    }

    let position = level.session.position().clone();
    let is_authors_turn = level.shown.is_none() && level.info.level.clue().is_some();
    let next_step = query.answer_or_wait(&position, |solver| {
        // The author's clue does not wait for a search, and needs no solution to be known.
        if is_authors_turn && solver.query(&position) != Answer::DeadEnd {
            return Ok(Some(ShownClue::FromAuthor));
        }
        let clue = solver.query_clue(&position)?;
        Ok(clue.map(|clue| ShownClue::after(level.shown, clue, &level.session)))
    });
    match next_step {
        Some(Some(step)) => {
            commands.entity(level.entity).insert(step);
            level.session.mark_assisted();
        }
        // There is no solution from here. A nudge reports that.
        Some(None) => level.hint.nudge(position),
        None => {}
    }
}

fn remove_outdated_clue(mut commands: Commands, level: Single<ClueData>) {
    let Some(shown) = level.shown else { return };
    // A restart clears the session's mark of help, so it must hide the help too.
    let is_wanted =
        !level.hint.is_on && !level.win_status.is_solved() && level.session.is_assisted();
    let still_applies = match shown {
        ShownClue::FromAuthor => true,
        ShownClue::FromSolver(shown) => shown.still_applies(&level.session),
    };
    if !is_wanted || level.hint.is_dead_end || !still_applies {
        commands.entity(level.entity).remove::<ShownClue>();
    }
}

/// Draws the frame of step 2, or the ghost of step 3.
fn draw_clue_marks(
    active: ActiveLevel,
    shown: Option<Single<&ShownClue>>,
    mut marks: Single<&mut Drawing, With<ClueMarks>>,
) {
    let position = active.position();
    marks.set(|shapes| {
        let Some(ShownClue::FromSolver(SolverClue { step, clue, .. })) = shown.as_deref() else {
            return;
        };
        match step {
            ClueStep::Subject if let Some(subject) = clue.subject_in(position) => {
                picture::clue::draw_subject(subject, shapes);
            }
            ClueStep::Waypoint if let Some(trips) = clue.trips_from(position) => {
                picture::clue::draw_waypoint(clue.waypoint().pose, &trips, shapes);
            }
            _ => {}
        }
    });
}
