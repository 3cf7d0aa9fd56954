import { helpersOf, isHelpedBy } from '../../../shared/kernel/helpers';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { dueAt } from '../../platform/store/due';
import { checkNotLastKeeper } from '../families';
import {
  closeWaysIn,
  devicesOf,
  getPlayer,
  ownerId,
  playerKey,
  playerStream,
  relativeKey,
  relativesOf,
  shutOut,
  tombstoneKey,
  tombstoneOf,
  type Player,
  type Tombstone,
} from '../players';
import { dropHelpersAddress } from './access';
import { inCareOf } from './authority';

/** The player is signed out and nameless when this returns. The worker erases the rest. */
export async function deletePlayer(
  services: Services,
  by: string,
  playerId: string,
): Promise<void> {
  const { store, clock } = services;
  let tombstone = await tombstoneOf(store, playerId);
  if (tombstone?.by !== by) {
    const { helperId, secondHelperId } = await deletableBy(services, by, playerId);
    const at = clock();
    tombstone = { ...tombstoneKey(playerId), at, by, helperId, secondHelperId };
    // One write decides the deletion and makes it due, so that a kill cannot leave it half done.
    await store.putNew<Tombstone>({ ...tombstone, ...dueAt(playerStream(playerId), at) });
  }
  await shutOut(services, playerId, tombstone);
}

/**
 * A relative keeps their other helper. Without one, grown-ups go on alone, and children pass to the owner.
 * `barredDeviceIds` are those of a helper who is
 * removed by someone else, and who must not come back in as a relative.
 */
export async function releaseRelatives(
  services: Services,
  helperId: string,
  barredDeviceIds: readonly string[] | null,
): Promise<void> {
  const { store } = services;
  for (const relative of await relativesOf(store, helperId)) {
    const { id, child } = relative;
    if (barredDeviceIds) {
      await dropHelpersAddress(services, id, helperId);
      await closeWaysIn(services, id, (deviceId) => barredDeviceIds.includes(deviceId));
    }
    const heir =
      helpersOf(relative).find((it) => it !== helperId) ?? (child ? await ownerId(store) : null);
    if (heir) await store.put(relativeKey(heir, id));
    await store.change<Player>(playerKey(id), (old) =>
      old && isHelpedBy(old, helperId)
        ? { ...old, helperId: heir, secondHelperId: undefined }
        : old,
    );
  }
}

async function deletableBy(services: Services, by: string, playerId: string): Promise<Player> {
  const { store } = services;
  if (by === playerId) {
    const [player, relatives] = await Promise.all([getPlayer(store, by), relativesOf(store, by)]);
    if (!player) throw new Refusal('not-signed-in');
    if (relatives.some((it) => it.child && !it.secondHelperId))
      throw new Refusal('children-in-care');
    await checkNotLastKeeper(services, by);
    return player;
  }
  const player = await inCareOf(store, by, playerId);
  if (player.child || (await ownerId(store)) === by) return player;
  // Someone who was added by mistake has no device to delete themselves from.
  if ((await devicesOf(store, playerId)).length > 0) throw new Refusal('theirs-to-delete');
  return player;
}
