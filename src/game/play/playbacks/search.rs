//! Watching the search spread from the robot, a layer at a time, and trace its way back.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use super::{
    super::{ActiveLevel, PLAY, solver_query::SolverQuery, view::PlayView},
    Playback, SEARCH, Show, begin, outset,
    reel::add_controls,
    spawn_scripted,
    spread::{Search, colour_of},
};
use crate::{
    game::{
        controls::Command,
        input::command_on,
        schedule::{Turn, TurnStep, showing},
        ui::{Gui, Regions, UiLayer, regular},
        world::{Depth, Drawing, Gaze, LevelAnimation, Robot, add_camera_keys},
    },
    picture::{THEME, robot},
};

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, SEARCH);
    add_controls(app, SEARCH, Command::WatchSearch);
    app.add_systems(
        Turn,
        start.run_if(command_on(PLAY, Command::WatchSearch)).in_set(TurnStep::Command),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (follow_layout, draw).chain().run_if(showing(SEARCH)).in_set(UiLayer::Board),
    );
}

fn start(mut commands: Commands, hand: ActiveLevel, mut consult: SolverQuery) {
    let (from, puzzle) = (outset(&hand), &hand.info().level.puzzle);
    let Some(mut search) =
        consult.about(hand.session().position(), |guide| Search::new(&puzzle.board, &from, guide))
    else {
        return;
    };
    // With no goal to stop at, the length of the show is known only by running it.
    let steps = search.last_layer().map(|last| 2 * last).unwrap_or_else(|| {
        search.spread_to(&puzzle.board, usize::MAX);
        search.layers.len()
    });
    let show = begin(&mut commands, &hand, SEARCH, Playback::new(steps, THEME.timing.search_layer));
    let gaze = Gaze(Some(robot::centre(from.pose)));
    spawn_scripted(&mut commands, show, puzzle, from, Vec::new(), Robot::Solid)
        .insert(gaze)
        .with_child((Drawing::at("Poses", Depth::OverRobot), search));
}

/// The crates lie as they do in the layout whose poses are shown.
fn follow_layout(
    reel: Single<&Playback, With<Show>>,
    poses: Single<(&Search, &ChildOf)>,
    mut motions: Query<&mut LevelAnimation>,
) -> Result {
    let (search, level) = *poses;
    let (_, outset) = search.in_sight(search.moment(&reel));
    *motions.get_mut(level.parent())? = LevelAnimation::resting(outset.clone());
    Ok(())
}

fn draw(
    mut gui: Gui,
    mut scene: PlayView,
    reel: Single<&Playback, With<Show>>,
    poses: Single<(&mut Search, &mut Drawing, &ChildOf)>,
) -> Result {
    let (mut search, mut drawing, level) = poses.into_inner();
    let playable = scene.hand.info().level.clone();
    let (board, furthest) = (&playable.puzzle.board, search.last_layer().unwrap_or(usize::MAX));
    search.spread_to(board, (reel.step() + 1).min(furthest));
    let (layer, traced) = search.moment(&reel);
    let (subject, _) = search.in_sight((layer, traced));
    let (canvas, _) = scene.lay_out(&gui, level.parent(), Some(robot::centre(subject)))?;
    drawing.set(|shapes| search.draw(canvas, board, (layer, traced), shapes));

    let inside = gui.panel(Regions::of(gui.whole_window()));
    let (upper, lower) = inside
        .split_top_bottom_at_y(inside.bottom() - Playback::controls_height(&gui, inside.width()));
    let mut ui = gui.area("controls", lower);
    reel.controls(&mut gui, &mut ui);
    gui.scrolled("search", upper.with_max_y(upper.bottom() - 8.0), |gui, ui| {
        panel(gui, ui, &search, layer, reel.step(), board.has_pieces())
    });
    Ok(())
}

fn panel(gui: &Gui, ui: &mut Ui, search: &Search, layer: usize, step: usize, has_pieces: bool) {
    let colours = gui.colours();
    let counts = search.layers.get(layer).copied().unwrap_or_default();
    let seen: usize =
        search.layers.iter().take(layer + 1).map(|counts| counts[0] + counts[1]).sum();
    let new = (counts[0] + counts[1]).to_string();
    let [second, third] = match has_pieces {
        true => [(seen.to_string(), "positions"), (counts[2].to_string(), "layouts")],
        false => [(new, "new"), (seen.to_string(), "seen")],
    }
    .map(|(figure, name)| (figure, name, colours.text));
    gui.figures(ui, &[(layer.to_string(), "layer", colours.accent_text), second, third]);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 28.0));
    for (upright, name, size) in
        [(false, "flat", vec2(24.0, 11.0)), (true, "upright", vec2(11.0, 24.0))]
    {
        let at =
            row.left_center() + vec2(12.0 + if upright { 0.45 * row.width() } else { 0.0 }, 0.0);
        ui.painter().rect_filled(Rect::from_center_size(at, size), 6, colour_of(upright));
        ui.painter().text(
            at + vec2(18.0, 0.0),
            Align2::LEFT_CENTER,
            format!("{} {name}", counts[usize::from(upright)]),
            regular(14.0),
            colours.text,
        );
    }
    let (heading, words) = match search.last_layer() {
        Some(last) if step >= last => ("Tracing back", format!("A pose touches a goal in layer {last}, so no shorter way exists. Stepping to a neighbour one layer lower, again and again, gives the path.")),
        None if step > layer => ("No way through", "Nothing new is left, and nothing has touched a goal.".into()),
        _ if has_pieces => ("Breadth first", "Each layout of the crates has poses of its own, and all are searched at once. The figures count them all. The board shows one layout at a time: those on the way that wins, if any does.".into()),
        _ => ("Breadth first", "Each layer holds the poses that are one slide or turn from the layer before, and not seen yet. Flat and upright on the same cell are different poses.".into()),
    };
    gui.heading(ui, heading, colours.text);
    gui.secondary_text(ui, &words);
}
