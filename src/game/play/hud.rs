//! The play panel beside the board. It shows the moves and par, what the hint or the clue says, and
//! the buttons.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Ui, vec2},
};

use super::{
    PLAY,
    active_level::{ActiveLevel, LevelInfo},
    clue::ShownClue,
    copying::daily_result_button,
    hint::Hint,
    level_solver::LevelSolver,
    level_to_open::SuspendedLevel,
    solver_query::{CancelSearch, PendingCommand},
};
use crate::{
    game::{
        catalog::{NoAnswer, Progress},
        controls::Command,
        schedule::showing,
        ui::{Button, Gui, LargeNumber, Regions, UiLayer, number_or_dash, paint_medal},
        world::LastRefusal,
    },
    level::text::counted,
    picture::ghost::leg_at,
    puzzle::{Obstacle, Refusal, Sweep},
    solver::Answer,
};

/// A note of more bytes than this may not fit in the header, so the panel shows it in full.
const MAX_HEADER_NOTE_LENGTH: usize = 160;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_play_panel.run_if(showing(PLAY)).in_set(UiLayer::Panels),
    );
}

/// Draws the buttons at the bottom, and above them the figures and the most urgent status.
fn draw_play_panel(
    mut gui: Gui,
    active: ActiveLevel,
    suspended: Res<SuspendedLevel>,
    level: Single<(&Hint, &LastRefusal, &LevelSolver, &PendingCommand)>,
    shown_clue: Option<Single<&ShownClue>>,
    progress: Res<Progress>,
) {
    let (hint, LastRefusal(refusal), solver, pending) = *level;
    let info = active.info();
    let par = info.level.par();
    // If the player wants a hint and there is none, this is the reason.
    let why_no_hint =
        (hint.answer == Some(Answer::Unknown)).then(|| solver.why_unknown(active.position()));
    let regions = Regions::for_window(gui.whole_window());
    let colours = gui.colours();
    let panel_space = gui.panel(regions);
    let (columns, height) = match (regions.is_stacked, panel_space.height() < 460.0) {
        (true, _) => (4, 44.0),
        (false, true) => (if gui.uses_touch() { 4 } else { 2 }, 28.0),
        (false, false) => (2, 36.0),
    };
    let (status_space, buttons_space) = panel_space
        .split_top_bottom_at_y(panel_space.bottom() - gui.rows_height(8 / columns, height));
    let buttons = [
        gui.button_for("Undo", Command::Undo),
        gui.button_for("Restart", Command::Restart),
        gui.button_for("Hint", Command::Hint).selected(hint.is_on),
        gui.button_for("Clue", Command::Clue).selected(shown_clue.is_some()),
        gui.button_for("Redo", Command::Redo),
        gui.button_for("Edit", Command::Editor),
        gui.button_for("Help", Command::Help),
        Button::new("Menu", "Esc", Command::Back),
    ];
    let mut ui = gui.area("buttons", buttons_space);
    gui.buttons(&mut ui, columns, height, buttons);

    gui.scrolled("status", status_space.with_max_y(status_space.bottom() - 8.0), |gui, ui| {
        let mut figures =
            vec![LargeNumber::new(active.session().move_count(), "moves", colours.text)];
        figures.push(match solver.best_known_length() {
            Some(moves) => LargeNumber::new(moves, "best known", colours.text),
            None => LargeNumber::new(par.map_or("?".into(), number_or_dash), "par", colours.text),
        });
        if let Some(answer) = hint.answer.filter(|_| hint.is_on) {
            figures.push(LargeNumber::new(
                moves_to_go_figure(answer),
                "to go",
                colours.accent_text,
            ));
        }
        gui.large_numbers(ui, &figures);
        if !regions.is_stacked {
            ui.add_space(10.0);
        }
        if let Some(refusal) = *refusal {
            draw_refusal(gui, ui, refusal);
        }
        let is_searching = why_no_hint == Some(NoAnswer::Searching);
        if is_searching && pending.0.is_none() && solver.is_probably_dead_end(active.position()) {
            gui.heading(ui, "No solution found yet", colours.gold);
            gui.progress_bar(ui, solver.progress());
            draw_back_to_solution_button(gui, ui);
        } else if is_searching || pending.0.is_some() {
            gui.heading(ui, "Searching…", colours.muted);
            gui.progress_bar(ui, solver.progress());
            gui.buttons(ui, 1, 32.0, [Button::new("Cancel", "", CancelSearch)]);
        } else if par == Ok(None) {
            gui.heading(ui, "No way through", colours.bad);
            gui.secondary_text(ui, "The robot cannot reach a goal on this board.");
        } else if hint.is_dead_end {
            draw_dead_end(gui, ui, hint.answer.is_some());
        } else if !hint.path.is_empty() {
            draw_hint(gui, ui, hint, active.session().move_count(), par.unwrap_or(None));
        } else if let Some(shown_clue) = &shown_clue {
            draw_clue(gui, ui, shown_clue);
        } else if why_no_hint.is_some() {
            draw_no_solution(gui, ui, solver.best_known_length().is_some() || par.is_ok());
        } else if refusal.is_none() {
            draw_record(gui, ui, info, &progress);
            // On a solved level, the card has this button.
            if let Some(day) = active.daily()
                && progress.best(&info.level).is_some()
                && !active.is_solved()
            {
                gui.buttons(ui, 1, 32.0, [daily_result_button(day, &progress)]);
            }
            if par == Err(NoAnswer::TooBig) {
                gui.secondary_text(ui, "This level is too big to prove its par.");
            }
        }
        let needed_tricks = solver.needed_tricks().names();
        if !needed_tricks.is_empty() && (hint.is_on || active.is_solved()) {
            gui.secondary_text(ui, &format!("This level needs: {}", needed_tricks.join(", ")));
        }
        if let Some(label) = suspended.button_label() {
            gui.buttons(ui, 1, 32.0, [gui.button_for(&label, Command::PreviousLevel)]);
        }
        let note = gui.with_control_names(info.level.note().unwrap_or_default());
        if note.len() > MAX_HEADER_NOTE_LENGTH {
            gui.secondary_text(ui, &note);
        }
    });
}

