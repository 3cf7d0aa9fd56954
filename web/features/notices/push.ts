import { createSignal } from 'solid-js';
import type { BodyOf } from '../../../shared/contract/routes';
import { api } from '../../lib/api';
import { session } from '../../lib/session';
import { remember, remembered } from '../../lib/storage';

/** How push stands in this browser. */
export type PushState =
  'on' | 'off' | 'broken' | 'blocked' | 'needs-install' | 'needs-https' | 'in-app' | 'unsupported';

/** The browsers inside Facebook, Instagram, WeChat, Line, Snapchat, TikTok and Google's app, and Android's WebView. */
const IN_APP =
  /FBAN|FBAV|FB_IAB|Instagram|MicroMessenger|\bLine\/|Snapchat|musical_ly|\bGSA\/|; wv\)/;

const [pushState, setPushState] = createSignal(stateAtStart());
export { pushState };

export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

function stateAtStart(): PushState {
  if (!isSecureContext) return 'needs-https';
  if (IN_APP.test(navigator.userAgent)) return 'in-app';
  if ('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator) {
    if (Notification.permission === 'denied') return 'blocked';
    return Notification.permission === 'granted' && remembered('push') === 'on' ? 'on' : 'off';
  }
  // An iPad says that it is a Mac.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApple && !isInstalled() ? 'needs-install' : 'unsupported';
}

/** One change at a time, or a renewal under way would undo a tap on "Turn off", in this tab or another. */
async function change(work: (manager: PushManager) => Promise<void>): Promise<void> {
  await navigator.serviceWorker.register('/sw.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  await navigator.locks.request('push', () => work(pushManager));
}

/** Call it straight from a tap, or Safari will not ask. */
export async function turnPushOn(): Promise<void> {
  const permission = await Notification.requestPermission();
  const afresh = pushState() === 'broken';
  if (permission === 'granted') await change((manager) => subscribe(manager, afresh));
  else setPushState(permission === 'denied' ? 'blocked' : 'off');
}

/** The push service has turned this browser's subscription down. */
export function notePushBroken(): void {
  if (pushState() === 'on') setPushState('broken');
}

export function turnPushOff(): Promise<void> {
  return change(async (manager) => {
    const subscription = await manager.getSubscription();
    if (subscription) {
      const body = { endpoint: subscription.endpoint };
      await forEachPlayer((as) => api('POST /api/me/push-subscriptions/remove', { body, as }));
      await subscription.unsubscribe();
    }
    remember('push', 'off');
    setPushState('off');
  });
}

/** At every start: iOS changes a subscription without a word, and another player may have signed in. */
export async function renewPush(): Promise<void> {
  if (!['on', 'off'].includes(pushState()) || Notification.permission !== 'granted') return;
  if (session().players.length === 0) return;
  await change(async (manager) => {
    if (remembered('push') === 'on' || (await manager.getSubscription())) await subscribe(manager);
  });
}

async function subscribe(manager: PushManager, afresh = false): Promise<void> {
  const { pushKey } = session();
  const old = await manager.getSubscription();
  // One made for another server at this address would be refused by the push service.
  if (old && (keyOf(old) !== pushKey || afresh)) await old.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  const body = (
    await manager.subscribe(options)
  ).toJSON() as BodyOf<'POST /api/me/push-subscriptions'>;
  const answers = await forEachPlayer((as) => api('POST /api/me/push-subscriptions', { body, as }));
  remember('push', 'on');
  setPushState(answers.every(({ works }) => works) ? 'on' : 'broken');
}

function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

function forEachPlayer<Answer>(call: (playerId: string) => Promise<Answer>): Promise<Answer[]> {
  return Promise.all(session().players.map(({ id }) => call(id)));
}
