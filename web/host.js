// What the game asks of the page. The other half is src/game/platform/web.rs.

// One byte past the limit for exported data is enough for the game to refuse any file.
const MOST_BYTES = 64 * 1024 * 1024 + 1;
// What a player would miss. Some browsers ask the player before they agree to keep storage.
const WORTH_KEEPING = /^pivotbot\/(levels\/|(progress|drafts|received|deleted)\.ron$)/;

const RETRY_MILLISECONDS = 2000;
// A finger that moves further than this many pixels is scrolling.
const TAP_REACH = 10;

/** @type {number | undefined} */
let retry;
/** @type {Promise<boolean> | undefined} */
let persistence;
/** @type {Set<string>} what has changes that are not in storage */
const unsaved = new Set();
/** @type {(kind: string, text?: string, bytes?: Uint8Array) => void} */
let report = () => {};

/** @param {(kind: string, text: string, bytes: Uint8Array) => void} onEvent */
export function listen(onEvent) {
  report = (kind, text = "", bytes = new Uint8Array()) => onEvent(kind, text, bytes);
  const canvas = document.getElementById("game");
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("gamepadconnected", () => report("wake"));
  addEventListener("pagehide", () => report("retry"));
  addEventListener("beforeunload", (event) => {
    if (unsaved.size > 0) event.preventDefault();
  });
  if (stored_keys().some((key) => WORTH_KEEPING.test(key))) askToKeepStorage();
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer.files[0]);
  });

  // The game swallows every key that reaches it, so these are kept from it.
  addEventListener("keydown", (event) => isTheBrowsers(event) && event.stopPropagation(), true);
  addEventListener("paste", (event) => {
    event.stopPropagation();
    if (event.target instanceof Element && event.target.closest("#typing")) return;
    event.preventDefault();
    report("paste", event.clipboardData.getData("text"));
  }, true);

  listenForTyping(canvas);
  canvas.focus();
}

// The game remembers where the player is, so a reload must not bring the link's level back.
function followLink() {
  if (location.hash.length <= 1) return;
  report("link", location.hash);
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * Whether the key is one for reloading, zooming, the address bar, tabs or tools. Ctrl+V is too, as it
 * has to become a paste event, which needs no permission.
 * @param {KeyboardEvent} event
 */
function isTheBrowsers(event) {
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

/** @type {{ name: string, text: string, most: number, edges: number[] }[]} the text fields in sight */
let fields = [];

/** @param {string} name @param {string} text @param {number} most @param {Float32Array} edges */
export function offer_field(name, text, most, edges) {
  fields.push({ name, text, most, edges: [...edges] });
}

export function withdraw_fields() {
  fields = [];
}

/**
 * A tap on a text field opens a real one at the top of the page, where no keyboard covers it. Safari
 * shows its keyboard only from within the tap's own event, so this cannot wait for the game.
 * @param {HTMLElement} canvas
 */
function listenForTyping(canvas) {
  const form = document.getElementById("typing");
  const [line, lines] = [form.querySelector("input"), form.querySelector("textarea")];
  let start = { clientX: 0, clientY: 0 };
  canvas.addEventListener("touchstart", (event) => {
    start = event.changedTouches[0];
    // bevy_egui has an input of its own for this, which would take the focus.
    document.getElementById("egui_text_agent")?.setAttribute("disabled", "");
  }, { passive: true });
  canvas.addEventListener("touchend", (event) => {
    const { clientX: x, clientY: y } = event.changedTouches[0];
    const field = fields.find(({ edges: [left, top, right, bottom] }) => left <= x && x <= right && top <= y && y <= bottom);
    if (!field || Math.hypot(x - start.clientX, y - start.clientY) > TAP_REACH) return;
    event.preventDefault();
    form.querySelector("span").textContent = field.name;
    // An <input> drops the line breaks from its text.
    const input = /[\r\n]/.test(field.text) ? lines : line;
    line.hidden = input !== line;
    lines.hidden = input !== lines;
    Object.assign(input, { value: field.text, maxLength: field.most, ariaLabel: field.name });
    form.hidden = false;
    input.focus({ preventScroll: true });
    input.select();
    report("field opened", field.name);
  });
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

const touchFirst = matchMedia("(pointer: coarse)");

/** @returns {boolean} */
export function is_touch_first() {
  return touchFirst.matches;
}

/** Says to screen readers what the game shows as a notice. @param {string} text */
export function announce(text) {
  document.getElementById("news").textContent = text;
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (file) report("file", file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
}

/** @param {string} key @returns {string | undefined} */
export function load(key) {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {string} text @returns {string | undefined} why it was refused */
export function store(key, text) {
  try {
    localStorage.setItem(key, text);
    if (WORTH_KEEPING.test(key)) askToKeepStorage();
    return undefined;
  } catch (error) {
    clearTimeout(retry);
    retry = setTimeout(() => report("retry"), RETRY_MILLISECONDS);
    return error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser refuses storage";
  }
}

// Else the browser may clear it to make room, or as Safari does, after a week without a visit.
function askToKeepStorage() {
  persistence ??= navigator.storage?.persist?.().catch(() => false);
}

/** start.js reads the result when it offers a reload. @param {string} what @param {boolean} isSaved */
export function report_saved(what, isSaved) {
  if (isSaved) unsaved.delete(what);
  else unsaved.add(what);
  document.body.toggleAttribute("data-unsaved", unsaved.size > 0);
}

/** @returns {string[]} */
export function stored_keys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** @param {string} key */
export function forget(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage that is refused holds nothing.
  }
}

// Where the clipboard is refused, or missing as on plain HTTP, a prompt stands in for it.

/** @param {string} text @param {string} news @param {string} refusal */
export function copy(text, news, refusal) {
  Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(
    () => report("done", news),
    () => {
      prompt("Copy this:", text);
      report("refused", refusal);
    },
  );
}

export function ask_to_paste() {
  Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt("Paste a level, a share code or a link:"))
    .then((text) => text !== null && report("paste", text));
}

export function show_game() {
  document.getElementById("cover").hidden = true;
  performance.mark("first frame");
}

/** @returns {string} */
export function own_address() {
  return location.origin + location.pathname;
}

/** @param {string} title */
export function show_title(title) {
  document.title = title;
}

export function ask_for_file() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => openFile(input.files[0]));
  input.click();
}

/** @param {string} name @param {string} text */
export function offer_download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The whole page, so that the canvas goes on following its parent's size.
export function toggle_full_screen() {
  Promise.resolve()
    .then(() => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()))
    .catch(() => report("refused", "This browser does not let the game fill the screen."));
}
