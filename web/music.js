// Plays the game's music. Each piece is synthesised whole, a little at a time, and then handed to Web Audio.
// That plays it on a thread of its own, so a long frame of the game cannot interrupt it.
// src/game/platform/web/music.rs declares the exported functions for Rust.

// A change of volume is smoothed over about this many seconds, so that it does not click.
const VOLUME_SMOOTHING_SECONDS = 0.03;

/** @type {() => Float32Array} returns the next samples, and none once after each piece */
let nextSamples;
let sampleRate = 0;
let gain = 0;
// A page may play sound only after the player's first input.
let hasHadInput = false;
/** @type {{ context: AudioContext, volume: GainNode } | undefined} */
let output;

/** Gets ready to play. @param {() => Float32Array} source @param {number} rate */
export function provide_music(source, rate) {
  nextSamples = source;
  sampleRate = rate;
  const onInput = () => {
    hasHadInput = true;
    updateOutput();
  };
  for (const kind of ["keydown", "pointerup"]) addEventListener(kind, onInput, true);
  document.addEventListener("visibilitychange", updateOutput);
}

/** Sets the volume, from 0 to 1. @param {number} newGain */
export function set_music_gain(newGain) {
  if (newGain === gain) return;
  gain = newGain;
  updateOutput();
}

// Starts, pauses or resumes the music. It is silent while the page is hidden.
function updateOutput() {
  const isWanted = gain > 0 && hasHadInput && !document.hidden;
  if (!output) {
    if (!isWanted || !window.AudioContext) return;
    const context = new AudioContext({ latencyHint: "playback" });
    output = { context, volume: new GainNode(context, { gain }) };
    output.volume.connect(context.destination);
    playForEver(output.context, output.volume);
  }
  output.volume.gain.setTargetAtTime(gain, output.context.currentTime, VOLUME_SMOOTHING_SECONDS);
  if (isWanted) output.context.resume();
  else output.context.suspend();
}

/** @param {AudioContext} context @param {AudioNode} destination */
async function playForEver(context, destination) {
  for (;;) {
    const source = new AudioBufferSourceNode(context, { buffer: await synthesisePiece() });
    source.connect(destination);
    source.start();
    await new Promise((resolve) => (source.onended = resolve));
    source.disconnect();
  }
}

/** Collects the next piece. It pauses after each part, so that no key has to wait. @returns {Promise<AudioBuffer>} */
async function synthesisePiece() {
  /** @type {Float32Array[]} */
  const parts = [];
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    const part = nextSamples();
    if (part.length === 0) break;
    parts.push(part);
  }
  const buffer = new AudioBuffer({ length: parts.reduce((sum, part) => sum + part.length, 0), sampleRate });
  let offset = 0;
  for (const part of parts) {
    buffer.copyToChannel(part, 0, offset);
    offset += part.length;
  }
  return buffer;
}
