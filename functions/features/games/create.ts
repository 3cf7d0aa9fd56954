import type { CreateGameRequest } from '../../../shared/contract/games';
import { newBots } from '../../../shared/game/bot-ids';
import type { Create } from '../../../shared/game/commands';
import { range } from '../../../shared/kernel/lists';
import type { Actor } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { sortGuests } from '../contests';

export async function gameCreation(
  services: Services,
  id: string,
  caller: Actor,
  request: CreateGameRequest,
): Promise<Create> {
  const maker = caller.playerId;
  const { commandId, bots = [], players = [], makerPlays = true, ...options } = request;
  const { relatives, invited } = await sortGuests(services, caller, options, players);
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
