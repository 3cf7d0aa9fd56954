import type { ContestKind } from '../../../shared/contest/contest';
import type { Summary } from '../../../shared/contest/summary';
import { sitterOf } from '../../../shared/contest/view';
import type { GameList, GameListQuery, GameSummary } from '../../../shared/contract/games';
import { outcomeOf } from '../../../shared/game/outcome';
import { sittersOf } from '../../../shared/game/seats';
import { LIMITS } from '../../../shared/kernel/limits';
import type { Services } from '../../platform/services/services';
import type { Store } from '../../platform/store/store';
import { getPlayers } from '../players';
import { maySee } from './access';
import { pastOf, placeInPast, tagsOf, unfinishedOf } from './rows';
import { findContest } from './streams';

const OPEN = 'open.';
const PAST = 'past.';

/** A page of a player's games or duels: those that wait for them, the other unfinished ones, then the past. */
export async function pageOf(
  services: Services,
  kind: ContestKind,
  playerId: string,
  query: GameListQuery,
  mostPast: number = LIMITS.pageSize,
): Promise<GameList> {
  const page: Summary[] = [];
  let next: string | undefined;
  let past = 0;
  for await (const [summary, cursor] of listedFrom(
    services.store,
    kind,
    playerId,
    query,
    mostPast,
  )) {
    if (!(await isListed(services, summary, playerId, query))) continue;
    if (
      page.length === Math.max(LIMITS.pageSize, mostPast) ||
      (cursor.startsWith(PAST) && past++ === mostPast)
    ) {
      next = cursor;
      break;
    }
    page.push(summary);
  }
  return { games: await withNames(services.store, page), next };
}

async function* listedFrom(
  store: Store,
  kind: ContestKind,
  playerId: string,
  query: GameListQuery,
  mostPast: number,
): AsyncGenerator<[Summary, cursor: string]> {
  const { next = `${OPEN}0`, status } = query;
  if (status !== 'finished' && next.startsWith(OPEN))
    for (const [index, summary] of (await unfinishedOf(store, playerId, [kind])).entries())
      if (index >= Number(next.slice(OPEN.length))) yield [summary, OPEN + index];
  if (status === 'unfinished') return;
  const from = next.startsWith(PAST) ? next.slice(PAST.length) : undefined;
  for await (const summary of pastOf(store, playerId, kind, {
    from,
    pageSize: mostPast + 1,
    where: isFiltered(query) ? (tags) => fits(tags, query) : undefined,
  }))
    yield [summary, PAST + placeInPast(summary.since, summary.id)];
}

export function isFiltered({ game, opponent, outcome }: GameListQuery): boolean {
  return Boolean(game ?? opponent ?? outcome);
}

function fits([ofGame, ofOutcome, ...sitters]: readonly string[], query: GameListQuery): boolean {
  const { game = ofGame, outcome = ofOutcome, opponent } = query;
  const hasOpponent =
    !opponent || sitters.some((it) => it === opponent || it.startsWith(`${opponent}:`));
  return game === ofGame && outcome === ofOutcome && hasOpponent;
}

/** Whether it fits the filters, and is still the player's to see: one that they only set up may not be. */
async function isListed(
  services: Services,
  summary: Summary,
  playerId: string,
  query: GameListQuery,
): Promise<boolean> {
  const { kind, id, you, invited } = summary;
  if (!fits(tagsOf(summary), query)) return false;
  const contest = you === null && !invited ? await findContest(services, kind, id) : null;
  return !contest || maySee(services, contest, playerId);
}

export async function withNames(
  store: Store,
  summaries: readonly Summary[],
): Promise<GameSummary[]> {
  const leaversIn = ({ news }: Summary): readonly string[] | undefined =>
    news.find(({ type }) => type === 'declined')?.who;
  const people = await getPlayers(
    store,
    summaries.flatMap((it) => [...sittersOf(it), ...(leaversIn(it) ?? [])]),
  );
  return summaries.map((summary) => ({
    ...summary,
    outcome: outcomeOf(summary.you, summary.seats.length, summary.winners),
    seats: summary.seats.map(({ playerId, roundsWon }) => ({
      ...sitterOf(playerId, people),
      roundsWon,
    })),
    left: leaversIn(summary)?.map((playerId) => sitterOf(playerId, people)),
  }));
}
