//! The systems that change the session. They apply the library's rules and hold none of their own.

use bevy::prelude::*;

use super::{PLAY, Robot, Stage, stage::Grid};
use crate::{
    game::{
        catalog::{Progress, Record},
        controls::Command,
        input::{Current, meant_for},
        notices::Notices,
        schedule::{Step, Turn},
        world::{BoardCamera, Outcome},
    },
    puzzle::{Refusal, Transition},
};

/// What a move that was asked for would do, until that has been taken up.
#[derive(Component, Default)]
pub(super) struct Intent(Option<Result<Transition, Refusal>>);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        history.in_set(Step::Command),
        movement.in_set(Step::Movement),
        collision.in_set(Step::Collision),
    );
    app.add_systems(Turn, systems.run_if(meant_for(PLAY)));
    // On any screen, since moves that are replayed on a changed board may win it.
    app.add_systems(Turn, win.in_set(Step::Win)).add_systems(PostStartup, win);
}

fn history(
    current: Res<Current>,
    mut robot: Single<&mut Robot>,
    grid: Single<&Grid>,
    mut outcomes: MessageWriter<Outcome>,
    mut notices: ResMut<Notices>,
    mut camera: ResMut<BoardCamera>,
) {
    camera.is_following |= matches!(
        current.command,
        Some(Command::Move(_) | Command::Undo | Command::Redo | Command::Restart)
    );
    let change = match current.command {
        Some(Command::Undo) => robot.session.undo(),
        Some(Command::Redo) => robot.session.redo(),
        Some(Command::Restart) => robot.session.restart(),
        Some(Command::Rewind) => {
            let Some(good_moves) = robot
                .session
                .moves_before_par_was_lost(|position| grid.distances.moves_to_go(position.pose))
            else {
                // That no move was wasted is a part of the solution too.
                if !robot.is_solved && robot.session.move_count() > 0 {
                    robot.session.mark_assisted();
                }
                return notices.tell("No move has lost par.");
            };
            // It gives away that the moves so far are right.
            robot.session.mark_assisted();
            Some(robot.session.rewind_to(good_moves))
        }
        _ => return,
    };
    robot.refusal = None;
    outcomes.write_batch(change.map(Outcome::Changed));
}

/// Asks the rules what the slide or turn does.
fn movement(current: Res<Current>, robot: Single<(&Robot, &mut Intent)>, grid: Single<&Grid>) {
    let (robot, mut intent) = robot.into_inner();
    if let Some(Command::Move(step)) = current.command
        && !robot.is_solved
    {
        intent.0 = Some(grid.board.step(robot.session.position(), step));
    }
}

/// Makes the move if nothing was in its way, and else keeps what was.
fn collision(robot: Single<(&mut Robot, &mut Intent)>, mut outcomes: MessageWriter<Outcome>) {
    let (mut robot, mut intent) = robot.into_inner();
    let Some(answer) = intent.0.take() else { return };
    robot.refusal = answer.as_ref().err().copied();
    outcomes.write(
        answer.map_or_else(Outcome::Refused, |made| Outcome::Changed(robot.session.advance(made))),
    );
}

pub(super) fn win(
    mut robot: Single<&mut Robot>,
    grid: Single<&Grid>,
    stage: Res<Stage>,
    mut progress: ResMut<Progress>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let is_solved = grid.board.is_won(robot.session.position().pose);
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
