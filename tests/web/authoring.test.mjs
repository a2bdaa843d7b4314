// Tests an author's whole journey with the pointer alone. scripts/test-web runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, PACK, TO_THIS_PACK, dragSlowly, expectNews, expectTitle, phone, press, shoot, started, touchSlowly, visit } from "./visitor.mjs";

/** @typedef {import("./visitor.mjs").Page} Page */

// Where things are in each window. `firstCell` and `cellSize` are those of a new level's board.
const BY_MOUSE = {
  name: "mouse",
  options: {},
  drag: dragSlowly,
  add: [862, 43], drawNew: [550, 334], crate: [50, 380], findIdeas: [930, 272], idea: [930, 350], save: [768, 43], back: [43, 43],
  firstCell: [269, 189], cellSize: 80,
  newLevel: [458, 580], beforeFord: [50, 580], share: [986, 43], copyLink: [550, 335],
};
const BY_TOUCH = {
  name: "touch",
  options: phone(320, 568),
  drag: touchSlowly,
  add: [52, 520], drawNew: [160, 261], crate: [283, 490], findIdeas: [283, 534], idea: [80, 410], save: [189, 31], back: [31, 31],
  firstCell: [65, 128], cellSize: 38,
  newLevel: [248, 410], beforeFord: [25, 410], share: [196, 520], copyLink: [160, 270],
};

/** The text of the only pack in the browser's storage. @param {Page} page @returns {Promise<string>} */
const storedPack = (page) => page.evaluate(() => Object.entries(localStorage).find(([key]) => key.startsWith("pivotbot/levels/packs/"))[1]);

/** The board of the new level as it is stored, with a slash between rows. @param {Page} page @returns {Promise<string>} */
async function storedBoard(page) {
  const [, map] = (await storedPack(page)).match(/"Level 4".*?map: \[(.*?)\]/s);
  return map.match(/[^",\s]+/g).join("/");
}

/** Waits until the stored pack differs from `before`. @param {Page} page @param {string} before */
async function packChanged(page, before) {
  for (let tries = 0; tries < 60 && (await storedPack(page)) === before; tries++) await page.waitForTimeout(500);
}

for (const at of [BY_MOUSE, BY_TOUCH]) {
  test(`by ${at.name}, a level is drawn, a crate dragged, an idea taken, and the pack reordered and shared`, async (context) => {
    const page = await visit(context, `#${PACK}`, { ...at.options, ...CLIPBOARD });
    await started(page);
    const tap = (point) => at.drag(page, [point]);
    const cell = (row, column) => [at.firstCell[0] + column * at.cellSize, at.firstCell[1] + row * at.cellSize];
    const save = async () => {
      const before = await storedPack(page);
      await tap(at.save);
      await packChanged(page, before);
      return storedBoard(page);
    };

    await press(page, TO_THIS_PACK);
    // The notice about the new pack takes room from the menus until it goes.
    await page.waitForTimeout(6000);
    await tap(at.add);
    await tap(at.drawNew);
    await expectTitle(page, "Level 4 | editing | par 8");

    await at.drag(page, [cell(2, 0), cell(2, 1), cell(2, 3)]);
    await tap(at.crate);
    await tap(cell(0, 3));
    await at.drag(page, [cell(0, 3), cell(1, 3), cell(1, 4)]);
    const drawn = await save();
    assert.equal(drawn, "RR..../....$./####../....../.....G");
    await shoot(page, `author-${at.name}-drawn`);

    await tap(at.findIdeas);
    await page.waitForTimeout(15_000);
    await shoot(page, `author-${at.name}-ideas`);
    await tap(at.idea);
    const varied = await save();
    const changes = [...varied].filter((glyph, index) => glyph !== drawn[index]).length;
    assert.ok(changes >= 1 && changes <= 3, varied);

    await tap(at.back);
    await expectTitle(page);
    await page.waitForTimeout(6000);
    const before = await storedPack(page);
    await at.drag(page, [at.newLevel, [at.newLevel[0] - 40, at.newLevel[1]], at.beforeFord]);
    await packChanged(page, before);
    await shoot(page, `author-${at.name}-pack`);
    await tap(at.share);
    await shoot(page, `author-${at.name}-share`);
    await tap(at.copyLink);
    await expectNews(page, "Copied a link to this pack");
    const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    await page.close();

    const player = await visit(context, link.hash);
    await started(player);
    await expectTitle(player, "Doormat | moves 0 | par 2");
    assert.match(await storedPack(player), /"Doormat".*"Level 4".*"Ford".*"Corner"/s);
    assert.equal(await storedBoard(player), varied);
  });
}
