import type { TournamentView } from '../../../shared/contract/tournaments';
import type { TournamentCommand } from '../../../shared/tournament/commands';
import type { Tournament } from '../../../shared/tournament/state';
import { serve, serveWith, type Caller } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services/services';
import { describeTournamentInvitation } from './invitations';
import { listTournaments } from './lists';
import {
  createTournament,
  direct,
  joinTournament,
  playAgain,
  withdraw,
  withTables,
} from './organise';
import { loadTournament } from './stream';
import { presentTournament, visibleTournament } from './views';

export const serveTournament = serveWith((services, { id }) => loadTournament(services, id));

function execute(
  asked: {
    services: Services;
    caller: Caller;
    loaded: Tournament | null;
    body: { commandId: string };
  },
  command: TournamentCommand,
): Promise<TournamentView> {
  const { services, loaded, caller, body } = asked;
  return direct(services, loaded, caller, body.commandId, command);
}

export const endpoints = [
  serve('POST /api/tournaments', async ({ services, caller, body }) =>
    withTables(services, await createTournament(services, caller, body), caller.playerId),
  ),
  serveTournament('POST /api/tournaments/{id}/rematch', ({ services, caller, loaded, body }) =>
    playAgain(services, loaded, caller, body),
  ),
  serve('GET /api/me/tournaments', ({ services, caller, query }) =>
    listTournaments(services.store, caller.playerId, query),
  ),
  serve('POST /api/invitations/tournament', ({ services, body }) =>
    describeTournamentInvitation(services, body.token),
  ),
  serveTournament('GET /api/tournaments/{id}', async ({ services, caller: { playerId }, loaded }) =>
    presentTournament(services, await visibleTournament(services, loaded, playerId), playerId),
  ),
  serveTournament('POST /api/tournaments/{id}/join', ({ services, caller, loaded, body }) =>
    joinTournament(services, loaded, caller, body),
  ),
  serveTournament('POST /api/tournaments/{id}/withdraw', ({ services, caller, loaded, body }) =>
    withdraw(services, loaded, caller.playerId, body.commandId),
  ),
  serveTournament('POST /api/tournaments/{id}/recall', (asked) =>
    execute(asked, { type: 'setRecall', playerId: asked.body.playerId, recall: asked.body.recall }),
  ),
  serveTournament('POST /api/tournaments/{id}/enter', (asked) =>
    execute(asked, { type: 'enter', playerId: asked.body.playerId }),
  ),
  serveTournament('POST /api/tournaments/{id}/bots', (asked) =>
    execute(asked, { type: 'addBot', level: asked.body.level }),
  ),
  serveTournament('POST /api/tournaments/{id}/remove', (asked) =>
    execute(asked, { type: 'remove', playerId: asked.body.playerId }),
  ),
  serveTournament('POST /api/tournaments/{id}/start', (asked) => execute(asked, { type: 'start' })),
  serveTournament('POST /api/tournaments/{id}/end', (asked) => execute(asked, { type: 'end' })),
];
