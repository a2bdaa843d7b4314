//! Synthesises one note as a sum of sine waves that swell and die away.

use std::f32::consts::TAU;

use serde::Deserialize;

/// Samples per second. The instruments are soft, and have nothing near half of this.
pub(crate) const SAMPLE_RATE: u32 = 24_000;
const RATE: f32 = SAMPLE_RATE as f32;

/// What a note is played on.
#[derive(Clone, Copy, Deserialize)]
pub(super) enum Instrument {
    Harp,
    MusicBox,
    Marimba,
    Flute,
    /// It holds the chords.
    Pad,
    Bass,
}

/// The sound of an instrument. Its times are in seconds.
struct Timbre {
    /// For each sine wave: its frequency as a multiple of the note's, its strength, and the time in
    /// which it falls to half of that.
    partials: &'static [(f32, f32, f32)],
    /// A note takes this long to swell.
    attack: f32,
    /// After its end, a note takes this long to fade.
    release: f32,
}

impl Instrument {
    fn timbre(self) -> Timbre {
        match self {
            Self::Harp => Timbre {
                partials: &[
                    (1.0, 1.0, 0.55),
                    (2.0, 0.35, 0.25),
                    (3.0, 0.12, 0.12),
                    (4.0, 0.05, 0.07),
                ],
                attack: 0.008,
                release: 0.9,
            },
            Self::MusicBox => Timbre {
                partials: &[(1.0, 1.0, 0.6), (2.0, 0.16, 0.3), (4.0, 0.06, 0.08)],
                attack: 0.005,
                release: 1.4,
            },
            Self::Marimba => Timbre {
                partials: &[(1.0, 1.2, 0.24), (4.0, 0.16, 0.04)],
                attack: 0.005,
                release: 0.6,
            },
            Self::Flute => Timbre {
                partials: &[
                    (1.0, 0.55, 3.0),
                    (1.003, 0.1, 3.0),
                    (2.0, 0.12, 1.5),
                    (3.0, 0.04, 1.0),
                ],
                attack: 0.11,
                release: 0.3,
            },
            // Two waves that are slightly out of tune make the chord shimmer.
            Self::Pad => Timbre {
                partials: &[(1.0, 0.7, 8.0), (1.004, 0.3, 8.0), (2.0, 0.14, 4.0)],
                attack: 0.9,
                release: 0.9,
            },
            // A phone cannot play the lowest wave, so it has overtones.
            Self::Bass => Timbre {
                partials: &[(1.0, 1.0, 1.4), (2.0, 0.4, 0.9), (3.0, 0.1, 0.5)],
                attack: 0.04,
                release: 0.4,
            },
        }
    }
}

/// A sine wave that dies away. It is a point that circles the origin and closes in on it, which
/// costs four multiplications a sample.
struct Partial {
    x: f32,
    y: f32,
    /// The cosine and the sine of the angle for one sample, each times the decay.
    cosine: f32,
    sine: f32,
}

/// A note that is sounding.
pub(super) struct Voice {
    partials: Vec<Partial>,
    // These count samples.
    age: usize,
    attack: f32,
    release: f32,
    length: usize,
}

impl Voice {
    /// Starts a note of `frequency` hertz that is held for `seconds`.
    pub fn new(instrument: Instrument, frequency: f32, seconds: f32, loudness: f32) -> Self {
        let Timbre { partials, attack, release } = instrument.timbre();
        let start_partial = |&(multiple, strength, half_life): &(f32, f32, f32)| {
            let (sine, cosine) = (TAU * multiple * frequency / RATE).sin_cos();
            let decay = (-1.0 / (half_life * RATE)).exp2();
            Partial { x: loudness * strength, y: 0.0, cosine: decay * cosine, sine: decay * sine }
        };
        Self {
            partials: partials.iter().map(start_partial).collect(),
            age: 0,
            attack: attack * RATE,
            release: release * RATE,
            length: ((seconds + release) * RATE) as usize,
        }
    }

    /// Whether it has faded to silence.
    pub fn is_over(&self) -> bool {
        self.age >= self.length
    }

    /// Adds its next samples to `block`.
    pub fn mix_into(&mut self, block: &mut [f32]) {
        // A wave this faint is not heard, and arithmetic on much smaller numbers is slow.
        const SILENCE: f32 = 1e-6;
        self.partials.retain(|partial| partial.x.abs() + partial.y.abs() > SILENCE);
        for sample in block {
            let mut sum = 0.0;
            for partial in &mut self.partials {
                let Partial { x, y, cosine, sine } = *partial;
                partial.x = x * cosine - y * sine;
                partial.y = x * sine + y * cosine;
                sum += partial.y;
            }
            // The note starts and ends in silence, so that neither end clicks.
            let swell = (self.age as f32 / self.attack).min(1.0);
            let fade = (self.length.saturating_sub(self.age) as f32 / self.release).min(1.0);
            *sample += sum * swell * fade * fade;
            self.age += 1;
        }
    }
}
