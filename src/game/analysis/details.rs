//! The menu behind the card: every figure of the level, and a check box for each trick that the
//! author may intend.

use bevy::prelude::*;

use super::{
    findings::{Findings, action},
    results::{BoardResults, WithoutTrick},
    state::Analysis,
};
use crate::{
    game::{
        schedule::Screen,
        ui::{Menu, MenuItem, add_menu},
    },
    puzzle::{Board, Tile, Trick},
    solver::{Load, MAX_BITE, Measures},
};

/// The screen of the details.
pub(crate) const DETAILS: Screen = Screen::card("Details");

const MENU_WIDTH: f32 = 540.0;
/// The details name at most this many openings. The board marks them all.
const MAX_LISTED_OPENINGS: usize = 3;

/// Ticks this trick, or takes its tick away.
#[derive(Event, Clone)]
struct ToggleIntended(Trick);

pub(super) fn plugin(app: &mut App) {
    add_menu(app, DETAILS, details_menu);
    app.add_observer(toggle_intended);
}

fn toggle_intended(toggle: On<ToggleIntended>, mut analysis: ResMut<Analysis>) {
    analysis.toggle_intended(toggle.0);
}

fn details_menu(analysis: Res<Analysis>) -> Menu {
    let mut items = Vec::new();
    if let Some(results) = &analysis.results {
        for &trick in Trick::ALL {
            let is_ticked = analysis.intended().contains(trick);
            if is_ticked || is_possible(trick, &results.puzzle.board) {
                items.push(trick_item(trick, is_ticked, results));
            }
        }
    }

    let findings = Findings::new(&analysis);
    // What the card says about the ticks stands beside them here, so that no tick moves the list.
    let mut paragraphs = vec![findings.summary()];
    if let Some(measures) = analysis.current_measures() {
        paragraphs.extend(describe_figures(measures));
    }
    if !items.is_empty() {
        paragraphs.push(tr!("analysis-tick-intended"));
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    items.push(MenuItem::back(tr!("back")));
    Menu { paragraphs, width: MENU_WIDTH, ..Menu::new(findings.title(), "", items) }
}

fn trick_item(trick: Trick, is_ticked: bool, results: &BoardResults) -> MenuItem {
    let label = tr!("analysis-trick", trick = trick.name(), action = action(trick));
    let item = MenuItem::new(label, ToggleIntended(trick)).checked(is_ticked);
    match results.without(trick).filter(|_| is_ticked) {
        Some(WithoutTrick::Impossible) => item.with_detail(tr!("analysis-trick-needed")),
        Some(WithoutTrick::Solution(moves)) => {
            item.warning(tr!("analysis-trick-avoided", count = moves.len()))
        }
        Some(WithoutTrick::Unknown) => item.with_detail(tr!("analysis-trick-unknown")),
        None => item,
    }
}

/// Whether `board` has the pieces that `trick` takes.
fn is_possible(trick: Trick, board: &Board) -> bool {
    let count = |tile: Tile| board.cells_of(tile).count();
    let crates = count(Tile::Crate) + count(Tile::CrateOnPlate);
    let has_plank = board.planks().next().is_some();
    let has_water = count(Tile::Pit) > 0;
    let has_door = count(Tile::Door) > 0 && board.plates().next().is_some();
    match trick {
        Trick::Overhang => has_water,
        Trick::Push | Trick::Swat => crates > 0,
        Trick::Double => crates > 1,
        Trick::Fill => crates > 0 && has_water,
        Trick::Hold => has_door,
        Trick::Weight | Trick::Prop => has_door && (crates > 0 || has_plank),
        Trick::Shove | Trick::Spin => has_plank,
        Trick::Relay => has_plank && crates > 0,
        Trick::Raft => has_plank && has_water,
    }
}

/// A sentence for each figure that the card leaves out.
fn describe_figures(measures: &Measures) -> Vec<String> {
    let mut sentences = Vec::new();
    match measures.bite {
        Some(MAX_BITE..) => sentences.push(tr!("analysis-bite-high", count = MAX_BITE)),
        Some(bite) => sentences.push(tr!("analysis-bite", count = bite)),
        None => {}
    }
    match measures.optimal_solutions {
        None | Some(0) => {}
        Some(1_000_000..) => sentences.push(tr!("analysis-many-solutions")),
        Some(count) => sentences.push(tr!("analysis-solutions", count = count)),
    }
    if measures.par.is_some() && measures.needs.is_some() {
        let load = Load::from_solution(&measures.path);
        sentences.push(tr!("analysis-load", load = load.total(), count = load.pushes));
    }
    if let Some(count @ 1..) = measures.unreachable_count {
        sentences.push(tr!("analysis-unreachable", count = count));
    }
    let openings = measures.openings.iter().flat_map(|openings| &openings.found);
    for opening in openings.take(MAX_LISTED_OPENINGS) {
        sentences.push(tr!(
            "analysis-opening",
            row = opening.cell.row + 1,
            column = opening.cell.column + 1,
            par = opening.par
        ));
    }
    sentences
}
