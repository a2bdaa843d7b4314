//! The systems that change the session. They apply the library's rules and hold none of their own.

use bevy::prelude::*;

use super::stage::{Grid, Robot, Stage};
use crate::{
    Cell, Pose,
    game::{
        input::Command,
        screens::Screen,
        store::{Progress, Record},
        turn::{Current, Step, Turn, meant_for},
        ui::Notices,
    },
    puzzle::Sweep,
};

/// A move that has been asked for, and not yet held against the walls.
#[derive(Component, Default)]
pub(super) struct Intent(Option<Sweep>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub sweep: Sweep,
    pub by: Cell,
}

/// What has happened to the robot, for animation and sound to catch up with.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Moved {
        from: Pose,
        to: Pose,
    },
    Refused(Refusal),
    /// By undo, restart or rewind.
    WentBack {
        from: Pose,
        to: Pose,
    },
    Won,
}

pub(super) fn plugin(app: &mut App) {
    let systems = (
        history.in_set(Step::Command),
        movement.in_set(Step::Movement),
        collision.in_set(Step::Collision),
    );
    app.add_message::<Outcome>().add_systems(Turn, systems.run_if(meant_for(Screen::Play)));
    // On any screen, since moves that are replayed on a changed board may win it.
    app.add_systems(Turn, win.in_set(Step::Win)).add_systems(PostStartup, win);
}

fn history(
    current: Res<Current>,
    mut robot: Single<&mut Robot>,
    grid: Single<&Grid>,
    mut outcomes: MessageWriter<Outcome>,
    mut notices: ResMut<Notices>,
) {
    let from = robot.session.pose();
    let has_changed = match current.command() {
        Some(Command::Undo) => robot.session.undo(),
        Some(Command::Redo) => robot.session.redo(),
        Some(Command::Restart) => robot.session.restart(),
        Some(Command::Rewind) => {
            let Some(good_moves) = robot.moves_before_par_was_lost(&grid) else {
                // That no move was wasted is a part of the solution too.
                if !robot.is_solved && robot.session.move_count() > 0 {
                    robot.session.mark_assisted();
                }
                return notices.tell("No move has lost par.");
            };
            robot.session.rewind_to(good_moves);
            // It gives away that the moves so far are right.
            robot.session.mark_assisted();
            true
        }
        _ => return,
    };
    robot.refusal = None;
    let to = robot.session.pose();
    if has_changed {
        let is_forward = current.command() == Some(Command::Redo);
        outcomes.write(if is_forward {
            Outcome::Moved { from, to }
        } else {
            Outcome::WentBack { from, to }
        });
    }
}

/// Where the slide or turn leads, and which cells it passes over.
fn movement(current: Res<Current>, robot: Single<(&Robot, &mut Intent)>) {
    let (robot, mut intent) = robot.into_inner();
    if let Some(Command::Move(step)) = current.command()
        && !robot.is_solved
    {
        intent.0 = Some(Sweep::new(robot.session.pose(), step));
    }
}

/// Makes the move if the walls leave its cells free, and else reports the cell.
fn collision(
    robot: Single<(&mut Robot, &mut Intent)>,
    grid: Single<&Grid>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let (mut robot, mut intent) = robot.into_inner();
    let Some(sweep) = intent.0.take() else { return };
    robot.refusal = grid.board.admit(sweep).err().map(|blocked| Refusal { sweep, by: blocked.by });
    outcomes.write(match robot.refusal {
        Some(refusal) => Outcome::Refused(refusal),
        None => {
            robot.session.advance(sweep.step);
            Outcome::Moved { from: sweep.from, to: sweep.to }
        }
    });
}

pub(super) fn win(
    mut robot: Single<&mut Robot>,
    grid: Single<&Grid>,
    stage: Res<Stage>,
    mut progress: ResMut<Progress>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let is_solved = grid.board.is_won(robot.session.pose());
    let is_replayed = !robot.is_live;
    if is_replayed {
        robot.is_live = true;
    }
    if is_solved == robot.is_solved {
        return;
    }
    robot.is_solved = is_solved;
    if is_solved {
        let record = Record::new(robot.session.moves(), robot.session.is_assisted());
        let was_unaided = |best: &Record| !best.assisted && best.moves().eq(record.moves());
        robot.won_with_help = record.assisted
            && !(is_replayed && progress.best(&stage.level).is_some_and(was_unaided));
        if progress.is_beaten(&stage.level.fingerprint, &record) {
            progress.offer(stage.level.fingerprint.clone(), record);
        }
        if !is_replayed {
            outcomes.write(Outcome::Won);
        }
    }
}

impl Robot {
    /// How many moves were played before the first that brought the robot no nearer to a goal.
    pub(super) fn moves_before_par_was_lost(&self, grid: &Grid) -> Option<usize> {
        let to_go = || self.session.poses().map(|pose| grid.distances.moves_to_go(pose));
        to_go().zip(to_go().skip(1)).position(|(before, after)| before.is_some() && after >= before)
    }
}
