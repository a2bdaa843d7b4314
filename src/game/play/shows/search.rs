//! Watching the search spread from the robot, a layer at a time, and trace its way back.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use super::{
    super::{Hand, PLAY, hint::Guide, view::Scene},
    Reel, SEARCH, Show, begin, outset,
    reel::add_controls,
    spawn_scripted,
    spread::{Search, colour_of},
};
use crate::{
    game::{
        controls::Command,
        input::asked,
        schedule::{Step, Turn, showing},
        ui::{Gui, Layer, Regions, regular},
        world::{Depth, Drawing, Gaze, Robot, add_camera_keys},
    },
    picture::{THEME, robot},
};

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, SEARCH);
    add_controls(app, SEARCH, Command::WatchSearch);
    app.add_systems(Turn, start.run_if(asked(PLAY, Command::WatchSearch)).in_set(Step::Command));
    app.add_systems(EguiPrimaryContextPass, draw.run_if(showing(SEARCH)).in_set(Layer::Board));
}

fn start(mut commands: Commands, hand: Hand, guide: Single<&Guide>) {
    let (from, puzzle) = (outset(&hand), &hand.stage().level.puzzle);
    let mut search = Search::new(&puzzle.board, from.pose, guide.way(&from));
    // With no goal to stop at, the length of the show is known only by running it.
    let steps = search.last_layer().map(|last| 2 * last).unwrap_or_else(|| {
        search.spread_to(&puzzle.board, usize::MAX);
        search.layers.len()
    });
    let show = begin(&mut commands, &hand, SEARCH, Reel::new(steps, THEME.timing.search_layer));
    let gaze = Gaze(Some(robot::centre(from.pose)));
    spawn_scripted(&mut commands, show, puzzle, from, Vec::new(), Robot::Solid)
        .insert(gaze)
        .with_child((Drawing::at("Poses", Depth::OverRobot), search));
}

fn draw(
    mut gui: Gui,
    mut scene: Scene,
    reel: Single<&Reel, With<Show>>,
    poses: Single<(&mut Search, &mut Drawing, &ChildOf)>,
) -> Result {
    let (mut search, mut drawing, level) = poses.into_inner();
    let playable = scene.hand.stage().level.clone();
    let (board, furthest) = (&playable.puzzle.board, search.last_layer().unwrap_or(usize::MAX));
    search.spread_to(board, (reel.step() + 1).min(furthest));
    let (layer, traced) = search.moment(&reel);
    let subject = search.path[layer.min(search.path.len() - 1).saturating_sub(traced)];
    let (canvas, _) = scene.lay_out(&gui, level.parent(), Some(robot::centre(subject)))?;
    drawing.set(|shapes| search.draw(canvas, board, (layer, traced), shapes));

    let inside = gui.panel(Regions::of(gui.whole_window()));
    let (upper, lower) =
        inside.split_top_bottom_at_y(inside.bottom() - Reel::controls_height(&gui, inside.width()));
    let mut ui = gui.area("controls", lower);
    reel.controls(&mut gui, &mut ui);
    gui.scrolled("search", upper.with_max_y(upper.bottom() - 8.0), |gui, ui| {
        panel(gui, ui, &search, layer, reel.step())
    });
    Ok(())
}

fn panel(gui: &Gui, ui: &mut Ui, search: &Search, layer: usize, step: usize) {
    let colours = gui.colours();
    let counts = search.layers.get(layer).copied().unwrap_or_default();
    let seen: usize = search.layers.iter().take(layer + 1).flatten().sum();
    let new = (counts[0] + counts[1]).to_string();
    gui.figures(
        ui,
        &[
            (layer.to_string(), "layer", colours.accent_text),
            (new, "new", colours.text),
            (seen.to_string(), "seen", colours.text),
        ],
    );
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
        None if step > layer => ("No way through", "No new pose is left, and none has touched a goal.".into()),
        _ => ("Breadth first", "Each layer holds the poses that are one slide or turn from the layer before, and not seen yet. Flat and upright on the same cell are different poses.".into()),
    };
    gui.heading(ui, heading, colours.text);
    gui.remark(ui, &words);
}
