// Tests the campaign on the narrowest phone. scripts/test-web runs this.

import { test } from "node:test";
import { expectTitle, phone, press, pressSlowly, shoot, started, touchSlowly, visit } from "./visitor.mjs";

/** A point in the header. A touch there does nothing, but the game notes the device. */
const HEADER = [250, 20];
/** A swipe to the right across the board. */
const SWIPE_RIGHT = [[100, 250], [150, 250], [200, 250]];
/** The keys that win each level of the first chapter, after the first move. */
const FIRST_CHAPTER = ["d d s s s d d", "d d d c s s s", "d d d d z s s s c a a a a", "s a e a", "w w q d d e s s s c a"];

/** The keys that go `count` levels on. @param {number} count */
const skip = (count) => Array(count).fill("]").join(" ");

/** Takes a picture with the texts for a finger. @param {import("playwright-core").Page} page @param {string} name */
async function shootByTouch(page, name) {
  await touchSlowly(page, [HEADER]);
  await shoot(page, `campaign-${name}`);
}

test("the campaign leads past its challenges to its ending, at 320 px", async (context) => {
  const page = await visit(context, "", phone(320, 568));
  await started(page);
  await press(page, "Enter", "Wake Up | moves 0 | par 8");
  await touchSlowly(page, SWIPE_RIGHT);
  await expectTitle(page, "Wake Up | moves 1 | par 8");
  await shoot(page, "campaign-first-level");

  await press(page, FIRST_CHAPTER.join(" Enter "), "Neighbours | moves 11 | par 11 | solved");
  await shootByTouch(page, "challenge-offered");
  await pressSlowly(page, "Enter");
  await expectTitle(page);
  await shoot(page, "campaign-new-bridge");
  await pressSlowly(page, "Enter");
  await expectTitle(page, "Backhand | moves 0 | par 8");
  await press(page, "[", "Errand | moves 0 | par 18");
  await shootByTouch(page, "challenge");

  await press(page, `${skip(48)} i`, "The Wildwood | moves 0 | par 38");
  await shootByTouch(page, "largest-maze");
  await press(page, skip(7), "The Castle | moves 0 | par 16");
  await shootByTouch(page, "largest-place");

  await press(page, `${skip(12)} e a s a s a a w w d q d d s s s z s s`, "Home | moves 19 | par 19 | solved");
  await page.keyboard.press("Enter");
  await shootByTouch(page, "ending");
});
