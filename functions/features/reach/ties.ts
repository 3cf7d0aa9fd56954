import {
  isParted,
  mayBorrowReach,
  mayReach,
  partedAt,
  type Meeting,
  type Tie,
} from '../../../shared/family/reach';
import { memberIn, wasRemovedFrom } from '../../../shared/family/state';
import { isPerson } from '../../../shared/game/bot-ids';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import type { Actor } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { isSameKey } from '../../platform/store/store';
import { everyFamilyOf } from '../membership';
import { getPlayers } from '../players';
import { blockKey } from './blocks';
import { knownKey, meetingAt, type Gathering, type KnownRow } from './meetings';
import { gatheringsWanted } from './topics';

// Gathers the facts for the one rule of reach, in shared/family/reach.ts, from how things stand today.

/**
 * By id, a player's ties to those of `others` who are people, and not deleted. `here` is the game, duel or
 * tournament at hand, which the lists may not have caught up with.
 */
export async function tiesOf(
  services: Services,
  playerId: string,
  others: readonly string[],
  here?: Gathering,
): Promise<Map<string, Tie>> {
  const { store } = services;
  const ids = [...new Set(others)].filter((id) => isPerson(id) && id !== playerId);
  if (ids.length === 0) return new Map();
  const [people, blocks, families] = await Promise.all([
    getPlayers(store, [playerId, ...ids]),
    store.getMany(ids.flatMap((id) => [blockKey(playerId, id), blockKey(id, playerId)])),
    everyFamilyOf(services, playerId),
  ]);
  const own = people.get(playerId);
  const isClose = (id: string): boolean =>
    isHelpedBy(own, id) ||
    isHelpedBy(people.get(id), playerId) ||
    families.some((family) => memberIn(family, playerId) && memberIn(family, id));
  const living = ids.filter((id) => people.has(id));
  const meetings = await meetingsOf(
    services,
    playerId,
    living.filter((id) => !isClose(id)),
    here,
  );

  const tieTo = (id: string): Tie => ({
    blocks: blocks.some((it) => isSameKey(it, blockKey(playerId, id))),
    isBlocked: blocks.some((it) => isSameKey(it, blockKey(id, playerId))),
    isClose: isClose(id),
    partedAt: partedAt(families, playerId, id),
    isShutOut: families.some((it) => wasRemovedFrom(it, playerId) && memberIn(it, id)),
    isToChild: people.get(id)?.child ?? false,
    isFromChild: own?.child ?? false,
    meetings: meetings.get(id) ?? [],
  });
  return new Map(living.map((id) => [id, tieTo(id)]));
}

async function meetingsOf(
  services: Services,
  playerId: string,
  otherIds: readonly string[],
  here?: Gathering,
): Promise<Map<string, Meeting[]>> {
  if (otherIds.length === 0) return new Map();
  // In this order, since a game is remembered before it leaves the unfinished ones.
  const unfinished = (await gatheringsWanted.tell(services, { playerId, otherIds })).flat();
  const rows = await services.store.getMany<KnownRow>(otherIds.map((id) => knownKey(playerId, id)));
  const meetingsWith = (id: string): Meeting[] => [
    ...[...unfinished, ...(here ? [here] : [])].flatMap((it) => meetingAt(it, playerId, id) ?? []),
    ...rows
      .filter((row) => isSameKey(row, knownKey(playerId, id)))
      .map(({ linkedAt = null }) => ({ isUnderWay: false, linkedAt })),
  ];
  return new Map(otherIds.map((id) => [id, meetingsWith(id)]));
}

interface Occasion {
  here?: Gathering;
  rule?: (tie: Tie) => boolean;
}

/** Those of `others` who are out of reach. Bots and former players are never among them. */
export async function outOfReach(
  services: Services,
  { playerId, signedInAs }: Actor,
  others: readonly string[],
  { here, rule = mayReach }: Occasion = {},
): Promise<string[]> {
  const [own, helpers] = await Promise.all([
    tiesOf(services, playerId, others, here),
    tiesOf(services, signedInAs, signedInAs === playerId ? [] : others),
  ]);
  return [...own].flatMap(([id, tie]) => {
    const borrowed = helpers.get(id);
    return rule(tie) && (!borrowed || mayBorrowReach(borrowed)) ? [] : id;
  });
}

/** The refusal does not say why. */
export async function checkReach(...asked: Parameters<typeof outOfReach>): Promise<void> {
  if ((await outOfReach(...asked)).length > 0) throw new Refusal('out-of-reach');
}

/** Those of `authors` whose notes a reader no longer gets. One who is blocked is not told so by notes that vanish. */
export async function silencedFor(
  services: Services,
  readerId: string,
  authors: readonly string[],
): Promise<string[]> {
  const ties = await tiesOf(services, readerId, authors);
  return [...ties].flatMap(([id, tie]) => (tie.blocks || isParted(tie) ? id : []));
}

export async function haveMet(
  services: Services,
  playerId: string,
  otherId: string,
): Promise<boolean> {
  return ((await meetingsOf(services, playerId, [otherId])).get(otherId) ?? []).length > 0;
}
