// Loads the game while a progress bar shows. If the game cannot start, or if it crashes, this tells the player why.

import init from "./pivotbot.js";
// scripts/build-web makes this file from each `page.json` in assets/locales.
import TEXTS from "./texts.js";

// The size of the game's file, which scripts/build-web fills in. The response gives only the compressed size.
const WASM_BYTES = 0;

const loadingScreen = document.getElementById("cover");
const progressBar = loadingScreen.querySelector("progress");

/** Whether the page already offers a reload. Only the first cause is shown, since later errors follow from it. */
let hasStopped = false;

/** @returns {Record<string, string>} the page's own texts, in its language */
function texts() {
  return TEXTS[document.documentElement.lang];
}

function labelControls() {
  progressBar.ariaLabel = texts().loading;
  loadingScreen.querySelector("button").textContent = texts().reload;
  document.querySelector("#typing button").textContent = texts().done;
}

/** Shows `message` in place of the game. @param {string} message */
function showError(message) {
  progressBar.remove();
  document.getElementById("status").textContent = message;
  loadingScreen.hidden = false;
}

/** Says why the game has stopped and whether its data is saved, and shows a reload button. @param {string} cause */
function offerReload(cause) {
  if (hasStopped) return;
  hasStopped = true;
  const saveStatus = document.body.hasAttribute("data-unsaved") ? texts().unsaved : texts().saved;
  showError(`${cause} ${saveStatus}`);
  const button = Object.assign(loadingScreen.querySelector("button"), { hidden: false, onclick: () => location.reload() });
  button.focus();
}

/**
 * Offers a reload if `error` has stopped the game for good. A Rust panic arrives as a WebAssembly trap, and
 * running out of stack or memory arrives as a RangeError.
 * @param {unknown} error
 */
function reportIfCrash(error) {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) offerReload(texts().crashed);
}

// Resumes the game's sound effects at each key or tap. A page may play sound only after the player's first input,
// and the game opens its audio before that. The music asks for playback latency, and pauses and resumes by itself.
function resumeSoundOnInput() {
  if (!window.AudioContext) return;
  window.AudioContext = class extends window.AudioContext {
    constructor(options) {
      super(options);
      if (options?.latencyHint === "playback") return;
      for (const kind of ["keydown", "pointerup"]) addEventListener(kind, () => this.resume(), true);
    }
  };
}

/** Fetches the game's file, and moves the progress bar as it arrives. @returns {Promise<Response>} */
async function download() {
  const response = await fetch(new URL("pivotbot_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let loadedBytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      loadedBytes += chunk.length;
      progressBar.value = loadedBytes / WASM_BYTES;
      controller.enqueue(chunk);
    },
  });
  // Not every server sends this type. Without it, the browser compiles nothing until the whole file has arrived.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

// This waits until the game has loaded, so that the worker finds its files in the browser's cache. The game
// plays on if a browser has no workers, as on plain HTTP, or refuses to store the copy.
function keepForOfflinePlay() {
  navigator.serviceWorker?.register("service-worker.js").catch((error) => console.warn(error));
}

// The page follows the browser's language, until the game has read its settings.
const browserLanguage = navigator.language.split("-")[0];
if (browserLanguage in TEXTS) document.documentElement.lang = browserLanguage;
labelControls();
addEventListener("languagechange", labelControls);

if (document.createElement("canvas").getContext("webgl2")) {
  resumeSoundOnInput();
  // Phones take the WebGL context from a hidden page, and Bevy cannot create its textures again.
  document.getElementById("game").addEventListener("webglcontextlost", () => offerReload(texts().lostGraphics));
  addEventListener("error", (event) => reportIfCrash(event.error));
  addEventListener("unhandledrejection", (event) => reportIfCrash(event.reason));
  init({ module_or_path: download() }).then(keepForOfflinePlay, (error) => offerReload(`${texts().notLoaded} ${error.message}.`));
} else {
  showError(texts().noWebGl);
}
