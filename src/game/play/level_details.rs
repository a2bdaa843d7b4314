//! What the pause menu says about the active level, and the items that only some levels have.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    active_level::ActiveLevel,
    copying::{CopyDailyResult, daily_result_label},
    hint::Hint,
    level_solver::LevelSolver,
    level_to_open::SuspendedLevel,
};
use crate::{
    game::{
        catalog::{Catalog, NoAnswer, Progress},
        controls::Command,
        ui::{MenuItem, list_tricks},
    },
    puzzle::Tricks,
};

/// A system parameter that describes the active level for a menu.
#[derive(SystemParam)]
pub(crate) struct LevelDetails<'w, 's> {
    active: ActiveLevel<'w, 's>,
    level: Single<'w, 's, (&'static Hint, &'static LevelSolver)>,
    suspended: Res<'w, SuspendedLevel>,
    catalog: Res<'w, Catalog>,
    progress: Res<'w, Progress>,
}

impl LevelDetails<'_, '_> {
    /// Where the level is from, the player's record, and what the solver may tell about it.
    pub fn summary(&self) -> String {
        let (hint, solver) = *self.level;
        let info = self.active.info();
        let mut parts = Vec::new();
        parts.extend(self.catalog.position_label(&info.source));
        parts.extend(info.level.author().map(|author| tr!("level-author", author = author)));
        if let Some(best) = self.progress.best(&info.level) {
            let count = best.move_count();
            parts.push(if best.assisted {
                tr!("level-best-assisted", count = count)
            } else {
                tr!("level-best", count = count)
            });
        }
        if info.level.par() == Err(NoAnswer::TooBig) {
            parts.push(tr!("level-too-big"));
        }
        // The tricks would give the solution away.
        let needs = solver.needed_tricks();
        if needs != Tricks::NONE && (hint.is_on || self.active.is_solved()) {
            parts.push(tr!("level-needs", tricks = list_tricks(needs)));
        }
        parts.join(" · ")
    }

    /// The label of [`Command::NextLevel`], which leads to the suspended level if there is one.
    pub fn next_level_label(&self) -> String {
        self.suspended.button_label().unwrap_or_else(|| Command::NextLevel.label())
    }

    /// The item that copies the player's result, if the level is a daily puzzle that has been won.
    pub fn daily_result_item(&self) -> Option<MenuItem> {
        let day = self.active.daily()?;
        self.progress.best(&self.active.info().level)?;
        let label = daily_result_label(day, &self.progress);
        Some(MenuItem::new(label, CopyDailyResult).with_key("Ctrl+C"))
    }
}
