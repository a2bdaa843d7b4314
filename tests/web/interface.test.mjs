// Takes pictures of play, the clue, the hint and every menu, with the largest text. scripts/test-web runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CODE, expectTitle, phone, press, pressSlowly, shoot, started, touchSlowly, visit, wavesAtRest } from "./visitor.mjs";

/** The keys that go from the title screen to the largest text size, and back to the first entry. */
const TO_LARGEST_TEXT = "ArrowUp ArrowUp ArrowUp Enter ArrowDown ArrowLeft ArrowLeft Escape ArrowDown ArrowDown ArrowDown";
const LEVEL = "The Depot | moves 0 | par 17";
const HINTED = `${LEVEL} | 17 to go`;

/** Each picture's name, the keys that lead to it from the one before, and the title there. */
const TOUR = [
  ["title", TO_LARGEST_TEXT, undefined],
  ["endless", "ArrowDown ArrowDown ArrowDown Enter", undefined],
  ["packs", "Escape ArrowDown ArrowDown Enter", undefined],
  ["play", "Escape ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp Enter ] ] ] ] ] ] ] ] ]", LEVEL],
  ["clue-1", "i", LEVEL],
  ["clue-2", "i", LEVEL],
  ["clue-3", "i", LEVEL],
  ["hint", "i", HINTED],
  ["ghost", "p ArrowUp ArrowRight ArrowRight ArrowRight ArrowRight ArrowRight ArrowRight", HINTED],
  ["pause", "Escape Escape", HINTED],
  ["more", "ArrowDown ArrowDown ArrowDown Enter", HINTED],
  ["solver", "ArrowDown ArrowDown Enter", HINTED],
  ["settings", "Escape Escape ArrowDown Enter", HINTED],
  ["keys", "ArrowUp ArrowUp ArrowUp ArrowUp Enter", HINTED],
  ["help", "Escape Escape Escape F1", HINTED],
];

test("a desktop gets every screen with the largest text", async (context) => {
  const page = await visit(context, "", { viewport: { width: 1280, height: 720 } });
  await started(page);
  for (const [name, keys, title] of TOUR) {
    await press(page, keys, title);
    await shoot(page, `large-desktop-${name}`);
  }
});

test("the narrowest phone gets every screen with the largest text", async (context) => {
  const page = await visit(context, "", phone(320, 568));
  await started(page);
  for (const [name, keys, title] of TOUR) {
    await press(page, keys, title);
    // A touch in the margin does nothing, but the game shows its texts for a finger.
    await touchSlowly(page, [[2, 2]]);
    await shoot(page, `large-phone-${name}`);
  }
});

test("Tab and Enter press the buttons, and the mouse previews a turn", async (context) => {
  const page = await visit(context, `#${CODE}`);
  await started(page);
  await press(page, "d d", "Example | moves 1 | par 7");
  for (const key of ["Tab", "Enter"]) await pressSlowly(page, key);
  await expectTitle(page, "Example | moves 0 | par 7");

  await wavesAtRest(page);
  const before = await shoot(page, "focus");
  await page.mouse.move(406, 230, { steps: 4 });
  assert.ok(!before.equals(await shoot(page, "turn-preview")));
});
