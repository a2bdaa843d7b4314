//! Plays a short sound for what happens on a level. The sounds are synthesised when the game
//! starts, from `assets/sounds.ron`. It also sets the volume of the music, which the platform plays.

mod cue;
mod synth;

use std::collections::{BTreeMap, VecDeque};

use bevy::{
    audio::{AddAudioSource, Volume},
    prelude::*,
};

use self::{
    cue::Cue,
    synth::{Sound, built_in_tones},
};
use super::event::LevelEvent;
use crate::game::{platform::MusicPlayer, schedule::Phase, settings::Settings};

/// Only this many sounds are kept. Without a sound device no sound ever ends, and they would pile up.
const MAX_VOICES: usize = 6;

/// Marks a level whose events are heard.
#[derive(Component)]
pub(crate) struct Audible;

/// The sound for each cue.
#[derive(Resource)]
struct Sounds(BTreeMap<Cue, Handle<Sound>>);

/// Synthesises the sounds, and plays them.
pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Sound>();
    let mut assets = app.world_mut().resource_mut::<Assets<Sound>>();
    let mut sounds = BTreeMap::new();
    for (cue, tones) in built_in_tones() {
        sounds.insert(cue, assets.add(Sound::synthesise(&tones)));
    }
    app.insert_resource(Sounds(sounds));
    app.add_systems(Update, (play_sounds, set_music_volume).in_set(Phase::Output));
}

fn set_music_volume(settings: Res<Settings>, mut music: MusicPlayer) {
    music.set_gain(settings.gain(settings.music_percent()));
}

/// Plays the sounds of this frame's last event. Several moves at once would only be loud.
fn play_sounds(
    mut commands: Commands,
    mut events: MessageReader<LevelEvent>,
    audible_levels: Query<(), With<Audible>>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
    mut voices: Local<VecDeque<Entity>>,
) {
    let audible_events = events.read().filter(|event| audible_levels.contains(event.level));
    let Some(event) = audible_events.last() else { return };
    let gain = settings.gain(settings.volume);
    if gain == 0.0 {
        return;
    }

    let mut cues = vec![Cue::for_robot(&event.kind)];
    cues.extend(Cue::for_pieces(&event.kind));
    // Cues that play together share the volume.
    let volume = Volume::Linear(gain / (cues.len() as f32).sqrt());

    for sound in cues.iter().filter_map(|cue| sounds.0.get(cue)) {
        let playback = PlaybackSettings::DESPAWN.with_volume(volume);
        let voice = commands.spawn((Name::new("Sound"), AudioPlayer(sound.clone()), playback));
        voices.push_back(voice.id());
        if voices.len() > MAX_VOICES
            && let Some(oldest) = voices.pop_front()
            && let Ok(mut oldest) = commands.get_entity(oldest)
        {
            oldest.try_despawn();
        }
    }
}
