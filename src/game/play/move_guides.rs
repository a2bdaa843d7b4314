//! Shows on the board which moves there are: a key cap for each, and a preview of the move that the
//! pointer aims at.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui;

use super::{
    active_level::ActiveLevel, clue::ShownClue, hint::Hint, key_caps::KeyCap, pointer::Aim,
};
use crate::{
    game::{
        catalog::{Catalog, Collection},
        ui::Gui,
        world::{Depth, Drawing, LevelAnimation},
    },
    picture::{Shape, board::draw_refusal, preview},
    puzzle::{Position, Sweep},
};

/// A smaller key cap could not be read, and is left out.
const MIN_KEY_CAP_PIXELS: f32 = 11.0;

/// Marks the drawing that holds the key caps.
#[derive(Component)]
struct KeyCaps;

/// Marks the drawing that previews moves.
#[derive(Component, Default)]
struct MovePreview {
    /// The position in which the pointer last moved or was pressed. A mouse that lies still while
    /// the keys move the robot aims at nothing.
    pointer_used_in: Option<Position>,
}

/// The child of the active level on which the key caps are drawn.
pub(super) fn key_caps() -> impl Bundle {
    (Drawing::bundle("Key caps", Depth::KeyCaps), KeyCaps)
}

/// The child of the active level on which moves are previewed.
pub(super) fn move_preview() -> impl Bundle {
    (Drawing::bundle("Move preview", Depth::Preview), MovePreview::default())
}

/// A system parameter that draws the guides on the active level.
#[derive(SystemParam)]
pub(super) struct MoveGuides<'w, 's> {
    active: ActiveLevel<'w, 's>,
    level: Single<'w, 's, (&'static Hint, &'static LevelAnimation, Has<ShownClue>)>,
    key_caps: Single<'w, 's, &'static mut Drawing, With<KeyCaps>>,
    preview: Single<'w, 's, (&'static mut MovePreview, &'static mut Drawing), Without<KeyCaps>>,
    catalog: Res<'w, Catalog>,
}

impl MoveGuides<'_, '_> {
    /// Draws the key caps at `scale` points per cell, and returns them.
    pub fn draw_key_caps(&mut self, gui: &Gui, scale: f32) -> Vec<KeyCap> {
        let mut caps = Vec::new();
        if self.shows_unasked_guides(gui) {
            let board = self.active.board();
            let position = self.active.position();
            for transition in board.legal_moves(position) {
                caps.push(KeyCap::place(transition.sweep, board, position, scale));
            }
            let pixels_per_cell = scale * gui.context().zoom_factor();
            caps.retain(|cap| cap.area.width() * pixels_per_cell >= MIN_KEY_CAP_PIXELS);
        }
        self.key_caps.set(|shapes| {
            for cap in &caps {
                cap.draw(gui.move_label(cap.step), shapes);
            }
        });
        caps
    }

    /// Previews what the pointer aims at. In the first levels, the turns are shown without that.
    pub fn draw_preview(&mut self, gui: &Gui, aim: Option<Aim>) {
        let position = self.active.position();
        let is_pointer_in_use = gui
            .context()
            .input(|input| input.pointer.any_down() || input.pointer.delta() != egui::Vec2::ZERO);
        if is_pointer_in_use {
            self.preview.0.pointer_used_in = Some(position.clone());
        }
        let is_aiming =
            self.awaits_move() && self.preview.0.pointer_used_in.as_ref() == Some(position);

        let (_, _, is_clue_shown) = *self.level;
        let teaches_turns =
            self.shows_unasked_guides(gui) && !is_clue_shown && self.is_early_level();
        let mut shapes = Vec::new();
        match aim.filter(|_| is_aiming) {
            Some(Aim::Move(step)) => match self.active.board().step(position, step) {
                Ok(transition) => preview::draw_move(transition.sweep, &mut shapes),
                Err(refusal) if step.is_turn() => {
                    draw_refusal(self.active.board(), position, refusal, &mut shapes)
                }
                Err(_) => {}
            },
            Some(Aim::Robot) => self.draw_legal_turns(&mut shapes),
            None if teaches_turns => self.draw_legal_turns(&mut shapes),
            None => {}
        }
        self.preview.1.set(|drawn| *drawn = shapes);
    }

    fn draw_legal_turns(&self, shapes: &mut Vec<Shape>) {
        let moves = self.active.board().legal_moves(self.active.position());
        let turns: Vec<Sweep> =
            moves.map(|it| it.sweep).filter(|sweep| sweep.step.is_turn()).collect();
        preview::draw_turns(&turns, shapes);
    }

    /// Whether the robot is at rest, and the level is not solved.
    fn awaits_move(&self) -> bool {
        let (_, animation, _) = *self.level;
        animation.is_at_rest() && animation.arrival.is_none() && !self.active.is_solved()
    }

    /// Whether to show the guides that need no pointer. They would clutter the ghost path.
    fn shows_unasked_guides(&self, gui: &Gui) -> bool {
        let (hint, ..) = *self.level;
        gui.settings.key_caps && self.awaits_move() && hint.path.is_empty()
    }

    /// Whether the level is on the main path of the campaign's first chapter.
    fn is_early_level(&self) -> bool {
        let info = self.active.info();
        let Some(chapter) = self.catalog.chapter_of(&info.source) else { return false };
        let is_in_campaign = chapter.entries[0].collection == Collection::Campaign;
        is_in_campaign && chapter.index == 0 && !info.level.is_challenge()
    }
}
