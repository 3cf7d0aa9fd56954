import type { Relative, RelativeRequest } from '../../../shared/contract/relatives';
import { helpersOf, isHelpedBy } from '../../../shared/kernel/helpers';
import { LIMITS } from '../../../shared/kernel/limits';
import type { Person } from '../../../shared/kernel/person';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { withRoom, type Capacity } from '../../platform/store/capacity';
import type { Store } from '../../platform/store/store';
import { familyForRelative, isPlaced, place } from '../families';
import {
  createPlayer,
  devicesOf,
  getPlayer,
  getPlayers,
  personOf,
  profileOf,
  relativesOf,
  tombstoneOf,
  type Player,
} from '../players';

export function relativesCapacity(store: Store, helperId: string): Capacity {
  return {
    name: `relatives#${helperId}`,
    most: LIMITS.relativesPerHelper,
    refusal: 'too-many-relatives',
    entries: () => relativesOf(store, helperId),
  };
}

export async function addRelative(
  services: Services,
  helperId: string,
  { commandId, familyId, ...wanted }: RelativeRequest,
): Promise<Player> {
  const { store } = services;
  const id = derivedId('relative', helperId, commandId.toLowerCase());
  const [repeated, tombstone, helper] = await Promise.all([
    getPlayer(store, id),
    tombstoneOf(store, id),
    getPlayer(store, helperId),
  ]);
  if (!helper) throw new Refusal('not-signed-in');
  if (tombstone) throw new Refusal('relative-deleted');
  // A dismissed helper must not read the profile by sending the command again.
  if (repeated && !isHelpedBy(repeated, helperId)) throw new Refusal('not-your-relative');
  if (repeated && (await isPlaced(services, id))) return repeated;

  const { language = helper.language, timeZone = helper.timeZone } = wanted;
  const family = await familyForRelative(services, helperId, id, familyId);
  const relative =
    repeated ??
    (await withRoom(services, relativesCapacity(store, helperId), { id }, () =>
      createPlayer(services, { ...wanted, id, helperId, language, timeZone }),
    ));
  await place(services, id, helperId, family);
  return relative;
}

export async function listRelatives(store: Store, helperId: string): Promise<Relative[]> {
  const described = (await relativesOf(store, helperId)).map(async (relative) => ({
    ...profileOf(relative),
    seenAt: (await devicesOf(store, relative.id))[0]?.seenAt ?? null,
  }));
  return Promise.all(described);
}

/** The first comes first. */
export async function helpingPeople(store: Store, playerId: string): Promise<Person[]> {
  const ids = helpersOf(await getPlayer(store, playerId));
  const people = await getPlayers(store, ids);
  return ids.flatMap((id) => people.get(id) ?? []).map(personOf);
}
