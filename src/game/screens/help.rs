//! Help: the eight moves and the tricks in motion, and the other keys.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, RichText, Ui, vec2},
};

use super::tricks;
use crate::{
    Cell, Pose,
    game::{
        controls::Command,
        editor::EDITOR,
        input::CurrentRequest,
        play::{ActiveLevel, PLAY},
        schedule::{Screen, Screens, Turn, TurnStep, on_top},
        ui::{Button, Gui, UiLayer, bold, regular},
        world::paint_inset,
    },
    picture::{
        RoundedRect, THEME, area_of,
        board::DETAIL_SCALE,
        robot::{self, Face},
    },
    puzzle::{Board, Position, Tile, Transition},
};

pub(crate) const HELP: Screen = Screen::card("Help");

/// The moves play this many times, for a flat and an upright robot in turn, and then rest.
const ROUNDS: f32 = 6.0;
const ROUND_SECONDS: f32 = 1.8;

/// The patch of floor on which a flat robot shows its moves, and an upright one.
static PATCHES: LazyLock<[Board; 2]> = LazyLock::new(|| {
    [(4, 3), (3, 4)].map(|(width, height)| Board::from_fn(width, height, |_| Tile::Floor))
});

#[derive(Resource, Default)]
struct Help {
    rounds: f32,
    /// Points to scroll by, asked for by keys.
    scroll: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Help>();
    app.add_systems(Turn, steer.in_set(TurnStep::Command));
    app.add_systems(EguiPrimaryContextPass, draw.run_if(on_top(HELP)).in_set(UiLayer::Menus));
}

fn steer(current: Res<CurrentRequest>, mut help: ResMut<Help>, mut screens: ResMut<Screens>) {
    match (current.screen, current.command) {
        (HELP, Some(Command::Help | Command::Confirm)) => screens.close(HELP),
        (HELP, Some(Command::Move(step))) => help.scroll -= 60.0 * step.direction().0 as f32,
        (_, Some(Command::Help)) => screens.open(HELP),
        _ => return,
    }
    if current.screen != HELP || help.rounds >= ROUNDS {
        help.rounds = 0.0;
    }
}

fn draw(mut gui: Gui, mut help: ResMut<Help>, hand: ActiveLevel) {
    // Scrolling may bring a picture into view after all have come to rest.
    if help.rounds >= ROUNDS
        && gui.painter().ctx().input(|input| input.is_scrolling() || input.pointer.any_down())
    {
        help.rounds = 0.0;
    }
    if help.rounds < ROUNDS {
        help.rounds = (help.rounds + gui.clock.frame_fraction(ROUND_SECONDS)).min(ROUNDS);
        gui.clock.keep_awake();
    }
    let space = gui.modal_backdrop();
    gui.card("help", space, Align2::CENTER_CENTER, 860.0, |gui, ui| {
        ui.scroll_with_delta(vec2(0.0, std::mem::take(&mut help.scroll)));
        let is_editing = gui.screens.base() == EDITOR;
        ui.label(
            RichText::new(if is_editing { "The editor" } else { "How to play" }).font(bold(24.0)),
        );
        let (first, second) = match (is_editing, gui.uses_touch()) {
            (true, false) => (editor_keys(gui), editor_legend()),
            (true, true) => (editor_touches(), editor_legend()),
            (false, false) => (Vec::new(), play_keys(gui)),
            (false, true) => (Vec::new(), play_touches()),
        };
        let left = |gui: &Gui, ui: &mut Ui| {
            if is_editing { table(gui, ui, &first) } else { moves(gui, ui, help.rounds) }
        };
        // A trick takes two rounds. They come first where the level in hand has them.
        let along =
            if help.rounds < ROUNDS { 1.5 * (help.rounds / 2.0).fract() - 0.2 } else { 1.0 };
        let tricks_first =
            gui.screens.base() == PLAY && hand.info().level.puzzle.board.has_pieces();
        if tricks_first {
            tricks::show(gui, ui, along);
        }
        if ui.available_width() > 620.0 {
            ui.columns_const(|[one, other]| {
                left(gui, one);
                table(gui, other, &second);
            });
        } else {
            left(gui, ui);
            table(gui, ui, &second);
        }
        if !tricks_first {
            tricks::show(gui, ui, along);
        }
        gui.buttons(ui, 1, 34.0, [Button::new("Close", "Esc", Command::Back).selected(true)]);
    });
}

