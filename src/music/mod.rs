//! Synthesises the game's music from the scores in `assets/music.ron`. It knows nothing of sound
//! devices: a [`Performance`] yields samples, a block at a time.

mod instrument;
mod reverb;
mod score;

use std::{iter::Peekable, vec};

pub(crate) use instrument::SAMPLE_RATE;
use instrument::Voice;
use reverb::Reverb;
use score::{Note, PIECES};

/// A note starts with a block, so this must be too short a time to hear.
const BLOCK_SAMPLES: usize = 120;
/// After its last bar, a piece rings out and then leaves a silence.
const PAUSE_SECONDS: f32 = 6.0;

/// One piece, played from its start. It yields blocks of mono samples from -1 to 1.
pub(crate) struct Performance {
    /// The notes that have not started yet.
    notes: Peekable<vec::IntoIter<Note>>,
    voices: Vec<Voice>,
    reverb: Reverb,
    samples_played: usize,
    sample_count: usize,
}

impl Performance {
    /// Starts the piece with `index`. After the last piece comes the first.
    pub fn of_piece(index: usize) -> Self {
        let piece = &PIECES[index % PIECES.len()];
        Self {
            notes: piece.notes().into_iter().peekable(),
            voices: Vec::new(),
            reverb: Reverb::default(),
            samples_played: 0,
            sample_count: ((piece.seconds() + PAUSE_SECONDS) * SAMPLE_RATE as f32) as usize,
        }
    }
}

impl Iterator for Performance {
    type Item = [f32; BLOCK_SAMPLES];

    fn next(&mut self) -> Option<Self::Item> {
        if self.samples_played >= self.sample_count {
            return None;
        }
        let now = self.samples_played as f32 / SAMPLE_RATE as f32;
        while let Some(note) = self.notes.next_if(|note| note.start <= now) {
            let frequency = note.pitch.frequency();
            self.voices.push(Voice::new(note.instrument, frequency, note.length, note.loudness));
        }

        let mut block = [0.0; BLOCK_SAMPLES];
        for voice in &mut self.voices {
            voice.mix_into(&mut block);
        }
        self.voices.retain(|voice| !voice.is_over());
        self.reverb.apply(&mut block);
        self.samples_played += BLOCK_SAMPLES;
        Some(block)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_five_pieces_of_over_a_minute_that_are_audible_and_neither_clip_nor_click() {
        assert_eq!(PIECES.len(), 5);
        for (index, piece) in PIECES.iter().enumerate() {
            assert!(piece.seconds() > 60.0, "piece {index}");
            let samples: Vec<f32> = Performance::of_piece(index).flatten().collect();
            let peak = |part: &[f32]| part.iter().map(|sample| sample.abs()).fold(0.0, f32::max);

            let seconds = samples.chunks(SAMPLE_RATE as usize).take(piece.seconds() as usize);
            for (second, part) in seconds.enumerate() {
                assert!((0.03..0.8).contains(&peak(part)), "piece {index} at {second} s");
            }
            // A smooth wave hardly bends from one sample to the next.
            let bends: Vec<f32> =
                samples.windows(3).map(|it| it[0] - 2.0 * it[1] + it[2]).collect();
            assert!(peak(&bends) < 0.08, "piece {index} clicks: {}", peak(&bends));
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "piece {index}");
        }
    }
}
