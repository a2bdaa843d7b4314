// Loads the game behind a progress bar, or says why it cannot.

import init from "./pivotbot.js";

// scripts/build-web fills this in. The response's own length is the compressed one.
const WASM_BYTES = 0;

const cover = document.getElementById("cover");
const bar = cover.querySelector("progress");

/** Whether the page already offers a reload. The first cause is the true one. */
let hasStopped = false;

/** @param {string} message */
function fail(message) {
  bar.remove();
  document.getElementById("status").textContent = message;
  cover.hidden = false;
}

/** @param {string} cause */
function offerReload(cause) {
  if (hasStopped) return;
  hasStopped = true;
  const state = document.body.hasAttribute("data-unsaved")
    ? "The browser did not store your latest changes, so a reload loses them."
    : "Your progress and your work are saved, up to just before this happened.";
  fail(`${cause} ${state}`);
  const button = Object.assign(cover.querySelector("button"), { hidden: false, onclick: () => location.reload() });
  button.focus();
}

// A panic ends as a trap, and running out of stack or memory as a RangeError. No frame follows either.
/** @param {unknown} error */
function noticeCrash(error) {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) offerReload("The game has crashed.");
}

// A page may make sound only once it has been touched, and the game opens its audio before that.
function resumeSoundOnInput() {
  if (!window.AudioContext) return;
  window.AudioContext = class extends window.AudioContext {
    constructor(...options) {
      super(...options);
      for (const kind of ["keydown", "pointerup"]) addEventListener(kind, () => this.resume(), true);
    }
  };
}

/** @returns {Promise<Response>} */
async function download() {
  const response = await fetch(new URL("pivotbot_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      loaded += chunk.length;
      bar.value = loaded / WASM_BYTES;
      onward.enqueue(chunk);
    },
  });
  // Not every host knows this type, and without it nothing is compiled until all has arrived.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

if (document.createElement("canvas").getContext("webgl2")) {
  resumeSoundOnInput();
  // The engine cannot make its textures again, and phones take the context from a page that is out of sight.
  document.getElementById("game").addEventListener("webglcontextlost", () => offerReload("The browser has taken the graphics away from the game."));
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  init({ module_or_path: download() }).catch((error) => offerReload(`The game could not be loaded: ${error.message}.`));
} else {
  fail("Pivotbot needs WebGL2, which this browser lacks or has switched off. Try turning on hardware acceleration, or another browser.");
}
