//! The screen that follows the last level of the campaign or of a pack, and sums up the medals.

use bevy::prelude::*;

use super::{
    endless::ENDLESS, map::ShowMap, menu_page::add_menu_page, progress_summary::ProgressSummary,
};
use crate::{
    game::{
        catalog::{Catalog, Collection},
        packs::PACKS,
        play::{ActiveLevel, CollectionFinished},
        schedule::{OpenScreen, Screen},
        ui::{Menu, MenuItem},
    },
    level::text::printable,
    puzzle::Medal,
};

/// The ending's screen.
pub(crate) const ENDING: Screen = Screen::page("Ending");

/// The screen shows this much of a pack's ending.
const MAX_ENDING_CHARS: usize = 1500;

/// Adds the ending, and opens it after a collection's last level.
pub(super) fn plugin(app: &mut App) {
    add_menu_page(app, ENDING, ending_menu);
    app.add_observer(finish_collection);
}

/// The campaign and packs have an ending. Any other collection goes back to the map.
fn finish_collection(
    _: On<CollectionFinished>,
    mut commands: Commands,
    active: ActiveLevel,
    catalog: Res<Catalog>,
) {
    let has_ending = active_collection(&active, &catalog).is_some_and(Collection::has_ending);
    if has_ending {
        commands.trigger(OpenScreen(ENDING));
    } else {
        commands.trigger(ShowMap);
    }
}

/// The collection that the active level is in, if the catalog lists it.
fn active_collection(active: &ActiveLevel, catalog: &Catalog) -> Option<Collection> {
    catalog.find(&active.info().source).map(|entry| entry.collection)
}

fn ending_menu(summary: ProgressSummary, active: ActiveLevel, catalog: Res<Catalog>) -> Menu {
    let collection = active_collection(&active, &catalog).unwrap_or(Collection::Campaign);
    let pack = catalog.pack_of(collection);
    let mut paragraphs = Vec::new();
    if let Some(ending) = catalog.shown_ending(collection) {
        paragraphs.push(printable(ending.trim(), MAX_ENDING_CHARS));
    }
    let mut items = Vec::new();
    if let Some(pack) = pack
        && collection != Collection::Campaign
    {
        paragraphs.push(match pack.author.trim() {
            "" => tr!("ending-pack", title = pack.title()),
            author => tr!("ending-pack-and-author", title = pack.title(), author = author),
        });
        items.push(MenuItem::new(tr!("levels"), ShowMap));
        items.push(MenuItem::new(tr!("packs"), OpenScreen(PACKS)));
    } else {
        items.push(summary.levels_item());
        items.push(summary.daily_item());
    }
    items.push(MenuItem::new(tr!("endless"), OpenScreen(ENDLESS)));
    items.push(MenuItem::new(tr!("title-screen"), OpenScreen(Screen::TITLE)));

    let total = summary.count_levels(collection);
    let solved = summary.count_medals(collection, Medal::Solved);
    let open_challenges = summary.count_open_challenges(collection);
    paragraphs.push(tr!(
        "ending-medals",
        solved = solved,
        count = total,
        in_par = summary.count_medals(collection, Medal::InPar),
        unaided = summary.count_medals(collection, Medal::Unaided),
    ));
    paragraphs.push(tr!("ending-thanks", challenges = open_challenges));
    let is_complete = solved + open_challenges == total;
    let title = if is_complete { tr!("ending-complete") } else { tr!("ending-incomplete") };
    Menu { paragraphs, ..Menu::new(title, "", items) }
}
