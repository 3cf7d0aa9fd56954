import { createHash } from 'node:crypto';
import { helpersOf } from '../../../shared/kernel/helpers';
import { LIMITS } from '../../../shared/kernel/limits';
import type { Caller } from '../../platform/http/endpoint';
import { randomToken, signature } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { ignoreUnwritable } from '../../platform/store/faults';
import { amend, type Item, type Key, type Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { playerKey, playerStream, type Player } from './players';

/** A browser. It holds a token, and the store holds the token's hash as `id`. */
export interface Device extends Item {
  id: string;
  /** Each player's place in the order that they came. */
  players: Record<string, number>;
}

/** A row of a player's list of devices. */
export interface DeviceRow extends Item {
  deviceId: string;
  userAgent: string;
  addedAt: number;
  seenAt: number;
}

const ROW = 'device#';

function deviceKey(deviceId: string): Key {
  return { pk: `device#${deviceId}`, sk: 'device' };
}

function rowKey(playerId: string, deviceId: string): Key {
  return { pk: playerStream(playerId), sk: `${ROW}${deviceId}` };
}

function deviceIdOf(token: string): string {
  return createHash('sha256').update(token).digest('hex').slice(0, 40);
}

export function playersOn(device: Device | null): string[] {
  return Object.entries(device?.players ?? {})
    .sort(([, a], [, b]) => a - b)
    .map(([playerId]) => playerId);
}

export async function findDevice(store: Store, tokens: readonly string[]): Promise<Device | null> {
  return (await store.getMany<Device>(tokens.map(deviceIdOf).map(deviceKey)))[0] ?? null;
}

/** The sign-in check, in one round trip. `named` is the player that the request says it acts for. */
export async function identify(
  store: Store,
  tokens: readonly string[],
  named: string | undefined,
): Promise<Caller> {
  const keys = [...tokens.map(deviceIdOf).map(deviceKey), ...(named ? [playerKey(named)] : [])];
  const found = await store.getMany<Device | Player>(keys);
  const device = found.find((item) => 'players' in item);
  const players = playersOn(device ?? null);
  if (!device || !players[0]) throw new Refusal('not-signed-in');

  const playerId = named ?? players[0];
  const profile = found.find((item) => 'helperId' in item);
  const acting = { playerId, deviceId: device.id, profile };
  if (players.includes(playerId)) return { ...acting, signedInAs: playerId };
  const helperId = helpersOf(profile).find((id) => players.includes(id));
  if (helperId) return { ...acting, signedInAs: helperId };
  throw new Refusal('not-your-player');
}

export interface Browser {
  tokens: readonly string[];
  userAgent: string;
}

function hasRoom(device: Device | null): boolean {
  return playersOn(device).length < LIMITS.playersPerDevice;
}

export function checkRoomOn(device: Device | null, playerId: string): void {
  if (!playersOn(device).includes(playerId) && !hasRoom(device))
    throw new Refusal('too-many-players');
}

/** Signs a player in on a browser, beside those who are there. Answers the tokens for its cookie. */
export async function addToDevice(
  { store, clock, keys }: Services,
  browser: Browser,
  playerId: string,
): Promise<readonly string[]> {
  const known = await findDevice(store, browser.tokens);
  checkRoomOn(known, playerId);
  // A token that the store does not know was chosen by someone else, and is never adopted.
  // Its mark tells this server's dead tokens from those of another.
  const mark = signature(keys, 'cookie').slice(0, 4);
  const fresh = mark + randomToken();
  const tokens = known
    ? browser.tokens
    : [fresh, ...browser.tokens.filter((it) => !it.startsWith(mark))];
  const id = known?.id ?? deviceIdOf(fresh);
  if (known && playerId in known.players) return tokens;

  // The row goes first, so that a kill leaves no device that its player cannot see and sign out.
  const now = clock();
  const userAgent = browser.userAgent.slice(0, 300);
  await store.put<DeviceRow>({
    ...rowKey(playerId, id),
    deviceId: id,
    userAgent,
    addedAt: now,
    seenAt: now,
  });
  const device = await store.change<Device>(deviceKey(id), (old) => {
    const { players = {} } = old ?? {};
    if (playerId in players || !hasRoom(old)) return old;
    const place = Math.max(-1, ...Object.values(players)) + 1;
    return { ...deviceKey(id), id, players: { ...players, [playerId]: place } };
  });
  if (!playersOn(device).includes(playerId)) {
    await store.remove(rowKey(playerId, id));
    throw new Refusal('too-many-players');
  }

  // Refusing would lock out someone whose mail app forgets its cookies, so the stalest device goes.
  const others = (await devicesOf(store, playerId)).filter((row) => row.deviceId !== id);
  for (const row of others.slice(LIMITS.devicesPerPlayer - 1))
    await signOut(store, playerId, row.deviceId);
  return tokens;
}

export async function signOut(store: Store, playerId: string, deviceId: string): Promise<void> {
  await store.change<Device>(deviceKey(deviceId), (old) => {
    const others = Object.entries(old?.players ?? {}).filter(([id]) => id !== playerId);
    return old && others.length > 0 ? { ...old, players: Object.fromEntries(others) } : null;
  });
  await store.remove(rowKey(playerId, deviceId));
}

/** Those of these devices on which several players are signed in. */
export async function sharedAmong(store: Store, deviceIds: readonly string[]): Promise<string[]> {
  const devices = await store.getMany<Device>(deviceIds.map(deviceKey));
  return devices.flatMap((device) => (playersOn(device).length > 1 ? device.id : []));
}

/** The one seen last comes first. */
export async function devicesOf(store: Store, playerId: string): Promise<DeviceRow[]> {
  const rows = await store.all<DeviceRow>(playerStream(playerId), ROW);
  return rows.sort((a, b) => b.seenAt - a.seenAt);
}

export async function noteVisit({ store, clock }: Services, device: Device): Promise<void> {
  const seenAt = clock();
  await together(
    playersOn(device).map((playerId) =>
      amend<DeviceRow>(store, rowKey(playerId, device.id), { seenAt }),
    ),
  ).catch(ignoreUnwritable);
}
