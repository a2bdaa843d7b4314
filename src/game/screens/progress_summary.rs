//! How the player stands, for the menus to show.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{endless::GenerateLevel, levels::ShowLevels};
use crate::{
    game::{
        catalog::{Catalog, Collection, Daily, Progress},
        clock::Calendar,
        ui::MenuItem,
    },
    puzzle::Medal,
};

#[derive(SystemParam)]
pub(super) struct ProgressSummary<'w> {
    catalog: Res<'w, Catalog>,
    progress: Res<'w, Progress>,
    calendar: Res<'w, Calendar>,
}

impl ProgressSummary<'_> {
    /// How many levels of `shelf` have at least `medal`.
    pub fn count(&self, shelf: Collection, medal: Option<Medal>) -> usize {
        self.catalog
            .playable(shelf)
            .filter(|(_, level)| self.progress.medal(level) >= medal)
            .count()
    }

    /// The menu item that leads to the list.
    pub fn item(&self) -> MenuItem {
        let [solved, all] =
            [Some(Medal::Solved), None].map(|medal| self.count(Collection::Campaign, medal));
        MenuItem::new("Levels", ShowLevels).with_detail(format!("{solved} of {all} solved"))
    }

    pub fn daily_item(&self) -> MenuItem {
        let today = Daily::today(&self.calendar);
        MenuItem::new("Daily puzzle", GenerateLevel::Daily).with_detail(
            match self.progress.streak(today) {
                0 => String::new(),
                streak if self.progress.days.contains(&today) => format!("done · streak {streak}"),
                streak => format!("streak {streak}"),
            },
        )
    }
}