/// Nine tiles laid out as the keys are: a move in each, and the rule in the middle.
fn moves(gui: &Gui, ui: &mut Ui, rounds: f32) {
    let how = if gui.uses_touch() { "A swipe" } else { "Each key" };
    gui.secondary_text(ui, &format!("Bring either end of the robot to a goal. {how} sends it that way: straight is a slide, diagonal is a turn."));
    let side = ((ui.available_width() - 16.0) / 3.0).clamp(1.0, 124.0);
    let (_, grid) = ui.allocate_space(vec2(3.0 * side, 3.0 * side));
    let (upright, t) = if rounds < ROUNDS {
        (rounds as u32 % 2 == 1, 2.5 * rounds.fract() - 0.5)
    } else {
        (false, 1.0)
    };
    let (from, patch) = (Pose::at(Cell::new(1, 1), upright), &PATCHES[usize::from(upright)]);
    for Transition { sweep, .. } in patch.legal_moves(&Position::without_pieces(from)) {
        let step = sweep.step;
        let (rows, columns) = step.direction();
        let tile = Rect::from_center_size(
            grid.center() + side * vec2(columns as f32, rows as f32),
            vec2(side, side),
        )
        .shrink(3.0);
        paint_inset(ui.painter(), tile.with_max_y(tile.bottom() - 18.0), patch, |scale, shapes| {
            shapes.push(
                RoundedRect::rect(
                    area_of(sweep.area()),
                    0.2,
                    THEME.board.ghost.gamma_multiply(0.2),
                )
                .into(),
            );
            shapes.push(
                RoundedRect::capsule(robot::ends(from), 0.37, Color32::TRANSPARENT)
                    .outlined(0.05, THEME.board.robot_side)
                    .into(),
            );
            let ends = robot::along(sweep, EaseFunction::SmoothStep.sample_clamped(t));
            robot::draw(
                ends,
                Face::Looking(vec2(columns as f32, rows as f32).normalized()),
                scale.max(DETAIL_SCALE),
                shapes,
            );
        });
        gui.key_cap(
            ui.painter(),
            tile.center_bottom(),
            Align2::CENTER_BOTTOM,
            &match gui.move_label(step) {
                arrow if arrow.starts_with(step.arrow()) => arrow,
                key => format!("{key} {}", step.arrow()),
            },
            true,
        );
    }
    const RULE: &str = "A turn needs its whole 2×2 square free.";
    let rule = gui.painter().layout(
        RULE.into(),
        regular(13.5),
        gui.colours().text,
        (side - 24.0).max(1.0),
    );
    if rule.size().y < side - 24.0 {
        ui.painter().galley(grid.center() - rule.size() / 2.0, rule, gui.colours().text);
    } else {
        gui.secondary_text(ui, RULE);
    }
}

