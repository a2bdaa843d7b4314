//! Analyses the board in the editor, a slice in each frame: its par and other measures, what each
//! wall is worth, and how to make it harder.

mod tasks;

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use self::tasks::{AnalysisOutput, AnalysisTask, ToggleCells};
use super::{EDITOR, Editor, edit::EditorAction};
use crate::{
    Cell,
    game::{
        catalog::{MovesToGo, NoAnswer},
        clock::Clock,
        input::InputQueue,
        notices::Notices,
        play::SearchRunner,
        schedule::{Phase, Screens},
    },
    generator::BadOriginal,
    puzzle::Puzzle,
    solver::{Measures, SearchResult, Solver},
};

/// On a board of up to this many cells, every cell is tried as a toggle. On a bigger one, only the
/// cell under the cursor is.
const MAX_AREA_FOR_ALL_TOGGLES: usize = 64 * 64;

/// The figures from before an edit stay for this many seconds, so that they do not flicker while
/// the author paints.
const STALE_MEASURES_SECONDS: f64 = 0.3;

/// For each cell, the par that the board would have with that cell toggled between wall and floor.
/// `None` means that the board would be unsolvable.
type ParByToggledCell = HashMap<Cell, Option<u32>>;

/// What is known about the board in the editor. It all starts again when the board changes.
#[derive(Resource, Default)]
pub(crate) struct Analysis {
    /// The board that the other fields describe. `None` until the editor is first shown.
    board: Option<AnalysedBoard>,
    measures: Option<Measures>,
    stale: Option<StaleMeasures>,
    /// Whether `measures` includes the needed tricks and the idle pieces.
    has_needs: bool,
    /// Whether `measures` includes the counts of optimal solutions and of unreachable cells.
    has_counts: bool,
    /// The par after toggling each of `toggled_cells`.
    pub(super) toggles: ParByToggledCell,
    /// The cells for which `toggles` has been computed.
    toggled_cells: Option<ToggleCells>,
    /// The seed of the search for a harder level, while the author wants one.
    harder_seed: Option<u64>,
    /// How often the author has asked for a harder level. Each request gets a new seed from this.
    harder_requests: u64,
    runner: SearchRunner<AnalysisTask, AnalysisOutput>,
}

/// A copy of the board that is being analysed.
struct AnalysedBoard {
    puzzle: Arc<Puzzle>,
    method: AnalysisMethod,
}

/// How a board is measured.
enum AnalysisMethod {
    /// One search gives all measures of a maze.
    Maze,
    /// With pieces, this solver finds par in rounds, and later searches add the other measures.
    Pieces(Box<Solver>),
}

/// The measures of the board as it was before the last edit.
struct StaleMeasures {
    measures: Measures,
    /// The clock's time after which they are no longer shown.
    expires_at: f64,
}

impl AnalysedBoard {
    fn new(puzzle: &Puzzle) -> Self {
        let method = if puzzle.board.has_pieces() {
            AnalysisMethod::Pieces(Box::new(Solver::for_puzzle(puzzle)))
        } else {
            AnalysisMethod::Maze
        };
        Self { puzzle: Arc::new(puzzle.clone()), method }
    }
}

impl Analysis {
    /// The measures of the current board, once there are any.
    pub fn current_measures(&self) -> Option<&Measures> {
        self.measures.as_ref()
    }

    /// The measures for the panel's large figures. Just after an edit, they may be the old ones.
    pub(super) fn measures_to_show(&self) -> Option<&Measures> {
        let stale = self.stale.as_ref().map(|stale| &stale.measures);
        self.current_measures().or(stale)
    }

    /// The board's par, or the reason why it is not proved.
    pub fn par(&self) -> MovesToGo {
        // `at_most` is set while the best known solution is not proved to be the shortest.
        if let Some(measures) = self.current_measures()
            && measures.at_most.is_none()
        {
            Ok(measures.par)
        } else if self.board.is_none() || self.next_par_task().is_some() {
            Err(NoAnswer::Searching)
        } else {
            Err(NoAnswer::TooBig)
        }
    }

    /// How far the search for par has come, from 0 to 1, while it runs on a board with pieces.
    pub(super) fn progress(&self) -> Option<f32> {
        let is_running_round = self.runner.task() == Some(&AnalysisTask::Round);
        is_running_round.then(|| self.runner.progress())
    }

    /// Whether the needed tricks and the idle pieces have yet to be found.
    pub(super) fn is_finding_needs(&self) -> bool {
        !self.has_needs
    }

    /// Whether the author is waiting for a harder level.
    pub(super) fn is_making_harder(&self) -> bool {
        self.harder_seed.is_some()
    }

