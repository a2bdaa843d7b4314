// Serves the built site, starts Chromium, and has the functions with which the tests act as a player.

import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./host.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {[number, number]} Point */

/** The share code of the example from the original programming problem. Its name is Example. */
export const CODE = "pb1-Y2VlYJSQeMnJwO5akZhbkJPKwAAAbOhTPA";
/** A level with every piece: `RR.$~~*=G` over `....~~###`. */
export const FORD = "pb2-42RiYORgaGA2SGDgYGBwYGBoYGBgccsvSmFgAACq6i7q";
/** A pack of three levels, the second of which is FORD. */
export const PACK = "pbp1-AXgAh_8K7KKB7J2AIOq4uAhQaXZvdGJvdAMAAQVMYXRlcgALV2V0IC8gImRyeSICAAQBAAEDAAEJAgABCACAAzBgAAgAAEAAAIAAAAAEAwABCzAHB0Rvb3JtYXQAAARGb3JkAA9NaW5kIHRoZSB3YXRlci4GQ29ybmVyAAACOJWp";
/** A 12×12 room with six crates, which is too big for the exact search. */
export const ROOM = `RR.....#....
...#...#....
....*..#....
...*.....$..
.~$.$.*.....
.~...#...~.#
....*..#....
...#........
..$....#.#..
..*..$$.*..#
...........#
..........=G`;
/** The keys that lead from a level of a pack to the pack's screen. */
export const TO_THIS_PACK = "Escape ArrowDown ArrowDown ArrowDown Enter ArrowUp ArrowUp Enter";
/** Options that let a test read and write the clipboard. */
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
// A person thinks until the game has gone to sleep, and then presses for a tenth of a second.
const PAUSE = 3000;
const PRESS = 100;

/** How Chromium is started. */
export const LAUNCH = {
  executablePath: process.env.CHROMIUM,
  args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

const host = await serve("site");
export const address = `${host.origin}/under/some/path/`;
const browser = await chromium.launch(LAUNCH);
after(() => browser.close().then(host.close));

/**
 * Opens the game in a new browser profile, which is closed when the test ends. An error in the page fails the test.
 * @param {import("node:test").TestContext} context @param {string} fragment @returns {Promise<Page>}
 */
export async function visit(context, fragment, options = {}, before = () => {}) {
  const visitor = await browser.newContext({ viewport: { width: 1100, height: 700 }, ...options });
  const page = await visitor.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  // Playwright takes a moment to start intercepting file choosers, so start before any key can open one.
  page.on("filechooser", () => {});
  page.setDefaultTimeout(60_000);
  context.after(() => visitor.close().then(() => assert.deepEqual(errors, [])));
  await page.addInitScript(before);
  await page.goto(address + fragment);
  return page;
}

/** Options for a touch screen. Its user agent is a desktop's, as an iPad's is. @param {number} width @param {number} height */
export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** @param {Page} page */
export const started = (page) => page.locator("#cover").waitFor({ state: "hidden" });

/** @param {Page} page @param {string} [fields] */
export async function expectTitle(page, fields) {
  const title = ["Pivotbot", fields].filter(Boolean).join(" | ");
  await page.waitForFunction((title) => document.title === title, title).catch(async () => assert.equal(await page.title(), title));
}

/** Waits for an announcement in the page's live region, which is what a screen reader reads. @param {Page} page @param {string} words */
export async function expectNews(page, words) {
  const news = page.locator("#news");
  await news.getByText(words).last().waitFor({ state: "attached" }).catch(async () => assert.equal(await news.textContent(), words));
}

/** Presses keys as fast as a script can. @param {Page} page @param {string} keys @param {string} [fields] */
export async function press(page, keys, fields) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await expectTitle(page, fields);
}

/**
 * Lets the game go to sleep, sends `down`, and sends `up` after `hold` milliseconds. It does not wait
 * for the page to handle `down`, since that would make the press at least as long as a frame.
 * @param {Page} page @param {() => Promise<unknown>} down @param {() => Promise<unknown>} up
 */
async function holdAfterPause(page, down, up, hold = PRESS) {
  await page.waitForTimeout(PAUSE);
  const answer = down();
  await new Promise((resolve) => setTimeout(resolve, hold));
  await Promise.all([answer, up()]);
}

/** @param {Page} page @param {string} key */
export const pressSlowly = (page, key, hold = PRESS) => holdAfterPause(page, () => page.keyboard.down(key), () => page.keyboard.up(key), hold);

/** Drags the mouse through `points`. With one point, this is a click. @param {Page} page @param {Point[]} points */
export async function dragSlowly(page, [first, ...rest]) {
  await page.mouse.move(...first);
  const release = async () => {
    for (const point of rest) await page.mouse.move(...point);
    await page.mouse.up();
  };
  await holdAfterPause(page, () => page.mouse.down(), release);
}

/** @param {Page} page @param {Point} at */
export const clickSlowly = (page, at) => dragSlowly(page, [at]);

/** Puts fingers on the points of the first step, moves them through the other steps, and lifts them. @param {Page} page @param {Point[][]} steps */
export async function moveFingersSlowly(page, [first, ...rest], hold = PRESS) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const lift = () => Promise.all([...rest.map((points) => send("touchMove", points)), send("touchEnd", [])]);
  await holdAfterPause(page, () => send("touchStart", first), lift, hold);
}

/** A tap, or with more points a swipe. @param {Page} page @param {Point[]} points */
export const touchSlowly = (page, points, hold = PRESS) => moveFingersSlowly(page, points.map((point) => [point]), hold);

/** @param {Page} page @param {string} name @returns {Promise<Buffer>} */
export async function shoot(page, name) {
  // Wait for animations to end.
  await page.waitForTimeout(2500);
  return page.screenshot({ path: `screenshots/${name}.png` });
}

/** Waits until two pictures of the page are the same. @param {Page} page */
export async function wavesAtRest(page) {
  let previous = Buffer.of();
  for (let tries = 0; tries < 30; tries++) {
    await page.waitForTimeout(700);
    const picture = await page.screenshot();
    if (picture.equals(previous)) return;
    previous = picture;
  }
  assert.fail("the scenery never came to rest");
}
