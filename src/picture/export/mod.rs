//! Writes pictures of levels and packs as SVG, PNG and GIF files, with no GPU.

mod animation;
mod animation_frames;
mod contact_sheet;
mod coordinates;
mod gif_palette;
mod icon;
mod level_picture;
mod page;
mod raster;
mod svg;
mod text;

pub(crate) use animation::encode_gif;
pub(crate) use animation_frames::MAX_GIF_MOVES;
pub(crate) use contact_sheet::{LevelAnnotation, contact_sheet};
pub(crate) use icon::paint_icon;
pub(crate) use level_picture::LevelPicture;
pub(crate) use page::{Page, PictureOptions};
