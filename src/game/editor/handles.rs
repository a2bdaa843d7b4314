//! The handles on the four edges of the board, which resize it.

use bevy_egui::egui::{CursorIcon, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use crate::{
    game::{ui::Gui, world::BoardViewport},
    picture::board::{FRAME_WIDTH, bounds},
    puzzle::{Board, editing::Edge},
};

// These are in points.
/// The board leaves this much room round it for the handles.
pub(super) const HANDLE_ROOM: f32 = 12.0;
/// The size of a handle on the left or the right edge.
const HANDLE_SIZE: Vec2 = vec2(14.0, 44.0);
/// A press this near to a handle takes it, unless it is on a cell.
const REACH: f32 = 15.0;

/// A handle, as it lies in the window.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Handle {
    pub edge: Edge,
    rect: Rect,
    /// Where a press takes it.
    target: Rect,
}

impl Handle {
    /// The handle of each edge that is in view.
    pub fn all(board: &Board, viewport: BoardViewport) -> Vec<Self> {
        let frame = viewport.transform() * bounds(board).expand(FRAME_WIDTH);
        let Pos2 { x, y } = frame.intersect(viewport.area).center();
        let mut handles = Vec::new();
        for edge in Edge::ALL {
            let (on_frame, size) = match edge {
                Edge::Top => (pos2(x, frame.top()), HANDLE_SIZE.yx()),
                Edge::Left => (pos2(frame.left(), y), HANDLE_SIZE),
                Edge::Right => (pos2(frame.right(), y), HANDLE_SIZE),
                Edge::Bottom => (pos2(x, frame.bottom()), HANDLE_SIZE.yx()),
            };
            if viewport.area.expand(2.0).contains(on_frame) {
                let centre = on_frame + 0.3 * HANDLE_SIZE.x * outwards(edge);
                let rect = Rect::from_center_size(centre, size);
                // Buttons may lie beyond the board's room.
                let target = rect.expand(REACH).intersect(viewport.area.expand(HANDLE_ROOM + 4.0));
                handles.push(Self { edge, rect, target });
            }
        }
        handles
    }

    /// Whether a press at `point` takes it.
    pub fn is_at(self, point: Pos2) -> bool {
        self.target.contains(point)
    }

    /// How far a drag of `delta` has pulled it away from the board, in points.
    pub fn pull(self, delta: Vec2) -> f32 {
        delta.dot(outwards(self.edge))
    }

    /// What the mouse looks like over it.
    pub fn cursor_icon(self) -> CursorIcon {
        match self.edge {
            Edge::Top | Edge::Bottom => CursorIcon::ResizeVertical,
            Edge::Left | Edge::Right => CursorIcon::ResizeHorizontal,
        }
    }

    /// Paints it, with two grooves along it.
    pub fn paint(self, gui: &Gui) {
        let colours = gui.colours();
        let painter = gui.painter();
        painter.rect(
            self.rect,
            7,
            colours.panel,
            Stroke::new(1.5, colours.muted),
            StrokeKind::Inside,
        );
        let across = outwards(self.edge);
        let along = 0.22 * HANDLE_SIZE.y * across.rot90();
        for side in [-2.0, 2.0] {
            let middle = self.rect.center() + side * across;
            painter.line_segment([middle - along, middle + along], Stroke::new(1.5, colours.muted));
        }
    }
}

fn outwards(edge: Edge) -> Vec2 {
    match edge {
        Edge::Top => Vec2::UP,
        Edge::Left => Vec2::LEFT,
        Edge::Right => Vec2::RIGHT,
        Edge::Bottom => Vec2::DOWN,
    }
}
