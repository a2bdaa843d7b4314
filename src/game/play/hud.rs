//! The panel beside the board: moves and par, what the hint says, and buttons.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Ui, vec2},
};

use super::{Hand, Hint, Kept, PLAY, stage::Stage};
use crate::{
    game::{
        catalog::Progress,
        controls::Command,
        schedule::showing,
        ui::{Button, Gui, Layer, Regions, figure, medal},
        world::LastRefusal,
    },
    level::text::counted,
    puzzle::{Obstacle, Refusal},
};

/// A note longer than this may not fit over the board, so the panel has it in full.
const LONG_NOTE: usize = 160;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(showing(PLAY)).in_set(Layer::Panels));
}

fn draw(
    mut gui: Gui,
    hand: Hand,
    kept: Res<Kept>,
    level: Single<(&Hint, &LastRefusal)>,
    progress: Res<Progress>,
) {
    let ((hint, LastRefusal(refusal)), stage) = (*level, hand.stage());
    let (regions, colours) = (Regions::of(gui.whole_window()), gui.colours());
    let inside = gui.panel(regions);
    let (columns, height) = match (regions.is_stacked, inside.height() < 460.0) {
        (true, _) => (4, 44.0),
        (false, true) => (if gui.is_touched() { 4 } else { 2 }, 28.0),
        (false, false) => (2, 36.0),
    };
    let (upper, lower) =
        inside.split_top_bottom_at_y(inside.bottom() - gui.rows_height(8 / columns, height));
    let buttons = [
        gui.button_for("Undo", Command::Undo),
        gui.button_for("Restart", Command::Restart),
        gui.button_for("Hint", Command::Hint).lit(hint.is_on),
        gui.button_for("Nudge", Command::Nudge),
        gui.button_for("Redo", Command::Redo),
        gui.button_for("Edit", Command::Editor),
        gui.button_for("Help", Command::Help),
        Button::new("Menu", "Esc", Command::Back),
    ];
    let mut ui = gui.area("buttons", lower);
    gui.buttons(&mut ui, columns, height, buttons);

    gui.scrolled("status", upper.with_max_y(upper.bottom() - 8.0), |gui, ui| {
        let mut figures = vec![
            (hand.session().move_count().to_string(), "moves", colours.text),
            (figure(stage.level.par), "par", colours.text),
        ];
        figures.extend(hint.is_on.then(|| (figure(hint.to_go), "to go", colours.accent_text)));
        gui.figures(ui, &figures);
        if !regions.is_stacked {
            ui.add_space(10.0);
        }
        if let Some(refusal) = *refusal {
            refusal_panel(gui, ui, refusal);
        }
        if stage.level.par.is_none() {
            gui.heading(ui, "No way through", colours.bad);
            gui.remark(ui, "The robot cannot reach a goal on this board.");
        } else if !hint.way.is_empty() {
            hint_panel(gui, ui, hint, hand.session().move_count(), stage.level.par);
        } else if refusal.is_none() {
            record_panel(gui, ui, stage, &progress);
        }
        if let Some(label) = kept.label() {
            gui.buttons(ui, 1, 32.0, [gui.button_for(&label, Command::PreviousLevel)]);
        }
        if let Some(note) = stage.level.note().filter(|note| note.len() > LONG_NOTE) {
            gui.remark(ui, note);
        }
    });
}

fn refusal_panel(gui: &Gui, ui: &mut Ui, refusal: Refusal) {
    let (heading, reason) = match (refusal.sweep.pivot, refusal.obstacle) {
        (Some(_), _) => ("No room to turn", "A turn sweeps a whole 2×2 square."),
        (None, Obstacle::Wall) => ("A wall is in the way", "Both ends need floor to slide onto."),
        (None, Obstacle::Edge) => ("That is the edge", "The robot stays on the board."),
    };
    gui.heading(ui, heading, gui.colours().bad);
    gui.remark(ui, reason);
    ui.add_space(8.0);
}

fn hint_panel(gui: &mut Gui, ui: &mut Ui, hint: &Hint, played: u32, par: Option<u32>) {
    let over = hint.to_go.zip(par).map_or(0, |(to_go, par)| (played + to_go).saturating_sub(par));
    match (hint.is_on, over) {
        (false, _) => gui.heading(
            ui,
            &hint.moves().map(|step| Command::Move(step).label()).collect::<String>(),
            gui.colours().text,
        ),
        (true, 0) => gui.heading(ui, "Par is still within reach", gui.colours().good),
        (true, over) => gui.heading(ui, &format!("At best {over} over par"), gui.colours().gold),
    }
    let rows = if Regions::of(gui.whole_window()).is_stacked { 1 } else { 3 };
    let most = rows * (ui.available_width() / 28.0) as usize;
    ui.horizontal_wrapped(|ui| {
        for (index, step) in hint.moves().take(most).enumerate() {
            let key = gui.move_sign(step);
            let (_, rect) = ui.allocate_space(gui.key_cap_size(&key));
            gui.key_cap(ui.painter(), rect.center(), Align2::CENTER_CENTER, &key, index == 0);
        }
    });
    if hint.is_on {
        ui.add_space(4.0);
        let rewind =
            (over > 0).then(|| gui.button_for("Back to where par was lost", Command::Rewind));
        let shows = [
            gui.button_for("Watch the ghost", Command::WatchGhost),
            gui.button_for("Watch the search", Command::WatchSearch),
        ];
        gui.buttons(ui, if rows == 1 { 2 } else { 1 }, 32.0, shows);
        gui.buttons(ui, 1, 32.0, rewind);
    }
}

fn record_panel(gui: &Gui, ui: &mut Ui, stage: &Stage, progress: &Progress) {
    let Some((best, earned)) = progress.best(&stage.level).zip(progress.medal(&stage.level)) else {
        return;
    };
    ui.horizontal_wrapped(|ui| {
        let (_, rect) = ui.allocate_space(vec2(22.0, 20.0));
        medal(ui.painter(), gui.colours(), rect.center(), 10.0, earned);
        let moves = counted(best.move_count() as usize, "move");
        gui.remark(
            ui,
            &format!("Your best: {moves}{}", if best.assisted { ", assisted" } else { "" }),
        );
    });
}
