//! Makes an animated GIF in which the robot plays a solution.
//!
//! To keep the file small, each frame holds only the rectangle that has changed. The backdrop is
//! everything but the robot, and it is painted again only if the level has pieces.

use std::io;

use emath::{Rect, easing};
use tiny_skia::{IntRect, Pixmap};

use super::{LevelPicture, gif_palette::GifPalette};
use crate::{
    picture::{
        Clip, ClipFrame, Shape, THEME, raster,
        robot::{self, Face},
    },
    puzzle::{Position, SessionChange, Transition},
};

/// The animation of a long solution has fewer frames per move, and then skips moves, to stay near
/// this many frames.
const MAX_FRAMES: usize = 900;
const MAX_FRAMES_PER_MOVE: usize = 6;

// How long a frame is shown, in hundredths of a second.
const DELAY_AT_START: u16 = 90;
const DELAY_DURING_MOVE: u16 = 3;
const DELAY_AFTER_MOVE: u16 = 14;
const DELAY_AT_END: u16 = 180;

/// What one frame of the animation shows.
struct PlannedFrame {
    clip: Clip,
    /// How far the clip has got, from 0 to 1.
    t: f32,
    /// The index of its move in the solution.
    move_index: usize,
    /// How long it is shown, in hundredths of a second.
    delay: u16,
}

impl PlannedFrame {
    fn clip_frame(&self) -> ClipFrame<'_> {
        ClipFrame { clip: &self.clip, t: self.t }
    }
}

/// Returns the bytes of a GIF file in which the robot plays `solution` on `picture`, in a loop.
pub(crate) fn encode_gif(picture: &LevelPicture, solution: &[Transition]) -> io::Result<Vec<u8>> {
    let frames = plan_frames(picture.level.first_position(), solution);
    let mut backdrop = paint_backdrop(picture, &frames[0])?;
    let first_image = paint(picture, &picture.shapes())?;
    let last_backdrop = paint_backdrop(picture, &frames[frames.len() - 1])?;
    let mut palette = GifPalette::from_images(&[first_image, last_backdrop]);

    let width = backdrop.width() as u16;
    let height = backdrop.height() as u16;
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.as_bytes())
        .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;

    // The part of the board that the frames so far show wrongly, in cells.
    let mut outdated = picture.view;
    for frame in &frames {
        if picture.level.puzzle.board.has_pieces() {
            let new_backdrop = paint_backdrop(picture, frame)?;
            let changed = differing_pixels(&backdrop, &new_backdrop) / picture.scale;
            outdated = outdated.union(changed.translate(picture.view.min.to_vec2()));
            backdrop = new_backdrop;
        }
        let robot_area = robot_area(frame, picture.scale);
        let area = outdated.union(robot_area);
        if let Some(encoded) = encode_frame(picture, frame, &backdrop, area, &mut palette) {
            encoder.write_frame(&encoded).map_err(io::Error::other)?;
        }
        outdated = robot_area;
    }
    encoder.into_inner().map_err(io::Error::other)
}

/// Lists the frames: a rest at `start`, the moves of `solution`, and a rest after the last move.
fn plan_frames(start: Position, solution: &[Transition]) -> Vec<PlannedFrame> {
    let first_frame =
        PlannedFrame { clip: Clip::Rest(start), t: 0.0, move_index: 0, delay: DELAY_AT_START };
    let mut frames = vec![first_frame];
    let Some(last_move) = solution.last() else { return frames };

    let pose_count = solution.len() + 1;
    let frames_per_move = (MAX_FRAMES / pose_count).clamp(1, MAX_FRAMES_PER_MOVE);
    let stride = pose_count.div_ceil(MAX_FRAMES);
    for (move_index, transition) in solution.iter().enumerate().step_by(stride) {
        for number in 1..=frames_per_move {
            // A long solution has fewer frames per move, so it never pauses.
            let pauses = number == MAX_FRAMES_PER_MOVE;
            frames.push(PlannedFrame {
                clip: Clip::Change(SessionChange::Moved(transition.clone())),
                t: easing::quadratic_in_out(number as f32 / frames_per_move as f32),
                move_index,
                delay: if pauses { DELAY_AFTER_MOVE } else { DELAY_DURING_MOVE },
            });
        }
    }
    frames.push(PlannedFrame {
        clip: Clip::Rest(last_move.to.clone()),
        t: 0.0,
        move_index: solution.len(),
        delay: DELAY_AT_END,
    });
    frames
}

