import { isPerson } from '../../../shared/game/bot-ids';
import { SYSTEM } from '../../../shared/kernel/decision';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import type { Person } from '../../../shared/kernel/person';
import type { Actor } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { Key, Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { getPlayers, listedPlayers, personOf, playerStream } from '../players';
import { reachNarrowed } from './topics';

export function blockKey(playerId: string, blockedId: string): Key {
  return { pk: playerStream(playerId), sk: `blocked#${blockedId}` };
}

export async function block(services: Services, playerId: string, otherId: string): Promise<void> {
  const { store } = services;
  const people = await getPlayers(store, [playerId, otherId]);
  if (!people.has(otherId)) throw new Refusal('player-not-known');
  if (otherId === playerId || isHelpedBy(people.get(playerId), otherId))
    throw new Refusal('cannot-block');
  await store.put(blockKey(playerId, otherId));
  await together([playerId, otherId].map((id) => reachNarrowed.tell(services, id)));
}

export async function blockedBy(store: Store, playerId: string): Promise<Person[]> {
  return (await listedPlayers(store, blockKey(playerId, ''))).map(personOf);
}

/** Whether any of `ids` has blocked any of `others`, or the other way round. */
export async function hasBlock(
  store: Store,
  ids: readonly string[],
  others: readonly string[],
): Promise<boolean> {
  const keys = ids.flatMap((id) =>
    others
      .filter((other) => isPerson(other) && other !== id && other !== SYSTEM)
      .flatMap((other) => [blockKey(id, other), blockKey(other, id)]),
  );
  return (await store.getMany(keys)).length > 0;
}

/** Nobody takes a place beside someone whom they have blocked, or who has blocked them. The refusal does not say so. */
export async function checkMayJoin(
  store: Store,
  { playerId, signedInAs }: Actor,
  present: readonly string[],
): Promise<void> {
  if (await hasBlock(store, [playerId, signedInAs], present))
    throw new Refusal('invitation-invalid');
}
