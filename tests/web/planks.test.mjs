// Tests planks in the browser, from the editor to a win. scripts/test-web runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, expectNews, expectTitle, phone, press, pressSlowly, shoot, started, visit } from "./visitor.mjs";

/** The level before its plank is drawn. The pits are too wide to cross. */
const WITHOUT_PLANK = "RR..###\n....~~G";
/** The keys of the hint's moves. They spin the plank, shove it twice so that it sinks, and cross. */
const SOLUTION = "d c e s d d d".split(" ");

/** Draws the level in the editor, and returns the fragment of its link. @param {import("node:test").TestContext} context */
async function drawAndShare(context) {
  const author = await visit(context, "", CLIPBOARD);
  await started(author);
  const [chooser] = await Promise.all([author.waitForEvent("filechooser"), press(author, "ArrowUp Enter")]);
  await chooser.setFiles({ name: "Raft.txt", mimeType: "text/plain", buffer: Buffer.from(WITHOUT_PLANK) });
  await expectTitle(author, "Raft | moves 0 | no way through");
  // Tool 9 lays a flat plank, and the second press stands it upright.
  await press(author, "F2 9 d d Space Space Shift+L", `Raft | editing | par ${SOLUTION.length}`);
  await expectNews(author, "Copied a link");
  await shoot(author, "planks-editor");
  const link = new URL(await author.evaluate(() => navigator.clipboard.readText()));
  await author.close();
  return link.hash;
}

/** Turns the hint on and follows it to the goal. Each move must leave one fewer to go. @param {import("playwright-core").Page} page @param {string} name */
async function winByHint(page, name) {
  const par = SOLUTION.length;
  await started(page);
  await pressSlowly(page, "h");
  for (const [made, key] of SOLUTION.entries()) {
    await expectTitle(page, `Raft | moves ${made} | par ${par} | ${par - made} to go`);
    if (made === 0) await shoot(page, `${name}-hint`);
    if (made === 2) await shoot(page, `${name}-hanging`);
    await pressSlowly(page, key);
  }
  await expectTitle(page, `Raft | moves ${par} | par ${par} | 0 to go | solved`);
  await shoot(page, `${name}-won`);
}

test("a level with a plank is drawn, shared as a link, and won by the hint in a fresh profile, also at 320 px", async (context) => {
  const fragment = await drawAndShare(context);
  assert.match(fragment, /^#pb3-/);

  const page = await visit(context, fragment);
  await winByHint(page, "planks");
  await page.close();
  await winByHint(await visit(context, fragment, phone(320, 568)), "planks-320");
});
