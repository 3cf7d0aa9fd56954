import { CONTEST_KINDS } from '../../../shared/contest/contest';
import { byUrgency } from '../../../shared/contest/summary';
import type { GameSummary } from '../../../shared/contract/games';
import type { HomeView } from '../../../shared/contract/home';
import type { Family, Membership } from '../../../shared/family/state';
import { highest } from '../../../shared/kernel/lists';
import { DAY } from '../../../shared/kernel/time';
import type { Caller } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services/services';
import { pageOf } from '../contests';
import { dailyResultOf, dailyRuns, dailyTableOf, familyStreak, todayOf } from '../daily';
import { feedOf, memberViews } from '../families';
import { familiesSeenBy, headingOfFamily, isKeeper } from '../membership';
import { unreadNotes, unreadOf } from '../notes';
import { getPlayers, ownPlayer } from '../players';
import { tournamentsWhere } from '../tournaments';

/** Home reads this many of each at most, so that neither a large family nor a long past slows it. */
const MOST = { finished: 2, unread: 20, places: 3, faces: 11, feed: 5 };

const CHAMPION_SHOWN_FOR = 3 * DAY;

export async function homeOf(
  services: Services,
  caller: Caller,
  familyId: string | undefined,
): Promise<HomeView> {
  const { store } = services;
  const { playerId } = caller;
  const [player, { games, hasMore }, tournaments, notes, families] = await Promise.all([
    ownPlayer(store, playerId),
    gamesAtHand(services, playerId),
    tournamentsWhere(
      store,
      playerId,
      (it) => it.status !== 'finished' || it.since > services.clock() - CHAMPION_SHOWN_FOR,
    ),
    unreadNotes(services, caller, MOST.unread),
    familiesSeenBy(services, caller),
  ]);
  const family =
    families.find(({ id }) => id === familyId) ?? highest(families, (it) => it.members.length)[0];
  const faces = family ? facesFor(family, playerId, games) : [];
  const faceIds = faces.map((it) => it.playerId);
  const date = todayOf(services, player);

  const [unread, headings, daily, runs, people, streak = 0, feed] = await Promise.all([
    unreadOf(store, notes),
    Promise.all(families.map((it) => headingOfFamily(store, it))),
    dailyTableOf(services, player),
    dailyRuns(services, faceIds, date),
    getPlayers(store, faceIds),
    family && familyStreak(services, family, date),
    family && feedOf(store, family, playerId, { most: MOST.feed }),
  ]);
  const heading = headings.find(({ id }) => id === family?.id);
  return {
    games,
    hasMore,
    tournaments,
    unread: {
      ...unread,
      places: unread.places.slice(0, MOST.places),
      isCut: notes.length === MOST.unread,
    },
    daily,
    families: headings,
    room:
      family && heading && feed
        ? {
            ...heading,
            size: family.members.length,
            faces: memberViews(faces, people).map((it) => ({
              ...it,
              today: dailyResultOf(runs.get(it.playerId)),
            })),
            isKeeper: isKeeper(family, playerId),
            streak,
            feed,
          }
        : null,
  };
}

async function gamesAtHand(
  services: Services,
  playerId: string,
): Promise<Pick<HomeView, 'games' | 'hasMore'>> {
  const pages = await Promise.all(
    CONTEST_KINDS.map((kind) => pageOf(services, kind, playerId, {}, MOST.finished)),
  );
  const all = pages.flatMap(({ games }) => games);
  const finished = all
    .filter(({ status }) => status === 'finished')
    .sort((a, b) => b.since - a.since);
  return {
    games: [
      ...all.filter(({ status }) => status !== 'finished').sort(byUrgency),
      ...finished.slice(0, MOST.finished),
    ],
    hasMore: pages.some(({ next }) => next?.startsWith('open.')),
  };
}

/** In a large family, recent opponents and then the latest to come. They keep their order, so that no face moves under a finger. */
function facesFor(family: Family, playerId: string, games: readonly GameSummary[]): Membership[] {
  const others = family.members.filter((it) => it.playerId !== playerId);
  const opponents = new Set(games.flatMap(({ seats }) => seats.map((seat) => seat.playerId)));
  const wanted = new Set([
    ...others.filter((it) => opponents.has(it.playerId)),
    ...others.toReversed(),
  ]);
  const chosen = [...wanted].slice(0, MOST.faces);
  return others.filter((it) => chosen.includes(it));
}
