import { isDeepStrictEqual } from 'node:util';
import type {
  TournamentList,
  TournamentListQuery,
  TournamentSummary,
} from '../../../shared/contract/tournaments';
import { isPerson } from '../../../shared/game/bot-ids';
import { LIMITS } from '../../../shared/kernel/limits';
import { DAY, SECOND } from '../../../shared/kernel/time';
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
import { putRow } from '../../platform/store/rollup';
import { amend, type Item, type Key, type Store } from '../../platform/store/store';
import { newestRows, taggedList, type Reading } from '../../platform/store/tagged';
import { together } from '../../platform/together';
import { placeInPast } from '../contests';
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

interface PastRow extends Item {
  summary: ListedTournament;
}

const LISTED = 'tournament.';
const PAST = taggedList<PastRow>('tournaments.past.', ({ summary }) => peopleIn(summary));
/** For so long after its end a tournament is also among the current ones, and Home shows its champion. */
const CURRENT_FOR = 3 * DAY;

const peopleIn = ({ organiser, entrants }: ListedTournament): string[] => [organiser, ...entrants];
const expiryAfter = (endedAt: number): number => Math.ceil((endedAt + CURRENT_FOR) / SECOND);

function rowKey(playerId: string, tournamentId: string): Key {
  return { pk: playerStream(playerId), sk: `${LISTED}${tournamentId}` };
}

/** Those that a player organises or has entered: the unfinished first, then the newest first. */
async function currentOf(store: Store, playerId: string): Promise<ListedTournament[]> {
  const rows = await store.all<Row>(playerStream(playerId), LISTED);
  const isOver = (it: ListedTournament): number => Number(it.status === 'finished');
  return rows
    .flatMap((row) => row.summary ?? [])
    .sort((a, b) => isOver(a) - isOver(b) || b.since - a.since);
}

async function unfinishedOf(store: Store, playerId: string): Promise<ListedTournament[]> {
  return (await currentOf(store, playerId)).filter(({ status }) => status !== 'finished');
}

/** Newest first: `pageSize` of them, or all. */
async function pastOf(
  store: Store,
  playerId: string,
  reading: Reading,
): Promise<ListedTournament[]> {
  const past: ListedTournament[] = [];
  for await (const { summary } of newestRows(store, PAST, playerStream(playerId), reading))
    if (past.push(summary) === reading.pageSize) break;
  return past;
}

export async function tournamentsOf(store: Store, playerId: string): Promise<ListedTournament[]> {
  return [...(await unfinishedOf(store, playerId)), ...(await pastOf(store, playerId, {}))];
}

function keepPast(store: Store, playerId: string, summary: ListedTournament): Promise<void> {
  const sk = PAST.prefix + placeInPast(summary.since, summary.id);
  return putRow<PastRow>(store, PAST, { pk: playerStream(playerId), sk, summary });
}

/** Version 1.0 kept the finished ones among the current for ever. */
export async function upgradeTournaments({ store }: Services, playerId: string): Promise<void> {
  for (const summary of await currentOf(store, playerId)) {
    if (summary.status !== 'finished') continue;
    await keepPast(store, playerId, summary);
    await amend(store, rowKey(playerId, summary.id), { expires: expiryAfter(summary.since) });
  }
}

/** Has the worker look at each of a player's unfinished tournaments. */
export async function wakeTournaments({ store, clock }: Services, playerId: string): Promise<void> {
  for (const { id } of await unfinishedOf(store, playerId))
    await wake(store, tournamentStream(id), clock());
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
    entries: () => unfinishedOf(store, playerId),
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
    const row = {
      ...rowKey(id, setup.id),
      version,
      summary: members.includes(id) ? listed : null,
      ...(end && { expires: expiryAfter(end.at) }),
    };
    const old = stored(row);
    // Only before the start can a list return to what it was, and a slow run then undo that.
    const isCurrent =
      isDeepStrictEqual([old?.summary, old?.expires], [row.summary, row.expires]) &&
      (tournament.status !== 'waiting' || old?.version === version);
    if (!stored(playerKey(id))) return;
    if (end && row.summary) await keepPast(store, id, row.summary);
    if (!isCurrent)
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

/** The first page begins with all the unfinished ones. */
export async function listTournaments(
  store: Store,
  playerId: string,
  { next: from, player }: TournamentListQuery,
): Promise<TournamentList> {
  const where = player ? (ids: readonly string[]) => ids.includes(player) : undefined;
  const [unfinished, past] = await Promise.all([
    from ? [] : unfinishedOf(store, playerId),
    pastOf(store, playerId, { from, pageSize: LIMITS.pageSize + 1, where }),
  ]);
  const [beyond] = past.splice(LIMITS.pageSize);
  const wanted = unfinished.filter((it) => where?.(peopleIn(it)) ?? true);
  return {
    tournaments: await named(store, [...wanted, ...past]),
    next: beyond && placeInPast(beyond.since, beyond.id),
  };
}

/** The unfinished ones, and those that have just ended. */
export async function currentTournaments(
  { store, clock }: Services,
  playerId: string,
): Promise<TournamentSummary[]> {
  const isCurrent = ({ status, since }: ListedTournament): boolean =>
    status !== 'finished' || since > clock() - CURRENT_FOR;
  return named(store, (await currentOf(store, playerId)).filter(isCurrent));
}

export async function pastTournaments(
  store: Store,
  playerId: string,
  reading: Reading,
): Promise<TournamentSummary[]> {
  return named(store, await pastOf(store, playerId, reading));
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
  const loaded = (await unfinishedOf(services.store, playerId)).map(({ id }) =>
    loadTournament(services, id).catch(nullIfDamaged),
  );
  return (await Promise.all(loaded)).flatMap((it) => (it ? gatheringOf(it) : []));
}
