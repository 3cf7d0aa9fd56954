import { isDeepStrictEqual } from 'node:util';
import type {
  TournamentList,
  TournamentListQuery,
  TournamentSummary,
} from '../../../shared/contract/tournaments';
import { isPerson } from '../../../shared/game/bot-ids';
import { LIMITS } from '../../../shared/kernel/limits';
import {
  entrantIds,
  invitedIds,
  membersOf,
  type Tournament,
} from '../../../shared/tournament/state';
import type { Services } from '../../platform/services/services';
import { withRoom, type Capacity } from '../../platform/store/capacity';
import { nullIfDamaged } from '../../platform/store/damage';
import { wake } from '../../platform/store/due';
import type { Item, Key, Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { getPlayers, playerKey, playerStream } from '../players';
import type { Gathering } from '../reach';
import { namesOf } from './names';
import { loadTournament, tournamentStream } from './stream';
import { headingOf, memberOf } from './views';

/** A tournament in one player's list. It holds ids, and gets its names when it is read. */
export type ListedTournament = Omit<TournamentSummary, 'organiser' | 'winners'> & {
  organiser: string;
  winners: readonly string[];
};

interface Row extends Item {
  version: number;
  /** Null once the player has left. The row stays, so that a slow run cannot list them again. */
  summary: ListedTournament | null;
}

const LISTED = 'tournament.';
function rowKey(playerId: string, tournamentId: string): Key {
  return { pk: playerStream(playerId), sk: `${LISTED}${tournamentId}` };
}

/** Those that a player organises or has entered: the unfinished first, then the newest first. */
export async function tournamentsOf(store: Store, playerId: string): Promise<ListedTournament[]> {
  const rows = await store.all<Row>(playerStream(playerId), LISTED);
  const isOver = (it: ListedTournament): number => Number(it.status === 'finished');
  return rows
    .flatMap((row) => row.summary ?? [])
    .sort((a, b) => isOver(a) - isOver(b) || b.since - a.since);
}

/** Has the worker look at each of a player's unfinished tournaments. */
export async function wakeTournaments({ store, clock }: Services, playerId: string): Promise<void> {
  for (const { id, status } of await tournamentsOf(store, playerId))
    if (status !== 'finished') await wake(store, tournamentStream(id), clock());
}

/** Runs `add`, by which a player comes into a tournament, if they have room for one more. */
export function withRoomForTournament(
  services: Services,
  playerId: string,
  id: string,
  add: () => Promise<Tournament>,
): Promise<Tournament> {
  const { store } = services;
  const capacity: Capacity = {
    name: `tournaments#${playerId}`,
    most: LIMITS.unfinishedTournaments,
    refusal: 'too-many-tournaments',
    entries: async () =>
      (await tournamentsOf(store, playerId)).filter((it) => it.status !== 'finished'),
  };
  return withRoom(services, capacity, { id }, async () => {
    const tournament = await add();
    await updateTournamentLists(store, tournament);
    return tournament;
  });
}

/** Writes the rows that are out of date, for everyone who has not been deleted. */
export async function updateTournamentLists(store: Store, tournament: Tournament): Promise<void> {
  const { setup, version, leavers, end } = tournament;
  const members = membersOf(tournament);
  const ids = [...new Set([...members, ...leavers.map((it) => it.playerId)])].filter(isPerson);
  const items = await store.getMany<Item & Partial<Row>>(
    ids.flatMap((id) => [playerKey(id), rowKey(id, setup.id)]),
  );
  const stored = ({ pk, sk }: Key): Partial<Row> | undefined =>
    items.find((item) => item.pk === pk && item.sk === sk);

  const listed = end?.reason === 'cancelled' ? null : summaryOf(tournament);
  const writes = ids.map(async (id) => {
    const row = { ...rowKey(id, setup.id), version, summary: members.includes(id) ? listed : null };
    const old = stored(row);
    // Only before the start can a list return to what it was, and a slow run then undo that.
    const isCurrent =
      isDeepStrictEqual(old?.summary, row.summary) &&
      (tournament.status !== 'waiting' || old?.version === version);
    if (isCurrent || !stored(playerKey(id))) return;
    await store.change<Row>(row, (now) => ((now?.version ?? 0) <= version ? row : now));
  });
  await together(writes);
}

function summaryOf(tournament: Tournament): ListedTournament {
  const { organiser, end, startedAt, createdAt } = tournament;
  const pairings = tournament.pairings.filter(({ outcome }) => outcome?.by !== 'bye');
  return {
    ...headingOf(tournament),
    organiser,
    entrants: entrantIds(tournament),
    ...(tournament.invited.length > 0 && { invited: invitedIds(tournament) }),
    pairings: pairings.length,
    decided: pairings.filter(({ outcome }) => outcome).length,
    winners: end?.winners ?? [],
    ending: end?.reason ?? null,
    since: end?.at ?? startedAt ?? createdAt,
  };
}

export async function listTournaments(
  store: Store,
  playerId: string,
  { next = '0', player }: TournamentListQuery,
): Promise<TournamentList> {
  const all = (await tournamentsOf(store, playerId)).filter(
    (it) => player === undefined || it.organiser === player || it.entrants.includes(player),
  );
  const end = Number(next) + LIMITS.pageSize;
  return {
    tournaments: await named(store, all.slice(Number(next), end)),
    next: end < all.length ? String(end) : undefined,
  };
}

/** Those that are `wanted`, with their names. */
export async function tournamentsWhere(
  store: Store,
  playerId: string,
  wanted: (tournament: ListedTournament) => boolean,
): Promise<TournamentSummary[]> {
  return named(store, (await tournamentsOf(store, playerId)).filter(wanted));
}

async function named(
  store: Store,
  listed: readonly ListedTournament[],
): Promise<TournamentSummary[]> {
  const [people, names] = await Promise.all([
    getPlayers(
      store,
      listed.flatMap((it) => [it.organiser, ...it.winners]),
    ),
    namesOf(store, listed),
  ]);
  return listed.map((it) => ({
    ...it,
    name: names.get(it.id),
    organiser: memberOf(it.organiser, people),
    winners: it.winners.map((id) => memberOf(id, people)),
  }));
}

export function gatheringOf(tournament: Tournament): Gathering {
  const { organiser, createdAt, startedAt, end } = tournament;
  const joined = end && startedAt === null ? [] : entrantIds(tournament);
  return { joined, maker: organiser, createdAt, isOver: end !== null };
}

export async function unfinishedGatherings(
  services: Services,
  playerId: string,
): Promise<Gathering[]> {
  const loaded = (await tournamentsOf(services.store, playerId))
    .filter(({ status }) => status !== 'finished')
    .map(({ id }) => loadTournament(services, id).catch(nullIfDamaged));
  return (await Promise.all(loaded)).flatMap((it) => (it ? gatheringOf(it) : []));
}
