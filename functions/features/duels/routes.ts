import type { DuelView } from '../../../shared/contract/duels';
import type { DuelCommand } from '../../../shared/duel/decide';
import { duellistsOf, type Duel } from '../../../shared/duel/state';
import { serve } from '../../platform/http/endpoint';
import { gameOf, pageOf, serveGame } from '../games';
import { addNote, deleteNote, notesOn, type NoteBoard } from '../notes';
import { boardOfDuel, duelOf, serveDuel, type InDuel } from './access';
import { exportDuels, exportRuns } from './export';
import { describeDuelInvitation } from './invitations';
import { DUEL_SHELF } from './lists';
import { createDuel, joinDuel, rematchDuel } from './organise';
import { hearRuns, lookAtDuel, practise, takeUpRun } from './runs';
import { standingOf } from './standing';
import { commandDuel } from './stream';
import { presentDuel } from './views';

/** What a command sent again answers is checked too, since its sender may have lost their sight of the duel. */
async function shown(
  { services, caller }: Omit<InDuel, 'loaded'>,
  loaded: Duel | null,
): Promise<DuelView> {
  const duel = await duelOf({ services, caller, loaded });
  return presentDuel(services, await lookAtDuel(services, duel), caller.playerId);
}

async function give(
  asked: InDuel & { body: { commandId: string } },
  command: DuelCommand,
): Promise<Duel> {
  const { services, caller, body } = asked;
  const duel = await hearRuns(services, await duelOf(asked));
  return commandDuel(
    services,
    duel.setup.id,
    { command, by: caller.playerId, commandId: body.commandId },
    duel,
  );
}

async function boardIn(asked: InDuel): Promise<NoteBoard> {
  return boardOfDuel(asked.services, await duelOf(asked), asked.caller.playerId);
}

export const endpoints = [
  serve('POST /api/duels', async (asked) =>
    shown(asked, await createDuel(asked.services, asked.caller, asked.body)),
  ),
  serve('GET /api/me/duels', async ({ services, caller, query }) => {
    const { games: duels, next } = await pageOf(DUEL_SHELF, services, caller.playerId, query);
    return { duels, next };
  }),
  serve('POST /api/invitations/duel', ({ services, body }) =>
    describeDuelInvitation(services, body.token),
  ),
  serveDuel('GET /api/duels/{id}', (asked) => shown(asked, asked.loaded)),
  serveDuel('POST /api/duels/{id}/join', async (asked) =>
    shown(asked, await joinDuel(asked.services, asked.loaded, asked.caller, asked.body)),
  ),
  serveDuel('POST /api/duels/{id}/runs', async (asked) =>
    takeUpRun(asked.services, await duelOf(asked), asked.caller.playerId, asked.body.commandId),
  ),
  serveDuel('POST /api/duels/{id}/resign', async (asked) =>
    shown(asked, await give(asked, { type: 'resign', cause: 'choice' })),
  ),
  serveDuel('POST /api/duels/{id}/end', async (asked) =>
    shown(asked, await give(asked, { type: asked.body.agree ? 'offerEnd' : 'declineEnd' })),
  ),
  serveDuel('POST /api/duels/{id}/cancel', async (asked) =>
    shown(asked, await give(asked, { type: 'cancel' })),
  ),
  serveDuel('POST /api/duels/{id}/leave', async (asked) => {
    const { loaded, caller } = asked;
    // Sent again, it must succeed, though the duel is no longer the caller's to see.
    const hasLeft =
      loaded?.setup.invited.includes(caller.playerId) &&
      !duellistsOf(loaded).includes(caller.playerId);
    if (!hasLeft) await give(asked, { type: 'leave' });
  }),
  serveDuel('POST /api/duels/{id}/rematch', async (asked) =>
    shown(
      asked,
      await rematchDuel(asked.services, await duelOf(asked), asked.caller, asked.body.commandId),
    ),
  ),
  serveDuel('GET /api/duels/{id}/notes', async (asked) =>
    notesOn(asked.services, await boardIn(asked)),
  ),
  serveDuel('POST /api/duels/{id}/notes', async (asked) =>
    addNote(asked.services, await boardIn(asked), asked.caller, asked.body),
  ),
  serveDuel('DELETE /api/duels/{id}/notes/{noteId}', async (asked) =>
    deleteNote(asked.services, await boardIn(asked), asked.params.noteId),
  ),
  serve('POST /api/practice', ({ services, caller, body }) =>
    practise(services, caller.playerId, body),
  ),
  serveGame('GET /api/games/{id}/run', async (asked) =>
    standingOf(asked.services, await gameOf(asked), asked.caller.playerId),
  ),
  serve('GET /api/me/data/duels', ({ services, caller, query }) =>
    exportDuels(services, caller.playerId, query.next),
  ),
  serve('GET /api/me/data/runs', ({ services, caller, query }) =>
    exportRuns(services, caller.playerId, query.next),
  ),
];
