// Levels that are too big for the exact search. scripts/test-web runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, ROOM, expectTitle, phone, pressSlowly, press, shoot, started, visit } from "./visitor.mjs";

const MIB = 1 << 20;
const MOVE_KEYS = [..."dsawcezq"];

/** @param {import("playwright-core").Page} page @param {string} text */
async function paste(page, text) {
  await started(page);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press(page, "Control+v", "Untitled | moves 0 | par ?");
}

/** Waits until the title shows `moves` and a hint, and returns the hint's number of moves to go. @param {import("playwright-core").Page} page @param {number} moves */
async function movesToGo(page, moves) {
  const found = await page.waitForFunction((moves) => document.title.match(`moves ${moves} .* (\\d+) to go`)?.[1], moves);
  return Number(await found.jsonValue());
}

/** Returns the size of the game's WebAssembly memory in bytes. It never shrinks. @param {import("playwright-core").Page} page @returns {Promise<number>} */
const memory = (page) => page.evaluate(async () => {
  const game = await import(new URL("pivotbot.js", document.querySelector("script[type=module]").src));
  return (await game.default()).memory.buffer.byteLength;
});

/** Waits until the game draws no more frames, and so has ended its searches. @param {import("playwright-core").Page} page */
async function asleep(page) {
  await page.evaluate(async () => {
    let draws = 0;
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (...given) {
      draws += 1;
      return drawArrays.apply(this, given);
    };
    do {
      draws = 0;
      await new Promise((resolve) => setTimeout(resolve, 2000));
    } while (draws > 0);
    WebGL2RenderingContext.prototype.drawArrays = drawArrays;
  });
}

test("a pasted room gets a hint, and following it wins", async (context) => {
  const page = await visit(context, "", CLIPBOARD);
  await paste(page, ROOM);
  const asked = Date.now();
  await page.keyboard.press("h");
  const first = await movesToGo(page, 0);
  context.diagnostic(`a hint of ${first} moves after ${Date.now() - asked} ms`);
  await expectTitle(page, `Untitled | moves 0 | par ? | at most ${first} to go`);
  await shoot(page, "room-hint");

  // A script cannot read the ghost path. The hinted move is the one that lowers the moves to go.
  let moves = 0;
  for (let toGo = await movesToGo(page, 0); toGo > 0; moves += 1) {
    toGo = await takeBestMove(page, moves, toGo);
  }
  assert.ok(moves <= first);
  await expectTitle(page, `Untitled | moves ${moves} | par ? | 0 to go | solved`);
  await shoot(page, "room-won");
});

/** Tries each key until one lowers `toGo`, and returns the new number. @param {import("playwright-core").Page} page @param {number} moves @param {number} toGo */
async function takeBestMove(page, moves, toGo) {
  for (const key of MOVE_KEYS) {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    const title = await page.title();
    if (!title.includes(`moves ${moves + 1} `)) continue;
    const now = Number(title.match(/(\d+) to go/)?.[1]);
    if (now < toGo) {
      // The same key is the most likely to be right again.
      MOVE_KEYS.sort((one, other) => (other === key) - (one === key));
      return now;
    }
    await page.keyboard.press("u");
    await movesToGo(page, moves);
  }
  assert.fail(`no move lowers ${toGo}`);
}

test("all searches together stay within 128 MiB", async (context) => {
  const page = await visit(context, "", { ...CLIPBOARD, viewport: { width: 480, height: 360 } });
  await started(page);
  await press(page, "Enter F2 F2", "Wake Up | moves 0 | par 8");
  await asleep(page);
  const before = await memory(page);
  // The plates are walled in, so every search runs until its budget ends.
  const small = ["RR......", ".$.$.$..", "..$.$.$.", ".$.$.$..", "..$.$.$.", "........", "#######=", "*#*#*##G"];
  const large = ["RR" + ".$".repeat(15), "..$.".repeat(8), ...Array(28).fill(".".repeat(32)), "#".repeat(31) + "=", "*#".repeat(15) + "#G"];
  for (const level of [small.join("\n"), ROOM, large.join("\n")]) {
    await paste(page, level);
    await page.keyboard.press("h");
    await page.waitForTimeout(3000);
    await press(page, "F2", "Untitled | editing | par ?");
    await asleep(page);
    await page.keyboard.press("F2");
    await asleep(page);
  }
  const grown = (await memory(page)) - before;
  context.diagnostic(`the memory grew by ${Math.round(grown / MIB)} MiB, from ${Math.round(before / MIB)}`);
  assert.ok(grown > 16 * MIB && grown <= 128 * MIB);
});

test("the narrowest phone shows the hint of a room", async (context) => {
  const page = await visit(context, "", { ...CLIPBOARD, ...phone(320, 568) });
  await paste(page, ROOM);
  await pressSlowly(page, "h");
  await movesToGo(page, 0);
  await shoot(page, "narrow-room-hint");
  await press(page, "F2", "Untitled | editing | par ?");
  await shoot(page, "narrow-room-editor");
});
