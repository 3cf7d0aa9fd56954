import type { CreateGameRequest } from '../../../shared/contract/games';
import { newBots } from '../../../shared/game/bot-ids';
import type { Create, GameCommand } from '../../../shared/game/commands';
import { optionsFault } from '../../../shared/game/rules';
import type { GameView } from '../../../shared/game/schemas';
import { guestsOf, leaversOf, seatOf, type Game } from '../../../shared/game/state';
import { range } from '../../../shared/kernel/lists';
import type { Person } from '../../../shared/kernel/person';
import type { Actor } from '../../platform/http/endpoint';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { PlayerOrder } from '../../platform/store/log';
import { companyOf, maySee, visibleTo } from './access';
import { checkAlbum } from './album';
import { checkMaySit, sortGuests } from './guests';
import { checkNotCancelled, invitedGameId } from './invitations';
import { GAME_SHELF } from './lists';
import { withRoomOnShelf } from './shelf';
import { commandGame, loadGame } from './stream';
import { present, readOutside } from './views';

/** A player's command to a game that they can see, and their view afterwards. */
export async function play(
  services: Services,
  loaded: Game | null,
  order: PlayerOrder<GameCommand>,
  own?: Person,
): Promise<GameView> {
  const game = await visibleTo(services, loaded, order.by);
  // Names are read beside the write. Only while a game waits can the command change whose are needed.
  const [after, outside] = await Promise.all([
    commandGame(services, game.setup.id, order, game),
    game.status === 'waiting' ? undefined : readOutside(services, game, order.by, own),
  ]);
  return present(services, after, order.by, outside);
}

export async function createGame(
  services: Services,
  caller: Actor,
  request: CreateGameRequest,
): Promise<GameView> {
  const maker = caller.playerId;
  const id = derivedId('game', maker, request.commandId.toLowerCase());
  const made =
    (await loadGame(services, id)) ??
    (await withRoomOnShelf(GAME_SHELF, services, maker, id, async () =>
      commandGame(services, id, {
        by: maker,
        commandId: request.commandId,
        command: await seatingFor(services, id, caller, request),
      }),
    ));
  // Sent again, it must not show the game to a helper who has since been dismissed.
  return present(services, await visibleTo(services, made, maker), maker);
}

async function seatingFor(
  services: Services,
  id: string,
  caller: Actor,
  request: CreateGameRequest,
): Promise<Create> {
  const maker = caller.playerId;
  const { commandId, bots = [], players = [], makerPlays = true, ...options } = request;
  const fault = optionsFault(options);
  if (fault) throw new Refusal(fault);
  const { relatives, invited } = await sortGuests(services, caller, players);
  await checkAlbum(services, options, [maker, ...players.map(({ playerId }) => playerId)]);
  // Help goes with a seat, and these have none yet. It can be given once they sit.
  if (invited.some(({ recall = 'standard' }) => recall !== 'standard'))
    throw new Refusal('no-such-seat');

  const first = [...(makerPlays ? [{ playerId: maker, recall: undefined }] : []), ...relatives];
  const free = options.seats - first.length - bots.length;
  if (free < invited.length || bots.length === options.seats)
    throw new Refusal('too-many-for-seats');
  return {
    type: 'create',
    id,
    options,
    seated: [
      ...first.map(({ playerId }) => playerId),
      ...range(free).map(() => null),
      ...newBots(bots),
    ],
    recall: first.map(({ recall }) => recall ?? 'standard'),
    invited: invited.map(({ playerId }) => playerId),
  };
}

export async function joinGame(
  services: Services,
  game: Game | null,
  caller: Actor,
  request: { commandId: string; invite?: string },
): Promise<GameView> {
  const by = caller.playerId;
  if (!game) throw new Refusal('no-such-game');
  const holdsInvite = invitedGameId(services.keys, request.invite ?? '') === game.setup.id;
  const needsNone =
    guestsOf(game).includes(by) || (game.setup.maker === by && (await maySee(services, game, by)));
  if (!holdsInvite && !needsNone) throw new Refusal('invitation-invalid');
  if (seatOf(game, by) === null && !leaversOf(game).includes(by)) checkNotCancelled(game);
  const isNew = game.status === 'waiting' && seatOf(game, by) === null;
  if (isNew) await checkMaySit(services, caller, companyOf(services, game), game.setup.options);
  const join = (): Promise<Game> =>
    commandGame(
      services,
      game.setup.id,
      { by, commandId: request.commandId, command: { type: 'join' } },
      game,
    );
  const after = await (isNew
    ? withRoomOnShelf(GAME_SHELF, services, by, game.setup.id, join)
    : join());
  // A join sent again after its player has left succeeds, and must not open the game to them.
  return present(services, await visibleTo(services, after, by), by);
}

/** It answers no view, since the game is no longer the player's to see. */
export async function leaveGame(
  services: Services,
  loaded: Game | null,
  by: string,
  commandId: string,
): Promise<void> {
  const game =
    loaded && leaversOf(loaded).includes(by) ? loaded : await visibleTo(services, loaded, by);
  await commandGame(services, game.setup.id, { by, commandId, command: { type: 'leave' } }, game);
}
