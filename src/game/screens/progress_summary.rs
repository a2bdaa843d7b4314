//! Counts the player's medals and daily streak, and makes the menu items that show them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{endless::GenerateLevel, map::ShowMap};
use crate::{
    game::{
        catalog::{Catalog, Collection, Daily, Progress},
        clock::Calendar,
        ui::MenuItem,
    },
    puzzle::Medal,
};

/// Sums up the player's progress.
#[derive(SystemParam)]
pub(super) struct ProgressSummary<'w> {
    catalog: Res<'w, Catalog>,
    progress: Res<'w, Progress>,
    calendar: Res<'w, Calendar>,
}

impl ProgressSummary<'_> {
    /// How many playable levels `collection` has.
    pub fn count_levels(&self, collection: Collection) -> usize {
        self.catalog.valid_levels(collection).count()
    }

    /// How many levels of `collection` have earned `medal` or a better one.
    pub fn count_medals(&self, collection: Collection, medal: Medal) -> usize {
        let levels = self.catalog.valid_levels(collection);
        levels.filter(|(_, level)| self.progress.medal(level) >= Some(medal)).count()
    }

    /// How many challenges of `collection` are not solved.
    pub fn count_open_challenges(&self, collection: Collection) -> usize {
        let levels = self.catalog.valid_levels(collection);
        levels
            .filter(|(_, level)| level.is_challenge() && self.progress.best(level).is_none())
            .count()
    }

    /// The item that opens the map. It shows how much of the campaign is solved.
    pub fn levels_item(&self) -> MenuItem {
        let solved = self.count_medals(Collection::Campaign, Medal::Solved);
        let total = self.count_levels(Collection::Campaign);
        MenuItem::new(tr!("levels"), ShowMap).with_detail(tr!(
            "solved-of-total",
            solved = solved,
            total = total
        ))
    }

    /// The item that opens the daily puzzle. It shows the player's streak.
    pub fn daily_item(&self) -> MenuItem {
        let item = MenuItem::new(tr!("daily-puzzle"), GenerateLevel::Daily);
        let today = Daily::today(&self.calendar);
        let streak = self.progress.streak(today);
        if streak == 0 {
            item
        } else if self.progress.days.contains(&today) {
            item.with_detail(tr!("daily-done", days = streak))
        } else {
            item.with_detail(tr!("daily-streak", days = streak))
        }
    }
}
