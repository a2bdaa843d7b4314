// Keeps a copy of the game, so that it opens with no connection.
//
// Every version has a folder of its own on the host, and a cache of its own here. A page names one folder,
// so it can never load files of two versions. Saved data is in local storage, which a worker cannot reach.

// scripts/assemble-site fills these in.
const FOLDER = "";
const FILES = [];

// How long the host has to send the page, before the copy is used.
const PATIENCE_MILLISECONDS = 3000;

const PAGE = registration.scope;
// Another copy of the game, under another path of the same host, has caches too.
const CACHE_PREFIX = `pivotbot ${PAGE} `;
const CACHE = CACHE_PREFIX + FOLDER;

addEventListener("install", (event) => event.waitUntil(storeThisVersion().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(deleteOtherVersions()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === PAGE || address === `${PAGE}index.html`) {
    event.respondWith(newestPage(event.request.url));
  } else if (address.startsWith(PAGE) && FILES.includes(address.slice(PAGE.length))) {
    event.respondWith(storedFile(address));
  }
});

/** Stores every file, or fails. After a failure the browser keeps the version before, and tries again at the next visit. */
async function storeThisVersion() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!html.includes(FOLDER)) throw new Error("the host has the page of another version");
  const cache = await caches.open(CACHE);
  // The page has just downloaded these, and a file in a version's folder never changes.
  const cacheMode = (file) => (file.startsWith(FOLDER) ? "force-cache" : "no-cache");
  await cache.addAll(FILES.map((file) => new Request(file, { cache: cacheMode(file) })));
  await cache.put(PAGE, page);
}

async function deleteOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/**
 * Asks the host first, because a link may hold a level that only the newest version can read.
 * @param {string} url @returns {Promise<Response>}
 */
async function newestPage(url) {
  const stored = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  const fromHost = fetch(url, { cache: "no-cache", redirect: "manual" });
  if (!stored) return fromHost;
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const answer = await Promise.race([fromHost, timeout]).catch(() => undefined);
  return answer && answer.status < 400 ? answer : stored;
}

/** @param {string} address @returns {Promise<Response>} */
async function storedFile(address) {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(address);
}
