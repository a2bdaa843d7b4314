//! Boards whose cells are too small for shapes.

use bevy::prelude::Resource;
use bevy_egui::egui::{
    ColorImage, Context, Painter, Rect, TextureFilter, TextureHandle, TextureId, TextureOptions,
};

use super::Canvas;
use crate::{
    Cell,
    picture::{
        Shape, Slab, THEME,
        board::{self, plain_colour},
        centre_of, robot,
    },
    puzzle::{Board, Puzzle, TILE_STRIDE, Tile},
};

/// The latest such board as a picture of one pixel a cell.
#[derive(Resource, Default)]
pub(crate) struct BoardTexture(Option<(Board, ColorImage, TextureHandle)>);

impl BoardTexture {
    const OPTIONS: TextureOptions =
        TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };

    pub(super) fn of(&mut self, board: &Board, context: &Context) -> TextureId {
        let size = [board.width() as usize, board.height() as usize];
        self.0.take_if(|(_, image, _)| image.size != size);
        let (shown, image, handle) = self.0.get_or_insert_with(|| {
            let image = ColorImage::new(
                size,
                board.cells().map(|cell| plain_colour(board, cell)).collect(),
            );
            (board.clone(), image.clone(), context.load_texture("board", image, Self::OPTIONS))
        });
        if shown != board {
            // A stroke in the editor changes a tile or two of some twenty thousand.
            let differs = |&tile: &usize| {
                shown.floor().tiles()[tile] != board.floor().tiles()[tile]
                    || shown.goals().tiles()[tile] != board.goals().tiles()[tile]
            };
            let across = board.floor().tiles_across();
            for tile in (0..board.floor().tiles().len()).filter(differs) {
                let first = Cell::new(
                    (tile / across) as i32 * TILE_STRIDE,
                    (tile % across) as i32 * TILE_STRIDE,
                );
                for cell in board::cells_in([first, first.offset(7, 7)])
                    .filter(|&cell| board.contains(cell))
                {
                    image.pixels[board.index(cell)] = plain_colour(board, cell);
                }
            }
            handle.set(image.clone(), Self::OPTIONS);
            shown.clone_from(board);
        }
        handle.id()
    }
}

/// A small picture of a puzzle. A large board is sampled, so that a list of them stays cheap.
pub(crate) fn thumbnail(painter: &Painter, area: Rect, Puzzle { board, start }: &Puzzle) {
    const MOST_CELLS: i32 = 48;
    let step = (board.width().max(board.height()) + MOST_CELLS - 1) / MOST_CELLS;
    let side = |cells: i32| (cells + step - 1) / step;
    let sample = Board::from_fn(side(board.width()), side(board.height()), |cell| {
        if board.floor().contains(Cell::new(cell.row * step, cell.column * step)) {
            Tile::Floor
        } else {
            Tile::Wall
        }
    });
    let canvas = Canvas::whole(painter, area, &sample);
    canvas.paint(|shapes| {
        board::draw(&sample, canvas.view(), 0.0, shapes);
        let size = (6.0 / canvas.scale).max(1.0);
        let goals = board.goals().iter().take(64).map(|goal| centre_of(goal) / step as f32);
        shapes
            .extend(goals.map(|goal| Shape::from(Slab::disc(goal, 0.38 * size, THEME.board.goal))));
        let ends = robot::ends(*start).map(|end| end / step as f32);
        shapes.push(Slab::capsule(ends, 0.4 * size, THEME.board.robot).into());
    });
}
