//! What the editor knows about the board, worked out a slice a frame.
//!
//! One search runs at a time. A more urgent one takes its place, so that their memory never adds up.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use super::{EDITOR, Editor, edit::Edit};
use crate::{
    Cell,
    game::{
        catalog::{ToGo, Unknown},
        clock::Clock,
        input::Inputs,
        notices::Notices,
        schedule::{Phase, Screens},
    },
    generator::harder,
    job::{Job, Pace},
    puzzle::Puzzle,
    solver::{Budget, Effort, Finding, Measures, Query, SearchProgress, Solver},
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

#[derive(Clone, Copy, PartialEq)]
enum ToggleCells {
    All,
    One(Cell),
}

#[derive(Clone, Copy, PartialEq)]
enum Task {
    /// All measures of a board of walls alone.
    Walls,
    /// The solver's next round.
    Round,
    Harder(u64),
    Lessons,
    Toggles(ToggleCells),
    Counts,
}

enum Found {
    Walls(Measures),
    Round(Finding),
    Harder(Option<Puzzle>),
    Lessons(Measures),
    Toggles(ToggleCells, Toggles),
    Counts(Measures),
}

impl Analysis {
    /// The measures of the board as it is.
    pub fn fresh(&self) -> Option<&Measures> {
        self.measures.as_ref()
    }

    /// The measures to take the large figures from, which may be a moment old.
    pub(super) fn figures(&self) -> Option<&Measures> {
        self.fresh().or(self.old.as_ref().map(|(measures, _)| measures))
    }

    pub fn par(&self) -> ToGo {
        match self.fresh() {
            Some(measures) if measures.at_most.is_none() => Ok(measures.par),
            _ if self.next_par_task().is_some() || self.subject.is_none() => {
                Err(Unknown::Searching)
            }
            _ => Err(Unknown::TooBig),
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
            let solver = Solver::new(&puzzle.board, Budget::OPEN);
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

    fn next_par_task(&self) -> Option<Task> {
        let Subject { puzzle, solver } = self.subject.as_ref()?;
        if !puzzle.board.has_pieces() {
            return self.measures.is_none().then_some(Task::Walls);
        }
        solver.next_search(&puzzle.first_position(), Effort::Full).map(|_| Task::Round)
    }

    /// `toggles` are the cells that the author wants figures for.
    fn most_urgent(&self, toggles: Option<ToggleCells>) -> Option<Task> {
        if self.par().is_err() {
            return self.next_par_task();
        }
        let has_pieces = self.subject.as_ref()?.puzzle.board.has_pieces();
        if let Some(seed) = self.harder_seed {
            Some(Task::Harder(seed))
        } else if has_pieces && !self.has_lessons {
            Some(Task::Lessons)
        } else if let Some(cells) = toggles.filter(|&cells| self.toggled != Some(cells)) {
            Some(Task::Toggles(cells))
        } else {
            (has_pieces && !self.has_counts).then_some(Task::Counts)
        }
    }

    /// Drops the running search, unless it is `task`, and begins that.
    fn switch_to(&mut self, task: Option<Task>) {
        if task != self.task {
            self.task = task;
            self.job = task.and_then(|task| self.job_for(task)).unwrap_or_default();
        }
    }

    fn job_for(&mut self, task: Task) -> Option<Job<Found>> {
        let subject = self.subject.as_ref()?;
        let puzzle = Arc::clone(&subject.puzzle);
        let mut solver = Solver::new(&puzzle.board, Budget::FULL);
        let mut pace = Pace::default();
        let mut measures = self.measures.clone().unwrap_or_default();
        Some(match task {
            Task::Walls => {
                Job::new(async move { Found::Walls(Measures::of_walls(&puzzle, &mut pace).await) })
            }
            Task::Round => {
                let search = subject.solver.next_search(&puzzle.first_position(), Effort::Full)?;
                self.progress = search.progress();
                Job::new(async move { Found::Round(search.run(&mut pace).await) })
            }
            Task::Harder(seed) => {
                Job::new(async move { Found::Harder(harder(&puzzle, seed, &mut pace).await) })
            }
            Task::Lessons => Job::new(async move {
                measures.add_lessons(&mut solver, &puzzle, &mut pace).await;
                Found::Lessons(measures)
            }),
            Task::Toggles(cells) => {
                self.toggles.clear();
                self.toggled = None;
                Job::new(async move { Found::Toggles(cells, try_toggles(&puzzle, cells).await) })
            }
            Task::Counts => Job::new(async move {
                measures.add_counts(&mut solver, &puzzle, &mut pace).await;
                Found::Counts(measures)
            }),
        })
    }

    fn record(&mut self, finding: Finding) {
        let Some(Subject { puzzle, solver }) = &mut self.subject else { return };
        solver.record(finding);
        let best = solver.best_known(&puzzle.first_position());
        self.measures = best.ok().map(|solution| Measures::of_solution(puzzle, solution.as_ref()));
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
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    if screens.seen() != EDITOR {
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
        let Some(found) = clock.work_on(&mut analysis.job) else { break };
        analysis.task = None;
        match found {
            Found::Walls(measures) => analysis.measures = Some(measures),
            Found::Round(finding) => analysis.record(finding),
            Found::Harder(harder) => {
                analysis.harder_seed = None;
                match harder {
                    Some(harder) => inputs.push_next(Edit::Replace(harder)),
                    None if analysis.par() == Ok(None) => notices.tell("Open a way through first."),
                    None => notices.tell("No few walls were found that make it harder."),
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
    if analysis.par() == Err(Unknown::TooBig) && analysis.harder_seed.take().is_some() {
        notices.tell("This level is too big to search.");
    }
}

/// Among pieces the cells share one budget. Those for which their part is too little get no figure.
async fn try_toggles(puzzle: &Puzzle, cells: ToggleCells) -> Toggles {
    let cells = match cells {
        ToggleCells::All => puzzle.board.cells().collect(),
        ToggleCells::One(cell) => vec![cell],
    };
    let share = Budget::of_work(Budget::FULL.work() / cells.len() as u64);
    let mut toggles = Toggles::new();
    let mut pace = Pace::default();
    let start = puzzle.first_position();
    for cell in cells.into_iter().filter(|&cell| puzzle.can_toggle(cell)) {
        let mut board = puzzle.board.clone();
        board.toggle(cell);
        if let Ok(found) = Solver::new(&board, share).shortest(&start, Query::PAR, &mut pace).await
        {
            toggles.insert(cell, found.map(|shortest| shortest.length));
        }
    }
    toggles
}
