// Tests the browser game in Korean, with a screen reader's live region, and with less motion.
// scripts/test-web runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PACK, TO_THIS_PACK, expectNews, phone, press, pressSlowly, shoot, started, touchSlowly, visit } from "./visitor.mjs";

const FIRST = "Wake Up | moves 0 | par 8";

/** Each picture's name, the keys that lead to it from the one before, and the title there. */
const TOUR = [
  ["title", "Shift", undefined],
  ["map", "ArrowDown Enter", undefined],
  ["endless", "Escape ArrowDown ArrowDown Enter", undefined],
  ["packs", "Escape ArrowDown ArrowDown Enter", undefined],
  ["play", "Escape ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp Enter", FIRST],
  ["clue", "i", FIRST],
  ["reader", "j", FIRST],
  ["ghost", "Escape p ArrowRight", FIRST],
  ["search", "Escape b ArrowRight", FIRST],
  ["pause", "Escape Escape", FIRST],
  ["more", "ArrowDown ArrowDown ArrowDown Enter", FIRST],
  ["settings", "Escape ArrowDown Enter", FIRST],
  ["help", "Escape Escape F1", FIRST],
  ["editor", "Escape F2", "Wake Up | editing | par 8"],
  ["form", "n", "Wake Up | editing | par 8"],
];

test("a Korean phone gets the game in Korean, under an English title", async (context) => {
  const page = await visit(context, "", { ...phone(320, 568), locale: "ko-KR" });
  await started(page);
  assert.equal(await page.evaluate(() => document.documentElement.lang), "ko");
  assert.equal(await page.locator("#typing button").textContent(), "완료");
  for (const [name, keys, title] of TOUR) {
    await press(page, keys, title);
    await touchSlowly(page, [[2, 2]]);
    await shoot(page, `korean-${name}`);
  }
});

test("a pack with a Korean title shows its letters in an English browser", async (context) => {
  const page = await visit(context, `#${PACK}`, phone(320, 568));
  await started(page);
  await expectNews(page, "좁은 길");
  await press(page, TO_THIS_PACK);
  await shoot(page, "korean-pack-title");
});

test("the live region gives the menus, each move, and why one is refused", async (context) => {
  const page = await visit(context, "");
  await started(page);
  for (const [key, words] of [
    ["ArrowDown", "Levels. 0 of 75 solved."],
    ["ArrowUp", "Play. Wake Up."],
    ["Enter", "The board is"],
    ["w", "Slide up is refused. That is the edge."],
    ["d", "Slide right. Robot in row 1, columns 2 and 3."],
    ["f", "Possible moves:"],
    ["Escape", "Paused."],
  ]) {
    await pressSlowly(page, key);
    await expectNews(page, words);
  }
});

test("animation is off if the system asks for less motion, and the high-contrast theme has no scenery", async (context) => {
  const page = await visit(context, "", { reducedMotion: "reduce" });
  await started(page);
  await press(page, "Enter Escape ArrowUp ArrowUp ArrowUp Enter ArrowLeft ArrowDown ArrowDown ArrowDown", FIRST);
  await expectNews(page, "Animation. Off.");
  await shoot(page, "high-contrast-settings");
  await press(page, "Escape Escape h", `${FIRST} | 8 to go`);
  await shoot(page, "high-contrast-play");
});
