//! Makes an animated GIF in which the robot plays a solution.
//!
//! The backdrop is painted once. Each frame holds only the rectangle in which shapes have changed,
//! which keeps the file small and quick to make.

use std::{io, mem, ops::Range};

use emath::Rect;
use tiny_skia::{IntRect, Pixmap};

use super::{
    animation_frames::{PlannedFrame, plan_frames},
    gif_palette::GifPalette,
    level_picture::LevelPicture,
    page::check_size,
    raster,
    text::Fonts,
};
use crate::{
    picture::{
        Shape, ShapeGroup,
        ghost::{PathPicture, leg_at},
        pieces::PiecePicture,
        robot,
    },
    puzzle::Transition,
};

/// The palette is made from about this many frames.
const FRAMES_FOR_PALETTE: usize = 4;

/// Returns the bytes of a GIF file in which the robot plays `solution` on `picture`, in a loop.
pub(crate) fn encode_gif(picture: &LevelPicture, solution: &[Transition]) -> io::Result<Vec<u8>> {
    let frames = plan_frames(picture.level.first_position(), solution);
    let mut scene = Scene::new(picture)?;
    let mut palette = choose_palette(&mut scene, &frames);

    let width = scene.backdrop.width() as u16;
    let height = scene.backdrop.height() as u16;
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.as_bytes())
        .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;

    for (index, frame) in frames.iter().enumerate() {
        let changed = scene.go_to(frame);
        let pixels = scene.pixels_of(if index == 0 { picture.view } else { changed });
        let Some(patch) = scene.paint(pixels) else { continue };
        let encoded = gif::Frame {
            left: pixels.min.x as u16,
            top: pixels.min.y as u16,
            delay: frame.delay,
            ..palette.quantise(&patch)
        };
        encoder.write_frame(&encoded).map_err(io::Error::other)?;
    }
    encoder.into_inner().map_err(io::Error::other)
}

/// Makes a palette from the whole first frame, and from what changes in a few later ones.
fn choose_palette(scene: &mut Scene, frames: &[PlannedFrame]) -> GifPalette {
    scene.go_to(&frames[0]);
    let mut images = Vec::from_iter(scene.paint(scene.pixels_of(scene.picture.view)));
    let step = frames.len().div_ceil(FRAMES_FOR_PALETTE);
    for frame in frames.iter().rev().step_by(step) {
        let changed = scene.go_to(frame);
        images.extend(scene.paint(scene.pixels_of(changed)));
    }
    GifPalette::from_images(&images)
}

/// The shapes of one frame, over the backdrop.
struct Scene<'a> {
    picture: &'a LevelPicture<'a>,
    fonts: Fonts,
    backdrop: Pixmap,
    pieces: Vec<(PiecePicture, Vec<Shape>)>,
    /// The moves during which `path` stays the same.
    leg: Range<usize>,
    /// The ghost path, unless it is in the backdrop.
    path: Vec<Shape>,
    robot: Vec<Shape>,
}

impl<'a> Scene<'a> {
    /// Paints the backdrop, with nothing over it yet.
    fn new(picture: &'a LevelPicture<'a>) -> io::Result<Self> {
        let LevelPicture { view, scale, scenery, .. } = *picture;
        check_size(view.size() * scale)?;
        let fonts = Fonts::built_in();
        let mut backdrop = raster::blank(view, scale, scenery.water.deep)?;
        let mut shapes = picture.backdrop();
        let mut leg = 0..0;
        // The path through a maze never changes, and may be too long to paint in every frame.
        if !picture.board().has_pieces() {
            shapes.extend(path_shapes(picture, 0));
            leg = 0..usize::MAX;
        }
        raster::paint(&mut backdrop, view.min, scale, &shapes, &fonts);
        Ok(Self {
            picture,
            fonts,
            backdrop,
            pieces: PiecePicture::all(picture.board()).map(|piece| (piece, Vec::new())).collect(),
            leg,
            path: Vec::new(),
            robot: Vec::new(),
        })
    }

    /// Changes the shapes to those of `frame`. Returns a rectangle round all that has changed.
    fn go_to(&mut self, frame: &PlannedFrame) -> Rect {
        let robot = self.robot_in(frame);
        // A frame needs pixels even if nothing moves in it, so the robot always counts.
        let mut changed = bounds_of(&robot).union(replace_shapes(&mut self.robot, robot));

        for (piece, shapes) in &mut self.pieces {
            let group = piece.shapes(self.picture.board(), frame.clip_frame());
            let new_shapes = group.into_iter().flat_map(ShapeGroup::placed).collect();
            changed |= replace_shapes(shapes, new_shapes);
        }

        if !self.leg.contains(&frame.move_index) {
            self.leg = leg_at(self.picture.ghost_path, frame.move_index);
            changed |= replace_shapes(&mut self.path, path_shapes(self.picture, frame.move_index));
        }
        changed
    }