    /// Starts the analysis again if `puzzle` is not the analysed board, and drops stale measures
    /// that have expired.
    fn sync_with(&mut self, puzzle: &Puzzle, now: f64) {
        let has_changed = self.board.as_ref().is_none_or(|board| *board.puzzle != *puzzle);
        if has_changed {
            if let Some(measures) = self.measures.take() {
                let expires_at = now + STALE_MEASURES_SECONDS;
                self.stale = Some(StaleMeasures { measures, expires_at });
            }
            *self = Self {
                board: Some(AnalysedBoard::new(puzzle)),
                stale: self.stale.take(),
                harder_requests: self.harder_requests,
                ..default()
            };
        }
        self.stale.take_if(|stale| now > stale.expires_at);
    }

    /// Gives the result of a round to the solver, and measures its best known solution.
    fn store_round(&mut self, result: SearchResult) {
        let Some(AnalysedBoard { puzzle, method: AnalysisMethod::Pieces(solver) }) =
            &mut self.board
        else {
            return;
        };
        solver.record(result);
        let best = solver.best_known(&puzzle.first_position());
        self.measures =
            best.ok().map(|solution| Measures::from_solution(puzzle, solution.as_ref()));
    }
}

/// Starts the search for a small change that makes the level harder, or stops it if it is running.
#[derive(Event, Clone)]
pub(super) struct MakeHarder;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>();
    app.add_observer(toggle_harder_search);
    app.add_systems(Update, run_analysis.in_set(Phase::React));
}

fn toggle_harder_search(
    _: On<MakeHarder>,
    editor: Res<Editor>,
    clock: Res<Clock>,
    mut analysis: ResMut<Analysis>,
) {
    // An edit earlier in this frame would otherwise reset the analysis, and lose this request.
    analysis.sync_with(&editor.draft.level.puzzle, clock.now);
    if analysis.harder_seed.is_some() {
        analysis.harder_seed = None;
    } else {
        analysis.harder_requests += 1;
        analysis.harder_seed = Some(analysis.harder_requests);
    }
}

/// Gives the analysis its part of this frame, while the editor is visible.
fn run_analysis(
    mut analysis: ResMut<Analysis>,
    editor: Res<Editor>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut inputs: ResMut<InputQueue>,
    mut notices: ResMut<Notices>,
) {
    if screens.visible() != EDITOR {
        analysis.runner.stop();
        return;
    }
    analysis.sync_with(&editor.draft.level.puzzle, clock.now);
    // Wait while a card is open, because the harder level would replace the board behind it.
    if analysis.is_making_harder() && screens.top() != EDITOR {
        return;
    }

    // On a small board every task ends at once, so the frame of an edit already shows all results.
    let wanted_toggles = wanted_toggles(&editor);
    loop {
        analysis.start_most_urgent_task(wanted_toggles);
        let Some(output) = analysis.runner.run_for_a_frame(&mut clock) else { break };
        apply_output(output, &mut analysis, &mut inputs, &mut notices);
    }

    // A harder level cannot be found without par.
    if analysis.is_making_harder() && analysis.par() == Err(NoAnswer::TooBig) {
        analysis.harder_seed = None;
        notices.info(tr!("too-big-to-search"));
    }
}

/// The cells for which the author wants to see the par after a toggle.
fn wanted_toggles(editor: &Editor) -> Option<ToggleCells> {
    if !editor.shows_toggles {
        None
    } else if editor.draft.level.puzzle.board.area() <= MAX_AREA_FOR_ALL_TOGGLES {
        Some(ToggleCells::All)
    } else {
        Some(ToggleCells::One(editor.cursor))
    }
}

/// Stores the result of a search that has finished. A harder level is queued as an edit.
fn apply_output(
    output: AnalysisOutput,
    analysis: &mut Analysis,
    inputs: &mut ResMut<InputQueue>,
    notices: &mut ResMut<Notices>,
) {
    match output {
        AnalysisOutput::MazeMeasures(measures) => analysis.measures = Some(measures),
        AnalysisOutput::Round(result) => analysis.store_round(result),
        AnalysisOutput::Harder(harder) => {
            analysis.harder_seed = None;
            match harder {
                Ok(Some(puzzle)) => inputs.push_next(EditorAction::ReplacePuzzle(puzzle)),
                Ok(None) => notices.info(tr!("editor-not-harder")),
                Err(BadOriginal::Unsolvable) => notices.info(tr!("editor-open-a-way")),
                Err(BadOriginal::TooBig) => notices.info(tr!("too-big-to-search")),
            }
        }
        AnalysisOutput::Needs(measures) => {
            analysis.measures = Some(measures);
            analysis.has_needs = true;
        }
        AnalysisOutput::Toggles(cells, toggles) => {
            analysis.toggles = toggles;
            analysis.toggled_cells = Some(cells);
        }
        AnalysisOutput::Counts(measures) => {
            analysis.measures = Some(measures);
            analysis.has_counts = true;
        }
    }
}
