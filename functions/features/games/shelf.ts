import type { GameList, GameListQuery, GameSummary } from '../../../shared/contract/games';
import type { Stamp } from '../../../shared/kernel/decision';
import { LIMITS } from '../../../shared/kernel/limits';
import { MINUTE } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { withRoom, type Capacity } from '../../platform/store/capacity';
import { setTimer, wake } from '../../platform/store/due';
import { putRow, sumOfRows } from '../../platform/store/rollup';
import type { Item, Key, Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { getPlayers, playerStream, sitterOf } from '../players';
import { admits, type Company } from './access';
import { isWanted, outcomeIn, rangeWanted, reachOfFacets } from './facets';

// A player's list of games, and their list of duels, work alike.

/** A game in one player's list. It holds ids, and gets its names when it is read. */
export interface GameRow extends Item {
  version: number;
  summary: Omit<GameSummary, 'seats'> & { seats: { playerId: string | null; roundsWon: number }[] };
}

export interface Shelf {
  /** What its rows' keys begin with. */
  prefix: string;
  streamOf: (id: string) => string;
  /** Null if its log is damaged. */
  companyAt: (services: Services, id: string) => Promise<Company | null>;
}

/** What one game or duel puts on its members' shelves. */
export interface Listing {
  id: string;
  version: number;
  /** By player. */
  summaries: ReadonlyMap<string, GameRow['summary']>;
  leavers: readonly string[];
  /** One that never started leaves no trace. */
  end: (Stamp & { hasStarted: boolean }) | null;
}

const OPEN = 'open.';

const PAST = 'past.';

export function openKey({ prefix }: Shelf, playerId: string, id: string): Key {
  return { pk: playerStream(playerId), sk: `${prefix}${OPEN}${id}` };
}

export function unfinishedOn(
  { prefix }: Shelf,
  store: Store,
  playerId: string,
): Promise<GameRow[]> {
  return store.all<GameRow>(playerStream(playerId), prefix + OPEN);
}

/** The unfinished ones first, so that one which ends meanwhile is not missed. */
export async function* everyRowOn(
  shelf: Shelf,
  store: Store,
  playerId: string,
): AsyncGenerator<GameRow> {
  yield* await unfinishedOn(shelf, store, playerId);
  yield* store.query<GameRow>(playerStream(playerId), shelf.prefix + PAST);
}

/** Has the worker look at those of a player's unfinished ones that are `wanted`. */
export async function wakeShelf(
  shelf: Shelf,
  { store, clock }: Services,
  playerId: string,
  wanted: (summary: GameRow['summary']) => boolean = () => true,
): Promise<void> {
  for (const { summary } of await unfinishedOn(shelf, store, playerId))
    if (wanted(summary)) await wake(store, shelf.streamOf(summary.id), clock());
}

export function isWaiting({ status }: Pick<GameSummary, 'status'>): boolean {
  return status === 'waiting';
}

/** Whether a player's time away stops its clock. A tournament rations that, and passes it on itself. */
export function keepsOwnTime({
  options,
  tournamentId,
}: Pick<GameSummary, 'options' | 'tournamentId'>): boolean {
  return options.turnHours !== null && !tournamentId;
}

/** Runs `add`, by which a player comes into the game or duel with this id, if they have room for one more. */
export function withRoomOnShelf<Result>(
  shelf: Shelf,
  services: Services,
  playerId: string,
  id: string,
  add: () => Promise<Result>,
): Promise<Result> {
  const capacity: Capacity = {
    name: `${shelf.prefix}${OPEN}${playerId}`,
    most: LIMITS.unfinishedGames,
    refusal: 'too-many-games',
    lags: true,
    entries: async () =>
      (await unfinishedOn(shelf, services.store, playerId)).map(({ summary }) => summary),
  };
  return withRoom(services, capacity, { id }, add);
}

export async function shelve(
  shelf: Shelf,
  services: Services,
  { id, version, summaries, leavers, end }: Listing,
): Promise<void> {
  const { store } = services;
  const listed = [...summaries].map(async ([playerId, summary]) => {
    const open = openKey(shelf, playerId, id);
    if (!end) return putOpenRow(services, { ...open, version, summary }, shelf.streamOf(id));
    const sk = `${shelf.prefix}${PAST}${String(end.at).padStart(14, '0')}.${id}`;
    const row: GameRow = { pk: open.pk, sk, version: end.version, summary };
    if (end.hasStarted) await putRow(store, reachOfFacets(shelf.prefix + PAST), row);
    await store.remove(open);
  });
  // One who left may have come back since this run read the log.
  const unlisted = leavers.map((playerId) =>
    store.change<GameRow>(openKey(shelf, playerId, id), (old) =>
      old && old.version > version ? old : null,
    ),
  );
  await together([...listed, ...unlisted]);
}

async function putOpenRow({ store, clock }: Services, row: GameRow, stream: string): Promise<void> {
  if (await store.change<GameRow>(row, (old) => (old && old.version <= row.version ? row : old)))
    return;
  // A slow run could make again the row of a game that has since ended. This timer would remove it.
  const lookAgain = clock() + MINUTE;
  await setTimer(store, stream, lookAgain);
  await store.putNew(row);
  if (clock() >= lookAgain) await wake(store, stream, clock());
}

/** A page of a player's games: those that wait for them, the other unfinished ones, then the past. */
export async function pageOf(
  shelf: Shelf,
  services: Services,
  playerId: string,
  query: GameListQuery,
  mostPast: number = LIMITS.pageSize,
): Promise<GameList> {
  const { store } = services;
  const rows: GameRow[] = [];
  let next: string | undefined;
  let past = 0;
  for await (const { row, cursor } of rowsFrom(shelf, store, playerId, query, mostPast)) {
    const { id, you, invited } = row.summary;
    // One that the player only set up may have passed out of their sight.
    const company = you === null && !invited && (await shelf.companyAt(services, id));
    if (company && !(await admits(store, company, playerId))) continue;
    if (rows.length === LIMITS.pageSize || (cursor.startsWith(PAST) && past++ === mostPast)) {
      next = cursor;
      break;
    }
    rows.push(row);
  }

  const people = await getPlayers(
    store,
    rows.flatMap((row) => row.summary.seats.map((seat) => seat.playerId)),
  );
  const games = rows.map(({ summary }) => ({
    ...summary,
    outcome: outcomeIn(summary),
    seats: summary.seats.map(({ playerId, roundsWon }) => ({
      ...sitterOf(playerId, people),
      roundsWon,
    })),
  }));
  return { games, next };
}

async function* rowsFrom(
  shelf: Shelf,
  store: Store,
  playerId: string,
  query: GameListQuery,
  mostPast: number,
): AsyncGenerator<{ row: GameRow; cursor: string }> {
  const { next = `${OPEN}0`, status, game, opponent, outcome } = query;
  const wanted = ({ summary }: GameRow): boolean => isWanted(summary, query);

  if (status !== 'finished' && next.startsWith(OPEN)) {
    const open = (await unfinishedOn(shelf, store, playerId))
      .filter(wanted)
      .sort((a, b) => byUrgency(a.summary, b.summary));
    const all = open.map((row, index) => ({ row, cursor: `${OPEN}${index}` }));
    yield* all.slice(Number(next.slice(OPEN.length)));
  }
  if (status === 'unfinished') return;
  const [pk, past] = [playerStream(playerId), shelf.prefix + PAST];
  const range =
    game || opponent || outcome
      ? rangeWanted(await sumOfRows(store, reachOfFacets(past), pk), query)
      : { from: past, to: `${past}~` };
  const cursor = next.startsWith(PAST) ? shelf.prefix + next : `${past}~`;
  if (!range || cursor < range.from) return;

  const to = cursor < range.to ? cursor : range.to;
  const newestFirst = { ...range, to, reverse: true, pageSize: mostPast + 1 };
  for await (const row of store.query<GameRow>(pk, past, newestFirst)) {
    if (wanted(row)) yield { row, cursor: row.sk.slice(shelf.prefix.length) };
  }
}

export function byUrgency(a: Omit<GameSummary, 'seats'>, b: Omit<GameSummary, 'seats'>): number {
  const rank = (it: typeof a): number => (it.yourTurn ? 0 : it.invited || it.isAskedToEnd ? 1 : 2);
  // The turn that has waited longest comes first; of the other games, the liveliest.
  return rank(a) - rank(b) || (a.yourTurn ? a.since - b.since : b.since - a.since);
}
