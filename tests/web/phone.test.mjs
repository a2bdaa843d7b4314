// Tests the browser game on a touch screen, at a person's pace. scripts/test-web runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CODE, FORD, PACK, TO_THIS_PACK, expectNews, expectTitle, phone, moveFingersSlowly, touchSlowly, press, pressSlowly, shoot, started, visit, wavesAtRest } from "./visitor.mjs";

// Where the buttons are at 390×844.
const [UNDO, HINT, MENU] = [[87, 794], [303, 794], [357, 33]];
const [MORE, EDITOR] = [[195, 446], [195, 581]];
const [SAVE, EDITOR_MORE, FORM, NAME, FORM_DONE] = [[257, 33], [307, 33], [195, 246], [226, 258], [195, 613]];
// Where the editor's buttons are on a tablet, at 1100×700.
const [TABLET_FORM, TABLET_NOTE, TABLET_DONE, TABLET_SAVE] = [[612, 43], [581, 294], [550, 547], [768, 43]];
// A level whose note is "One.\nTwo.".
const TWO_LINES = "pb1-Y2FkYGRmYPXJzEstZuD0z0vV4wopz9cDANVIslI";

test("swipes and taps after a pause each count once, however long the finger rests", async (context) => {
  const page = await visit(context, `#${CODE}`, phone(390, 844));
  await started(page);
  const holds = [50, 100, 200, 400, 100, 100, 100];
  for (const [made, [x, y]] of [[1, 0], [1, 1], [0, 1], [0, 1], [0, 1], [1, 1], [1, 0]].entries()) {
    await touchSlowly(page, [0, 30, 70].map((reach) => [150 + x * reach, 300 + y * reach]), holds[made]);
    await expectTitle(page, `Example | moves ${made + 1} | par 7${made === 6 ? " | solved" : ""}`);
  }
  await shoot(page, "phone-won");
  await touchSlowly(page, [UNDO], 400);
  await touchSlowly(page, [HINT], 50);
  await expectTitle(page, "Example | moves 6 | par 7 | 1 to go");
  await shoot(page, "phone-hint");
  await touchSlowly(page, [[309, 464]]);
  await expectTitle(page, "Example | moves 7 | par 7 | 0 to go | solved");
});

test("a level is drawn, named above the keyboard and saved, and neither a pinch nor the tap that closes the keyboard changes it", async (context) => {
  const page = await visit(context, `#${CODE}`, phone(390, 844));
  await started(page);
  for (const button of [MENU, MORE, EDITOR]) await touchSlowly(page, [button]);
  await touchSlowly(page, [[142, 446]]);
  await expectTitle(page, "Example | editing | par 7");
  for (const button of [EDITOR_MORE, FORM, NAME]) await touchSlowly(page, [button]);
  const field = page.getByRole("textbox", { name: "Name" });
  // The field must be near the top, where a phone's keyboard does not cover it.
  assert.ok((await field.boundingBox()).y < 100 && (await field.evaluate((input) => input === document.activeElement)));
  await page.keyboard.insertText("Żó");
  await expectTitle(page, "Żó | editing | par 7");
  await page.keyboard.type("łw");
  await expectTitle(page, "Żółw | editing | par 7");
  await shoot(page, "phone-typing");
  // The first tap only closes the field, whatever lies under it.
  await touchSlowly(page, [[195, 563]]);
  await field.waitFor({ state: "hidden" });
  await touchSlowly(page, [FORM_DONE]);
  await moveFingersSlowly(page, [[[195, 290]], [[195, 290], [195, 220]], [[195, 330], [195, 180]]]);
  await touchSlowly(page, [SAVE]);
  await expectNews(page, "Saved in this browser");
  const saved = await page.evaluate(() => localStorage["pivotbot/levels/żółw.ron"]);
  assert.match(saved, /"Żółw".*"RR.##",\s*"...#.",\s*".#.##",\s*"##..#",\s*".#..G"/s);
  assert.doesNotMatch(saved, /challenge/);
});

test("a note of several lines keeps its line breaks when it is edited by touch", async (context) => {
  const page = await visit(context, `#${TWO_LINES}`, phone(1100, 700));
  await started(page);
  await press(page, "F2", "Lines | editing | par 2");
  // A touch after a key brings back the layout for fingers.
  await touchSlowly(page, [[5, 5]]);
  for (const button of [TABLET_FORM, TABLET_NOTE]) await touchSlowly(page, [button]);
  const field = page.getByRole("textbox", { name: "Note" });
  assert.equal(await field.inputValue(), "One.\nTwo.");
  await page.keyboard.press("Control+End");
  await page.keyboard.type(" Three.");
  await shoot(page, "phone-note");
  await page.getByRole("button", { name: "Done" }).tap();
  for (const button of [TABLET_DONE, TABLET_SAVE]) await touchSlowly(page, [button]);
  await expectNews(page, "Saved in this browser");
  assert.match(await page.evaluate(() => localStorage["pivotbot/levels/lines.ron"]), /"One\.\\nTwo\. Three\."/);
});

