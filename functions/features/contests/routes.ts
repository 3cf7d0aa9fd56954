import { CONTEST_KINDS, type Contest, type ContestKind } from '../../../shared/contest/contest';
import type { DuelView } from '../../../shared/duel/schemas';
import type { GameView } from '../../../shared/game/schemas';
import { serve } from '../../platform/http/endpoint';
import type { Endpoint } from '../../platform/services/feature';
import type { Services } from '../../platform/services/services';
import { contestOf, serveContest, serveGame, type InContest } from './access';
import { knownPeople } from './guests';
import { describeInvitation } from './invitations';
import { pageOf } from './lists';
import { nudge, nudgeStatusOf } from './nudge';
import { joinContest, leaveContest, rematchContest } from './organise';
import { unlistIfDamaged } from './rows';
import { commandContest, type CommandOf } from './streams';
import { recordIfOver } from './topics';
import { toView } from './views';

export async function execute<Some extends Contest>(
  asked: InContest<Some> & { body: { commandId: string } },
  command: CommandOf<Some['kind']>,
): Promise<Some> {
  const { services, caller, body } = asked;
  return commandContest(services, await contestOf(asked), {
    command,
    by: caller.playerId,
    commandId: body.commandId,
  });
}

function endpointsOf(kind: ContestKind): Endpoint<Services>[] {
  const serveIn = serveContest(kind);
  const path = `/api/${kind}s/{id}` as const;
  const viewAfter = async (
    asked: InContest,
    contest: Promise<Contest>,
  ): Promise<GameView | DuelView> => toView(asked.services, await contest, asked.caller.playerId);

  return [
    serve(`GET /api/me/${kind}s`, async ({ services, caller, query }) => {
      const { games, next } = await pageOf(services, kind, caller.playerId, query);
      return kind === 'game' ? { games, next } : { duels: games, next };
    }),
    serve(`DELETE /api/me/${kind}s/{id}`, async ({ services, caller, params }) => ({
      removed: await unlistIfDamaged(services, kind, params.id, caller.playerId),
    })),
    serve(`POST /api/invitations/${kind}`, ({ services, body }) =>
      describeInvitation(services, kind, body.token),
    ),
    serveIn(`POST ${path}/join`, (asked) => viewAfter(asked, joinContest(asked, asked.body))),
    serveIn(`POST ${path}/leave`, (asked) => leaveContest(asked, asked.body.commandId)),
    serveIn(`POST ${path}/cancel`, (asked) => viewAfter(asked, execute(asked, { type: 'cancel' }))),
    serveIn(`POST ${path}/rematch`, (asked) =>
      viewAfter(asked, rematchContest(asked, asked.body.commandId)),
    ),
    serveIn(`POST ${path}/end`, (asked) =>
      viewAfter(asked, execute(asked, { type: asked.body.agree ? 'offerEnd' : 'declineEnd' })),
    ),
    serveIn(`POST ${path}/resign`, async (asked) => {
      const resigned = await execute(asked, { type: 'resign', cause: 'choice' });
      await recordIfOver(asked.services, resigned);
      return toView(asked.services, resigned, asked.caller.playerId);
    }),
    serveIn(`POST ${path}/nudge`, async (asked) =>
      nudge(asked.services, await contestOf(asked), asked.caller, asked.body),
    ),
  ];
}

export const endpoints = [
  ...CONTEST_KINDS.flatMap(endpointsOf),
  serve('GET /api/me/people', async ({ services, caller }) => ({
    people: await knownPeople(services, caller.playerId),
  })),
  serveGame('GET /api/games/{id}/nudge', async (asked) =>
    nudgeStatusOf(asked.services, await contestOf(asked), asked.caller.playerId),
  ),
];