    /// Returns the robot's shapes. At rest, it looks at the goal.
    fn robot_in(&self, frame: &PlannedFrame) -> Vec<Shape> {
        let scale = self.picture.scale;
        let ends = frame.clip_frame().ends();
        let face = frame.clip_frame().face();
        let groups = match frame.celebration {
            Some(done) => robot::celebrating_shape_groups(ends, done, scale),
            None => {
                let face = face.unwrap_or_else(|| self.picture.face_towards_goal(ends));
                robot::shape_groups(ends, face, scale)
            }
        };
        groups.into_iter().flat_map(ShapeGroup::placed).collect()
    }

    /// Converts `area`, which is in cells, to the whole pixels of the image that it touches.
    fn pixels_of(&self, area: Rect) -> Rect {
        let LevelPicture { view, scale, .. } = *self.picture;
        let pixels = (area.translate(-view.min.to_vec2()) * scale).expand(1.0);
        let width = self.backdrop.width() as f32;
        let height = self.backdrop.height() as f32;
        let image = Rect::from_x_y_ranges(0.0..=width, 0.0..=height);
        Rect::from_min_max(pixels.min.floor(), pixels.max.ceil()).intersect(image)
    }

    /// Paints the part `pixels` of the frame. Returns `None` if that part is empty.
    fn paint(&self, pixels: Rect) -> Option<Pixmap> {
        let LevelPicture { view, scale, .. } = *self.picture;
        let Rect { min, max } = pixels;
        let part = IntRect::from_ltrb(min.x as i32, min.y as i32, max.x as i32, max.y as i32)?;
        let mut patch = self.backdrop.clone_rect(part)?;

        let area = (pixels / scale).translate(view.min.to_vec2());
        let pieces = self.pieces.iter().flat_map(|(_, shapes)| shapes);
        let shapes = pieces.chain(&self.path).chain(&self.robot);
        let shapes_in_area = shapes.filter(|shape| shape.bounds().intersects(area));
        raster::paint(&mut patch, area.min, scale, shapes_in_area, &self.fonts);
        Some(patch)
    }
}

/// Returns the leg of the ghost path that is shown during the move with `move_index`.
fn path_shapes(picture: &LevelPicture, move_index: usize) -> Vec<Shape> {
    let path = PathPicture::leg(picture.ghost_path, move_index, picture.view, picture.scale);
    let mut shapes = Vec::new();
    path.draw_line(&mut shapes);
    path.draw_marks(&mut shapes);
    shapes
}

/// Replaces `shapes`. If the new ones differ, it returns a rectangle round the old and the new.
fn replace_shapes(shapes: &mut Vec<Shape>, new_shapes: Vec<Shape>) -> Rect {
    if *shapes == new_shapes {
        return Rect::NOTHING;
    }
    let old_shapes = mem::replace(shapes, new_shapes);
    bounds_of(&old_shapes).union(bounds_of(shapes))
}

fn bounds_of(shapes: &[Shape]) -> Rect {
    shapes.iter().map(Shape::bounds).fold(Rect::NOTHING, Rect::union)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, picture::export::PictureOptions};

    #[test]
    fn every_pixel_that_a_frame_changes_is_in_the_rectangle_that_it_holds() {
        let level = Level::parse(r#"Level(map: ["RR^..*.", "..v$~=G", "......."])"#).unwrap();
        let moves = level.solve().unwrap().moves().to_vec();
        let solution: Vec<Transition> =
            level.puzzle.board.play_moves(level.first_position(), moves).collect();
        let options = PictureOptions { width: Some(220), is_for_print: true, ..Default::default() };
        let picture = LevelPicture::new(&level, &solution, options);
        let mut scene = Scene::new(&picture).unwrap();
        let whole = scene.pixels_of(picture.view);

        let mut before = scene.paint(whole).unwrap();
        for frame in plan_frames(level.first_position(), &solution) {
            let changed = scene.go_to(&frame);
            let held = scene.pixels_of(changed);
            let after = scene.paint(whole).unwrap();
            for (index, (old, new)) in before.pixels().iter().zip(after.pixels()).enumerate() {
                let width = after.width() as usize;
                let pixel = emath::pos2((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
                assert!(old == new || held.contains(pixel), "{pixel} in move {}", frame.move_index);
            }
            before = after;
        }
    }
}
