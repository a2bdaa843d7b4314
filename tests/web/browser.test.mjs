// The browser game in real Chromium, against a server of its own. scripts/test-web runs this.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

// The judge's example, named Example.
const CODE = "pb1-Y2VlYJSQeMnJwO5akZhbkJPKwAAAbOhTPA";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

const server = createServer(async (request, response) => {
  const path = join("site", new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
  const body = await readFile(path).catch(() => null);
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const address = `http://localhost:${server.address().port}/under/some/path/`;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
after(() => browser.close().then(() => server.close()));

/** A fresh visitor's page, which is closed when the test ends. Any error in it fails the test. */
async function visit(context, fragment, options = {}, before = () => {}) {
  const visitor = await browser.newContext({ viewport: { width: 1100, height: 700 }, ...options });
  const page = await visitor.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.setDefaultTimeout(90_000);
  context.after(() => visitor.close().then(() => assert.deepEqual(errors, [])));
  await page.addInitScript(before);
  await page.goto(address + fragment);
  return page;
}

const started = (page) => page.locator("#cover").waitFor({ state: "detached" });

async function expectTitle(page, fields) {
  const title = ["Pivotbot", fields].filter(Boolean).join(" | ");
  await page.waitForFunction((title) => document.title === title, title).catch(async () => assert.equal(await page.title(), title));
}

async function press(page, keys, fields) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await expectTitle(page, fields);
}

async function shoot(page, name) {
  // Only so that the picture shows the end of an animation: nothing is asserted on it.
  await page.waitForTimeout(2500);
  await page.screenshot({ path: `screenshots/${name}.png` });
}

test("a link opens its level, keys win it in par, and the record outlives a reload", async (context) => {
  const page = await visit(context, `#${CODE}`);
  await started(page);
  const firstFrame = await page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime);
  context.diagnostic(`first frame after ${Math.round(firstFrame)} ms`);
  await press(page, "ArrowRight c ArrowDown s s c d", "Example | moves 7 | par 7 | solved");
  await shoot(page, "won");
  await page.reload();
  await expectTitle(page, "Example | moves 0 | par 7");
  await shoot(page, "record");
  assert.match(await page.evaluate(() => localStorage["pivotbot/progress.ron"]), /→↘↓↓↓↘→.*assisted: false/s);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("it plays by touch on a phone", async (context) => {
  const page = await visit(context, `#${CODE}`, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await started(page);
  const touch = await page.context().newCDPSession(page);
  let made = 0;
  for (const [x, y] of [[1, 0], [1, 1], [0, 1], [0, 1], [0, 1], [1, 1], [1, 0]]) {
    for (const [type, reach] of [["touchStart", 0], ["touchMove", 30], ["touchMove", 70]]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 150 + x * reach, y: 300 + y * reach }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    made += 1;
    await expectTitle(page, `Example | moves ${made} | par 7${made === 7 ? " | solved" : ""}`);
  }
  await shoot(page, "phone-won");
  await page.touchscreen.tap(55, 758);
  await page.touchscreen.tap(240, 758);
  await expectTitle(page, "Example | moves 6 | par 7 | 1 to go");
  await shoot(page, "phone-hint");
});

test("levels are opened, pasted, named, saved, shared and downloaded", async (context) => {
  const page = await visit(context, "", { permissions: ["clipboard-read", "clipboard-write"] });
  const chooser = page.waitForEvent("filechooser");
  await started(page);
  await press(page, "ArrowUp Enter");
  await (await chooser).setFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from("RR..G") });
  await expectTitle(page, "mine | moves 0 | par 3");
  await press(page, "F2", "mine | editing | par 3");
  await page.evaluate(() => navigator.clipboard.writeText("[[0, 0, 0], [1, 0, 0]]"));
  await press(page, "Control+v", "mine | editing | par 2");
  await press(page, "Tab t m x Backspace Enter", "tm | editing | par 2");
  await press(page, "Control+s Control+l F2", "tm | moves 0 | par 2");
  assert.ok((await page.evaluate(() => navigator.clipboard.readText())).startsWith(`${address}#pb1-`));

  await page.reload();
  await started(page);
  await press(page, "Enter F2", "tm | editing | par 2");
  await shoot(page, "editor");
  const download = page.waitForEvent("download");
  await page.mouse.click(1010, 628);
  assert.match(await readFile(await (await download).path(), "utf8"), /name: "tm".*"#.G"/s);
});

test("a damaged link leads to the menu, and refused storage stops nothing", async (context) => {
  const page = await visit(context, `#${CODE.slice(0, -4)}`, {}, () => {
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("refused", "SecurityError"); } });
  });
  await started(page);
  await shoot(page, "damaged-link");
  await expectTitle(page);
  await press(page, "Enter d d d s s s d d", "Wake Up | moves 8 | par 8 | solved");
  await shoot(page, "no-storage");
});

test("without WebGL2 the page says so", async (context) => {
  const page = await visit(context, "", {}, () => { HTMLCanvasElement.prototype.getContext = () => null; });
  await page.getByText("needs WebGL2").waitFor();
});
