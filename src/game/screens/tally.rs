//! How the player stands, for the menus to show.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{endless::Order, levels::ShowLevels};
use crate::{
    game::{
        catalog::{Catalog, Daily, Progress, Shelf},
        ui::Item,
    },
    puzzle::Medal,
};

#[derive(SystemParam)]
pub(super) struct Tally<'w>(Res<'w, Catalog>, Res<'w, Progress>);

impl Tally<'_> {
    /// How many levels of `shelf` have at least `medal`.
    pub fn count(&self, shelf: Shelf, medal: Option<Medal>) -> usize {
        self.0.playable(shelf).filter(|(_, level)| self.1.medal(level) >= medal).count()
    }

    /// The menu item that leads to the list.
    pub fn item(&self) -> Item {
        let [solved, all] =
            [Some(Medal::Solved), None].map(|medal| self.count(Shelf::Campaign, medal));
        Item::new("Levels", ShowLevels).with(format!("{solved} of {all} solved"))
    }

    pub fn daily_item(&self) -> Item {
        let today = Daily::today();
        Item::new("Daily puzzle", Order::Daily).with(match self.1.streak(today) {
            0 => String::new(),
            streak if self.1.days.contains(&today) => format!("done · streak {streak}"),
            streak => format!("streak {streak}"),
        })
    }
}