type Row = (String, &'static str);

fn table(gui: &Gui, ui: &mut Ui, rows: &[Row]) {
    for (key, words) in rows {
        let words = gui.truncated_text(
            words,
            regular(14.0),
            gui.colours().text,
            ui.available_width() - 104.0,
            8,
        );
        let (_, rect) =
            ui.allocate_space(vec2(ui.available_width(), words.size().y.max(19.0) + 2.0));
        gui.key_cap(ui.painter(), rect.min + vec2(92.0, 0.0), Align2::RIGHT_TOP, key, false);
        ui.painter().galley(rect.min + vec2(102.0, 2.0), words, gui.colours().text);
    }
}

fn play_keys(gui: &Gui) -> Vec<Row> {
    let pair = |one: Command, other: Command| format!("{}  {}", gui.key(one), gui.key(other));
    vec![
        (pair(Command::Undo, Command::Redo), "Undo, redo"),
        (gui.key(Command::Restart), "Restart, which can be undone too"),
        (gui.key(Command::Clue), "Clue: a little more with each press"),
        (gui.key(Command::Hint), "Hint: discs are slides, diamonds turns"),
        (gui.key(Command::Nudge), "Nudge: the next move only"),
        (pair(Command::WatchGhost, Command::WatchSearch), "Watch the ghost, watch the search"),
        (pair(Command::Rewind, Command::BackOut), "Back to where par was lost; out of a dead end"),
        (gui.key(Command::Compare), "Your best beside the optimal"),
        (pair(Command::PreviousLevel, Command::NextLevel), "Previous and next level"),
        (pair(Command::KeyCaps, Command::Mute), "Key caps, and sound, on or off"),
        (
            format!("{}  {}", pair(Command::ZoomIn, Command::ZoomOut), gui.key(Command::Overview)),
            "Zoom and overview; Ctrl+arrows pan",
        ),
        ("Ctrl+V".into(), "Play a pasted board, code or link"),
        (gui.key(Command::Editor), "Edit this level"),
        ("Pointer".into(), "Click or swipe towards a move"),
        ("Gamepad".into(), "The cross slides, the four shoulder buttons turn, the stick does both"),
    ]
}

fn rows<const N: usize>(rows: [(&str, &'static str); N]) -> Vec<Row> {
    rows.map(|(sign, words)| (sign.into(), words)).into()
}

fn play_touches() -> Vec<Row> {
    rows([
        ("Swipe", "Anywhere on the board, the way that the robot is to go"),
        ("Tap", "An arrow beside the robot makes that move"),
        ("Two fingers", "Pinch to zoom, drag to pan"),
        ("Undo", "Takes back a move, and a restart too"),
        ("Clue", "Points the way, and tells a little more with each tap"),
        ("Hint", "The best way: discs are slides, diamonds turns"),
        ("Menu", "Other levels, a nudge, the ghost, the search, and sharing"),
    ])
}

fn editor_touches() -> Vec<Row> {
    rows([
        ("Tap", "Paints with the chosen tool, or takes away what is there"),
        ("Drag", "Paints a line, or lays the robot along it"),
        ("Two fingers", "Pinch to zoom, drag to pan"),
        ("Panel", "Scroll it for name, size, undo and sharing"),
        ("Play", "Tries the level; Edit comes back"),
    ])
}

fn editor_keys(gui: &Gui) -> Vec<Row> {
    vec![
        ("Arrows".into(), "Move the cursor; with Shift, paint on the way"),
        ("Space".into(), "Paint, or take away what is there"),
        ("1 2 3 4".into(), "Wall, floor, robot, goal"),
        ("5 6 7 8".into(), "Pit, crate, plate, door"),
        ("Ctrl+arrows".into(), "Resize"),
        ("T  M".into(), "Rotate, mirror; Shift+M flips"),
        ("Tab".into(), "Name, author, note and size; Enter leaves"),
        ("G".into(), "Make it harder"),
        ("Ctrl+C".into(), "Copy as RON; with Shift, as a share code"),
        (gui.key(Command::Editor), "Play it, and come back"),
        (gui.key(Command::Overview), "The whole of a large board; the wheel zooms"),
        ("Mouse".into(), "Left paints, right erases, middle pans"),
    ]
}

fn editor_legend() -> Vec<Row> {
    rows([
        ("+2", "A wall here would raise par by 2"),
        ("−3", "Without this wall, par would fall by 3"),
        ("×", "A wall here would block the way"),
        ("=12", "Without this wall there would be a way through, in 12"),
        ("Hatched", "The robot can never cover this floor"),
        ("Idle", "This piece could go with no change to par"),
        ("Needs", "The tricks without which there is no way through"),
        (
            "Detour",
            "The moves that the robot's shape costs over a one-cell walk. From 4 on, it is a puzzle.",
        ),
    ])
}