/// The figure over the words "to go".
fn moves_to_go_figure(answer: Answer) -> String {
    match answer {
        Answer::AtMost(moves) => format!("≤{moves}"),
        Answer::Unknown => "?".into(),
        Answer::Exactly(_) | Answer::DeadEnd => number_or_dash(answer.moves()),
    }
}

/// Says that the search has found no solution from here, and no proof that there is none.
fn draw_no_solution(gui: &mut Gui, ui: &mut Ui, is_solvable_from_start: bool) {
    gui.heading(ui, "No solution found", gui.colours().gold);
    if is_solvable_from_start {
        draw_back_to_solution_button(gui, ui);
        gui.secondary_text(ui, "This may be a dead end. The level is too big to be sure.");
    } else {
        gui.secondary_text(ui, "The level is too big to search in full. It may still have one.");
    }
}

fn draw_back_to_solution_button(gui: &mut Gui, ui: &mut Ui) {
    gui.buttons(ui, 1, 32.0, [gui.button_for("Back to a known solution", Command::BackOut)]);
}

fn draw_clue(gui: &Gui, ui: &mut Ui, clue: &ShownClue) {
    gui.heading(ui, clue.heading(), gui.colours().accent_text);
    gui.secondary_text(ui, &clue.explanation());
}

/// Says why the last move was refused.
fn draw_refusal(gui: &Gui, ui: &mut Ui, refusal: Refusal) {
    let text = match refusal.plank {
        Some(plank) => plank_refusal_text(refusal, plank),
        None => refusal_text(refusal),
    };
    gui.heading(ui, text.heading, gui.colours().bad);
    gui.secondary_text(ui, text.reason);
    ui.add_space(8.0);
}

