//! How the player stands, for the menus to show.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{endless::Order, levels::ShowLevels};
use crate::{
    game::{
        catalog::{Catalog, Daily, Progress, Shelf},
        clock::Calendar,
        ui::Item,
    },
    puzzle::Medal,
};

#[derive(SystemParam)]
pub(super) struct Tally<'w> {
    catalog: Res<'w, Catalog>,
    progress: Res<'w, Progress>,
    calendar: Res<'w, Calendar>,
}

impl Tally<'_> {
    /// How many levels of `shelf` have at least `medal`.
    pub fn count(&self, shelf: Shelf, medal: Option<Medal>) -> usize {
        self.catalog
            .playable(shelf)
            .filter(|(_, level)| self.progress.medal(level) >= medal)
            .count()
    }

    /// The menu item that leads to the list.
    pub fn item(&self) -> Item {
        let [solved, all] =
            [Some(Medal::Solved), None].map(|medal| self.count(Shelf::Campaign, medal));
        Item::new("Levels", ShowLevels).with(format!("{solved} of {all} solved"))
    }

    pub fn daily_item(&self) -> Item {
        let today = Daily::today(&self.calendar);
        Item::new("Daily puzzle", Order::Daily).with(match self.progress.streak(today) {
            0 => String::new(),
            streak if self.progress.days.contains(&today) => format!("done · streak {streak}"),
            streak => format!("streak {streak}"),
        })
    }
}
