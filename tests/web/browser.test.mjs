// Tests the browser game with a keyboard and a mouse. scripts/test-web runs this.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { CLIPBOARD, CODE, FORD, address, expectNews, expectTitle, clickSlowly, pressSlowly, press, shoot, started, visit, wavesAtRest } from "./visitor.mjs";

const TO_SETTINGS = "Escape ArrowUp ArrowUp ArrowUp Enter";

/** @param {import("playwright-core").Page} page @param {() => Promise<unknown>} ask @param {string} name @param {string} text */
async function chooseFile(page, ask, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), ask()]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Opens the editor's More menu, and presses `keys` there. @param {import("playwright-core").Page} page @param {string} keys */
async function chooseUnderMore(page, keys) {
  await clickSlowly(page, [821, 43]);
  await page.waitForTimeout(1500);
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** @param {import("playwright-core").Page} page @param {() => Promise<unknown>} ask @returns {Promise<string>} */
async function download(page, ask) {
  const [file] = await Promise.all([page.waitForEvent("download"), ask()]);
  return readFile(await file.path(), "utf8");
}

test("a link opens its level, keys at a person's pace win it in par, and a reload stays where the player is", async (context) => {
  const page = await visit(context, `#${CODE}`);
  await started(page);
  const firstFrame = await page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime);
  context.diagnostic(`first frame after ${Math.round(firstFrame)} ms`);
  for (const key of "ArrowRight c ArrowDown s s c d".split(" ")) await pressSlowly(page, key);
  await expectTitle(page, "Example | moves 7 | par 7 | solved");
  await shoot(page, "won");
  await press(page, "Enter d", "Wake Up | moves 1 | par 8");
  assert.equal(page.url(), address);
  await page.reload();
  await started(page);
  await press(page, "Enter", "Wake Up | moves 1 | par 8");
  await page.keyboard.down("d");
  await expectTitle(page, "Wake Up | moves 3 | par 8");
  assert.match(await page.evaluate(() => localStorage["pivotbot/progress.ron"]), /→↘↓↓↓↘→.*assisted: false/s);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("clicks at a person's pace win a level in par", async (context) => {
  const page = await visit(context, `#${CODE}`);
  await started(page);
  for (const [column, row] of [[2, 0], [2, 1], [2, 2], [2, 3], [2, 4], [3, 4], [4, 4]]) {
    await clickSlowly(page, [406 + 72 * column, 158 + 72 * row]);
  }
  await expectTitle(page, "Example | moves 7 | par 7 | solved");
});

test("a level with every piece is drawn, shared as a link, played into a dead end and out, and won by the hint", async (context) => {
  const author = await visit(context, "", CLIPBOARD);
  await started(author);
  await chooseFile(author, () => press(author, "ArrowUp Enter"), "Ford.txt", "RR......G\n......###");
  await expectTitle(author, "Ford | moves 0 | par 7");
  await press(author, "F2 6 d d d Space 5 d Space s Space d Space w Space 7 d Space 8 d Space Shift+L", "Ford | editing | par 7");
  await expectNews(author, "Copied a link");
  await shoot(author, "pieces-editor");
  const link = new URL(await author.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link.hash, `#${FORD}`);
  await author.close();

  const page = await visit(context, link.hash);
  await started(page);
  await press(page, "s d d d q a a h", "Ford | moves 7 | par 7 | dead end");
  await shoot(page, "pieces-dead-end");
  await pressSlowly(page, "g");
  await page.waitForFunction(() => /moves 6 .* to go$/.test(document.title));
  await pressSlowly(page, "l");
  for (let made = 0; made < 7; made++) {
    await expectTitle(page, `Ford | moves ${made} | par 7 | ${7 - made} to go`);
    await pressSlowly(page, "d");
  }
  await expectTitle(page, "Ford | moves 7 | par 7 | 0 to go | solved");
  await shoot(page, "pieces-won");
});

test("levels are opened, pasted, named, saved, shared and downloaded", async (context) => {
  const page = await visit(context, "", CLIPBOARD);
  await started(page);
  await chooseFile(page, () => press(page, "ArrowUp Enter"), "mine.txt", "RR..G");
  await expectTitle(page, "mine | moves 0 | par 3");
  await press(page, "F2", "mine | editing | par 3");
  await page.evaluate(() => navigator.clipboard.writeText("[[0, 0, 0], [1, 0, 0]]"));
  await press(page, "Control+v", "mine | editing | par 2");
  await press(page, "n t m x Backspace Enter", "tm | editing | par 2");
  await press(page, "Control+s Shift+L F2", "tm | moves 0 | par 2");
  await expectNews(page, "Copied a link");
  assert.ok((await page.evaluate(() => navigator.clipboard.readText())).startsWith(`${address}#pb1-`));

  await page.reload();
  await started(page);
  await press(page, "Enter F2", "tm | editing | par 2");
  await shoot(page, "editor");
  assert.match(await download(page, () => chooseUnderMore(page, "ArrowUp ArrowUp ArrowUp Enter")), /name: "tm".*"#.G"/s);
  await chooseFile(page, () => press(page, "Control+o", "tm | editing | par 2"), "other.txt", "RR...G");
  await expectTitle(page, "other | editing | par 4");
  await page.keyboard.press("Control+s");
  await expectNews(page, "Saved in this browser");
  assert.match(await page.evaluate(() => localStorage["pivotbot/levels/tm.ron"]), /"#.G"/);
});

test("a pack of three levels is built, sent as one link, and played to its end in a fresh profile", async (context) => {
  const author = await visit(context, "", CLIPBOARD);
  await started(author);
  await press(author, "ArrowUp ArrowUp ArrowUp ArrowUp Enter Enter");
  await shoot(author, "pack-new");
  await press(author, "T r i o Enter");
  for (const [index, par] of [3, 4, 5].entries()) {
    // After the first level, the cursor is on the latest one, and Add comes next.
    await press(author, index === 0 ? "Enter Enter" : "ArrowRight Enter Enter", `Level ${index + 1} | editing | par 8`);
    await press(author, `4 ${"d ".repeat(par)}s Space Control+s`, `Level ${index + 1} | editing | par ${par}`);
    await expectNews(author, "Saved in Trio");
    if (index === 0) await shoot(author, "pack-editor");
    await press(author, "Escape");
  }
  await press(author, "ArrowRight ArrowRight ArrowRight Enter Enter");
  await expectNews(author, "Copied a link to this pack");
  await shoot(author, "pack");
  const link = new URL(await author.evaluate(() => navigator.clipboard.readText()));
  assert.match(await download(author, () => press(author, "Enter ArrowDown Enter")), /title: "Trio".*"Level 3"/s);
  await author.close();

  const page = await visit(context, link.hash);
  await started(page);
  await press(page, "d d s Enter", "Level 2 | moves 0 | par 4");
  await page.reload();
  await started(page);
  await press(page, "ArrowDown Enter");
  await shoot(page, "pack-listed");
  await press(page, "Enter d d d s Enter d d d d s", "Level 3 | moves 5 | par 5 | solved");
  await shoot(page, "pack-finished");
  await press(page, "Enter");
  await shoot(page, "pack-ending");
});

test("the daily puzzle is the one that the command line makes, and its best result is copied", async (context) => {
  const page = await visit(context, "", CLIPBOARD, () => {
    window.Date = class extends Date {
      constructor(...parts) { super(...(parts.length ? parts : [2026, 11, 21, 12])); }
    };
  });
  await started(page);
  await press(page, "ArrowDown ArrowDown Enter", "Daily 2026-12-21 | moves 0 | par 6");
  await press(page, "z a s a c z Control+c", "Daily 2026-12-21 | moves 6 | par 6 | solved");
  await expectNews(page, "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "Pivotbot daily 2026-12-21 · ★ in par, unaided · streak 1");
  await shoot(page, "daily");

  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, "r h z a s a c z h r Control+c", "Daily 2026-12-21 | moves 0 | par 6");
  await shoot(page, "daily-again");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "Pivotbot daily 2026-12-21 · ★ in par, unaided · streak 1");
});

test("a tab shows the win of another tab without being touched", async (context) => {
  const watcher = await visit(context, "");
  await started(watcher);
  await press(watcher, "Enter", "Wake Up | moves 0 | par 8");
  await wavesAtRest(watcher);
  const before = await shoot(watcher, "other-tab-before");

  const winner = await watcher.context().newPage();
  await winner.goto(address);
  await started(winner);
  await press(winner, "Enter d d d s s s d d", "Wake Up | moves 8 | par 8 | solved");
  await winner.waitForFunction(() => localStorage["pivotbot/progress.ron"]);
  await winner.close();
  assert.ok(!before.equals(await shoot(watcher, "other-tab-after")));
});

test("the browser keeps its own keys", async (context) => {
  const page = await visit(context, `#${CODE}`);
  await started(page);
  await press(page, "F2 4 s s d d Space", "Example | editing | par 3");
  await page.evaluate(() => {
    window.presses = [];
    addEventListener("keydown", (event) => presses.push(event), true);
  });
  for (const key of ["Control+r", "Control+l", "Control+n", "Control+=", "Control+-", "Control+0", "Control+2", "Control+Tab", "F5"]) {
    await page.keyboard.press(key);
    assert.equal(await page.evaluate(() => presses.at(-1).defaultPrevented), false, key);
  }
  await press(page, "m", "Example | editing | par 3");
  await press(page, "Shift+R", "Example | editing | par 7");
  await expectNews(page, "Undo brings your changes back");
});

test("all saved data goes to another browser as one file, and storage is asked to last", async (context) => {
  const page = await visit(context, `#${CODE}`, {}, () => { navigator.storage.persist = async () => (window.isAskedToLast = true); });
  await started(page);
  await press(page, "d c s", "Example | moves 3 | par 7");
  const data = await download(page, () => press(page, `${TO_SETTINGS} ArrowUp ArrowUp ArrowUp Enter`, "Example | moves 3 | par 7"));
  assert.ok(await page.evaluate(() => window.isAskedToLast));
  await shoot(page, "settings");
  await page.close();

  const other = await visit(context, "");
  await started(other);
  await chooseFile(other, () => press(other, "ArrowUp Enter"), "data.ron", data);
  await expectNews(other, "Imported");
  await press(other, "ArrowDown Enter u", "Example | moves 2 | par 7");
});

test("a damaged link says so, and refused storage or a refused clipboard stops nothing", async (context) => {
  const page = await visit(context, `#${CODE.slice(0, -4)}`, {}, () => {
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("refused", "SecurityError"); } });
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
  });
  await started(page);
  await expectNews(page, "This link does not open: this share code is cut short or damaged");
  await shoot(page, "damaged-link");
  await expectTitle(page);
  await press(page, "Enter d d d s s s d d", "Wake Up | moves 8 | par 8 | solved");
  await expectNews(page, "the browser refuses storage");
  await page.keyboard.press("Shift+L");
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  assert.ok(link.startsWith(`${address}#pb3-`), link);
  await shoot(page, "no-storage");
});

