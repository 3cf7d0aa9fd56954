import { LIMITS } from '../../../shared/kernel/limits';
import { DAY } from '../../../shared/kernel/time';
import { readToken, signToken, type Keys } from '../../platform/keys';
import type { Services } from '../../platform/services/services';
import { OWNER_KEY } from '../../platform/store/restoring';
import type { Item, Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { devicesOf, signOut } from './devices';
import { getPlayer, ownerId, playerKey, type Player } from './players';
import { intruderShutOut } from './topics';

// A secret rides in a link's fragment, which browsers send to no server, and the page redeems it by POST.

/** It makes the first player, and afterwards signs that player back in. It changes when their links are revoked. */
export async function ownerLink({ store, keys, settings }: Services): Promise<string> {
  return `${settings.address}/enter#${ownerToken(keys, await ownerEpoch(store))}`;
}

export function ownerToken(keys: Keys, epoch: number): string {
  return signToken(keys, 'owner', String(epoch));
}

export async function isOwnerToken({ store, keys }: Services, token: string): Promise<boolean> {
  const [epoch] = readToken(keys, 'owner', token) ?? [];
  return epoch !== undefined && epoch === String(await ownerEpoch(store));
}

/** Where the count of the owner's link stood when the last owner, `of`, was deleted. */
interface Epoch extends Item {
  epoch: number;
  of: string;
}

const EPOCH_KEY = { pk: 'server', sk: 'epoch' };

/** It only ever rises, from one owner to the next too, so that a revoked link stays dead. */
async function ownerEpoch(store: Store): Promise<number> {
  const [id, past] = await Promise.all([ownerId(store), store.get<Epoch>(EPOCH_KEY)]);
  const owner = id === null || id === past?.of ? null : await getPlayer(store, id);
  return (past?.epoch ?? 0) + (owner?.linkEpoch ?? 0);
}

/** Leaves the server with no owner, if `playerId` is that. Call it while their profile stands. */
export async function retireOwner(store: Store, playerId: string): Promise<void> {
  if ((await ownerId(store)) !== playerId) return;
  await store.put<Epoch>({ ...EPOCH_KEY, epoch: await ownerEpoch(store), of: playerId });
  await store.change<Item & { playerId: string }>(OWNER_KEY, (old) =>
    old?.playerId === playerId ? null : old,
  );
}

/** A link that signs `player` in, and then opens `path`. */
export function signInLink(
  { keys, clock, settings }: Pick<Services, 'keys' | 'clock' | 'settings'>,
  player: Player,
  path = '/',
): string {
  const expiry = clock() + LIMITS.linkDays * DAY;
  const token = signToken(keys, 'in', player.id, String(player.linkEpoch), expiry.toString(36));
  return `${settings.address}/enter${path === '/' ? '' : path}#${token}`;
}

/** Whom a sign-in link names. Null if it is forged or revoked, or its player is gone. */
export async function readSignInToken(
  { keys, store, clock }: Services,
  token: string,
): Promise<{ player: Player; expired: boolean } | null> {
  const [playerId, epoch, expiry = '0'] = readToken(keys, 'in', token) ?? [];
  const player = playerId ? await getPlayer(store, playerId) : null;
  if (!player || String(player.linkEpoch) !== epoch) return null;
  return { player, expired: parseInt(expiry, 36) <= clock() };
}

/** Kills every sign-in link made for a player so far. */
export function revokeLinks(store: Store, playerId: string): Promise<Player | null> {
  return store.change<Player>(
    playerKey(playerId),
    (old) => old && { ...old, linkEpoch: old.linkEpoch + 1 },
  );
}

/** Kills all of a player's links and codes, and signs out those of their devices that are `barred`. */
export async function closeWaysIn(
  services: Services,
  playerId: string,
  isBarred: (deviceId: string) => boolean,
): Promise<void> {
  const { store } = services;
  // Before, or a link could sign in a device that the list misses; after, for a link made meanwhile.
  await revokeLinks(store, playerId);
  const barred = (await devicesOf(store, playerId)).filter(({ deviceId }) => isBarred(deviceId));
  await together(barred.map(({ deviceId }) => signOut(store, playerId, deviceId)));
  await revokeLinks(store, playerId);
  await intruderShutOut.tell(services, playerId);
}
