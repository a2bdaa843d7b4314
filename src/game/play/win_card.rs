//! The card that shows once a level is solved.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Ui, vec2},
};

use super::{
    ActiveLevel, PLAY, SuspendedLevel,
    active_level::LevelInfo,
    level_solver::LevelSolver,
    milestones::{CopyResult, FinishedChapter},
};
use crate::{
    game::{
        catalog::{Catalog, CatalogEntry, Collection, Progress},
        controls::Command,
        schedule::showing,
        ui::{Button, Gui, Regions, UiLayer, bold, medal, regular},
        world::{LevelAnimation, Placement},
    },
    level::text::counted,
    puzzle::Medal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.run_if(showing(PLAY)).after(UiLayer::Panels).before(UiLayer::Menus),
    );
}

fn draw(
    mut gui: Gui,
    hand: ActiveLevel,
    kept: Res<SuspendedLevel>,
    level: Single<(&LevelAnimation, &Placement, Has<FinishedChapter>), With<LevelInfo>>,
    guide: Single<&LevelSolver>,
    (catalog, progress): (Res<Catalog>, Res<Progress>),
) {
    let ((motion, placement, has_finished_chapter), stage) = (*level, hand.info());
    // The robot gets the first moment to itself.
    if !hand.is_solved()
        || !motion.is_at_rest()
        || motion.celebration.is_some_and(|done| done < 0.25)
    {
        return;
    }
    let (moves, par) = (hand.session().move_count(), stage.level.par().unwrap_or(None));
    let earned = hand.medal();
    let verdict = match (earned, par) {
        (_, None) => match guide.best_known() {
            Some(best) if best < moves => format!("the best known is {best}"),
            _ => "the best known".into(),
        },
        (Medal::Solved, Some(par)) => {
            format!("{} over the par of {par}", moves.saturating_sub(par))
        }
        (Medal::InPar, _) => "in par, with help".into(),
        (Medal::Unaided, _) => "in par, unaided".into(),
    };
    let regions = Regions::of(gui.whole_window());
    let space = regions.main.shrink(regions.margin());
    // It keeps to the half of the board that the robot is not in.
    let is_robot_low =
        2 * hand.session().position().pose.anchor().row + 1 >= stage.level.height() as i32;
    let (space, align) = if is_robot_low {
        (
            space.with_min_y(placement.viewport.map_or(space.top(), |canvas| canvas.area.top())),
            Align2::CENTER_TOP,
        )
    } else {
        (space, Align2::CENTER_BOTTOM)
    };
    gui.card("win", space, align, 380.0, |gui, ui| {
        let colours = gui.colours();
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 60.0));
        medal(ui.painter(), colours, rect.min + vec2(27.0, 27.0), 25.0, earned);
        let heading = ["Solved", "Par!", "Perfect!"][earned as usize];
        ui.painter().text(
            rect.min + vec2(68.0, 0.0),
            Align2::LEFT_TOP,
            heading,
            bold(26.0),
            colours.text,
        );
        let line = gui.truncated_text(
            &format!("{}: {verdict}", counted(moves as usize, "move")),
            regular(15.0),
            colours.muted,
            rect.width() - 68.0,
            1,
        );
        ui.painter().galley(rect.min + vec2(68.0, 33.0), line, colours.muted);

        let chapter = catalog.chapter_of(&stage.source).filter(|_| has_finished_chapter);
        if let Some((_, chapter)) = chapter {
            chapter_panel(gui, ui, chapter, &progress);
        }
        if let Some(day) = hand.daily() {
            let label = match progress.streak_with(day) {
                Some(streak) => format!("Streak {streak}: copy the result"),
                None => "A past day: copy the result".into(),
            };
            gui.buttons(ui, 1, 34.0, [Button::new(label, "Ctrl+C", CopyResult)]);
        }
        let chapter_at = |source| catalog.chapter_of(source).map(|(index, _)| index);
        let next = catalog.neighbour(&stage.source, true);
        let onward = kept.label().unwrap_or(match next.and_then(|next| catalog.find(next)) {
            Some(next) if chapter_at(&next.source) != chapter_at(&stage.source) => {
                format!("On to {}", next.chapter)
            }
            None if catalog.find(&stage.source).is_some_and(|it| {
                it.collection.is_pack() || it.collection == Collection::Campaign
            }) =>
            {
                "Finish".into()
            }
            _ => "Next level".into(),
        });
        gui.buttons(ui, 1, 38.0, [gui.button_for(&onward, Command::Confirm).selected(true)]);
        if earned == Medal::Solved && par.is_some() {
            gui.buttons(
                ui,
                1,
                34.0,
                [gui.button_for("Back to where par was lost", Command::Rewind)],
            );
        }
        gui.buttons(
            ui,
            2,
            34.0,
            [
                gui.button_for("Again", Command::Restart),
                gui.button_for("Compare", Command::Compare),
            ],
        );
    });
}

/// The chapter's name over the medal of each of its levels.
fn chapter_panel(gui: &Gui, ui: &mut Ui, chapter: &[CatalogEntry], progress: &Progress) {
    let (colours, width) = (gui.colours(), ui.available_width());
    let heading = format!("Chapter finished: {}", chapter[0].chapter);
    ui.label(gui.truncated_text(&heading, bold(17.0), colours.gold, width, 2));
    let (_, row) = ui.allocate_space(vec2(width, 32.0));
    let step = (width / chapter.len() as f32).min(36.0);
    let medals = chapter.iter().filter_map(|entry| progress.medal(entry.level.as_ref().ok()?));
    for (index, earned) in medals.enumerate() {
        let centre = row.left_center() + vec2((index as f32 + 0.45) * step, 0.0);
        medal(ui.painter(), colours, centre, 0.4 * step, earned);
    }
}
