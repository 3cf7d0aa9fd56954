// A player's lists of contests, as they are stored: the unfinished by id, and the past by when they ended.
import { CONTEST_KINDS, type Contest, type ContestKind } from '../../../shared/contest/contest';
import { byUrgency, summaryOf, type Summary } from '../../../shared/contest/summary';
import { outcomeOf } from '../../../shared/game/outcome';
import { hasStarted, sittersOf } from '../../../shared/game/seats';
import { LIMITS } from '../../../shared/kernel/limits';
import { MINUTE } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { withRoom, type Capacity } from '../../platform/store/capacity';
import { setTimer, wake } from '../../platform/store/due';
import { putRow } from '../../platform/store/rollup';
import type { Item, Key, Store } from '../../platform/store/store';
import { newestRows, taggedList, type Reading, type TaggedList } from '../../platform/store/tagged';
import { together } from '../../platform/together';
import { playerStream } from '../players';
import { knownKey, metIds } from '../reach';
import { contestStream, findContest, logsOf } from './streams';
import { contestStopped } from './topics';

interface Row extends Item {
  version: number;
  /** Version 1.0 stored no `news`, and no `kind` for a game. */
  summary: Omit<Summary, 'kind' | 'news'> & Partial<Summary>;
}

const PREFIXES: Record<ContestKind, string> = { game: '', duel: 'duels.' };

export function openKey(kind: ContestKind, playerId: string, id: string): Key {
  return { pk: playerStream(playerId), sk: `${PREFIXES[kind]}open.${id}` };
}

/** It sorts by time, and is where a page of the past begins. */
export function placeInPast(endedAt: number, id: string): string {
  return `${String(endedAt).padStart(14, '0')}.${id}`;
}

function summaryIn({ summary }: Row): Summary {
  const { kind = 'game', seats, winners, ending } = summary;
  const who = winners.flatMap((seat) => seats[seat]?.playerId ?? []);
  return { news: ending ? [{ type: 'ended', who, why: ending }] : [], ...summary, kind };
}

export async function unfinishedOf(
  store: Store,
  playerId: string,
  kinds: readonly ContestKind[] = CONTEST_KINDS,
): Promise<Summary[]> {
  const lists = kinds.map((kind) =>
    store.all<Row>(playerStream(playerId), openKey(kind, playerId, '').sk),
  );
  return (await Promise.all(lists)).flat().map(summaryIn).sort(byUrgency);
}

/** What a list can be filtered by: the game, the outcome, and then those who sat in it. */
export function tagsOf(summary: Row['summary']): string[] {
  const { options, you, seats, winners } = summary;
  const outcome = outcomeOf(you, seats.length, winners);
  // One that was played alone, or by others, did have a winner.
  const isUntold = outcome === 'none' && winners.length > 0;
  return [options.game, isUntold ? '' : outcome, ...sittersOf(summary)];
}

function pastList(kind: ContestKind): TaggedList<Row> {
  return taggedList(`${PREFIXES[kind]}past.`, ({ summary }) => tagsOf(summary));
}

/** Newest first. */
export async function* pastOf(
  store: Store,
  playerId: string,
  kind: ContestKind,
  reading?: Reading,
): AsyncGenerator<Summary> {
  for await (const row of newestRows(store, pastList(kind), playerStream(playerId), reading))
    yield summaryIn(row);
}

/** The unfinished ones first, so that one which ends meanwhile is not missed. */
export async function* everyContestOf(store: Store, playerId: string): AsyncGenerator<Summary> {
  yield* await unfinishedOf(store, playerId);
  for (const kind of CONTEST_KINDS) yield* pastOf(store, playerId, kind);
}

/** Has the worker look at those of a player's unfinished contests that are `wanted`. */
export async function wakeContests(
  { store, clock }: Services,
  playerId: string,
  wanted: (summary: Summary) => boolean = () => true,
): Promise<void> {
  for (const { kind, id } of (await unfinishedOf(store, playerId)).filter(wanted))
    await wake(store, logsOf(kind).streamOf(id), clock());
}

/** Runs `add`, by which a player comes into the contest with this id, if they have room for one more. */
export function withRoomInList<Result>(
  services: Services,
  kind: ContestKind,
  playerId: string,
  id: string,
  add: () => Promise<Result>,
): Promise<Result> {
  const capacity: Capacity = {
    name: openKey(kind, playerId, playerId).sk,
    most: LIMITS.unfinishedGames,
    refusal: 'too-many-games',
    lags: true,
    entries: () => unfinishedOf(services.store, playerId, [kind]),
  };
  return withRoom(services, capacity, { id }, add);
}

/** `living` holds those of its members who are not deleted. One that never started leaves no trace. */
export async function updateLists(
  services: Services,
  contest: Contest,
  living: ReadonlySet<string>,
): Promise<void> {
  const { store } = services;
  const {
    kind,
    setup: { id },
    end,
    latest: { version },
  } = contest;
  const listed = [...living].map(async (playerId) => {
    const [open, summary] = [openKey(kind, playerId, id), summaryOf(contest, playerId)];
    if (!end) return putOpenRow(services, { ...open, version, summary }, contestStream(contest));
    const past = pastList(kind);
    const row = {
      ...open,
      sk: past.prefix + placeInPast(end.at, id),
      version: end.version,
      summary,
    };
    if (hasStarted(contest)) await putRow<Row>(store, past, row);
    await store.remove(open);
  });
  // One who left may have come back since this run read the log.
  const unlisted = contest.left.map((playerId) =>
    store.change<Row>(openKey(kind, playerId, id), (old) =>
      old && old.version > version ? old : null,
    ),
  );
  await together([...listed, ...unlisted]);
}

async function putOpenRow({ store, clock }: Services, row: Row, stream: string): Promise<void> {
  if (await store.change<Row>(row, (old) => (old && old.version <= row.version ? row : old)))
    return;
  // A slow run could make again the row of a contest that has since ended. This timer would remove it.
  const lookAgain = clock() + MINUTE;
  await setTimer(store, stream, lookAgain);
  await store.putNew(row);
  if (clock() >= lookAgain) await wake(store, stream, clock());
}

/** A damaged contest can never end, so nothing else would take it off the list. Answers whether it did. */
export async function unlistIfDamaged(
  services: Services,
  kind: ContestKind,
  id: string,
  playerId: string,
): Promise<boolean> {
  const row = await services.store.get<Row>(openKey(kind, playerId, id));
  if (!row || (await findContest(services, kind, id))) return false;
  await contestStopped.tell(services, row.summary);
  await services.store.remove(row);
  return true;
}

/** Version 1.0 counts one who only set a game up as having played with its players, and keeps another index of each list. */
export async function upgradeLists({ store }: Services, playerId: string): Promise<void> {
  const strangers = new Set(await metIds(store, playerId));
  for await (const summary of everyContestOf(store, playerId))
    if (summary.you !== null) for (const id of sittersOf(summary)) strangers.delete(id);
  const indexes = Object.values(PREFIXES).map((prefix) => ({
    pk: playerStream(playerId),
    sk: `rollup#${prefix}past.`,
  }));
  await together(
    [...indexes, ...[...strangers].map((id) => knownKey(playerId, id))].map((key) =>
      store.remove(key),
    ),
  );
}

/** The contests in which a player has a turn to take, or an invitation to answer. */
export async function waitingFor(store: Store, playerId: string): Promise<Summary[]> {
  return (await unfinishedOf(store, playerId)).filter((it) => it.yourTurn || it.invited);
}
