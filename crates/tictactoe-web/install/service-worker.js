// Lets the page open offline. A visit gets the copy that is kept, and fetches a fresh one for the
// next visit. So this file is the same for every version of the page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const FILES = ["index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png"];

/** @param {string} file */
async function refresh(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
  // Some hosts redirect `index.html` to its folder, and a browser opens no page from such a response.
  const plain = new Response(await response.blob(), { headers: response.headers });
  await (await caches.open(FOLDER)).put(file, plain);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(refresh)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const file = address === FOLDER ? "index.html" : FILES.find((name) => address === FOLDER + name);
  // The folder may hold other pages too.
  if (!file) return;
  event.respondWith(caches.match(file, { cacheName: FOLDER }).then((kept) => kept ?? fetch(request)));
  event.waitUntil(refresh(file).catch(() => {}));
});
