//! Painting shapes that are measured in cells onto a part of the window.

use bevy_egui::egui::{
    self, Align2, Color32, Painter, Pos2, Rect, Stroke, emath::GuiRounding, pos2,
};

use super::BoardTexture;
use crate::{
    Cell,
    game::ui::bold,
    picture::{
        Shape,
        board::{self, DETAIL_SCALE, RIM},
    },
    puzzle::Board,
};

pub(crate) struct Canvas {
    pub painter: Painter,
    pub area: Rect,
    /// Where the board's top-left corner is in the window.
    origin: Pos2,
    /// Points a cell.
    pub scale: f32,
}

impl Canvas {
    /// `centre` is the point of the board that comes in the middle of `area`.
    pub fn new(painter: &Painter, area: Rect, centre: Pos2, scale: f32) -> Self {
        // Cells of whole pixels keep their edges sharp.
        let pixels = painter.pixels_per_point();
        let scale = if scale > DETAIL_SCALE { (scale * pixels).floor() / pixels } else { scale };
        let origin = (area.center() - centre.to_vec2() * scale).round_to_pixels(pixels);
        Self { painter: painter.with_clip_rect(area.expand(2.0)), area, origin, scale }
    }

    pub(super) fn fitting_scale(area: Rect, board: &Board) -> f32 {
        (area.size() / board::bounds(board).expand(RIM).size()).min_elem().max(0.01)
    }

    /// The canvas that shows all of `board` in `area`.
    pub fn whole(painter: &Painter, area: Rect, board: &Board) -> Self {
        Self::new(painter, area, board::bounds(board).center(), Self::fitting_scale(area, board))
    }

    pub fn to_window(&self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.scale
    }

    pub fn rect_to_window(&self, rect: Rect) -> Rect {
        Rect::from_min_max(self.to_window(rect.min), self.to_window(rect.max))
    }

    pub fn to_board(&self, point: Pos2) -> Pos2 {
        ((point - self.origin) / self.scale).to_pos2()
    }

    pub fn cell_at(&self, point: Pos2) -> Cell {
        let Pos2 { x, y } = self.to_board(point).floor();
        Cell::new(y as i32, x as i32)
    }

    /// What is in view, in cells.
    pub fn view(&self) -> Rect {
        Rect::from_min_max(self.to_board(self.area.min), self.to_board(self.area.max))
    }

    pub fn shows_all_of(&self, board: &Board) -> bool {
        self.view().expand(0.1).contains_rect(board::bounds(board))
    }

    /// Paints the board: as shapes, or where cells are tiny as one picture. Either way the cost
    /// follows the size of the window and not that of the board.
    pub fn board(&self, board: &Board, texture: &mut BoardTexture) {
        if self.scale >= DETAIL_SCALE {
            return self.paint(|shapes| board::draw(board, self.view(), self.scale, shapes));
        }
        let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        self.painter.image(
            texture.of(board, self.painter.ctx()),
            self.rect_to_window(board::bounds(board)),
            all,
            Color32::WHITE,
        );
        self.paint(|shapes| {
            // With more goals than this, their own colour is enough to find them by.
            board.goals().iter().take(16).for_each(|goal| board::goal(goal, self.scale, shapes));
        });
    }

    /// Paints what `draw` adds to a list.
    pub fn paint(&self, draw: impl FnOnce(&mut Vec<Shape>)) {
        let mut shapes = Vec::new();
        draw(&mut shapes);
        let painted: Vec<egui::Shape> =
            shapes.into_iter().map(|shape| self.convert(shape)).collect();
        self.painter.extend(painted);
    }

    fn convert(&self, shape: Shape) -> egui::Shape {
        let placed =
            |points: Vec<Pos2>| points.into_iter().map(|point| self.to_window(point)).collect();
        let stroke = |(width, colour): (f32, Color32)| Stroke::new(width * self.scale, colour);
        match shape {
            Shape::Slab(slab)
                if slab.radius == 0.0 && slab.angle == 0.0 && slab.outline.is_none() =>
            {
                let mut mesh = egui::Mesh::default();
                mesh.add_colored_rect(
                    self.rect_to_window(Rect::from_center_size(slab.centre, slab.size)),
                    slab.fill,
                );
                mesh.into()
            }
            Shape::Slab(slab) => {
                let edge = slab.edge(self.scale * self.painter.pixels_per_point());
                egui::Shape::convex_polygon(
                    placed(edge),
                    slab.fill,
                    slab.outline.map_or(Stroke::NONE, stroke),
                )
            }
            Shape::Line { points, width, colour } => {
                egui::Shape::line(placed(points), stroke((width, colour)))
            }
            Shape::Label { centre, text, size, colour } => {
                // Whole sizes, or zooming would fill the font atlas with every size between.
                let text = self.painter.layout_no_wrap(
                    text,
                    bold((size * self.scale).round().max(1.0)),
                    colour,
                );
                egui::Shape::galley(
                    Align2::CENTER_CENTER.anchor_size(self.to_window(centre), text.size()).min,
                    text,
                    colour,
                )
            }
        }
    }
}
