//! Shares the time of each frame between the analysis of the open draft and the search for ideas.

use bevy::prelude::*;

use super::{EDITOR, Editor, ideas::Ideas};
use crate::game::{
    analysis::{Analysis, Subject, ToggleCells},
    catalog::NoAnswer,
    clock::Clock,
    schedule::{Phase, Screens},
};

/// On a board of up to this many cells, every cell is tried as a toggle. On a bigger one, only the
/// cell under the cursor is.
const MAX_AREA_FOR_ALL_TOGGLES: usize = 64 * 64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, analyse_draft.in_set(Phase::React));
}

/// Par comes first, then the first ideas, then the rest of the analysis, and then more ideas.
fn analyse_draft(
    editor: Res<Editor>,
    screens: Res<Screens>,
    mut analysis: ResMut<Analysis>,
    mut ideas: ResMut<Ideas>,
    mut clock: ResMut<Clock>,
) {
    if screens.visible() != EDITOR {
        ideas.close();
        return;
    }
    let draft = &editor.draft;
    analysis.follow(Subject::Draft(draft.id), &draft.level, clock.now);
    ideas.follow(draft);

    let are_ideas_urgent = matches!(analysis.par(), Ok(Some(_))) && ideas.is_awaiting_first();
    if !are_ideas_urgent {
        analysis.run(wanted_toggles(&editor), &mut clock);
    }
    let has_time_for_ideas = are_ideas_urgent || !analysis.is_busy();
    if has_time_for_ideas && analysis.par() != Err(NoAnswer::Searching) {
        ideas.run(&analysis, &mut clock);
    }
}

/// The cells for which the author wants to see the par after a toggle.
fn wanted_toggles(editor: &Editor) -> Option<ToggleCells> {
    if !editor.shows_toggles {
        None
    } else if editor.puzzle().board.area() <= MAX_AREA_FOR_ALL_TOGGLES {
        Some(ToggleCells::All)
    } else {
        Some(ToggleCells::One(editor.cursor))
    }
}
