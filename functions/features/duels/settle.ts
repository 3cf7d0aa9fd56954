import type { DuelCommand } from '../../../shared/duel/decide';
import { DUEL_SEATS, rivalOf, runClocks, runUnderWay, type Duel } from '../../../shared/duel/state';
import { botLevel } from '../../../shared/game/bot-ids';
import { hasStarted, historyOf } from '../../../shared/game/seats';
import { itemAt } from '../../../shared/kernel/lists';
import { nextRun, standingAfter, type Standing } from '../../../shared/par/par';
import type { Services } from '../../platform/services/services';
import type { Order } from '../../platform/store/log';
import { together } from '../../platform/together';
import { commandContest, contestWorker, findContest } from '../contests';
import { scoreDuel } from '../review';
import { newsOfRun } from './par';
import { countIfDue, recordRuns } from './runs';

export const duelWorker = contestWorker('duel', {
  catchUp: recordRuns,
  botOrder: (_, duel) => botsRun(duel),
  project: (services, duel, living) =>
    together(DUEL_SEATS.map((seat) => score(services, duel, seat, living))),
  followUp: (services, duel) =>
    together([closeStrayRuns(services, duel), countFirstRun(services, duel)]),
});

/** A bot, in a tournament, has no past but its runs in this duel. */
function botsRun(duel: Duel): Order<DuelCommand> | null {
  for (const { seat } of runClocks(duel)) {
    const { playerId } = itemAt(duel.seats, seat);
    if (!playerId || !botLevel(playerId) || runUnderWay(duel, seat)) continue;
    const standing = duel.runs.reduce<Standing | null>(
      (before, { size, score, ...run }) =>
        run.seat === seat && score !== null ? standingAfter(before, { size, score }) : before,
      null,
    );
    return {
      by: playerId,
      command: { type: 'beginRun', next: nextRun(duel.setup.options.game, standing, false) },
    };
  }
  return null;
}

async function score(
  services: Services,
  duel: Duel,
  seat: number,
  living: ReadonlySet<string>,
): Promise<void> {
  const { setup, end } = duel;
  const idAt = (at: number): string => itemAt(duel.seats, at).playerId ?? '';
  if (!end || !hasStarted(duel) || !living.has(idAt(seat))) return;
  const own = duel.runs.filter((run) => run.seat === seat && run.score !== null);
  const runs = await Promise.all(own.map(({ gameId }) => findContest(services, 'game', gameId)));
  const result = {
    id: setup.id,
    game: setup.options.game,
    at: end.at,
    opponents: [idAt(rivalOf(seat))],
    winners: end.winners.map(idAt),
  };
  await scoreDuel(
    services.store,
    idAt(seat),
    result,
    runs.filter((run) => run !== null),
  );
}

/** Ends the games of runs that came too late, or that the duel's own end has cut off. */
async function closeStrayRuns(services: Services, { runs }: Duel): Promise<void> {
  for (const { gameId } of runs.filter(({ isOver, score }) => isOver && score === null)) {
    const game = await findContest(services, 'game', gameId);
    if (game?.status === 'playing')
      await commandContest(services, game, { command: { type: 'callOff' } });
  }
}

/** One that was played before the opponent came counts from then. */
async function countFirstRun(services: Services, duel: Duel): Promise<void> {
  const links = historyOf(duel);
  const start = links.findIndex(({ event }) => event.type === 'started');
  for (const { event } of links.slice(0, Math.max(start, 0))) {
    if (
      event.type !== 'runEnded' ||
      (await newsOfRun(services.store, duel.seats[event.seat]?.playerId ?? '', event.gameId))
    )
      continue;
    const run = await findContest(services, 'game', event.gameId);
    if (run) await countIfDue(services, run, duel);
  }
}
