//! What the editor knows about the board, worked out a slice a frame.

mod tasks;

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use self::tasks::{Found, Task, ToggleCells};
use super::{EDITOR, Editor, edit::Edit};
use crate::{
    Cell,
    game::{
        catalog::{MovesToGo, NoAnswer},
        clock::Clock,
        input::InputQueue,
        notices::Notices,
        schedule::{Phase, Screens},
    },
    job::Job,
    puzzle::Puzzle,
    solver::{Measures, SearchProgress, Solver},
};

/// Up to this many cells, toggling is tried on all of them; past it, under the cursor alone.
const ALL_TOGGLES_AREA: usize = 64 * 64;
/// The figures of the board before an edit stay for so many seconds, so that they do not flicker
/// while painting.
const OLD_FIGURES_TIME: f64 = 0.3;

type Toggles = HashMap<Cell, Option<u32>>;

#[derive(Resource, Default)]
pub(crate) struct Analysis {
    /// When the board changes, all else begins again.
    subject: Option<Subject>,
    measures: Option<Measures>,
    /// The measures of the board before, and the time until which they may be shown.
    old: Option<(Measures, f64)>,
    has_lessons: bool,
    has_counts: bool,
    /// Par as it would be with each cell changed between wall and floor.
    pub(super) toggles: Toggles,
    toggled: Option<ToggleCells>,
    /// The seed of the search for a harder level, while one is wanted.
    harder_seed: Option<u64>,
    harder_requests: u64,
    /// What `job` is doing.
    task: Option<Task>,
    job: Job<Found>,
    progress: SearchProgress,
}

struct Subject {
    puzzle: Arc<Puzzle>,
    solver: Solver,
}

impl Analysis {
    /// The measures of the board as it is.
    pub fn current_measures(&self) -> Option<&Measures> {
        self.measures.as_ref()
    }

    /// The measures to take the large figures from, which may be a moment old.
    pub(super) fn figures(&self) -> Option<&Measures> {
        self.current_measures().or(self.old.as_ref().map(|(measures, _)| measures))
    }

    pub fn par(&self) -> MovesToGo {
        match self.current_measures() {
            Some(measures) if measures.at_most.is_none() => Ok(measures.par),
            _ if self.next_par_task().is_some() || self.subject.is_none() => {
                Err(NoAnswer::Searching)
            }
            _ => Err(NoAnswer::TooBig),
        }
    }

    /// How far the search for par has come, from 0 to 1, while it runs among pieces.
    pub(super) fn progress(&self) -> Option<f32> {
        (self.task == Some(Task::Round)).then(|| self.progress.after(self.job.work_done()))
    }

    pub(super) fn is_learning(&self) -> bool {
        !self.has_lessons
    }

    pub(super) fn is_improving(&self) -> bool {
        self.harder_seed.is_some()
    }

    fn keep_up_with(&mut self, puzzle: &Puzzle, now: f64) {
        if self.subject.as_ref().is_none_or(|known| *known.puzzle != *puzzle) {
            let solver = Solver::for_puzzle(puzzle);
            let old = self.measures.take().map(|measures| (measures, now + OLD_FIGURES_TIME));
            *self = Self {
                subject: Some(Subject { puzzle: Arc::new(puzzle.clone()), solver }),
                old: old.or(self.old.take()),
                harder_requests: self.harder_requests,
                ..default()
            };
        }
        self.old.take_if(|&mut (_, until)| now > until);
    }
}

/// Looks for a few walls that make the level harder, or stops looking.
#[derive(Event, Clone)]
pub(super) struct MakeHarder;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_observer(begin_improving);
    app.add_systems(Update, analyse.in_set(Phase::Follow));
}

fn begin_improving(
    _: On<MakeHarder>,
    editor: Res<Editor>,
    clock: Res<Clock>,
    mut analysis: ResMut<Analysis>,
) {
    analysis.keep_up_with(&editor.draft.level.puzzle, clock.now);
    if analysis.harder_seed.take().is_none() {
        analysis.harder_requests += 1;
        analysis.harder_seed = Some(analysis.harder_requests);
    }
}

fn analyse(
    mut analysis: ResMut<Analysis>,
    editor: Res<Editor>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut inputs: ResMut<InputQueue>,
    mut notices: ResMut<Notices>,
) {
    if screens.visible() != EDITOR {
        return analysis.switch_to(None);
    }
    let puzzle = &editor.draft.level.puzzle;
    analysis.keep_up_with(puzzle, clock.now);
    // Its edit would be made behind the card that is open.
    if analysis.is_improving() && screens.top() != EDITOR {
        return;
    }
    let is_small = puzzle.board.area() <= ALL_TOGGLES_AREA;
    let cells = if is_small { ToggleCells::All } else { ToggleCells::One(editor.cursor) };
    // On a small board every task ends at once, and all is shown in the frame of the edit.
    loop {
        let task = analysis.most_urgent(editor.shows_toggles.then_some(cells));
        analysis.switch_to(task);
        let Some(found) = clock.run_job(&mut analysis.job) else { break };
        analysis.task = None;
        match found {
            Found::Walls(measures) => analysis.measures = Some(measures),
            Found::Round(finding) => analysis.record(finding),
            Found::Harder(harder) => {
                analysis.harder_seed = None;
                match harder {
                    Some(harder) => inputs.push_next(Edit::Replace(harder)),
                    None if analysis.par() == Ok(None) => notices.info("Open a way through first."),
                    None => notices.info("No few walls were found that make it harder."),
                }
            }
            Found::Lessons(measures) => {
                analysis.measures = Some(measures);
                analysis.has_lessons = true;
            }
            Found::Toggles(cells, toggles) => {
                analysis.toggles = toggles;
                analysis.toggled = Some(cells);
            }
            Found::Counts(measures) => {
                analysis.measures = Some(measures);
                analysis.has_counts = true;
            }
        }
    }
    if analysis.par() == Err(NoAnswer::TooBig) && analysis.harder_seed.take().is_some() {
        notices.info("This level is too big to search.");
    }
}
