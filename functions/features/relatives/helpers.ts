import { wasRemovedFrom } from '../../../shared/family/state';
import { helpersOf, isHelpedBy } from '../../../shared/kernel/helpers';
import type { Actor } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { withRoom } from '../../platform/store/capacity';
import { together } from '../../platform/together';
import { familiesOf, fellowsIn } from '../membership';
import {
  closeWaysIn,
  devicesOf,
  getPlayer,
  ownerId,
  playerKey,
  relativeKey,
  type Player,
} from '../players';
import { outOfReach } from '../reach';
import { dropHelpersAddress } from './access';
import { inCareOf } from './authority';
import { relativesCapacity } from './relatives';

/** Sets who helps a relative: to add a second helper, to hand them over, or to step down. */
export async function setHelpers(
  services: Services,
  by: string,
  playerId: string,
  wanted: readonly string[],
): Promise<void> {
  const { store } = services;
  const player = await inCareOf(store, by, playerId);
  const before = helpersOf(player);
  const added = wanted.filter((id) => !before.includes(id));
  const dropped = before.filter((id) => !wanted.includes(id));
  // The owner may give a link to anyone, but not a helper to one who manages without.
  if (before.length === 0) throw new Refusal('not-your-relative');
  if (
    by === player.secondHelperId &&
    dropped.some((id) => id !== by) &&
    (await ownerId(store)) !== by
  )
    throw new Refusal('not-yours-to-dismiss');
  for (const id of added) await checkMayHelp(services, id, { playerId, signedInAs: by });

  // One who steps down is trusted to have kept no way in but on their own devices.
  const own = (await devicesOf(store, by)).map((it) => it.deviceId);
  const isSuspect = (deviceId: string): boolean =>
    dropped.some((id) => id !== by) || own.includes(deviceId);
  const replace = added.reduce(
    (work, id) => () => withRoom(services, relativesCapacity(store, id), { id: playerId }, work),
    () => replaceHelpers(services, player, wanted, isSuspect),
  );
  await replace();
}

/** For a helper who goes from the relative's family. They may have opened the relative's link anywhere. */
export async function takeHelperAway(
  services: Services,
  { playerId, loses, askingDeviceId }: { playerId: string; loses: string; askingDeviceId: string },
): Promise<void> {
  const player = await getPlayer(services.store, playerId);
  const wanted = helpersOf(player).filter((id) => id !== loses);
  if (player && isHelpedBy(player, loses))
    await replaceHelpers(services, player, wanted, (deviceId) => deviceId !== askingDeviceId);
}

/** If a helper is dropped, the relative is signed out on each device that `isSuspect`, but for those of the helpers who stay. */
async function replaceHelpers(
  services: Services,
  player: Player,
  wanted: readonly string[],
  isSuspect: (deviceId: string) => boolean,
): Promise<void> {
  const { store } = services;
  const { id: playerId } = player;
  const before = helpersOf(player);
  const added = wanted.filter((id) => !before.includes(id));
  const dropped = before.filter((id) => !wanted.includes(id));
  const trusted = (await Promise.all(wanted.map((id) => devicesOf(store, id))))
    .flat()
    .map((it) => it.deviceId);
  const isBarred = (deviceId: string): boolean =>
    !trusted.includes(deviceId) && isSuspect(deviceId);
  async function shutDroppedOut(): Promise<void> {
    for (const id of dropped) await dropHelpersAddress(services, playerId, id);
    if (dropped.length > 0) await closeWaysIn(services, playerId, isBarred);
  }

  const [helperId = null, secondHelperId = null] = [
    ...before.filter((id) => wanted.includes(id)),
    ...new Set(added),
  ];

  await together(added.map((id) => store.put(relativeKey(id, playerId))));
  // As in a dismissal: before, against a kill, and after, for a link made meanwhile.
  await shutDroppedOut();
  // They may have dismissed their helpers since they were read.
  const changed = await store.change<Player>(playerKey(playerId), (old) =>
    old && [player.helperId, helperId].includes(old.helperId)
      ? { ...old, helperId, secondHelperId }
      : old,
  );
  if (changed?.helperId !== helperId) throw new Refusal('not-your-relative');
  await shutDroppedOut();
  await together(dropped.map((id) => store.remove(relativeKey(id, playerId))));
}

/** A grown-up of the relative's family who is within reach, and was removed from none of their families. */
async function checkMayHelp(services: Services, helperId: string, by: Actor): Promise<void> {
  const { store } = services;
  const [helper, families, unreachable] = await Promise.all([
    getPlayer(store, helperId),

    familiesOf(services, by.playerId),
    outOfReach(services, by, [helperId]),
  ]);
  const isFellow = fellowsIn(families, by.playerId).includes(helperId);
  const isBarred = unreachable.length > 0 || families.some((it) => wasRemovedFrom(it, helperId));
  if (!helper || helper.child || !isFellow || isBarred) throw new Refusal('not-a-helper-to-choose');
}
