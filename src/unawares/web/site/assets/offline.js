// The service worker. It keeps one whole version of the site, and answers from that.
//
// Files are kept under their digests. So a new version downloads only what has changed, and cannot
// disturb the one in use; and a host that is halfway through an upload is never taken for a version.
// What the referee keeps is stored elsewhere, and is never touched here.

/** @type {Record<string, {digest: string, size: number}>} */
const FILES = { /* files */ };
const POLICY = "/* policy */";
// A worker takes its policy from its own script's header, which a static host does not send.
/** @type {Record<string, string>} */
const POLICIES = { "index.html": POLICY, "python.js": `${POLICY}; script-src 'self' 'wasm-unsafe-eval'` };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const store = () => caches.open(`unawares files ${scope}`);
const keyOf = (/** @type {string} */ name) => `${scope}kept/${FILES[name].digest}`;

/** @type {Record<string, string>} */
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

/**
 * @param {string} name
 * @param {(bytes: number) => void} [count]
 */
async function download(name, count) {
  const response = await fetch(name, { cache: "no-store" });
  if (!response.ok || !response.body) throw new Error(`${name} is missing`);
  const counting = new TransformStream({
    transform(chunk, next) {
      count?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  const body = await new Response(response.body.pipeThrough(counting)).arrayBuffer();
  if (!(await isOurs(name, body))) throw new Error(`${name} is not of this version`);
  const type = TYPES[name.split(".").pop() ?? ""] ?? response.headers.get("Content-Type") ?? "";
  await (await store()).put(keyOf(name), new Response(body, { headers: { "Content-Type": type } }));
}

/**
 * @param {string} name
 * @param {ArrayBuffer} body
 */
async function isOurs(name, body) {
  const { digest } = FILES[name];
  // Some hosts rewrite HTML, so the page names the digest that it had as it was built.
  if (name === "index.html") return new TextDecoder().decode(body).includes(digest);
  const found = [...new Uint8Array(await crypto.subtle.digest("SHA-256", body))];
  return found.map((byte) => byte.toString(16).padStart(2, "0")).join("") === digest;
}

async function install() {
  const channel = new BroadcastChannel(location.href);
  const whole = Object.values(FILES).reduce((sum, { size }) => sum + size, 0);
  let bytes = 0;
  const count = (/** @type {number} */ more) => channel.postMessage((bytes += more) / whole);
  const kept = await store();
  await Promise.all(
    Object.keys(FILES).map(async (name) => ((await kept.match(keyOf(name))) ? count(FILES[name].size) : download(name, count))),
  );
}

async function activate() {
  // A still newer version may be downloading into the same store. It tidies up in its turn.
  if (!worker.registration.installing) {
    const kept = await store();
    const wanted = new Set(Object.keys(FILES).map(keyOf));
    for (const request of await kept.keys()) if (!wanted.has(request.url)) await kept.delete(request);
  }
  await worker.clients.claim();
}

/** @param {string} name */
async function serve(name) {
  const kept = await store();
  // The browser may have cleared some of the store.
  const found = (await kept.match(keyOf(name))) ?? (await download(name).then(() => kept.match(keyOf(name)), () => undefined));
  const response = found ?? (await fetch(name));
  const policy = POLICIES[name];
  if (!policy) return response;
  const headers = new Headers(response.headers);
  headers.set("Content-Security-Policy", policy);
  return new Response(response.body, { status: response.status, headers });
}

/** @param {MessagePort} refusal */
async function takeOver(refusal) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => nameOf(url) === "index.html").length > 1) refusal.postMessage("another tab is open");
  else await worker.skipWaiting();
}

/** @param {string} url */
const nameOf = (url) => (url.startsWith(scope) ? url.slice(scope.length).split(/[?#]/)[0] || "index.html" : "");

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (event.request.method === "GET" && Object.hasOwn(FILES, name)) event.respondWith(serve(name));
});
