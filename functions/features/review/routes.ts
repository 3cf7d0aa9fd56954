import { CONTEST_KINDS } from '../../../shared/contest/contest';
import { serve } from '../../platform/http/endpoint';
import { contestOf, serveContest, serveDuel, serveGame, toView } from '../contests';
import { playerScoresFor } from './player-scores';
import { exportGames, recordWithNames, reviewOfDuel } from './records';
import { makeWatchLink, revokeWatchLink, watched, watchLinkOf } from './watch-links';

export const endpoints = [
  serveGame('GET /api/games/{id}/record', async (asked) =>
    recordWithNames(asked.services.store, await contestOf(asked)),
  ),
  serveDuel('GET /api/duels/{id}/review', async (asked) =>
    reviewOfDuel(asked.services, await contestOf(asked), asked.caller.playerId),
  ),

  ...CONTEST_KINDS.flatMap((kind) =>
    (
      [
        ['GET', watchLinkOf],
        ['POST', makeWatchLink],
        ['DELETE', revokeWatchLink],
      ] as const
    ).map(([method, work]) =>
      serveContest(kind)(`${method} /api/${kind}s/{id}/watch-link`, async (asked) =>
        work(asked.services, await contestOf(asked), asked.caller.playerId),
      ),
    ),
  ),

  serve('GET /api/watch/duel', async ({ services, c }) =>
    reviewOfDuel(services, await watched(services, 'duel', c), null),
  ),

  serve('GET /api/watch', async ({ services, c }) =>
    toView(services, await watched(services, 'game', c), null),
  ),
  serve('GET /api/watch/record', async ({ services, c }) =>
    recordWithNames(services.store, await watched(services, 'game', c)),
  ),
  serve('GET /api/players/{id}/scores', ({ services, caller, params }) =>
    playerScoresFor(services, caller.playerId, params.id),
  ),
  serve('GET /api/me/data/games', ({ services, caller, query }) =>
    exportGames(services, caller.playerId, query.next),
  ),
];
