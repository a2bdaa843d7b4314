//! What the player is told after a win: the medal, and the ways to go on.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        catalog::{Catalog, CatalogEntry, Progress},
        controls::Command,
        play::{
            active_level::{ActiveLevel, LevelInfo},
            copying::{CopyDailyResult, daily_result_label},
            level_solver::LevelSolver,
            level_to_open::SuspendedLevel,
        },
        ui::{Button, Callout, Gui},
        world::LevelAnimation,
    },
    puzzle::Medal,
};

/// The callout appears after this fraction of the robot's celebration, so that the start is seen.
const CELEBRATION_BEFORE_CALLOUT: f32 = 0.25;

/// A system parameter with everything that the callout of a win shows.
#[derive(SystemParam)]
pub(super) struct WinSummary<'w, 's> {
    active: ActiveLevel<'w, 's>,
    solver: Single<'w, 's, &'static LevelSolver>,
    animation: Single<'w, 's, &'static LevelAnimation, With<LevelInfo>>,
    suspended: Res<'w, SuspendedLevel>,
    catalog: Res<'w, Catalog>,
    progress: Res<'w, Progress>,
}

impl WinSummary<'_, '_> {
    /// The callout for the solved level. `None` while the robot is still arriving at the goal.
    pub fn callout(&self, gui: &Gui) -> Option<Callout> {
        let is_celebration_starting =
            self.animation.celebration.is_some_and(|done| done < CELEBRATION_BEFORE_CALLOUT);
        if !self.animation.is_at_rest() || is_celebration_starting {
            return None;
        }

        let medal = self.active.medal();
        let heading = match medal {
            Medal::Solved => tr!("win-solved"),
            Medal::InPar => tr!("win-in-par"),
            Medal::Unaided => tr!("win-unaided"),
        };
        let mut callout = Callout {
            medal: Some(medal),
            heading,
            text: self.comparison_with_par(),
            buttons: self.buttons(gui),
            ..default()
        };
        if self.active.has_finished_chapter()
            && let Some(chapter) = self.catalog.chapter_of(&self.active.info().source)
        {
            callout.heading = tr!("win-chapter");
            callout.colour = Some(gui.colours().gold);
            let levels = chapter.entries.iter().filter_map(|entry| entry.level.as_ref().ok());
            callout.medals = levels.filter_map(|level| self.progress.medal(level)).collect();
        }
        Some(callout)
    }

    /// Says how the win compares with par, or with the best known solution if par is not proved.
    fn comparison_with_par(&self) -> String {
        let moves = self.active.session().move_count();
        let Some(par) = self.active.known_par() else {
            return match self.solver.best_known_length() {
                Some(best) if best < moves => {
                    tr!("win-over-best-known", count = moves, best = best)
                }
                _ => tr!("win-best-known", count = moves),
            };
        };
        match self.active.medal() {
            Medal::Solved => {
                tr!("win-over-par", count = moves, over = moves.saturating_sub(par), par = par)
            }
            Medal::InPar => tr!("win-with-help", count = moves),
            Medal::Unaided => tr!("win-without-help", count = moves),
        }
    }

    fn buttons(&self, gui: &Gui) -> Vec<Button> {
        let mut buttons = vec![gui.button_for(self.continue_label(), Command::Confirm).primary()];
        if let Some(challenge) = self.challenge_to_offer() {
            let label = tr!("win-challenge", name = challenge.shown_title());
            buttons.push(gui.button_for(label, Command::NextLevel));
        }
        if let Some(day) = self.active.daily() {
            let label = daily_result_label(day, &self.progress);
            buttons.push(Button::new(label, "Ctrl+C", CopyDailyResult));
        }
        let is_over_par = self.active.medal() == Medal::Solved && self.active.known_par().is_some();
        if is_over_par {
            buttons.push(gui.button_for(tr!("win-compare"), Command::Compare));
        }
        buttons
    }

    /// The challenge that the main button leads past, if there is one.
    fn challenge_to_offer(&self) -> Option<&CatalogEntry> {
        // While a level is suspended, Next level leads back to it.
        if self.suspended.0.is_some() {
            return None;
        }
        self.catalog.skipped_challenge(&self.active.info().source)
    }

    /// The label of the main button, which says where it leads.
    fn continue_label(&self) -> String {
        if let Some(label) = self.suspended.button_label() {
            return label;
        }
        let source = &self.active.info().source;
        let next_source = self.catalog.next_after_win(source);
        if let Some(next) = next_source.and_then(|next| self.catalog.find(next)) {
            if self.catalog.is_in_other_chapter(source, &next.source) {
                return tr!("win-next-chapter", chapter = next.shown_chapter());
            }
        } else if let Some(entry) = self.catalog.find(source)
            && entry.collection.has_ending()
        {
            return tr!("win-finish");
        }
        Command::NextLevel.label()
    }
}