/// What the panel says about a refused move.
struct RefusalText {
    heading: &'static str,
    reason: &'static str,
}

const PLATES_ARE_BARE: &str = "The ringed plates are bare. Cover them all.";
const ONLY_THE_ROBOT_MOVES_PLANKS: &str = "Only the robot can move a plank.";

/// Explains what stops the robot, or a crate that the robot pushes.
fn refusal_text(refusal: Refusal) -> RefusalText {
    const CRATE_NEEDS_ROOM: &str = "A crate needs a free cell behind it.";
    let (heading, reason) = match (refusal.obstacle, refusal.pushed) {
        (Obstacle::ShutDoor, _) => ("The door is shut", PLATES_ARE_BARE),
        (Obstacle::NoGround, _) => ("Nothing to stand on", "Only one end may hang over a pit."),
        (Obstacle::HangingPivot, _) => {
            ("That end is hanging", "A turn is about an end that is on ground.")
        }
        (Obstacle::Plank, _) => ("The crate hits a plank", ONLY_THE_ROBOT_MOVES_PLANKS),
        (Obstacle::PlankInTurn, _) => {
            ("The plank jams the turn", "A turn cannot strike both ends of a plank.")
        }
        (Obstacle::Crate, _) => ("One crate blocks another", CRATE_NEEDS_ROOM),
        (Obstacle::Wall, Some(_)) => ("The crate hits a wall", CRATE_NEEDS_ROOM),
        (Obstacle::Edge, Some(_)) => ("The crate is at the edge", CRATE_NEEDS_ROOM),
        _ if refusal.sweep.pivot.is_some() => {
            ("No room to turn", "A turn sweeps a whole 2×2 square.")
        }
        (Obstacle::Wall, None) => ("A wall is in the way", "Both ends need floor to slide onto."),
        (Obstacle::Edge, None) => ("That is the edge", "The robot stays on the board."),
    };
    RefusalText { heading, reason }
}

/// Explains what stops a struck plank from making the move `plank`.
fn plank_refusal_text(refusal: Refusal, plank: Sweep) -> RefusalText {
    const CRATE_IS_STUCK: &str = "The plank's crate is stuck";
    let needs_room = if plank.pivot.is_some() {
        "Struck from the side, it turns, and sweeps a whole 2×2 square."
    } else {
        "It needs room to slide one cell."
    };
    let (heading, reason) = match (refusal.obstacle, refusal.pushed) {
        (Obstacle::Wall, Some(_)) => (CRATE_IS_STUCK, "A wall is behind the crate."),
        (Obstacle::Edge, Some(_)) => (CRATE_IS_STUCK, "The crate is at the edge."),
        (Obstacle::ShutDoor, Some(_)) => {
            (CRATE_IS_STUCK, "A shut door is behind the crate. Cover the ringed plates.")
        }
        (Obstacle::Plank, Some(_)) => (CRATE_IS_STUCK, "Another plank is behind the crate."),
        (Obstacle::Crate, _) => (CRATE_IS_STUCK, "Another crate is behind it."),
        (Obstacle::Wall, None) => ("The plank hits a wall", needs_room),
        (Obstacle::Edge, None) => ("The plank hits the edge", needs_room),
        (Obstacle::ShutDoor, None) => ("The plank hits a shut door", PLATES_ARE_BARE),
        (Obstacle::Plank, None) => ("One plank blocks another", ONLY_THE_ROBOT_MOVES_PLANKS),
        (Obstacle::HangingPivot, _) => {
            ("The plank's far end hangs", "A plank cannot turn about an end that is over a pit.")
        }
        // These stop only the robot.
        (Obstacle::NoGround | Obstacle::PlankInTurn, _) => return refusal_text(refusal),
    };
    RefusalText { heading, reason }
}

