//! The card that appears over a solved level, with the medal and the buttons that continue.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use super::{
    PLAY,
    active_level::{ActiveLevel, LevelInfo},
    copying::daily_result_button,
    level_solver::LevelSolver,
    level_to_open::SuspendedLevel,
    milestones::FinishedChapter,
};
use crate::{
    game::{
        catalog::{Catalog, CatalogEntry, Progress},
        controls::Command,
        schedule::showing,
        ui::{Gui, Regions, UiLayer, bold, paint_medal, regular},
        world::{LevelAnimation, Placement},
    },
    level::text::counted,
    puzzle::Medal,
};

/// The card appears after this fraction of the robot's celebration, so that the start is seen.
const CELEBRATION_BEFORE_CARD: f32 = 0.25;

// Sizes, in points.
const CARD_WIDTH: f32 = 380.0;
const RESULT_HEIGHT: f32 = 60.0;
const MEDAL_RADIUS: f32 = 25.0;
/// The text of the result starts this far from the left, beside the medal.
const RESULT_TEXT_INDENT: f32 = 68.0;
const BUTTON_HEIGHT: f32 = 34.0;
const MAIN_BUTTON_HEIGHT: f32 = 38.0;
const CHAPTER_ROW_HEIGHT: f32 = 32.0;
const MAX_CHAPTER_MEDAL_SPACING: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_win_card.run_if(showing(PLAY)).after(UiLayer::Panels).before(UiLayer::Menus),
    );
}

fn draw_win_card(
    mut gui: Gui,
    card: WinCard,
    level: Single<(&LevelAnimation, &Placement), With<LevelInfo>>,
) {
    let (animation, placement) = *level;
    let is_celebration_starting =
        animation.celebration.is_some_and(|done| done < CELEBRATION_BEFORE_CARD);
    if !card.active.is_solved() || !animation.is_at_rest() || is_celebration_starting {
        return;
    }

    // The card covers the half of the board that the robot is not in.
    let regions = Regions::for_window(gui.whole_window());
    let mut space: Rect = regions.main.shrink(regions.margin());
    let mut align = Align2::CENTER_BOTTOM;
    if is_robot_in_lower_half(&card.active) {
        align = Align2::CENTER_TOP;
        if let Some(viewport) = placement.viewport {
            space = space.with_min_y(viewport.area.top());
        }
    }
    gui.card("win", space, align, CARD_WIDTH, |gui, ui| card.draw_contents(gui, ui));
}

fn is_robot_in_lower_half(active: &ActiveLevel) -> bool {
    let row = active.position().pose.anchor().row;
    2 * row + 1 >= active.info().level.height() as i32
}

/// A system parameter with everything that the card shows.
#[derive(SystemParam)]
struct WinCard<'w, 's> {
    active: ActiveLevel<'w, 's>,
    solver: Single<'w, 's, &'static LevelSolver>,
    has_finished_chapter: Single<'w, 's, Has<FinishedChapter>, With<LevelInfo>>,
    suspended: Res<'w, SuspendedLevel>,
    catalog: Res<'w, Catalog>,
    progress: Res<'w, Progress>,
}

impl WinCard<'_, '_> {
    fn draw_contents(&self, gui: &mut Gui, ui: &mut Ui) {
        self.draw_result(gui, ui);
        if *self.has_finished_chapter
            && let Some(chapter) = self.catalog.chapter_of(&self.active.info().source)
        {
            self.draw_finished_chapter(gui, ui, chapter.entries);
        }
        if let Some(day) = self.active.daily() {
            gui.buttons(ui, 1, BUTTON_HEIGHT, [daily_result_button(day, &self.progress)]);
        }

        let next = gui.button_for(self.continue_label(), Command::Confirm).selected(true);
        gui.buttons(ui, 1, MAIN_BUTTON_HEIGHT, [next]);
        if let Some(challenge) = self.challenge_to_offer() {
            let label = format!("Challenge: {}", challenge.title());
            gui.buttons(ui, 1, BUTTON_HEIGHT, [gui.button_for(&label, Command::NextLevel)]);
        }
        let is_over_par = self.active.medal() == Medal::Solved && self.active.known_par().is_some();
        if is_over_par {
            let rewind = gui.button_for("Back to where par was lost", Command::Rewind);
            gui.buttons(ui, 1, BUTTON_HEIGHT, [rewind]);
        }
        let again = gui.button_for("Again", Command::Restart);
        let compare = gui.button_for("Compare", Command::Compare);
        gui.buttons(ui, 2, BUTTON_HEIGHT, [again, compare]);
    }

