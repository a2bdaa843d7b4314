//! The panel beside the board: moves and par, what the hint says, and buttons.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Ui, vec2},
};

use super::{
    ActiveLevel, Hint, PLAY, SuspendedLevel,
    active_level::LevelInfo,
    clue::{ShownClue, clue_panel},
    level_solver::LevelSolver,
    solver_query::{CancelSearch, PendingCommand},
};
use crate::{
    game::{
        catalog::{NoAnswer, Progress},
        controls::Command,
        schedule::showing,
        ui::{Button, Gui, Regions, UiLayer, figure, medal},
        world::LastRefusal,
    },
    level::text::counted,
    picture::ghost::leg_at,
    puzzle::{Obstacle, Refusal},
    solver::Answer,
};

/// A note longer than this may not fit over the board, so the panel has it in full.
const LONG_NOTE: usize = 160;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(showing(PLAY)).in_set(UiLayer::Panels));
}

fn draw(
    mut gui: Gui,
    hand: ActiveLevel,
    kept: Res<SuspendedLevel>,
    level: Single<(&Hint, &LastRefusal, &LevelSolver, &PendingCommand)>,
    told: Option<Single<&ShownClue>>,
    progress: Res<Progress>,
) {
    let ((hint, LastRefusal(refusal), guide, waiting), stage) = (*level, hand.info());
    let par = stage.level.par();
    // Why the hint has nothing to show, if it is wanted.
    let no_hint = (hint.answer == Some(Answer::Unknown))
        .then(|| guide.why_unknown(hand.session().position()));
    let (regions, colours) = (Regions::of(gui.whole_window()), gui.colours());
    let inside = gui.panel(regions);
    let (columns, height) = match (regions.is_stacked, inside.height() < 460.0) {
        (true, _) => (4, 44.0),
        (false, true) => (if gui.uses_touch() { 4 } else { 2 }, 28.0),
        (false, false) => (2, 36.0),
    };
    let (upper, lower) =
        inside.split_top_bottom_at_y(inside.bottom() - gui.rows_height(8 / columns, height));
    let buttons = [
        gui.button_for("Undo", Command::Undo),
        gui.button_for("Restart", Command::Restart),
        gui.button_for("Hint", Command::Hint).selected(hint.is_on),
        gui.button_for("Clue", Command::Clue).selected(told.is_some()),
        gui.button_for("Redo", Command::Redo),
        gui.button_for("Edit", Command::Editor),
        gui.button_for("Help", Command::Help),
        Button::new("Menu", "Esc", Command::Back),
    ];
    let mut ui = gui.area("buttons", lower);
    gui.buttons(&mut ui, columns, height, buttons);

    gui.scrolled("status", upper.with_max_y(upper.bottom() - 8.0), |gui, ui| {
        let mut figures = vec![(hand.session().move_count().to_string(), "moves", colours.text)];
        figures.push(match guide.best_known() {
            Some(moves) => (moves.to_string(), "best known", colours.text),
            None => (par.map_or("?".into(), figure), "par", colours.text),
        });
        if let Some(answer) = hint.answer.filter(|_| hint.is_on) {
            figures.push((moves_to_go(answer), "to go", colours.accent_text));
        }
        gui.figures(ui, &figures);
        if !regions.is_stacked {
            ui.add_space(10.0);
        }
        if let Some(refusal) = *refusal {
            refusal_panel(gui, ui, refusal);
        }
        let is_searching = no_hint == Some(NoAnswer::Searching);
        if is_searching && waiting.0.is_none() && guide.looks_lost(hand.session().position()) {
            gui.heading(ui, "No solution found yet", colours.gold);
            gui.progress_bar(ui, guide.progress());
            back_to_solution_button(gui, ui);
        } else if is_searching || waiting.0.is_some() {
            gui.heading(ui, "Searching…", colours.muted);
            gui.progress_bar(ui, guide.progress());
            gui.buttons(ui, 1, 32.0, [Button::new("Cancel", "", CancelSearch)]);
        } else if par == Ok(None) {
            gui.heading(ui, "No way through", colours.bad);
            gui.secondary_text(ui, "The robot cannot reach a goal on this board.");
        } else if hint.is_dead_end {
            dead_end_panel(gui, ui, hint.answer.is_some());
        } else if !hint.way.is_empty() {
            hint_panel(gui, ui, hint, hand.session().move_count(), par.unwrap_or(None));
        } else if let Some(told) = &told {
            clue_panel(gui, ui, told);
        } else if no_hint.is_some() {
            no_solution_panel(gui, ui, guide.best_known().is_some() || par.is_ok());
        } else if refusal.is_none() {
            record_panel(gui, ui, stage, &progress);
            if par == Err(NoAnswer::TooBig) {
                gui.secondary_text(ui, "This level is too big to prove its par.");
            }
        }
        let needs = guide.needs().names();
        if !needs.is_empty() && (hint.is_on || hand.is_solved()) {
            gui.secondary_text(ui, &format!("This level needs: {}", needs.join(", ")));
        }
        if let Some(label) = kept.label() {
            gui.buttons(ui, 1, 32.0, [gui.button_for(&label, Command::PreviousLevel)]);
        }
        if let Some(note) = stage.level.note().filter(|note| note.len() > LONG_NOTE) {
            gui.secondary_text(ui, note);
        }
    });
}

fn moves_to_go(answer: Answer) -> String {
    match answer {
        Answer::AtMost(moves) => format!("≤{moves}"),
        Answer::Unknown => "?".into(),
        Answer::Exactly(_) | Answer::DeadEnd => figure(answer.moves()),
    }
}

