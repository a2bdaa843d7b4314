// Tests the map and the music, and takes pictures of the world. scripts/test-web runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ROOM, clickSlowly, expectTitle, phone, press, pressSlowly, shoot, started, touchSlowly, visit, wavesAtRest } from "./visitor.mjs";

const [SECOND_STOP_ON_DESKTOP, SECOND_STOP_ON_PHONE] = [[260, 381], [126, 278]];
const PLAY_ON_PHONE = [281, 520];
const TO_MAP = "Escape ArrowDown Enter";

/** Records each long sound that the page starts, with its audio context. */
function recordMusic() {
  window.pieces = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.buffer.duration > 10) pieces.push(this);
    return start.apply(this, times);
  };
}

for (const [device, options, nextChapter] of [
  ["desktop", { viewport: { width: 1280, height: 720 } }, "ArrowDown"],
  ["narrow", phone(320, 568), "ArrowRight"],
]) {
  test(`the title, the map and three chapters come to rest (${device})`, async (context) => {
    const page = await visit(context, "", options);
    await started(page);
    const skip = (count) => Array(count).fill(nextChapter).join(" ");
    for (const [name, keys, title] of [
      ["title", "k", undefined],
      ["map", "ArrowDown Enter", undefined],
      ["beach", `${skip(1)} Enter`, "Backhand | moves 0 | par 8"],
      ["dusk", `${TO_MAP} ${skip(5)} Enter`, "Foot in the Door | moves 0 | par 6"],
      ["sunset", `${TO_MAP} ${skip(4)} Enter`, "Slipway | moves 0 | par 7"],
    ]) {
      await press(page, keys, title);
      await wavesAtRest(page);
      await page.screenshot({ path: `screenshots/world-${device}-${name}.png` });
    }
  });
}

test("a click on the map plays a level", async (context) => {
  const page = await visit(context, "", { viewport: { width: 1280, height: 720 } });
  await started(page);
  await press(page, "ArrowDown Enter");
  await clickSlowly(page, SECOND_STOP_ON_DESKTOP);
  await expectTitle(page, "Stand Up | moves 0 | par 7");
});

test("a finger drags the map, a tap shows a level, and its card plays it", async (context) => {
  const page = await visit(context, "", phone(320, 568));
  await started(page);
  await press(page, "ArrowDown Enter");
  await touchSlowly(page, [SECOND_STOP_ON_PHONE]);
  const before = await shoot(page, "world-map-tapped");
  await expectTitle(page);
  await touchSlowly(page, [400, 340, 280, 220, 160].map((y) => [280, y]));
  assert.ok(!before.equals(await shoot(page, "world-map-dragged")));
  await touchSlowly(page, [PLAY_ON_PHONE]);
  await expectTitle(page, "Stand Up | moves 0 | par 7");
});

test("the music is one whole buffer, which plays on during a search and pauses for the mute key", async (context) => {
  const page = await visit(context, "", { permissions: ["clipboard-read", "clipboard-write"] }, recordMusic);
  await started(page);
  await wavesAtRest(page);
  assert.equal(await page.evaluate(() => pieces.length), 0);
  await press(page, "Enter", "Wake Up | moves 0 | par 8");
  await page.waitForFunction(() => pieces[0]?.context.state === "running");
  const { seconds, peak } = await page.evaluate(() => ({
    seconds: pieces[0].buffer.duration,
    peak: pieces[0].buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample))),
  }));
  assert.ok(seconds > 60 && peak > 0.1 && peak < 1, `${seconds} s, with a peak of ${peak}`);

  const before = await page.evaluate(() => pieces[0].context.currentTime);
  await page.evaluate((room) => navigator.clipboard.writeText(room), ROOM);
  await page.keyboard.press("Control+v");
  await page.keyboard.press("h");
  await page.waitForFunction((before) => document.title.includes("at most") && pieces[0].context.currentTime > before + 1, before);
  assert.equal(await page.evaluate(() => pieces.length), 1);

  for (const state of ["suspended", "running"]) {
    await pressSlowly(page, "m");
    await page.waitForFunction((state) => pieces[0].context.state === state, state);
  }
});
