import type { Context } from 'hono';
import type { Game } from '../../../shared/game/state';
import { serve } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services/services';
import { gameOf, present, serveGame } from '../games';
import { playerScoresFor } from './player-scores';
import { exportGames, recordWithNames } from './records';
import { makeWatchLink, revokeWatchLink, watchedGame, watchLinkOf } from './watch-links';

function watched(services: Services, c: Context): Promise<Game> {
  return watchedGame(services, c.req.header('Magpie-Watch'));
}

export const endpoints = [
  serveGame('GET /api/games/{id}/record', async (asked) =>
    recordWithNames(asked.services.store, await gameOf(asked)),
  ),
  serveGame('GET /api/games/{id}/watch-link', async (asked) =>
    watchLinkOf(asked.services, await gameOf(asked), asked.caller.playerId),
  ),
  serveGame('POST /api/games/{id}/watch-link', async (asked) =>
    makeWatchLink(asked.services, await gameOf(asked), asked.caller.playerId),
  ),
  serveGame('DELETE /api/games/{id}/watch-link', async (asked) =>
    revokeWatchLink(asked.services, await gameOf(asked), asked.caller.playerId),
  ),
  serve('GET /api/watch', async ({ services, c }) =>
    present(services, await watched(services, c), null),
  ),
  serve('GET /api/watch/record', async ({ services, c }) =>
    recordWithNames(services.store, await watched(services, c)),
  ),
  serve('GET /api/players/{id}/scores', ({ services, caller, params }) =>
    playerScoresFor(services, caller.playerId, params.id),
  ),
  serve('GET /api/me/data/games', ({ services, caller, query }) =>
    exportGames(services, caller.playerId, query.next),
  ),
];
