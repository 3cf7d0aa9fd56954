import type { DailyTable } from '../../../shared/contract/daily';
import type { FamilyHeading } from '../../../shared/contract/families';
import type { GameSummary } from '../../../shared/contract/games';
import type { Room } from '../../../shared/contract/home';
import { memberIds, type Family } from '../../../shared/family/state';
import { stillAhead } from '../../../shared/kernel/time';
import type { Caller } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services/services';
import { dailyResultOf, dailyRuns, familyStreak } from '../daily';
import { feedOf, memberViews } from '../families';
import { isKeeper } from '../membership';
import { weekBefore, weekViewOf } from '../nest';
import { getPlayers } from '../players';
import { outOfReach } from '../reach';

const MOST = { faces: 11, feed: 5, suggested: 3 };

/** A family as Home pictures it. `games` are those that the player has at hand. */
export async function roomOf(
  services: Services,
  caller: Caller,
  family: Family,
  daily: DailyTable,
  games: readonly GameSummary[],
): Promise<Omit<Room, keyof FamilyHeading>> {
  const { store } = services;
  const { playerId } = caller;
  const [{ week, nests, hoard }, streak, feed] = await Promise.all([
    weekViewOf(services, family),
    familyStreak(services, family, daily.date),
    feedOf(store, family, playerId, { most: MOST.feed }),
  ]);
  const treasuresOf = (id: string): Room['faces'][number]['treasures'] =>
    nests.find((it) => it.playerId === id)?.treasures ?? [];
  const playsIn = (id: string, some: readonly GameSummary[]): boolean =>
    some.some(({ seats }) => seats.some((seat) => seat.playerId === id));
  // In a large family, those who are ahead, then recent opponents, then the latest to come.
  const weight = (id: string): number =>
    id === playerId ? Infinity : 2 * treasuresOf(id).length + Number(playsIn(id, games));
  const ids = memberIds(family)
    .toReversed()
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOST.faces);

  // A nest that can be robbed, or else someone not played lately.
  const underWay = games.filter(({ status }) => status !== 'finished');
  const free = ids.filter((id) => id !== playerId && !playsIn(id, underWay));
  const wanted = [
    ...free.filter((id) => treasuresOf(id).length > 1),
    ...free.filter((id) => !playsIn(id, games)),
    ...free,
  ];
  const candidates = daily.run?.isOver ? [...new Set(wanted)].slice(0, MOST.suggested) : [];

  const [people, runs, lastWeek, unreachable] = await Promise.all([
    getPlayers(store, ids),
    dailyRuns(services, ids, daily.date),
    weekBefore(store, family, week),
    outOfReach(services, caller, candidates),
  ]);
  const faces = memberViews(family.members, people).map((it) => ({
    ...it,
    today: dailyResultOf(runs.get(it.playerId)),
    treasures: treasuresOf(it.playerId),
  }));
  const suggested = candidates.find(
    (id) =>
      !unreachable.includes(id) &&
      people.has(id) &&
      !stillAhead(people.get(id)?.awayUntil ?? null, services.clock()),
  );
  return {
    size: family.members.length,
    faces,
    isKeeper: isKeeper(family, playerId),
    streak,
    week,
    hoard,
    lastWeek,
    suggested,
    feed,
  };
}
