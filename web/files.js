// Brings files, folders and dragged links into the game, and offers downloads.

import { report } from "./host.js";

// How much of a file, or of a folder, is read. One byte past the game's limit is enough for it to refuse a file.
const MAX_READ_BYTES = 64 * 1024 * 1024 + 1;
// A pack has at most 2,000 levels. A folder with many more files was dropped by mistake.
const MAX_FOLDER_FILES = 10_000;

/** Sends whatever is dropped on the page to the game. */
export function listen_for_drops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    // The browser empties `dataTransfer` when this handler returns, so take everything first.
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    if (dropped.length === 0 && event.target.closest?.("input, textarea")) return;
    event.preventDefault();
    if (dropped.length > 0) openInOrder(dropped);
    else report("paste", event.dataTransfer.getData("text/uri-list") || event.dataTransfer.getData("text/plain"));
  });
  const input = document.getElementById("file");
  input.addEventListener("change", () => {
    openInOrder([...input.files].map((file) => ({ entry: null, file })));
    // Without this, choosing the same file again is no change.
    input.value = "";
  });
}

/** Opens the browser's file chooser. Its input is in the document, because Safari may lose the result of one that is not. */
export function ask_for_file() {
  document.getElementById("file").click();
}

/** Sends each file or folder to the game. @param {{ entry: FileSystemEntry | null, file: File }[]} dropped */
async function openInOrder(dropped) {
  for (const { entry, file } of dropped) {
    try {
      if (entry?.isDirectory) await openFolder(entry);
      else report("file", file.name, await readBytes(file));
    } catch {
      report("unreadable", (entry ?? file).name);
    }
  }
}

/** Sends all the files in `folder`, or none if it is too large. @param {FileSystemDirectoryEntry} folder */
async function openFolder(folder) {
  const files = new Map();
  let totalBytes = 0;
  for await (const entry of filesIn(folder)) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    totalBytes += file.size;
    if (totalBytes > MAX_READ_BYTES || files.size === MAX_FOLDER_FILES) return report("too large", folder.name);
    files.set(entry.fullPath.slice("/".length), await readBytes(file));
  }
  for (const [path, bytes] of files) report("file in folder", path, bytes);
  report("end of folder", folder.name);
}

/**
 * Lists the files under `folder`, but not those in hidden folders such as `.git`.
 * @param {FileSystemDirectoryEntry} folder @returns {AsyncGenerator<FileSystemFileEntry>}
 */
async function* filesIn(folder) {
  const reader = folder.createReader();
  for (;;) {
    // Each call gives only the next hundred or so.
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    for (const entry of entries) {
      if (entry.isFile) yield entry;
      else if (!entry.name.startsWith(".")) yield* filesIn(entry);
    }
  }
}

/** @param {File} file @returns {Promise<Uint8Array>} */
async function readBytes(file) {
  return new Uint8Array(await file.slice(0, MAX_READ_BYTES).arrayBuffer());
}

/** Makes the browser download `text` as a file. @param {string} name @param {string} text */
export function offer_download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
