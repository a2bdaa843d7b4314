//! Makes the music sound as if it were played in a hall, with echoes that feed back on themselves.

/// The delays of the echoes, in samples. They have no common factor, so the echoes blur.
const DELAYS: [usize; 5] = [1117, 1361, 1613, 1907, 2269];
/// The fraction of an echo that comes round again.
const FEEDBACK: f32 = 0.72;
/// How quickly an echo follows its input, from 0 to 1. A low value takes out the high notes.
const BRIGHTNESS: f32 = 0.35;
const ECHO_LOUDNESS: f32 = 0.09;

/// The echoes of all that has been played so far.
pub(super) struct Reverb([Echo; DELAYS.len()]);

struct Echo {
    /// The latest samples, in a ring.
    samples: Vec<f32>,
    position: usize,
    dulled: f32,
}

impl Default for Reverb {
    fn default() -> Self {
        Self(DELAYS.map(|delay| Echo { samples: vec![0.0; delay], position: 0, dulled: 0.0 }))
    }
}

impl Reverb {
    /// Adds the echoes to the next `block` of the music.
    pub fn apply(&mut self, block: &mut [f32]) {
        for sample in block {
            let dry = *sample;
            for echo in &mut self.0 {
                echo.dulled += BRIGHTNESS * (echo.samples[echo.position] - echo.dulled);
                echo.samples[echo.position] = dry + FEEDBACK * echo.dulled;
                echo.position += 1;
                if echo.position == echo.samples.len() {
                    echo.position = 0;
                }
                *sample += ECHO_LOUDNESS * echo.dulled;
            }
        }
    }
}
