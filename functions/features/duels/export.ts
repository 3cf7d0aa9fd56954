import type { AnswerOf } from '../../../shared/contract/routes';
import { LIMITS } from '../../../shared/kernel/limits';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import { loadDuel, loadGame, pageOf, toView } from '../contests';
import { boardOf, notesOn } from '../notes';
import { playerStream } from '../players';
import { recordWithNames } from '../review';
import { RUN, type RunRow } from './run-rows';

export async function exportDuels(
  services: Services,
  playerId: string,
  next?: string,
): Promise<AnswerOf<'GET /api/me/data/duels'>> {
  const page = await pageOf(services, 'duel', playerId, { next });
  const duels = page.games.map(async ({ id }) => {
    const duel = await loadDuel(services, id).catch(nullIfDamaged);
    if (!duel) return [];
    // A download holds no way in.
    const { invite, ...view } = await toView(services, duel, playerId);
    return { ...view, ...(await notesOn(services, boardOf(duel, playerId))) };
  });
  return { duels: (await Promise.all(duels)).flat(), next: page.next };
}

export async function exportRuns(
  services: Services,
  playerId: string,
  next = '',
): Promise<AnswerOf<'GET /api/me/data/runs'>> {
  const { store } = services;
  const rows: RunRow[] = [];
  const range = { from: RUN + next, pageSize: LIMITS.pageSize + 1 };
  for await (const row of store.query<RunRow>(playerStream(playerId), RUN, range))
    if (rows.push(row) > LIMITS.pageSize) break;
  const runs = rows.slice(0, LIMITS.pageSize).map(async ({ gameId: id, kind, par, score }) => {
    const game = await loadGame(services, id).catch(nullIfDamaged);
    return { id, kind, par, score, record: game && (await recordWithNames(store, game)) };
  });
  return { runs: await Promise.all(runs), next: rows[LIMITS.pageSize]?.sk.slice(RUN.length) };
}
