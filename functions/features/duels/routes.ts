import { serve } from '../../platform/http/endpoint';
import { contestOf, createContest, serveDuel, serveGame, toView } from '../contests';
import { duelCreation } from './create';
import { exportDuels, exportRuns } from './export';
import { practise, takeUpRun } from './runs';
import { standingOf } from './standing';

export const endpoints = [
  serve('POST /api/duels', async ({ services, caller, body }) => {
    const duel = await createContest(services, 'duel', caller.playerId, body.commandId, (id) =>
      duelCreation(services, id, caller, body),
    );
    return toView(services, duel, caller.playerId);
  }),

  serveDuel('GET /api/duels/{id}', async (asked) =>
    toView(asked.services, await contestOf(asked), asked.caller.playerId),
  ),

  serveDuel('POST /api/duels/{id}/runs', async (asked) =>
    takeUpRun(asked.services, await contestOf(asked), asked.caller.playerId, asked.body.commandId),
  ),

  serve('POST /api/practice', ({ services, caller, body }) =>
    practise(services, caller.playerId, body),
  ),
  serveGame('GET /api/games/{id}/run', async (asked) =>
    standingOf(asked.services, await contestOf(asked), asked.caller.playerId),
  ),
  serve('GET /api/me/data/duels', ({ services, caller, query }) =>
    exportDuels(services, caller.playerId, query.next),
  ),
  serve('GET /api/me/data/runs', ({ services, caller, query }) =>
    exportRuns(services, caller.playerId, query.next),
  ),
];
