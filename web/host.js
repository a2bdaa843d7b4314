// The game's access to the page: storage, links, the on-screen keyboard and full screen.
// src/game/platform/web/host.rs declares the exported functions for Rust.

// The keys of the data that a player would miss. Only these justify a request for persistent storage,
// because some browsers ask the player for permission.
const IMPORTANT_KEYS = /^pivotbot\/(levels\/|(progress|drafts|received|deleted)\.ron$)/;

// How long a refused save waits before it is tried again.
const RETRY_MILLISECONDS = 2000;
// This many announcements stay in the page, where a screen reader can go back to them.
const KEPT_ANNOUNCEMENTS = 10;
// A browser that takes longer than this to decide on persistent storage is asking the player.
const PROMPT_MILLISECONDS = 2000;
// This key is in storage once the player has been asked.
const PROMPTED_KEY = "pivotbot/asked-to-persist";
// A finger that moves further than this many pixels is scrolling.
const MAX_TAP_DISTANCE = 10;

/** @type {number | undefined} */
let retryTimer;
/** @type {Promise<boolean> | undefined} the request for persistent storage, which is made once */
let persistence;
/** @type {Set<string>} the documents whose latest changes are not in storage */
const unsaved = new Set();
/** @type {(kind: string, text?: string, bytes?: Uint8Array) => void} sends an event to the game */
export let report = () => {};

/**
 * Starts to send the page's events to the game.
 * @param {(kind: string, text: string, bytes: Uint8Array) => void} onEvent
 */
export function listen(onEvent) {
  report = (kind, text = "", bytes = new Uint8Array()) => onEvent(kind, text, bytes);
  const canvas = document.getElementById("game");
  reportLink();
  addEventListener("hashchange", reportLink);
  addEventListener("gamepadconnected", () => report("wake"));
  addEventListener("storage", (event) => event.key === "pivotbot/progress.ron" && report("progress saved"));
  addEventListener("pagehide", () => report("retry"));
  addEventListener("beforeunload", (event) => {
    if (unsaved.size > 0) event.preventDefault();
  });
  if (stored_keys().some((key) => IMPORTANT_KEYS.test(key))) requestPersistentStorage();

  // The game cancels the default action of every key that it gets, so it must not get these.
  addEventListener("keydown", (event) => isBrowserShortcut(event) && event.stopPropagation(), true);

  listenForTyping(canvas);
  canvas.focus();
}

// Sends the address's fragment to the game, and removes it from the address. The game saves where the
// player is, so a reload must not open the link's level again.
function reportLink() {
  if (location.hash.length <= 1) return;
  report("link", location.hash);
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * Returns whether the key is the browser's: for reloading, zooming, the address bar, tabs or developer tools.
 * Ctrl+V counts too, because it must become a paste event, which needs no permission.
 * @param {KeyboardEvent} event
 */
function isBrowserShortcut(event) {
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace(/^Key/, "").toLowerCase();
  if (/^(F5|F6|F12|Browser.*)$/.test(event.key)) return true;
  if (event.altKey && !event.ctrlKey && !event.metaKey) return /^(ArrowLeft|ArrowRight|Home|d)$/.test(event.key);
  if (!event.ctrlKey && !event.metaKey) return false;
  return /^[lnrtvw]$/.test(letter)
    || /^([-+=_0-9]|Tab|PageUp|PageDown|F4)$/.test(event.key)
    || /^(Digit\d|Equal|Minus)$/.test(event.code)
    || (event.shiftKey && /^[ij]$/.test(letter))
    || (event.metaKey && event.altKey);
}

/** @type {{ name: string, text: string, maxLength: number, edges: number[] }[]} the visible text fields */
let fields = [];

/**
 * Registers a text field that the game has drawn. `edges` are its left, top, right and bottom.
 * @param {string} name @param {string} text @param {number} maxLength @param {Float32Array} edges
 */
export function offer_field(name, text, maxLength, edges) {
  fields.push({ name, text, maxLength, edges: [...edges] });
}

/** Forgets all registered text fields. */
export function withdraw_fields() {
  fields = [];
}

/** Returns the registered text field at a point of the page, if there is one. @param {number} x @param {number} y */
function fieldAt(x, y) {
  return fields.find(({ edges: [left, top, right, bottom] }) => left <= x && x <= right && top <= y && y <= bottom);
}

/**
 * Makes a press on the game close the open HTML field and do nothing else. It would otherwise paint or move.
 * @param {HTMLElement} canvas @param {HTMLElement} form
 */
function closeFieldOnPress(canvas, form) {
  /** @type {number | undefined} the pointer whose events the game must not get */
  let closingPointer;
  addEventListener("pointerdown", (event) => {
    if (form.hidden || event.target !== canvas || fieldAt(event.clientX, event.clientY)) return;
    closingPointer = event.pointerId;
    canvas.focus();
  }, true);
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    addEventListener(type, (event) => {
      if (event.pointerId !== closingPointer) return;
      event.stopPropagation();
      if (type === "pointerup" || type === "pointercancel") closingPointer = undefined;
    }, true);
  }
}

