import { ECDH } from 'node:crypto';
import type { PushSubscriptionJson } from '../../../shared/contract/notices';
import { LIMITS } from '../../../shared/kernel/limits';
import type { Caller } from '../../platform/http/endpoint';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import { isAllowedEndpoint } from '../../platform/senders/pusher';
import type { Services } from '../../platform/services/services';
import type { Key, Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { devicesOf, playerStream } from '../players';
import { changeSettings, isWorking, SUBSCRIPTIONS, type Subscription } from './settings';

const AUTH_BYTES = 16;
const POINT_BYTES = 65;

function subscriptionKey(playerId: string, endpoint: string): Key {
  return { pk: playerStream(playerId), sk: `${SUBSCRIPTIONS}${derivedId(endpoint)}` };
}

/** A subscription belongs to whoever is signed in on the device, even while they act for a relative. */
export async function subscribe(
  { store, clock, settings }: Services,
  { signedInAs, deviceId }: Caller,
  { endpoint, keys: given }: PushSubscriptionJson,
): Promise<{ works: boolean }> {
  if (!isAllowedEndpoint(endpoint, settings.pushOrigins)) throw new Refusal('unknown-push-service');
  const keys = checkedKeys(given);
  const key = subscriptionKey(signedInAs, endpoint);
  const all = await store.all<Subscription>(key.pk, SUBSCRIPTIONS);
  // Browsers send theirs at every start.
  const known = all.find(({ sk }) => sk === key.sk);
  const isSame = known?.keys.p256dh === keys.p256dh && known.keys.auth === keys.auth;
  if (isSame && known.deviceId === deviceId) return { works: isWorking(known) };

  await changeSettings(store, signedInAs, { pushAttempt: undefined });
  await store.put<Subscription>({ ...key, endpoint, keys, deviceId, addedAt: clock() });
  const others = all.filter((it) => it !== known).sort((a, b) => b.addedAt - a.addedAt);
  const isReplaced = (it: Subscription): boolean => it.deviceId === deviceId && !isWorking(it);
  for (const [place, old] of others.entries())
    if (isReplaced(old) || place + 1 >= LIMITS.subscriptionsPerPlayer) await store.remove(old);
  return { works: true };
}

export async function unsubscribe(store: Store, playerId: string, endpoint: string): Promise<void> {
  await store.remove(subscriptionKey(playerId, endpoint));
}

export async function dropSignedOut({ store }: Services, playerId: string): Promise<void> {
  const all = await store.all<Subscription>(playerStream(playerId), SUBSCRIPTIONS);
  const devices = (await devicesOf(store, playerId)).map(({ deviceId }) => deviceId);
  await together(all.filter((it) => !devices.includes(it.deviceId)).map((it) => store.remove(it)));
}

function checkedKeys(keys: PushSubscriptionJson['keys']): PushSubscriptionJson['keys'] {
  const point = Buffer.from(keys.p256dh, 'base64url');
  const auth = Buffer.from(keys.auth, 'base64url');
  if (auth.length !== AUTH_BYTES) throw new Refusal('malformed', 'keys.auth: must be 16 bytes');
  if (point.length !== POINT_BYTES || !isOnCurve(point))
    throw new Refusal('malformed', 'keys.p256dh: must be an uncompressed P-256 public key');
  return { p256dh: point.toString('base64url'), auth: auth.toString('base64url') };
}

function isOnCurve(point: Buffer): boolean {
  try {
    ECDH.convertKey(point, 'prime256v1');
    return true;
  } catch {
    return false;
  }
}
