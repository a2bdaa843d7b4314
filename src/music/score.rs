//! Reads the pieces in `assets/music.ron`, and turns each into a list of notes.

use std::sync::LazyLock;

use serde::Deserialize;

use super::instrument::Instrument;

/// The pieces, in the order in which they play.
pub(super) static PIECES: LazyLock<Vec<Piece>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/music.ron")).expect("the built-in music is valid")
});

// How loud each part is, from 0 to 1.
const MELODY_LOUDNESS: f32 = 0.2;
const ARPEGGIO_LOUDNESS: f32 = 0.085;
const PAD_LOUDNESS: f32 = 0.03;
const BASS_LOUDNESS: f32 = 0.1;
/// A note that does not start its bar is this much softer.
const OFF_BEAT_LOUDNESS: f32 = 0.8;

/// One piece of music. `assets/music.ron` says how it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Piece {
    seconds_per_bar: f32,
    melody_instrument: Instrument,
    arpeggio_instrument: Instrument,
    arpeggio: Vec<usize>,
    bars: Vec<(Chord, Melody)>,
}

/// A pitch in semitones, where 69 is the A of 440 Hz.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pitch(pub i32);

/// The notes of a chord, from the bass up.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Chord(Vec<Pitch>);

/// The melody of one bar, as steps of equal length.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Melody(Vec<Step>);

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Play(Pitch),
    /// The note before it goes on.
    Hold,
    Rest,
}

/// One note to play. Its times are in seconds.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub instrument: Instrument,
    pub pitch: Pitch,
    pub start: f32,
    pub length: f32,
    pub loudness: f32,
}

impl Pitch {
    /// Parses a name such as `C4`, `F#5` or `Bb3`.
    fn parse(name: &str) -> Result<Self, String> {
        const NAMES: [&str; 12] = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];
        let letters = name.trim_end_matches(char::is_numeric);
        let semitone = NAMES.iter().position(|&known| known == letters);
        match (semitone, name[letters.len()..].parse::<i32>()) {
            (Some(semitone), Ok(octave)) => Ok(Self(12 * (octave + 1) + semitone as i32)),
            _ => Err(format!("{name} is not a note")),
        }
    }

    /// Returns its frequency in hertz.
    pub fn frequency(self) -> f32 {
        440.0 * ((self.0 - 69) as f32 / 12.0).exp2()
    }
}

impl TryFrom<String> for Chord {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.split_whitespace().map(Pitch::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl TryFrom<String> for Melody {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parse_step = |word: &str| match word {
            "-" => Ok(Step::Hold),
            "." => Ok(Step::Rest),
            name => Pitch::parse(name).map(Step::Play),
        };
        text.split_whitespace().map(parse_step).collect::<Result<_, _>>().map(Self)
    }
}

impl Piece {
    /// Returns the time from its first bar to the end of its last.
    pub fn seconds(&self) -> f32 {
        self.seconds_per_bar * self.bars.len() as f32
    }

    /// Returns the notes of all parts, in the order in which they start.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for (index, (chord, melody)) in self.bars.iter().enumerate() {
            let start = index as f32 * self.seconds_per_bar;
            self.add_chord(chord, start, &mut notes);
            self.add_melody(melody, start, &mut notes);
            // The last chord rings alone.
            if index + 1 < self.bars.len() {
                self.add_arpeggio(chord, start, &mut notes);
            }
        }
        notes.sort_by(|one, other| one.start.total_cmp(&other.start));
        notes
    }

    fn add_chord(&self, chord: &Chord, start: f32, notes: &mut Vec<Note>) {
        for (index, &pitch) in chord.0.iter().enumerate() {
            let (instrument, loudness) = if index == 0 {
                (Instrument::Bass, BASS_LOUDNESS)
            } else {
                (Instrument::Pad, PAD_LOUDNESS)
            };
            notes.push(Note { instrument, pitch, start, length: self.seconds_per_bar, loudness });
        }
    }

    fn add_arpeggio(&self, chord: &Chord, bar_start: f32, notes: &mut Vec<Note>) {
        let step_length = self.seconds_per_bar / self.arpeggio.len() as f32;
        for (step, &number) in self.arpeggio.iter().enumerate().filter(|&(_, &number)| number > 0) {
            notes.push(Note {
                instrument: self.arpeggio_instrument,
                pitch: chord.0[number],
                start: bar_start + step as f32 * step_length,
                length: 2.0 * step_length,
                loudness: ARPEGGIO_LOUDNESS * accent(step),
            });
        }
    }

    fn add_melody(&self, melody: &Melody, bar_start: f32, notes: &mut Vec<Note>) {
        let steps = &melody.0;
        let step_length = self.seconds_per_bar / steps.len() as f32;
        for (index, &step) in steps.iter().enumerate() {
            let Step::Play(pitch) = step else { continue };
            let holds = steps[index + 1..].iter().take_while(|&&next| next == Step::Hold).count();
            notes.push(Note {
                instrument: self.melody_instrument,
                pitch,
                start: bar_start + index as f32 * step_length,
                length: (holds + 1) as f32 * step_length,
                loudness: MELODY_LOUDNESS * accent(index),
            });
        }
    }
}

fn accent(step: usize) -> f32 {
    if step == 0 { 1.0 } else { OFF_BEAT_LOUDNESS }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_note_is_named_by_its_letter_and_its_octave() {
        let frequency = |name: &str| Pitch::parse(name).unwrap().frequency().round();
        assert_eq!(["A4", "C4", "F#5", "Bb2"].map(frequency), [440.0, 262.0, 740.0, 117.0]);
        assert!(Pitch::parse("H4").is_err());
        assert!(Pitch::parse("C").is_err());
    }

    #[test]
    fn each_piece_keeps_to_one_major_scale() {
        const MAJOR_SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
        for (index, piece) in PIECES.iter().enumerate() {
            let used: BTreeSet<i32> = piece.notes().iter().map(|note| note.pitch.0 % 12).collect();
            let is_in_key = |key: i32| {
                used.iter().all(|note| MAJOR_SCALE.contains(&(note - key).rem_euclid(12)))
            };
            assert!((0..12).any(is_in_key), "piece {index} has the notes {used:?}");
        }
    }
}
