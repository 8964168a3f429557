// The service worker. It steps in only when the network fails, with what parts.ts has kept.

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  const file = new URL(request.url).pathname.replace(/index\.html$/, "");
  if (request.method !== "GET" || !/(\/|\.bin)$/.test(file)) return;
  const answer = fetch(request).catch(async () => await caches.match(file) ?? Response.error());
  (event as FetchEvent).respondWith(answer);
});
