//! Lays out the play screen's header and board.
//!
//! This runs in egui's pass, which may run twice in a frame. So it only describes what to show, and
//! queues a request when the player clicks.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{PointerButton, Pos2, Rect},
};

use super::{
    PLAY,
    active_level::{ActiveLevel, LevelInfo},
    hint::Hint,
    key_caps::{KeyCaps, MIN_KEY_CAP_SCALE, draw_key_cap},
    pointer::requested_move,
};
use crate::game::{
    catalog::Catalog,
    controls::Command,
    schedule::showing,
    ui::{Gui, Header, Regions, UiLayer},
    world::{BoardArea, BoardPlacer, Drawing, LevelAnimation, add_camera_keys},
};

/// The mouse buttons that drag the camera. The primary button moves the robot.
const PAN_BUTTONS: [PointerButton; 2] = [PointerButton::Secondary, PointerButton::Middle];

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, PLAY);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_play_screen.run_if(showing(PLAY)).in_set(UiLayer::Board),
    );
}

/// Shows the active level with its key caps, and queues the move that the pointer asks for.
fn draw_play_screen(
    mut gui: Gui,
    mut view: PlayView,
    active: ActiveLevel,
    level: Single<(&Hint, &LevelAnimation)>,
    mut key_caps: Single<&mut Drawing, With<KeyCaps>>,
) -> Result {
    let (hint, animation) = *level;
    let BoardArea { viewport, response } = view.lay_out(&gui, active.entity(), None)?;

    let is_still = animation.is_at_rest() && animation.arrival.is_none();
    let awaits_move = is_still && !active.is_solved();
    let shows_caps = gui.settings.key_caps && awaits_move && viewport.scale >= MIN_KEY_CAP_SCALE;
    key_caps.set(|shapes| {
        if !shows_caps {
            return;
        }
        let hinted_move = hint.moves().next();
        for transition in active.board().legal_moves(active.position()) {
            let sweep = transition.sweep;
            let is_hinted = hinted_move == Some(sweep.step);
            draw_key_cap(sweep, gui.move_label(sweep.step), is_hinted, viewport.scale, shapes);
        }
    });

    if let Some(step) = requested_move(&response, viewport, active.board(), active.position()) {
        gui.inputs.push(Command::Move(step));
    }
    Ok(())
}

/// A system parameter that lays out a header and a board. The play screen and the playbacks share
/// it.
#[derive(SystemParam)]
pub(super) struct PlayView<'w, 's> {
    active: ActiveLevel<'w, 's>,
    placer: BoardPlacer<'w, 's>,
    catalog: Res<'w, Catalog>,
}

impl PlayView<'_, '_> {
    /// Draws the active level's header, and places `level` in the space under it. The camera
    /// follows `camera_target`, or the robot if that is `None`.
    pub fn lay_out(
        &mut self,
        gui: &Gui,
        level: Entity,
        camera_target: Option<Pos2>,
    ) -> Result<BoardArea> {
        let space = self.draw_header(gui);
        self.placer.place_with_camera(gui, level, space, camera_target, &PAN_BUTTONS)
    }

    /// Draws the active level's metadata, and the error in its file if there is one. Returns the
    /// space that is left.
    fn draw_header(&self, gui: &Gui) -> Rect {
        let LevelInfo { source, level, .. } = self.active.info();
        let mut details = Vec::new();
        if let Some(author) = level.author() {
            details.push(format!("by {author}"));
        }
        if let Some(label) = self.catalog.position_label(source) {
            details.push(label);
        }
        let tag = match (level.is_challenge(), self.active.is_assisted()) {
            (true, true) => Some("Challenge · Assisted"),
            (true, false) => Some("Challenge"),
            (false, true) => Some("Assisted"),
            (false, false) => None,
        };
        let note = level.note().map(|note| gui.with_control_names(note));
        let aside = details.join(" · ");
        let header = Header { title: level.title(), tag, aside: &aside, note: note.as_deref() };
        let regions = Regions::for_window(gui.whole_window());
        let mut space = gui.header(regions.main.shrink(regions.margin()), header);
        if let Some(entry) = self.catalog.find(source)
            && let Err(error) = &entry.level
        {
            space = gui.error_strip(space, error, &entry.file_name);
        }
        space
    }
}
