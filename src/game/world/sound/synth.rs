//! Synthesises a sound from a few tones, and makes it an audio source that Bevy can play.

use std::{collections::BTreeMap, f32::consts::TAU, num::NonZero, time::Duration, vec};

use bevy::{
    audio::{ChannelCount, Decodable, SampleRate, Source},
    prelude::*,
};
use serde::Deserialize;

use super::cue::Cue;

const SAMPLE_RATE: SampleRate = NonZero::new(44_100).unwrap();
/// A tone takes this long to swell to its full loudness.
const ATTACK_SECONDS: f32 = 0.004;
/// The strength of the third harmonic at the start of a tone, which makes it sound struck.
const OVERTONE_STRENGTH: f32 = 0.2;

/// One note of a sound. It is struck, glides from one pitch to another, and dies away.
#[derive(Deserialize)]
pub(super) struct Tone {
    /// Seconds from the start of the sound.
    start: f32,
    /// Seconds until it has died away.
    length: f32,
    from_hz: f32,
    to_hz: f32,
    /// From 0 to 1.
    loudness: f32,
}

/// Reads the tones of every cue from `assets/sounds.ron`, which is compiled in.
pub(super) fn built_in_tones() -> BTreeMap<Cue, Vec<Tone>> {
    ron::from_str(include_str!("../../../../assets/sounds.ron"))
        .expect("the built-in sounds are valid")
}

impl Tone {
    /// Adds the tone to `samples`, and lengthens them if they end too soon.
    fn mix_into(&self, samples: &mut Vec<f32>) {
        let rate = SAMPLE_RATE.get() as f32;
        let first = (self.start * rate) as usize;
        let count = (self.length * rate) as usize;
        if samples.len() < first + count {
            samples.resize(first + count, 0.0);
        }
        let mut phase = 0.0;
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let progress = index as f32 / count as f32;
            let pitch = self.from_hz + (self.to_hz - self.from_hz) * progress;
            phase += TAU * pitch / rate;
            let overtone = OVERTONE_STRENGTH * (1.0 - progress) * (3.0 * phase).sin();
            // The tone starts and ends in silence, so that neither end clicks.
            let attack = (index as f32 / (ATTACK_SECONDS * rate)).min(1.0);
            let decay = (1.0 - progress).powi(2);
            *sample += self.loudness * attack * decay * (phase.sin() + overtone);
        }
    }
}

/// A finished sound, in mono.
#[derive(Asset, TypePath)]
pub(super) struct Sound {
    samples: Vec<f32>,
}

impl Sound {
    /// Mixes `tones` into one sound.
    pub fn synthesise(tones: &[Tone]) -> Self {
        let mut samples = Vec::new();
        for tone in tones {
            tone.mix_into(&mut samples);
        }
        Self { samples }
    }
}

impl Decodable for Sound {
    type Decoder = SoundDecoder;

    fn decoder(&self) -> SoundDecoder {
        SoundDecoder(self.samples.clone().into_iter())
    }
}

/// Hands the samples of a [`Sound`] to the audio device, one at a time.
pub(super) struct SoundDecoder(vec::IntoIter<f32>);

impl Iterator for SoundDecoder {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for SoundDecoder {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_cue_is_short_and_audible_and_neither_clips_nor_clicks() {
        let tones = built_in_tones();
        for cue in Cue::VARIANTS {
            let samples = Sound::synthesise(&tones[cue]).samples;

            // Only the fanfare at the end of a chapter may take longer.
            let max_seconds = if *cue == Cue::Triumph { 2.0 } else { 1.0 };
            let seconds = samples.len() as f32 / SAMPLE_RATE.get() as f32;
            assert!(seconds <= max_seconds, "{cue:?} takes {seconds} s");

            let peak = samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
            assert!((0.1..1.0).contains(&peak), "{cue:?} has a peak of {peak}");

            assert!(samples.first().unwrap().abs() < 0.01, "{cue:?} starts with a click");
            assert!(samples.last().unwrap().abs() < 0.01, "{cue:?} ends with a click");
        }
    }
}
