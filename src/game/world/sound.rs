//! Short sounds, synthesised from the recipes in `assets/sounds.ron`.

use std::{collections::BTreeMap, f32::consts::TAU, num::NonZero, time::Duration, vec};

use bevy::{
    audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source, Volume},
    prelude::*,
};
use serde::Deserialize;

use super::{LevelEvent, LevelEventKind};
use crate::{
    game::{schedule::Phase, settings::Settings},
    picture::Clip,
    puzzle::{SessionChange, Trick},
};

const RATE: SampleRate = NonZero::new(44_100).unwrap();
/// With no sound device, nothing ends a sound, so the oldest gives way.
const MOST_VOICES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
enum Cue {
    Slide,
    Turn,
    Bump,
    Undo,
    Win,
    Triumph,
    DeadEnd,
    Swat,
    Push,
    Fill,
    Plate,
    DoorsOpen,
    DoorsShut,
}

/// Start, length, first pitch, last pitch, loudness.
type Tone = (f32, f32, f32, f32, f32);

fn recipes() -> BTreeMap<Cue, Vec<Tone>> {
    ron::from_str(include_str!("../../../assets/sounds.ron"))
        .expect("the built-in sounds are valid")
}

#[derive(Asset, TypePath)]
struct Sound(Vec<f32>);

impl Sound {
    fn synthesise(tones: &[Tone]) -> Self {
        let rate = RATE.get() as f32;
        let mut samples = Vec::new();
        for &(start, length, first, last, loudness) in tones {
            let (offset, count) = ((start * rate) as usize, (length * rate) as usize);
            samples.resize(samples.len().max(offset + count), 0.0);
            let mut phase = 0.0;
            for (index, sample) in samples[offset..offset + count].iter_mut().enumerate() {
                let along = index as f32 / count as f32;
                phase += TAU * (first + (last - first) * along) / rate;
                // It swells for 4 ms and dies away to nothing, so that neither end clicks.
                let envelope = (index as f32 / (0.004 * rate)).min(1.0) * (1.0 - along).powi(2);
                *sample +=
                    loudness * envelope * (phase.sin() + 0.2 * (1.0 - along) * (3.0 * phase).sin());
            }
        }
        Self(samples)
    }
}

struct SoundDecoder(vec::IntoIter<f32>);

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
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Sound {
    type Decoder = SoundDecoder;

    fn decoder(&self) -> SoundDecoder {
        SoundDecoder(self.0.clone().into_iter())
    }
}

#[derive(Resource)]
struct Sounds(BTreeMap<Cue, Handle<Sound>>);

/// On a level whose moves are heard.
#[derive(Component)]
pub(crate) struct Audible;

impl Cue {
    /// What the pieces add to the robot's own sound.
    fn of_pieces(event: &LevelEventKind) -> Vec<Self> {
        let LevelEventKind::Acted(Clip::Change(SessionChange::Made(made))) = event else {
            return Vec::new();
        };
        let cues = [
            (Self::Push, made.effects.tricks.contains(Trick::Push)),
            (Self::Swat, made.effects.tricks.contains(Trick::Swat)),
            (Self::Fill, made.pushes().any(|push| push.fills)),
            (Self::Plate, made.effects.presses_plate),
            (Self::DoorsOpen, made.effects.doors_opened == Some(true)),
            (Self::DoorsShut, made.effects.doors_opened == Some(false)),
        ];
        cues.into_iter().filter_map(|(cue, is_due)| is_due.then_some(cue)).collect()
    }

    fn of(event: &LevelEventKind) -> Self {
        match event {
            LevelEventKind::Acted(Clip::Change(SessionChange::Made(made)))
                if made.sweep.pivot.is_none() =>
            {
                Self::Slide
            }
            LevelEventKind::Acted(Clip::Change(SessionChange::Made(_))) => Self::Turn,
            LevelEventKind::Acted(Clip::Bump(..)) => Self::Bump,
            LevelEventKind::Acted(_) => Self::Undo,
            LevelEventKind::Won => Self::Win,
            LevelEventKind::Triumphed => Self::Triumph,
            LevelEventKind::Despaired => Self::DeadEnd,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Sound>();
    let mut assets = app.world_mut().resource_mut::<Assets<Sound>>();
    let sounds = recipes()
        .into_iter()
        .map(|(cue, tones)| (cue, assets.add(Sound::synthesise(&tones))))
        .collect();
    app.insert_resource(Sounds(sounds)).add_systems(Update, play.in_set(Phase::Announce));
}

fn play(
    mut outcomes: MessageReader<LevelEvent>,
    audible: Query<(), With<Audible>>,
    mut voices: Local<Vec<Entity>>,
    mut commands: Commands,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
) {
    // Several moves at once would only be loud.
    let last = outcomes.read().filter(|outcome| audible.contains(outcome.level)).last();
    let Some(LevelEvent { kind: event, .. }) =
        last.filter(|_| settings.volume > 0 && !settings.is_muted)
    else {
        return;
    };
    let cues = [vec![Cue::of(event)], Cue::of_pieces(event)].concat();
    let loudness = (settings.volume.min(100) as f32 / 100.0).powi(2) / (cues.len() as f32).sqrt();
    for sound in cues.iter().filter_map(|cue| sounds.0.get(cue)) {
        let playback = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(loudness));
        voices
            .push(commands.spawn((Name::new("Sound"), AudioPlayer(sound.clone()), playback)).id());
        if voices.len() > MOST_VOICES
            && let Ok(mut oldest) = commands.get_entity(voices.remove(0))
        {
            oldest.try_despawn();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_piece_is_heard() {
        let puzzle = crate::Level::parse("RR*$~=G").unwrap().puzzle;
        let heard: Vec<Vec<Cue>> = (puzzle
            .board
            .play_moves(puzzle.first_position(), [crate::Move::Right; 3]))
        .map(|made| Cue::of_pieces(&LevelEventKind::Acted(Clip::Change(SessionChange::Made(made)))))
        .collect();
        assert_eq!(
            heard,
            [&[Cue::Plate, Cue::DoorsOpen][..], &[Cue::Push, Cue::Fill], &[Cue::DoorsShut]]
        );
    }

    #[test]
    fn every_cue_is_short_and_audible_and_neither_clips_nor_clicks() {
        let recipes = recipes();
        assert_eq!(recipes.len(), Cue::DoorsShut as usize + 1);
        for (cue, tones) in recipes {
            let Sound(samples) = Sound::synthesise(&tones);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!(
                (0.1..1.0).contains(&peak) && samples.len() <= 2 * RATE.get() as usize,
                "{cue:?}"
            );
            assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{cue:?}");
        }
    }
}
