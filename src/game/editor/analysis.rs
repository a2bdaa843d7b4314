//! What the editor knows about the board, worked out a slice a frame.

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
        schedule::{Phase, Screens, showing},
    },
    generator::harder,
    job::{Job, Pace},
    puzzle::Puzzle,
    solver::{Budget, Measures, TooBig, par_if_toggled},
};

/// Up to this many cells, toggling is tried on all of them; past it, under the cursor alone.
const ALL_TOGGLES_AREA: usize = 64 * 64;

type Toggles = HashMap<Cell, Option<u32>>;

#[derive(Resource, Default)]
pub(crate) struct Analysis {
    /// What all of this is about. When the board changes, the jobs are dropped and begun again.
    puzzle: Option<Arc<Puzzle>>,
    /// May be from an earlier board, so that the figures do not flicker while painting.
    pub(super) latest: Option<Measures>,
    measuring: Job<Result<Measures, TooBig>>,
    /// The measures of pieces that take more searches than par does.
    learning: Job<Measures>,
    counting: Job<Measures>,
    /// Par as it would be with each cell changed between wall and floor.
    pub(super) toggles: Toggles,
    toggling: Job<Toggles>,
    toggling_at: Option<Cell>,
    improving: Job<Option<Puzzle>>,
    attempts: u64,
}

impl Analysis {
    /// The measures, if they are those of the board as it is.
    pub fn fresh(&self) -> Option<&Measures> {
        self.latest.as_ref().filter(|_| !self.measuring.is_running())
    }

    pub fn par(&self) -> ToGo {
        match self.fresh() {
            Some(measures) => Ok(measures.par),
            None if self.measuring.is_running() || self.puzzle.is_none() => Err(Unknown::Searching),
            None => Err(Unknown::TooBig),
        }
    }

    pub(super) fn is_learning(&self) -> bool {
        self.learning.is_running()
    }

    pub(super) fn is_improving(&self) -> bool {
        self.improving.is_running()
    }

    fn keep_up_with(&mut self, puzzle: &Puzzle) -> Arc<Puzzle> {
        if let Some(known) = self.puzzle.as_ref().filter(|known| ***known == *puzzle) {
            return Arc::clone(known);
        }
        let puzzle = Arc::new(puzzle.clone());
        let subject = Arc::clone(&puzzle);
        let measuring =
            Job::new(async move { Measures::begin(&subject, &mut Pace::default()).await });
        *self = Self {
            puzzle: Some(Arc::clone(&puzzle)),
            latest: self.latest.take(),
            measuring,
            attempts: self.attempts,
            ..default()
        };
        puzzle
    }
}

/// Looks for a few walls that make the level harder.
#[derive(Event, Clone)]
pub(super) struct MakeHarder;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_observer(begin_improving);
    app.add_systems(Update, analyse.run_if(showing(EDITOR)).in_set(Phase::Follow));
}

fn begin_improving(_: On<MakeHarder>, editor: Res<Editor>, mut analysis: ResMut<Analysis>) {
    let puzzle = analysis.keep_up_with(&editor.draft.level.puzzle);
    analysis.attempts += 1;
    let seed = analysis.attempts;
    analysis.improving = Job::new(async move { harder(&puzzle, seed, &mut Pace::default()).await });
}

fn analyse(
    mut analysis: ResMut<Analysis>,
    editor: Res<Editor>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    let analysis = &mut *analysis;
    let puzzle = analysis.keep_up_with(&editor.draft.level.puzzle);
    if let Some(measures) = clock.work_on(&mut analysis.measuring) {
        analysis.latest = measures.ok();
        if let Some(begun) = analysis.latest.clone().filter(|_| puzzle.board.has_pieces()) {
            let puzzle = Arc::clone(&puzzle);
            analysis.learning =
                Job::new(async move { begun.with_lessons(&puzzle, &mut Pace::default()).await });
        }
    }
    if analysis.par() == Err(Unknown::TooBig)
        && std::mem::take(&mut analysis.improving).is_running()
    {
        notices.tell("This level is too big to search.");
    }
    let Ok(par) = analysis.par() else { return };

    if analysis.is_improving() && screens.top() == EDITOR {
        match clock.work_on(&mut analysis.improving) {
            Some(Some(harder)) => inputs.push_next(Edit::Replace(harder)),
            Some(None) if par.is_none() => notices.tell("Open a way through first."),
            Some(None) => notices.tell("No few walls were found that make it harder."),
            None => {}
        }
        return;
    }

    if let Some(measures) = clock.work_on(&mut analysis.learning) {
        let (known, puzzle) = (analysis.latest.insert(measures).clone(), Arc::clone(&puzzle));
        analysis.counting =
            Job::new(async move { known.with_counts(&puzzle, &mut Pace::default()).await });
    }
    if analysis.is_learning() {
        return;
    }
    let is_small = puzzle.board.area() <= ALL_TOGGLES_AREA;
    let wanted = Some(if is_small { Cell::default() } else { editor.cursor });
    if editor.shows_toggles && analysis.toggling_at != wanted {
        let cells = if is_small { puzzle.board.cells().collect() } else { vec![editor.cursor] };
        (analysis.toggling, analysis.toggling_at) = (Job::new(try_toggles(puzzle, cells)), wanted);
        analysis.toggles.clear();
    }
    if let Some(toggles) = clock.work_on(&mut analysis.toggling) {
        analysis.toggles = toggles;
    }
    if !analysis.toggling.is_running()
        && let Some(measures) = clock.work_on(&mut analysis.counting)
    {
        analysis.latest = Some(measures);
    }
}

/// The cells share one budget. Those for which their part is too little get no figure.
async fn try_toggles(puzzle: Arc<Puzzle>, cells: Vec<Cell>) -> Toggles {
    let (mut toggles, mut pace) = (Toggles::new(), Pace::default());
    let share = Budget::share(cells.len() as u64);
    for cell in cells.into_iter().filter(|&cell| puzzle.can_toggle(cell)) {
        let mut budget = share;
        toggles.extend(
            par_if_toggled(&puzzle, cell, &mut budget, &mut pace).await.map(|par| (cell, par)),
        );
        pace.spend(10).await;
    }
    toggles
}
