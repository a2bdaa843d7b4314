//! Plays the music on the desktop. The audio thread synthesises it as it goes, so the game can sleep.

use std::{num::NonZero, time::Duration};

use bevy::{
    audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source, Volume},
    ecs::system::SystemParam,
    prelude::*,
};

use crate::music::{Performance, SAMPLE_RATE};

/// All the pieces, one after another, for ever.
#[derive(Asset, TypePath)]
pub(crate) struct Playlist;

/// Hands the samples of the [`Playlist`] to the audio device.
pub(crate) struct PlaylistDecoder(Box<dyn Iterator<Item = f32> + Send>);

impl Decodable for Playlist {
    type Decoder = PlaylistDecoder;

    fn decoder(&self) -> PlaylistDecoder {
        PlaylistDecoder(Box::new((0..).flat_map(Performance::of_piece).flatten()))
    }
}

impl Iterator for PlaylistDecoder {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for PlaylistDecoder {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Controls the music. It has no sink if there is no sound device.
#[derive(SystemParam)]
pub(crate) struct MusicPlayer<'w, 's> {
    sinks: Query<'w, 's, &'static mut AudioSink, With<AudioPlayer<Playlist>>>,
}

impl MusicPlayer<'_, '_> {
    /// Multiplies the music's samples by `gain`. At 0 the music is paused.
    pub fn set_gain(&mut self, gain: f32) {
        for mut sink in &mut self.sinks {
            sink.set_volume(Volume::Linear(gain));
            if gain > 0.0 {
                sink.play();
            } else {
                sink.pause();
            }
        }
    }
}

/// Spawns the music, paused until it has a volume.
pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Playlist>();
    let playlist = app.world_mut().resource_mut::<Assets<Playlist>>().add(Playlist);
    let paused = PlaybackSettings::ONCE.paused();
    app.world_mut().spawn((Name::new("Music"), AudioPlayer(playlist), paused));
}