fn paint(picture: &LevelPicture, shapes: &[Shape]) -> io::Result<Pixmap> {
    raster::paint(picture.view, picture.scale, THEME.dark.background, shapes)
}

/// Paints everything in `frame` but the robot.
fn paint_backdrop(picture: &LevelPicture, frame: &PlannedFrame) -> io::Result<Pixmap> {
    let mut shapes = vec![picture.background()];
    picture.draw_board_and_pieces(frame.clip_frame(), &mut shapes);
    let leg = picture.ghost_leg(frame.move_index);
    leg.draw_line(&mut shapes);
    leg.draw_marks(&mut shapes);
    paint(picture, &shapes)
}

/// Returns a rectangle that contains the robot, in cells.
fn robot_area(frame: &PlannedFrame, scale: f32) -> Rect {
    const RADIUS: f32 = 0.55;
    /// The robot is enlarged where cells are tiny.
    const MIN_RADIUS_IN_PIXELS: f32 = 9.0;
    let ends = frame.clip_frame().ends();
    Rect::from_points(&ends).expand(RADIUS.max(MIN_RADIUS_IN_PIXELS / scale))
}

/// Copies `area` from the backdrop, paints the robot on the copy, and makes a GIF frame of it.
/// `area` is in cells. Returns `None` if it has no pixels.
fn encode_frame(
    picture: &LevelPicture,
    frame: &PlannedFrame,
    backdrop: &Pixmap,
    area: Rect,
    palette: &mut GifPalette,
) -> Option<gif::Frame<'static>> {
    let LevelPicture { view, scale, .. } = *picture;
    let pixels = area.intersect(view).translate(-view.min.to_vec2()) * scale;
    let min = pixels.min.floor();
    let max = pixels.max.ceil();
    let whole_pixels = IntRect::from_ltrb(min.x as i32, min.y as i32, max.x as i32, max.y as i32)?;
    let mut patch = backdrop.clone_rect(whole_pixels)?;

    let mut shapes = Vec::new();
    robot::draw(frame.clip_frame().ends(), face_in(picture, frame), scale, &mut shapes);
    raster::paint_over(&mut patch, view.min + min.to_vec2() / scale, scale, &shapes);

    Some(gif::Frame {
        left: min.x as u16,
        top: min.y as u16,
        delay: frame.delay,
        ..palette.quantise(&patch)
    })
}

/// Returns the robot's face. At rest, it looks at the goal before its moves and is happy after them.
fn face_in(picture: &LevelPicture, frame: &PlannedFrame) -> Face {
    if let Some(face) = frame.clip_frame().face() {
        face
    } else if frame.move_index == 0 {
        picture.face_towards_goal(frame.clip_frame().ends())
    } else {
        Face::Happy
    }
}

/// Returns the smallest rectangle round the pixels in which two images of one size differ.
fn differing_pixels(old: &Pixmap, new: &Pixmap) -> Rect {
    let width = old.width() as usize;
    let rows = old.pixels().chunks(width).zip(new.pixels().chunks(width));
    let mut area = Rect::NOTHING;
    for (y, (old_row, new_row)) in rows.enumerate() {
        let differs = |&x: &usize| old_row[x] != new_row[x];
        if let Some(first) = (0..width).find(differs)
            && let Some(last) = (0..width).rfind(differs)
        {
            let xs = first as f32..=last as f32 + 1.0;
            let ys = y as f32..=y as f32 + 1.0;
            area = area.union(Rect::from_x_y_ranges(xs, ys));
        }
    }
    area
}
