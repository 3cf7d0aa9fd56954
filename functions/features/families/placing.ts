import { decideFamily } from '../../../shared/family/decide';
import type { Family } from '../../../shared/family/state';
import { SYSTEM } from '../../../shared/kernel/decision';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { Key } from '../../platform/store/store';
import { enter, familiesOf, isKeeper } from '../membership';
import { getPlayer, playerStream } from '../players';

// A relative is put in a family with their helper once, so that leaving it holds.

function placedKey(playerId: string): Key {
  return { pk: playerStream(playerId), sk: 'family.placed' };
}

/**
 * The family that a helper's new relative will join, or null if the helper has none yet. It refuses if that one
 * would not take them, so that nobody is added and then lands elsewhere.
 */
export async function familyForRelative(
  services: Services,
  helperId: string,
  playerId: string,
  wantedId: string | undefined,
): Promise<string | null> {
  const all = await familiesOf(services, helperId);
  const offered = wantedId
    ? all.filter(({ id }) => id === wantedId)
    : all.toSorted((a, b) => Number(isKeeper(b, helperId)) - Number(isKeeper(a, helperId)));
  const decisions = offered.map((it) => decideFamily(it, { type: 'bring', playerId }, helperId));
  const family = offered[decisions.findIndex(({ ok }) => ok)];
  if (family) return family.id;
  const [first] = decisions;
  if (first && !first.ok)
    throw new Refusal(first.code === 'not-a-keeper' ? 'family-closed' : first.code);
  if (wantedId) throw new Refusal('no-such-family');
  return null;
}

export async function isPlaced({ store }: Services, playerId: string): Promise<boolean> {
  return (await store.get(placedKey(playerId))) !== null;
}

/** With no `familyId`, they join one that the helper keeps, which is made if need be. */
export async function place(
  services: Services,
  playerId: string,
  helperId: string,
  familyId: string | null,
): Promise<void> {
  const id = familyId ?? (await keptBy(services, helperId)).id;
  const by = familyId ? helperId : SYSTEM;
  await enter(services, id, playerId, { by, command: { type: 'bring', playerId } });
  await services.store.put(placedKey(playerId));
}

async function keptBy(services: Services, helperId: string): Promise<Family> {
  let family = (await familiesOf(services, helperId)).find((it) => isKeeper(it, helperId));
  // Two who ask at once derive the same id. One that the helper has given up is passed over.
  for (let number = 0; !family; number++) {
    const id = derivedId('family of', helperId, String(number));
    const made = await enter(services, id, helperId, {
      by: helperId,
      command: { type: 'create', id },
    });
    if (isKeeper(made, helperId)) family = made;
  }
  return family;
}

/** For a relative from before there were families. One for whom there is no room is still in their helper's care. */
export async function placeOldRelative(services: Services, playerId: string): Promise<void> {
  const { store } = services;
  const helperId = (await getPlayer(store, playerId))?.helperId;
  if (!helperId || !(await getPlayer(store, helperId)) || (await isPlaced(services, playerId)))
    return;
  await place(services, playerId, helperId, null).catch((error: unknown) => {
    if (!(error instanceof Refusal && ['family-full', 'too-many-families'].includes(error.code)))
      throw error;
  });
}
