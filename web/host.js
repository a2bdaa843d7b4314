// What the game asks of the page. The other half is src/game/platform/web.rs.

// One byte past the limit for a level is enough for the game to refuse it.
const MOST_BYTES = 16 * 1024 * 1024 + 1;

const RETRY_MILLISECONDS = 2000;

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
  const followLink = () => location.hash.length > 1 && report("link", location.hash);
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("gamepadconnected", () => report("wake"));
  addEventListener("pagehide", () => report("retry"));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer.files[0]);
  });

  // The game swallows every key that reaches it, so these are kept from it. Ctrl+V has to become
  // a paste event, which needs no permission.
  addEventListener("keydown", (event) => {
    const isV = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "v" : event.code === "KeyV";
    if (((event.ctrlKey || event.metaKey) && isV) || ["F5", "F12"].includes(event.key)) event.stopPropagation();
  }, true);
  addEventListener("paste", (event) => {
    event.preventDefault();
    event.stopPropagation();
    report("paste", event.clipboardData.getData("text"));
  }, true);

  // On phones, text fields borrow the focus for a hidden input, and do not hand it back.
  addEventListener("focusout", () => setTimeout(() => document.activeElement === document.body && canvas.focus()));
  canvas.focus();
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

// Where the clipboard is refused, or missing as on plain HTTP, a prompt stands in for it.

/** @param {string} text */
export function copy(text) {
  Promise.resolve().then(() => navigator.clipboard.writeText(text)).catch(() => prompt("Copy this:", text));
}

export function ask_to_paste() {
  Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt("Paste a level, a share code or a link:"))
    .then((text) => text !== null && report("paste", text));
}

export function show_game() {
  document.getElementById("cover")?.remove();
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