test("a rotation is redrawn at once, and full screen goes on playing", async (context) => {
  const page = await visit(context, `#${CODE}`, phone(844, 390));
  await started(page);
  await wavesAtRest(page);
  const wide = await shoot(page, "phone-wide");
  for (const [width, height] of [[390, 844], [844, 390]]) {
    await page.setViewportSize({ width, height });
    await page.waitForTimeout(2000);
  }
  assert.ok(wide.equals(await shoot(page, "phone-wide-again")));

  await page.setViewportSize({ width: 390, height: 844 });
  await touchSlowly(page, [MENU]);
  // A key in the same frame as the tap would come before it.
  await pressSlowly(page, "ArrowUp");
  await press(page, "ArrowUp ArrowUp Enter", "Example | moves 0 | par 7");
  await shoot(page, "phone-settings");
  await touchSlowly(page, [[195, 518]]);
  await page.waitForFunction(() => document.fullscreenElement);
  const before = await shoot(page, "phone-full-screen");
  await press(page, "Escape Escape d", "Example | moves 1 | par 7");
  assert.ok(!before.equals(await shoot(page, "phone-full-screen-played")));
  await page.evaluate(() => document.exitFullscreen());
  await page.keyboard.press("F11");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("the narrowest phone gets every screen", async (context) => {
  const page = await visit(context, "", phone(320, 568));
  await started(page);
  const level = "Wake Up | moves 1 | par 8 | 7 to go";
  for (const [name, keys, title] of [
    ["title", "k", undefined],
    ["levels", "ArrowDown Enter", undefined],
    ["hint", "Enter d h", level],
    ["help", "F1", level],
    ["search", "Escape b ArrowRight ArrowRight", level],
    ["editor", "Escape F2", "Wake Up | editing | par 8"],
    ["save-as", "Control+Shift+S", "Wake Up | editing | par 8"],
    ["won", "Escape F2 d d s s s d d", "Wake Up | moves 8 | par 8 | 0 to go | solved"],
  ]) {
    await press(page, keys, title);
    await shoot(page, `narrow-${name}`);
  }
});

test("the narrowest phone gets every screen with pieces too", async (context) => {
  const page = await visit(context, `#${FORD}`, phone(320, 568));
  await started(page);
  const level = "Ford | moves 0 | par 7 | 7 to go";
  for (const [name, keys, title] of [
    ["hint", "h", level],
    ["help", "F1", level],
    ["search", "Escape b ArrowRight ArrowRight ArrowRight", level],
    ["editor", "Escape F2", "Ford | editing | par 7"],
    ["dead-end", "F2 s d d d q a a", "Ford | moves 7 | par 7 | dead end"],
  ]) {
    await press(page, keys, title);
    await shoot(page, `narrow-pieces-${name}`);
  }
});

test("the narrowest phone gets clues and the screens of a pack", async (context) => {
  const page = await visit(context, `#${PACK}`, phone(320, 568));
  await started(page);
  const level = "Ford | moves 0 | par 7";
  await press(page, "d d Enter", level);
  for (let grade = 0; grade < 3; grade++) await touchSlowly(page, [[160, 520]]);
  for (const [name, keys, title] of [
    ["clue", "k", level],
    ["pack", TO_THIS_PACK, undefined],
    ["pack-level", "ArrowDown Enter", undefined],
    ["pack-editor", "Enter", "Doormat | editing | par 2"],
    ["packs", "Escape Escape Escape", undefined],
    ["pack-listed", "Escape ArrowDown Enter", undefined],
  ]) {
    await press(page, keys, title);
    await shoot(page, `narrow-${name}`);
  }
});

test("the narrowest phone gets the screens for deleting and bringing back", async (context) => {
  const page = await visit(context, `#${CODE}`, phone(320, 568));
  await started(page);
  await page.evaluate((code) => (location.hash = code), PACK);
  await expectTitle(page, "Doormat | moves 0 | par 2");
  for (const [name, keys] of [
    ["remove-pack", `${TO_THIS_PACK} ArrowLeft Enter ArrowUp ArrowUp Enter`],
    ["packs-with-bin", "ArrowDown Enter"],
    ["own-levels", "ArrowUp ArrowUp ArrowUp Enter"],
    ["own-level", "Enter"],
    ["deleted", "ArrowDown Enter Escape ArrowDown Enter"],
    ["empty-bin", "ArrowUp ArrowUp Enter"],
  ]) {
    await press(page, keys);
    await shoot(page, `narrow-${name}`);
  }
  assert.match(await page.evaluate(() => localStorage["pivotbot/deleted.ron"]), /좁은 길.*Example/s);
});
