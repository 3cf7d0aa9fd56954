import { helpersOf } from '../../../shared/kernel/helpers';
import { MINUTE } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { setTimer } from '../../platform/store/due';
import { together } from '../../platform/together';
import { devicesOf, signOut } from './devices';
import { retireOwner } from './links';
import { playerKey, playerStream, relativeKey, rosterKey } from './players';
import { tombstoneOf, type Tombstone } from './tombstone';
import { playerDeleted } from './topics';

/** Work that began before a deletion may still write after it. None runs this long. */
const SECOND_PASS_AFTER = 15 * MINUTE;

/** Carries out a deletion, from wherever a kill left it. */
export async function settlePlayer(services: Services, playerId: string): Promise<void> {
  const { store, clock } = services;
  const tombstone = await tombstoneOf(store, playerId);
  if (!tombstone) return;
  const stream = playerStream(playerId);
  const secondPass = tombstone.at + SECOND_PASS_AFTER;
  if (clock() < secondPass) await setTimer(store, stream, secondPass);

  // Rows point at what lies elsewhere, so only those that the steps below have followed may go.
  const rows = await store.all(stream, '');
  await shutOut(services, playerId, tombstone);
  const features = services.features;
  await together(features.map(({ erasePlayer }) => erasePlayer?.(services, playerId)));
  for (const row of rows) {
    // The worker's own marks are its to clear.
    if (row.sk !== tombstone.sk && row.due === undefined) await store.remove(row);
  }
}

/** The first steps of a deletion: the name goes, and with it every way in. */
export async function shutOut(
  services: Services,
  playerId: string,
  tombstone: Tombstone,
): Promise<void> {
  const { store } = services;
  // Left standing, it would make the owner's link bring this id back under a new name.
  await retireOwner(store, playerId);
  await store.remove(playerKey(playerId));
  const deviceIds = (await devicesOf(store, playerId)).map((row) => row.deviceId);
  await playerDeleted.tell(services, { playerId, tombstone, deviceIds });
  await together([
    ...deviceIds.map((deviceId) => signOut(store, playerId, deviceId)),
    store.remove(rosterKey(playerId)),
    ...helpersOf(tombstone).map((helperId) => store.remove(relativeKey(helperId, playerId))),
  ]);
}