    /// Draws the medal, with a heading and the number of moves beside it.
    fn draw_result(&self, gui: &Gui, ui: &mut Ui) {
        let colours = gui.colours();
        let earned = self.active.medal();
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), RESULT_HEIGHT));
        let painter = ui.painter();
        paint_medal(painter, colours, rect.min + vec2(27.0, 27.0), MEDAL_RADIUS, earned);

        let heading = match earned {
            Medal::Solved => "Solved",
            Medal::InPar => "Par!",
            Medal::Unaided => "Perfect!",
        };
        let text_corner = rect.min + vec2(RESULT_TEXT_INDENT, 0.0);
        painter.text(text_corner, Align2::LEFT_TOP, heading, bold(26.0), colours.text);

        let moves = counted(self.active.session().move_count() as usize, "move");
        let summary = format!("{moves}: {}", self.comparison_with_par());
        let max_width = rect.width() - RESULT_TEXT_INDENT;
        let line = gui.truncated_text(&summary, regular(15.0), colours.muted, max_width, 1);
        painter.galley(text_corner + vec2(0.0, 33.0), line, colours.muted);
    }

    /// Says how the win compares with par, or with the best known solution if par is not proved.
    fn comparison_with_par(&self) -> String {
        let moves = self.active.session().move_count();
        let Some(par) = self.active.known_par() else {
            return match self.solver.best_known_length() {
                Some(best) if best < moves => format!("the best known is {best}"),
                _ => "the best known".into(),
            };
        };
        match self.active.medal() {
            Medal::Solved => format!("{} over the par of {par}", moves.saturating_sub(par)),
            Medal::InPar => "in par, with help".into(),
            Medal::Unaided => "in par, unaided".into(),
        }
    }

    /// Draws the chapter's name over the medal of each of its levels.
    fn draw_finished_chapter(&self, gui: &Gui, ui: &mut Ui, chapter: &[CatalogEntry]) {
        let colours = gui.colours();
        let width = ui.available_width();
        let heading = format!("Chapter finished: {}", chapter[0].chapter);
        ui.label(gui.truncated_text(&heading, bold(17.0), colours.gold, width, 2));
        // A phone needs the room for the buttons.
        if Regions::for_window(gui.whole_window()).is_stacked {
            return;
        }

        let (_, row) = ui.allocate_space(vec2(width, CHAPTER_ROW_HEIGHT));
        let spacing = (width / chapter.len() as f32).min(MAX_CHAPTER_MEDAL_SPACING);
        let radius = 0.4 * spacing;
        let levels = chapter.iter().filter_map(|entry| entry.level.as_ref().ok());
        let medals = levels.filter_map(|level| self.progress.medal(level));
        for (index, earned) in medals.enumerate() {
            let centre = row.left_center() + vec2((index as f32 + 0.45) * spacing, 0.0);
            paint_medal(ui.painter(), colours, centre, radius, earned);
        }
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
            let chapter_index =
                |source| self.catalog.chapter_of(source).map(|chapter| chapter.index);
            if chapter_index(&next.source) != chapter_index(source) {
                return format!("On to {}", next.chapter);
            }
        } else if let Some(entry) = self.catalog.find(source)
            && entry.collection.has_ending()
        {
            return "Finish".into();
        }
        "Next level".into()
    }
}
