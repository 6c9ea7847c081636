// Part of the service worker. Workbox removes only its own old caches, and the first release made others.
self.addEventListener("activate", (event) => {
  const isOld = (name) => name === "hanoi-languages" || name.startsWith(`hanoi ${self.registration.scope} `);
  event.waitUntil(
    caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))),
  );
});