/// The search has found no solution from here, and no proof that there is none.
fn no_solution_panel(gui: &mut Gui, ui: &mut Ui, has_one_from_the_start: bool) {
    gui.heading(ui, "No solution found", gui.colours().gold);
    if has_one_from_the_start {
        back_to_solution_button(gui, ui);
        gui.secondary_text(ui, "This may be a dead end. The level is too big to be sure.");
    } else {
        gui.secondary_text(ui, "The level is too big to search in full. It may still have one.");
    }
}

fn back_to_solution_button(gui: &mut Gui, ui: &mut Ui) {
    gui.buttons(ui, 1, 32.0, [gui.button_for("Back to a known solution", Command::BackOut)]);
}

fn refusal_panel(gui: &Gui, ui: &mut Ui, refusal: Refusal) {
    const ROOM: &str = "A crate needs a free cell behind it.";
    let (heading, reason) = match (refusal.obstacle, refusal.pushed) {
        (Obstacle::ShutDoor, _) => {
            ("The door is shut", "The ringed plates are bare. Cover them all.")
        }
        (Obstacle::NoGround, _) => ("Nothing to stand on", "Only one end may hang over a pit."),
        (Obstacle::HangingPivot, _) => {
            ("That end is hanging", "A turn is about an end that is on ground.")
        }
        (Obstacle::Crate, _) => ("One crate blocks another", ROOM),
        (Obstacle::Wall, Some(_)) => ("The crate hits a wall", ROOM),
        (Obstacle::Edge, Some(_)) => ("The crate is at the edge", ROOM),
        _ if refusal.sweep.pivot.is_some() => {
            ("No room to turn", "A turn sweeps a whole 2×2 square.")
        }
        (Obstacle::Wall, None) => ("A wall is in the way", "Both ends need floor to slide onto."),
        (Obstacle::Edge, None) => ("That is the edge", "The robot stays on the board."),
    };
    gui.heading(ui, heading, gui.colours().bad);
    gui.secondary_text(ui, reason);
    ui.add_space(8.0);
}

fn dead_end_panel(gui: &mut Gui, ui: &mut Ui, was_asked: bool) {
    if was_asked {
        gui.heading(ui, "Dead end", gui.colours().bad);
    } else {
        gui.heading(ui, "No way on from here", gui.colours().text);
    }
    gui.buttons(
        ui,
        1,
        32.0,
        [gui.button_for(&Command::BackOut.label(), Command::BackOut).selected(was_asked)],
    );
    gui.secondary_text(
        ui,
        "That goes to the last position with a way through, and counts as help. Undo is free.",
    );
}

fn hint_panel(gui: &mut Gui, ui: &mut Ui, hint: &Hint, played: u32, par: Option<u32>) {
    let over = match (hint.answer, par) {
        (Some(Answer::Exactly(to_go)), Some(par)) => (played + to_go).saturating_sub(par),
        _ => 0,
    };
    let leg = leg_at(&hint.way, 0).len();
    let colours = gui.colours();
    let (heading, colour) = match hint.answer {
        _ if !hint.is_on => {
            (hint.moves().map(|step| Command::Move(step).label()).collect(), colours.text)
        }
        Some(Answer::AtMost(moves)) => (format!("At most {moves} to go"), colours.good),
        _ if par.is_none() => ("There is a way from here".into(), colours.good),
        _ if over == 0 => ("Par is still within reach".into(), colours.good),
        _ => (format!("At best {over} over par"), colours.gold),
    };
    gui.heading(ui, &heading, colour);
    let rows = if Regions::of(gui.whole_window()).is_stacked { 1 } else { 3 };
    let most = rows * (ui.available_width() / 28.0) as usize;
    ui.horizontal_wrapped(|ui| {
        for (index, step) in hint.moves().take(most.min(leg)).enumerate() {
            let key = gui.move_label(step);
            let (_, rect) = ui.allocate_space(gui.key_cap_size(&key));
            gui.key_cap(ui.painter(), rect.center(), Align2::CENTER_CENTER, &key, index == 0);
        }
    });
    if hint.is_on {
        if leg < hint.way.len() && rows > 1 {
            gui.secondary_text(ui, "The path is shown up to the next push.");
        }
        ui.add_space(4.0);
        let rewind =
            (over > 0).then(|| gui.button_for("Back to where par was lost", Command::Rewind));
        let mut shows = vec![gui.button_for("Watch the ghost", Command::WatchGhost)];
        if hint.answer.is_some_and(Answer::is_proved) {
            shows.push(gui.button_for("Watch the search", Command::WatchSearch));
        }
        gui.buttons(ui, if rows == 1 { shows.len() } else { 1 }, 32.0, shows);
        gui.buttons(ui, 1, 32.0, rewind);
    }
}

fn record_panel(gui: &Gui, ui: &mut Ui, stage: &LevelInfo, progress: &Progress) {
    let Some((best, earned)) = progress.best(&stage.level).zip(progress.medal(&stage.level)) else {
        return;
    };
    ui.horizontal_wrapped(|ui| {
        let (_, rect) = ui.allocate_space(vec2(22.0, 20.0));
        medal(ui.painter(), gui.colours(), rect.center(), 10.0, earned);
        let moves = counted(best.move_count() as usize, "move");
        gui.secondary_text(
            ui,
            &format!("Your best: {moves}{}", if best.assisted { ", assisted" } else { "" }),
        );
    });
}
