// Plays one journey in Firefox, in WebKit and on Wayland, in real windows. scripts/test-platforms runs this.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../web/host.mjs";
import { Desktop, HEIGHT, WIDTH, WaylandDesktop, eventually } from "./desktop.mjs";

/** A wall anywhere near the middle of this level shuts the way. */
const LANE = 'Level(name: "Lane", map: ["RR.....G"])';

/** Firefox skips its first-run pages, looks up no host, and accepts a software renderer. */
const FIREFOX_PREFERENCES = {
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "termsofuse.bypassNotification": true,
  "webgl.force-enabled": true,
};

/** Presses Enter until `level` opens. A page has the game's title while it is still loading. @param {Desktop} desktop @param {RegExp} level */
function startPlaying(desktop, level) {
  return eventually(async () => {
    await desktop.run(["xdotool", "key", "Return", "sleep", "2"]);
    assert.match(await desktop.title(), level);
  });
}

/**
 * Plays, asks for a hint, pastes a link, draws a wall, and copies a link that has the wall.
 * @param {Desktop} desktop @param {string} name for the screenshots @param {string} address that of the browser game
 */
async function journey(desktop, name, address) {
  await startPlaying(desktop, /Wake Up/);
  await desktop.pressSlowly("d", "Wake Up | moves 1 | par 8");
  await desktop.pressSlowly("h", "Wake Up | moves 1 | par 8 | 7 to go");
  await desktop.shoot(`${name}-hint`);
  await desktop.press("h d d s s s d d", "Wake Up | moves 8 | par 8 | solved");

  await writeFile(join(desktop.home, "lane.ron"), LANE);
  const code = await desktop.run([process.env.PIVOTBOT, "convert", join(desktop.home, "lane.ron"), "--to", "code"]);
  await desktop.writeClipboard(`${address}#${code}`);
  await desktop.pressSlowly("ctrl+v", "Lane | moves 0 | par 6");

  await desktop.pressSlowly("F2", "Lane | editing | par 6");
  await desktop.clickSlowly(WIDTH / 2, HEIGHT / 2, "Lane | editing | no way through");
  await desktop.pressSlowly("shift+l", "Lane | editing | no way through");
  const link = await eventually(async () => {
    const copied = await desktop.readClipboard();
    assert.ok(copied.startsWith(`${address}#pb`) && !copied.endsWith(code), copied);
    return copied;
  });
  await desktop.shoot(`${name}-copied`);
  assert.match(await desktop.run([process.env.PIVOTBOT, "convert", link, "--to", "ron"]), /"RR\.*#\.*G"/);
  await desktop.pressSlowly("F2", "Lane | moves 0 | no way through");
}

/**
 * The journey, and then a reload with no connection.
 * @param {import("node:test").TestContext} context @param {Desktop} desktop @param {string} name @param {string[]} browser its command
 */
async function journeyInBrowser(context, desktop, name, browser) {
  const host = await serve(process.env.SITE);
  context.after(host.close);
  desktop.start([...browser, `${host.origin}/`]);
  await desktop.expectTitle();
  await journey(desktop, name, `${host.origin}/`);

  host.state = "down";
  await desktop.pressSlowly("F5");
  await startPlaying(desktop, /Lane/);
  await desktop.shoot(`${name}-offline`);
}

test("the journey in Firefox", async (context) => {
  const desktop = await Desktop.open(context);
  const profile = join(desktop.home, "profile");
  await mkdir(profile);
  const lines = Object.entries(FIREFOX_PREFERENCES).map(([key, value]) => `user_pref("${key}", ${value});`);
  await writeFile(join(profile, "user.js"), lines.join("\n"));
  await journeyInBrowser(context, desktop, "firefox", ["firefox-esr", "--kiosk", "--profile", profile]);
});

test("the journey in WebKit", async (context) => {
  const desktop = await Desktop.open(context);
  const files = await desktop.run(["dpkg", "--listfiles", "libwebkit2gtk-4.1-0"]);
  const browser = files.split("\n").find((file) => file.endsWith("/MiniBrowser"));
  await journeyInBrowser(context, desktop, "webkit", [browser, `--geometry=${WIDTH}x${HEIGHT}`]);
});

test("the journey on Wayland", async (context) => {
  const desktop = await WaylandDesktop.open(context);
  const address = "https://games.example/pivotbot/";
  await writeFile(join(desktop.home, "settings.ron"), `(version: 1, data: (share_address: "${address}"))`);
  desktop.start([process.env.PIVOTBOT], { env: { ...desktop.env, DISPLAY: undefined, PIVOTBOT_HOME: desktop.home } });
  await desktop.expectTitle();
  await journey(desktop, "wayland", address);
});
