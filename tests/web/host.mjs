// A static web host for the tests.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png", ".svg": "image/svg+xml" };

/**
 * @typedef {object} Host
 * @property {string} origin
 * @property {"up" | "down" | "silent"} state a host that is down breaks each connection, and a silent one never answers
 * @property {number} bytesSent
 * @property {() => void} close
 */

/** Serves `folder` on a free port of this machine. A file's `.br` twin is sent in its place. @param {string} folder @returns {Promise<Host>} */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    if (host.state === "down") return request.socket.destroy();
    if (host.state === "silent") return;
    const path = join(folder, new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    const twin = await readFile(`${path}.br`).catch(() => null);
    const body = twin ?? (await readFile(path).catch(() => null));
    if (twin) response.setHeader("Content-Encoding", "br");
    host.bytesSent += body?.length ?? 0;
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = {
    origin: `http://localhost:${server.address().port}`,
    state: "up",
    bytesSent: 0,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
