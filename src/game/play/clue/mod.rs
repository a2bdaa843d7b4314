//! The clue, which reveals a little more with each press: the author's words if there are any, then
//! the trick, then the piece, then where it must go, and only then the hint's ghost path.

mod shown;
mod text;

use bevy::{ecs::query::QueryData, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

pub(super) use self::shown::ShownClue;
use self::shown::{ClueGrade, GradedClue};
use super::{
    PLAY,
    active_level::LevelInfo,
    hint::{Hint, update_hint},
    level_solver::{LevelSolver, MAX_PATH_MOVES},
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
    puzzle::{Board, Position},
    solver::clue::{Clue, ClueTarget},
};

/// Marks the drawing that shows a clue's subject and target on the board.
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
            update_or_remove_clue.after(update_hint).in_set(TurnStep::Hint),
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
    shown: Option<&'static mut ShownClue>,
}

/// Shows the first grade of a clue, or the next one.
fn reveal_more(mut commands: Commands, mut level: Single<ClueData>, mut query: SolverQuery) {
    // The ghost path comes after the last grade, and one more press hides it.
    if level.hint.is_on || level.win_status.is_solved() {
        level.hint.is_on = false;
        return;
    }
    if level.shown.is_none()
        && let Some(text) = level.info.level.clue()
    {
        commands.entity(level.entity).insert(ShownClue::FromAuthor(text.into()));
        level.session.mark_assisted();
        return;
    }

    let board = &level.info.level.puzzle.board;
    let position = level.session.position().clone();
    let answer = query.answer_or_wait(&position, |solver| {
        let path = solver.query_path(&position)?;
        Ok(Clue::from_solution(board, &path, solver.needed_tricks()))
    });
    let Some(clue) = answer else { return };
    let Some(clue) = clue else {
        // There is no solution from here. A nudge reports that.
        level.hint.nudge(position);
        return;
    };
    level.session.mark_assisted();

    // The grade goes up even if the clue has changed, or a wandering player would be stuck.
    let next_grade = match level.shown.as_deref() {
        None | Some(ShownClue::FromAuthor(_)) => Some(ClueGrade::Idea),
        Some(ShownClue::FromSolver(shown)) => shown.grade.next(),
    };
    if let Some(grade) = next_grade {
        let graded = GradedClue { clue, grade, checked_at: position };
        commands.entity(level.entity).insert(ShownClue::FromSolver(graded));
    } else {
        level.hint.is_on = true;
    }
}

/// Keeps the clue up to date as the player moves, and removes it once it no longer applies.
fn update_or_remove_clue(
    mut commands: Commands,
    level: Single<ClueData>,
    solver: Single<&LevelSolver>,
) {
    let level = level.into_inner();
    let Some(mut shown) = level.shown else { return };
    let position = level.session.position();

    // A restart clears the session's mark of help, so it must hide the help too.
    let is_wanted =
        !level.hint.is_on && !level.win_status.is_solved() && level.session.is_assisted();
    if !is_wanted {
        commands.entity(level.entity).remove::<ShownClue>();
        return;
    }

    // The author's clue is about the whole level, so no move ends it.
    let ShownClue::FromSolver(shown) = &mut *shown else { return };
    if let Some(clue) = continued_clue(shown, position, &level.info.level.puzzle.board, &solver) {
        shown.clue = clue;
        shown.checked_at = position.clone();
    } else {
        commands.entity(level.entity).remove::<ShownClue>();
    }
}

/// The shown clue as it applies in `position`. `None` if the player has reached its target, or has
/// moved the crates so that the solution has another target.
fn continued_clue(
    shown: &GradedClue,
    position: &Position,
    board: &Board,
    solver: &LevelSolver,
) -> Option<Clue> {
    let target = shown.clue.target;
    if position.layout == shown.checked_at.layout {
        let has_reached_target = target == ClueTarget::Robot(position.pose);
        return if has_reached_target { None } else { Some(shown.clue) };
    }
    let path: Vec<_> = solver.hint_path(position).take(MAX_PATH_MOVES).collect();
    Clue::from_solution(board, &path, solver.needed_tricks()).filter(|clue| clue.target == target)
}

/// Draws the clue's subject and target on the board, as far as they are revealed.
fn draw_clue_marks(
    shown: Option<Single<&ShownClue>>,
    mut marks: Single<&mut Drawing, With<ClueMarks>>,
) {
    marks.set(|shapes| {
        let Some(ShownClue::FromSolver(shown)) = shown.as_deref().copied() else { return };
        if shown.grade >= ClueGrade::Subject {
            picture::clue::draw_subject(shown.clue.subject, shapes);
        }
        if shown.grade >= ClueGrade::Target {
            picture::clue::draw_target(shown.clue.target, shapes);
        }
    });
}
