import type { BodyOf } from '../../../shared/contract/routes';
import type { CreateDuel } from '../../../shared/duel/decide';
import { DUEL_SEATS, duellistsOf, duelSeatOf, type Duel } from '../../../shared/duel/state';
import { isPerson } from '../../../shared/game/bot-ids';
import { optionsFault, withDefaults } from '../../../shared/game/rules';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import type { Actor } from '../../platform/http/endpoint';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import {
  checkAlbum,
  checkMayOfferRematch,
  checkMaySit,
  checkMayTakeUp,
  optionsAgain,
  sortGuests,
  withRoomOnShelf,
} from '../games';
import { getPlayers } from '../players';
import { duelCompany, maySeeDuel } from './access';
import { checkDuelNotCancelled, invitedDuelId } from './invitations';
import { DUEL_SHELF } from './lists';
import { commandDuel, loadDuel } from './stream';

export async function createDuel(
  services: Services,
  caller: Actor,
  request: BodyOf<'POST /api/duels'>,
): Promise<Duel> {
  const maker = caller.playerId;
  const { commandId } = request;
  const id = derivedId('duel', maker, commandId.toLowerCase());
  return (
    (await loadDuel(services, id)) ??
    withRoomOnShelf(DUEL_SHELF, services, maker, id, async () =>
      commandDuel(services, id, {
        by: maker,
        commandId,
        command: await creation(services, id, caller, request),
      }),
    )
  );
}

async function creation(
  services: Services,
  id: string,
  caller: Actor,
  request: BodyOf<'POST /api/duels'>,
): Promise<CreateDuel> {
  const maker = caller.playerId;
  const {
    commandId,
    players = [],
    makerPlays = true,
    even = false,
    roundsToWin = 2,
    ...rules
  } = request;
  const wanted = { ...rules, roundsToWin, seats: DUEL_SEATS.length };
  const fault = optionsFault(wanted);
  if (fault) throw new Refusal(fault);
  const guests = await sortGuests(services, caller, players);
  const seated = [
    ...(makerPlays ? [maker] : []),
    ...guests.relatives.map(({ playerId }) => playerId),
  ];
  const invited = guests.invited.map(({ playerId }) => playerId);
  const named = [...seated, ...invited];
  if (named.length > DUEL_SEATS.length) throw new Refusal('too-many-for-seats');
  if (new Set(named).size < named.length) throw new Refusal('player-twice');
  await checkAlbum(services, wanted, [maker, ...named]);
  return {
    type: 'create',
    id,
    options: withDefaults(wanted),
    even,
    seated,
    invited,
    watchers: [],
    tournamentId: null,
    rematchOf: null,
  };
}

export async function joinDuel(
  services: Services,
  duel: Duel | null,
  caller: Actor,
  { commandId, invite = '' }: BodyOf<'POST /api/duels/{id}/join'>,
): Promise<Duel> {
  const by = caller.playerId;
  if (!duel) throw new Refusal('no-such-duel');
  const { id, maker } = duel.setup;
  const needsNone =
    duellistsOf(duel).includes(by) || (maker === by && (await maySeeDuel(services, duel, by)));
  if (!needsNone && invitedDuelId(services.keys, invite) !== id)
    throw new Refusal('invitation-invalid');
  if (duelSeatOf(duel, by) === null) {
    checkDuelNotCancelled(duel);
    await checkMaySit(services, caller, duelCompany(services, duel), duel.setup.options);
  }
  const join = (): Promise<Duel> =>
    commandDuel(services, id, { by, commandId, command: { type: 'join' } }, duel);
  return duelSeatOf(duel, by) === null
    ? withRoomOnShelf(DUEL_SHELF, services, by, id, join)
    : join();
}

/** Offers a rematch or takes one up. Either way the caller is seated in it. */
export async function rematchDuel(
  services: Services,
  old: Duel,
  caller: Actor,
  commandId: string,
): Promise<Duel> {
  const by = caller.playerId;
  if (duelSeatOf(old, by) === null) throw new Refusal('not-a-player');
  const last = old.rematch && (await loadDuel(services, old.rematch.duelId));
  const isOnOffer = old.rematch && last?.end?.reason !== 'cancelled';
  const duelId =
    (isOnOffer && old.rematch?.duelId) ||
    derivedId('duel again', old.rematch?.duelId ?? old.setup.id);
  if (!isOnOffer || !last) await checkMayOfferRematch(services, caller, duelCompany(services, old));
  else if (duelSeatOf(last, by) === null)
    await checkMayTakeUp(services, caller, duelCompany(services, last));

  // The offer comes first, as it tells a repeated command. If a kill leaves it with no duel, the next tap makes that.
  const offered = await withRoomOnShelf(DUEL_SHELF, services, by, duelId, () =>
    commandDuel(
      services,
      old.setup.id,
      { by, commandId, command: { type: 'offerRematch', duelId } },
      old,
    ),
  );
  const id = offered.rematch?.duelId ?? duelId;

  const { options, even, maker } = old.setup;
  const ids = duellistsOf(old);
  const people = await getPlayers(services.store, ids);
  const sitsAtOnce = (it: string): boolean =>
    it === by || !isPerson(it) || isHelpedBy(people.get(it), by);
  const seated = ids.map((it) => (sitsAtOnce(it) ? it : null));
  const invited = ids.filter((it) => people.has(it) && !sitsAtOnce(it));
  const command: CreateDuel = {
    type: 'create',
    id,
    options: await optionsAgain(services, options, [...people.keys()]),
    even,
    seated,
    invited,
    watchers: [maker],
    tournamentId: null,
    rematchOf: old.setup.id,
  };
  await commandDuel(services, id, { by, command });
  return commandDuel(services, id, { by, commandId, command: { type: 'join' } });
}
