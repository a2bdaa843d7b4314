//! The inspector: the editor's card and slider for the level that is being played. It stays open
//! while the level's file changes, so an author who writes in a text editor sees each save analysed.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::{
    PLAY,
    active_level::ActiveLevel,
    hint::AssistUsed,
    hud::{Counter, Hud, LevelHeading, StepSlider},
    view::PlayView,
};
use crate::{
    Move,
    game::{
        analysis::{
            AnalysedLevel, Analysis, DETAILS, StepThrough, Subject, compact_card_height,
            describe_shown_path, draw_card, draw_compact_card,
        },
        catalog::NoAnswer,
        clock::Clock,
        controls::{Command, KeyPress},
        input::{CurrentRequest, InputQueue, Request, add_keymap, any_command_on},
        schedule::{OpenScreen, Phase, Screen, Screens, Turn, TurnStep, showing},
        ui::{Button, Gui, Icon, UiLayer},
        world::add_camera_keys,
    },
};

/// The inspector's screen.
pub(crate) const INSPECTOR: Screen = Screen::view("Inspector");

/// The card stands beside the board if their space is this many times as wide as it is high.
const MIN_ASPECT_FOR_SIDE_CARD: f32 = 1.3;
/// A card at the side takes at most this fraction of the width.
const MAX_CARD_FRACTION: f32 = 0.42;

// These are in points.
const CARD_WIDTH: f32 = 260.0;
const GAP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, INSPECTOR);
    add_keymap(app, PLAY, |press, bound| on_f3(press, bound, OpenScreen(INSPECTOR)));
    add_keymap(app, INSPECTOR, |press, bound| on_f3(press, bound, Command::Back));
    app.add_systems(
        Turn,
        handle_command.run_if(any_command_on(INSPECTOR)).in_set(TurnStep::Command),
    );
    app.add_systems(Turn, mark_as_assisted.run_if(showing(INSPECTOR)).in_set(TurnStep::Win));
    app.add_systems(Update, analyse_active_level.in_set(Phase::React));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_inspector.run_if(showing(INSPECTOR)).in_set(UiLayer::Board),
    );
}

/// The button that opens the inspector.
pub(super) fn inspect_button() -> Button {
    Button::new(tr!("inspect"), "F3", OpenScreen(INSPECTOR))
}

/// Returns `request` if `press` is F3, and the player has not bound that key to something else.
fn on_f3(press: &KeyPress, bound: Option<Command>, request: impl Into<Request>) -> Option<Request> {
    (press.code == KeyCode::F3 && bound.is_none()).then(|| request.into())
}

fn handle_command(
    current: Res<CurrentRequest>,
    mut inputs: ResMut<InputQueue>,
    mut screens: ResMut<Screens>,
) {
    match current.command {
        Some(Command::Move(Move::Left)) => inputs.push_next(StepThrough::Back),
        Some(Command::Move(Move::Right)) => inputs.push_next(StepThrough::Forward),
        Some(Command::Move(Move::Up)) => inputs.push_next(StepThrough::To(0)),
        Some(Command::Move(Move::Down)) => inputs.push_next(StepThrough::To(usize::MAX)),
        Some(Command::Confirm) => screens.open(DETAILS),
        Some(Command::Editor) => {
            screens.close(INSPECTOR);
            inputs.push_next(Command::Editor);
        }
        _ => {}
    }
}

/// The inspector shows the solution, so it counts as help.
fn mark_as_assisted(mut commands: Commands) {
    commands.trigger(AssistUsed);
}

/// Analyses the active level for the inspector. An unsolvable one is also analysed during play.
fn analyse_active_level(
    active: ActiveLevel,
    screens: Res<Screens>,
    mut analysis: ResMut<Analysis>,
    mut clock: ResMut<Clock>,
) {
    let info = active.info();
    let is_stuck_in_play = screens.visible() == PLAY && info.level.par() == Ok(None);
    if screens.visible() != INSPECTOR && !is_stuck_in_play {
        return;
    }
    let file = info.source.file().map(Into::into);
    let subject = Subject::Played { file, title: info.level.title().into() };
    analysis.follow(subject, &info.level, clock.now);
    // The level's own search comes first, so that the two do not need memory at the same time.
    if info.level.par() != Err(NoAnswer::Searching) {
        analysis.run(None, &mut clock);
    }
}

fn draw_inspector(
    mut gui: Gui,
    mut view: PlayView,
    analysis: Res<Analysis>,
    level: Single<Entity, With<AnalysedLevel>>,
) -> Result {
    let step = analysis.step();
    let step_count = analysis.shown_path().moves.len();
    let hud = Hud {
        heading: LevelHeading { tags: vec![describe_shown_path(&analysis)], ..view.heading() },
        counter: Some(Counter {
            number: step,
            caption: tr!("ghost-of", total = step_count),
            description: tr!("ghost-progress", number = step, total = step_count),
        }),
        corner_button: gui.button_for(tr!("close"), Command::Back).with_icon(Icon::Close),
        callout: None,
        expects_callouts: false,
        slider: Some(StepSlider { step, step_count, seek: |step| StepThrough::To(step).into() }),
        toolbar: vec![
            Button::new(tr!("playback-back"), "←", StepThrough::Back).with_icon(Icon::StepBack),
            Button::new(tr!("playback-step"), "→", StepThrough::Forward)
                .with_icon(Icon::StepForward),
        ],
    };
    let space = hud.draw(&mut gui);
    let space = draw_card_beside_board(&mut gui, space, &analysis);
    view.place(&gui, space, *level, None)?;
    Ok(())
}

/// Draws the card at the right or the bottom of `space`, and returns the rest of it.
fn draw_card_beside_board(gui: &mut Gui, space: Rect, analysis: &Analysis) -> Rect {
    if space.aspect_ratio() >= MIN_ASPECT_FOR_SIDE_CARD && !gui.is_window_small() {
        let left = space.right() - CARD_WIDTH.min(MAX_CARD_FRACTION * space.width());
        draw_card(gui, space.with_min_x(left), analysis);
        space.with_max_x(left - GAP)
    } else {
        let top = space.bottom() - compact_card_height(gui);
        draw_compact_card(gui, space.with_min_y(top), analysis);
        space.with_max_y(top - GAP)
    }
}
