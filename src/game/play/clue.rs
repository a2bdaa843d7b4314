//! The graded clue: the trick, then the piece, then where it must go, and only then the ghost path.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    Hint, PLAY,
    active_level::LevelInfo,
    hint::{self, FURTHEST},
    level_solver::LevelSolver,
    rules::{PlaySession, WinStatus},
    solver_query::SolverQuery,
};
use crate::{
    game::{
        controls::Command,
        input::command_on,
        schedule::{Turn, TurnStep},
        ui::{Gui, UiLayer},
        world::{Depth, Drawing},
    },
    level::text::counted,
    picture,
    puzzle::{Position, Tile, Trick},
    solver::clue::{Clue, Idea, Subject, Target},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    Idea,
    Subject,
    Target,
}

/// On the level in hand: as much of a clue as the player has asked for.
#[derive(Component)]
pub(super) struct ShownClue {
    clue: Clue,
    grade: Grade,
    /// Where it was last found to hold.
    at: Position,
}

#[derive(Component)]
struct Marks;

pub(super) fn clue_marks() -> impl Bundle {
    (Drawing::at("Clue", Depth::OverRobot), Marks)
}

pub(super) fn plugin(app: &mut App) {
    let tell = tell_more.run_if(command_on(PLAY, Command::Clue)).in_set(TurnStep::Command);
    app.add_systems(Turn, (tell, keep_up.after(hint::hint).in_set(TurnStep::Hint)));
    app.add_systems(EguiPrimaryContextPass, mark.in_set(UiLayer::Board));
}

impl LevelSolver {
    fn clue(&self, stage: &LevelInfo, from: &Position) -> Option<Clue> {
        let way: Vec<_> = self.way(from).take(FURTHEST).collect();
        Clue::of(&stage.level.puzzle.board, &way, self.needs())
    }
}

fn tell_more(
    mut commands: Commands,
    level: Single<(Entity, &LevelInfo, &mut PlaySession, &mut Hint, &WinStatus)>,
    told: Option<Single<&ShownClue>>,
    mut consult: SolverQuery,
) {
    let (entity, stage, mut session, mut hint, verdict) = level.into_inner();
    // The ghost path is the last grade, and one more press puts it away.
    if hint.is_on || verdict.is_solved() {
        hint.is_on = false;
        return;
    }
    let at = session.position().clone();
    let Some(clue) =
        consult.about(&at, |guide| guide.ask_way(&at, 0).map(|_| guide.clue(stage, &at)))
    else {
        return;
    };
    let Some(clue) = clue else { return hint.nudge(at) };
    session.mark_assisted();
    // The grade goes on even if the clue has changed, or a wandering player would never get further.
    let grade = match told.map(|told| told.grade) {
        None => Grade::Idea,
        Some(Grade::Idea) => Grade::Subject,
        Some(Grade::Subject) => Grade::Target,
        Some(Grade::Target) => return hint.is_on = true,
    };
    commands.entity(entity).insert(ShownClue { clue, grade, at });
}

/// A clue lasts until it has been followed, or the crates have gone another way.
fn keep_up(
    mut commands: Commands,
    level: Single<(
        Entity,
        &mut ShownClue,
        &LevelInfo,
        &PlaySession,
        &Hint,
        &LevelSolver,
        &WinStatus,
    )>,
) {
    let (entity, mut told, stage, session, hint, guide, verdict) = level.into_inner();
    let (here, target) = (session.position(), told.clue.target);
    let clue = match here.layout == told.at.layout {
        true => Some(told.clue).filter(|_| target != Target::Robot(here.pose)),
        false => guide.clue(stage, here).filter(|clue| clue.target == target),
    };
    // A restart clears the mark of help, and so must put the help away.
    match clue.filter(|_| !hint.is_on && !verdict.is_solved() && session.is_assisted()) {
        Some(clue) => (told.clue, told.at) = (clue, here.clone()),
        None => {
            commands.entity(entity).remove::<ShownClue>();
        }
    }
}

fn mark(told: Option<Single<&ShownClue>>, mut marks: Single<&mut Drawing, With<Marks>>) {
    marks.set(|shapes| {
        let Some(&&ShownClue { clue, grade, .. }) = told.as_deref() else { return };
        if grade >= Grade::Subject {
            picture::clue::subject(clue.subject, shapes);
        }
        if grade >= Grade::Target {
            picture::clue::target(clue.target, shapes);
        }
    });
}

pub(super) fn clue_panel(gui: &Gui, ui: &mut Ui, &ShownClue { clue, grade, .. }: &ShownClue) {
    let (heading, idea) = words(clue.idea);
    let (detail, next) = match (grade, clue.subject, clue.target) {
        (Grade::Idea, ..) => (idea.as_str(), "what matters"),
        (Grade::Subject, Subject::Square(_), _) => {
            ("The framed square is the next to turn in.", "how")
        }
        (Grade::Subject, Subject::Tile(tile, _), _) => match tile {
            Tile::Crate => ("The framed crate is the one to move.", "where to"),
            Tile::Door => ("The framed door is the one to use.", "how"),
            Tile::Pit => ("The framed water is where to hang.", "how"),
            _ => ("The framed goal is the one to make for.", "how"),
        },
        (Grade::Target, _, Target::Crate(_)) => {
            ("Get the framed crate to the cross.", "the whole way")
        }
        (Grade::Target, _, Target::Robot(_)) => {
            ("Get the robot to lie as the ghost does.", "the whole way")
        }
    };
    gui.heading(ui, heading, gui.colours().accent_text);
    gui.secondary_text(ui, &format!("{detail} Another clue shows {next}."));
}

fn words(idea: Idea) -> (&'static str, String) {
    let (heading, words) = match idea {
        Idea::Turns(0) => ("No turn is needed", "Slides alone will do from here."),
        Idea::Turns(turns) => {
            return (
                "Look for room to turn",
                format!("The best way has {}.", counted(turns, "turn")),
            );
        }
        Idea::Trick(Trick::Overhang) => {
            ("Look for an overhang", "One end goes out over the water.")
        }
        Idea::Trick(Trick::Push) => ("Look for a push", "A slide moves a crate."),
        Idea::Trick(Trick::Swat) => ("Look for a swat", "A turn knocks a crate."),
        Idea::Trick(Trick::Double) => ("Look for a double", "One move shifts two crates."),
        Idea::Trick(Trick::Fill) => ("Look for a fill", "A crate goes into the water."),
        Idea::Trick(Trick::Hold) => {
            ("Look for a hold", "The robot uses a door while it is on a plate.")
        }
        Idea::Trick(Trick::Weight) => {
            ("Look for a weight", "Crates on the plates keep a door open.")
        }
        Idea::Trick(Trick::Prop) => ("Look for a prop", "A crate in a doorway keeps it open."),
    };
    (heading, words.into())
}