/**
 * Makes a tap on one of the game's text fields open an HTML field at the top of the page, where no keyboard
 * covers it. Safari shows its keyboard only during the tap's own event, so this cannot wait for the game.
 * @param {HTMLElement} canvas
 */
function listenForTyping(canvas) {
  const form = document.getElementById("typing");
  const singleLine = form.querySelector("input");
  const multiLine = form.querySelector("textarea");
  let touchStart = { clientX: 0, clientY: 0 };
  canvas.addEventListener("touchstart", (event) => {
    touchStart = event.changedTouches[0];
    // bevy_egui has an input of its own for this, which would take the focus.
    document.getElementById("egui_text_agent")?.setAttribute("disabled", "");
  }, { passive: true });
  canvas.addEventListener("touchend", (event) => {
    const { clientX: x, clientY: y } = event.changedTouches[0];
    const field = fieldAt(x, y);
    if (!field || Math.hypot(x - touchStart.clientX, y - touchStart.clientY) > MAX_TAP_DISTANCE) return;
    event.preventDefault();
    form.querySelector("span").textContent = field.name;
    // An <input> drops the line breaks from its text.
    const input = /[\r\n]/.test(field.text) ? multiLine : singleLine;
    singleLine.hidden = input !== singleLine;
    multiLine.hidden = input !== multiLine;
    Object.assign(input, { value: field.text, maxLength: field.maxLength, ariaLabel: field.name });
    form.hidden = false;
    input.focus({ preventScroll: true });
    input.select();
    report("field opened", field.name);
  });
  closeFieldOnPress(canvas, form);
  form.addEventListener("input", (event) => report("field written", event.target.value));
  form.addEventListener("keydown", (event) => event.key === "Escape" && canvas.focus());
  form.addEventListener("focusout", () => {
    form.hidden = true;
    report("field left");
    setTimeout(() => document.activeElement === document.body && canvas.focus());
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    canvas.focus();
  });
  // Safari scrolls the whole page to make room for its keyboard.
  visualViewport?.addEventListener("scroll", () => (form.style.top = `${visualViewport.offsetTop}px`));
}

const coarsePointer = matchMedia("(pointer: coarse)");

/** @returns {boolean} whether the main pointer is a finger */
export function is_touch_first() {
  return coarsePointer.matches;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {boolean} whether the system asks for less motion */
export function prefers_reduced_motion() {
  return reducedMotion.matches;
}

/** @returns {string} the browser's language */
export function system_locale() {
  return navigator.language;
}

/** Sets the language of the page. start.js then uses it for its own texts. @param {string} tag */
export function show_language(tag) {
  document.documentElement.lang = tag;
  dispatchEvent(new Event("languagechange"));
}

/** Sends a text to screen readers. It is a new element, so that a repeat is spoken too. @param {string} text */
export function announce(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  const news = document.getElementById("news");
  news.append(line);
  if (news.childElementCount > KEPT_ANNOUNCEMENTS) news.firstElementChild.remove();
}

/** Reads an entry of local storage. @param {string} key @returns {string | undefined} */
export function load(key) {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Writes an entry of local storage. If the browser refuses, the game is asked to try again later.
 * @param {string} key @param {string} text @returns {string | undefined} why it was refused
 */
export function store(key, text) {
  try {
    localStorage.setItem(key, text);
    if (IMPORTANT_KEYS.test(key)) requestPersistentStorage();
    return undefined;
  } catch (error) {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(() => report("retry"), RETRY_MILLISECONDS);
    return String(error.name);
  }
}

// Without this, a browser may clear the storage to make room. Safari clears it after a week without a visit.
// Firefox asks the player, who should see that only once. Other browsers decide alone, and may agree at a later visit.
function requestPersistentStorage() {
  if (persistence || !navigator.storage?.persist || load(PROMPTED_KEY)) return;
  const timer = setTimeout(() => store(PROMPTED_KEY, "yes"), PROMPT_MILLISECONDS);
  persistence = navigator.storage.persist().catch(() => false).finally(() => clearTimeout(timer));
}

/**
 * Records whether a document's latest changes are stored. start.js reads the result when it offers a reload.
 * @param {string} name @param {boolean} isSaved
 */
export function report_saved(name, isSaved) {
  if (isSaved) unsaved.delete(name);
  else unsaved.add(name);
  document.body.toggleAttribute("data-unsaved", unsaved.size > 0);
}

/** @returns {string[]} the keys of local storage */
export function stored_keys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** Removes an entry of local storage. @param {string} key */
export function forget(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // If the browser forbids storage, there is nothing to remove.
  }
}

/** Hides the loading screen. */
export function show_game() {
  document.getElementById("cover").hidden = true;
  performance.mark("first frame");
}

/** @returns {string} the page's address, without its query and fragment */
export function own_address() {
  return location.origin + location.pathname;
}

/** Sets the page's title. @param {string} title */
export function show_title(title) {
  document.title = title;
}

/** Enters or leaves full screen. The whole page does so, so that the canvas keeps its parent's size. @param {string} failureNotice */
export function toggle_full_screen(failureNotice) {
  Promise.resolve()
    .then(() => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()))
    .catch(() => report("refused", failureNotice));
}
