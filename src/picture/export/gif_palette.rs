//! Reduces images to the 256 colours that a GIF can have.

use std::{cmp::Reverse, collections::HashMap};

use tiny_skia::Pixmap;

const MAX_COLOURS: usize = 256;
/// This many of the commonest colours are in the palette, however alike they are.
const EXACT_COLOURS: usize = 64;

/// A colour's red, green and blue.
type Rgb = [u8; 3];

/// The colours of a GIF. All of its frames share them, so that nothing flickers.
pub(super) struct GifPalette {
    colours: Vec<Rgb>,
    /// Caches the index of the nearest palette colour, for each colour that was looked up.
    nearest: HashMap<Rgb, u8>,
}

impl GifPalette {
    /// Makes a palette of the commonest colours in `images`. The soft edges of large shapes have
    /// many similar colours, which would crowd out those of small shapes. So colours that differ
    /// much from all that are chosen get their turn first.
    pub fn from_images(images: &[Pixmap]) -> Self {
        const MIN_SQUARED_DISTANCES: [u32; 4] = [1200, 300, 40, 1];
        let mut counts: HashMap<Rgb, usize> = HashMap::new();
        for run in images.iter().flat_map(pixel_runs) {
            *counts.entry(run.colour).or_default() += run.length;
        }
        let mut commonest: Vec<Rgb> = counts.keys().copied().collect();
        commonest.sort_by_key(|colour| (Reverse(counts[colour]), *colour));

        let mut colours: Vec<Rgb> = commonest.iter().copied().take(EXACT_COLOURS).collect();
        for min_distance in MIN_SQUARED_DISTANCES {
            for &colour in &commonest {
                let is_far = |&chosen: &Rgb| squared_distance(chosen, colour) >= min_distance;
                if colours.len() < MAX_COLOURS && colours.iter().all(is_far) {
                    colours.push(colour);
                }
            }
        }
        Self { colours, nearest: HashMap::new() }
    }

    /// Returns the palette as a GIF file stores it.
    pub fn as_bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    /// Makes a GIF frame of `image`, in which each pixel has the nearest colour of the palette.
    pub fn quantise(&mut self, image: &Pixmap) -> gif::Frame<'static> {
        let mut indices = Vec::new();
        for PixelRun { colour, length } in pixel_runs(image) {
            let index =
                *self.nearest.entry(colour).or_insert_with(|| nearest_index(&self.colours, colour));
            indices.resize(indices.len() + length, index);
        }
        gif::Frame::from_indexed_pixels(image.width() as u16, image.height() as u16, indices, None)
    }
}

fn nearest_index(palette: &[Rgb], colour: Rgb) -> u8 {
    let nearest = (0..palette.len()).min_by_key(|&index| squared_distance(palette[index], colour));
    nearest.unwrap_or(0) as u8
}

fn squared_distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

/// Pixels of one colour that follow each other in reading order.
struct PixelRun {
    colour: Rgb,
    length: usize,
}

/// Splits `image` into runs, so that a large plain area needs few look-ups.
fn pixel_runs(image: &Pixmap) -> impl Iterator<Item = PixelRun> + '_ {
    image.pixels().chunk_by(|one, other| one == other).map(|pixels| {
        let first = pixels[0];
        PixelRun { colour: [first.red(), first.green(), first.blue()], length: pixels.len() }
    })
}
