// Lets a game's pages reload with no connection. page.js fills the cache, and web/sign_out.js empties it.
const PAGE = /^\/games\/[0-9a-f-]{36}\/(desk\/|board\/)?$/;
const FILE = /^\/(static|pictures)\//;
const PATIENCE = 4000;

const keptCopy = (request) => caches.match(request.url, { cacheName: "private pages", ignoreVary: true, ignoreSearch: true });

// The server's answer if it gives one in time, even a refusal, so that a kept page never outlasts a sign-in.
async function pageFor(request) {
  const [asking, copy] = [fetch(request), await keptCopy(request)];
  if (!copy) return asking;
  const answered = asking.then((reply) => (reply.status >= 500 ? copy : reply), () => copy);
  return Promise.race([answered, new Promise((resolve) => setTimeout(resolve, PATIENCE, copy))]);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && PAGE.test(pathname)) event.respondWith(pageFor(request));
  // A file's name changes with its content, so a copy is never out of date.
  else if (FILE.test(pathname)) event.respondWith(keptCopy(request).then((copy) => copy ?? fetch(request)));
});
addEventListener("install", () => skipWaiting());
