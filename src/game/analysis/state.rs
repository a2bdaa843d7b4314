//! The [`Analysis`] resource: which level is analysed, how far that has come, and what is shown.

use std::{collections::HashMap, mem, path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    results::{BoardResults, WithoutTrick},
    tasks::{AnalysisOutput, AnalysisTask, ToggleCells, next_par_task, next_task},
};
use crate::{
    Level, Move,
    game::{
        catalog::{MovesToGo, NoAnswer},
        clock::Clock,
        search_runner::SearchRunner,
    },
    level::SolutionError,
    puzzle::{Puzzle, Transition, Trick, Tricks},
    solver::Measures,
};

/// The measures from before an edit stay for this many seconds, so that they do not flicker while
/// the author paints.
const STALE_MEASURES_SECONDS: f64 = 0.3;

/// Identifies a level across changes to its board.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    #[default]
    None,
    /// The editor's draft with this id.
    Draft(u64),
    /// A level that is being played.
    Played { file: Option<PathBuf>, title: String },
}

/// The analysis of the level that an author is looking at.
#[derive(Resource, Default)]
pub(crate) struct Analysis {
    subject: Subject,
    /// `None` until a level is first followed.
    pub(super) results: Option<BoardResults>,
    stale: Option<StaleMeasures>,
    /// The moves of the level's own `solution`, or why they do not win. `None` if it has none.
    pub(super) own_solution: Option<Result<Vec<Move>, SolutionError>>,
    /// The tricks that the author has ticked for each level. They last until the game closes.
    intended: HashMap<Subject, Tricks>,
    /// The cells for which the toggles have been computed.
    toggled_cells: Option<ToggleCells>,
    /// How many moves of the shown path the board has played.
    step: usize,
    /// Whether the author has switched the ghost's path off.
    pub hides_path: bool,
    /// Whether a screen has called [`Self::follow`] in this frame.
    is_followed: bool,
    runner: SearchRunner<AnalysisTask, AnalysisOutput>,
}

/// The measures of the board as it was before the last edit.
struct StaleMeasures {
    measures: Measures,
    /// The clock's time after which they are no longer shown.
    expires_at: f64,
}

/// The moves that the ghost's path and the slider show.
#[derive(Default)]
pub(crate) struct ShownPath {
    pub moves: Arc<[Transition]>,
    /// The intended trick that these moves do without, if there is one.
    pub avoided: Option<Trick>,
}

/// Running the analysis.
impl Analysis {
    /// Makes `level` the one that is analysed. If its board is new, the analysis starts again.
    pub fn follow(&mut self, subject: Subject, level: &Level, now: f64) {
        self.is_followed = true;
        self.own_solution = level.check_solution();
        if self.puzzle() != Some(&level.puzzle) {
            let old = self.results.replace(BoardResults::new(&level.puzzle));
            // An old "no way through" would mislead the author who has just opened one.
            let measures = old.and_then(|old| old.measures).filter(|old| !old.is_unsolvable());
            if let Some(measures) = measures {
                self.stale =
                    Some(StaleMeasures { measures, expires_at: now + STALE_MEASURES_SECONDS });
            }
            self.toggled_cells = None;
            self.step = 0;
            self.runner.stop();
        }
        if subject != self.subject {
            self.subject = subject;
            self.stale = None;
            self.step = 0;
        }
        self.stale.take_if(|stale| now > stale.expires_at);
    }

    /// Searches for a part of this frame. On a small board every search ends at once, so the frame
    /// of an edit already shows all results.
    pub fn run(&mut self, wanted_toggles: Option<ToggleCells>, clock: &mut Clock) {
        let intended = self.intended();
        let Some(results) = &mut self.results else { return };
        if wanted_toggles != self.toggled_cells {
            results.toggles.clear();
            self.toggled_cells = None;
        }
        loop {
            let missing_toggles = wanted_toggles.filter(|_| self.toggled_cells.is_none());
            let task = next_task(results, intended, missing_toggles);
            self.runner.switch_to(task, |task| task.prepare(results));
            let Some(output) = self.runner.run_for_a_frame(clock) else { return };
            if matches!(output, AnalysisOutput::Toggles(_)) {
                self.toggled_cells = wanted_toggles;
            }
            output.store_in(results);
        }
    }

    /// Whether a search is under way.
    pub fn is_busy(&self) -> bool {
        self.runner.task().is_some()
    }

    pub(super) fn stop_unless_followed(&mut self) {
        if !mem::take(&mut self.is_followed) {
            self.runner.stop();
        }
    }
}

/// Reading the results.
impl Analysis {
    /// The board that is analysed.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.results.as_ref()?.puzzle)
    }

    /// The measures of the current board, once there are any.
    pub fn current_measures(&self) -> Option<&Measures> {
        self.results.as_ref()?.measures.as_ref()
    }

    /// The measures for the card. Just after an edit, they may be the old ones.
    pub(super) fn measures_to_show(&self) -> Option<&Measures> {
        let stale = self.stale.as_ref().map(|stale| &stale.measures);
        self.current_measures().or(stale)
    }

    /// The board's par, or the reason why it is not proved.
    pub fn par(&self) -> MovesToGo {
        let Some(results) = &self.results else { return Err(NoAnswer::Searching) };
        match &results.measures {
            Some(measures) if measures.at_most.is_none() => Ok(measures.par),
            _ if next_par_task(results).is_some() => Err(NoAnswer::Searching),
            _ => Err(NoAnswer::TooBig),
        }
    }

    /// How far the search for par has come, from 0 to 1, while it runs on a board with pieces.
    pub(super) fn progress(&self) -> Option<f32> {
        let is_running_round = self.runner.task() == Some(&AnalysisTask::Round);
        is_running_round.then(|| self.runner.progress())
    }

    /// The tricks that the author has ticked.
    pub(super) fn intended(&self) -> Tricks {
        self.intended.get(&self.subject).copied().unwrap_or_default()
    }

    /// Ticks `trick`, or takes its tick away.
    pub(super) fn toggle_intended(&mut self, trick: Trick) {
        let intended = self.intended.entry(self.subject.clone()).or_default();
        if intended.contains(trick) {
            *intended = intended.without(Tricks::of(&[trick]));
        } else {
            intended.insert(trick);
        }
        self.step = 0;
    }

    /// A solution that avoids an intended trick if there is one, and otherwise the ghost's path.
    pub fn shown_path(&self) -> ShownPath {
        let Some(results) = &self.results else { return ShownPath::default() };
        for trick in self.intended().iter() {
            if let Some(WithoutTrick::Solution(moves)) = results.without(trick) {
                return ShownPath { moves: Arc::clone(moves), avoided: Some(trick) };
            }
        }
        let moves = results.measures.as_ref().map(|measures| Arc::clone(&measures.path));
        ShownPath { moves: moves.unwrap_or_default(), avoided: None }
    }

    /// How many moves of the shown path the board has played.
    pub fn step(&self) -> usize {
        self.step.min(self.shown_path().moves.len())
    }

    /// Puts the board at `step` of the shown path, or at its end.
    pub fn seek(&mut self, step: usize) {
        self.step = step.min(self.shown_path().moves.len());
    }
}
