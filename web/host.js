// What the game asks of the page. The other half is src/game/platform/web.rs.

// One byte past the limit for a level is enough for the game to refuse it.
const MOST_BYTES = 16 * 1024 * 1024 + 1;

const RETRY_MILLISECONDS = 2000;
// A finger that moves further than this many pixels is scrolling.
const TAP_REACH = 10;

/** @type {number | undefined} */
let retry;
/** @type {Promise<boolean> | undefined} */
let persistence;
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
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer.files[0]);
  });

  // The game swallows every key that reaches it, so these are kept from it.
  addEventListener("keydown", (event) => isTheBrowsers(event) && event.stopPropagation(), true);
  addEventListener("paste", (event) => {
    event.stopPropagation();
    if (event.target instanceof HTMLInputElement) return;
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
  const input = form.querySelector("input");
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
    Object.assign(input, { value: field.text, maxLength: field.most });
    form.hidden = false;
    input.focus({ preventScroll: true });
    input.select();
    report("field opened", field.name);
  });
  input.addEventListener("input", () => report("field written", input.value));
  input.addEventListener("keydown", (event) => event.key === "Escape" && canvas.focus());
  input.addEventListener("blur", () => {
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
    // Else the browser may clear it to make room, or as Safari does, after a week without a visit.
    persistence ??= navigator.storage?.persist?.().catch(() => false);
    return undefined;
  } catch (error) {
    clearTimeout(retry);
    retry = setTimeout(() => report("retry"), RETRY_MILLISECONDS);
    return error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser refuses storage";
  }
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
  return location.href;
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
