// Tests links, files and folders as they really reach the browser game. scripts/test-web runs this.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { CLIPBOARD, CODE, FORD, expectNews, expectTitle, phone, press, pressSlowly, shoot, started, visit } from "./visitor.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** @param {string} name @returns {string} the path of one of the project's test cases */
const casePath = (name) => join(process.env.CASES, name);

/** A level whose link has more than 2,000 characters. */
const LONG_LEVEL = `Level(name: "Long", clue: "${Array.from({ length: 900 }, (_, index) => (index * 2654435761) % 2 ** 32).join("")}", map: ["RR.G"])`;

/** @param {Page} page @param {string} text */
async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

/** Drops files, folders or text on the game, as the system does. @param {Page} page @param {{ files?: string[], items?: object[] }} dropped */
async function drop(page, { files = [], items = [] }) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data: { files, items, dragOperationsMask: 1 } });
  }
}

test("links and RON that chat, mail and web pages have changed give their right results when pasted", async (context) => {
  const page = await visit(context, "", CLIPBOARD);
  await started(page);
  const pasteCase = async (name) => paste(page, await readFile(casePath(`found/${name}`), "utf8"));
  for (const name of ["percent-23", "backslash", "twice", "wrapped-signature"]) {
    await pasteCase(`link-${name}.txt`);
    await expectTitle(page, "Gangway | moves 0 | par 2");
    await pasteCase("no-break-spaces.ron");
    await expectTitle(page, "Pasted | moves 0 | par 2");
  }
  const packs = await page.evaluate(() => Object.keys(localStorage).filter((key) => /^pivotbot\/levels\/packs\/.*\.ron$/.test(key)).map((key) => localStorage[key]));
  assert.deepEqual(packs.map((pack) => pack.match(/Level\(/g).length), [3]);

  await pasteCase("fenced-level.txt");
  await expectTitle(page, "Gangway | moves 0 | par 3");
  for (const [name, cause] of [
    ["open-comment.ron", "line 3, column 5"],
    ["open-quote.ron", "line 1, column 13"],
    ["two-levels.ron", "several levels go in a `Pack"],
    ["sokoban-one.xsb", "this is a Sokoban level"],
  ]) {
    await pasteCase(name);
    await expectNews(page, cause);
  }
  await shoot(page, "refused-pastes");
});

test("a dropped folder, two dropped files and a dragged link all arrive", async (context) => {
  const page = await visit(context, "");
  await started(page);
  await drop(page, { files: [casePath("packs/extracted-twice")] });
  await expectNews(page, "Harbour days");
  await page.waitForFunction(() => document.title.endsWith("| moves 0 | par 2"));

  await drop(page, { files: [casePath("found/no-break-spaces.ron"), casePath("found/fenced-level.txt")] });
  await expectTitle(page, "Gangway | moves 0 | par 3");
  await page.waitForFunction(() => (localStorage["pivotbot/received.ron"]?.match(/Pasted|Gangway|pb1-/g) ?? []).length >= 2);

  await drop(page, { items: [{ mimeType: "text/uri-list", data: `https://games.example/#${FORD}` }] });
  await expectTitle(page, "Ford | moves 0 | par 7");
});

test("without a clipboard, dialogs on a phone carry a long link whole in both directions", async (context) => {
  const withoutClipboard = () => {
    window.realClipboard = navigator.clipboard;
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  };
  const page = await visit(context, "", { ...phone(320, 568), ...CLIPBOARD }, withoutClipboard);
  await started(page);
  await drop(page, { items: [{ mimeType: "text/plain", data: LONG_LEVEL }] });
  await expectTitle(page, "Long | moves 0 | par 2");
  await page.keyboard.press("Control+Shift+c");
  await shoot(page, "long-link-320");
  await press(page, "ArrowDown Enter", "Long | moves 0 | par 2");
  await page.locator("#clipboard").waitFor();
  await shoot(page, "copy-dialog-320");
  await page.getByRole("button", { name: "Copy" }).tap();
  await expectNews(page, "Copied the share code.");
  const code = await page.evaluate(() => window.realClipboard.readText());
  assert.ok(code.length > 2000);

  await drop(page, { items: [{ mimeType: "text/plain", data: CODE }] });
  await expectTitle(page, "Example | moves 0 | par 7");
  await page.reload();
  await started(page);
  // Packs, and then Paste a link.
  for (const key of "ArrowUp ArrowUp ArrowUp ArrowUp Enter ArrowUp ArrowUp ArrowUp Enter".split(" ")) await page.keyboard.press(key);
  await page.locator("#clipboard").waitFor();
  await page.keyboard.press("Control+v");
  await shoot(page, "paste-dialog-320");
  await page.getByRole("button", { name: "Open" }).tap();
  await press(page, "d", "Long | moves 1 | par 2");
});

test("a copy that the browser allows only just after a press succeeds without a dialog", async (context) => {
  // As WebKit does, this allows a copy only in a timer that the handler of a press has set.
  const likeWebKit = () => {
    const { setTimeout } = window;
    let isAllowed = false;
    window.setTimeout = (callback, delay) => {
      const isInPress = window.event?.type === "keydown";
      return setTimeout(() => {
        isAllowed = isInPress;
        callback();
        isAllowed = false;
      }, delay);
    };
    navigator.clipboard.writeText = async (text) => {
      if (!isAllowed) throw new DOMException("refused", "NotAllowedError");
      window.copied = text;
    };
  };
  const page = await visit(context, `#${CODE}`, {}, likeWebKit);
  await started(page);
  await page.keyboard.down("Control");
  await page.keyboard.down("Shift");
  await pressSlowly(page, "c");
  await expectNews(page, "Copied the share code.");
  assert.equal(await page.evaluate(() => window.copied), CODE);
  assert.equal(await page.locator("#clipboard").isVisible(), false);
});

test("opened from disk, the page says that it needs a server", async (context) => {
  const page = await visit(context, "");
  await started(page);
  await page.goto(pathToFileURL(resolve("site/under/some/path/index.html")).href);
  await page.getByText("needs a web server").waitFor();
  assert.equal(await page.locator("progress").count(), 0);
  await page.screenshot({ path: "screenshots/from-disk.png" });
});
