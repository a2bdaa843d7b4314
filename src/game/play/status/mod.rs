//! Chooses the one thing that the play screen says under the board, if there is anything to say.

mod refusal;
mod win;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

pub(super) use self::refusal::{RefusalText, explain_refusal};
use self::{refusal::refusal_callout, win::WinSummary};
use super::{
    active_level::ActiveLevel,
    clue::ShownClue,
    hint::Hint,
    level_solver::LevelSolver,
    solver_query::{CancelSearch, PendingCommand},
};
use crate::{
    game::{
        analysis::{Analysis, summarise},
        catalog::NoAnswer,
        controls::Command,
        ui::{Button, Callout, Gui, Icon},
        world::LastRefusal,
    },
    solver::Answer,
};

/// The components of the active level that [`Status`] reads.
#[derive(QueryData)]
struct StatusData {
    hint: &'static Hint,
    clue: Option<&'static ShownClue>,
    last_refusal: &'static LastRefusal,
    solver: &'static LevelSolver,
    pending: &'static PendingCommand,
}

/// A system parameter that describes how the attempt at the active level stands.
#[derive(SystemParam)]
pub(super) struct Status<'w, 's> {
    active: ActiveLevel<'w, 's>,
    level: Single<'w, 's, StatusData>,
    win: WinSummary<'w, 's>,
    analysis: Res<'w, Analysis>,
}

impl Status<'_, '_> {
    /// Whether the player has switched the hint on.
    pub fn is_hint_on(&self) -> bool {
        self.level.hint.is_on
    }

    /// Whether a step of the clue is shown.
    pub fn is_clue_shown(&self) -> bool {
        self.level.clue.is_some()
    }

    /// The length of the best known solution, while par is not proved.
    pub fn best_known_length(&self) -> Option<u32> {
        self.level.solver.best_known_length()
    }

    /// The most urgent message. The checks below are in order of urgency.
    pub fn callout(&self, gui: &Gui) -> Option<Callout> {
        let StatusDataItem { hint, clue, last_refusal, solver, pending } = *self.level;
        let position = self.active.position();
        // If the player wants a hint and there is none, this is the reason.
        let why_no_hint =
            (hint.answer == Some(Answer::Unknown)).then(|| solver.why_unknown(position));

        if pending.0.is_some() || why_no_hint == Some(NoAnswer::Searching) {
            return Some(self.searching(gui));
        }
        if self.active.is_solved() {
            return self.win.callout(gui);
        }
        if hint.is_dead_end && self.active.info().level.par() != Ok(None) {
            return Some(self.dead_end(gui));
        }
        if let Some(refusal) = last_refusal.0 {
            return Some(refusal_callout(gui, refusal));
        }
        if self.active.info().level.par() == Ok(None) {
            return Some(Callout {
                heading: tr!("unsolvable"),
                colour: Some(gui.colours().bad),
                text: summarise(&self.analysis),
                ..default()
            });
        }
        if !hint.path.is_empty() {
            return Some(self.hint(gui));
        }
        if let Some(clue) = clue {
            return Some(clue.callout(gui, &self.active));
        }
        why_no_hint.map(|_| self.no_solution_found(gui))
    }

    fn searching(&self, gui: &Gui) -> Callout {
        let solver = self.level.solver;
        let progress = Some(solver.progress());
        if self.level.pending.0.is_none() && solver.is_probably_dead_end(self.active.position()) {
            return Callout {
                heading: tr!("no-solution-yet"),
                colour: Some(gui.colours().gold),
                progress,
                buttons: vec![gui.button_for(tr!("back-to-known-solution"), Command::BackOut)],
                ..default()
            };
        }
        let cancel = Button::new(tr!("cancel"), "", CancelSearch);
        Callout { heading: tr!("searching"), progress, buttons: vec![cancel], ..default() }
    }

    /// Reports a dead end. The report is stronger if the player has asked for help.
    fn dead_end(&self, gui: &Gui) -> Callout {
        let back_out = gui.button_for(Command::BackOut.label(), Command::BackOut);
        if self.level.hint.answer.is_some() {
            return Callout {
                heading: tr!("dead-end"),
                colour: Some(gui.colours().bad),
                buttons: vec![back_out.primary()],
                ..default()
            };
        }
        Callout {
            heading: tr!("dead-end-unasked"),
            text: tr!("dead-end-unasked-explanation"),
            buttons: vec![back_out],
            ..default()
        }
    }

    /// Shows the next moves of the hint or the nudge, and whether par can still be reached.
    fn hint(&self, gui: &Gui) -> Callout {
        let hint = self.level.hint;
        let moves = hint.moves().take(Callout::MAX_MOVES).collect();
        if !hint.is_on {
            let heading = hint.moves().map(|step| Command::Move(step).label()).collect();
            return Callout { heading, moves, ..default() };
        }

        let to_go = hint.answer.and_then(Answer::moves).unwrap_or_default();
        let is_exact = hint.answer.is_some_and(Answer::is_proved);
        let heading = if is_exact {
            tr!("hint-to-go", count = to_go)
        } else {
            tr!("hint-at-most", count = to_go)
        };
        let total = self.active.session().move_count() + to_go;
        let text = match self.active.known_par() {
            Some(par) if is_exact && total > par => tr!("hint-over-par", count = total - par),
            _ => String::new(),
        };
        let ghost = gui.button_for(Command::WatchGhost.label(), Command::WatchGhost);
        let colour = Some(gui.colours().accent_text);
        Callout {
            heading,
            colour,
            text,
            moves,
            buttons: vec![ghost.with_icon(Icon::Play)],
            ..default()
        }
    }

    /// Says that the search has found no solution from here, and no proof that there is none.
    fn no_solution_found(&self, gui: &Gui) -> Callout {
        let mut callout = Callout {
            heading: tr!("no-solution"),
            colour: Some(gui.colours().gold),
            text: tr!("no-solution-from-start"),
            ..default()
        };
        let is_solvable_from_start =
            self.best_known_length().is_some() || self.active.known_par().is_some();
        if is_solvable_from_start {
            callout.text = tr!("no-solution-from-here");
            callout.buttons.push(gui.button_for(tr!("back-to-known-solution"), Command::BackOut));
        }
        callout
    }
}
