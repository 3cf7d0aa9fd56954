import { botLevel, isPerson } from '../../../shared/game/bot-ids';
import type { Create } from '../../../shared/game/commands';
import type { GameView } from '../../../shared/game/schemas';
import { seatOf, type Game } from '../../../shared/game/state';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import type { Actor } from '../../platform/http/endpoint';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { getPlayers } from '../players';
import { companyOf, visibleTo } from './access';
import { optionsAgain } from './album';
import { checkMayOfferRematch, checkMayTakeUp } from './guests';
import { GAME_SHELF } from './lists';
import { withRoomOnShelf } from './shelf';
import { commandGame, loadGame } from './stream';
import { present } from './views';

/** Offers a rematch or takes one up. Either way the caller is seated in it, and gets its view. */
export async function rematch(
  services: Services,
  loaded: Game | null,
  caller: Actor,
  commandId: string,
): Promise<GameView> {
  const by = caller.playerId;
  const old = await visibleTo(services, loaded, by);
  if (old.setup.run) throw new Refusal('not-in-a-run');
  if (seatOf(old, by) === null) throw new Refusal('not-a-player');
  if (old.status !== 'finished') throw new Refusal('not-over');
  if (!old.round) throw new Refusal('not-started');

  const gameId = await nextRematchId(services, old);
  const existing = await loadGame(services, gameId);
  if (!existing) await checkMayOfferRematch(services, caller, companyOf(services, old));
  else if (existing.status === 'waiting' && seatOf(existing, by) === null)
    await checkMayTakeUp(services, caller, companyOf(services, existing));
  const create = existing ? null : await rematchOf(services, old, gameId, by);
  // The offer comes first, as it tells a repeated command. If a kill leaves it with no game, the next tap makes that.
  const offered = await withRoomOnShelf(GAME_SHELF, services, by, gameId, () =>
    commandGame(services, old.setup.id, {
      by,
      commandId,
      command: { type: 'offerRematch', gameId },
    }),
  );
  const id = offered.rematch?.gameId ?? gameId;
  if (create && id === gameId) await commandGame(services, id, { by, command: create });
  return present(
    services,
    await commandGame(services, id, { by, commandId, command: { type: 'join' } }),
    by,
  );
}

/** The rematch that is on offer, unless there is none or it was cancelled. */
async function nextRematchId(services: Services, old: Game): Promise<string> {
  if (!old.rematch) return derivedId('rematch', old.setup.id);
  const { gameId } = old.rematch;
  const isCancelled = (await loadGame(services, gameId))?.end?.reason === 'cancelled';
  return isCancelled ? derivedId('rematch again', gameId) : gameId;
}

async function rematchOf(services: Services, old: Game, id: string, by: string): Promise<Create> {
  const { store } = services;
  const ids = old.seats.map((seat) => seat.playerId);
  const people = await getPlayers(store, ids);
  const sitsAtOnce = (playerId: string | null): boolean =>
    playerId === by || botLevel(playerId) !== null || isHelpedBy(people.get(playerId ?? ''), by);
  const invited = ids
    .filter(isPerson)
    .filter((playerId) => people.has(playerId) && !sitsAtOnce(playerId));
  return {
    type: 'create',
    id,
    options: await optionsAgain(services, { ...old.setup.options, starter: null }, [
      ...people.keys(),
    ]),
    seated: ids.map((playerId) => (sitsAtOnce(playerId) ? playerId : null)),
    // The others gave this help for the last game, and the invitation shows it.
    recall: old.seats.map((seat) => seat.recall),
    invited,
    kept: invited.map((playerId) => ids.indexOf(playerId)),
    watchers: [old.setup.maker],
    rematchOf: old.setup.id,
  };
}