/// Reports a dead end. The report is stronger if the player has asked for help.
fn draw_dead_end(gui: &mut Gui, ui: &mut Ui, was_asked: bool) {
    if was_asked {
        gui.heading(ui, "Dead end", gui.colours().bad);
    } else {
        gui.heading(ui, "No solution from here", gui.colours().text);
    }
    gui.buttons(
        ui,
        1,
        32.0,
        [gui.button_for(Command::BackOut.label(), Command::BackOut).selected(was_asked)],
    );
    gui.secondary_text(
        ui,
        "That goes to the last position with a way through, and counts as help. Undo is free.",
    );
}

/// Shows the next moves of the hint or the nudge, and whether par can still be reached.
fn draw_hint(gui: &mut Gui, ui: &mut Ui, hint: &Hint, moves_played: u32, par: Option<u32>) {
    let over_par = match (hint.answer, par) {
        (Some(Answer::Exactly(to_go)), Some(par)) => (moves_played + to_go).saturating_sub(par),
        _ => 0,
    };
    // A leg is the part of the path up to the next push.
    let leg_length = leg_at(&hint.path, 0).len();
    let colours = gui.colours();
    let (heading, colour) = match hint.answer {
        _ if !hint.is_on => {
            (hint.moves().map(|step| Command::Move(step).label()).collect(), colours.text)
        }
        Some(Answer::AtMost(moves)) => (format!("At most {moves} to go"), colours.good),
        _ if par.is_none() => ("There is a way from here".into(), colours.good),
        _ if over_par == 0 => ("Par is still within reach".into(), colours.good),
        _ => (format!("At best {over_par} over par"), colours.gold),
    };
    gui.heading(ui, &heading, colour);
    let rows = if Regions::for_window(gui.whole_window()).is_stacked { 1 } else { 3 };
    let max_keys = rows * (ui.available_width() / 28.0) as usize;
    ui.horizontal_wrapped(|ui| {
        for (index, step) in hint.moves().take(max_keys.min(leg_length)).enumerate() {
            let key = gui.move_label(step);
            let (_, rect) = ui.allocate_space(gui.key_cap_size(&key));
            gui.key_cap(ui.painter(), rect.center(), Align2::CENTER_CENTER, &key, index == 0);
        }
    });
    if hint.is_on {
        if leg_length < hint.path.len() && rows > 1 {
            let strikes_plank = hint.path[leg_length - 1].plank_moves().next().is_some();
            let text = if strikes_plank {
                "The path is shown until a plank moves."
            } else {
                "The path is shown up to the next push."
            };
            gui.secondary_text(ui, text);
        }
        ui.add_space(4.0);
        let rewind =
            (over_par > 0).then(|| gui.button_for("Back to where par was lost", Command::Rewind));
        let mut playbacks = vec![gui.button_for("Watch the ghost", Command::WatchGhost)];
        if hint.answer.is_some_and(Answer::is_proved) {
            playbacks.push(gui.button_for("Watch the search", Command::WatchSearch));
        }
        gui.buttons(ui, if rows == 1 { playbacks.len() } else { 1 }, 32.0, playbacks);
        gui.buttons(ui, 1, 32.0, rewind);
    }
}

/// Shows the player's best result on this level, if there is one.
fn draw_record(gui: &Gui, ui: &mut Ui, info: &LevelInfo, progress: &Progress) {
    let Some((best, earned)) = progress.best(&info.level).zip(progress.medal(&info.level)) else {
        return;
    };
    ui.horizontal_wrapped(|ui| {
        let (_, rect) = ui.allocate_space(vec2(22.0, 20.0));
        paint_medal(ui.painter(), gui.colours(), rect.center(), 10.0, earned);
        let moves = counted(best.move_count() as usize, "move");
        gui.secondary_text(
            ui,
            &format!("Your best: {moves}{}", if best.assisted { ", assisted" } else { "" }),
        );
    });
}
