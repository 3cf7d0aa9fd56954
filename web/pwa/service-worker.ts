import type { PushPayload } from '../../shared/contract/notices';
import { OFFLINE_CACHE, OFFLINE_PAGE } from './offline-cache';

// It keeps no copy of the app, so it can never serve an old release.

// TypeScript cannot load a page's types and a worker's together, so the few that are used are spelled out.
interface Tab {
  url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
}
interface Events {
  install: { addRoutes?(route: object): Promise<void> };
  activate: object;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  /** Safari gives a declarative message as `notification`, and shows that itself. */
  push: { data: { json(): unknown } | null; notification?: Notification | null };
  notificationclick: { notification: Notification };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  clients: {
    claim(): Promise<void>;
    matchAll(): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const GATEWAY_FAULTS = [502, 503, 504];

self.addEventListener('install', (event) => {
  // Otherwise each flip would pass through this worker, and wait for it to wake.
  const direct = event.addRoutes?.({ condition: { urlPattern: '/api/*' }, source: 'network' });
  event.waitUntil(Promise.allSettled([direct, self.skipWaiting()]));
});
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.mode === 'navigate' && !url.pathname.startsWith('/api/'))
    event.respondWith(pageOrApology(request));
});

self.addEventListener('push', (event) =>
  event.waitUntil(
    event.notification ? closeOlder(event.notification.tag) : show(payloadOf(event.data)),
  ),
);

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(String(event.notification.data)));
});

async function pageOrApology(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  if (response.type !== 'error' && !GATEWAY_FAULTS.includes(response.status)) return response;
  return (await caches.match(OFFLINE_PAGE, { cacheName: OFFLINE_CACHE })) ?? response;
}

function payloadOf(data: Events['push']['data']): Partial<PushPayload> {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** iOS does not replace a notification by its tag, so stale ones would pile up. */
async function closeOlder(tag: string | undefined): Promise<void> {
  const shown = tag ? await self.registration.getNotifications().catch(() => []) : [];
  for (const older of shown) if (older.tag === tag) older.close();
}

/** It shows something whatever came: a browser ends a subscription whose push shows nothing. */
async function show({ notification, app_badge }: Partial<PushPayload>): Promise<void> {
  const { title = 'Magpie', navigate = '/', ...words } = notification ?? {};
  // The server may know itself by another address than this browser does.
  const { pathname, search } = new URL(navigate, location.origin);
  const options = { ...words, data: pathname + search, icon: '/icon-192.png', badge: '/badge.png' };
  await closeOlder(notification?.tag);
  // Without `renotify`, news that replaces older news of the same game would make no sound.
  await self.registration.showNotification(title, {
    ...options,
    ...(notification?.tag && { renotify: true }),
  });
  if (app_badge !== undefined) await navigator.setAppBadge?.(app_badge).catch(() => {});
}

async function openPage(path: string): Promise<unknown> {
  const { pathname, href } = new URL(path, location.origin);
  const tab = (await self.clients.matchAll()).find(({ url }) => new URL(url).pathname === pathname);
  if (!tab) return self.clients.openWindow(href);
  // The tab may show another of the device's players, so it is sent to the link as well.
  return Promise.allSettled([tab.focus(), tab.navigate(href)]);
}
