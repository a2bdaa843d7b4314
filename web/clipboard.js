// Copies and pastes. If the browser refuses, or has no clipboard as on plain HTTP, a dialog shows or asks for the text.
// It is the page's own dialog, because `prompt` cuts its text at 2,000 characters.

import { report } from "./host.js";

// WebKit lets a page copy only in the handler of a press, or in a timer of under a second that the handler has set.
// The game copies some frames after the press. So each press sets these timers, and they repeat a refused copy.
const RETRY_MILLISECONDS = [100, 250, 500, 950];

/** @typedef {{ text: string, notice: string }} Copy */

/** @type {Copy | undefined} the copy that has not succeeded yet */
let pendingCopy;

/** Sends each paste to the game, and prepares each press for a copy. */
export function listen_to_clipboard() {
  addEventListener("paste", (event) => {
    event.stopPropagation();
    if (event.target.closest?.("#typing, dialog")) return;
    event.preventDefault();
    report("paste", event.clipboardData.getData("text"));
  }, true);
  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, () => RETRY_MILLISECONDS.forEach((delay) => setTimeout(tryToCopy, delay)), true);
  }
}

/** Copies `text`, and then sends the game `notice`. @param {string} text @param {string} notice @param {string[]} labels */
export function copy(text, notice, labels) {
  const request = { text, notice };
  pendingCopy = request;
  tryToCopy();
  setTimeout(() => {
    if (pendingCopy !== request) return;
    pendingCopy = undefined;
    // This old call works on plain HTTP too. It copies the selection.
    showDialog(labels, text, () => document.execCommand("copy") && report("done", notice));
  }, navigator.clipboard ? 1000 : 0);
}

function tryToCopy() {
  const request = pendingCopy;
  if (!request) return;
  navigator.clipboard?.writeText(request.text).then(() => {
    if (pendingCopy !== request) return;
    pendingCopy = undefined;
    report("done", request.notice);
  }, () => {});
}

/** Sends the clipboard's text to the game. @param {string[]} labels */
export async function ask_to_paste(labels) {
  try {
    report("paste", await navigator.clipboard.readText());
  } catch {
    showDialog(labels, "", (text) => report("paste", text));
  }
}

/**
 * Shows `text` for copying or, if it is empty, an empty field to paste into.
 * @param {string[]} labels the heading, the main button and the button that closes it
 * @param {string} text @param {(text: string) => void} onSubmit runs in the handler of the main button
 */
function showDialog([heading, submitLabel, closeLabel], text, onSubmit) {
  const dialog = document.getElementById("clipboard");
  const field = Object.assign(dialog.querySelector("textarea"), { value: text, readOnly: text !== "" });
  const [submit, close] = dialog.querySelectorAll("button");
  dialog.querySelector("span").textContent = heading;
  submit.textContent = submitLabel;
  close.textContent = closeLabel;
  submit.onclick = () => {
    field.select();
    onSubmit(field.value);
    dialog.close();
  };
  close.onclick = () => dialog.close();
  dialog.onclose = () => document.getElementById("game").focus();
  dialog.showModal();
  field.select();
}
