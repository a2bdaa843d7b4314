//! The editor's gallery of ideas, and the cells that are locked against it.

use super::harness::Game;
use crate::{
    Cell,
    game::{
        analysis::Analysis,
        editor::{Editor, Ideas},
    },
};

const OPEN_ROOM: &str = "RR...\n.....\n.....\n....G";

#[test]
fn an_idea_has_the_figures_that_it_shows_and_taking_it_is_one_undo_step() {
    let mut game = Game::editing(OPEN_ROOM);
    let before = game.settle().editor_board();
    let bite_before = game.resource::<Analysis>().current_measures().unwrap().bite.unwrap();

    let best = &game.press("g").resource::<Ideas>().found()[0];
    let hardness = best.hardness;
    let board = best.puzzle.rows().collect::<Vec<_>>().join("/");
    game.assert_shows_exactly(&format!("par {}", hardness.par));
    game.assert_shows_exactly(&format!("bite {}", hardness.bite.unwrap()));
    assert!(hardness.bite.unwrap() > bite_before);
    assert_eq!(game.editor_board(), before);

    assert_eq!(game.tab_to("Take this idea").press("Enter g").editor_board(), board);
    let measures = game.resource::<Analysis>().current_measures().unwrap();
    assert_eq!((measures.par, measures.bite), (Some(hardness.par), hardness.bite));
    assert_eq!(game.press("u").editor_board(), before);
}

#[test]
fn no_idea_changes_a_locked_cell_and_a_lock_stays_on_its_cell() {
    let mut game = Game::editing(OPEN_ROOM);
    game.press("k").drag_cells(&[(2, 1), (2, 4)]).drag_cells(&[(3, 3)]);
    // A row is inserted at the top, and the board is mirrored.
    game.press("Up Up Up ] m g");
    let locked =
        [(3, 0), (3, 1), (3, 2), (3, 3), (4, 1)].map(|(row, column)| Cell::new(row, column));
    assert_eq!(game.resource::<Editor>().draft().locked, locked.into());

    let ideas = game.resource::<Ideas>().found();
    assert!(!ideas.is_empty());
    for idea in ideas {
        assert!(!idea.changed_cells.iter().any(|cell| locked.contains(cell)));
    }
}

#[test]
fn the_ideas_for_an_unsolvable_level_open_a_way() {
    let mut game = Game::editing("RR.#.G\n...###");
    game.press("g").click("Take this idea");
    assert_eq!(game.editor_board(), "RR...G/...###");
}
