// A virtual desktop, with a keyboard, a mouse and a clipboard. The programs on it do not know that they are tested.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chown, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const [WIDTH, HEIGHT] = [1024, 768];
/** The id of the user, and of the group, with no rights. */
const NOBODY = 65534;

/** Repeats `check` until it does not throw, for up to two minutes. @template T @param {() => Promise<T>} check @returns {Promise<T>} */
export async function eventually(check) {
  const deadline = Date.now() + 120_000;
  while (true) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

/** An X server with a window manager. */
export class Desktop {
  /** @type {import("node:child_process").ChildProcess[]} */
  #programs = [];
  /** The home folder of its programs. */
  home = "";
  /** @type {Record<string, string>} the environment of its programs */
  env = {};

  /** Starts a desktop that closes when the test ends. @param {import("node:test").TestContext} context */
  static async open(context) {
    const desktop = new this();
    desktop.home = await mkdtemp(join(tmpdir(), "pivotbot-"));
    desktop.env = { PATH: process.env.PATH, HOME: desktop.home, XDG_RUNTIME_DIR: desktop.home, LANG: "C.UTF-8" };
    context.after(() => desktop.#close());
    const screen = `${WIDTH}x${HEIGHT}x24`;
    const server = desktop.start(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen], { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(server.stdout, "data");
    desktop.env.DISPLAY = `:${String(display).trim()}`;
    desktop.start(["openbox"]);
    await eventually(() => desktop.run(["xdotool", "get_num_desktops"]));
    return desktop;
  }

  async #close() {
    for (const program of this.#programs.reverse()) {
      if (program.exitCode !== null || program.signalCode !== null) continue;
      program.kill();
      await once(program, "exit");
    }
    await rm(this.home, { recursive: true, force: true, maxRetries: 10 });
  }

  /** Starts a program, which ends with the desktop. @param {string[]} command @param {import("node:child_process").SpawnOptions} options */
  start([program, ...args], options = {}) {
    const child = spawn(program, args, { env: this.env, cwd: this.home, stdio: "ignore", ...options });
    this.#programs.push(child);
    return child;
  }

  /** @param {string[]} command @returns {Promise<string>} its output */
  async run([program, ...args]) {
    const { stdout } = await promisify(execFile)(program, args, { env: this.env, timeout: 30_000 });
    return stdout.trim();
  }

  /** @returns {Promise<string>} the title of the active window */
  title() {
    return this.run(["xdotool", "getactivewindow", "getwindowname"]);
  }

  /** @returns {Promise<string>} */
  readClipboard() {
    return this.run(["xclip", "-selection", "clipboard", "-out"]);
  }

  /** Copies `text`, as another program would. @param {string} text */
  async writeClipboard(text, command = ["xclip", "-selection", "clipboard", "-quiet"]) {
    this.start(command, { stdio: ["pipe", "ignore", "ignore"] }).stdin.end(text);
    await eventually(async () => assert.equal(await this.readClipboard(), text));
  }

  /** Waits for the game's title. A browser may add its own name. @param {string} [fields] */
  expectTitle(fields) {
    const expected = ["Pivotbot", fields].filter(Boolean).join(" | ");
    return eventually(async () => assert.equal((await this.title()).replace(/ — Mozilla Firefox$/, ""), expected));
  }

  /** Presses keys as fast as a script can. @param {string} keys @param {string} fields */
  async press(keys, fields) {
    await this.run(["xdotool", "key", ...keys.split(" ")]);
    await this.expectTitle(fields);
  }

  /** Lets the game go to sleep, and holds a key for a tenth of a second. @param {string} key @param {string} fields */
  async pressSlowly(key, fields) {
    await this.run(`xdotool sleep 3 keydown ${key} sleep 0.1 keyup ${key}`.split(" "));
    await this.expectTitle(fields);
  }

  /** The same for the mouse's button. @param {number} x @param {number} y @param {string} fields */
  async clickSlowly(x, y, fields) {
    await this.run(`xdotool mousemove ${x} ${y} sleep 3 mousedown 1 sleep 0.1 mouseup 1`.split(" "));
    await this.expectTitle(fields);
  }

  /** @param {string} name */
  async shoot(name) {
    // Wait for animations to end.
    await sleep(2000);
    await this.run(["import", "-window", "root", join(process.env.SCREENSHOTS, `${name}.png`)]);
  }
}

/** The Wayland compositor Sway, without XWayland. It fills the X server's screen, and gets its keys and its mouse from there. */
export class WaylandDesktop extends Desktop {
  /** @param {import("node:test").TestContext} context */
  static async open(context) {
    const desktop = await super.open(context);
    Object.assign(desktop.env, { SWAYSOCK: join(desktop.home, "sway.socket"), WLR_BACKENDS: "x11", WLR_RENDERER: "pixman" });
    await writeFile(join(desktop.home, "sway.conf"), "xwayland disable\ndefault_border none\n");
    // Sway does not run as root.
    const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
    if (user.uid) await chown(desktop.home, NOBODY, NOBODY);
    desktop.start(["sway", "--config", "sway.conf"], user);
    await eventually(() => desktop.run(["swaymsg", "-t", "get_version"]));
    await eventually(() => desktop.run(["wmctrl", "-r", ":ACTIVE:", "-b", "add,fullscreen"]));
    desktop.env.WAYLAND_DISPLAY = (await readdir(desktop.home)).find((name) => /^wayland-\d+$/.test(name));
    return desktop;
  }

  async title() {
    const windowsIn = (node) => [node, ...[...node.nodes, ...node.floating_nodes].flatMap(windowsIn)];
    const tree = JSON.parse(await this.run(["swaymsg", "-t", "get_tree"]));
    return windowsIn(tree).find((node) => node.focused && node.shell === "xdg_shell")?.name ?? "";
  }

  readClipboard() {
    return this.run(["wl-paste"]);
  }

  /** @param {string} text */
  writeClipboard(text) {
    return super.writeClipboard(text, ["wl-copy", "--foreground"]);
  }
}
