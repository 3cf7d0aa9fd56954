import type { BodyOf } from '../../../shared/contract/routes';
import type { CreateDuel } from '../../../shared/duel/decide';
import { DUEL_SEATS } from '../../../shared/duel/state';
import { withDefaults } from '../../../shared/game/rules';
import type { Actor } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { sortGuests } from '../contests';

export async function duelCreation(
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
  const guests = await sortGuests(services, caller, wanted, players);
  const seated = [
    ...(makerPlays ? [maker] : []),
    ...guests.relatives.map(({ playerId }) => playerId),
  ];
  const invited = guests.invited.map(({ playerId }) => playerId);
  const named = [...seated, ...invited];
  if (named.length > DUEL_SEATS.length) throw new Refusal('too-many-for-seats');
  if (new Set(named).size < named.length) throw new Refusal('player-twice');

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
