import { formerIds, memberIds, type Family } from '../../../shared/family/state';
import { helpersOf } from '../../../shared/kernel/helpers';
import type { Services } from '../../platform/services/services';
import { isSameKey, type Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { commandFamily, familyRow, loadFamily, nameItem } from '../membership';
import { putFacts } from '../notices';
import { devicesOf, getPlayers, type Player } from '../players';
import { reachNarrowed } from '../reach';
import { putInFeed, type Happening } from './feed';
import { newcomerFacts } from './news';
import { familySettled } from './topics';

export async function settleFamily(services: Services, id: string): Promise<void> {
  const seen = await loadFamily(services, id);
  if (!seen) return;
  const people = await getPlayers(services.store, memberIds(seen));
  const deleted = memberIds(seen).filter((it) => !people.has(it));
  const heirs = deleted.length > 0 ? await fittestToKeep(services.store, seen, people) : [];
  const family =
    deleted.length > 0
      ? await commandFamily(services, id, { command: { type: 'catchUp', deleted, heirs } })
      : seen;
  await together([
    project(services, family, people),
    followDepartures(services, family),
    familySettled.tell(services, family),
    putFacts(services, newcomerFacts(family, services.clock())),
  ]);
}

/** Those who have gone keep their row, by which a parting is found, and lose the invitations that needed the family. */
export async function followDepartures(services: Services, family: Family): Promise<void> {
  const gone = [...(await getPlayers(services.store, formerIds(family))).keys()];
  await listIn(services.store, family, gone);
  await together(gone.map((playerId) => reachNarrowed.tell(services, playerId)));
}

async function listIn(store: Store, { id }: Family, playerIds: readonly string[]): Promise<void> {
  const rows = playerIds.map((playerId) => familyRow(playerId, id));
  const stored = await store.getMany(rows);
  await together(rows.map((row) => !stored.some((it) => isSameKey(it, row)) && store.put(row)));
}

/** Those who can act come first: on a device of their own, or else through a helper. Then grown-ups, then the earliest. */
async function fittestToKeep(
  store: Store,
  family: Family,
  people: ReadonlyMap<string, Player>,
): Promise<string[]> {
  const ranked = memberIds(family)
    .flatMap((id) => people.get(id) ?? [])
    .map(async (player) => {
      const hasDevice = (await devicesOf(store, player.id)).length > 0;
      const hasHelper = (await getPlayers(store, helpersOf(player))).size > 0;
      return {
        id: player.id,
        rank: (hasDevice || hasHelper ? 0 : 4) + (player.child ? 2 : 0) + (hasDevice ? 0 : 1),
      };
    });
  return (await Promise.all(ranked)).sort((a, b) => a.rank - b.rank).map(({ id }) => id);
}

export async function rebuildFamily(services: Services, id: string): Promise<void> {
  const family = await loadFamily(services, id);
  if (!family) return;
  const everyone = [...memberIds(family), ...formerIds(family)];
  await project(services, family, await getPlayers(services.store, everyone));
}

/** Writes what is missing of its arrivals, and of the rows that list it. */
async function project(
  { store }: Services,
  family: Family,
  people: ReadonlyMap<string, Player>,
): Promise<void> {
  const { id, members } = family;
  const living = members.filter(({ playerId }) => people.has(playerId));

  const arrivals = living
    .filter(({ since }) => since.version > 1)
    .map(({ playerId, since }): Happening => ({
      type: 'newcomer',
      at: since.at,
      source: playerId,
      playerIds: [playerId],
    }));

  await together([
    listIn(store, family, [...people.keys()]),
    putInFeed(store, id, ...arrivals),
    members.length === 0 && store.remove(nameItem(id)),
  ]);
}
