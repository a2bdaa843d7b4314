//! Laying out the level in hand: its header, its place, and the key caps beside the robot.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{PointerButton, Pos2, Response, vec2},
};

use super::{ActiveLevel, Hint, PLAY, active_level::LevelInfo, pointer};
use crate::{
    game::{
        catalog::Catalog,
        controls::Command,
        schedule::showing,
        ui::{Gui, Header, Regions, UiLayer},
        world::{BoardPlacer, BoardViewport, Depth, Drawing, LevelAnimation, add_camera_keys},
    },
    picture::{RoundedRect, Shape, THEME, robot},
    puzzle::{Sweep, Transition},
};

/// Below this many points a cell, a key cap could not be read.
const KEY_CAP_SCALE: f32 = 26.0;

/// The header and the board's place, which play and the shows have in common.
#[derive(SystemParam)]
pub(super) struct PlayView<'w, 's> {
    pub hand: ActiveLevel<'w, 's>,
    boards: BoardPlacer<'w, 's>,
    catalog: Res<'w, Catalog>,
}

impl PlayView<'_, '_> {
    /// Draws the words of the level in hand and its file's error, and gives `level` the rest.
    pub fn lay_out(
        &mut self,
        gui: &Gui,
        level: Entity,
        subject: Option<Pos2>,
    ) -> Result<(BoardViewport, Response)> {
        let (regions, LevelInfo { source, level: words, .. }) =
            (Regions::of(gui.whole_window()), self.hand.info());
        let author = words.author().map(|author| format!("by {author}"));
        let aside: Vec<String> =
            author.into_iter().chain(self.catalog.position_label(source)).collect();
        let header = Header {
            title: words.title(),
            tag: self.hand.is_assisted().then_some("Assisted"),
            aside: &aside.join(" · "),
            note: words.note(),
        };
        let mut space = gui.header(regions.main.shrink(regions.margin()), header);
        if let Some(entry) = self.catalog.find(source)
            && let Err(error) = &entry.level
        {
            space = gui.error_strip(space, error, &entry.file_name);
        }
        self.boards.place_with_camera(
            gui,
            level,
            space,
            subject,
            &[PointerButton::Secondary, PointerButton::Middle],
        )
    }
}

#[derive(Component)]
struct KeyCaps;

pub(super) fn key_caps() -> impl Bundle {
    (Drawing::at("Key caps", Depth::KeyCaps), KeyCaps)
}

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, PLAY);
    app.add_systems(EguiPrimaryContextPass, draw.run_if(showing(PLAY)).in_set(UiLayer::Board));
}

fn draw(
    mut gui: Gui,
    mut scene: PlayView,
    level: Single<(&Hint, &LevelAnimation)>,
    mut caps: Single<&mut Drawing, With<KeyCaps>>,
) -> Result {
    let (hint, motion) = *level;
    let (canvas, response) = scene.lay_out(&gui, scene.hand.entity(), None)?;
    let (board, here) = (&scene.hand.info().level.puzzle.board, scene.hand.session().position());
    let has_caps = gui.settings.key_caps
        && !scene.hand.is_solved()
        && motion.is_at_rest()
        && motion.arrival.is_none()
        && canvas.scale >= KEY_CAP_SCALE;
    caps.set(|shapes| {
        for Transition { sweep, .. } in board.legal_moves(here).filter(|_| has_caps) {
            key_cap(
                sweep,
                gui.move_label(sweep.step),
                hint.moves().next() == Some(sweep.step),
                canvas.scale,
                shapes,
            );
        }
    });
    if let Some(step) = pointer::asked_move(&response, canvas, board, here) {
        gui.inputs.push(Command::Move(step));
    }
    Ok(())
}

/// The cap of a legal move, on the cells that it leads to. The hinted one is lit.
fn key_cap(sweep: Sweep, label: String, is_hinted: bool, scale: f32, out: &mut Vec<Shape>) {
    let (colours, side) = (&THEME.board, (17.0 / scale).clamp(0.3, 0.46));
    let (from, mark, mut centre) =
        (robot::centre(sweep.from), robot::centre(sweep.to), pointer::spot(sweep));
    // A sideways slide has its cap just where the ghost path has its first mark.
    if is_hinted && centre.distance(mark) < 0.1 {
        centre += (mark - from) * 0.42;
    }
    let (fill, ink) =
        if is_hinted { (colours.ink, colours.eye) } else { (colours.eye, colours.ink) };
    out.push(
        RoundedRect::square(centre + vec2(0.0, 0.025), side + 0.02, 0.07, colours.shadow).into(),
    );
    out.push(RoundedRect::square(centre, side, 0.06, fill).into());
    out.push(Shape::label(centre, label, 0.62 * side, ink));
}
