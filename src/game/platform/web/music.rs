//! Plays the music in the browser, through `web/music.js`.
//!
//! Bevy mixes its sound on the page's main thread, where a search would make it crackle. So the page
//! collects a whole piece first, and the browser's own audio thread plays that.

use std::marker::PhantomData;

use bevy::{ecs::system::SystemParam, prelude::*};
use wasm_bindgen::prelude::*;

use crate::music::{Performance, SAMPLE_RATE};

/// The page asks for this many blocks at a time. They take a few milliseconds to synthesise.
const BLOCKS_PER_CALL: usize = 100;

#[wasm_bindgen(module = "/web/music.js")]
extern "C" {
    /// Tells the page where to get samples. `next_samples` returns none once after each piece.
    fn provide_music(next_samples: &Closure<dyn FnMut() -> Vec<f32>>, sample_rate: u32);
    /// Multiplies the music's samples by `gain`. At 0 the music is paused.
    fn set_music_gain(gain: f32);
}

/// Controls the music.
#[derive(SystemParam)]
pub(crate) struct MusicPlayer<'w>(PhantomData<&'w ()>);

impl MusicPlayer<'_> {
    /// Multiplies the music's samples by `gain`. At 0 the music is paused.
    pub fn set_gain(&mut self, gain: f32) {
        set_music_gain(gain);
    }
}

/// Hands the synthesiser to the page, which calls it between frames without waking the game.
pub(super) fn plugin(_: &mut App) {
    let mut piece = 0;
    let mut performance = Performance::of_piece(piece);
    let next_samples = Closure::new(move || {
        let samples: Vec<f32> = performance.by_ref().take(BLOCKS_PER_CALL).flatten().collect();
        if samples.is_empty() {
            piece += 1;
            performance = Performance::of_piece(piece);
        }
        samples
    });
    provide_music(&next_samples, SAMPLE_RATE);
    // The page calls the closure for as long as it is open, so it must never be dropped.
    next_samples.forget();
}
