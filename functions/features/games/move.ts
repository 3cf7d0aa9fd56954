// A move names the version that it follows. If this process remembers that version, the log need not be
// read: the move's write succeeds only if nothing has come since.
import type { BodyOf } from '../../../shared/contract/routes';
import { knowsRules } from '../../../shared/game/rules';
import type { GameView } from '../../../shared/game/schemas';
import type { Game } from '../../../shared/game/state';
import { serveWith, type Caller } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import {
  commandContest,
  GAME_LOGS,
  loadGame,
  recordIfOver,
  surroundingsOf,
  toView,
  visibleTo,
} from '../contests';

/** As `serveGame`, but the game may be out of date. Who sits in a game under way does not change. */
export const serveMove = serveWith(async (services, { id }) => {
  const game = GAME_LOGS.recall(services, id);
  const isAtHand = game?.status === 'playing' && knowsRules(game.setup.rulesVersion);
  return isAtHand ? game : loadGame(services, id);
});

type MoveRequest = BodyOf<'POST /api/games/{id}/moves'>;

/** Requests can overtake one another, so a move that did not wait for the flip before it brings that flip along. */
export async function move(
  services: Services,
  known: Game | null,
  caller: Caller,
  { after, ...request }: MoveRequest,
): Promise<GameView> {
  if (!known) throw new Refusal('no-such-game');
  if (!after) return makeMove(services, known, caller, request);
  const { id } = known.setup;
  const { expectedVersion } = request;
  const { commandId, position } = after;
  const flip = { commandId, expectedVersion, move: { type: 'flip', position } } as const;
  if (!GAME_LOGS.hasRun(services, id, { by: caller.playerId, commandId }))
    await makeMove(services, known, caller, flip);
  const next = { ...request, expectedVersion: expectedVersion + 1 };
  return makeMove(services, GAME_LOGS.recall(services, id) ?? known, caller, next);
}

async function makeMove(
  services: Services,
  known: Game,
  caller: Caller,
  { move: command, commandId, expectedVersion }: MoveRequest,
): Promise<GameView> {
  const by = caller.playerId;

  async function playIn(loaded: Game | null): Promise<GameView> {
    const game = await visibleTo(services, 'game', loaded, by);
    // Names are read beside the write.
    const [after, around] = await Promise.all([
      commandContest(services, game, { command, by, commandId, expectedVersion }),
      surroundingsOf(services, game, by, caller.profile),
    ]);
    await recordIfOver(services, after);
    return toView(services, after, by, after.end ? undefined : around);
  }

  if (known.latest.version !== expectedVersion)
    return playIn(await loadGame(services, known.setup.id));
  return playIn(known).catch(async (error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    // The reason that is given must be true of the game as it is now.
    const game = await loadGame(services, known.setup.id);
    if (game?.latest.version === expectedVersion) throw error;
    return playIn(game);
  });
}
