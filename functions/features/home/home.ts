import { CONTEST_KINDS } from '../../../shared/contest/contest';
import { byUrgency } from '../../../shared/contest/summary';
import { sitterOf } from '../../../shared/contest/view';
import type { HomeView } from '../../../shared/contract/home';
import { highest } from '../../../shared/kernel/lists';
import { DAY, stillAhead } from '../../../shared/kernel/time';
import type { Caller } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services/services';
import { pageOf, waitingFor } from '../contests';
import { dailyTableOf } from '../daily';
import { familiesSeenBy, headingOfFamily } from '../membership';
import { unreadNotes, unreadOf } from '../notes';
import { ownPlayer, relativesOf } from '../players';
import { currentTournaments } from '../tournaments';
import { roomOf } from './room';

/** Home reads this many of each at most, so that neither a large family nor a long past slows it. */
const MOST = { finished: 2, unread: 20, places: 3 };

const SILENT_AFTER = 2 * DAY;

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
    currentTournaments(services, playerId),
    unreadNotes(services, caller, MOST.unread),
    familiesSeenBy(services, caller),
  ]);
  const family =
    families.find(({ id }) => id === familyId) ?? highest(families, (it) => it.members.length)[0];
  const asked = dailyTableOf(services, player);
  const [silent, unread, headings, daily, room] = await Promise.all([
    silentRelative(services, playerId),
    unreadOf(store, notes),
    Promise.all(families.map((it) => headingOfFamily(store, it))),
    asked,
    family && asked.then((table) => roomOf(services, caller, family, table, games)),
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
    silent,
    families: headings,
    room: heading && room ? { ...heading, ...room } : null,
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

async function silentRelative(
  { store, clock }: Services,
  helperId: string,
): Promise<HomeView['silent']> {
  const relatives = (await relativesOf(store, helperId)).filter(
    ({ child, awayUntil }) => !child && !stillAhead(awayUntil, clock()),
  );
  const waiting = await Promise.all(
    relatives.map(async (player) =>
      (await waitingFor(store, player.id)).map((table) => ({ player, table })),
    ),
  );
  const [longest] = highest(waiting.flat(), ({ table }) => -table.since);
  if (!longest || clock() - longest.table.since < SILENT_AFTER) return undefined;
  const {
    player,
    table: { kind, id },
  } = longest;
  return { relative: sitterOf(player.id, new Map([[player.id, player]])), kind, id };
}
