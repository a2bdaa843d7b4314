//! Searches for ideas: harder variations of the open draft. For an unsolvable draft, the ideas are
//! the single cells that would open a way.

use std::{collections::BTreeSet, mem};

use bevy::prelude::*;

use super::{
    Draft, Editor,
    actions::{EditorAction, Mode},
};
use crate::{
    Cell,
    game::{analysis::Analysis, clock::Clock},
    generator::{
        BadOriginal, Hardness, Variation, VariationEffort, VariationQuery, best_distinct,
        find_variations,
    },
    job::{Job, WorkCounter},
    puzzle::{Puzzle, Tile},
    solver::Openings,
};

/// So many rounds go before the rest of the analysis, for as long as there is no idea.
const URGENT_ROUNDS: usize = 3;
/// At most this many openings become ideas.
const MAX_OPENINGS: usize = 10;

/// The gallery of ideas.
#[derive(Resource, Default)]
pub(crate) struct Ideas {
    /// `None` while the gallery is closed.
    search: Option<IdeaSearch>,
    is_open: bool,
    /// How many rounds have been started. Each gets this as its seed, so asking again finds others.
    rounds_started: u64,
}

/// The search on one board with its locks. It is replaced when either changes.
struct IdeaSearch {
    original: Puzzle,
    locked: BTreeSet<Cell>,
    /// The best first.
    found: Vec<Variation>,
    rounds_done: usize,
    status: IdeaStatus,
    round: Job<Result<Vec<Variation>, BadOriginal>>,
}

/// How the search for ideas stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IdeaStatus {
    Searching,
    Finished,
    /// The draft is unsolvable, and the ideas are its openings.
    Unsolvable,
    TooBig,
}

/// Opens or closes the gallery.
#[derive(Event, Clone)]
pub(super) struct ToggleIdeas;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ideas>().add_observer(toggle_ideas);
}

fn toggle_ideas(
    _: On<ToggleIdeas>,
    mut commands: Commands,
    mut ideas: ResMut<Ideas>,
    editor: Res<Editor>,
) {
    if !ideas.is_open {
        ideas.is_open = true;
        return;
    }
    ideas.close();
    // On a phone, the button for locks goes away with the gallery.
    if editor.mode == Mode::Lock {
        commands.trigger(EditorAction::ToggleMode(Mode::Lock));
    }
}

impl Ideas {
    /// The ideas so far, the best first.
    pub fn found(&self) -> &[Variation] {
        self.search.as_ref().map_or(&[], |search| &search.found)
    }

    /// `None` while the gallery is closed.
    pub(super) fn status(&self) -> Option<IdeaStatus> {
        Some(self.search.as_ref()?.status)
    }

    /// Whether the author has only just asked, and has nothing to look at yet.
    pub(super) fn is_awaiting_first(&self) -> bool {
        self.search.as_ref().is_some_and(|search| {
            let is_early =
                search.status == IdeaStatus::Searching && search.rounds_done < URGENT_ROUNDS;
            is_early && search.found.is_empty()
        })
    }

    pub(super) fn close(&mut self) {
        self.is_open = false;
        self.search = None;
    }

    /// Starts again if the gallery is open, and `draft` is not what its ideas are for.
    pub(super) fn follow(&mut self, draft: &Draft) {
        let is_current = self.search.as_ref().is_some_and(|search| {
            search.original == draft.level.puzzle && search.locked == draft.locked
        });
        if self.is_open && !is_current {
            self.search = Some(IdeaSearch {
                original: draft.level.puzzle.clone(),
                locked: draft.locked.clone(),
                found: Vec::new(),
                rounds_done: 0,
                status: IdeaStatus::Searching,
                round: Job::default(),
            });
        }
    }

    /// Searches for a part of this frame. `analysis` must have finished its search for par.
    pub(super) fn run(&mut self, analysis: &Analysis, clock: &mut Clock) {
        let Some(search) = &mut self.search else { return };
        if search.status != IdeaStatus::Searching {
            return;
        }
        let openings = analysis.current_measures().and_then(|measures| measures.openings.as_ref());
        if let Some(openings) = openings {
            search.take_openings(openings);
        } else if analysis.par().is_err() {
            search.status = IdeaStatus::TooBig;
        } else {
            if !search.round.is_running() {
                self.rounds_started += 1;
                search.start_round(self.rounds_started);
            }
            if let Some(result) = clock.run_job(&mut search.round) {
                search.finish_round(result);
            }
        }
    }
}

impl IdeaSearch {
    fn start_round(&mut self, seed: u64) {
        let original = self.original.clone();
        let locked = self.locked.clone();
        let effort = VariationEffort::ROUNDS[self.rounds_done];
        self.round = Job::new(async move {
            let query = VariationQuery { seed, effort, locked: &locked };
            find_variations(&original, query, &mut WorkCounter::default()).await
        });
    }

    fn finish_round(&mut self, result: Result<Vec<Variation>, BadOriginal>) {
        let Ok(variations) = result else {
            self.status = IdeaStatus::TooBig;
            return;
        };
        self.found.extend(variations);
        self.found = best_distinct(mem::take(&mut self.found));
        self.rounds_done += 1;
        if self.rounds_done == VariationEffort::ROUNDS.len() {
            self.status = IdeaStatus::Finished;
        }
    }

    fn take_openings(&mut self, openings: &Openings) {
        for opening in &openings.found {
            let mut changed_cells = opening.tile.cells_covered(opening.cell).to_vec();
            changed_cells.dedup();
            let is_locked = changed_cells.iter().any(|cell| self.locked.contains(cell));
            if !is_locked && self.found.len() < MAX_OPENINGS {
                let mut puzzle = self.original.clone();
                puzzle.board.set(opening.cell, Tile::Floor);
                let hardness = Hardness { bite: None, par: opening.par };
                self.found.push(Variation { puzzle, hardness, changed_cells });
            }
        }
        self.status = IdeaStatus::Unsolvable;
    }
}
