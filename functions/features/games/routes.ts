import { isMagpiesTurn } from '../../../shared/bots/turn';
import { botLevel } from '../../../shared/game/bot-ids';
import type { Game } from '../../../shared/game/state';
import { serve } from '../../platform/http/endpoint';
import { wake } from '../../platform/store/due';
import { ignoreUnwritable } from '../../platform/store/faults';
import {
  contestOf,
  createContest,
  execute,
  gameStream,
  markHere,
  serveGame,
  surroundingsOf,
  toView,
} from '../contests';
import { gameCreation } from './create';
import { move, serveMove } from './move';

/** Whether a player sits where someone else might care to know that they have the table open. */
function hasOthers(game: Game, playerId: string): boolean {
  const others = game.seats.filter((seat) => seat.playerId !== playerId);
  return (
    !game.end &&
    others.length < game.seats.length &&
    others.some((seat) => botLevel(seat.playerId) === null)
  );
}

export const endpoints = [
  serve('POST /api/games', async ({ services, caller, body }) => {
    const game = await createContest(services, 'game', caller.playerId, body.commandId, (id) =>
      gameCreation(services, id, caller, body),
    );
    return toView(services, game, caller.playerId);
  }),

  serveGame('GET /api/games/{id}', async (asked) => {
    const {
      services,
      caller: { playerId, profile },
      c,
    } = asked;
    const game = await contestOf(asked);
    // It rides on a poll, which saves a request.
    if (c.req.header('Magpie-Here') && hasOthers(game, playerId))
      await markHere(services, game, playerId).catch(ignoreUnwritable);
    // Version 1.0 stored the Magpie's answer by itself, and a kill could leave it out.
    if (isMagpiesTurn(game))
      await wake(services.store, gameStream(game.setup.id), services.clock()).catch(
        ignoreUnwritable,
      );
    return toView(
      services,
      game,
      playerId,
      await surroundingsOf(services, game, playerId, profile),
    );
  }),

  serveMove('POST /api/games/{id}/moves', ({ services, loaded, caller, body }) =>
    move(services, loaded, caller, body),
  ),

  serveGame('POST /api/games/{id}/recall', async (asked) => {
    const { seat, recall } = asked.body;
    return toView(
      asked.services,
      await execute(asked, { type: 'setRecall', seat, recall }),
      asked.caller.playerId,
    );
  }),

  serveGame('POST /api/games/{id}/here', async (asked) =>
    markHere(asked.services, await contestOf(asked), asked.caller.playerId),
  ),
];
