//! The screen that follows the last level of the campaign or of a pack, and sums up the medals.

use bevy::prelude::*;

use super::{
    endless::ENDLESS, levels::ShowLevels, menu_page::add_menu_page,
    progress_summary::ProgressSummary,
};
use crate::{
    game::{
        catalog::{Catalog, Collection},
        packs::PACKS,
        play::{ActiveLevel, CollectionFinished},
        schedule::{OpenScreen, Screen},
        ui::{Menu, MenuItem},
    },
    level::{
        pack::Pack,
        text::{counted, printable},
    },
    puzzle::Medal,
};

/// The ending's screen.
pub(crate) const ENDING: Screen = Screen::page("Ending");

/// The screen shows this much of a pack's ending, which leaves room for the medals after it.
const MAX_ENDING_CHARS: usize = 1500;

/// Adds the ending, and opens it after a collection's last level.
pub(super) fn plugin(app: &mut App) {
    add_menu_page(app, ENDING, ending_menu);
    app.add_observer(finish_collection);
}

/// The campaign and packs have an ending. Any other collection goes back to the level list.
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
        commands.trigger(ShowLevels);
    }
}

/// The collection that the active level is in, if the catalog lists it.
fn active_collection(active: &ActiveLevel, catalog: &Catalog) -> Option<Collection> {
    catalog.find(&active.info().source).map(|entry| entry.collection)
}

fn ending_menu(summary: ProgressSummary, active: ActiveLevel, catalog: Res<Catalog>) -> Menu {
    let collection = active_collection(&active, &catalog).unwrap_or(Collection::Campaign);
    let pack = catalog.pack_of(collection);
    let mut text = match pack.and_then(Pack::ending) {
        Some(ending) => printable(ending.trim(), MAX_ENDING_CHARS) + " ",
        None => String::new(),
    };
    let mut items = Vec::new();
    if let Some(pack) = pack
        && collection != Collection::Campaign
    {
        text += &match pack.author.trim() {
            "" => format!("That was {}. ", pack.title()),
            author => format!("That was {}, by {author}. ", pack.title()),
        };
        items.push(MenuItem::new("Levels", ShowLevels));
        items.push(MenuItem::new("Packs", OpenScreen(PACKS)));
    } else {
        items.push(summary.levels_item());
        items.push(summary.daily_item());
    }
    items.push(MenuItem::new("Endless", OpenScreen(ENDLESS)));
    items.push(MenuItem::new("Title screen", OpenScreen(Screen::TITLE)));

    let total = summary.count_levels(collection);
    let solved = summary.count_medals(collection, Medal::Solved);
    let in_par = summary.count_medals(collection, Medal::InPar);
    let unaided = summary.count_medals(collection, Medal::Unaided);
    let open_challenges = summary.count_open_challenges(collection);
    text += &format!(
        "{solved} of {total} levels solved, {in_par} in par, {unaided} of those unaided. "
    );
    if open_challenges > 0 {
        text += &format!("The level list has {} left. ", counted(open_challenges, "challenge"));
    }
    text += "Thank you for playing.";
    let title = if solved + open_challenges == total { "You made it!" } else { "The last one!" };
    Menu::new(title, text, items)
}
