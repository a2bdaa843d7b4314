//! The systems that change a level's session, on however many levels there are. They apply the
//! library's rules and hold none of their own.

use bevy::prelude::*;

use super::{PLAY, active_level::LevelInfo};
use crate::{
    Move,
    game::{
        catalog::{Progress, Record},
        controls::Command,
        input::{CurrentRequest, any_command_on},
        schedule::{Turn, TurnStep},
        world::{BoardCamera, Grid, LastRefusal, LevelEvent, LevelEventKind},
    },
    picture::Clip,
    puzzle::Session,
};

/// On a level that is being played, by a person or by a script.
#[derive(Component, Deref, DerefMut)]
#[require(Intent, ProposedMove, WinStatus)]
pub(super) struct PlaySession(pub Session);

/// What is asked of a level in this turn.
#[derive(Component, Default)]
pub(super) struct Intent(pub Option<Command>);

/// The move that waits for the rules in this turn.
#[derive(Component, Default)]
struct ProposedMove(Option<Move>);

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) enum WinStatus {
    /// The moves that the level was spawned with have not been looked at yet.
    #[default]
    Pending,
    Open,
    Won {
        with_help: bool,
    },
}

impl WinStatus {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Won { .. })
    }
}

/// On a level whose replayed moves had won it without help.
#[derive(Component)]
pub(super) struct WonUnaided;

/// The player has just won the level in hand, and not by moves that were replayed.
#[derive(Event)]
pub(super) struct PlayerWon;

/// The level in hand has got its first record.
#[derive(Event)]
pub(super) struct FirstWin;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (
            steer.run_if(any_command_on(PLAY)).in_set(TurnStep::Command),
            movement.in_set(TurnStep::Movement),
            collision.in_set(TurnStep::Collision),
            win.in_set(TurnStep::Win),
        ),
    );
    // Moves that are replayed on a changed board may win it before any key is pressed.
    app.add_systems(PostStartup, win);
}

/// The player's commands are for the level in hand.
fn steer(
    current: Res<CurrentRequest>,
    mut intent: Single<&mut Intent, With<LevelInfo>>,
    mut camera: ResMut<BoardCamera>,
) {
    if let Some(Command::Move(_) | Command::Undo | Command::Redo | Command::Restart) =
        current.command
    {
        (intent.0, camera.is_following) = (current.command, true);
    }
}

/// Proposes the move that is asked for. Undo, redo and restart need no rules, and happen here.
fn movement(
    levels: Query<(Entity, &mut Intent, &mut PlaySession, &mut ProposedMove, &WinStatus)>,
    mut outcomes: MessageWriter<LevelEvent>,
) {
    for (level, mut intent, mut session, mut proposed, verdict) in levels {
        let change = match intent.0.take() {
            Some(Command::Move(step)) if !verdict.is_solved() => {
                proposed.0 = Some(step);
                None
            }
            Some(Command::Undo) => session.undo(),
            Some(Command::Redo) => session.redo(),
            Some(Command::Restart) => session.restart(),
            _ => None,
        };
        if let Some(change) = change {
            outcomes.write(LevelEvent { level, kind: LevelEventKind::Acted(Clip::Change(change)) });
        }
    }
}

/// Puts the proposed move to the rules. If they accept it, the session takes it. If they refuse it,
/// the robot bumps, and the reason stays in sight until it next moves.
fn collision(
    levels: Query<(Entity, &mut ProposedMove, &mut PlaySession, &mut LastRefusal, &Grid)>,
    mut outcomes: MessageWriter<LevelEvent>,
) {
    for (level, mut proposed, mut session, mut last_refusal, grid) in levels {
        let Some(step) = proposed.0.take() else {
            if session.is_changed() {
                last_refusal.0 = None;
            }
            continue;
        };
        let answer = grid.board.step(session.position(), step);
        last_refusal.0 = answer.as_ref().err().copied();
        let act = match answer {
            Ok(made) => Clip::Change(session.advance(made)),
            Err(refusal) => Clip::Bump(session.position().clone(), refusal),
        };
        outcomes.write(LevelEvent { level, kind: LevelEventKind::Acted(act) });
    }
}

/// Notices a win, and if it is the player's, offers a record.
pub(super) fn win(
    mut commands: Commands,
    levels: Query<(Entity, &mut WinStatus, &PlaySession, &Grid, Option<&LevelInfo>)>,
    won_unaided: Query<(), With<WonUnaided>>,
    mut progress: ResMut<Progress>,
    mut outcomes: MessageWriter<LevelEvent>,
) {
    for (level, mut verdict, session, grid, stage) in levels {
        if !grid.board.is_won(session.position().pose) {
            *verdict = WinStatus::Open;
            continue;
        }
        if verdict.is_solved() {
            continue;
        }
        let (record, is_replayed) =
            (Record::new(session.moves(), session.is_assisted()), *verdict == WinStatus::Pending);
        // A stored session may have been marked after its win, which the record then tells.
        let best = stage.and_then(|stage| progress.best(&stage.level)).filter(|_| is_replayed);
        let is_unaided_record =
            best.is_some_and(|best| !best.assisted && best.moves().eq(record.moves()));
        let was_unaided = is_unaided_record || is_replayed && won_unaided.contains(level);
        if stage.is_some() && !is_replayed {
            commands.trigger(PlayerWon);
        }
        *verdict = WinStatus::Won { with_help: record.assisted && !was_unaided };
        if let Some(stage) =
            stage.filter(|stage| progress.is_beaten(&stage.level.fingerprint, &record))
        {
            if progress.best(&stage.level).is_none() && !is_replayed {
                commands.trigger(FirstWin);
            }
            progress.record_if_better(stage.level.fingerprint.clone(), record);
        }
        outcomes
            .write_batch((!is_replayed).then_some(LevelEvent { level, kind: LevelEventKind::Won }));
    }
}
