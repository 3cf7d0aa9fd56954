import { CONTEST_KINDS, type ContestKind } from '../../../shared/contest/contest';
import type { HistoryItem } from '../../../shared/contract/home';
import type { AnswerOf, QueryOf } from '../../../shared/contract/routes';
import { LIMITS } from '../../../shared/kernel/limits';
import type { Services } from '../../platform/services/services';
import { isFiltered, pageOf, placeInPast } from '../contests';
import { pastDailies } from '../daily';
import { pastTournaments } from '../tournaments';

/** All that a player has finished, newest first. Each kind has a list of its own, so a page of each is read and the newest are kept. */
export async function historyOfPlayer(
  services: Services,
  playerId: string,
  query: QueryOf<'GET /api/me/history'>,
): Promise<AnswerOf<'GET /api/me/history'>> {
  const { store } = services;
  const { next: from = '~', ...filters } = query;
  const placeOfItem = ({ endedAt, id }: HistoryItem): string => placeInPast(endedAt, id);

  async function contests(kind: ContestKind): Promise<HistoryItem[]> {
    const { games } = await pageOf(
      services,
      kind,
      playerId,
      { ...filters, status: 'finished', next: `past.${from}` },
      LIMITS.pageSize + 1,
    );
    return games.map((summary) => ({ id: summary.id, kind, endedAt: summary.since, summary }));
  }
  async function dailies(): Promise<HistoryItem[]> {
    const items: HistoryItem[] = [];
    for await (const item of pastDailies(store, playerId, from))
      if (items.push(item) > LIMITS.pageSize) break;
    return items;
  }
  async function tournaments(): Promise<HistoryItem[]> {
    const finished = await pastTournaments(store, playerId, {
      from,
      pageSize: LIMITS.pageSize + 1,
    });
    return finished.map((summary) => ({
      id: summary.id,
      kind: 'tournament',
      endedAt: summary.since,
      summary,
    }));
  }

  const lists = [
    ...CONTEST_KINDS.map(contests),
    ...(isFiltered(filters) ? [] : [dailies(), tournaments()]),
  ];
  const items = (await Promise.all(lists))
    .flat()
    .sort((a, b) => (placeOfItem(a) < placeOfItem(b) ? 1 : -1));
  const beyond = items[LIMITS.pageSize];
  return { items: items.slice(0, LIMITS.pageSize), next: beyond && placeOfItem(beyond) };
}
