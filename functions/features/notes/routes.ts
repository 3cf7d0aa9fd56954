import { CONTEST_KINDS } from '../../../shared/contest/contest';
import type { Tournament } from '../../../shared/tournament/state';
import { serve, type Caller } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services/services';
import { contestOf, serveContest, type InContest } from '../contests';
import { serveTournament, visibleTournament } from '../tournaments';
import { boardOf, type NoteBoard } from './board';
import { addNote, deleteNote, notesOn } from './notes';
import { markSeen, unreadNotes, unreadOf } from './unread';

async function boardIn(asked: InContest): Promise<NoteBoard> {
  return boardOf(await contestOf(asked), asked.caller.playerId);
}

async function boardOfTournament({
  services,
  loaded,
  caller: { playerId },
}: {
  services: Services;
  loaded: Tournament | null;
  caller: Caller;
}): Promise<NoteBoard> {
  return boardOf(await visibleTournament(services, loaded, playerId), playerId);
}

export const endpoints = [
  serveTournament('GET /api/tournaments/{id}/notes', async (asked) =>
    notesOn(asked.services, await boardOfTournament(asked)),
  ),
  serveTournament('POST /api/tournaments/{id}/notes', async (asked) =>
    addNote(asked.services, await boardOfTournament(asked), asked.caller, asked.body),
  ),
  serveTournament('DELETE /api/tournaments/{id}/notes/{noteId}', async (asked) =>
    deleteNote(asked.services, await boardOfTournament(asked), asked.params.noteId),
  ),
  serve('GET /api/me/unread', async ({ services, caller }) =>
    unreadOf(services.store, await unreadNotes(services, caller)),
  ),
  serve('POST /api/me/seen', ({ services, caller, body }) =>
    markSeen(services.store, caller.playerId, body.noteIds),
  ),

  ...CONTEST_KINDS.flatMap((kind) => {
    const serveIn = serveContest(kind);
    const path = `/api/${kind}s/{id}/notes` as const;
    return [
      serveIn(`GET ${path}`, async (asked) => notesOn(asked.services, await boardIn(asked))),
      serveIn(`POST ${path}`, async (asked) =>
        addNote(asked.services, await boardIn(asked), asked.caller, asked.body),
      ),
      serveIn(`DELETE ${path}/{noteId}`, async (asked) =>
        deleteNote(asked.services, await boardIn(asked), asked.params.noteId),
      ),
    ];
  }),
];