test("a lost graphics context offers a reload, which loses nothing", async (context) => {
  const page = await visit(context, `#${CODE}`);
  await started(page);
  await press(page, "d c", "Example | moves 2 | par 7");
  await page.evaluate(() => document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await shoot(page, "lost-context");
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await started(page);
  await press(page, "Enter", "Example | moves 2 | par 7");
});

test("the reload page says so when the latest changes are not stored", async (context) => {
  const page = await visit(context, `#${CODE}`);
  await started(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
  });
  await press(page, "d c", "Example | moves 2 | par 7");
  await expectNews(page, "storage is full");
  await page.evaluate(() => document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await page.getByText("did not store your latest changes").waitFor();
  await shoot(page, "lost-context-unsaved");
});

test("a crash offers a reload", async (context) => {
  const page = await visit(context, `#${CODE}`);
  await started(page);
  await press(page, "d c", "Example | moves 2 | par 7");
  page.removeAllListeners("pageerror");
  // The title screen asks for the date, and an impossible time zone makes the date library panic.
  await page.evaluate(() => { Date.prototype.getTimezoneOffset = () => 99_999; });
  for (const key of ["Escape", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.getByText("The game has crashed. Your progress and your work are saved").waitFor();
  await shoot(page, "crashed");
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await started(page);
  await press(page, "Enter", "Example | moves 2 | par 7");
});

test("a link leaves out the query that its sender came with, and storage is asked to last only once there is something in it", async (context) => {
  const page = await visit(context, "?fbclid=secret", CLIPBOARD, () => { navigator.storage.persist = async () => (window.isAskedToLast = true); });
  await started(page);
  await press(page, "Enter d k Shift+L", "Wake Up | moves 1 | par 8");
  await expectNews(page, "Copied a link");
  assert.ok((await page.evaluate(() => navigator.clipboard.readText())).startsWith(`${address}#pb3-`));
  assert.ok(!(await page.evaluate(() => window.isAskedToLast)));
  await press(page, "d d s s s d d", "Wake Up | moves 8 | par 8 | solved");
  await page.waitForFunction(() => window.isAskedToLast);
});

test("a browser that asks the player about lasting storage does so at one visit only", async (context) => {
  const page = await visit(context, "", {}, () => { navigator.storage.persist = () => new Promise(() => (window.isAskedToLast = true)); });
  await started(page);
  await press(page, "Enter d d d s s s d d", "Wake Up | moves 8 | par 8 | solved");
  await page.waitForFunction(() => window.isAskedToLast && localStorage["pivotbot/asked-to-persist"]);
  await page.reload();
  await started(page);
  assert.ok(!(await page.evaluate(() => window.isAskedToLast)));
});

test("an opened file is saved with its comments, deleted, and brought back", async (context) => {
  const page = await visit(context, "");
  await started(page);
  const text = '// Mine.\nLevel(name: "Own", map: ["RR.G", "...."])\n';
  const stored = () => page.evaluate(() => localStorage["pivotbot/levels/own.ron"]);
  await chooseFile(page, () => press(page, "ArrowUp Enter"), "own.ron", text);
  await expectTitle(page, "Own | moves 0 | par 2");
  await press(page, "F2 s Space Control+s", "Own | editing | par 2");
  await expectNews(page, "Saved in this browser");
  assert.equal(await stored(), text.replace("....", "#..."));
  await press(page, "F2 Escape ArrowUp Enter ArrowUp ArrowUp ArrowUp ArrowUp Enter ArrowUp ArrowUp Enter Enter ArrowDown Enter");
  await expectNews(page, "Own is deleted");
  assert.equal(await stored(), undefined);
  await press(page, "Escape ArrowDown Enter Enter");
  await expectNews(page, "Own is back");
  assert.equal(await stored(), text.replace("....", "#..."));
});

test("files that are not text pass through the browser's storage byte for byte", async (context) => {
  const page = await visit(context, `#${CODE}`);
  await started(page);
  const exportData = () => download(page, () => press(page, `${TO_SETTINGS} ArrowUp ArrowUp ArrowUp Enter`, "Example | moves 0 | par 7"));
  const file = '(path: Text("levels/a.png"), contents: Base64("iVAA/w=="))';
  const data = (await exportData()).replace("files: []", `files: [${file}]`);
  await chooseFile(page, () => page.keyboard.press("ArrowDown").then(() => page.keyboard.press("Enter")), "data.ron", data);
  await expectNews(page, "Imported");
  await press(page, "Escape Escape", "Example | moves 0 | par 7");
  assert.match(await exportData(), /levels\/a\.png.*Base64\("iVAA\/w=="\)/s);
});

test("the folder carries the licences of its fonts and crates", async () => {
  assert.match(await (await fetch(`${address}THIRD-PARTY-LICENSES.txt`)).text(), /^(?=.*bevy_ecs v)(?=.*SIL OPEN FONT LICENSE)/s);
});

test("without WebGL2 the page says so", async (context) => {
  const page = await visit(context, "", {}, () => { HTMLCanvasElement.prototype.getContext = () => null; });
  await page.getByText("needs WebGL2").waitFor();
});
