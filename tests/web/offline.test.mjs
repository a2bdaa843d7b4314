// Tests installing the browser game, playing it with no connection, and updating it. scripts/test-web runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFile, cp, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./host.mjs";
import { FORD, LAUNCH, expectTitle, phone, press, shoot, started, touchSlowly } from "./visitor.mjs";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Puts a copy of the site on a host of its own, and gives a phone with a profile on disk, as a real one has.
 * @param {import("node:test").TestContext} context
 */
async function setUp(context) {
  const work = await mkdtemp(join(tmpdir(), "pivotbot-"));
  const site = join(work, "host/pivotbot");
  await cp("site/under/some/path", site, { recursive: true });
  const host = await serve(join(work, "host"));
  let browser;
  context.after(async () => {
    await browser?.close();
    host.close();
    await rm(work, { recursive: true });
  });

  /** Quits the browser, starts it again, and opens the game's address with `suffix`. @returns {Promise<Page>} */
  async function open(suffix = "") {
    await browser?.close();
    browser = await chromium.launchPersistentContext(join(work, "profile"), { ...LAUNCH, ...phone(320, 568) });
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    await page.goto(`${host.origin}/pivotbot/${suffix}`);
    return page;
  }
  return { work, site, host, open };
}

/** @param {string} site @returns {Promise<string>} the folder of the version that is on the host */
const versionIn = async (site) => (await readdir(site)).find((name) => name.startsWith("game-"));

/** Waits until the game runs. @param {Page} page @returns {Promise<string[]>} the versions that its files came from */
async function versionsLoaded(page) {
  await started(page);
  const files = await page.evaluate(() => performance.getEntriesByType("resource").map((file) => file.name));
  return [...new Set(files.join().match(/game-[0-9a-f]+/g))];
}

/** Waits until `version` is stored, and no other. @param {Page} page @param {string} version */
async function storedAlone(page, version) {
  let names;
  for (let tries = 0; tries < 300; tries++) {
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    names = (await page.evaluate(() => caches.keys())).filter((name) => name.includes("/pivotbot/"));
    if (names.length === 1 && names[0].includes(version)) return;
    await page.waitForTimeout(200);
  }
  assert.fail(`the caches are ${names}`);
}

test("one visit of at most 6.5 MB makes the game installable, and a phone then wins a level with no connection", async (context) => {
  const { site, host, open } = await setUp(context);
  let page = await open();
  await started(page);
  await storedAlone(page, await versionIn(site));
  const session = await page.context().newCDPSession(page);
  assert.deepEqual(await session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  context.diagnostic(`a first visit downloads ${host.bytesSent} bytes`);
  assert.ok(host.bytesSent > 1e6 && host.bytesSent <= 6.5e6, `${host.bytesSent} bytes`);

  host.state = "down";
  page = await open("?from=chat");
  await started(page);
  await shoot(page, "offline-title");
  await press(page, "Enter", "Wake Up | moves 0 | par 8");
  for (const [x, y] of [[1, 0], [1, 0], [1, 0], [0, 1], [0, 1], [0, 1], [1, 0], [1, 0]]) {
    await touchSlowly(page, [0, 30, 70].map((reach) => [120 + x * reach, 220 + y * reach]));
  }
  await expectTitle(page, "Wake Up | moves 8 | par 8 | solved");
  await shoot(page, "offline-won");

  // A connection that is there but carries nothing is worse than none.
  host.state = "silent";
  await expectTitle(await open(`index.html#${FORD}`), "Ford | moves 0 | par 7");
});

test("an update arrives whole or not at all, and leaves saved data and other caches alone", async (context) => {
  const { work, site, host, open } = await setUp(context);
  const oldVersion = await versionIn(site);
  let page = await open();
  await started(page);
  await press(page, "Enter d d d s s s d d", "Wake Up | moves 8 | par 8 | solved");
  await page.waitForFunction(() => localStorage["pivotbot/progress.ron"]?.includes("moves"));
  const progress = () => page.evaluate(() => localStorage["pivotbot/progress.ron"]);
  const progressBefore = await progress();
  await page.evaluate(() => caches.open(`pivotbot ${location.origin}/another-copy/ game-0/`).then(() => {}));
  await storedAlone(page, oldVersion);

  await cp(join(site, oldVersion), join(work, "game"), { recursive: true });
  await appendFile(join(work, "game/texts.js"), "// Another version.\n");
  execFileSync(join(process.env.PROJECT, "scripts/assemble-site"), [join(work, "game"), site]);
  const newVersion = await versionIn(site);
  assert.notEqual(newVersion, oldVersion);

  // The upload has stopped halfway.
  await rename(join(site, newVersion, "texts.js"), join(work, "texts.js"));
  page = await open();
  await page.getByText("could not be loaded").waitFor();
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });
  host.state = "down";
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  assert.deepEqual(await versionsLoaded(page), [oldVersion]);

  await rename(join(work, "texts.js"), join(site, newVersion, "texts.js"));
  host.state = "up";
  page = await open();
  assert.deepEqual(await versionsLoaded(page), [newVersion]);
  await storedAlone(page, newVersion);

  host.state = "down";
  page = await open();
  assert.deepEqual(await versionsLoaded(page), [newVersion]);
  assert.equal(await progress(), progressBefore);
  assert.equal((await page.evaluate(() => caches.keys())).length, 2);
});
