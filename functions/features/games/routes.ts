import type { GameCommand } from '../../../shared/game/commands';
import type { GameView } from '../../../shared/game/schemas';
import { serve } from '../../platform/http/endpoint';
import { ignoreUnwritable } from '../../platform/store/faults';
import { gameOf, serveGame, type InGame } from './access';
import { unlistIfDamaged } from './damaged';
import { knownPeople } from './guests';
import { describeInvitation } from './invitations';
import { GAME_SHELF } from './lists';
import { move, serveMove } from './move';
import { createGame, joinGame, leaveGame, play } from './play';
import { rematch } from './rematch';
import { pageOf } from './shelf';
import { hasCompany, markHere, present, readOutside } from './views';

function give(
  { services, loaded, caller, body }: InGame & { body: { commandId: string } },
  command: GameCommand,
): Promise<GameView> {
  return play(services, loaded, { command, by: caller.playerId, commandId: body.commandId });
}

export const endpoints = [
  serve('POST /api/games', ({ services, caller, body }) => createGame(services, caller, body)),
  serve('GET /api/me/games', ({ services, caller, query }) =>
    pageOf(GAME_SHELF, services, caller.playerId, query),
  ),
  serve('DELETE /api/me/games/{id}', async ({ services, caller, params }) => ({
    removed: await unlistIfDamaged(services, params.id, caller.playerId),
  })),
  serve('GET /api/me/people', async ({ services, caller }) => ({
    people: await knownPeople(services, caller.playerId),
  })),
  serve('POST /api/invitations/game', ({ services, body }) =>
    describeInvitation(services, body.token),
  ),
  serveGame('GET /api/games/{id}', async (asked) => {
    const { services, caller, c } = asked;
    const game = await gameOf(asked);
    // It rides on a poll, which saves a request.
    if (c.req.header('Magpie-Here') && hasCompany(game, caller.playerId))
      await markHere(services, game, caller.playerId).catch(ignoreUnwritable);
    const outside = await readOutside(services, game, caller.playerId, caller.profile);
    return present(services, game, caller.playerId, outside);
  }),
  serveGame('POST /api/games/{id}/join', ({ services, caller, loaded, body }) =>
    joinGame(services, loaded, caller, body),
  ),
  serveMove('POST /api/games/{id}/moves', move),
  serveGame('POST /api/games/{id}/recall', (asked) =>
    give(asked, { type: 'setRecall', seat: asked.body.seat, recall: asked.body.recall }),
  ),
  serveGame('POST /api/games/{id}/resign', (asked) =>
    give(asked, { type: 'resign', cause: 'choice' }),
  ),
  serveGame('POST /api/games/{id}/end', (asked) =>
    give(asked, { type: asked.body.agree ? 'offerEnd' : 'declineEnd' }),
  ),
  serveGame('POST /api/games/{id}/cancel', (asked) => give(asked, { type: 'cancel' })),
  serveGame('POST /api/games/{id}/leave', ({ services, caller, loaded, body }) =>
    leaveGame(services, loaded, caller.playerId, body.commandId),
  ),
  serveGame('POST /api/games/{id}/rematch', ({ services, caller, loaded, body }) =>
    rematch(services, loaded, caller, body.commandId),
  ),
  serveGame('POST /api/games/{id}/here', async (asked) =>
    markHere(asked.services, await gameOf(asked), asked.caller.playerId),
  ),
];
